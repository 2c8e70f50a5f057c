//! Each limit at its boundary and one past it.

use crate::{verdict, verify};
use gamecert_check::Limits;
use gamecert_tests::certificate::{Certificate, value};
use gamecert_tests::sum_removal::{SumRemoval, prove};

fn limited(file: &Certificate, change: impl FnOnce(&mut Limits)) -> String {
    let mut limits = Limits::default();
    change(&mut limits);
    verdict(gamecert_check::verify(&file.bytes(), &[], &limits))
}

#[test]
fn a_header_may_take_16_mib_and_no_more() {
    let file = prove(5).with(|c| c.revision = 2);
    let others = file.content().len() - 12 - file.parameters.len();
    let of_size = |size: usize| file.with(|c| c.parameters = vec![b'k'; size - others]);
    let read_whole = "unjudged: this revision of the rules needs a newer checker";
    assert_eq!(verdict(verify(&of_size(1 << 24))), read_whole);
    let too_long = "rejected: malformed header: it is over 16 MiB";
    assert_eq!(verdict(verify(&of_size((1 << 24) + 1))), too_long);
}

#[test]
fn a_position_is_reckoned_at_30_bytes() {
    let file = prove(13);
    let needed = 30 * file.positions;
    assert_eq!(limited(&file, |limits| limits.max_memory = needed), "verified");
    let past = format!("unjudged: needs more than the limit of {} bytes", needed - 1);
    assert!(limited(&file, |limits| limits.max_memory = needed - 1).starts_with(&past));
}

#[test]
fn work_counts_each_list_of_moves() {
    // Two lists are filtered from the 3 moves of k=6: the start's part and one option.
    let file = SumRemoval::new(6).write(value(&[], 2));
    assert_eq!(limited(&file, |limits| limits.max_work = 2 * (1 + 3)), "verified");
    let past = "unjudged: needs more than the limit of 7 steps of work (--max-work)";
    assert_eq!(limited(&file, |limits| limits.max_work = 7), past);
}

#[test]
fn the_default_limits_are_the_documented_ones() {
    let Limits { max_memory, max_work, .. } = Limits::default();
    assert_eq!((max_memory, max_work), (16 << 30, 10u64.pow(12)));
}

#[test]
fn a_deep_proof_does_not_use_the_stack_of_the_caller() {
    // One token slides down a path, through 128 nested positions, and every reply is forced.
    let arcs: Vec<_> = (1..255).map(|from| format!("{from},{}", from - 1)).collect();
    let file = prove(5).with(|c| {
        (c.game, c.start) = (b"annihilation".into(), Some(vec![254]));
        c.parameters = format!("n=255;arcs={}", arcs.join("/")).into();
        (c.positions, c.replies) = (128, 127);
    });
    let small = std::thread::Builder::new().stack_size(64 << 10);
    assert_eq!(small.spawn(move || verdict(verify(&file))).unwrap().join().unwrap(), "verified");
}
