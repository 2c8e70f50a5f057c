//! The table rule: large tables, damaged ones, limits and cited tables.

use crate::forged::assert_rejected;
use crate::{Proved, certified, grundy, proved_within, table};
use gamecert_check::{Limits, verify};
use gamecert_tests::certificate::{Certificate, Claim};

#[test]
fn wythoff_to_300_has_its_p_positions_at_the_golden_pairs() {
    let claim = certified(&table("wythoff", "", &[300, 300]));
    let cells = (0..=300).flat_map(|x| (0..=300u32).map(move |y| (x, y)));
    for ((x, y), &value) in cells.zip(claim.table()) {
        let n = y.abs_diff(x);
        assert_eq!(value == 0, y.min(x) == (n + (5 * n * n).isqrt()) / 2, "{x},{y}");
    }
    assert_eq!(claim.table().len(), 301 * 301);
}

#[test]
fn a_heap_of_a_million_needs_no_deep_stack() {
    // Taking 1, 3 or 4 has the period 0, 1, 0, 1, 2, 3, 2, and a million is 1 modulo 7.
    let rules = "heaps=1;take=1/3/4;multiples=-";
    assert_eq!(certified(&grundy("own-heaps", rules, Some(&[1_000_000]))).grundy(), Some(1));
    assert_eq!(certified(&grundy("own-heaps", rules, Some(&[1_000_004]))).grundy(), Some(3));
}

#[test]
fn nim_needs_one_heap_s_table_however_many_heaps_it_has() {
    let claim = certified(&grundy("nim", "", Some(&Vec::from_iter(1..=100))));
    assert_eq!((claim.grundy(), claim.positions()), (Some(100), 101));
}

#[test]
fn the_example_of_the_format_page_has_its_bytes() {
    let file = Certificate::parse(&Proved::new(&table("wythoff", "", &[1, 2])).file).unwrap();
    assert_eq!((file.positions, file.replies, file.body), (6, 0, vec![0x76, 0x00]));
}

#[test]
fn every_changed_bit_length_or_count_is_rejected() {
    let proved = Proved::new(&table("chocolate-step", "k=2", &[3, 7]));
    for bit in 0..8 * Certificate::parse(&proved.file).unwrap().body.len() {
        assert_rejected(proved.forge(|file| file.body[bit / 8] ^= 1 << (bit % 8)), "");
    }
    assert_rejected(proved.forge(|file| file.body.push(0)), "bytes follow");
    assert_rejected(proved.forge(|file| file.body.truncate(3)), "body ends");
    assert_rejected(proved.forge(|file| file.positions += 1), "counts");
    assert_rejected(proved.forge(|file| file.replies += 1), "counts");
    assert_rejected(
        proved.forge(|file| file.claim = Claim::Table { corner: vec![31] }),
        "2 numbers",
    );
}

#[test]
fn a_small_file_cannot_claim_a_vast_table() {
    let proved = Proved::new(&table("wythoff-terminal", "k=4294967295", &[3, 3]));
    let grown = |side: u32| {
        proved.forge(|file| {
            file.claim = Claim::Table { corner: vec![side, side] };
            file.positions = (u64::from(side) + 1).saturating_pow(2);
        })
    };
    assert_rejected(grown(20_000), "body ends");
    for side in [60_000, 65_535, u32::MAX] {
        assert!(grown(side).unwrap_err().to_string().contains("limit"));
    }
}

#[test]
fn limits_withhold_the_verdict() {
    for task in [table("wythoff", "", &[40, 40]), grundy("cram", "rows=4;cols=5", None)] {
        let file = Proved::new(&task).file;
        for (max_memory, max_work) in [(200, u64::MAX), (u64::MAX, 5000)] {
            let mut limits = Limits::default();
            (limits.max_memory, limits.max_work) = (max_memory, max_work);
            assert!(!verify(&file, &[], &limits).unwrap_err().is_rejection());
        }
    }
    let error = proved_within(2000, &table("wythoff", "", &[40, 40])).map(drop).unwrap_err();
    assert!(format!("{error:#}").contains("--memory"), "{error}");
}

#[test]
fn invariant_star_needs_its_own_table_of_invariant() {
    let star = Proved::new(&table("invariant-star", "alpha=phi", &[6, 6]));
    assert_rejected(verify(&star.file, &[], &Limits::default()), "not verified in this run");
    assert_rejected(star.forge(|file| file.assumed.clear()), "must be cited");
    assert_rejected(star.forge(|file| file.assumed.push(file.assumed[0].clone())), "must be cited");
    assert_rejected(star.forge(|file| file.game = "invariant".into()), "assumes no claims");
    for (game, parameters, corner, cause) in [
        ("invariant", "alpha=sqrt2", [6, 6], "other rules"),
        ("wythoff", "", [6, 6], "other rules"),
        ("invariant-star", "alpha=phi", [6, 6], "other rules"),
        ("invariant", "alpha=phi", [6, 5], "same corner"),
    ] {
        let other = certified(&table(game, parameters, &corner));
        let cited = (Claim::Table { corner: corner.to_vec() }, other.digest());
        let misled = Proved { file: star.file.clone(), cited: vec![other] };
        assert_rejected(misled.forge(|file| file.assumed = vec![cited]), cause);
    }
}
