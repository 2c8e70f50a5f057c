//! One face for the two sources of terms.

use super::folder::Folder;
use super::progress::Say;
use super::rules;
use super::support::Support;
use crate::sequence::{Sequence, Source};
use crate::settled::Settled;
use anyhow::{Result, anyhow};
use gamecert_input::k_set::KSet;
use gamecert_prover::Resources;
use gamecert_rules::RulesFile;
use std::path::{Path, PathBuf};

pub struct Evidence<'a> {
    pub folder: Folder<'a>,
    pub rules: Option<RulesFile>,
    /// What the terms of the rules file's last run rest on.
    files_of_terms: Vec<(KSet, Vec<PathBuf>)>,
}

impl<'a> Evidence<'a> {
    pub fn open(
        place: &'a Path,
        rules: Option<&Path>,
        resources: Resources,
        say: Say<'a>,
    ) -> Result<Self> {
        Ok(Self {
            folder: Folder::open(place, resources, say)?,
            rules: rules.map(rules::load).transpose()?,
            files_of_terms: Vec::new(),
        })
    }

    /// The sequence of the rules file, or else the built-in one with this A-number.
    pub fn sequence(&self, id: Option<&str>) -> Result<Option<Sequence>> {
        match &self.rules {
            Some(file) => rules::sequence(file, id).map(Some),
            None => {
                id.map(Sequence::built_in).transpose().map_err(|why| anyhow!("--sequence: {why}"))
            }
        }
    }

    /// Checks what may settle these k. A rules file takes them in turn, and stops after a k at
    /// which `is_enough` holds.
    pub fn settle(
        &mut self,
        sequence: &Sequence,
        ks: &KSet,
        is_enough: &dyn Fn(u64, &Settled) -> bool,
    ) -> Settled {
        match (&sequence.source, &self.rules) {
            (Source::BuiltIn(known), _) => self.folder.settle(known, ks),
            (Source::Rules { .. }, None) => Settled::default(),
            (Source::Rules { .. }, Some(file)) => {
                if let Err(why) = self.folder.unpack_all() {
                    return Settled { error: Some(why), ..Settled::default() };
                }
                let ks = ks.within(&KSet::range(sequence.first_k, rules::largest_k(sequence)));
                let found =
                    rules::confirm(file, &ks, &self.folder.places(), is_enough, self.folder.say);
                self.folder.add_failures(found.failures);
                self.files_of_terms = found.files;
                found.settled
            }
        }
    }

    /// The ways in which files settle the k of the last call to `settle`.
    pub fn supports(&mut self, sequence: &Sequence) -> Result<Vec<Support>> {
        if let Source::BuiltIn(known) = sequence.source {
            return Ok(self.folder.supports(known));
        }
        let support = |(ks, paths): &(KSet, Vec<PathBuf>)| {
            Ok(Support { ks: ks.clone(), files: self.folder.with_parts(paths)? })
        };
        self.files_of_terms.iter().map(support).collect()
    }
}
