//! Confirms terms from the certificates that exist. It never searches.

use crate::file::RulesFile;
use crate::library::Library;
use crate::question::Question;
use crate::run::{Answer, Answerer, Finished, Term};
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
pub type Outcome = Result<Confirmed, String>;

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

    pub fn outcome(&self, finished: Finished) -> Outcome {
        let (term, receipts) = finished?;
        let files: BTreeSet<_> = receipts.iter().flat_map(|&n| &self.files[n]).collect();
        Ok(Confirmed { term, files: files.into_iter().cloned().collect() })
    }
}

impl RulesFile {
    /// Passes on each k, rising, with its term or why the certificates in `places` leave it
    /// unconfirmed. Returns the files that were looked at and rejected or not judged.
    pub fn confirm(
        &self,
        ks: &KSet,
        places: &[PathBuf],
        limits: &Limits,
        on_term: impl FnMut(u64, Outcome) -> ControlFlow<()>,
    ) -> Result<Vec<(PathBuf, Failure)>> {
        let mut lookup = Lookup {
            library: Library::open(places, limits),
            graphs: HashMap::new(),
            new_bytes: 0,
            receipts: Receipts::default(),
            limits: *limits,
            on_term,
        };
        self.run(ks, &mut lookup)?;
        Ok(lookup.library.take_failures())
    }
}

struct Lookup<F> {
    library: Library,
    /// For each function its game, and the last term that asked about it.
    graphs: HashMap<(u64, u32), (Graph, u64)>,
    /// The bytes that these have grown by since the idle ones were dropped.
    new_bytes: u64,
    receipts: Receipts,
    limits: Limits,
    on_term: F,
}

impl<F: FnMut(u64, Outcome) -> ControlFlow<()>> Answerer for Lookup<F> {
    fn answer(&mut self, question: &Question) -> Result<Result<Answer, String>> {
        let found = match &question.function {
            None => self.library.answer(question, None),
            Some(function) => {
                let new = || (function.graph(&self.limits), 0);
                let (graph, last_term) = self.graphs.entry(function.id()).or_insert_with(new);
                *last_term = question.place.0;
                let before = graph.bytes();
                let found = self.library.answer(question, Some(graph));
                self.new_bytes += graph.bytes() - before;
                found
            }
        };
        Ok(found.map(|(value, files)| Answer { value, receipt: self.receipts.of(files) }))
    }

    fn finish(&mut self, k: u64, term: Finished) -> Result<ControlFlow<()>> {
        if self.new_bytes > IDLE_BYTES {
            self.graphs.retain(|_, (_, last_term)| *last_term == k);
            self.new_bytes = 0;
        }
        Ok((self.on_term)(k, self.receipts.outcome(term)))
    }

    fn forget_functions(&mut self) -> Result<()> {
        self.graphs.clear();
        Ok(())
    }
}
