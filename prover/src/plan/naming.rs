//! The names of certificates below the output folder.

use crate::task::{Question, Task};
use gamecert_check::sequences::{A361457, Sequence};
use gamecert_input::wording::joined;
use std::path::{Path, PathBuf};

/// The sequence of a command that names no game.
pub static DEFAULT: &Sequence = &A361457;

pub fn of_term(folder: &str, k: u64) -> PathBuf {
    Path::new(folder).join(format!("k{k:03}.gcert"))
}

/// A name that is safe on every system and differs for each task that needs another claim.
pub fn of_task(task: &Task) -> PathBuf {
    let setup = &task.setup;
    if let (Some((id, k)), Question::Grundy) = (task.term(), &task.question)
        && id == DEFAULT.id
    {
        return of_term(&format!("{id}-grundy"), k);
    }
    let place = match (&task.question, &setup.start) {
        (Question::Table(corner), _) => format!("to-{}", joined(corner, "_")),
        (Question::Each { singles, .. }, _) => {
            format!("each-{}-{}", singles.start(), singles.end())
        }
        (_, Some(start)) if start.is_empty() => "at-none".to_owned(),
        (_, Some(start)) => format!("at-{}", joined(start, "_")),
        (_, None) => String::new(),
    };
    let kind = match task.question.of_each() {
        Question::Misere => "misere",
        Question::Period { .. } => "period",
        Question::Grundy if task.needs_collection() => "grundy",
        _ => "",
    };
    let parameters = (setup.parameters.replace("graph=", "").replace('=', ""))
        .replace(';', "-")
        .replace(',', "_")
        .replace('+', "w")
        .replace('/', "+");
    let shorten = |text: String| match text.len() {
        0..=40 => text,
        _ => blake3::hash(text.as_bytes()).to_hex()[..16].to_owned(),
    };
    let pieces = [parameters, place, kind.to_owned()]
        .map(shorten)
        .into_iter()
        .filter(|piece| !piece.is_empty());
    Path::new(&setup.game).join(format!("{}.gcert", joined(pieces, "-")))
}
