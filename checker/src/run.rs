//! Checks many files on several threads, each after the parts that it cites.

use crate::failure::{Failure, Result};
use crate::files::{self, Finder};
use crate::limits::Limits;
use crate::reader::{self, Digest};
use crate::verify::{Verified, verify};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The verdict on one file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    pub file: PathBuf,
    pub outcome: std::result::Result<Verified, Failure>,
}

struct Job {
    file: PathBuf,
    /// The content of a stream, which cannot be read a second time.
    streamed: Option<Vec<u8>>,
    cites: Vec<Digest>,
    /// The last bytes of the file, whatever the verdict, if it could be read.
    label: Option<Digest>,
    outcome: Option<Result<Verified>>,
}

/// Judges files, folders (every `.gcert` below them, except hidden ones) and `-` for standard input.
///
/// A file `NAME.gcert` that cites parts brings the folder `NAME.parts` into the run. The limits
/// hold for each file, and up to `threads` files are checked at once.
pub fn check_paths(paths: &[impl AsRef<Path>], limits: &Limits, threads: usize) -> Vec<Report> {
    let mut jobs = collect(paths, limits);
    let mut verified = Vec::new();
    let mut known = HashSet::new();
    loop {
        let is_ready = |job: &&mut Job| job.cites.iter().all(|digest| known.contains(digest));
        let open = jobs.iter_mut().filter(|job| job.outcome.is_none());
        let mut ready: Vec<_> = open.filter(is_ready).collect();
        if ready.is_empty() {
            break;
        }
        judge_all(&mut ready, &verified, limits, threads);
        for claim in ready.iter().flat_map(|job| job.outcome.iter().flatten()) {
            known.insert(claim.digest);
            verified.push(claim.clone());
        }
    }

    // What is left cites a file that failed or is absent, and `verify` says so.
    let mut blocked: Vec<_> = jobs.iter_mut().filter(|job| job.outcome.is_none()).collect();
    judge_all(&mut blocked, &verified, limits, threads);
    while excuse_for_unjudged_parts(&mut jobs, &known) {}
    let report = |job: Job| Some(Report { file: job.file, outcome: job.outcome? });
    jobs.into_iter().filter_map(report).collect()
}

fn collect(paths: &[impl AsRef<Path>], limits: &Limits) -> Vec<Job> {
    let mut finder = Finder::default();
    paths.iter().for_each(|path| finder.add(path.as_ref()));
    let mut jobs = Vec::new();
    while let Some((file, failure)) = finder.found.get(jobs.len()).cloned() {
        let outcome = failure.map(Err);
        let mut job = Job { file, streamed: None, cites: Vec::new(), label: None, outcome };
        if job.outcome.is_none() {
            job.find_citations(limits);
        }
        let parts = files::parts_folder(&job.file);
        if !job.cites.is_empty() && parts.is_dir() {
            finder.add(&parts);
        }
        jobs.push(job);
    }
    jobs
}

impl Job {
    fn find_citations(&mut self, limits: &Limits) {
        let header = if self.file != Path::new("-") && self.file.is_file() {
            files::peek(&self.file)
        } else {
            match files::read(&self.file, limits) {
                Ok(bytes) => reader::read_header(self.streamed.insert(bytes)).map(|read| read.0),
                Err(failure) => return self.outcome = Some(Err(failure)),
            }
        };
        let assumed = header.map(|header| header.assumed).unwrap_or_default();
        self.cites = assumed.into_iter().map(|(_, digest)| digest).collect();
    }

    fn judge(&mut self, earlier: &[Verified], limits: &Limits) {
        let bytes = self.streamed.take().map_or_else(|| files::read(&self.file, limits), Ok);
        self.label = bytes.as_ref().ok().and_then(|bytes| bytes.last_chunk().copied());
        self.outcome = Some(bytes.and_then(|bytes| verify(&bytes, earlier, limits)));
    }
}

fn judge_all(jobs: &mut [&mut Job], earlier: &[Verified], limits: &Limits, threads: usize) {
    // Largest first, so that no thread starts a long file last.
    jobs.sort_by_cached_key(|job| job.file.metadata().map_or(0, |file| file.len()));
    let helpers = threads.min(jobs.len()).saturating_sub(1);
    let queue = Mutex::new(jobs.iter_mut().rev());
    let next = || queue.lock().ok()?.next();
    let work = || std::iter::from_fn(next).for_each(|job| job.judge(earlier, limits));
    std::thread::scope(|scope| {
        for _ in 0..helpers {
            // A thread that cannot start leaves its share to the others.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

/// A file is not wrong merely because its parts were past a limit. Returns whether it found one.
fn excuse_for_unjudged_parts(jobs: &mut [Job], known: &HashSet<Digest>) -> bool {
    // A file that is there but could not be read has no label, and may be any part.
    let unjudged: HashMap<Option<Digest>, PathBuf> = (jobs.iter())
        .filter(|job| matches!(&job.outcome, Some(Err(failure)) if !failure.is_rejection()))
        .filter(|job| job.label.is_some() || job.file.exists())
        .map(|job| (job.label, job.file.clone()))
        .collect();
    let mut changed = false;
    for job in jobs {
        let Some(missing) = job.cites.iter().find(|digest| !known.contains(*digest)) else {
            continue;
        };
        let incomplete = Failure::rejected(crate::words::missing_part(missing));
        let part = unjudged.get(&Some(*missing)).or(unjudged.get(&None));
        if let (Some(part), Some(Err(failure))) = (part, &mut job.outcome)
            && *failure == incomplete
        {
            let part = part.display();
            *failure = Failure::unjudged(format!("needs a part, and {part} was not judged"));
            changed = true;
        }
    }
    changed
}
