//! Safe writing: a file gets its name only when it is whole, and a certificate only when verified.

use anyhow::{Context, Result, bail};
use gamecert_check::run::{Certificates, Run};
use gamecert_check::{Limits, Report, Verified};
use std::io::Write;
use std::path::Path;
use tempfile::NamedTempFile;

const DRAFT: &str = ".draft-";

/// Creates a folder and confirms that it takes files, before any long search.
pub fn create_folder(folder: &Path) -> Result<()> {
    let probe = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    probe.map(drop).with_context(|| format!("cannot write to the folder {}", folder.display()))
}

/// Replaces the file at `path` in one step.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    publish(draft(path, bytes)?, path)
}

/// Writes a certificate, has the checker verify what is on the disk, and only then names it.
/// `earlier` holds the verified parts that it cites.
pub fn write_certificate(path: &Path, bytes: Vec<u8>, earlier: &[Verified]) -> Result<Verified> {
    let draft = draft(path, &bytes)?;
    drop(bytes);
    let limits = no_limits();
    let verified = gamecert_check::run::files::read(draft.path(), &limits)
        .and_then(|written| gamecert_check::verify(&written, earlier, &limits))
        .with_context(|| format!("the checker did not verify the new {}", path.display()))?;
    publish(draft, path)?;
    Ok(verified)
}

/// The verdicts on files of earlier runs and their parts. One that cannot be judged is an error,
/// since replacing it might lose a good proof.
pub fn judge_existing(paths: &[impl AsRef<Path>], threads: usize) -> Result<Vec<Report>> {
    let mut found = Certificates::find(paths, &no_limits());
    found.check(|_| true, &Run { keeps_tables: true, ..Run::new(&no_limits(), threads) });
    let reports = found.into_reports();
    for Report { file, outcome, .. } in &reports {
        if let Err(failure) = outcome
            && !failure.is_rejection()
        {
            bail!("{}: {failure}; move it away to prove it anew", file.display());
        }
    }
    Ok(reports)
}

/// The checker's limits guard against strangers' files, not against what was asked for here.
fn no_limits() -> Limits {
    let mut limits = Limits::default();
    (limits.max_memory, limits.max_work) = (isize::MAX as u64, u64::MAX);
    limits
}

/// A hidden file beside `path`, which the checker passes over and which goes when dropped.
fn draft(path: &Path, bytes: &[u8]) -> Result<NamedTempFile> {
    let folder = folder_of(path);
    let write = || {
        let prefix = format!(".{}{DRAFT}", path.file_name().unwrap_or_default().display());
        // Opened by hand, so that it has ordinary permissions and not a temporary file's.
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut draft = tempfile::Builder::new().prefix(&prefix).make_in(folder, create)?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        std::io::Result::Ok(draft)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn publish(draft: NamedTempFile, path: &Path) -> Result<()> {
    let named = draft.persist(path).map_err(|failed| failed.error);
    named.map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// Removes what killed runs left of the files that `picked` names, which no run may be writing.
pub fn remove_drafts(folder: &Path, picked: impl Fn(&Path) -> bool) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let target = name.strip_prefix('.').and_then(|name| name.rsplit_once(DRAFT));
        if target.is_some_and(|(target, _)| picked(&folder.join(target))) {
            let _ = std::fs::remove_file(entry.path());
        }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."))
}
