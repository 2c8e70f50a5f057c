//! Every documented item, with its signature and its traits. A loss stops this from compiling.

use crate::{FORGED, NEWER, VALID, vectors};
use gamecert_check::{Failure, Limits, Report, Verified, Winner, check_paths, verify};
use std::collections::TryReserveError;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl Plain for Failure {}
impl Plain for Limits {}
impl Plain for Report {}
impl Plain for Verified {}
impl Plain for Winner {}

const _: () = {
    const fn failure<T>()
    where
        T: Plain + Eq + std::error::Error + From<std::io::Error> + From<TryReserveError>,
    {
    }
    const fn limits<T: Plain + Copy + Default>() {}
    const fn verified<T: Plain + Display>() {}
    const fn winner<T: Plain + Copy + Eq + Display>() {}
    failure::<Failure>();
    limits::<Limits>();
    verified::<Verified>();
    winner::<Winner>();
};

type Outcome = Result<Verified, Failure>;

const _: fn(&[u8], &[Verified], &Limits) -> Outcome = verify;
const _: fn(&Failure) -> bool = Failure::is_rejection;
const _: fn(&Verified) -> &str = Verified::game;
const _: fn(&Verified) -> Option<u64> = Verified::k;
const _: fn(&Verified) -> Option<Winner> = Verified::winner;
const _: fn(&Verified) -> Option<u32> = Verified::grundy;
const _: fn(&Verified) -> u64 = Verified::positions;
const _: fn(&Verified) -> u64 = Verified::replies;
const _: fn(&Verified) -> String = Verified::blake3;
const _: fn(&mut Limits) -> [&mut u64; 2] = |limits| [&mut limits.max_memory, &mut limits.max_work];
const _: fn(Report) -> (PathBuf, Outcome) = |report| (report.file, report.outcome);

/// A path need be nothing but `AsRef<Path>`.
fn check_any<P: AsRef<Path>>(paths: &[P], limits: &Limits, threads: usize) -> Vec<Report> {
    check_paths(paths, limits, threads)
}

#[test]
fn the_items_mean_what_they_meant() {
    let limits = Limits::default();
    assert_eq!([limits.max_memory, limits.max_work], [16 << 30, 1_000_000_000_000]);
    let reports = check_any(&[VALID, FORGED, NEWER].map(|name| vectors().join(name)), &limits, 2);
    let claim = reports[0].outcome.as_ref().unwrap();
    assert_eq!(claim.game(), "A361457");
    assert_eq!(claim.k(), Some(6));
    assert_eq!(claim.grundy(), Some(2));
    // A match without a wildcard, which a third kind of winner would break.
    match claim.winner().unwrap() {
        Winner::First => {}
        Winner::Second => panic!("k=6 is won by the first player"),
    }
    assert_eq!(format!("{} {}", Winner::First, Winner::Second), "first second");
    assert_eq!([Winner::First as u8, Winner::Second as u8], [0, 1]);
    assert!(reports[1].outcome.as_ref().unwrap_err().is_rejection());
    assert!(!reports[2].outcome.as_ref().unwrap_err().is_rejection());
}
