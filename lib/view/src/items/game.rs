//! The checker's rules, with what it takes to show them to a person.

use super::appearance::{Appearance, Shape};
use anyhow::Result;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::items::removal::Removal;
use gamecert_check::games::{self, Game};
use gamecert_check::kernel::{Claim, Setup};

pub struct ItemGame<R: ItemRules> {
    pub rules: R,
    pub start: R::Position,
    pub rules_in_words: String,
    parameters_in_words: String,
    pub shape: Shape,
    /// The length of a row, if the game is Cram.
    pub domino_columns: Option<u32>,
    /// The second and later of the moves that the rules describe alike, with their rank.
    pub namesakes: Vec<(R::Move, u32)>,
}

/// Something to do with a game, whatever the type of its rules.
pub trait WithGame {
    type Output;
    fn run<R: ItemRules>(self, game: ItemGame<R>) -> Result<Self::Output>;
}

/// `None` if this is no game on items.
pub fn with_game<T: WithGame>(setup: &Setup, task: T) -> Result<Option<T::Output>> {
    let game = games::build(setup)?;
    // The widest set serves every removal game, so that the strategies are compiled once for all.
    Ok(Some(match &game {
        Game::Sums(rules) => task.run(ItemGame::new(rules.clone(), &game, setup)?)?,
        Game::Sliding(rules) => task.run(ItemGame::new(rules.clone(), &game, setup)?)?,
        Game::Removal(layout) => {
            task.run(ItemGame::new(Removal::<4>::new(layout), &game, setup)?)?
        }
        _ => return Ok(None),
    }))
}

impl<R: ItemRules> ItemGame<R> {
    fn new(rules: R, game: &Game, setup: &Setup) -> Result<Self> {
        let appearance = Appearance::of(game, setup)?;
        let mut game = Self {
            start: rules.start(setup)?,
            rules,
            rules_in_words: appearance.rules,
            parameters_in_words: appearance.parameters,
            shape: appearance.shape,
            domino_columns: appearance.domino_columns,
            namesakes: Vec::new(),
        };
        let all = game.moves(game.rules.position(game.rules.items())?);
        game.namesakes = all.into_iter().zip(appearance.ranks).filter(|it| it.1 > 1).collect();
        Ok(game)
    }

    /// The rules with their parameters, but without who loses.
    pub fn in_words(&self) -> String {
        format!("{}{}", self.rules_in_words, self.parameters_in_words)
    }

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
        let step = |position, &index: &u32| {
            self.rules.play(position, self.moves(position)[index as usize])
        };
        claim.line().iter().fold(self.start, step)
    }

    /// The items of a position, as indices into the game's.
    pub fn indices_of(&self, position: R::Position) -> impl Iterator<Item = usize> {
        (0..self.rules.items().len()).filter(move |&index| self.rules.holds(position, index))
    }

    pub fn items_of(&self, position: R::Position) -> Vec<u32> {
        self.indices_of(position).map(|index| self.rules.items()[index]).collect()
    }
}
