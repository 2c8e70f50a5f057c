//! Commands for a person to copy.

use gamecert_input::wording::printable;
use std::path::Path;

/// A command whose path stays a path in a POSIX shell.
pub fn command(program: &str, path: &Path) -> String {
    let path = printable(&path.to_string_lossy());
    let path = if path.starts_with('-') { format!("./{path}") } else { path };
    format!("{program} {}", shlex::try_quote(&path).unwrap_or_default())
}
