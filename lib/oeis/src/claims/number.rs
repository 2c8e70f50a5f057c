//! Terms and indices, as a file spells them.

use super::stated::{Term, Terms};
use super::unreadable::{Result, Unreadable, excerpt};
use crate::integer::Integer;

pub fn term(field: &str, line: usize) -> Result<Term> {
    // Spreadsheets write 17.0 and 17.00, but 17.000 may be seventeen thousand.
    let whole = [".0", ".00", "L"].iter().find_map(|end| field.strip_suffix(end));
    let value = Integer::parse(whole.unwrap_or(field)).ok_or_else(|| {
        let is_rounded = pattern!(r"^[-+]?[\d.,]+[Ee][-+]?\d+$").is_match(field);
        let advice =
            if is_rounded { "; an exponent may hide digits, so write them all" } else { "" };
        Unreadable::at(line, format!("{} is not an integer{advice}", excerpt(field)))
    })?;
    Ok(Term { value, line })
}

pub fn index(field: &str, line: usize) -> Result<i64> {
    let index = term(field, line)?.value.to_string().parse::<i64>().ok();
    let too_large = || Unreadable::at(line, format!("index {} is too large", excerpt(field)));
    index.filter(|index| index.unsigned_abs() < 10u64.pow(18)).ok_or_else(too_large)
}

/// Adds a term, whose index must be the next.
pub fn push_indexed(terms: &mut Terms, at: &str, value: &str, line: usize) -> Result<()> {
    if at.is_empty() || value.is_empty() {
        return Err(Unreadable::at(line, "missing field: a row needs an index and a term"));
    }
    let at = index(at, line)?;
    let term = term(value, line)?;
    if terms.terms.is_empty() {
        terms.first_index = at;
    }
    let expected = terms.last_index() + 1;
    if at != expected {
        let cause = format!("index {at} stands where index {expected} must come");
        return Err(Unreadable::at(line, cause));
    }
    terms.terms.push(term);
    Ok(())
}
