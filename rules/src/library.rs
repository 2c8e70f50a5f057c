//! Answers questions from certificates. A claim counts once the checker has verified it (§4, §5).

use crate::claims::{Fact, heap_in};
use crate::index::{Candidate, Index, Starts, label};
use crate::question::{Game, Question};
use crate::scout::{Need, Scout};
use crate::shelf::{Entry, Shelf};
use gamecert_check::kernel::graph::Graph;
use gamecert_check::kernel::{Section, Start};
use gamecert_check::run::{Certificates, files};
use gamecert_check::{Failure, Limits, Verified};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many sections with other labels may fail, at first and for each question more. Without a
/// bound, n terms of a changed rule would try n sections each.
const PATIENCE: u64 = 1000;
const PATIENCE_FOR_A_QUESTION: u64 = 2;

/// A scout looks at so many claims about a start for one from the file that it is sent for.
const NEAREST_CLAIMS: usize = 16;

pub struct Library {
    index: Arc<Index>,
    shelf: Shelf,
    scout: Scout,
    /// For each file, the least term that a label in it names.
    first_terms: HashMap<usize, u64>,
    patience: u64,
}

/// A verified claim that an answer rests on.
#[derive(Clone, Copy)]
pub struct Witness {
    entry: usize,
    /// Its place among the claims of its section.
    pub claim: usize,
}

/// All that may answer one question.
struct Sources<'a> {
    question: &'a Question,
    tables: Vec<usize>,
    starts: Option<&'a Starts>,
}

impl<'a> Sources<'a> {
    fn new(index: &'a Index, question: &'a Question) -> Self {
        let tables = index.tables(question).filter(|_| Fact::Value(0).bears_on(question.kind));
        Self { question, tables: tables.collect(), starts: index.starts(question) }
    }

    fn claims(&self, start: &Start) -> impl Iterator<Item = Candidate> + use<'a> {
        let Question { kind, place, .. } = *self.question;
        let claims = self.starts.map(|starts| starts.claims(start, place)).into_iter().flatten();
        claims.filter(move |candidate| candidate.fact.bears_on(kind))
    }
}

impl Library {
    /// Reads the claims of these files and folders.
    pub fn open(places: &[PathBuf], limits: &Limits) -> Self {
        let read = |path: &Path| files::read(path, limits);
        Self::new(Shelf::new(Certificates::find(places, limits), &read, limits))
    }

    /// The claims of one file that is in memory. It may cite these parts.
    pub fn holding(name: &Path, content: &[u8], cited: &[Verified], limits: &Limits) -> Self {
        let mut certificates = Certificates::default();
        certificates.add_content(name.to_owned(), content.to_vec());
        for part in cited {
            certificates.add_verified(part.blake3().into(), part.clone());
        }
        Self::new(Shelf::new(certificates, &|_| Ok(content.to_vec()), limits))
    }

    fn new(shelf: Shelf) -> Self {
        let index = Index::new(shelf.entries.iter().map(|entry| &entry.section)).into();
        let mut first_terms = HashMap::new();
        for entry in shelf.entries.iter() {
            if let Some((term, _)) = label(&entry.section.setup.parameters) {
                let first = first_terms.entry(entry.file).or_insert(term);
                *first = term.min(*first);
            }
        }
        Self { index, shelf, scout: Scout::default(), first_terms, patience: PATIENCE }
    }

    /// Checks the parts of a proof, and the sections of a board, on so many threads.
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.shelf.threads = threads;
        self
    }

    /// The claim of the first file, once it has answered a question, if it is of format 1.
    pub fn verified(&self) -> Option<&Verified> {
        self.shelf.certificates.files().first()?.verified()
    }

    /// The answer for each start and the files that prove them, or why one has none. `graph` is that
    /// of the question's function, if it has one.
    pub fn answers(
        &mut self,
        question: &Question,
        mut graph: Option<&mut Graph>,
    ) -> Result<(Vec<i64>, Vec<PathBuf>), String> {
        let index = self.index.clone();
        let sources = Sources::new(&index, question);
        let has_many_games =
            matches!(question.game, Game::Subtraction(_)) && question.starts.len() > 1;
        let mut values = Vec::with_capacity(question.starts.len());
        let mut entries = BTreeSet::new();
        for start in question.starts.iter() {
            let (value, witnesses) = match self.look_up(&sources, start, graph.as_deref_mut()) {
                // A claim about a small heap need not have the amounts that only others can take.
                Err(_) if has_many_games => self.witnesses(&question.of(start), None),
                found => found,
            }?;
            values.push(value);
            entries.extend(witnesses.iter().map(|witness| witness.entry));
        }
        let mut files: Vec<_> = entries.iter().map(|&entry| self.shelf.path(entry)).collect();
        files.dedup();
        Ok((values, files.into_iter().map(Path::to_owned).collect()))
    }

    /// The answer for the question's first start, and the claims that give it.
    pub fn witnesses(
        &mut self,
        question: &Question,
        graph: Option<&mut Graph>,
    ) -> Result<(i64, Vec<Witness>), String> {
        let index = self.index.clone();
        self.look_up(&Sources::new(&index, question), &question.starts[0], graph)
    }

    /// A claim's file, its section and, in a collection, that section's body.
    pub fn proof(&self, witness: Witness) -> (&Path, &Section, Option<&[u8]>) {
        let Entry { section, body, .. } = &self.shelf.entries[witness.entry];
        (self.shelf.path(witness.entry), section, body.as_deref())
    }

    /// The number of a claim's section in its file, from 0.
    pub fn section_number(&self, witness: Witness) -> usize {
        let entries = &self.shelf.entries;
        witness.entry - entries.partition_point(|entry| entry.file < entries[witness.entry].file)
    }

    /// Makes the starts of a claim's section known to `graph`, which is that of the question's
    /// function. Only then can the section be followed in it.
    pub fn supply(&mut self, witness: Witness, question: &Question, graph: &Graph) {
        let Some(function) = &question.function else { return };
        let entries = self.shelf.entries.clone();
        let &Entry { file, ref section, .. } = &entries[witness.entry];
        let (asking_term, _) = question.place;
        let first_term = label(&section.setup.parameters).map_or(asking_term, |(term, _)| term);
        let first_in_file =
            self.first_terms.get(&file).map_or(first_term, |&it| it.min(first_term));
        let need = Need { section, file, first_term, first_in_file, asking_term, function, graph };
        let mut scout = std::mem::take(&mut self.scout);
        scout.supply(&need, &mut |question| self.guess(question, file));
        self.scout = scout;
    }

    /// The files that are wrong or could not be judged, of those that were looked at. A proof that
    /// fails for a function may be right for another, so it is not among them.
    pub fn take_failures(&mut self) -> Vec<(PathBuf, Failure)> {
        self.shelf.take_failures()
    }

    /// Whether it has no claim that any question could use.
    pub fn is_empty(&self) -> bool {
        self.shelf.entries.is_empty()
    }

    fn look_up(
        &mut self,
        sources: &Sources,
        start: &Start,
        mut graph: Option<&mut Graph>,
    ) -> Result<(i64, Vec<Witness>), String> {
        let question = sources.question;
        let mut first_fault = None;
        for &entry in &sources.tables {
            match self.in_table(entry, start) {
                Ok(value) => {
                    if let Some(answer) =
                        value.and_then(|it| Fact::Value(it).answer(question.kind, &[]))
                    {
                        return Ok((answer, vec![Witness { entry, claim: 0 }]));
                    }
                }
                Err(failure) => drop(first_fault.get_or_insert((entry, failure))),
            }
        }

        let function = question.function.as_ref();
        self.patience += PATIENCE_FOR_A_QUESTION;
        let mut facts = Vec::new();
        let mut witnesses = Vec::new();
        for Candidate { section: entry, claim, fact, label } in sources.claims(start) {
            let is_a_guess = function.is_some() && label != question.place;
            if is_a_guess && self.patience == 0 {
                break;
            }
            if facts.contains(&fact) {
                continue;
            }
            let witness = Witness { entry, claim };
            if let Some(graph) =
                graph.as_deref().filter(|_| !self.shelf.has_verdict(entry, function))
            {
                self.supply(witness, question, graph);
            }
            if let Err(failure) = self.shelf.verify(entry, function, graph.as_deref_mut()) {
                first_fault.get_or_insert((entry, failure));
                self.patience -= u64::from(is_a_guess);
                continue;
            }
            witnesses.push(witness);
            if let Some(answer) = fact.answer(question.kind, &facts) {
                return Ok((answer, witnesses));
            }
            facts.push(fact);
        }

        let fault = first_fault.map_or(String::new(), |(entry, failure)| {
            format!("; {} does not, under these rules: {failure}", self.shelf.path(entry).display())
        });
        Err(format!("no certificate proves {}{fault}", question.of(start)))
    }

    /// The value of these heaps, if the table or period covers them.
    fn in_table(&mut self, entry: usize, start: &Start) -> Result<Option<u32>, Failure> {
        let claims = &self.shelf.entries[entry].section.claims;
        let heaps: Option<Vec<_>> = start.iter().map(|heap| heap_in(claims, heap)).collect();
        let Some(heaps) = heaps else { return Ok(None) };
        self.shelf.verify(entry, None, None)?;
        Ok(heaps.iter().try_fold(0, |sum, &heap| Some(sum ^ self.shelf.heap_value(entry, heap)?)))
    }

    /// Answers for a scout alone: claims about functions are taken unverified, from `file` if it has any.
    fn guess(&mut self, question: &Question, file: usize) -> Option<(Vec<i64>, bool)> {
        if question.function.is_none() {
            return self.answers(question, None).ok().map(|(values, _)| (values, false));
        }
        let sources = Sources::new(&self.index, question);
        let is_foreign = |claim: &Candidate| self.shelf.entries[claim.section].file != file;
        let mut uses_file = false;
        let values = question.starts.iter().map(|start| {
            let mut claims: Vec<_> = sources.claims(start).take(NEAREST_CLAIMS).collect();
            claims.sort_by_key(is_foreign);
            uses_file |= !is_foreign(claims.first()?);
            let facts: Vec<_> = claims.iter().map(|claim| claim.fact).collect();
            facts.iter().find_map(|fact| fact.answer(question.kind, &facts))
        });
        Some((values.collect::<Option<_>>()?, uses_file))
    }
}
