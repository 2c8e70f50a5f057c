//! The options of one position, split as the format says, in reused memory.

use super::game::{Rules, Splitting};
use super::moves::{Move, MoveList};
use super::pieces::{Linked, components};
use super::survey::Survey;
use crate::engines::removal::bits::Bits;
use crate::engines::removal::lanes::LANES;
use std::array::from_fn;
use std::ops::Range;

/// A position whose value is the XOR of `known` and the values of its parts.
#[derive(Clone, Copy)]
pub struct Sum<const W: usize> {
    /// The last and largest part, or empty if there is no part.
    pub last: Bits<W>,
    pub known: u32,
    /// At least the number of moves in the last part, if the game is dense.
    pub size: u32,
    /// Where the other parts are among those of all options.
    pub others: [u32; 2],
}

#[derive(Default)]
pub struct Options<const W: usize> {
    pub position: Bits<W>,
    pub moves: MoveList<W>,
    /// One for each of the first moves.
    pub sums: Vec<Sum<W>>,
    other_parts: Vec<Bits<W>>,
}

impl<const W: usize> Options<W> {
    /// Lists the moves of a position, and no option yet. `earlier` must hold them.
    #[inline(always)]
    pub fn reset(&mut self, position: Bits<W>, earlier: &[Move<W>]) {
        self.position = position;
        self.moves.filter(position, earlier);
        self.sums.clear();
        self.other_parts.clear();
    }

    /// Splits the next few options, and returns their indices. `prefetch` gets each at once, so
    /// that its cache miss passes while the others are split.
    #[inline(always)]
    pub fn extend(&mut self, rules: &Rules<W>, prefetch: impl Fn(&Sum<W>)) -> Range<usize> {
        let first = self.sums.len();
        let next = &self.moves[first..self.moves.len().min(first + LANES)];
        if !next.is_empty() {
            let after = from_fn(|lane| self.position - next[lane.min(next.len() - 1)].removes);
            self.split(rules, &after, next.len(), prefetch);
        }
        first..self.sums.len()
    }

    #[inline(always)]
    pub fn complete(&mut self, rules: &Rules<W>) {
        while !self.extend(rules, ignore).is_empty() {}
    }

    /// All options of a position.
    pub fn of(rules: &Rules<W>, position: Bits<W>) -> Self {
        let mut options = Self::default();
        options.reset(position, &rules.moves);
        options.complete(rules);
        options
    }

    /// Holds one sum: the position itself.
    pub fn whole(rules: &Rules<W>, position: Bits<W>) -> Self {
        let mut options = Self::default();
        options.reset(position, &rules.moves);
        options.split(rules, &[position; LANES], 1, ignore);
        options
    }

    /// The parts of a sum before its last.
    #[inline(always)]
    pub fn others(&self, sum: &Sum<W>) -> &[Bits<W>] {
        &self.other_parts[sum.others[0] as usize..sum.others[1] as usize]
    }

    /// Where a move of the game stands among these.
    #[inline(always)]
    pub fn place_of(&self, index: usize) -> Option<usize> {
        self.moves.binary_search_by_key(&index, |played| played.index).ok()
    }

    #[inline(never)]
    fn split(
        &mut self,
        rules: &Rules<W>,
        positions: &[Bits<W>; LANES],
        count: usize,
        prefetch: impl Fn(&Sum<W>),
    ) {
        rules.instructions.enable(
            #[inline(always)]
            || self.split_each(rules, positions, count, prefetch),
        );
    }

    #[inline(always)]
    fn split_each(
        &mut self,
        rules: &Rules<W>,
        positions: &[Bits<W>; LANES],
        count: usize,
        prefetch: impl Fn(&Sum<W>),
    ) {
        match &rules.splitting {
            Splitting::LoneMoves => {
                let survey = rules.instructions.run(Survey {
                    positions,
                    moves: &self.moves,
                    drops_lone_moves: true,
                });
                let sums: [_; LANES] = from_fn(|lane| Sum {
                    last: survey.touched(lane),
                    known: survey.lone_parity(lane),
                    size: survey.moves(lane),
                    others: [0, 0],
                });
                sums.iter().for_each(prefetch);
                let wanted = self.sums.len() + count;
                self.sums.extend(sums);
                self.sums.truncate(wanted);
            }
            Splitting::Any(links) => {
                let survey = rules.instructions.run(Survey {
                    positions,
                    moves: &self.moves,
                    drops_lone_moves: false,
                });
                for (lane, &position) in positions[..count].iter().enumerate() {
                    let live = position & survey.touched(lane);
                    let (size, first) = (survey.moves(lane) as usize, self.other_parts.len());
                    prefetch(self.push(rules, &Pieces::of([live], links), 0, size, links, first));
                }
            }
            Splitting::Vertices(links) => {
                for &live in &positions[..count] {
                    let first = self.other_parts.len();
                    prefetch(self.push(
                        rules,
                        &Pieces::of([live], links),
                        0,
                        live.len(),
                        links,
                        first,
                    ));
                }
            }
            Splitting::Dominoes(grid) => {
                let mut needed = *positions;
                // Half of all small components are one domino, so they are counted, not searched for.
                let mut dominoes = *positions;
                for (cells, dominoes) in needed.iter_mut().zip(&mut dominoes) {
                    *cells = grid.needed(*cells);
                    *dominoes = grid.lone_dominoes(*cells);
                    *cells = *cells - *dominoes;
                }
                let pieces = Pieces::of(needed, grid);
                for (lane, &position) in positions[..count].iter().enumerate() {
                    let first = self.other_parts.len();
                    self.other_parts.push(Bits::of([0, 1]));
                    self.other_parts.truncate(first + dominoes[lane].len() / 2 % 2);
                    prefetch(self.push(rules, &pieces, lane, grid.dominoes(position), grid, first));
                }
            }
        }
    }

    /// Adds the sum of the components in one lane, and of the lesser parts listed from `first` on.
    #[inline(always)]
    fn push<const N: usize>(
        &mut self,
        rules: &Rules<W>,
        pieces: &Pieces<W, N>,
        lane: usize,
        size: usize,
        links: &impl Linked<W>,
        first: usize,
    ) -> &Sum<W> {
        let mut last = pieces.first[lane];
        let mut rest = pieces.rest[lane];
        if !last.is_empty() {
            last = rules.normal_form.of(last);
        }
        if !rest.is_empty() {
            self.other_parts.push(last);
            while !rest.is_empty() {
                let [found] = components([rest], links);
                rest = rest - found;
                insert_or_cancel(&mut self.other_parts, first, rules.normal_form.of(found));
            }
            last = Bits::EMPTY;
        }
        if last.is_empty() && self.other_parts.len() > first {
            last = self.other_parts.pop().unwrap_or_default();
        }
        let others = [first as u32, self.other_parts.len() as u32];
        self.sums.push(Sum {
            last,
            known: pieces.alone[lane].len() as u32 % 2,
            size: size as u32,
            others,
        });
        &self.sums[self.sums.len() - 1]
    }
}

fn ignore<const W: usize>(_: &Sum<W>) {}

/// The live items of N positions: those with no link, the first component, and the others.
struct Pieces<const W: usize, const N: usize> {
    alone: [Bits<W>; N],
    first: [Bits<W>; N],
    rest: [Bits<W>; N],
}

impl<const W: usize, const N: usize> Pieces<W, N> {
    #[inline(always)]
    fn of(live: [Bits<W>; N], links: &impl Linked<W>) -> Self {
        let mut linked = live;
        for items in &mut linked {
            *items = *items & links.of(*items);
        }
        let first = components(linked, links);
        Self {
            alone: from_fn(|lane| live[lane] - linked[lane]),
            first,
            rest: from_fn(|lane| linked[lane] - first[lane]),
        }
    }
}

/// Keeps the parts from `first` on in the format's order. Two equal parts cancel.
#[inline(always)]
fn insert_or_cancel<const W: usize>(parts: &mut Vec<Bits<W>>, first: usize, part: Bits<W>) {
    let mut place = parts.len();
    parts.push(part);
    while place > first && (parts[place - 1].len(), parts[place - 1]) > (part.len(), part) {
        parts.swap(place - 1, place);
        place -= 1;
    }
    if place > first && parts[place - 1] == part {
        parts.drain(place - 1..=place);
    }
}
