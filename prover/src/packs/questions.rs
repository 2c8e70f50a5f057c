//! Which question a proof answers, or a search is about, if hints can help to answer it again.

use super::forest::is_removal;
use crate::engines;
use crate::task::{Ask, Question, Task};
use gamecert_check::collection::RULES_FILE;
use gamecert_check::games;
use gamecert_check::kernel::{Claim, Claims, Header, Section};
use gamecert_rules::{Fact, Kind, facts};
use std::collections::HashMap;
use std::path::Path;

/// A collection with less proof than this is not worth searching for again.
const LEAST_BODY_BYTES: u64 = 16 << 10;

/// For a part, what its root most likely will answer.
pub fn of_proof(Header { setup, claim, .. }: &Header) -> Option<Task> {
    let question = match claim {
        Claim::Collection(sections) => return of_collection(sections),
        Claim::Value { line, value: 1.. } if line.is_empty() => Question::Grundy,
        _ => Question::Winner,
    };
    games::build(setup).ok().filter(is_removal)?;
    Some(Task { setup: setup.clone(), question })
}

fn of_collection(sections: &[Section]) -> Option<Task> {
    let setup = &sections.first()?.setup;
    let is_searched = |section: &Section| {
        section.setup == *setup
            && !matches!(section.claims, Claims::Table { .. } | Claims::Period { .. })
    };
    let body = sections.iter().fold(0, |sum, section| section.body_bytes.saturating_add(sum));
    let is_worth_it = body >= LEAST_BODY_BYTES && sections.iter().all(is_searched);
    // What a digraph's claims say of its Grundy values cannot be asked claim by claim.
    if !is_worth_it || ["digraph", RULES_FILE].contains(&&*setup.game) {
        return None;
    }

    let claims = Vec::from_iter(sections.iter().flat_map(|section| facts(&section.claims)));
    let mut about: HashMap<_, Vec<_>> = HashMap::new();
    claims.iter().for_each(|&(start, fact)| about.entry(start).or_default().push(fact));
    let mut asks: Vec<Ask> = Vec::new();
    for &(start, fact) in &claims {
        let has = |other| about[start].contains(&other);
        let kind = match fact {
            Fact::Value(0) => Kind::Wins,
            Fact::Value(_) => Kind::Grundy,
            Fact::Wins { misere: true, .. } => Kind::Misere,
            Fact::Wins { endless: false, .. } if has_values(sections) => Kind::Wins,
            Fact::Wins { endless: false, .. } => Kind::Outcome,
            // Of the two claims that make a draw or a score, one asks.
            Fact::Wins { misere, endless, first: true }
                if has(Fact::Wins { misere, endless, first: false }) =>
            {
                Kind::Outcome
            }
            Fact::Bound { at_least, score } if has(Fact::Bound { at_least: !at_least, score }) => {
                match at_least {
                    true => Kind::Score,
                    false => continue,
                }
            }
            Fact::Bound { at_least, score } if score == i64::from(at_least) => Kind::CanForce,
            // It is a step of a proof in parts.
            _ => continue,
        };
        match asks.iter_mut().find(|ask| ask.0 == kind) {
            Some((_, starts)) => starts.push(start.clone()),
            None => asks.push((kind, vec![start.clone()])),
        }
    }
    (!asks.is_empty()).then(|| Task { setup: setup.clone(), question: Question::Listed(asks) })
}

/// The rule for values needs play that ends.
fn has_values(sections: &[Section]) -> bool {
    sections.iter().any(|section| matches!(section.claims, Claims::Values(_)))
}

pub fn of_search(resume_file: &Path) -> Option<Task> {
    let engines::Searched { setup, kind, starts } = engines::searched(resume_file)?;
    let question = if kind == Kind::Grundy { Question::Grundy } else { Question::Winner };
    let plain = Task { setup: setup.clone(), question };
    let is_plain = games::build(&setup).is_ok_and(|game| is_removal(&game))
        && plain
            .asks()
            .is_ok_and(|asks| asks[0].0 == kind && (starts.is_empty() || asks[0].1 == starts));
    Some(if is_plain {
        plain
    } else {
        Task { setup, question: Question::Listed(vec![(kind, starts)]) }
    })
}
