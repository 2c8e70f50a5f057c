//! Packs in `audit` and `submit`.

use crate::Bench;

const SUBMIT: &str = "submit proofs --author A --out submission";

#[test]
fn audit_takes_a_pack_in_place_of_a_folder() {
    let bench = Bench::with_proofs(1..=12);
    bench.run("pack proofs --out p.gpack", 0, &[]);
    for (terms, code, said) in [
        ("3, 4, 6, 7, 8", 0, "rebuilding 8 proofs"),
        ("3, 4, 5, 6", 1, "k=5"),
        ("3, 4, 6, 7, 8, 10, 11, 12, 14", 3, "13..14"),
    ] {
        bench.write("terms.txt", terms);
        bench.run("audit terms.txt --certificates p.gpack", code, &[said]);
    }
    bench.run("audit terms.txt --certificates p.gpack --prove", 2, &["gamecert unpack"]);
    bench.write("p.gpack", "");
    bench.run("audit terms.txt --certificates p.gpack", 2, &["is no pack"]);
}

#[test]
fn a_pack_in_a_folder_counts_only_once_it_is_unpacked() {
    let bench = Bench::with_proofs(1..=8);
    bench.run("pack proofs 8 --out proofs/A361457/k008.gpack", 0, &[]);
    std::fs::remove_file(bench.path("proofs/A361457/k008.gcert")).unwrap();
    bench.write("terms.txt", "3, 4, 6, 7, 8");
    bench.run(
        "audit terms.txt --certificates proofs",
        3,
        &["`gamecert unpack` can rebuild 1 proof"],
    );

    let said = bench.run(&format!("{SUBMIT} 1..7"), 0, &["from k=1..7"]);
    assert!(!said.contains("rebuild"), "{said}");
    bench.run(&format!("{SUBMIT} --url https://example.org"), 0, &["from k=1..7", "Left out"]);
    bench.run(SUBMIT, 0, &["rebuilding 1 proof", "5 terms from k=1..8"]);
    assert_eq!(bench.claims("proofs").len(), 7);

    bench.run("audit terms.txt --certificates proofs --prove", 0, &["going on from"]);
}

#[cfg(unix)]
#[test]
fn submit_packs_what_does_not_fit_and_its_instructions_work() {
    let bench = Bench::with_proofs(1..=39);
    let said = ["bundles k=1..38", "a pack of k=39..39", "unpacks in about"];
    bench.run(&format!("{SUBMIT} --max-size 134K"), 0, &said);
    assert!(bench.bytes("submission/a361457.tar.gz").len() <= 134 << 10);
    let text = |name| String::from_utf8(bench.bytes(name)).unwrap();
    assert!(text("submission/b361457.txt").contains("complete through k = 39"));

    let a_file = text("submission/a361457.txt");
    assert!(a_file.contains("\nA361457 k=39: the second player wins\n"), "{a_file}");
    assert_eq!(a_file.matches("SHA-256").count(), 38 + 1);
    // The step in CI runs the commands that need other programs.
    let commands = a_file.lines().filter_map(|line| line.strip_prefix("  "));
    let ours =
        commands.filter(|line| ["tar ", "cd ", "gamecert "].iter().any(|it| line.starts_with(it)));
    let script = format!("cd submission\n{}", ours.collect::<Vec<_>>().join("\n"));
    bench.shell(&script, &["verified unpacked/A361457/k039.gcert", "confirmed: k=1..39"]);
}

#[test]
fn the_terms_stop_where_not_even_a_pack_fits() {
    let bench = Bench::with_proofs(1..=34);
    let size = || bench.bytes("submission/a361457.tar.gz").len();
    let mut said = bench.run(SUBMIT, 0, &[]);
    let mut limit = size() - 10_000;
    while said.contains("from k=1..34") {
        said = bench.run(&format!("{SUBMIT} --max-size {limit}"), 0, &["a pack of"]);
        assert!(size() <= limit);
        limit -= 800;
    }
    assert!(said.contains("it is decided, but neither bundled nor hosted"), "{said}");
    let a_file = String::from_utf8(bench.bytes("submission/a361457.txt")).unwrap();
    assert!(a_file.split_once("NOT INCLUDED").unwrap().1.contains("k034.gcert"));
}
