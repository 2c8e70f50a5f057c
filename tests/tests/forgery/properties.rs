//! Seeded random games, starts, lines, parts and replies.

use crate::accepts;
use fastrand::Rng;
use gamecert_tests::certificate::Certificate;
use gamecert_tests::oracle::Oracle;
use gamecert_tests::random;
use gamecert_tests::writer::Writer;

#[test]
fn any_right_replies_prove_a_true_claim_and_none_prove_a_false_one() {
    let mut oracle = Oracle::default();
    for seed in 0..500 {
        let random = &mut Rng::with_seed(seed);
        let game = random::game(random);
        let parts = random::parts(&game, random.usize(..4), random);
        let claims = [random::true_claim(&game, random), random::false_claim(&game, random)];
        let accepted = claims.map(|claim| {
            let root = Writer::new(&game).seeded(seed).citing(&parts).write(claim);
            let files: Vec<_> = parts.iter().chain([&root]).map(Certificate::bytes).collect();
            // A root is nothing without each of its parts.
            assert!(parts.is_empty() || !accepts(&mut oracle, &files[1..]), "seed {seed}");
            accepts(&mut oracle, &files)
        });
        assert_eq!(accepted, [true, false], "seed {seed}");
    }
}

#[test]
fn a_mutation_proves_nothing_false() {
    let (mut oracle, mut accepted) = (Oracle::default(), 0);
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let game = random::game(random);
        for _ in 0..20 {
            accepted += usize::from(accepts(&mut oracle, &random::mutation(&game, random)));
        }
    }
    assert!((300..3000).contains(&accepted), "{accepted} of 6000 mutations were accepted");
}
