//! A verified claim, and what a caller can ask of it. Only `verify.rs` makes one.

use crate::reader::{Claim, Digest, Header};
use crate::sequences::Fact;
use std::fmt;

/// A claim that this run has proved.
#[derive(Clone, Debug)]
pub struct Verified {
    pub(crate) header: Header,
    pub(crate) digest: Digest,
    pub(crate) meaning: Meaning,
}

/// What a game's rules make of a proved claim.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meaning {
    pub statement: String,
    pub facts: Vec<Fact>,
    pub table: Vec<u32>,
}

/// Who wins with best play. `First` is the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    First,
    Second,
}

impl Verified {
    /// The A-number if the claim settles one k of a sequence, and else the name of the rules.
    pub fn game(&self) -> &str {
        match self.facts() {
            [fact] if self.table().is_empty() => fact.sequence.id,
            _ => &self.header.setup.game,
        }
    }

    /// The sequence's parameter, only if the claim settles one k of a sequence.
    pub fn k(&self) -> Option<u64> {
        match self.facts() {
            [fact] if self.table().is_empty() => Some(fact.k),
            _ => None,
        }
    }

    /// Who wins the position that the claim is about. `None` for a table.
    pub fn winner(&self) -> Option<Winner> {
        match self.header.claim {
            Claim::Value { value: 0, .. } => Some(Winner::Second),
            Claim::Value { .. } | Claim::Win { .. } => Some(Winner::First),
            Claim::Table { .. } => None,
        }
    }

    /// The Grundy value of the position that the claim is about, if the claim gives it.
    pub fn grundy(&self) -> Option<u32> {
        match self.header.claim {
            Claim::Value { value, .. } => Some(value),
            _ => None,
        }
    }

    /// How many positions this file proves, without those of its parts.
    pub fn positions(&self) -> u64 {
        self.header.positions
    }

    /// How many replies this file gives, without those of its parts.
    pub fn replies(&self) -> u64 {
        self.header.replies
    }

    /// The digest that ends the file, in hexadecimal: the BLAKE3 of all bytes before it.
    pub fn blake3(&self) -> String {
        crate::words::hex(&self.digest)
    }

    #[doc(hidden)]
    pub fn digest(&self) -> [u8; 32] {
        self.digest
    }

    #[doc(hidden)]
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// What the claim settles about OEIS sequences.
    #[doc(hidden)]
    pub fn facts(&self) -> &[Fact] {
        &self.meaning.facts
    }

    /// The values of a table, in the order of its body. Empty for other claims.
    #[doc(hidden)]
    pub fn table(&self) -> &[u32] {
        &self.meaning.table
    }
}

/// The claim in words.
impl fmt::Display for Verified {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.meaning.statement)
    }
}

/// `first` or `second`.
impl fmt::Display for Winner {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Winner::First => "first",
            Winner::Second => "second",
        })
    }
}
