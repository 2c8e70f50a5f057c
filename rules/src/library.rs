//! Answers questions from certificates. A claim counts once the checker has verified it (§5).

use crate::claims::{Fact, as_section, heap_in};
use crate::index::Index;
use crate::positions::Function;
use crate::question::Question;
use gamecert_check::collection::{self, Proved, check_section};
use gamecert_check::kernel::graph::Graph;
use gamecert_check::kernel::{Claim, Section};
use gamecert_check::run::{Certificate, Certificates, Run, files};
use gamecert_check::{Failure, Limits};
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

/// How many sections with other labels may fail, at first and for each question more. Without a
/// bound, n terms of a changed rule would try n sections each.
const PATIENCE: u64 = 1000;
const PATIENCE_FOR_A_QUESTION: u64 = 2;

pub struct Library {
    index: Index,
    shelf: Shelf,
    patience: u64,
}

/// A verified claim that an answer rests on.
#[derive(Clone, Copy)]
pub struct Witness {
    entry: usize,
    /// Its place among the claims of its section.
    pub claim: usize,
}

/// An entry, and the function that it is checked with if it needs one.
type Trial = (usize, Option<(u64, u32)>);

struct Shelf {
    certificates: Certificates,
    entries: Vec<Entry>,
    /// Only tables and periods keep their proofs.
    verdicts: HashMap<Trial, Result<Option<Proved>, Failure>>,
    failures: BTreeMap<usize, Failure>,
    limits: Limits,
}

/// A section of a collection with its body, or the claim of a file of format 1.
struct Entry {
    file: usize,
    section: Section,
    body: Option<Vec<u8>>,
}

impl Library {
    /// Reads the claims of these files and folders.
    pub fn open(places: &[PathBuf], limits: &Limits) -> Self {
        Self::new(Certificates::find(places, limits), &|path| files::read(path, limits), limits)
    }

    /// The claims of one file that is in memory.
    pub fn holding(name: &Path, content: &[u8], limits: &Limits) -> Self {
        let mut certificates = Certificates::default();
        certificates.add_content(name.to_owned(), content.to_vec());
        Self::new(certificates, &|_| Ok(content.to_vec()), limits)
    }

    fn new(
        mut certificates: Certificates,
        read: &dyn Fn(&Path) -> Result<Vec<u8>, Failure>,
        limits: &Limits,
    ) -> Self {
        // This gives the reason why a file has no header.
        certificates.check(|file| file.header.is_none(), &Run::new(limits, 1));
        let mut entries = Vec::new();
        let mut failures = BTreeMap::new();
        for (file, certificate) in certificates.files().iter().enumerate() {
            let Certificate { path, header, .. } = certificate;
            failures.extend(certificate.failure().map(|failure| (file, failure.clone())));
            let Some(header) = header else { continue };
            if !matches!(header.claim, Claim::Collection(_)) {
                entries.extend(as_section(header).map(|section| Entry {
                    file,
                    section,
                    body: None,
                }));
                continue;
            }
            let opened = read(path).and_then(|bytes| {
                let entry =
                    |(section, body): (_, &[u8])| Entry { file, section, body: Some(body.into()) };
                entries.extend(collection::open(&bytes)?.into_iter().map(entry));
                Ok(())
            });
            failures.extend(opened.err().map(|failure| (file, failure)));
        }
        let index = Index::new(entries.iter().map(|entry| &entry.section));
        let verdicts = HashMap::new();
        let shelf = Shelf { certificates, entries, verdicts, failures, limits: *limits };
        Self { index, shelf, patience: PATIENCE }
    }

    /// The answer and the files that prove it, or why there is none. `graph` is that of the
    /// question's function, if it has one.
    pub fn answer(
        &mut self,
        question: &Question,
        graph: Option<&mut Graph>,
    ) -> Result<(i64, Vec<PathBuf>), String> {
        let (answer, witnesses) = self.witnesses(question, graph)?;
        let mut files: Vec<_> = witnesses.iter().map(|&it| self.proof(it).0.to_owned()).collect();
        files.dedup();
        Ok((answer, files))
    }

    /// A claim's file, its section and, in a collection, that section's body.
    pub fn proof(&self, witness: Witness) -> (&Path, &Section, Option<&[u8]>) {
        let Entry { section, body, .. } = &self.shelf.entries[witness.entry];
        (self.shelf.path(witness.entry), section, body.as_deref())
    }

    /// As `answer`, with the claims in place of their files.
    pub fn witnesses(
        &mut self,
        question: &Question,
        mut graph: Option<&mut Graph>,
    ) -> Result<(i64, Vec<Witness>), String> {
        let Self { index, shelf, patience } = self;
        let mut first_fault = None;
        let function = question.function.as_ref();

        for entry in index.tables(question).filter(|_| Fact::Value(0).bears_on(question.kind)) {
            let claims = &shelf.entries[entry].section.claims;
            let heaps: Option<Vec<_>> = question.start.iter().map(|h| heap_in(claims, h)).collect();
            let Some(heaps) = heaps else { continue };
            if let Err(failure) = shelf.verify(entry, function, graph.as_deref_mut()) {
                first_fault.get_or_insert((entry, failure));
                continue;
            }
            let sum = heaps.iter().try_fold(0, |sum, &h| Some(sum ^ shelf.heap_value(entry, h)?));
            if let Some(answer) = sum.and_then(|sum| Fact::Value(sum).answer(question.kind, &[])) {
                return Ok((answer, vec![Witness { entry, claim: 0 }]));
            }
        }

        *patience += PATIENCE_FOR_A_QUESTION;
        let mut facts = Vec::new();
        let mut witnesses = Vec::new();
        for candidate in index.claims(question) {
            let is_a_guess = function.is_some() && candidate.label != question.place;
            if is_a_guess && *patience == 0 {
                break;
            }
            if !candidate.fact.bears_on(question.kind) || facts.contains(&candidate.fact) {
                continue;
            }
            if let Err(failure) = shelf.verify(candidate.section, function, graph.as_deref_mut()) {
                first_fault.get_or_insert((candidate.section, failure));
                *patience -= u64::from(is_a_guess);
                continue;
            }
            witnesses.push(Witness { entry: candidate.section, claim: candidate.claim });
            if let Some(answer) = candidate.fact.answer(question.kind, &facts) {
                return Ok((answer, witnesses));
            }
            facts.push(candidate.fact);
        }

        let fault = first_fault.map_or(String::new(), |(entry, failure)| {
            format!("; {} does not, under these rules: {failure}", shelf.path(entry).display())
        });
        Err(format!("no certificate proves {question}{fault}"))
    }

    /// The files that are wrong or could not be judged, of those that were looked at. A proof that
    /// fails for a function may be right for another, so it is not among them.
    pub fn take_failures(&mut self) -> Vec<(PathBuf, Failure)> {
        let files = self.shelf.certificates.files();
        let failures = std::mem::take(&mut self.shelf.failures).into_iter();
        failures.map(|(file, failure)| (files[file].path.clone(), failure)).collect()
    }

    /// Whether it has no claim that any question could use.
    pub fn is_empty(&self) -> bool {
        self.shelf.entries.is_empty()
    }
}

impl Shelf {
    fn verify(
        &mut self,
        entry: usize,
        function: Option<&Function>,
        graph: Option<&mut Graph>,
    ) -> Result<(), Failure> {
        let key = (entry, function.map(Function::id));
        if !self.verdicts.contains_key(&key) {
            let verdict = self.judge(entry, graph);
            if let (Err(failure), None) = (&verdict, function) {
                self.failures.insert(self.entries[entry].file, failure.clone());
            }
            self.verdicts.insert(key, verdict);
        }
        self.verdicts[&key].as_ref().map(drop).map_err(Failure::clone)
    }

    fn judge(
        &mut self,
        entry: usize,
        graph: Option<&mut Graph>,
    ) -> Result<Option<Proved>, Failure> {
        let Entry { file, section, body } = &self.entries[entry];
        if let Some(body) = body {
            let proved = check_section(section.clone(), body, graph, &self.limits)?;
            return Ok(Some(proved).filter(|proved| !proved.table().is_empty()));
        }
        let path = self.path(entry).to_owned();
        let run = Run { keeps_tables: true, ..Run::new(&self.limits, 1) };
        self.certificates.check(|other| other.path.as_os_str() == path.as_os_str(), &run);
        match &self.certificates.files()[*file].outcome {
            Some(Ok(claim)) if as_section(claim.header()).as_ref() == Some(section) => Ok(None),
            Some(Err(failure)) => Err(failure.clone()),
            _ => Err(Failure::unjudged("the file changed while it was read")),
        }
    }

    /// The value of a heap in a verified table or period.
    fn heap_value(&self, entry: usize, heap: u64) -> Option<u32> {
        if let Ok(Some(proved)) = self.verdicts.get(&(entry, None))? {
            return proved.heap_value(heap);
        }
        let claim = self.certificates.files()[self.entries[entry].file].verified()?;
        claim.table().get(usize::try_from(heap).ok()?).copied()
    }

    fn path(&self, entry: usize) -> &Path {
        &self.certificates.files()[self.entries[entry].file].path
    }
}
