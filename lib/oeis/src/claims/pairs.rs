//! Lists in which each term carries its index.

use super::number::push_indexed;
use super::passage::Passage;
use super::stated::Terms;
use super::unreadable::{Result, excerpt};

/// `a(1) = 3`, `[(1, 3), (2, 4)]`, `{1: 3, 2: 4}` and the like. `None` if the text starts otherwise.
pub fn read(passage: &Passage, text: &str) -> Option<Result<Terms>> {
    let bracketed = pattern!(r"^[\[{(]\s*(-?\d+)(?:\s*,\s*|\s+)([^\s,\[\]{}()]+)\s*[\]})]");
    let named = pattern!(r"^[aA]\d*[(\[](-?\d+)[)\]]\s*:?=\s*([^\s,;\]})]*[^\s,;\]}).])");
    let mapped = pattern!(r#"^"?(-?\d+)"?\s*(?::|->|=>)\s*([^\s,;\]})]+)"#);
    let (pair, mut rest) = [Some(text), text.strip_prefix(['[', '{', '(']).map(str::trim_start)]
        .into_iter()
        .flatten()
        .flat_map(|rest| [bracketed, named, mapped].map(|pair| (pair, rest)))
        .find(|(pair, rest)| pair.is_match(rest))?;
    let enclosed = rest.len() < text.len();
    let mut terms = Terms::default();
    while let Some(found) = pair.captures(rest) {
        if let Err(fault) = push_indexed(&mut terms, &found[1], &found[2], passage.line_of(rest)) {
            return Some(Err(fault));
        }
        rest = rest[found[0].len()..].trim_start_matches([',', ';', ' ', '\t', '\n']);
        rest = rest.strip_prefix("and ").unwrap_or(rest);
    }
    let ending = if enclosed { pattern!(r"^[\]})][;.]?$") } else { pattern!(r"^(\.|\.\.\.)?$") };
    if !ending.is_match(rest) {
        let cause = match rest.lines().next() {
            Some(more) => format!("{} is not an index and a term", excerpt(more)),
            None => "the list is cut short: its closing bracket is missing".to_owned(),
        };
        return Some(Err(passage.fault(rest, cause)));
    }
    // `[3, 4]` on its own is a list of two terms.
    (enclosed || terms.terms.len() > 1 || !bracketed.is_match(text)).then_some(Ok(terms))
}
