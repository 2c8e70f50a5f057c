//! Sliding tokens, and removal games as misère play sees them: nothing is split.

use crate::engines::bits::Bits;
use crate::engines::general::game::{Family, Game};
use crate::engines::general::options::Options;
use crate::engines::items::{self, Items};
use crate::engines::runtime::Error;
use crate::writer::Claim;
use crate::writer::collection::{Single, Start};
use gamecert_check::games::items::removal::Move;
use gamecert_check::kernel::Setup;
use std::cmp::Ordering;
use std::sync::Arc;

pub fn on_items(items: Items) -> Box<dyn Game> {
    match items.layout.items.len() {
        0..=64 => Box::new(Unsplit::<1>::new(items)),
        _ => Box::new(Unsplit::<4>::new(items)),
    }
}

#[derive(Clone)]
struct Unsplit<const W: usize> {
    items: Arc<Items>,
    moves: Arc<[Played<W>]>,
    legal: Vec<Played<W>>,
}

#[derive(Clone, Copy)]
struct Played<const W: usize> {
    needs: Bits<W>,
    changes: Bits<W>,
    /// The index of the first move that is the same.
    label: u32,
}

fn set<const W: usize>(words: &[u64]) -> Bits<W> {
    Bits(std::array::from_fn(|word| words[word]))
}

impl<const W: usize> Unsplit<W> {
    fn new(items: Items) -> Self {
        let mut labels = foldhash::HashMap::default();
        let played = |(index, Move { needs, also }): (u32, &Move)| {
            let needs = Bits::of(needs.iter().copied());
            let changes = needs | Bits::of(also.iter().copied());
            Played { needs, changes, label: *labels.entry((needs, changes)).or_insert(index) }
        };
        let moves = (0..).zip(&items.layout.moves).map(played).collect();
        Self { items: Arc::new(items), moves, legal: Vec::new() }
    }

    /// A position without the items that no legal move removes, where the format drops those.
    /// `moves` must hold the legal ones.
    fn trimmed(&self, position: Bits<W>, moves: &[Played<W>]) -> Bits<W> {
        if self.items.family != items::Family::Removal {
            return position;
        }
        position & legal(position, moves).fold(Bits::EMPTY, |live, played| live | played.changes)
    }
}

fn legal<const W: usize>(
    position: Bits<W>,
    moves: &[Played<W>],
) -> impl Iterator<Item = &Played<W>> {
    moves.iter().filter(move |played| (played.needs - position).is_empty())
}

impl<const W: usize> Game for Unsplit<W> {
    fn family(&self) -> Family {
        Family::Items
    }

    fn width(&self) -> usize {
        W
    }

    fn fork(&self) -> Option<Box<dyn Game>> {
        Some(Box::new(self.clone()))
    }

    fn read(&self, start: &Start) -> Result<Vec<u64>, Error> {
        Ok(self.trimmed(self.items.read(start)?.resized(), &self.moves).0.to_vec())
    }

    fn spelled(&self, position: &[u64]) -> Start {
        self.items.spelled(set::<W>(position).resized())
    }

    fn compare(&self, one: &[u64], other: &[u64]) -> Ordering {
        one.cmp(other)
    }

    fn options(&mut self, component: &[u64], options: &mut Options) -> Result<(), Error> {
        let position = set(component);
        self.legal.clear();
        self.legal.extend(legal(position, &self.moves));
        for played in &self.legal {
            let option = match self.items.family {
                items::Family::Sliding => position ^ played.changes,
                _ => self.trimmed(position - played.changes, &self.legal),
            };
            options.push(played.label, option.0.into_iter());
        }
        Ok(())
    }

    fn size(&mut self, component: &[u64]) -> u32 {
        legal(set(component), &self.moves).count() as u32
    }

    /// Only tokens are played normally here, and their slides commute wherever they are legal.
    fn commute(&self, component: &[u64], played: u32, reply: u32) -> bool {
        let swapped = set(component) ^ self.moves[reply as usize].changes;
        (self.moves[played as usize].needs - swapped).is_empty()
    }

    fn single(&self, setup: &Setup, position: &[u64], claim: Claim) -> Option<Single> {
        Some(self.items.single(setup, set::<W>(position).resized(), claim))
    }
}
