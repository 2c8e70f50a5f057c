//! A board, run eight rules at a time (format-boards).
//!
//! A tracer makes the rules of many moves from one function, so they mostly differ only in their
//! constants. `compile.rs` gathers such rules into the lanes of vectors, and `program.rs` runs them.
//!
//! The vectors do not notice a step that overflows or is undefined. That can only mislead the search:
//! the checker has its own evaluator, and refuses a proof that meets such a step. So that a search
//! does not go on for long in vain, that evaluator also runs on one position in every few hundred.

mod compile;
mod program;

use crate::engines::general::game::{Family, Game, no_scores};
use crate::engines::general::options::Options;
use crate::engines::runtime::{Error, InstructionSet, key_of};
use crate::writer::collection::Start;
use compile::compile;
use gamecert_check::games::board::{Board, Rule};
use gamecert_input::wording::joined;
use program::Machine;
use std::array::from_fn;
use std::cmp::Ordering;
use std::sync::Arc;

const POSITIONS_BETWEEN_CHECKS: u32 = 256;

pub fn board(text: &str) -> anyhow::Result<Box<dyn Game>> {
    let board = Board::read(text).map_err(Error::from)?;
    Ok(Box::new(Compiled {
        fields: board.fields,
        moves: Machine::new(Arc::new(compile(&board)), InstructionSet::chosen()?),
        slots: board.slots.clone(),
        listed: 0,
        board: Arc::new(board),
    }))
}

#[derive(Clone)]
struct Compiled {
    fields: usize,
    moves: Machine,
    /// For the checker's evaluator, which runs the few rules of scores.
    slots: Vec<i64>,
    /// How many lists of options it has made.
    listed: u32,
    board: Arc<Board>,
}

impl Compiled {
    /// Fails where the checker would.
    #[cold]
    fn check(&mut self, component: &[u64]) -> Result<(), Error> {
        load(&mut self.slots, component);
        for played in &self.board.moves {
            let failed =
                |failure| Error::Game(format!("in the move {:.80}: {failure}", played.label));
            self.board.run(&played.rules, &mut self.slots).map_err(failed)?;
        }
        Ok(())
    }

    /// What the rules of `maximises` or `result` give.
    fn number(&mut self, rules: fn(&Board) -> &[Rule], component: &[u64]) -> Result<i64, Error> {
        load(&mut self.slots, component);
        let given = self.board.run(rules(&self.board), &mut self.slots)?;
        given.map(|given| self.slots[given[0]]).ok_or_else(no_scores)
    }

    /// `N` is the number of fields if that is small, which unrolls the loops over them, or else 0.
    fn add_options<const N: usize>(&mut self, component: &[u64], options: &mut Options) {
        self.moves.run(
            component,
            #[inline(always)]
            |played, given| {
                // One move can do different things, as a step in some direction does. What it
                // changes in the first field tells them apart.
                let change = if given.count() > 0 { given.word(0) } else { 0 } ^ component[0];
                let label = (key_of(&[change ^ u64::from(played) << 48]) >> 32) as u32;
                let words = (0..given.count()).map(|index| given.word(index));
                match given.count() {
                    count if N > 0 && count == N => {
                        options.push_component::<N>(label, from_fn(|index| given.word(index)));
                    }
                    count if count > component.len() => {
                        options.push_unsorted(label, words, compare)
                    }
                    _ => options.push(label, words),
                }
            },
        );
    }
}

fn compare(one: &[u64], other: &[u64]) -> Ordering {
    let signed = |word: &u64| *word as i64;
    one.iter().map(signed).cmp(other.iter().map(signed))
}

#[inline(always)]
fn load(slots: &mut [i64], component: &[u64]) {
    slots.iter_mut().zip(component).for_each(|(slot, &field)| *slot = field as i64);
}

impl Game for Compiled {
    fn family(&self) -> Family {
        Family::Board
    }

    fn width(&self) -> usize {
        self.fields
    }

    fn fork(&self) -> Option<Box<dyn Game>> {
        Some(Box::new(self.clone()))
    }

    fn read(&self, start: &Start) -> Result<Vec<u64>, Error> {
        let component = |text: &String| {
            let fields = text.split(',').map(|field| Some(field.parse::<i64>().ok()? as u64));
            let fields = fields.collect::<Option<Vec<_>>>().filter(|own| own.len() == self.fields);
            fields.ok_or_else(|| Error::Game(format!("{text:.60} is no position of this board")))
        };
        let mut components = start.iter().map(component).collect::<Result<Vec<_>, _>>()?;
        components.sort_by(|one, other| compare(one, other));
        Ok(components.concat())
    }

    fn spelled(&self, position: &[u64]) -> Start {
        let text = |fields: &[u64]| joined(fields.iter().map(|&word| word as i64), ",");
        position.chunks(self.fields).map(text).collect()
    }

    fn compare(&self, one: &[u64], other: &[u64]) -> Ordering {
        compare(one, other)
    }

    fn options(&mut self, component: &[u64], options: &mut Options) -> Result<(), Error> {
        if self.listed.is_multiple_of(POSITIONS_BETWEEN_CHECKS) {
            self.check(component)?;
        }
        self.listed = self.listed.wrapping_add(1);
        match self.fields {
            1 => self.add_options::<1>(component, options),
            2 => self.add_options::<2>(component, options),
            3 => self.add_options::<3>(component, options),
            4 => self.add_options::<4>(component, options),
            5 => self.add_options::<5>(component, options),
            _ => self.add_options::<0>(component, options),
        }
        Ok(())
    }

    fn size(&mut self, component: &[u64]) -> u32 {
        self.moves.count(component)
    }

    fn maximises(&mut self, component: &[u64]) -> Result<bool, Error> {
        Ok(self.number(|board| &board.maximises, component)? != 0)
    }

    fn result(&mut self, end: &[u64]) -> Result<i64, Error> {
        self.number(|board| &board.result, end)
    }
}
