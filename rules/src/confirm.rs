//! Confirms terms from the certificates that exist. It never searches.

use crate::file::RulesFile;
use crate::library::Library;
use crate::question::Question;
use crate::run::{Answerer, Answers, Finished, Term};
use anyhow::Result;
use gamecert_check::kernel::graph::Graph;
use gamecert_check::{Failure, Limits};
use gamecert_input::k_set::KSet;
use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;
use std::path::PathBuf;

/// A file that makes a function for each term would otherwise fill the memory with their games.
const IDLE_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confirmed {
    pub term: Term,
    /// The files that answer its questions, without the parts that they cite. There are none if it
    /// asks nothing, as when it reads what the rules file stored for an earlier term.
    pub files: Vec<PathBuf>,
}

/// A term, or why it is unconfirmed.
pub type Confirmation = Result<Confirmed, String>;

/// The files behind each receipt.
#[derive(Default)]
pub struct Receipts {
    files: Vec<Vec<PathBuf>>,
    numbers: HashMap<Vec<PathBuf>, usize>,
}

impl Receipts {
    pub fn of(&mut self, files: Vec<PathBuf>) -> usize {
        *self.numbers.entry(files).or_insert_with_key(|files| {
            self.files.push(files.clone());
            self.files.len() - 1
        })
    }

    /// A receipt for files that are not written yet.
    pub fn blank(&mut self) -> usize {
        self.files.push(Vec::new());
        self.files.len() - 1
    }

    pub fn add(&mut self, receipt: usize, file: PathBuf) {
        self.files[receipt].push(file);
    }

    pub fn confirmation(&self, finished: Finished) -> Confirmation {
        let (term, receipts) = finished?;
        let files: BTreeSet<_> = receipts.iter().flat_map(|&n| &self.files[n]).collect();
        Ok(Confirmed { term, files: files.into_iter().cloned().collect() })
    }
}

impl RulesFile {
    /// Passes on each k, rising, with its term or why the certificates in `places` leave it
    /// unconfirmed. Returns the files that were looked at and rejected or not judged.
    ///
    /// After an [`Unrepeatable`](crate::Unrepeatable) error, none of the terms counts.
    pub fn confirm(
        &self,
        ks: &KSet,
        places: &[PathBuf],
        limits: &Limits,
        on_term: impl FnMut(u64, Confirmation) -> ControlFlow<()>,
    ) -> Result<Vec<(PathBuf, Failure)>> {
        let mut confirmer = Confirmer { lookup: Lookup::open(places, limits), on_term };
        let sample = self.run(ks, &mut confirmer)?;
        let mut lookup = confirmer.lookup;
        lookup.graphs.clear();
        self.repeat_with(sample, &mut |question| lookup.answers(question))?;
        Ok(lookup.library.take_failures())
    }
}

/// Answers questions from the certificates in some places.
pub(crate) struct Lookup {
    library: Library,
    /// For each function its game, and the last term that asked about it.
    graphs: HashMap<(u64, u32), (Graph, u64)>,
    /// The bytes that these have grown by since the idle ones were dropped.
    new_bytes: u64,
    receipts: Receipts,
    limits: Limits,
}

impl Lookup {
    pub fn open(places: &[PathBuf], limits: &Limits) -> Self {
        let (graphs, receipts) = Default::default();
        Self {
            library: Library::open(places, limits),
            graphs,
            new_bytes: 0,
            receipts,
            limits: *limits,
        }
    }

    pub fn answers(&mut self, question: &Question) -> Result<Answers, String> {
        let (values, files) = match &question.function {
            None => self.library.answers(question, None),
            Some(function) => {
                let new = || (function.graph(&self.limits), 0);
                let (graph, last_term) = self.graphs.entry(function.id()).or_insert_with(new);
                *last_term = question.place.0;
                let before = graph.bytes();
                let found = self.library.answers(question, Some(graph));
                self.new_bytes += graph.bytes() - before;
                found
            }
        }?;
        Ok(Answers { values, receipts: vec![self.receipts.of(files)] })
    }
}

struct Confirmer<F> {
    lookup: Lookup,
    on_term: F,
}

impl<F: FnMut(u64, Confirmation) -> ControlFlow<()>> Answerer for Confirmer<F> {
    fn answers(&mut self, question: &Question) -> Result<Result<Answers, String>> {
        Ok(self.lookup.answers(question))
    }

    fn finish(&mut self, k: u64, term: Finished) -> Result<ControlFlow<()>> {
        let Lookup { graphs, new_bytes, receipts, .. } = &mut self.lookup;
        if *new_bytes > IDLE_BYTES {
            graphs.retain(|_, (_, last_term)| *last_term == k);
            *new_bytes = 0;
        }
        Ok((self.on_term)(k, receipts.confirmation(term)))
    }

    fn forget_functions(&mut self) -> Result<()> {
        self.lookup.graphs.clear();
        Ok(())
    }
}
