//! Which engine takes a task.

use super::collected::Collected;
use super::interface::Engine;
use super::nimbers::NimberSearch;
use super::sum_removal::{self, WinnerSearch};
use super::tables::TableFill;
use crate::resources::Resources;
use crate::task::Task;
use anyhow::{Result, ensure};
use gamecert_check::games::Game;

/// Fails if the task makes no sense, or the engine cannot work as asked.
pub fn choose(task: &Task, resources: Resources, in_parts: bool) -> Result<Box<dyn Engine>> {
    let game = task.game()?;
    if let Some(k) = sum_removal::k_of(task) {
        return Ok(Box::new(WinnerSearch::new(k, resources, in_parts)?));
    }
    ensure!(!in_parts, "--parts is for the winners of A361457 alone");
    let memory = resources.memory;
    Ok(match game {
        game if task.needs_collection() => Box::new(Collected { task: task.clone(), game, memory }),
        Game::Heaps(game) => {
            Box::new(TableFill { corner: task.corner(&game)?, task: task.clone(), game, memory })
        }
        game => Box::new(NimberSearch { task: task.clone(), game, memory }),
    })
}
