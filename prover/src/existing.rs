//! The verdicts on files that earlier runs left.

use crate::store;
use anyhow::{Result, bail};
use gamecert_check::run::{Certificate, Certificates, Run};
use std::path::Path;

/// A file with its parts, or the files of a folder, none of them judged yet.
pub fn find(path: &Path) -> Certificates {
    Certificates::find(
        Vec::from_iter(path.exists().then_some(path)).as_slice(),
        &store::no_limits(),
    )
}

/// Judges the `wanted` files and their parts. One that cannot be judged is an error, since replacing
/// it might lose a good proof. `checkers_for` says how many files of so many positions fit in memory.
pub fn judge(
    found: &mut Certificates,
    wanted: impl Fn(&Certificate) -> bool,
    checkers_for: impl Fn(u64) -> usize,
) -> Result<()> {
    // A damaged header can declare anything, but a real position takes more than a byte.
    let size = |file: &Certificate| file.header.as_ref().map_or(0, |h| h.positions.min(file.bytes));
    let Some(largest) =
        found.files().iter().filter(|file| wanted(file)).max_by_key(|file| size(file))
    else {
        return Ok(());
    };
    let checkers = checkers_for(size(largest));
    if checkers == 0 {
        let path = largest.path.display();
        bail!("{path} is too large to check within --memory; raise it or move the file");
    }

    found.check(wanted, &Run { keeps_tables: true, ..Run::new(&store::no_limits(), checkers) });
    for file in found.files() {
        if let Some(failure) = file.failure().filter(|failure| !failure.is_rejection()) {
            bail!("{}: {failure}; move it away to prove it anew", file.path.display());
        }
    }
    Ok(())
}
