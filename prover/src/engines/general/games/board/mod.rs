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
use std::cmp::Ordering;
use std::sync::Arc;

const POSITIONS_BETWEEN_CHECKS: u32 = 256;

pub fn board(text: &str) -> anyhow::Result<Box<dyn Game>> {
    let board = Board::read(text).map_err(Error::from)?;
    let instructions = InstructionSet::chosen()?;
    let machine = |moves: &[&[Rule]]| Machine::new(Arc::new(compile(&board, moves)), instructions);
    Ok(Box::new(Compiled {
        fields: board.fields,
        moves: machine(&Vec::from_iter(board.moves.iter().map(|played| &played.rules[..]))),
        maximises: machine(&[&board.maximises]),
        result: machine(&[&board.result]),
        listed: 0,
        board: Arc::new(board),
    }))
}

#[derive(Clone)]
struct Compiled {
    fields: usize,
    moves: Machine,
    maximises: Machine,
    result: Machine,
    /// How many lists of options it has made.
    listed: u32,
    board: Arc<Board>,
}

impl Compiled {
    /// Fails where the checker would.
    #[cold]
    fn check(&self, component: &[u64]) -> Result<(), Error> {
        let mut slots = self.board.slots.clone();
        slots.iter_mut().zip(component).for_each(|(slot, &field)| *slot = field as i64);
        for played in &self.board.moves {
            let failed =
                |failure| Error::Game(format!("in the move {:.80}: {failure}", played.label));
            self.board.run(&played.rules, &mut slots).map_err(failed)?;
        }
        Ok(())
    }
}

fn compare(one: &[u64], other: &[u64]) -> Ordering {
    let signed = |word: &u64| *word as i64;
    one.iter().map(signed).cmp(other.iter().map(signed))
}

/// What the rules of `maximises` or `result` give.
fn number(machine: &mut Machine, component: &[u64]) -> Result<i64, Error> {
    let mut found = None;
    machine.run(component, |_, given| found = given.words().next());
    found.map(|word| word as i64).ok_or_else(no_scores)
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
        self.moves.run(
            component,
            #[inline(always)]
            |played, given| {
                // One move can do different things, as a step in some direction does. What it
                // changes in the first field tells them apart.
                let change = given.words().next().unwrap_or(0) ^ component[0];
                let label = (key_of(&[change ^ u64::from(played) << 48]) >> 32) as u32;
                match given.words().len() > component.len() {
                    true => options.push_unsorted(label, given.words(), compare),
                    false => options.push(label, given.words()),
                }
            },
        );
        Ok(())
    }

    fn size(&mut self, component: &[u64]) -> u32 {
        self.moves.count(component)
    }

    fn maximises(&mut self, component: &[u64]) -> Result<bool, Error> {
        Ok(number(&mut self.maximises, component)? != 0)
    }

    fn result(&mut self, end: &[u64]) -> Result<i64, Error> {
        number(&mut self.result, end)
    }
}
