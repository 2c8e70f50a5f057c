//! The checker's rules, with what it takes to show them to a person.

use anyhow::Result;
use gamecert_check::kernel::Rules;
use gamecert_check::reader::{Claim, Setup};
use gamecert_check::sum_removal::{self, SumRemoval};

/// Rules that can be lent to the thread that walks a proof.
pub trait SharedRules: Rules<Position: Send + Sync, Move: Send + Sync> + Sync {}
impl<R: Rules<Position: Send + Sync, Move: Send + Sync> + Sync> SharedRules for R {}

pub struct Game<R: Rules> {
    pub rules: R,
    pub start: R::Position,
    /// The rules in a sentence or two.
    pub summary: String,
    /// The items as users number them.
    pub items: Vec<u32>,
    /// Whether a position holds the item with this index.
    holds: fn(R::Position, usize) -> bool,
    pub kind: MoveKind,
}

/// What the numbers that name a move are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveKind {
    /// Items that sum to this.
    Sum(u32),
}

/// Something to do with a game, whatever the type of its rules.
pub trait Task {
    fn run<R: SharedRules>(self, game: &Game<R>) -> Result<()>;
}

/// Runs the task. `None` if the certificates of this game hold no moves.
pub fn with_rules(setup: &Setup, task: impl Task) -> Option<Result<()>> {
    if setup.game == sum_removal::NAME {
        return Some(Game::sum_removal(setup).and_then(|game| task.run(&game)));
    }
    None
}

impl Game<SumRemoval> {
    pub fn sum_removal(setup: &Setup) -> Result<Self> {
        let rules = SumRemoval::new(setup)?;
        let k = rules.k;
        Ok(Self {
            start: rules.start,
            summary: format!("Remove two or three different numbers that sum to {k}."),
            items: (1..k).collect(),
            holds: |position, index| (position.0 >> (index + 1)) & 1 == 1,
            kind: MoveKind::Sum(k),
            rules,
        })
    }
}

impl<R: Rules> Game<R> {
    pub fn moves(&self, position: R::Position) -> Vec<R::Move> {
        let mut legal = Vec::new();
        self.rules.moves(position, self.rules.all_moves(), &mut legal);
        legal
    }

    pub fn split(&self, position: R::Position) -> (u32, Vec<R::Position>) {
        let (known, parts) = self.rules.split(position, self.rules.all_moves());
        (known, parts.collect())
    }

    /// The position that a verified claim is about.
    pub fn subject_of(&self, claim: &Claim) -> R::Position {
        let (Claim::Value { line, .. } | Claim::Win { line }) = claim else { return self.start };
        let step =
            |position, &index| self.rules.play(position, self.moves(position)[index as usize]);
        line.iter().fold(self.start, |position, index: &u32| step(position, index))
    }

    pub fn items_of(&self, position: R::Position) -> Vec<u32> {
        let held = (0..self.items.len()).filter(|&index| (self.holds)(position, index));
        held.map(|index| self.items[index]).collect()
    }
}
