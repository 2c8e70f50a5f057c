//! Integers of any length, as a file spells them.

use super::{Result, Unreadable, excerpt};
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
    pub(super) fn parse(field: &str, line: usize) -> Result<Self> {
        let unsigned = field.strip_prefix(['-', '+']).unwrap_or(field);
        // Spreadsheets write 17.0 and 17.00, but 17.000 may be seventeen thousand.
        let whole = [".0", ".00", "L"].iter().find_map(|end| unsigned.strip_suffix(end));
        let digits = whole.unwrap_or(unsigned);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let is_rounded = pattern!(r"^[\d.,]+[Ee][-+]?\d+$").is_match(unsigned);
            let advice =
                if is_rounded { "; an exponent may hide digits, so write them all" } else { "" };
            return Err(Unreadable::at(
                line,
                format!("{} is not an integer{advice}", excerpt(field)),
            ));
        }
        let digits = digits.trim_start_matches('0');
        let negative = field.starts_with('-') && !digits.is_empty();
        Ok(Self { negative, digits: if digits.is_empty() { "0" } else { digits }.into() })
    }

    pub(super) fn parse_index(field: &str, line: usize) -> Result<i64> {
        let Self { negative, digits } = Self::parse(field, line)?;
        let size = digits.parse::<i64>().ok().filter(|_| digits.len() <= 18);
        let too_large = || Unreadable::at(line, format!("index {} is too large", excerpt(field)));
        size.map(|size| if negative { -size } else { size }).ok_or_else(too_large)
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
}

impl fmt::Display for Integer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.negative { "-" } else { "" };
        match self.digits.len() {
            ..=40 => write!(out, "{sign}{}", self.digits),
            length => write!(out, "{sign}{}... ({length} digits)", &self.digits[..20]),
        }
    }
}
