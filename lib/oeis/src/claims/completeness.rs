//! The comment `# complete through k = 41`, with which a list claims the k after its last term.

use super::lines::Line;
use super::stated::{Completeness, Terms};
use super::unreadable::{Result, Unreadable};
use crate::sequence::Shape;

/// What the comments state, if that adds a claim to these terms.
pub fn stated_in(comments: &[Line], terms: &Terms, shape: Shape) -> Result<Option<Completeness>> {
    // It must begin a clause, which "not complete through" does not.
    let opening = pattern!(r#"(?i)[#;,.:(]\s*"?complete\s+(through|up to)\s+[kn]\s*(<?=)?\s*"#);
    let mut stated: Option<Completeness> = None;
    for comment in comments {
        let line = comment.number;
        for found in opening.find_iter(&comment.text) {
            let number = pattern!(r#"^(\d{1,18})[.:;,)"]*($|\s+[^\d\s*^]|\s+$)"#);
            let number = number.captures(&comment.text[found.end()..]);
            let Some(through) = number.and_then(|number| number[1].parse().ok()) else {
                return Err(Unreadable::at(line, "write it as `# complete through k = 41`"));
            };
            if stated.is_none_or(|earlier| earlier.through < through) {
                stated = Some(Completeness { through, line });
            }
        }
    }
    let last = terms.last_index();
    match (shape, stated) {
        (Shape::Values, Some(Completeness { through, line })) if through as i64 > last => {
            let cause =
                format!("it is said to be complete through {through}, but ends at a({last})");
            Err(Unreadable::at(line, cause))
        }
        (Shape::Values, _) => Ok(None),
        (Shape::List { .. }, stated) => Ok(stated),
    }
}
