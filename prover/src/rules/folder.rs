//! The folder of a sequence: the proofs and unfinished searches that it has, and names for new ones.
//! No proof is ever replaced, since a changed rule may be changed back.

use super::engines::setup;
use crate::lock::Lock;
use crate::packs;
use crate::pipeline::{Prover, Work};
use crate::progress::note;
use crate::store::{self, no_limits};
use crate::task::Task;
use anyhow::{Context, Result};
use gamecert_rules::{Kind, Library, Question};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Folder {
    prover: Prover,
    pub path: PathBuf,
    /// What was there when it was last read.
    pub library: Library,
    /// The questions that resume state or a pack is about, by the names of their certificates.
    /// `None` until a question needs a search.
    begun: Option<Vec<(PathBuf, Task)>>,
    /// Names that are known not to be free, so that a cheap question need not ask the disk.
    pub taken: HashSet<PathBuf>,
}

impl Folder {
    pub fn open(prover: Prover, path: PathBuf) -> Self {
        Self { prover, library: read(&path, prover), path, begun: None, taken: HashSet::new() }
    }

    /// Where the question's search keeps its state. If an earlier one has left state or a pack, and
    /// `may_resume`, that is taken up: its lock is then held, and the library is read again.
    pub fn work_for(&mut self, question: &Question, may_resume: bool) -> Result<Work> {
        let (k, _) = question.place;
        let begun = match &mut self.begun {
            Some(begun) => begun,
            none => {
                store::create_folder(&self.path)?;
                store::remove_drafts_of(&self.path.join("any.gcert"));
                let begun = packs::begun_in(&self.path);
                self.taken.extend(begun.iter().map(|(path, _)| path.clone()));
                self.taken.extend(self.path.read_dir()?.flatten().map(|file| file.path()));
                none.insert(begun)
            }
        };
        let Some(index) = begun.iter().position(|(_, task)| may_resume && asks(task, question))
        else {
            let path = names(&self.path, &format!("k{k:03}")).find(|it| !self.taken.contains(it));
            return Ok(Work::new(self.prover, path.context("no name is free")?, format!("k={k}")));
        };
        let (path, task) = begun.swap_remove(index);
        let mut work = Work::new(self.prover, path, format!("k={k}"));
        work.wait_for_lock()?;
        work.hints = packs::hints_beside(&work.path, &task, self.prover.resources.memory)?;
        work.load_parts(&|_| true)?;
        self.set_rejected_aside()?;
        self.library = read(&self.path, self.prover);
        Ok(work)
    }

    /// A file that no other has or is making, with its lock.
    pub fn reserve(&mut self, stem: &str) -> Result<Work> {
        self.set_rejected_aside()?;
        for path in names(&self.path, stem).filter(|path| !path.exists()) {
            let lock = Lock::of(&path);
            let state =
                lock.state(true).with_context(|| format!("cannot write {}", path.display()))?;
            if state.is_some() && !path.exists() {
                let mut work = Work::new(self.prover, path, stem.to_owned());
                work.lock = lock;
                return Ok(work);
            }
        }
        unreachable!("the names have no end")
    }

    /// Renames the files that were found to be wrong, which would fail every audit.
    pub fn set_rejected_aside(&mut self) -> Result<()> {
        for (path, failure) in self.library.take_failures() {
            let shown = path.display();
            if failure.is_rejection() && path.exists() {
                note(&format!("renaming {shown} to *.rejected: {failure}"));
                let renamed = fs::rename(&path, path.with_extension("rejected"));
                renamed.with_context(|| format!("cannot rename {shown}"))?;
            } else if !failure.is_rejection() {
                note(&format!("passing over {shown}: {failure}"));
            }
        }
        Ok(())
    }
}

fn read(folder: &Path, prover: Prover) -> Library {
    Library::open(folder.is_dir().then(|| folder.to_owned()).as_slice(), &no_limits())
        .with_threads(prover.resources.threads)
}

/// `STEM.gcert`, `STEM_2.gcert` and so on.
fn names(folder: &Path, stem: &str) -> impl Iterator<Item = PathBuf> {
    let name = move |copy| {
        if copy == 1 { format!("{stem}.gcert") } else { format!("{stem}_{copy}.gcert") }
    };
    (1u64..).map(move |copy| folder.join(name(copy)))
}

/// Whether the task is about this question. One search gives winners and Grundy values, and the
/// state of a search for very many starts does not name them.
fn asks(task: &Task, question: &Question) -> bool {
    let search = |kind| if kind == Kind::Wins { Kind::Grundy } else { kind };
    let is_it = |(kind, starts): &(Kind, Vec<_>)| {
        search(*kind) == search(question.kind)
            && question
                .starts
                .first()
                .is_some_and(|start| starts.is_empty() || starts.contains(start))
    };
    question.function.is_none()
        && task.setup.parameters == setup(question).parameters
        && task.asks().is_ok_and(|asks| asks.iter().any(is_it))
}
