//! Checks files on several threads, each after the parts that it cites.

use super::{files, threads};
use crate::verdict::collection::Spread;
use crate::verdict::kernel::{Cause, Digest, Failure, Header, Limits, Result};
use crate::verdict::verified::Verified;
use crate::verdict::verify::verify_among;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// How to check files.
pub struct Run<'a> {
    /// They hold for each file.
    pub limits: Limits,
    pub threads: usize,
    /// Whether verified tables keep their values, which takes memory for each.
    pub keeps_tables: bool,
    /// Told of each file once it is judged, on any thread.
    pub on_verdict: &'a (dyn Fn(&Path, &Result<Verified>) + Sync),
}

impl Run<'_> {
    pub fn new(limits: &Limits, threads: usize) -> Self {
        Self { limits: *limits, threads, keeps_tables: false, on_verdict: &|_, _| () }
    }
}

/// A file that was found. Its header and digest pick files to check, and are no evidence.
pub struct Certificate {
    pub path: PathBuf,
    pub header: Option<Header>,
    /// The last bytes of the file, if it could be read.
    pub digest: Option<Digest>,
    pub bytes: u64,
    /// `None` until it is checked.
    pub outcome: Option<Result<Verified>>,
    /// The content, if it cannot be read from `path`.
    pub(super) content: Option<Vec<u8>>,
}

impl Certificate {
    pub fn verified(&self) -> Option<&Verified> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.outcome.as_ref()?.as_ref().err()
    }

    pub fn cites(&self) -> impl Iterator<Item = Digest> {
        self.header.iter().flat_map(|header| &header.assumed).map(|(_, digest)| *digest)
    }
}

/// Judges the `picked` files, which have no verdict yet.
pub(super) fn judge(files: &mut [Certificate], picked: &[usize], run: &Run) {
    let is_verified =
        |(index, file): (usize, &Certificate)| Some((file.verified()?.digest(), index));
    let mut verified: HashMap<_, _> = files.iter().enumerate().filter_map(is_verified).collect();
    let cited: HashSet<_> = files.iter().flat_map(Certificate::cites).collect();

    let mut citers: HashMap<Digest, Vec<usize>> = HashMap::new();
    let mut parts_missing = vec![0; files.len()];
    for &index in picked {
        for digest in files[index].cites().filter(|digest| !verified.contains_key(digest)) {
            citers.entry(digest).or_default().push(index);
            parts_missing[index] += 1;
        }
    }

    let mut ready: Vec<_> = picked.iter().copied().filter(|&at| parts_missing[at] == 0).collect();
    while !ready.is_empty() {
        for (index, outcome) in
            judge_together(files, std::mem::take(&mut ready), &verified, &cited, run)
        {
            if let Ok(claim) = &outcome {
                verified.insert(claim.digest(), index);
                for citer in citers.remove(&claim.digest()).unwrap_or_default() {
                    parts_missing[citer] -= 1;
                    ready.extend((parts_missing[citer] == 0).then_some(citer));
                }
            }
            files[index].outcome = Some(outcome);
        }
    }

    // What is left cites a file that failed or is absent, and `verify` says so.
    let blocked = picked.iter().copied().filter(|&index| files[index].outcome.is_none()).collect();
    for (index, outcome) in judge_together(files, blocked, &verified, &cited, run) {
        files[index].outcome = Some(outcome);
    }
    excuse_for_unjudged_parts(files);
}

fn judge_together(
    files: &[Certificate],
    mut batch: Vec<usize>,
    verified: &HashMap<Digest, usize>,
    cited: &HashSet<Digest>,
    run: &Run,
) -> Vec<(usize, Result<Verified>)> {
    // Threads that no file needs serve the sections of collections.
    let each = run.threads / batch.len().max(1);
    let spread: Spread = &|jobs, job| threads::spread(each, jobs, job);
    let judge_one = |file: &Certificate| {
        let earlier = |digest: &Digest| files[*verified.get(digest)?].verified();
        let mut claim = match &file.content {
            Some(bytes) => verify_among(bytes, earlier, &run.limits, spread)?,
            None => {
                verify_among(&files::read(&file.path, &run.limits)?, earlier, &run.limits, spread)?
            }
        };
        if !run.keeps_tables && !cited.contains(&claim.digest()) {
            claim.drop_table();
        }
        Ok(claim)
    };

    // Largest first, so that no thread starts a long file last.
    batch.sort_by_key(|&index| files[index].bytes);
    let helpers = run.threads.min(batch.len()).saturating_sub(1);
    let queue = Mutex::new(batch);
    let (results, received) = std::sync::mpsc::channel();
    let next = || queue.lock().ok()?.pop();
    let work = || {
        for index in std::iter::from_fn(next) {
            let outcome = judge_one(&files[index]);
            (run.on_verdict)(&files[index].path, &outcome);
            let _ = results.send((index, outcome));
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..helpers {
            // A thread that cannot start leaves its share to the others.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    received.try_iter().collect()
}

/// A file is not wrong merely because its parts were past a limit.
fn excuse_for_unjudged_parts(files: &mut [Certificate]) {
    let mut lacking: HashMap<Digest, Vec<usize>> = HashMap::new();
    let mut unjudged = Vec::new();
    for (index, file) in files.iter().enumerate() {
        match file.failure().map(Failure::cause) {
            Some(Cause::MissingPart(digest)) => lacking.entry(digest).or_default().push(index),
            Some(Cause::Unjudged) if file.digest.is_some() || file.path.exists() => {
                unjudged.push(index)
            }
            _ => {}
        }
    }
    while let Some(part) = unjudged.pop() {
        // A file that is there but could not be read has no digest, and may be any part.
        let excused = match files[part].digest {
            Some(digest) => lacking.remove(&digest).unwrap_or_default(),
            None => lacking.drain().flat_map(|(_, citers)| citers).collect(),
        };
        let reason = format!("needs a part, and {} was not judged", files[part].path.display());
        for index in excused {
            files[index].outcome = Some(Err(Failure::unjudged(&reason)));
            unjudged.push(index);
        }
    }
}
