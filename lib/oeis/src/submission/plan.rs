//! The proofs, sorted by what they do for the submission.

use super::digests::File;
use super::proofs::Proof;
use super::published::Published;
use super::request::Request;
use crate::integer::Integer;
use crate::sequence::Sequence;
use crate::settled::{Settled, is_listed};
use gamecert_prover::packs::Entry;

pub struct Plan<'a> {
    pub request: &'a Request<'a>,
    pub sequence: &'a Sequence,
    pub published: &'a Published,
    pub settled: &'a Settled,
    /// The rules file and its modules, if the sequence has one.
    pub program: &'a [File],
    /// The rules file as Python has decoded it.
    pub program_text: Option<&'a str>,
    /// The last k that was asked for.
    pub limit: u64,
    /// They settle every k from the first, in order.
    pub unbroken: &'a [Proof],
    /// How many of those are in the archive as certificates.
    pub bundled: usize,
    /// How many are in it at all. Its pack has those after the bundled ones.
    pub archived: usize,
    /// How many must be bundled, as the pack cannot have them.
    pub unpackable: usize,
    /// Hints for the proofs after those, if some do not fit.
    pub entries: Vec<Entry>,
    /// They settle k beyond a gap, and so give no terms.
    pub stray: &'a [Proof],
}

impl Plan<'_> {
    pub fn hosted(&self) -> &[Proof] {
        if self.request.url.is_some() { &self.unbroken[self.bundled..] } else { &[] }
    }

    pub fn last_bundled_k(&self) -> u64 {
        self.unbroken[self.bundled - 1].reach
    }

    pub fn packed(&self) -> &[Entry] {
        let place = |count: usize| count.saturating_sub(self.unpackable);
        self.entries.get(place(self.bundled)..place(self.archived)).unwrap_or_default()
    }

    pub fn last_archived_k(&self) -> u64 {
        self.unbroken[self.archived - 1].reach
    }

    pub fn last_k(&self) -> u64 {
        self.hosted().last().map_or(self.last_archived_k(), |proof| proof.reach)
    }

    pub fn terms_through(&self, k: u64) -> Vec<Integer> {
        self.settled.terms_through(self.sequence, k)
    }

    pub fn terms(&self) -> Vec<Integer> {
        self.terms_through(self.last_k())
    }

    /// The first k by which there are both a term and a certificate.
    pub fn least_k_to_check(&self) -> u64 {
        let first_file = self.unbroken.iter().find(|proof| !proof.files.is_empty());
        let is_term = |(_, value): &(&u64, &Integer)| !self.sequence.is_list() || is_listed(value);
        let first_term = self.settled.values.iter().find(is_term).map(|(&k, _)| k);
        first_term.max(first_file.map(|proof| proof.from)).unwrap_or(self.sequence.first_k)
    }

    pub fn last_index(&self) -> i64 {
        self.sequence.offset + self.terms().len() as i64 - 1
    }

    /// The A-number, or `Axxxxxx` for a sequence that has none yet.
    pub fn id(&self) -> String {
        self.published.stem('A')
    }

    pub fn b_file_name(&self) -> String {
        self.published.stem('b') + ".txt"
    }

    /// Where the archive has the b-file of its certificates. With a pack, its own goes beyond them.
    pub fn bundled_b_file(&self) -> String {
        let folder = if self.packed().is_empty() { "" } else { "certificates/" };
        format!("{folder}{}", self.b_file_name())
    }

    /// The names of the modules that the rules file imports from beside it.
    pub fn modules(&self) -> Vec<&str> {
        self.program.iter().skip(1).map(|(name, _)| name.as_str()).collect()
    }

    pub fn archive_name(&self) -> String {
        self.published.free_name(".tar.gz")
    }

    pub fn why_terms_stop(&self) -> String {
        let next = self.last_k() + 1;
        let why = if next > self.limit {
            "it is outside the range of this submission"
        } else if self.settled.values.contains_key(&next) {
            "it is decided, but neither bundled nor hosted"
        } else {
            "it is undecided, with no verified certificate"
        };
        format!("The terms stop before k={next}: {why}.")
    }
}
