//! The strategies of A361457 written out in full, so that the page only has to look replies up.

use crate::view::book::index_of;
use crate::view::game::Game;
use crate::view::library::{Certificate, Library};
use crate::view::strategy::Strategy;
use anyhow::Result;
use gamecert_check::games::items::sum_removal::Numbers;
use gamecert_check::kernel::Rules;
use serde::Serialize;
use std::collections::BTreeMap;

/// Larger proofs would make the page slow to open.
const MAX_REPLIES: u64 = 100_000;
/// Lone moves cost a proof nothing, but multiply the positions here.
const MAX_POSITIONS: usize = 100_000;
/// An index is written as the character this far on, which is past `<`.
const FIRST_CHARACTER: u32 = '?' as u32;

/// As `board.js` reads it. Moves are indices into the legal moves.
#[derive(Serialize)]
pub struct Board {
    opening: Option<u16>,
    /// For each position that the visitor can face, the reply to each move. The key is the set of
    /// the numbers that are in some legal move, in hexadecimal.
    replies: BTreeMap<String, String>,
}

/// `None` if the certificate is too large for the page.
pub fn write_out(library: &Library, file: &Certificate) -> Result<Option<Board>> {
    if library.size(file).replies > MAX_REPLIES {
        return Ok(None);
    }
    let game = Game::sum_removal(&file.claim.header().setup)?;
    let mut strategy = Strategy::new(&game, library, file)?;
    let index = |position, played| index_of(played, &game.moves(position));

    let (mut replies, mut pending) = (BTreeMap::new(), vec![strategy.first_turn]);
    while let Some(position) = pending.pop() {
        let moves = game.moves(position);
        let live = Numbers(moves.iter().fold(0, |live, played| live | played));
        let key = format!("{:x}", { live.0 });
        if moves.is_empty() || replies.contains_key(&key) {
            continue;
        }
        if replies.len() == MAX_POSITIONS {
            return Ok(None);
        }
        let mut row = String::new();
        for played in moves {
            let (option, reply) = (game.rules.play(live, played), strategy.reply(live, played)?);
            row.extend(char::from_u32(FIRST_CHARACTER + u32::from(index(option, reply))));
            pending.push(game.rules.play(option, reply));
        }
        replies.insert(key, row);
    }
    Ok(Some(Board { opening: strategy.opening.map(|opening| index(game.start, opening)), replies }))
}
