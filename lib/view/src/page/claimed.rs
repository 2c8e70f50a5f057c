//! What a header says. It tells the page what to list and what to check first, and is no evidence.

use crate::items::Board;
use crate::words::{self, Statement};
use gamecert_check::collection::RULES_FILE;
use gamecert_check::games::board;
use gamecert_check::kernel::{Claim, Digest, Header};
use gamecert_check::sequences::{self as built_in, Origin, Shape};
use serde::Serialize;
use serde_json::{Value, json};

/// A count over many starts has a claim for each.
const MAX_CLAIMS_SHOWN: usize = 100;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Claimed {
    /// The last of the file's claims.
    pub(super) claims: Vec<Statement>,
    pub(super) count: usize,
    /// For each sequence of which it may settle terms, the first and the last k.
    reach: Vec<(&'static str, u64, u64)>,
    winner: Option<String>,
    grundy: Option<u32>,
    cites: Vec<String>,
    positions: u64,
    replies: u64,
    /// Whether the moves come from a rules file, so that no checker can judge it alone.
    needs_rules: bool,
    /// Whether only a rules file can say which terms rest on it.
    has_board: bool,
    /// Whether the page can draw the game.
    pub(super) is_drawn: bool,
}

impl Claimed {
    pub fn of(header: &Header) -> Self {
        let (count, claims) = words::last_statements(header, MAX_CLAIMS_SHOWN);
        let reach = built_in::all().filter_map(|sequence| {
            sequence.may_settle(header).map(|ks| (sequence.id, *ks.start(), *ks.end()))
        });
        let has_game = |name: &str| match &header.claim {
            Claim::Collection(sections) => sections.iter().any(|it| it.setup.game == name),
            _ => false,
        };
        Self {
            claims,
            count,
            reach: reach.collect(),
            winner: header.claim.winner().map(|winner| winner.to_string()),
            grundy: if let Claim::Value { value, .. } = header.claim { Some(value) } else { None },
            cites: header.assumed.iter().map(|(_, digest)| hex(digest)).collect(),
            positions: header.positions,
            replies: header.replies,
            needs_rules: has_game(RULES_FILE),
            has_board: has_game(board::NAME),
            is_drawn: Board::can_show(header),
        }
    }
}

pub fn hex(digest: &Digest) -> String {
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The built-in sequences. `listed` is who wins at the k that a list has.
pub fn sequences() -> Value {
    let describe = |sequence: &built_in::Sequence| {
        json!({
            "id": sequence.id,
            "title": sequence.title,
            "firstK": sequence.first_k,
            "listed": match sequence.shape {
                Shape::WonBy(winner) => Some(winner.to_string()),
                Shape::Values => None,
            },
            "isTable": !matches!(sequence.origin, Origin::Start { .. }),
        })
    };
    built_in::all().map(describe).collect()
}
