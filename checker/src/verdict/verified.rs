//! A verified claim, and what a caller can ask of it. Only `verify.rs` makes one.

use super::kernel::{Claim, Digest, Header, Winner};
use super::sequences::Fact;
use super::statement;
use std::fmt;

/// A claim that this run has proved.
#[derive(Clone, Debug)]
pub struct Verified {
    pub(super) header: Header,
    pub(super) digest: Digest,
    /// The moves of the claim's line, in words.
    pub(super) line: Vec<String>,
    pub(super) on_heaps: bool,
    pub(super) facts: Vec<Fact>,
    /// The values of a table, unless they have been dropped.
    pub(super) table: Vec<u32>,
}

impl Verified {
    /// The A-number if the claim settles one k of a sequence, and else the name of the rules, or
    /// `collection` for a file of many claims.
    pub fn game(&self) -> &str {
        self.term().map_or(&self.header.setup.game, |fact| fact.sequence.id)
    }

    /// The sequence's parameter, only if the claim settles one k of a sequence.
    pub fn k(&self) -> Option<u64> {
        self.term().map(|fact| fact.k)
    }

    /// Who wins the position that the claim is about. `None` for a table or a collection.
    pub fn winner(&self) -> Option<Winner> {
        self.header.claim.winner()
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
        blake3::Hash::from_bytes(self.digest).to_string()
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
        &self.facts
    }

    /// Each claim of a collection in words. Empty for other files.
    #[doc(hidden)]
    pub fn claims(&self) -> Vec<String> {
        statement::of_each_claim(&self.header).collect()
    }

    /// The values of a table, or of a collection's only section, in the order of the body. Empty
    /// for other claims, and after a run over files that was not asked to keep tables.
    #[doc(hidden)]
    pub fn table(&self) -> &[u32] {
        &self.table
    }

    pub(crate) fn drop_table(&mut self) {
        self.table = Vec::new();
    }

    /// The one k that a claim about one position settles.
    fn term(&self) -> Option<&Fact> {
        self.facts.first().filter(|_| self.winner().is_some())
    }
}

/// The claim in words.
impl fmt::Display for Verified {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&statement::of_file(&self.header, self.term(), &self.line, self.on_heaps))
    }
}
