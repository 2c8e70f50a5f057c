//! A removal game as data, from which the page draws it and knows its legal moves.

use super::appearance::Shape;
use super::game::{ItemGame, WithGame, with_game};
use crate::words::LAST_MOVE_WINS;
use anyhow::Result;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{self, Game};
use gamecert_check::kernel::{Claim, Header};
use serde::Serialize;

/// As `board.js` reads it. Every list but `items` holds indices into that one.
#[derive(Serialize)]
pub struct Board {
    rules: String,
    shape: Shape,
    pub(crate) items: Vec<u32>,
    pub(crate) start: Vec<usize>,
    /// Those of the start, in the rules' order. No other move becomes legal.
    pub(crate) moves: Vec<BoardMove>,
}

#[derive(Serialize)]
pub struct BoardMove {
    pub name: String,
    pub needs: Vec<usize>,
    pub removes: Vec<usize>,
}

impl Board {
    /// Whether a verified claim is about one position of a removal game.
    pub fn can_show(header: &Header) -> bool {
        let is_removal = |game| matches!(game, Game::Sums(_) | Game::Removal(_));
        header.claim.winner().is_some() && games::build(&header.setup).is_ok_and(is_removal)
    }

    /// The position that a verified claim is about.
    pub fn of(header: &Header) -> Result<Option<Self>> {
        if Self::can_show(header) {
            with_game(&header.setup, Subject(&header.claim))
        } else {
            Ok(None)
        }
    }
}

struct Subject<'a>(&'a Claim);

impl WithGame for Subject<'_> {
    type Output = Board;

    fn run<R: ItemRules>(self, game: ItemGame<R>) -> Result<Board> {
        let start = game.subject_of(self.0);
        let items = game.rules.items();
        let describe = |played| {
            let after = game.rules.play(start, played);
            let named = game.numbers_of(played);
            let is_gone = |&index: &usize| !game.rules.holds(after, index);
            BoardMove {
                name: game.name(played),
                needs: named.iter().filter_map(|item| items.binary_search(item).ok()).collect(),
                removes: game.indices_of(start).filter(is_gone).collect(),
            }
        };
        Ok(Board {
            rules: format!("{} {LAST_MOVE_WINS}", game.rules_in_words),
            shape: game.shape,
            items: items.to_vec(),
            start: game.indices_of(start).collect(),
            moves: game.moves(start).into_iter().map(describe).collect(),
        })
    }
}
