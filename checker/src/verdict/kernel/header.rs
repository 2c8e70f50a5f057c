//! What a file claims. The order of fields and variants is that of the bytes (format §2).

use serde::Deserialize;

pub type Digest = [u8; 32];

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Header {
    pub setup: Setup,
    pub claim: Claim,
    pub assumed: Vec<(Claim, Digest)>,
    pub positions: u64,
    pub replies: u64,
}

/// The rules and the position that lines of play start from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub struct Setup {
    pub game: String,
    pub revision: u32,
    pub parameters: String,
    /// `None` is the game's own start.
    pub start: Option<Vec<u32>>,
}

/// A line lists moves from the start, each as an index into the legal moves.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Claim {
    /// The position after the line has this Grundy value.
    Value { line: Vec<u32>, value: u32 },
    /// The player to move after the line wins.
    Win { line: Vec<u32> },
    /// The body lists the value of every position up to this corner.
    Table { corner: Vec<u32> },
    /// All that these sections claim. It stands for a file of format 2, and has no tag in format 1.
    #[serde(skip)]
    Collection(Vec<Section>),
}

/// Claims about one game that share one proof (format-collections §1).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Section {
    pub setup: Setup,
    pub claims: Claims,
    pub positions: u64,
    pub replies: u64,
    pub body_bytes: u64,
}

/// A position, as the text of each of its parts.
pub type Start = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Claims {
    /// Each start has this Grundy value, or with `None` the player to move wins it.
    Values(Vec<(Start, Option<u32>)>),
    /// The body lists the value of every position up to this corner.
    Table { corner: Vec<u32> },
    /// From this heap on, the values repeat with this period.
    Period { from: u32, period: u32 },
    /// From each start the first player (`true`) or the second can force a win, or with `endless`
    /// a win or endless play.
    Wins { misere: bool, endless: bool, starts: Vec<(Start, bool)> },
    /// From each start the maximiser can force at least this score, or the minimiser at most.
    Bound { at_least: bool, score: i64, starts: Vec<Start> },
}

/// Who wins with best play. `First` is the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    First,
    Second,
}

impl Claim {
    /// Who wins the position that the claim is about, if it is about one.
    pub fn winner(&self) -> Option<Winner> {
        match self {
            Claim::Value { value: 0, .. } => Some(Winner::Second),
            Claim::Value { .. } | Claim::Win { .. } => Some(Winner::First),
            Claim::Table { .. } | Claim::Collection(_) => None,
        }
    }

    /// As `winner`, but `None` for a claim about the position after some moves.
    pub fn winner_at_start(&self) -> Option<Winner> {
        self.winner().filter(|_| self.line().is_empty())
    }

    pub fn line(&self) -> &[u32] {
        match self {
            Claim::Value { line, .. } | Claim::Win { line } => line,
            Claim::Table { .. } | Claim::Collection(_) => &[],
        }
    }
}

/// `first` or `second`.
impl std::fmt::Display for Winner {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.pad(match self {
            Winner::First => "first",
            Winner::Second => "second",
        })
    }
}
