//! Which engine takes a game. Nothing but the game and the question decides it.

use super::heaps::{HeapEngine, Periods};
use super::{Engine, for_game};
use crate::task::{Question, Task};
use anyhow::{Result, ensure};
use gamecert_check::games::Game;
use gamecert_check::games::board::is_board;

/// Fails if the task makes no sense, or its proof cannot be `in_parts`.
pub fn choose(task: &Task, in_parts: bool) -> Result<Box<dyn Engine>> {
    if is_board(&task.setup) {
        return for_game(&task.setup);
    }
    let game = task.game()?;
    let has_parts = matches!(game, Game::Sums(_) | Game::Removal(_)) && !task.needs_collection();
    let is_packed = matches!(task.question, Question::Listed(_));
    ensure!(
        !in_parts || has_parts || is_packed,
        "--parts is for normal play of games that remove items"
    );
    let periods = match (game, &task.question) {
        (_, &Question::Period { limit }) => Periods::Always(limit),
        (Game::Heaps(_), _) => Periods::Never,
        _ => return for_game(&task.setup),
    };
    Ok(Box::new(HeapEngine::new(&task.setup, periods)?))
}
