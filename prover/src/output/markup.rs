//! Text inside a picture.

use gamecert_input::wording::printable;

/// XML allows no control characters, not even escaped ones.
pub fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
