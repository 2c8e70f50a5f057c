//! A certifying solver for impartial games on items and heaps.
//!
//! It uses the checker's rules, and nothing in it is trusted. This crate serves the `gamecert`
//! program. Its items are not a stable interface.

mod budget;
mod guide;
mod knowledge;
mod proof;
mod search;
mod tables;

pub use budget::{Budget, Error, Progress, Result};
pub use guide::Searchable;

use gamecert_check::games::items::removal::{Layout, Removal};
use gamecert_check::games::{self, Game, items::ItemRules};
use gamecert_check::kernel::Setup;
use gamecert_check::{Verified, games::heaps::Heaps};
use gamecert_prover::writer::{Claim, Header};

/// What to find out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Who wins from the start. A game on heaps gets its Grundy value, which costs no more.
    Winner,
    Grundy,
    /// The value of every position up to this corner.
    Table(Vec<u32>),
}

/// A question about a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub setup: Setup,
    pub question: Question,
}

impl Task {
    pub fn new(game: &str, parameters: &str, start: Option<Vec<u32>>, question: Question) -> Self {
        let (game, parameters) = (game.to_owned(), parameters.to_owned());
        Self {
            setup: Setup {
                revision: games::definition(&game).map_or(1, |game| game.revision),
                game,
                parameters,
                start,
            },
            question,
        }
    }

    /// The rules, if the game is one on heaps. Fails if the task makes no sense.
    pub fn heaps(&self) -> Result<Option<Heaps>> {
        let setup = &self.setup;
        {
            match games::build(setup)? {
                Game::Sums(rules) => drop(rules.start(setup)?),
                Game::Digraph(_) => return Err(Error::new("this game has no claims in format 1")),
                Game::Heaps(heaps) => return self.corner(&heaps).map(|_| Some(heaps)),
                Game::Sliding(rules) => drop(rules.start(setup)?),
                Game::Removal(layout) => drop(Removal::<4>::new(&layout).start(setup)?),
            }
        }
        match self.question {
            Question::Table(_) => Err(Error::new("only games on heaps have tables")),
            _ => Ok(None),
        }
    }

    /// The table that this task's certificate has to cite, if any.
    pub fn prerequisite(&self) -> Result<Option<Task>> {
        let Some(heaps) = self.heaps()? else { return Ok(None) };
        let table = Question::Table(self.corner(&heaps)?);
        Ok(heaps.cites.map(|game| Task::new(game, &self.setup.parameters, None, table)))
    }

    /// The bytes of a certificate. `cited` is the verified answer to the prerequisite.
    pub fn prove(&self, cited: Option<&Verified>, budget: &Budget) -> Result<Vec<u8>> {
        let setup = &self.setup;
        if let Some(heaps) = self.heaps()? {
            return tables::prove(self, &heaps, cited, budget);
        }
        match games::build(setup)? {
            Game::Sums(rules) => self.prove_under(&rules, rules.start(setup)?, budget),
            Game::Sliding(rules) => self.prove_under(&rules, rules.start(setup)?, budget),
            Game::Removal(layout) => match layout.items.len() {
                0..=64 => self.prove_removal::<1>(&layout, budget),
                65..=128 => self.prove_removal::<2>(&layout, budget),
                _ => self.prove_removal::<4>(&layout, budget),
            },
            Game::Heaps(_) | Game::Digraph(_) => unreachable!("heap games are proved by a table"),
        }
    }

    /// Searches from `start` under any rules. The setup only labels the file.
    pub fn prove_under<R>(&self, rules: &R, start: R::Position, budget: &Budget) -> Result<Vec<u8>>
    where
        R: Searchable<Position: Send> + Sync,
    {
        // The search recurses, so it gets a stack of known size.
        std::thread::scope(|scope| {
            let searcher = std::thread::Builder::new().stack_size(budget::STACK_BYTES);
            let searcher = searcher
                .spawn_scoped(scope, move || proof::write(self, rules, start, budget))
                .map_err(|_| Error::new("out of memory for a stack"))?;
            searcher.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn prove_removal<const W: usize>(&self, layout: &Layout, budget: &Budget) -> Result<Vec<u8>> {
        let rules = Removal::<W>::new(layout);
        self.prove_under(&rules, rules.start(&self.setup)?, budget)
    }

    fn corner(&self, heaps: &Heaps) -> Result<Vec<u32>> {
        match (&self.question, &self.setup.start) {
            (Question::Table(corner), _) => {
                Ok(heaps.accept_corner(corner).map(|()| corner.clone())?)
            }
            (_, Some(start)) => Ok(heaps.corner_for(start)?),
            (_, None) => Err(Error::new(
                "a game on heaps has no start of its own: give --position a position or a box",
            )),
        }
    }

    fn header(&self, claim: Claim, positions: u64, replies: u64) -> Header {
        let Setup { game, revision, parameters, start } = self.setup.clone();
        Header { game, revision, parameters, start, claim, assumed: vec![], positions, replies }
    }
}
