//! One face for the two sources of terms.

use super::folder::Folder;
use super::packed::Missing;
use super::progress::Say;
use super::rules;
use super::support::Support;
use crate::integer::Integer;
use crate::sequence::{Sequence, Source};
use crate::settled::Settled;
use anyhow::{Context, Result, anyhow};
use gamecert_input::k_set::KSet;
use gamecert_prover::plan::terms;
use gamecert_prover::{Prover, Resources};
use gamecert_rules::RulesFile;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

type IsEnough<'a> = &'a dyn Fn(u64, &Settled) -> bool;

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

    /// The folder that the prover gives to the sequence.
    pub fn folder_name(&self, sequence: &Sequence) -> String {
        self.rules.as_ref().map_or_else(|| sequence.to_string(), RulesFile::name)
    }

    /// Checks what may settle these k, and turns to the packs for the rest. A rules file takes the
    /// k in turn, and stops after one at which `is_enough` holds.
    pub fn settle(&mut self, sequence: &Sequence, ks: &KSet, is_enough: IsEnough) -> Settled {
        let name = self.folder_name(sequence);
        let mut settled = self.settle_by_files(sequence, ks, is_enough);
        let mut error = None;
        for index in 0..self.folder.packs() {
            let open = ks.without(&settled.values.keys().copied().collect());
            let missing = &match sequence.source {
                _ if open.is_empty() => break,
                Source::BuiltIn(known) => Missing::BuiltIn(known, &open),
                Source::Rules { .. } => Missing::Rules(&name, &open),
            };
            if !self.folder.unpacks {
                settled.offers.extend(self.folder.offer(index, missing));
                continue;
            }
            let unpacked = self.folder.unpack(index, missing);
            if !matches!(unpacked, Ok(false)) {
                settled = self.settle_by_files(sequence, ks, is_enough);
            }
            error = error.or(unpacked.err().map(|error| format!("{error:#}")));
        }
        Settled { error: error.or(settled.error), ..settled }
    }

    fn settle_by_files(&mut self, sequence: &Sequence, ks: &KSet, is_enough: IsEnough) -> Settled {
        match (&sequence.source, &self.rules) {
            (Source::BuiltIn(known), _) => self.folder.settle(known, ks),
            (Source::Rules { .. }, None) => Settled::default(),
            (Source::Rules { .. }, Some(file)) => {
                let ks = ks.within(&KSet::range(sequence.first_k, rules::largest_k(sequence)));
                let found =
                    rules::confirm(file, &ks, &self.folder.places(), is_enough, self.folder.say);
                self.folder.add_failures(found.failures);
                self.files_of_terms = found.files;
                found.settled
            }
        }
    }

    /// Proves these k into `out`. A rules file passes on each value, and stops when it is told to.
    /// Those values only say when to stop: what counts is what `settle` finds afterwards.
    pub fn prove(
        &self,
        prover: &Prover,
        sequence: &Sequence,
        ks: &KSet,
        out: &Path,
        on_value: &mut (dyn FnMut(u64, Integer) -> ControlFlow<()> + Send),
    ) -> Result<()> {
        if let Source::BuiltIn(known) = sequence.source {
            return terms::prove(prover, known, &Vec::from_iter(ks.iter()), out).map(drop);
        }
        let file = self.rules.as_ref().context("no rules file is loaded")?;
        let mut end = Ok(());
        gamecert_prover::rules::prove(prover, file, ks, out, None, None, |k, proved| {
            let value = proved.map(|proved| rules::value_of(&proved.term));
            match value {
                Ok(value) => value.map_or(ControlFlow::Continue(()), |value| on_value(k, value)),
                Err(why) => {
                    end = Err(anyhow!("k={k}: {why}"));
                    ControlFlow::Break(())
                }
            }
        })?;
        end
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
