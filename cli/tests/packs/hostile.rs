//! A false or damaged pack gives a true certificate or a clear error. All carry a correct digest
//! unless the test is about that.

use crate::Bench;
use crate::by_hand::{self, Entry};
use gamecert_prover::engines::Hint;
use gamecert_prover::packs::{self, Pack};

const UNPACK: &str = "unpack p.gpack --out out --threads 1";

fn hints_in(bench: &Bench, name: &str) -> anyhow::Result<Vec<Hint>> {
    let pack = Pack::read(&bench.path(name))?;
    let hints = pack.entries.iter().map(|entry| Ok(packs::hints_of(entry, 1 << 30)?.values));
    Ok(hints.collect::<anyhow::Result<Vec<_>>>()?.concat())
}

fn true_hints(k: u32) -> (Bench, Vec<Hint>) {
    let bench = Bench::with_proofs([k]);
    bench.run("pack proofs --out true.gpack", 0, &[]);
    let hints = hints_in(&bench, "true.gpack").unwrap();
    assert!(!hints.is_empty());
    (bench, hints)
}

#[test]
fn false_values_give_the_true_winner() {
    let mut random = fastrand::Rng::with_seed(12);
    for k in [31, 32, 33, 34] {
        let (bench, mut hints) = true_hints(k);
        for round in 0..4 {
            for hint in hints.iter_mut().filter(|_| round == 0 || random.u8(..4) == 0) {
                hint.value = u32::from(hint.value == 0);
            }
            bench.write("p.gpack", Entry::of(k, &hints).alone());
            bench.run(&format!("unpack p.gpack --out out{round}"), 0, &[]);
            assert_eq!(bench.claims(&format!("out{round}")), bench.claims("proofs"));
        }
    }
}

#[test]
fn a_false_winning_opening_costs_one_new_start() {
    // The second player wins k=32, so no opening leaves a lost position. This one is 1+31.
    let bench = Bench::with_proofs([32]);
    let left = (2..=30).map(|number| 1 << (number - 1)).sum();
    let lie = Hint { items: [left, 0, 0, 0], value: 0 };
    bench.write("p.gpack", Entry::of(32, &[lie]).alone());
    let said = bench.run(UNPACK, 0, &["k=32: the second player wins"]);
    assert_eq!(said.matches("starting anew").count(), 1, "{said}");
}

#[test]
fn a_false_pack_gives_a_rules_file_the_true_term() {
    let bench = Bench::new();
    let rules = "from itertools import combinations
from gamecert import removal, wins
FIRST = 1
def term(k): return wins(removal(m for s in (2, 3) for m in combinations(range(1, k), s) if sum(m) == k))";
    bench.write("my.py", rules);
    bench.run("prove --rules my.py 32 --out proofs", 0, &["k=32: 0"]);
    let proof = gamecert_check::run::files::peek(&bench.path("proofs/my/k032.gcert")).unwrap();
    let left = (2..=30).map(|number| 1 << (number - 1)).sum();
    let lie = Entry::of(32, &[Hint { items: [left, 0, 0, 0], value: 0 }]);
    bench.write("out/my/k032.gpack", Entry { rules: Some(proof.setup), ..lie }.alone());
    bench.run("prove --rules my.py 32", 0, &["the pack is wrong; starting anew", "k=32: 0"]);
}

#[test]
fn the_pack_of_another_k_proves_nothing_false() {
    let (bench, hints) = true_hints(32);
    bench.write("p.gpack", Entry::of(33, &hints).alone());
    bench.run(UNPACK, 2, &["k033.gcert", "no component of this game"]);
    assert!(bench.claims("out").is_empty());

    // Under another k's name it proves what it says, and displaces nothing.
    let renamed = Entry { name: "A361457/k033.gcert".to_owned(), ..Entry::of(32, &hints) };
    bench.write("p.gpack", renamed.alone());
    bench.run(UNPACK, 0, &["k033.gcert: A361457 k=32: the second player wins"]);
    bench.copy("certificates/A361457/k033.gcert", "out/A361457/k033.gcert");
    bench.run(UNPACK, 2, &["about something other"]);
    assert_eq!(bench.claims("out"), ["A361457 k=33: the first player wins"]);

    bench.write("other/A361457/k033.gpack", bench.bytes("true.gpack"));
    bench.run("prove 33 --out other", 0, &["from 0 positions"]);
    assert_eq!(bench.claims("other"), bench.claims("out"));
}

#[test]
fn every_truncation_and_seeded_damage_is_refused_or_harmless() {
    let (bench, hints) = true_hints(31);
    let whole = bench.bytes("true.gpack");
    let content = &whole[..whole.len() - 32];
    let read = |bytes: &[u8]| {
        bench.write("p.gpack", bytes);
        hints_in(&bench, "p.gpack")
    };
    for length in 0..whole.len() {
        assert!(read(&whole[..length]).is_err(), "{length}");
    }
    for length in 0..content.len() {
        assert!(read(&by_hand::sealed(content[..length].to_vec())).is_err(), "{length}");
    }
    let mut random = fastrand::Rng::with_seed(54);
    for _ in 0..400 {
        let mut changed = whole.clone();
        changed[random.usize(..content.len())] ^= 1 << random.u8(..8);
        assert!(read(&changed).is_err());
        changed.truncate(content.len());
        if let Ok(other) = read(&by_hand::sealed(changed)) {
            assert_eq!(other.len(), hints.len());
        }
    }
    bench.write("p.gpack", &whole[..whole.len() / 2]);
    bench.run(UNPACK, 2, &["p.gpack", "damaged or cut short"]);
}

#[test]
fn huge_counts_are_refused() {
    let (bench, hints) = true_hints(25);
    let entry = || Entry::of(25, &hints[..1]);
    let mut many_children = entry();
    many_children.columns[2] = vec![252, 255, 255, 255, 255];
    let mut long_column = entry();
    long_column.columns[5] = vec![0; 60_000];
    let mut newer = entry().alone();
    newer.truncate(newer.len() - 32);
    newer[8] = 3;
    for (pack, cause) in [
        (by_hand::pack(u64::MAX, &[]), "at most 100000 files"),
        (by_hand::pack(100_000, &entry().bytes()), "malformed"),
        (by_hand::pack(1, &[255; 64]), "malformed"),
        (
            by_hand::pack(
                1,
                &[by_hand::whole("a.gcert", &[])[..19].to_vec(), vec![255; 8]].concat(),
            ),
            "malformed",
        ),
        (Entry { parts: u32::MAX, ..entry() }.alone(), "4294967295 hints"),
        (Entry { roots: u32::MAX, ..entry() }.alone(), "more roots than hints"),
        (Entry { parts: 1 << 24, ..entry() }.alone(), "--memory"),
        (Entry { parts: 1000, roots: 1000, ..entry() }.alone(), "ends early"),
        (Entry { parts: 2, ..entry() }.alone(), "fewer hints"),
        (Entry { k: 4_000_000_000, ..entry() }.alone(), "k025.gcert"),
        (many_children.alone(), "more hints"),
        (long_column.alone(), "does not end"),
        (by_hand::sealed(newer), "format 3"),
    ] {
        bench.write("p.gpack", pack);
        bench.run(&format!("{UNPACK} --memory 64M"), 2, &[cause]);
    }
}

#[test]
fn no_name_leaves_the_output_folder() {
    let bench = Bench::with_proofs([5]);
    let certificate = bench.bytes("proofs/A361457/k005.gcert");
    let absolute = bench.path("x.gcert").display().to_string();
    let names =
        ["../x.gcert", "a/../../x.gcert", &absolute, "..\\x.gcert", "C:x.gcert", "a//x.gcert"];
    for name in names.into_iter().chain([".git/x.gcert", "x.sh", "", "a\n.gcert"]) {
        bench.write("p.gpack", by_hand::pack(1, &by_hand::whole(name, &certificate)));
        bench.run(UNPACK, 2, &["not a plain relative path"]);
    }
    let twins = ["a.gcert", "A.gcert"].map(|name| by_hand::whole(name, &certificate));
    bench.write("p.gpack", by_hand::pack(2, &twins.concat()));
    bench.run(UNPACK, 2, &["two entries"]);
    assert!(!bench.path("out").exists() && !bench.path("x.gcert").exists());
}

#[test]
fn a_forged_certificate_goes_neither_in_nor_out() {
    let bench = Bench::with_proofs([5]);
    let game = gamecert_tests::sum_removal::SumRemoval::new(13);
    let forged = game.write(game.loser()).bytes();
    bench.write("proofs/forged.gcert", &forged);
    bench.run("pack proofs --out p.gpack", 1, &["forged.gcert"]);
    assert!(!bench.path("p.gpack").exists());

    bench.write("p.gpack", by_hand::pack(1, &by_hand::whole("k013.gcert", &forged)));
    bench.run(UNPACK, 1, &["k013.gcert"]);
    assert!(!bench.path("out").exists());
    bench.write("terms.txt", "3, 4, 6, 7, 8, 10, 11, 12, 13");
    bench.run("audit terms.txt --certificates p.gpack", 1, &["p.gpack"]);
}
