//! Certificates that are checked one at a time, so that a page can show each verdict.

use crate::input::Input;
use gamecert_check::kernel::{self, Digest};
use gamecert_check::run::{Certificate, Certificates, Run};
use gamecert_check::{Failure, Limits, Verified};
use std::collections::{BTreeMap, HashSet};

/// With the files and the stack it stays below the 4 GiB of WebAssembly.
const MAX_MEMORY: u64 = 2 << 30;
/// Enough for most headers.
const HEAD_BYTES: u64 = 4096;

#[derive(Default)]
pub struct Queue {
    pub certificates: Certificates,
    /// By index, the files that the checker is not given. Each is not judged.
    set_aside: BTreeMap<usize, kernel::Result<Verified>>,
}

impl Queue {
    pub fn add(&mut self, input: Input, room: &mut u64) {
        let path = input.path.clone();
        let mut ends = input.read(0..HEAD_BYTES).unwrap_or_default();
        ends.extend(input.digest().into_iter().flatten());
        let content = input.into_bytes(room).unwrap_or_else(|why| {
            self.set_aside(self.certificates.files().len(), why.to_string());
            // They say which k it was meant for, and which files cite it.
            ends
        });
        self.certificates.add_content(path, content);
    }

    pub fn set_aside(&mut self, index: usize, why: String) {
        self.set_aside.insert(index, Err(Failure::unjudged(why)));
    }

    pub fn outcome(&self, index: usize) -> Option<&kernel::Result<Verified>> {
        self.set_aside.get(&index).or(self.certificates.files()[index].outcome.as_ref())
    }

    pub fn waiting(&self) -> impl Iterator<Item = (usize, &Certificate)> {
        let files = self.certificates.files().iter().enumerate();
        files.filter(|&(index, _)| self.outcome(index).is_none())
    }

    /// The smallest file whose parts have their verdicts.
    pub fn next(&self) -> Option<usize> {
        let waiting: HashSet<_> = self.waiting().filter_map(|(_, file)| file.digest).collect();
        let is_blocked = |file: &Certificate| file.cites().any(|part| waiting.contains(&part));
        self.waiting().min_by_key(|(_, file)| (is_blocked(file), file.bytes)).map(|(at, _)| at)
    }

    pub fn check(&mut self, index: usize) {
        let files = self.certificates.files();
        // A file is not wrong merely because a part of it was set aside.
        let mut unjudged = self.set_aside.keys().map(|&part| &files[part]);
        if let Some(part) = unjudged.find(|part| self.may_need(&files[index], part.digest)) {
            let why = format!("needs a part, and {} was not judged", part.path.display());
            return self.set_aside(index, why);
        }
        let wanted = std::ptr::from_ref(&files[index]);
        let mut limits = Limits::default();
        limits.max_memory = MAX_MEMORY;
        self.certificates.check(|file| std::ptr::eq(file, wanted), &Run::new(&limits, 1));
    }

    /// A file that could not be read has no digest, and may be any part that is lacking.
    fn may_need(&self, file: &Certificate, part: Option<Digest>) -> bool {
        let is_lacking = |cited| self.certificates.with_digest(&cited).is_none();
        file.cites().any(|cited| part.map_or_else(|| is_lacking(cited), |part| part == cited))
    }
}
