//! Why claims cannot be read in exactly one way.

#[derive(Clone, Debug)]
pub struct Unreadable {
    pub line: Option<usize>,
    pub cause: String,
}

pub type Result<T> = std::result::Result<T, Unreadable>;

impl Unreadable {
    pub(crate) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    pub(crate) fn whole(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

impl From<std::io::Error> for Unreadable {
    fn from(error: std::io::Error) -> Self {
        Self::whole(format!("cannot read: {error}"))
    }
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Unreadable {}

/// A piece of the file, short enough for a message.
pub fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let cut = if shown.len() < text.len() { "..." } else { "" };
    format!("`{shown}{cut}`")
}
