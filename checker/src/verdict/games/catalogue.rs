//! From a header's name and parameters to a game.

use super::definition::{Definition, Game};
use super::digraph::Digraph;
use super::parameters::{MAX_MOVES, Parameters};
use super::{heap_games, item_games, rat_games, wythoff_games};
use crate::verdict::kernel::{Failure, Result, Setup};

static DIGRAPH: Definition = Definition {
    name: "digraph",
    revision: 1,
    parameters: &["n", "arcs"],
    build: |given| {
        let n = given.number("n", 0..=256)?;
        Ok(Game::Digraph(Digraph::new(n, &given.lists("arcs", MAX_MOVES)?)?))
    },
};

pub fn definitions() -> impl Iterator<Item = &'static Definition> {
    let families = [item_games::ALL, heap_games::ALL, wythoff_games::ALL, rat_games::ALL];
    families.into_iter().flatten().chain([&DIGRAPH])
}

pub fn definition(name: &str) -> Result<&'static Definition> {
    let found = definitions().find(|definition| definition.name == name);
    found.ok_or_else(|| Failure::unjudged(format!("unknown game \"{name:.80}\"")))
}

/// The game that a setup names. Its start is not looked at.
pub fn build(setup: &Setup) -> Result<Game> {
    let definition = definition(&setup.game)?;
    if setup.revision != definition.revision {
        return Err(Failure::unjudged("this revision of the rules needs a newer checker"));
    }
    let mut parameters = Parameters::new(&setup.parameters);
    let game = (definition.build)(&mut parameters)?;
    parameters.finish()?;
    Ok(game)
}
