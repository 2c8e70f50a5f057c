//! Every change of one kind, for each small k.

use crate::accepts;
use gamecert_check::Limits;
use gamecert_tests::certificate::{Certificate, seal, value, win};
use gamecert_tests::oracle::Oracle;
use gamecert_tests::sum_removal::{SumRemoval, prove};
use gamecert_tests::vectors;

/// Proofs of the winner for k up to 20, and of the Grundy value for k up to 14.
fn proofs() -> Vec<Certificate> {
    let values = (1..=14).map(SumRemoval::new).map(|game| game.write(game.value_after(&[])));
    (1..=20).map(prove).chain(values).collect()
}

fn each_bit_flipped(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..8 * bytes.len()).map(|bit| {
        let mut flipped = bytes.to_vec();
        flipped[bit / 8] ^= 1 << (bit % 8);
        flipped
    })
}

#[test]
fn the_opposite_winner_is_rejected() {
    let mut oracle = Oracle::default();
    for k in 1..=25 {
        let game = SumRemoval::new(k);
        let honest = game.write(game.winner());
        assert!(accepts(&mut oracle, &[honest.bytes()]), "k={k}");
        for forged in [honest.with(|c| c.claim = game.loser()), game.write(game.loser())] {
            let outcome = gamecert_check::verify(&forged.bytes(), &[], &Limits::default());
            assert!(outcome.unwrap_err().is_rejection(), "k={k}");
        }
    }
}

#[test]
fn another_claim_or_k_proves_nothing_false() {
    let (mut oracle, mut accepted) = (Oracle::default(), 0);
    for file in proofs() {
        let claims = (0..8).map(|n| value(&[], n)).chain([win(&[]), win(&[0]), value(&[0], 0)]);
        let claims = claims.map(|claim| file.with(|c| c.claim = claim));
        let ks = (0..=130).map(|k| file.with(|c| c.parameters = format!("k={k}").into()));
        for changed in claims.chain(ks).filter(|changed| *changed != file) {
            accepted += usize::from(accepts(&mut oracle, &[changed.bytes()]));
        }
    }
    // The empty proof of k=1 proves k=2 and k=5 as well, so the oracle has had work to do.
    assert!(accepted > 0);
}

#[test]
fn a_flipped_bit_proves_nothing_false() {
    let (mut oracle, mut accepted) = (Oracle::default(), 0);
    for file in proofs() {
        for content in each_bit_flipped(&file.content()) {
            accepted += usize::from(accepts(&mut oracle, &[seal(&content)]));
        }
    }
    assert!(accepted > 0, "some flips pick another good reply");
}

#[test]
fn a_flipped_bit_in_a_root_proves_nothing_false() {
    let nested = vectors::all().into_iter().find(|vector| vector.path == "valid/parts-nested");
    let mut files = nested.unwrap().files.into_iter().rev().map(|(_, bytes)| bytes);
    let parts: Vec<_> = files.by_ref().take(3).collect();
    let (root, mut oracle) = (files.next().unwrap(), Oracle::default());
    assert!(accepts(&mut oracle, &[&parts[..], std::slice::from_ref(&root)].concat()));
    for content in each_bit_flipped(&root[..root.len() - 32]) {
        accepts(&mut oracle, &[&parts[..], &[seal(&content)]].concat());
    }
}

#[test]
fn every_cut_is_rejected_and_so_is_every_flip_under_the_old_digest() {
    for file in proofs() {
        let (content, whole) = (file.content(), file.bytes());
        let resealed = (0..content.len()).map(|length| seal(&content[..length]));
        let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
        for damaged in resealed.chain(cut).chain(each_bit_flipped(&whole)) {
            let outcome = gamecert_check::verify(&damaged, &[], &Limits::default());
            assert!(outcome.unwrap_err().is_rejection(), "{damaged:02x?}");
        }
    }
}
