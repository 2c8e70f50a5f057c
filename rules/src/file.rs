//! A rules file, and what it says of itself (§1).

use crate::link::Link;
use crate::python;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `term(n)` gives a(n).
    Terms,
    /// The sequence is the k for which `listed(k)` holds, and the first has this index.
    Listed { offset: i64 },
}

pub struct RulesFile {
    pub path: PathBuf,
    /// The text that is run. The file is read once.
    pub text: String,
    /// The A-number, if it has one.
    pub sequence: Option<String>,
    /// The docstring, or nothing.
    pub doc: String,
    /// The least argument.
    pub first: u64,
    pub shape: Shape,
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
        let text = gamecert_input::text::read(path)?;
        let (link, heading) = start(path, &text)?;
        let fields: Vec<_> = heading.splitn(5, '\t').collect();
        let [shape, first, offset, sequence, doc] = fields[..] else {
            bail!("Python did not describe {}", path.display());
        };
        Ok(Self {
            path: path.to_owned(),
            text,
            sequence: Some(sequence.to_owned()).filter(|id| !id.is_empty()),
            doc: doc.to_owned(),
            first: first.parse()?,
            shape: match shape {
                "listed" => Shape::Listed { offset: offset.parse()? },
                _ => Shape::Terms,
            },
            unused: Some(link).into(),
        })
    }

    /// The A-number, or else the file's name without `.py`.
    pub fn name(&self) -> String {
        let stem = || self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.sequence.clone().unwrap_or_else(stem)
    }

    /// A Python that has run the file and no term.
    pub(crate) fn fresh_python(&self) -> Result<Link> {
        let unused = self.unused.lock().ok().and_then(|mut unused| unused.take());
        unused.map_or_else(|| Ok(start(&self.path, &self.text)?.0), Ok)
    }
}

fn start(path: &Path, text: &str) -> Result<(Link, String)> {
    let link = python::start(path, text)?;
    let head = link.receive().with_context(|| format!("cannot load {}", path.display()))?;
    match head.strip_prefix("loaded\t") {
        Some(heading) => Ok((link, heading.to_owned())),
        None => bail!("{}", head.trim_start_matches("error\t")),
    }
}
