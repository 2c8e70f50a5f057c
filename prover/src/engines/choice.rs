//! Which engine takes a task.

use super::collected::Collected;
use super::interface::Engine;
use super::items::{Family, Items};
use super::nimbers::NimberSearch;
use super::removal::RemovalSearch;
use super::tables::TableFill;
use crate::resources::Resources;
use crate::task::Task;
use anyhow::{Result, bail, ensure};
use gamecert_check::games::Game;

/// Fails if the task makes no sense, or the engine cannot work as asked.
pub fn choose(task: &Task, resources: Resources, in_parts: bool) -> Result<Box<dyn Engine>> {
    let game = task.game()?;
    if let Some(items) = Items::new(&game).filter(|items| items.family != Family::Sliding)
        && !task.needs_collection()
    {
        return Ok(Box::new(RemovalSearch {
            task: task.clone(),
            items,
            resources,
            in_parts,
            merges: false,
        }));
    }
    ensure!(!in_parts, "--parts is for normal play of games that remove items");
    let memory = resources.memory;
    Ok(match game {
        game if task.needs_collection() => Box::new(Collected { task: task.clone(), game, memory }),
        Game::Heaps(game) => {
            Box::new(TableFill { corner: task.corner(&game)?, task: task.clone(), game, memory })
        }
        Game::Sliding(rules) => Box::new(NimberSearch { task: task.clone(), rules, memory }),
        _ => bail!("no engine takes this game"),
    })
}
