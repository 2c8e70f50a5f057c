//! Finds the claims about a question's game and start. None of them is verified yet.

use crate::claims::{Fact, facts};
use crate::question::{Game, Place, Question, up_to};
use foldhash::HashMap;
use gamecert_check::kernel::{Claims, Section, Start};
use std::collections::BTreeMap;
use std::slice;

/// A claim, and the number of the section that makes it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub section: usize,
    /// Its place among the section's claims.
    pub claim: usize,
    pub fact: Fact,
    pub label: Place,
}

/// The claims about one game.
#[derive(Default)]
pub struct Starts(HashMap<Start, Vec<Candidate>>);

#[derive(Default)]
pub struct Index {
    claims: HashMap<Game, Starts>,
    tables: BTreeMap<Game, Vec<usize>>,
}

impl Index {
    pub fn new<'a>(sections: impl Iterator<Item = &'a Section>) -> Self {
        let mut index = Self::default();
        for (number, Section { setup, claims, .. }) in sections.enumerate() {
            let Ok(game) = Game::new(&setup.game, &setup.parameters) else { continue };
            if matches!(claims, Claims::Table { .. } | Claims::Period { .. }) {
                index.tables.entry(game.clone()).or_default().push(number);
            }
            let label = label(&setup.parameters).unwrap_or_default();
            let claims: Vec<_> = facts(claims).into_iter().enumerate().collect();
            // Only a subtraction game looks different from each start, and a board is long to hash.
            let alike = if matches!(game, Game::Subtraction(_)) { 1 } else { claims.len().max(1) };
            for claims in claims.chunks(alike) {
                let (_, (first, _)) = claims[0];
                let seen = game.as_seen_from(slice::from_ref(first));
                let Starts(starts) = index.claims.entry(seen).or_default();
                starts.reserve(claims.len());
                for &(claim, (start, fact)) in claims {
                    let mut start = start.clone();
                    start.sort();
                    let candidate = Candidate { section: number, claim, fact, label };
                    starts.entry(start).or_insert_with(|| Vec::with_capacity(1)).push(candidate);
                }
            }
        }
        for candidates in index.claims.values_mut().flat_map(|starts| starts.0.values_mut()) {
            candidates.sort_by_key(|candidate| candidate.label);
        }
        index
    }

    /// The claims about the question's game.
    pub fn starts(&self, question: &Question) -> Option<&Starts> {
        self.claims.get(&question.game.as_seen_from(&question.starts))
    }

    /// The tables and periods of each game that has the question's moves up to its largest heap.
    pub fn tables(&self, question: &Question) -> impl Iterator<Item = usize> + use<'_> {
        let same = question.game.as_seen_from(&question.starts);
        let mut longer = None;
        if let Game::Subtraction(amounts) = &same
            && let Ok(beyond) = u32::try_from(question.largest_heap().saturating_add(1))
        {
            // Lists that go on with a larger amount are neighbours in this order.
            let amounts = amounts.clone();
            let from = Game::Subtraction([&amounts[..], &[beyond]].concat().into());
            longer = Some(self.tables.range(from..).take_while(move |(game, _)| {
                matches!(game, Game::Subtraction(own) if *up_to(own, (beyond - 1).into()) == *amounts)
            }));
        }
        let longer = longer.into_iter().flatten().map(|(_, sections)| sections);
        self.tables.get(&same).into_iter().chain(longer).flatten().copied()
    }
}

impl Starts {
    /// The claims about this start, from the labels nearest to the question outwards.
    pub fn claims(&self, start: &Start, place: Place) -> impl Iterator<Item = Candidate> + use<'_> {
        let all = self.0.get(start).map_or(&[][..], |all| all);
        let (before, rest) = all.split_at(all.partition_point(|c| c.label < place));
        let (exact, after) = rest.split_at(rest.partition_point(|c| c.label == place));
        let pairs = (0..before.len().max(after.len()))
            .flat_map(move |step| [before.iter().nth_back(step), after.get(step)]);
        exact.iter().chain(pairs.flatten()).copied()
    }
}

pub fn label(parameters: &str) -> Option<Place> {
    let (term, question) = parameters.strip_prefix("term=")?.split_once(";question=")?;
    Some((term.parse().ok()?, question.parse().ok()?))
}
