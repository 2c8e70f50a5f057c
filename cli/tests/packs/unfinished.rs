//! An unfinished search moves to another folder.

use crate::Bench;
use gamecert_prover::packs::{self, Pack};

fn count(bench: &Bench, pack: &str) -> usize {
    let [entry] = &Pack::read(&bench.path(pack)).unwrap().entries[..] else { panic!("{pack}") };
    assert!(entry.is_unfinished());
    packs::hints_of(entry, 1 << 30).unwrap().values.len()
}

#[test]
fn prove_goes_on_from_a_packed_resume_state() {
    let bench = Bench::new();
    bench.copy("cli/tests/released/samples/k031.resume", "here/A361457/.k031.resume");
    let state = bench.bytes("here/A361457/.k031.resume");
    bench.run("pack here --out p.gpack", 0, &["1 entry", "1 unfinished search"]);
    assert!(bench.bytes("here/A361457/.k031.resume") == state);
    let found = count(&bench, "p.gpack");
    assert!(found > 0);

    // Twice, and packed again, it is still the same search.
    bench.run("unpack p.gpack --out there", 0, &["unfinished"]);
    bench.run("unpack p.gpack --out there", 0, &["unfinished"]);
    bench.run("pack there --out again.gpack", 0, &[]);
    assert!(bench.bytes("again.gpack") == bench.bytes("p.gpack"));

    let said = bench.run("prove 31 --out there", 0, &[&format!("from {found} positions")]);
    assert!(!said.contains("anew"), "{said}");
    assert_eq!(bench.claims("there"), ["A361457 k=31: the second player wins"]);
    bench.run("pack there --out done.gpack", 0, &["1 entry"]);
    assert!(!Pack::read(&bench.path("done.gpack")).unwrap().entries[0].is_unfinished());
}

#[test]
fn refuted_openings_outlast_any_limit() {
    let bench = Bench::new();
    bench.run("prove 32 --parts --out here", 0, &[]);
    std::fs::remove_file(bench.path("here/A361457/k032.gcert")).unwrap();
    let parts = bench.path("here/A361457/k032.parts").read_dir().unwrap().count();
    let refusal = bench.run("pack here --out p.gpack --max-size 1", 2, &["needs at least"]);
    let least = refusal.split_whitespace().rev().nth(1).unwrap();
    bench.run(&format!("pack here --out p.gpack --max-size {least}"), 0, &[]);
    assert!(parts > 10 && count(&bench, "p.gpack") >= parts);
    bench.run("unpack p.gpack --out there", 0, &[]);
    bench.run("prove 32 --out there", 0, &["going on from"]);
    assert_eq!(bench.claims("there"), ["A361457 k=32: the second player wins"]);
}
