//! The sections of some certificates, which the checker verifies as they are needed.

use crate::claims::as_section;
use crate::positions::Function;
use foldhash::HashMap;
use gamecert_check::collection::{self, Proved, check_section};
use gamecert_check::games::board::chains;
use gamecert_check::kernel::graph::Graph;
use gamecert_check::kernel::{Claim, Section};
use gamecert_check::run::{Certificate, Certificates, Run, check_sections};
use gamecert_check::{Failure, Limits};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A section of a collection with its body, or the claim of a file of format 1.
pub struct Entry {
    pub file: usize,
    pub section: Section,
    pub body: Option<Vec<u8>>,
    /// For a board, the entries that are verified together, since each follows those before it.
    chain: Option<Arc<[usize]>>,
}

/// An entry, and the function that it is checked with if it needs one.
type Trial = (usize, Option<(u64, u32)>);

pub struct Shelf {
    pub certificates: Certificates,
    pub entries: Arc<[Entry]>,
    pub threads: usize,
    /// Only tables and periods keep their proofs.
    verdicts: HashMap<Trial, Result<Option<Proved>, Failure>>,
    failures: BTreeMap<usize, Failure>,
    limits: Limits,
}

impl Shelf {
    pub fn new(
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
            if matches!(header.claim, Claim::Collection(_)) {
                let added = read(path).and_then(|bytes| add_collection(&mut entries, file, &bytes));
                failures.extend(added.err().map(|failure| (file, failure)));
            } else if let Some(section) = as_section(header) {
                entries.push(Entry { file, section, body: None, chain: None });
            }
        }
        let (entries, verdicts) = (entries.into(), HashMap::default());
        Self { certificates, entries, threads: 1, verdicts, failures, limits: *limits }
    }

    pub fn has_verdict(&self, entry: usize, function: Option<&Function>) -> bool {
        self.verdicts.contains_key(&(entry, function.map(Function::id)))
    }

    /// `graph` is that of `function`.
    pub fn verify(
        &mut self,
        entry: usize,
        function: Option<&Function>,
        graph: Option<&mut Graph>,
    ) -> Result<(), Failure> {
        let function = function.map(Function::id);
        if !self.verdicts.contains_key(&(entry, function)) {
            let verdict = self.judge(entry, graph);
            let Entry { file, chain, .. } = &self.entries[entry];
            if let (Err(failure), None) = (&verdict, function) {
                self.failures.insert(*file, failure.clone());
            }
            for &entry in chain.as_deref().unwrap_or(&[entry]) {
                self.verdicts.insert((entry, function), verdict.clone());
            }
        }
        self.verdicts[&(entry, function)].as_ref().map(drop).map_err(Failure::clone)
    }

    fn judge(
        &mut self,
        entry: usize,
        graph: Option<&mut Graph>,
    ) -> Result<Option<Proved>, Failure> {
        let Entry { file, section, body, chain } = &self.entries[entry];
        if let Some(chain) = chain {
            let members = chain.iter().map(|&member| &self.entries[member]);
            let proofs = members.map(|it| (it.section.clone(), it.body.as_deref().unwrap_or(&[])));
            return check_sections(self.threads, proofs.collect(), &self.limits).map(|_| None);
        }
        if let Some(body) = body {
            let proved = check_section(section.clone(), body, graph, &self.limits)?;
            return Ok(Some(proved).filter(|proved| !proved.table().is_empty()));
        }
        let path = self.path(entry).to_owned();
        let run = Run { keeps_tables: true, ..Run::new(&self.limits, self.threads) };
        self.certificates.check(|other| other.path.as_os_str() == path.as_os_str(), &run);
        match &self.certificates.files()[*file].outcome {
            Some(Ok(claim)) if as_section(claim.header()).as_ref() == Some(section) => Ok(None),
            Some(Err(failure)) => Err(failure.clone()),
            _ => Err(Failure::unjudged("the file changed while it was read")),
        }
    }

    /// The value of a heap in a verified table or period.
    pub fn heap_value(&self, entry: usize, heap: u64) -> Option<u32> {
        if let Ok(Some(proved)) = self.verdicts.get(&(entry, None))? {
            return proved.heap_value(heap);
        }
        let claim = self.certificates.files()[self.entries[entry].file].verified()?;
        claim.table().get(usize::try_from(heap).ok()?).copied()
    }

    pub fn path(&self, entry: usize) -> &Path {
        &self.certificates.files()[self.entries[entry].file].path
    }

    pub fn take_failures(&mut self) -> Vec<(PathBuf, Failure)> {
        let files = self.certificates.files();
        let failures = std::mem::take(&mut self.failures).into_iter();
        failures.map(|(file, failure)| (files[file].path.clone(), failure)).collect()
    }
}

fn add_collection(entries: &mut Vec<Entry>, file: usize, bytes: &[u8]) -> Result<(), Failure> {
    let first = entries.len();
    let entry =
        |(section, body): (_, &[u8])| Entry { file, section, body: Some(body.into()), chain: None };
    entries.extend(collection::open(bytes)?.into_iter().map(entry));
    for chain in chains(&Vec::from_iter(entries[first..].iter().map(|entry| &entry.section))) {
        let chain: Arc<[_]> = chain.iter().map(|number| first + number).collect();
        chain.iter().for_each(|&member| entries[member].chain = Some(chain.clone()));
    }
    Ok(())
}
