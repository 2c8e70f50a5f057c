//! What unpacking some entries will give, and how long it will take, in words.

use super::file::Entry;
use gamecert_input::wording::counted;
use indicatif::HumanDuration;
use std::time::Duration;

/// What one core takes to rebuild and check a position of a proof, in a game whose hints save most
/// of the search. `tests/bench/run.py packs` measures it.
const SECONDS_PER_POSITION: f64 = 10e-6;

pub fn contents<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let (searches, proofs): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|it| it.is_unfinished());
    let said_of_proofs = counted(proofs.len() as u64, "proof", "proofs");
    let said_of_searches =
        counted(searches.len() as u64, "unfinished search", "unfinished searches");
    match (proofs.len(), searches.len()) {
        (_, 0) => said_of_proofs,
        (0, _) => said_of_searches,
        _ => format!("{said_of_proofs} and {said_of_searches}"),
    }
}

/// For one core. In some games the hints save little, and it takes nearly as long as proving did.
pub fn time_to_unpack<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let (mut least, mut most) = (0.0, 0.0);
    for packed in entries.into_iter().filter_map(Entry::hints) {
        let by_size = packed.positions.unwrap_or(0) as f64 * SECONDS_PER_POSITION;
        let cost = if packed.cost > 0 { packed.cost as f64 } else { by_size };
        least += by_size.min(cost);
        most += cost;
    }
    let [least, most] = [least, most].map(|seconds: f64| {
        HumanDuration(Duration::from_secs_f64(seconds.clamp(1.0, u32::MAX.into()))).to_string()
    });
    if least == most { format!("about {most}") } else { format!("between {least} and {most}") }
}
