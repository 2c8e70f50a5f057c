//! Text inside a picture.

use gamecert_input::wording::printable;

/// XML allows no control characters, not even escaped ones.
pub fn escaped(text: &str) -> String {
    quick_xml::escape::partial_escape(printable(text)).into_owned()
}
