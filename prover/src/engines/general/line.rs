//! The line of play that a depth-first search is following. It notices play that does not end.

use super::game::{Family, Game, in_words};
use crate::engines::runtime::Error;
use foldhash::HashMap;
use gamecert_input::wording::grouped;

/// A longer line is taken for one that never ends.
pub const LONGEST_PLAY: usize = 1_000_000;
pub const ADVICE: &str = "`outcome` allows play that never ends";

/// About what a search holds for each position of its line: a frame of the stack, and its options.
const BYTES_PER_LEVEL: u64 = 1500;
const FIRST_LOOK: usize = 64;
/// How many positions an error shows.
const SHOWN: usize = 8;

#[derive(Default)]
pub struct Line {
    words: Vec<u64>,
    /// Where each position's words end.
    ends: Vec<usize>,
    /// A search goes round a cycle again and again, so it is enough to look as the line doubles.
    next_look: usize,
    /// What the line and the rules may take.
    pub most_bytes: u64,
}

impl Line {
    /// Goes on to a position after so many moves.
    #[inline(always)]
    pub fn enter(&mut self, game: &dyn Game, position: &[u64], depth: usize) -> Result<(), Error> {
        self.ends.truncate(depth);
        self.words.truncate(self.ends.last().copied().unwrap_or(0));
        self.words.extend_from_slice(position);
        self.ends.push(self.words.len());
        if depth == 0 {
            self.next_look = FIRST_LOOK;
        } else if depth >= self.next_look {
            self.look_back(game)?;
        }
        match game.bytes() + BYTES_PER_LEVEL * depth as u64 > self.most_bytes {
            true => Err(self.out_of_memory(game)),
            false => Ok(()),
        }
    }

    #[cold]
    fn look_back(&mut self, game: &dyn Game) -> Result<(), Error> {
        self.next_look = LONGEST_PLAY.min(2 * self.next_look.max(FIRST_LOOK));
        let positions = self.positions();
        let mut seen = HashMap::default();
        for (again, &position) in positions.iter().enumerate() {
            if let Some(first) = seen.insert(position, again) {
                let cycle = shown(game, &positions[first..=again]);
                return Err(Error::Game(format!("play can go round a cycle: {cycle}; {ADVICE}")));
            }
        }
        match positions.len() > LONGEST_PLAY {
            true => Err(Error::Game(self.lasts(game, LONGEST_PLAY))),
            false => Ok(()),
        }
    }

    /// More memory is no help to a search that only descends.
    #[cold]
    fn out_of_memory(&self, game: &dyn Game) -> Error {
        let words = "the positions of this game do not fit in memory: raise --memory";
        Error::Game(match self.ends.len() {
            moves @ 1000.. => format!(
                "{}. If no move of that is wrongly legal, {words}",
                self.lasts(game, moves - 2)
            ),
            _ => words.to_owned(),
        })
    }

    fn lasts(&self, game: &dyn Game, moves: usize) -> String {
        let length = format!("play can last more than {} moves", grouped(moves as u64));
        match game.family() {
            Family::Items => length,
            _ => format!("{length}: {}; {ADVICE}", shown(game, &self.positions())),
        }
    }

    fn positions(&self) -> Vec<&[u64]> {
        let starts = [0].iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.words[start..end]).collect()
    }
}

/// The first positions of a line, and its last.
fn shown(game: &dyn Game, line: &[&[u64]]) -> String {
    let mut shown: Vec<_> = line.iter().take(SHOWN).map(|at| in_words(game, at)).collect();
    if line.len() > SHOWN {
        shown.truncate(SHOWN - 2);
        shown.extend(["...".to_owned(), in_words(game, line[line.len() - 1])]);
    }
    shown.join(" -> ")
}
