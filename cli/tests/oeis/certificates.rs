//! What counts as evidence in an audit.

use crate::{Desk, TERMS};
use gamecert_tests::sum_removal::{SumRemoval, prove};

#[test]
fn names_are_no_evidence() {
    let desk = Desk::new();
    desk.write("proofs/deep/er/k99.gcert", desk.bytes("proofs/k9.gcert"));
    desk.remove("proofs/k9.gcert");
    desk.audit(TERMS, &[]).gives(0, &[]);
    desk.write("proofs/k13.gcert", desk.bytes("proofs/k5.gcert"));
    desk.write("proofs/ledger.tsv", "13\tsecond\n");
    desk.audit(TERMS, &[]).gives(3, &["no certificate for k=13"]);
}

#[test]
fn other_positions_settle_nothing() {
    let desk = Desk::new();
    let given = SumRemoval::from(13, &[1, 2, 3]);
    let own = SumRemoval::new(13);
    desk.write("proofs/k13.gcert", given.write(given.winner()).bytes());
    desk.write("proofs/line.gcert", own.write(own.value_after(&[0])).bytes());
    desk.audit(TERMS, &[]).gives(3, &["no certificate for k=13"]);
}

#[test]
fn a_forgery_is_rejected_even_beside_a_true_proof() {
    let desk = Desk::new();
    let game = SumRemoval::new(13);
    desk.write("proofs/forged.gcert", game.write(game.loser()).bytes());
    desk.audit(TERMS, &[]).gives(1, &["rejected: ", "forged.gcert"]);
    desk.audit("3, 4, 6", &[]).gives(0, &[]);
    desk.remove("proofs/k13.gcert");
    desk.audit("3 4 6 7 8 10 11 12 13", &[]).gives(1, &["forged.gcert", "k=1..12,"]);
}

#[test]
fn damage_anywhere_in_a_needed_file_is_a_rejection() {
    let desk = Desk::new();
    let whole = desk.bytes("proofs/k13.gcert");
    for at in (0..whole.len()).step_by(5) {
        let mut damaged = whole.clone();
        damaged[at] ^= 2;
        desk.write("proofs/k13.gcert", damaged);
        desk.audit(TERMS, &[]).gives(1, &["k13.gcert"]);
    }
    desk.write("proofs/k13.gcert", "version https://git-lfs.github.com/spec/v1\n");
    desk.audit(TERMS, &[]).gives(1, &["git lfs pull"]);
}

#[test]
fn a_newer_format_counts_as_missing() {
    let desk = Desk::new();
    desk.write("proofs/k13.gcert", prove(13).with(|file| file.version = 3).bytes());
    desk.audit(TERMS, &[]).gives(3, &["k13.gcert was not judged", "no certificate for k=13"]);
}

#[test]
fn parts_are_found_by_digest_and_all_are_needed() {
    let desk = Desk::new();
    let parts = desk.split_18();
    desk.audit(TERMS, &[]).gives(0, &["k=1..20"]);
    desk.remove(&parts[1]);
    desk.audit(TERMS, &[]).gives(1, &["k18.gcert: incomplete", "k=1..17,"]);
    desk.remove("proofs/k18.gcert");
    desk.audit(TERMS, &[]).gives(3, &["no certificate for k=18"]);
}
