//! The checker's rules, with what it takes to show them to a person.

use anyhow::Result;
use gamecert_check::games;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::items::removal::Removal;
use gamecert_check::games::items::set::Set;
use gamecert_check::games::items::sum_removal;
use gamecert_check::games::items::sum_removal::SumRemoval;
use gamecert_check::games::parameters::MAX_ITEMS;
use gamecert_check::kernel::Rules;
use gamecert_check::kernel::{Claim, Setup};
use std::collections::HashMap;
use std::num::NonZeroUsize;

const MAX_PARAMETERS_SHOWN: usize = 200;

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
    /// The length of a row, if the items are the cells of a board.
    pub columns: Option<NonZeroUsize>,
    /// The second and later of the moves that the rules describe alike, with their rank.
    pub namesakes: Vec<(R::Move, u32)>,
}

/// What the numbers that name a move are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveKind {
    /// Items that sum to this.
    Sum(u32),
    /// The items that the move needs.
    Pick,
    /// Where a token comes from, and where it goes.
    Slide,
}

/// Something to do with a game, whatever the type of its rules.
pub trait Task {
    fn run<R: SharedRules>(self, game: &Game<R>) -> Result<()>;
}

/// Runs the task, and returns false if the certificates of this game hold no moves.
pub fn with_rules(setup: &Setup, task: impl Task) -> Result<bool> {
    if setup.game == sum_removal::NAME {
        return task.run(&Game::sum_removal(setup)?).map(|()| true);
    }
    match games::build(setup)? {
        games::Game::Heaps(_) | games::Game::Digraph(_) | games::Game::Sums(_) => return Ok(false),
        games::Game::Sliding(rules) => {
            let (start, vertices) = (rules.start(setup)?, (0..MAX_ITEMS as u32).collect());
            task.run(&Game::on_items(setup, rules, start, vertices, MoveKind::Slide))?;
        }
        games::Game::Removal(layout) => {
            let (rules, start) = (Removal::new(&layout), Removal::<4>::new(&layout).start(setup)?);
            let mut game =
                Game::on_items(setup, rules, start, layout.items.clone(), MoveKind::Pick);
            let mut seen = HashMap::new();
            for (index, played) in (0..).zip(&layout.moves) {
                let count = seen.entry(&played.needs).and_modify(|count| *count += 1).or_insert(1);
                game.namesakes.extend((*count > 1).then_some((index, *count)));
            }
            task.run(&game)?;
        }
    }
    Ok(true)
}

impl<R: Rules<Position = Set<4>>> Game<R> {
    fn on_items(setup: &Setup, rules: R, start: Set<4>, items: Vec<u32>, kind: MoveKind) -> Self {
        let definition = games::definitions().filter(|definition| definition.name == setup.game);
        let sentences = definition.flat_map(|definition| definition.rules.split_inclusive(". "));
        // Leave out what is about the options of `gamecert prove`.
        let is_rule = |text: &&str| !text.starts_with("--") && !text.starts_with("The graph is");
        let mut summary = sentences.filter(is_rule).collect::<String>().trim_end().to_owned();
        if setup.parameters.len() <= MAX_PARAMETERS_SHOWN {
            summary += &format!(" Here {}.", setup.parameters.replace(';', ", "));
        }
        let width =
            ["cols=", "queens;n="].iter().find_map(|name| setup.parameters.split_once(name));
        Self {
            rules,
            start,
            summary,
            items,
            holds: |position, index| !(position & Set::single(index)).is_empty(),
            kind,
            columns: width.and_then(|(_, width)| width.parse().ok()),
            namesakes: Vec::new(),
        }
    }
}

impl Game<SumRemoval> {
    pub fn sum_removal(setup: &Setup) -> Result<Self> {
        let games::Game::Sums(rules) = games::build(setup)? else { anyhow::bail!("another game") };
        let k = rules.k;
        Ok(Self {
            start: rules.start(setup)?,
            summary: format!("Remove two or three different numbers that sum to {k}."),
            items: (1..k).collect(),
            holds: |position, index| (position.0 >> (index + 1)) & 1 == 1,
            kind: MoveKind::Sum(k),
            columns: None,
            namesakes: Vec::new(),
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
