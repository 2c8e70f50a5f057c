//! A rules file, and what it says of itself (§1).

use crate::link::Link;
use crate::python::{Loaded, Program};
use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, Mutex};

const MAX_BYTES: u64 = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `term(n)` gives a(n).
    Terms,
    /// The sequence is the k for which `listed(k)` holds, and the first has this index.
    Listed { offset: i64 },
}

pub struct RulesFile {
    pub path: PathBuf,
    /// The bytes that are run. The file is read once.
    pub source: Vec<u8>,
    /// Those bytes as Python decodes them.
    pub text: String,
    /// The A-number, if it has one.
    pub sequence: Option<String>,
    /// The docstring, or nothing.
    pub doc: String,
    /// The least argument.
    pub first: u64,
    pub shape: Shape,
    pub(crate) program: Arc<Program>,
    /// The Python that loaded the file, until a run takes it.
    unused: Mutex<Option<Link>>,
}

/// Whether this names a rules file in Python, and not a plain list of moves.
pub fn is_python(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("py"))
}

impl RulesFile {
    /// Runs the file, but none of its terms.
    pub fn load(path: &Path) -> Result<Self> {
        let mut source = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut source));
        let bytes = read.with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(bytes as u64 <= MAX_BYTES, "{} is larger than 4 MiB", path.display());
        let program = Program::new(path, source.clone());
        let Loaded { link, heading, text } = program.load(Stdio::inherit())?;
        let fields: Vec<_> = heading.splitn(5, '\t').collect();
        let [shape, first, offset, sequence, doc] = fields[..] else {
            bail!("Python did not describe {}", path.display());
        };
        Ok(Self {
            path: path.to_owned(),
            source,
            text,
            sequence: Some(sequence.to_owned()).filter(|id| !id.is_empty()),
            doc: doc.to_owned(),
            first: first.parse()?,
            shape: match shape {
                "listed" => Shape::Listed { offset: offset.parse()? },
                _ => Shape::Terms,
            },
            program,
            unused: Some(link).into(),
        })
    }

    /// The A-number, or else the file's name without `.py`.
    pub fn name(&self) -> String {
        let stem = || self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.sequence.clone().unwrap_or_else(stem)
    }

    /// The modules that the file has imported from beside it so far, by their paths below its
    /// folder. They are part of what its terms mean.
    pub fn siblings(&self) -> Vec<(PathBuf, Vec<u8>)> {
        self.program.siblings()
    }

    /// Holds each Python that runs terms to so many bytes, beyond those of the bare interpreter.
    /// Only the first call counts.
    pub fn limit_memory(&self, bytes: u64) {
        let _ = self.program.memory.set(bytes);
    }

    /// A Python that has run the file and no term.
    pub(crate) fn fresh_python(&self) -> Result<Link> {
        let unused = self.unused.lock().ok().and_then(|mut unused| unused.take());
        let link =
            unused.map_or_else(|| self.program.load(Stdio::inherit()).map(|new| new.link), Ok)?;
        link.hold_to_memory();
        Ok(link)
    }
}
