//! The reports that go into files.

use super::junit::junit;
use super::markdown::markdown;
use crate::audit::AuditedFile;
use crate::paths;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

pub struct ReportFiles<'a> {
    pub junit: Option<&'a Path>,
    pub markdown: Option<&'a Path>,
}

impl ReportFiles<'_> {
    pub fn require_apart_from(&self, inputs: &[PathBuf]) -> Result<()> {
        for report in self.junit.into_iter().chain(self.markdown) {
            let name = report.display();
            ensure!(
                !paths::is_among(report, inputs),
                "the report would overwrite the input {name}"
            );
        }
        Ok(())
    }

    /// Tries both, even if one fails.
    pub fn write(&self, audited: &[AuditedFile]) -> Result<()> {
        let junit = self.junit.map_or(Ok(()), |path| write(path, &junit(audited)));
        junit.and(self.markdown.map_or(Ok(()), |path| write(path, &markdown(audited))))
    }
}

/// Written in place, as the path may be a device or a file that a CI runner holds open.
fn write(path: &Path, report: &str) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| std::fs::write(path, report));
    written.with_context(|| format!("cannot write {}", path.display()))
}
