//! The engines that search, by the rules of a game.

use super::engine::{Costs, Engine, Hints, Session};
use super::general::{GeneralEngine, Player, games, harvest};
use super::items::{Family, Items};
use super::removal::RemovalEngine;
use super::runtime::{Error, InstructionSet};
use crate::store::no_limits;
use crate::writer::collection::{Section, Start};
use anyhow::{Context, Result};
use gamecert_check::games::board::is_board;
use gamecert_check::games::build;
use gamecert_check::kernel::graph::Graph;
use gamecert_check::kernel::{self, Setup};
use gamecert_rules::Kind;

/// For a game that is data. Of games on heaps it takes only octal and subtraction games.
pub fn for_game(setup: &Setup) -> Result<Box<dyn Engine>> {
    let general = |game| anyhow::Ok(Box::new(GeneralEngine::new(setup, game)?));
    if is_board(setup) {
        return Ok(general(games::board(&setup.parameters)?)?);
    }
    let game = build(setup).map_err(Error::from)?;
    Ok(match Items::new(&game) {
        Some(items) if items.family == Family::Sliding => general(games::on_items(items))?,
        Some(items) => Box::new(ByPlay { setup: setup.clone(), items, engines: [None, None] }),
        None => {
            let only_tables = || format!("{} has only tables of normal play", setup.game);
            general(games::graph(Graph::new(
                game.source().with_context(only_tables)?,
                &no_limits(),
            )))?
        }
    })
}

/// For the function of a rules file. The setup only labels the sections.
pub fn for_function(setup: &Setup, graph: Graph) -> Result<Box<dyn Engine>> {
    Ok(Box::new(GeneralEngine::new(setup, games::graph(graph))?))
}

/// Up to so many hints from the verified sections of a file, for what is about this game. Those for
/// normal play of removal games are a pack's own matter.
pub fn hints_in(
    setup: &Setup,
    sections: &[(kernel::Section, &[u8])],
    most: usize,
) -> Result<Hints> {
    let game = match build(setup).ok().as_ref().and_then(Items::new) {
        Some(items) => games::on_items(items),
        None if is_board(setup) => games::board(&setup.parameters)?,
        None => return Ok(Hints::default()),
    };
    let rules = Setup { start: None, ..setup.clone() };
    let own = sections.iter().filter(|(section, _)| section.setup == rules);
    let own = Vec::from_iter(own.map(|(section, body)| (section, *body)));
    let player = Player::new(game, InstructionSet::fastest());
    Ok(Hints { values: Vec::new(), entries: harvest(player, &own, most)? })
}

/// A removal game splits in normal play alone, so each kind of play has an engine of its own.
struct ByPlay {
    setup: Setup,
    items: Items,
    /// For normal play, and for the rest. Each is made when it is first asked.
    engines: [Option<Box<dyn Engine>>; 2],
}

impl ByPlay {
    /// The session of one engine, beside the memory that the other holds.
    fn share<'a>(&self, own: usize, session: &Session<'a>) -> Session<'a> {
        let mut session = *session;
        let other = self.engines[1 - own].as_ref();
        let held = other.map_or(0, |engine| engine.bytes());
        session.resources.memory = session.resources.memory.saturating_sub(held);
        // A file that cites others holds one claim.
        session.parts = session.parts.filter(|_| other.is_none());
        session
    }
}

impl Engine for ByPlay {
    fn answer(&mut self, kind: Kind, starts: &[Start], session: &Session) -> Result<Vec<i64>> {
        let own = usize::from(!matches!(kind, Kind::Grundy | Kind::Wins | Kind::Outcome));
        let session = self.share(own, session);
        let engine = match &mut self.engines[own] {
            Some(engine) => engine,
            none if own == 0 => {
                none.insert(Box::new(RemovalEngine::new(&self.setup, self.items.clone())?))
            }
            none => {
                let game = games::on_items(self.items.clone());
                none.insert(Box::new(GeneralEngine::new(&self.setup, game)?))
            }
        };
        engine.answer(kind, starts, &session)
    }

    fn prove(&mut self, session: &Session) -> Result<Vec<Section>> {
        let mut sections = Vec::new();
        for own in 0..2 {
            let session = self.share(own, session);
            if let Some(engine) = &mut self.engines[own] {
                sections.extend(engine.prove(&session)?);
            }
        }
        Ok(sections)
    }

    fn bytes(&self) -> u64 {
        self.engines.iter().flatten().map(|engine| engine.bytes()).sum()
    }

    fn costs(&self) -> Costs {
        self.engines.iter().flatten().next().map_or(Costs::default(), |engine| engine.costs())
    }
}
