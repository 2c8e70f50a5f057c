//! The options of one position, split as the format says, in reused memory.

use super::game::{Rules, Splitting};
use super::moves::{Move, MoveList};
use super::pieces::{Linked, Links, first_components};
use super::survey::Survey;
use crate::engines::bits::Bits;
use crate::engines::runtime::lanes::LANES;
use crate::engines::values::{Component, Sum, Sums};
use std::array::from_fn;
use std::ops::Range;

#[derive(Default)]
pub struct Options<const W: usize> {
    pub position: Bits<W>,
    /// A component that the position is a part of, or nothing if none is known.
    pub within: Bits<W>,
    pub moves: MoveList<W>,
    /// One for each of the first moves. Its size is at least the number of moves in its last
    /// component, if the game is dense.
    pub sums: Vec<Sum<Bits<W>>>,
    other_components: Vec<Bits<W>>,
}

impl<const W: usize> Component for Bits<W> {
    #[inline(always)]
    fn key(self) -> u64 {
        Bits::key(self)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        Bits::is_empty(self)
    }
}

impl<const W: usize> Sums<Bits<W>> for Options<W> {
    #[inline(always)]
    fn sums(&self) -> &[Sum<Bits<W>>] {
        &self.sums
    }

    #[inline(always)]
    fn others(&self, sum: &Sum<Bits<W>>) -> &[Bits<W>] {
        &self.other_components[sum.others[0] as usize..sum.others[1] as usize]
    }
}

impl<const W: usize> Options<W> {
    /// Lists the moves of a position, and no option yet. `earlier` must hold them.
    #[inline(always)]
    pub fn reset(&mut self, position: Bits<W>, within: Bits<W>, earlier: &[Move<W>]) {
        (self.position, self.within) = (position, within);
        self.moves.filter(position, earlier);
        self.sums.clear();
        self.other_components.clear();
    }

    /// Splits the next few options, and returns their indices. `prefetch` gets each, so that
    /// their cache misses overlap.
    #[inline(always)]
    pub fn extend(&mut self, rules: &Rules<W>, prefetch: impl Fn(&Sum<Bits<W>>)) -> Range<usize> {
        let first = self.sums.len();
        let next = &self.moves[first..self.moves.len().min(first + LANES)];
        if !next.is_empty() {
            let after = from_fn(|lane| self.position - next[lane.min(next.len() - 1)].removes);
            self.split(rules, &after, next.len());
            self.sums[first..].iter().for_each(prefetch);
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
        options.reset(position, Bits::EMPTY, &rules.moves);
        options.complete(rules);
        options
    }

    /// Holds one sum: the position itself.
    pub fn whole(rules: &Rules<W>, position: Bits<W>) -> Self {
        let mut options = Self::default();
        options.reset(position, Bits::EMPTY, &rules.moves);
        options.add(rules, &[position], ignore);
        options
    }

    /// Adds the sums of positions that play can reach from this one, in place of its options.
    /// Returns the index of the first.
    #[inline(always)]
    pub fn add(
        &mut self,
        rules: &Rules<W>,
        positions: &[Bits<W>],
        prefetch: impl Fn(&Sum<Bits<W>>),
    ) -> usize {
        let first = self.sums.len();
        for some in positions.chunks(LANES) {
            self.split(rules, &from_fn(|lane| some[lane.min(some.len() - 1)]), some.len());
        }
        self.sums[first..].iter().for_each(prefetch);
        first
    }

    /// Where a move of the game stands among these.
    #[inline(always)]
    pub fn place_of(&self, index: usize) -> Option<usize> {
        self.moves.binary_search_by_key(&index, |played| played.index).ok()
    }

    #[inline(never)]
    fn split(&mut self, rules: &Rules<W>, positions: &[Bits<W>; LANES], count: usize) {
        rules.instructions.enable(
            #[inline(always)]
            || self.split_each(rules, positions, count),
        );
    }

    #[inline(always)]
    fn split_each(&mut self, rules: &Rules<W>, positions: &[Bits<W>; LANES], count: usize) {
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
                    self.push_live(rules, links, live, survey.moves(lane) as usize);
                }
            }
            Splitting::Vertices(links) => {
                for &live in &positions[..count] {
                    self.push_live(rules, links, live, live.len());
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
                let mut linked = needed;
                for cells in &mut linked {
                    *cells = *cells & grid.of(*cells);
                }
                let found = first_components(linked, grid);
                for (lane, &position) in positions[..count].iter().enumerate() {
                    let first = self.other_components.len();
                    self.other_components.push(Bits::of([0, 1]));
                    self.other_components.truncate(first + dominoes[lane].len() / 2 % 2);
                    let rest = linked[lane] - found[lane];
                    let pieces = Pieces {
                        alone: needed[lane] - linked[lane],
                        found: found[lane],
                        rest,
                        seeds: rest,
                    };
                    self.push(rules, pieces, grid.dominoes(position), grid, first);
                }
            }
        }
    }

    /// Adds the sum of a position whose items can all be removed.
    #[inline(always)]
    fn push_live(&mut self, rules: &Rules<W>, links: &Links<W>, live: Bits<W>, size: usize) {
        let linked = if live.len() > 1 { live & links.of(live) } else { Bits::EMPTY };
        let mut pieces =
            Pieces { alone: live - linked, found: linked, rest: Bits::EMPTY, seeds: linked };
        if linked.len() > 3 {
            // Every piece of a component borders on what was taken out of it.
            if !rules.is_dense && !self.within.is_empty() {
                pieces.seeds = linked & links.of(self.within - live);
            }
            pieces.found = links.component(linked, pieces.seeds);
            pieces.rest = linked - pieces.found;
        }
        self.push(rules, pieces, size, links, self.other_components.len());
    }

    /// Adds the sum of these pieces, and of the lesser components listed from `first` on.
    #[inline(always)]
    fn push(
        &mut self,
        rules: &Rules<W>,
        Pieces { alone, found: mut last, mut rest, seeds }: Pieces<W>,
        size: usize,
        links: &impl Linked<W>,
        first: usize,
    ) {
        if !last.is_empty() {
            last = rules.normal_form.of(last);
        }
        if !rest.is_empty() {
            self.other_components.push(last);
            while !rest.is_empty() {
                let found = links.component(rest, seeds & rest);
                rest = rest - found;
                insert_or_cancel(&mut self.other_components, first, rules.normal_form.of(found));
            }
            last = Bits::EMPTY;
        }
        if last.is_empty() && self.other_components.len() > first {
            last = self.other_components.pop().unwrap_or_default();
        }
        let others = [first as u32, self.other_components.len() as u32];
        self.sums.push(Sum { last, known: alone.len() as u32 % 2, size: size as u32, others });
    }
}

fn ignore<const W: usize>(_: &Sum<Bits<W>>) {}

/// The live items of a position: those with no link, one component, and the others.
struct Pieces<const W: usize> {
    alone: Bits<W>,
    found: Bits<W>,
    rest: Bits<W>,
    /// Holds an item of each component.
    seeds: Bits<W>,
}

/// Keeps the components from `first` on in the format's order. Two equal components cancel.
#[inline(always)]
fn insert_or_cancel<const W: usize>(
    components: &mut Vec<Bits<W>>,
    first: usize,
    component: Bits<W>,
) {
    let mut place = components.len();
    components.push(component);
    while place > first
        && (components[place - 1].len(), components[place - 1]) > (component.len(), component)
    {
        components.swap(place - 1, place);
        place -= 1;
    }
    if place > first && components[place - 1] == component {
        components.drain(place - 1..=place);
    }
}
