//! The folder of a sequence: the proofs that it has, and new ones. No proof is ever lost.

use super::solvers::Solvers;
use crate::progress::note;
use crate::store::{self, no_limits};
use crate::writer::collection::{self, Claims, Section, Subject};
use crate::writer::{Body, Claim, Header};
use anyhow::{Context, Result};
use gamecert_check::Failure;
use gamecert_rules::{Library, Question};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Folder {
    path: PathBuf,
    /// What was there when the run began.
    pub existing: Library,
    /// The last file of this run that is one table, and its question about the largest heap.
    table: Option<(PathBuf, Question)>,
}

impl Folder {
    pub fn open(path: PathBuf) -> Self {
        let places = Vec::from_iter(path.is_dir().then(|| path.clone()));
        Self { existing: Library::open(&places, &no_limits()), path, table: None }
    }

    /// A name that no other content has. What a changed rule has made stale keeps its name.
    pub fn free_name(&mut self, stem: &str, content: Option<&[u8]>) -> Result<PathBuf> {
        store::create_folder(&self.path)?;
        self.set_rejected_aside()?;
        let name = |copy| if copy == 1 { stem.to_owned() } else { format!("{stem}_{copy}") };
        let mut paths = (1..).map(|copy: u64| self.path.join(name(copy) + ".gcert"));
        let holds =
            |path: &Path| content.is_some_and(|new| fs::read(path).is_ok_and(|old| old == new));
        paths.find(|path| !path.exists() || holds(path)).context("no name is free")
    }

    /// Renames the files that were found to be wrong, which would fail every audit.
    pub fn set_rejected_aside(&mut self) -> Result<()> {
        for (path, failure) in self.existing.take_failures() {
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

    /// Stores the sections, once they are verified to give these answers.
    pub fn save(
        &mut self,
        stem: &str,
        sections: &[Section],
        answers: &[(Question, i64)],
        solvers: &mut Solvers,
    ) -> Result<PathBuf> {
        let (content, mut library) = verified(sections, answers, solvers)?;
        let is_table = |section: &Section| {
            matches!(section.claims, Claims::Table { .. } | Claims::Period { .. })
        };
        let path = match sections {
            [section] if is_table(section) => {
                // A table that has grown replaces itself.
                let is_covered = |(_, asked): &(_, Question)| library.answers(asked, None).is_ok();
                let path = match self.table.take().filter(is_covered) {
                    Some((path, _)) => path,
                    None => self.free_name("table", Some(&content))?,
                };
                let largest = answers.iter().max_by_key(|(asked, _)| asked.largest_heap());
                self.table = largest.map(|(asked, _)| (path.clone(), asked.clone()));
                path
            }
            _ => self.free_name(stem, Some(&content))?,
        };
        store::write(&path, &content)?;
        Ok(path)
    }
}

/// The file of these sections, if the checker verifies it and it gives these answers.
pub fn verified(
    sections: &[Section],
    answers: &[(Question, i64)],
    solvers: &mut Solvers,
) -> Result<(Vec<u8>, Library)> {
    let content = lone_table(sections).unwrap_or_else(|| collection::seal(sections));
    let mut library = Library::holding(Path::new("the new file"), &content, &[], &no_limits());
    for (question, given) in answers {
        let fault = match library.answers(question, solvers.graph(question)) {
            Ok((proved, _)) if proved == [*given] => continue,
            Ok((proved, _)) => format!("{question} is {proved:?}, but the search found {given}"),
            Err(why) => why,
        };
        return Err(Failure::rejected(fault)).context("the checker did not verify a new proof");
    }
    Ok((content, library))
}

/// What format 1 can express is written in format 1.
fn lone_table(sections: &[Section]) -> Option<Vec<u8>> {
    let [section @ Section { claims: Claims::Table { corner }, .. }] = sections else {
        return None;
    };
    let Subject { game, revision, parameters } = section.subject.clone();
    let mut body = Body::default();
    section.body.iter().for_each(|&byte| body.choose(byte.into(), 256));
    Some(body.seal(&Header {
        game,
        revision,
        parameters,
        start: None,
        claim: Claim::Table { corner: corner.clone() },
        assumed: Vec::new(),
        positions: section.positions,
        replies: section.replies,
    }))
}
