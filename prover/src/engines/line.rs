//! The line of play that a depth-first search is following. It notices play that does not end.

use super::allowance::{Allowance, Error, Map, Result};
use super::guide::Searchable;
use gamecert_input::wording::grouped;

/// A longer line is taken for one that never ends.
pub const LONGEST_PLAY: usize = 1_000_000;

/// About what a search holds for each position of its line, apart from the options.
const BYTES_PER_LEVEL: u64 = 600;

/// How many positions an error shows.
const SHOWN: usize = 8;

const ADVICE: &str = "`outcome` allows play that never ends";

pub struct Line<P> {
    positions: Vec<P>,
    longest: usize,
    /// A search goes round a cycle again and again, so it is enough to look as the line doubles.
    next_look: usize,
    entered: u64,
}

impl<P: Copy + Eq + std::hash::Hash> Line<P> {
    pub fn new(longest: usize) -> Self {
        Self { positions: Vec::new(), longest, next_look: 64, entered: 0 }
    }

    /// Goes one position deeper, while the search holds `bytes` beside the rules and the line.
    #[inline]
    pub fn enter<R: Searchable<Position = P>>(
        &mut self,
        rules: &R,
        position: P,
        bytes: u64,
        allowance: &Allowance,
    ) -> Result<()> {
        self.positions.push(position);
        self.entered += 1;
        if self.entered.is_multiple_of(if R::OF_PARTS { 1 << 8 } else { 1 << 14 }) {
            (allowance.progress)(format!("{} positions searched", grouped(self.entered)));
        }
        if self.positions.len() > self.next_look {
            self.look_back(rules)?;
        }
        let bytes = bytes + rules.bytes() + BYTES_PER_LEVEL * self.positions.len() as u64;
        allowance.allow(bytes).map_err(|error| self.blame_length(rules, error))
    }

    #[inline]
    pub fn leave(&mut self) {
        self.positions.pop();
    }

    #[cold]
    fn look_back<R: Searchable<Position = P>>(&mut self, rules: &R) -> Result<()> {
        self.next_look = self.longest.min(2 * self.next_look);
        let mut seen = Map::default();
        for (again, &position) in self.positions.iter().enumerate() {
            if let Some(first) = seen.insert(position, again) {
                let cycle = in_words(rules, &self.positions[first..=again]);
                return Err(Error::new(format!("play can go round a cycle: {cycle}; {ADVICE}")));
            }
        }
        if self.positions.len() > self.longest {
            return Err(Error::new(self.lasts(rules, self.longest)));
        }
        Ok(())
    }

    /// More memory is no help to a search that only descends.
    #[cold]
    fn blame_length<R: Searchable<Position = P>>(&self, rules: &R, error: Error) -> Error {
        match self.positions.len() {
            moves @ 1000.. => Error::new(format!("{error}; {}", self.lasts(rules, moves - 2))),
            _ => error,
        }
    }

    fn lasts<R: Searchable<Position = P>>(&self, rules: &R, moves: usize) -> String {
        let length = format!("play can last more than {} moves", grouped(moves as u64));
        match R::OF_PARTS {
            true => format!("{length}: {}; {ADVICE}", in_words(rules, &self.positions)),
            false => length,
        }
    }
}

/// The first positions of a line, and its last.
fn in_words<R: Searchable>(rules: &R, line: &[R::Position]) -> String {
    let mut shown: Vec<_> = line.iter().take(SHOWN).map(|&at| rules.in_words(at)).collect();
    if line.len() > SHOWN {
        shown.truncate(SHOWN - 2);
        shown.extend(["...".to_owned(), rules.in_words(line[line.len() - 1])]);
    }
    shown.join(" -> ")
}
