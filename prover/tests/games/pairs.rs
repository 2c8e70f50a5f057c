//! Games whose moves do not commute, so that the pair rule seldom holds.

use crate::grundy;
use fastrand::Rng;
use gamecert_check::kernel::reader;
use gamecert_check::kernel::{self, Rules};
use gamecert_check::{Failure, Limits};
use gamecert_prover::engines::allowance::Allowance;
use gamecert_prover::engines::nimbers::{Searchable, prove_under};
use gamecert_tests::certificate::{Certificate, value};

/// For each position and each of three moves, the lower position that the move leads to, if any.
struct Labelled(Vec<[Option<u8>; 3]>);

const START: u8 = 6;

impl Labelled {
    fn new(random: &mut Rng) -> Self {
        let mut lower = |from| (from > 0 && random.u8(..5) > 0).then(|| random.u8(..from));
        Self((0..=START).map(|from| [lower(from), lower(from), lower(from)]).collect())
    }

    fn value(&self, position: u8) -> u32 {
        let options =
            Vec::from_iter(self.0[position as usize].iter().flatten().map(|&to| self.value(to)));
        (0..).find(|value| !options.contains(value)).unwrap()
    }

    fn check(&self, file: &[u8]) -> Result<(), Failure> {
        let (header, choices, _) = reader::read(file).unwrap();
        kernel::value::check(
            self,
            START,
            &header,
            kernel::Choices::new(choices),
            &Limits::default(),
            |_, _| (),
        )
    }
}

impl Rules for Labelled {
    type Position = u8;
    type Move = usize;

    fn all_moves(&self) -> &[usize] {
        &[]
    }
    fn moves(&self, position: u8, _: &[usize], legal: &mut Vec<usize>) {
        *legal = (0..3).filter(|&played| self.is_legal(position, played)).collect();
    }
    fn is_legal(&self, position: u8, played: usize) -> bool {
        self.0[position as usize][played].is_some()
    }
    fn play(&self, position: u8, played: usize) -> u8 {
        self.0[position as usize][played].expect("only legal moves are played")
    }
    fn split(&self, position: u8, _: &[usize]) -> (u32, impl Iterator<Item = u8>) {
        (0, std::iter::once(position))
    }
    fn describe(&self, played: usize) -> String {
        played.to_string()
    }
}

impl Searchable for Labelled {}

#[test]
fn true_values_are_verified_and_no_short_body_proves_another() {
    let random = &mut Rng::with_seed(11);
    for _ in 0..200 {
        let game = Labelled::new(random);
        let allowance = Allowance { memory: 1 << 30, progress: &|_| () };
        let file = prove_under(&grundy("labelled", "", None), &game, START, &allowance).unwrap();
        let mut forged = Certificate::parse(&file).unwrap();
        assert_eq!((game.check(&file), &forged.claim), (Ok(()), &value(&[], game.value(START))));

        // With counts that are too high, a proof that went through would fail on them alone.
        (forged.positions, forged.replies) = (100, 100);
        assert!(game.check(&forged.bytes()).unwrap_err().to_string().starts_with("fewer"));
        for wrong in (0..3).filter(|&wrong| wrong != game.value(START)) {
            for bits in 0..=255 {
                (forged.claim, forged.body) = (value(&[], wrong), vec![bits, random.u8(..), 0]);
                let reason = game.check(&forged.bytes()).unwrap_err().to_string();
                assert!(!reason.starts_with("fewer"), "{:?} passed as {wrong}", game.0);
            }
        }
    }
}
