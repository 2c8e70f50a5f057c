//! Runs the archive's own Python checker on it, as an editor will, for a few seconds.
//!
//! This finds a rules file that needs something which the archive lacks. Python may take hours over
//! a whole archive, so it gets ever longer beginnings of it.

use super::plan::Plan;
use super::{contents, pages};
use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use gamecert_input::wording::printable;
use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The first run has at most this many k and bytes of proofs, which take well under a second.
const FIRST_KS: u64 = 256;
const FIRST_BYTES: usize = 4096;
/// Each further run may be this many times as large.
const GROWTH: u32 = 4;
const TIME: Duration = Duration::from_secs(5);

/// Says how far the checker got. It is an error if that refuses what it is given.
pub fn rehearse(plan: &Plan, archive: &[u8]) -> Result<String> {
    // A built-in sequence needs no Python otherwise.
    let Some(python) = &whole_path_of_python() else {
        return Ok("The archive's Python checker was not tried: it needs Python 3.9.".to_owned());
    };
    let first_k = plan.sequence.first_k;
    let deadline = Instant::now() + TIME;
    let mut reached = None;
    for scale in (0..16).map(|round| GROWTH.pow(round)) {
        let last_k = beginning(plan, scale);
        if reached == Some(last_k) {
            continue;
        }
        let start = Instant::now();
        if !confirms_in_time(python, plan, archive, last_k, deadline)? {
            break;
        }
        reached = Some(last_k);
        let next_end = Instant::now() + start.elapsed() * GROWTH;
        if last_k == plan.last_bundled_k() || next_end > deadline {
            break;
        }
    }
    let checker = "The archive's Python checker";
    Ok(match reached {
        Some(k) if k == plan.last_bundled_k() => {
            format!("{checker} has confirmed all of k={first_k}..{k}.")
        }
        Some(k) => format!(
            "{checker} has confirmed k={first_k}..{k} in a few seconds. For the rest, run it as \
             the a-file says."
        ),
        None => format!(
            "{checker} did not finish even the first terms in a few seconds. Run it as the a-file \
             says."
        ),
    })
}

/// The user may name it by a relative path, and the checker runs in another folder.
fn whole_path_of_python() -> Option<PathBuf> {
    let script = "import sys; assert sys.version_info >= (3, 9); \
                  sys.stdout.buffer.write(sys.executable.encode())";
    let ran = gamecert_rules::python().args(["-c", script]).output().ok()?;
    String::from_utf8(ran.stdout).ok().filter(|_| ran.status.success()).map(PathBuf::from)
}

/// The last k of a beginning that is `scale` times the first.
fn beginning(plan: &Plan, scale: u32) -> u64 {
    let mut bytes = 0;
    let small = plan.unbroken[..plan.bundled].iter().take_while(|proof| {
        bytes += proof.files.iter().map(|file| file.digests.bytes).sum::<usize>();
        bytes <= FIRST_BYTES.saturating_mul(scale as usize)
    });
    let by_bytes = small.last().map_or(0, |proof| proof.reach);
    let by_count = plan.sequence.first_k + FIRST_KS * u64::from(scale) - 1;
    by_bytes.min(by_count).max(plan.least_k_to_check()).min(plan.last_bundled_k())
}

fn confirms_in_time(
    python: &Path,
    plan: &Plan,
    archive: &[u8],
    last_k: u64,
    deadline: Instant,
) -> Result<bool> {
    let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
    let folder = unpack_through(plan, archive, last_k, scratch.path());
    let folder = folder.context("cannot unpack the archive to try it")?;
    let log = scratch.path().join("log");
    let mut python = Command::new(python);
    python.args(contents::checker_arguments(plan, last_k)).current_dir(folder);
    // Without a seed the checker sets one and starts itself again, where it could not be stopped.
    python.env("PYTHONHASHSEED", "0");
    python.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?);
    let mut child = python.spawn().context("cannot run Python on the archive")?;
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        } else if Instant::now() > deadline {
            child.kill()?;
            child.wait()?;
            return Ok(false);
        }
        std::thread::sleep(Duration::from_millis(10));
    };
    let said = String::from_utf8_lossy(&fs::read(log)?).into_owned();
    ensure!(
        status.success(),
        "an editor could not confirm the archive, which holds only the rules file, the modules \
         beside it and the proofs. Its Python checker says: {}",
        printable(said.lines().last().unwrap_or("nothing"))
    );
    Ok(true)
}

/// Returns the archive's folder, without the later certificates and with its b-file cut to match.
fn unpack_through(plan: &Plan, archive: &[u8], last_k: u64, scratch: &Path) -> Result<PathBuf> {
    let top = PathBuf::from(plan.published.stem('a'));
    let later = plan.unbroken.iter().filter(|proof| proof.from > last_k);
    let later: HashSet<_> =
        later.flat_map(|proof| &proof.files).map(|file| top.join(&file.bundled_name)).collect();
    for entry in tar::Archive::new(GzDecoder::new(archive)).entries()? {
        let mut entry = entry?;
        if !later.contains(&*entry.path()?) {
            entry.unpack_in(scratch)?;
        }
    }
    let folder = scratch.join(top);
    if last_k < plan.last_bundled_k() {
        fs::write(folder.join(plan.bundled_b_file()), pages::b_file(plan, last_k))?;
    }
    Ok(folder)
}
