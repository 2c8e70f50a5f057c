//! Integers of any length.

use std::cmp::Ordering;
use std::fmt;

/// It is held as its digits, since a claim may be far too large to prove and still be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Integer {
    negative: bool,
    /// Without leading zeros.
    digits: Box<str>,
}

impl Integer {
    /// Reads decimal digits, with or without a sign.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let digits = digits.trim_start_matches('0');
        let negative = text.starts_with('-') && !digits.is_empty();
        Some(Self { negative, digits: if digits.is_empty() { "0" } else { digits }.into() })
    }

    pub fn is_negative(&self) -> bool {
        self.negative
    }

    /// `None` if it is negative or too large.
    pub fn to_u64(&self) -> Option<u64> {
        self.digits.parse().ok().filter(|_| !self.negative)
    }

    /// Compares absolute values.
    pub fn cmp_size(&self, other: &Self) -> Ordering {
        (self.digits.len(), &self.digits).cmp(&(other.digits.len(), &other.digits))
    }

    /// Short enough for a message.
    pub fn abridged(&self) -> String {
        match self.digits.len() {
            ..=40 => self.to_string(),
            length => format!("{:.20}... ({length} digits)", self.to_string()),
        }
    }
}

impl From<u64> for Integer {
    fn from(value: u64) -> Self {
        Self { negative: false, digits: value.to_string().into() }
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", if self.negative { "-" } else { "" }, self.digits)
    }
}
