//! A file with its verdict, as the page speaks of it.

use crate::size::Size;
use gamecert_check::kernel::{self, Cause, Header};
use gamecert_check::run::{Certificate, Certificates, files, wording};
use gamecert_check::{Failure, Verified};
use gamecert_input::wording::{joined, printable};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct JudgedFile<'a> {
    pub(super) path: PathBuf,
    /// It is no evidence, and only says which k a failed file was meant for.
    pub(super) header: Option<&'a Header>,
    pub(super) outcome: &'a kernel::Result<Verified>,
    pub(super) size: Size,
    /// What the checker must be given beside the file, to find its parts.
    other_folders: BTreeSet<PathBuf>,
}

impl<'a> JudgedFile<'a> {
    /// Paths are shown from `folder` on.
    pub fn new(
        file: &'a Certificate,
        outcome: &'a kernel::Result<Verified>,
        among: &Certificates,
        folder: &Path,
    ) -> Self {
        let shown = |path: &Path| match path.strip_prefix(folder) {
            Ok(inner) if inner != Path::new("") => inner.to_owned(),
            _ => path.strip_prefix(folder.parent().unwrap_or(folder)).unwrap_or(path).to_owned(),
        };
        let own_folder = files::parts_folder(&file.path);
        let parts = outcome.iter().flat_map(|claim| among.parts_of(claim));
        let strays = parts.filter(|part| !part.path.starts_with(&own_folder));
        let folder_of = |part: &Certificate| match shown(&part.path).parent() {
            Some(parent) if parent != Path::new("") => parent.to_owned(),
            _ => shown(&part.path),
        };
        Self {
            path: shown(&file.path),
            header: file.header.as_ref(),
            outcome,
            size: Size::of(file, among),
            other_folders: strays.map(folder_of).collect(),
        }
    }

    pub(super) fn claim(&self) -> Option<&'a Verified> {
        self.outcome.as_ref().ok()
    }

    pub(super) fn failure(&self) -> Option<&'a Failure> {
        self.outcome.as_ref().err()
    }

    /// The line that `gamecert-check` prints.
    pub(super) fn verdict(&self) -> String {
        wording::verdict(&self.path, self.outcome)
    }

    pub(super) fn check_command(&self) -> String {
        if self.failure().is_some_and(|failure| failure.cause() == Cause::NeedsRulesFile) {
            return "gamecert audit TERMS --rules FILE.py --certificates .".to_owned();
        }
        command("gamecert-check", std::iter::once(&self.path).chain(&self.other_folders))
    }
}

/// A command whose paths stay paths in a POSIX shell.
pub fn command(program: &str, paths: impl IntoIterator<Item: AsRef<Path>>) -> String {
    let quoted = paths.into_iter().map(|path| {
        let path = printable(&path.as_ref().to_string_lossy());
        let path = if path.starts_with('-') { format!("./{path}") } else { path };
        shlex::try_quote(&path).unwrap_or_default().into_owned()
    });
    format!("{program} {}", joined(quoted, " "))
}
