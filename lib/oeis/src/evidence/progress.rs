//! Says how far the checking of certificates has got, if it is enough work to wait for.

use gamecert_check::run::Certificate;
use gamecert_input::wording::{counted, grouped};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

/// Takes a line for the user, on any thread.
pub type Say<'a> = &'a (dyn Fn(&str) + Sync);

/// About a second of checking.
const WORTH_TELLING_BYTES: u64 = 1 << 20;

pub struct Progress<'a> {
    say: Option<Say<'a>>,
    total_bytes: u64,
    done_bytes: AtomicU64,
}

impl<'a> Progress<'a> {
    pub fn start<'b>(files: impl Iterator<Item = &'b Certificate>, say: Say<'a>) -> Self {
        let sizes: Vec<_> = files.map(|file| file.bytes).collect();
        let total_bytes = sizes.iter().sum();
        let say = Some(say).filter(|_| total_bytes >= WORTH_TELLING_BYTES);
        if let Some(say) = say {
            let files = counted(sizes.len() as u64, "file", "files");
            say(&format!("checking {files} of {} bytes", grouped(total_bytes)));
        }
        Self { say, total_bytes, done_bytes: AtomicU64::new(0) }
    }

    /// Speaks at most once for each percent.
    pub fn checked(&self, path: &Path) {
        let Some(say) = self.say else { return };
        let bytes = path.metadata().map_or(0, |file| file.len());
        let before = self.done_bytes.fetch_add(bytes, Ordering::Relaxed);
        let percent = |done: u64| (done * 100 / self.total_bytes).min(100);
        if percent(before + bytes) > percent(before) {
            say(&format!("checked {}%: {}", percent(before + bytes), path.display()));
        }
    }
}
