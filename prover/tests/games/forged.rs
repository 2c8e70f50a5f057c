//! False claims and bad headers, each under a correct digest.

use crate::naive::Naive;
use crate::random::{Case, names};
use crate::{Proved, certified, grundy, table};
use fastrand::Rng;
use gamecert_check::{Failure, Verified};
use gamecert_prover::Task;
use gamecert_tests::certificate::{Certificate, Claim, value, win};

impl Proved {
    pub fn forge(&self, change: impl FnOnce(&mut Certificate)) -> Result<Verified, Failure> {
        let file = Certificate::parse(&self.file).unwrap().with(change).bytes();
        Self { file, cited: self.cited.clone() }.verdict()
    }
}

#[track_caller]
pub fn assert_rejected(verdict: Result<Verified, Failure>, cause: &str) {
    let failure = verdict.map(|claim| claim.to_string()).unwrap_err();
    assert!(failure.is_rejection() && failure.to_string().contains(cause), "{failure}");
}

#[test]
fn every_game_rejects_false_claims() {
    let random = &mut Rng::with_seed(13);
    for game in names() {
        let mut tried = 0;
        while tried < 6 {
            let Case { parameters, numbers, .. } = Case::new(game, random);
            let mut naive = Naive::new(game, &parameters);
            if !naive.is_position(&numbers) {
                continue;
            }
            let (truth, proved) =
                (naive.value(&numbers), Proved::new(&grundy(game, &parameters, Some(&numbers))));
            assert_eq!(proved.forge(|_| ()).unwrap().grundy(), Some(truth));
            let wrong = [0, 1, 2, truth + 1, u32::MAX].into_iter().filter(|&wrong| wrong != truth);
            for claim in wrong.map(|wrong| value(&[], wrong)).chain((truth == 0).then(|| win(&[])))
            {
                assert_rejected(proved.forge(|file| file.claim = claim), "");
            }
            tried += 1;
        }
    }
}

#[test]
fn a_changed_header_is_verified_only_if_its_claim_is_true() {
    let random = &mut Rng::with_seed(17);
    let extremes =
        ["0", "1", "2", "3", "17", "64", "257", "65536", "4294967295", "4294967296", "", "-"];
    for game in names() {
        for _ in 0..4 {
            let Case { parameters, numbers, .. } = Case::new(game, random);
            let task = grundy(game, &parameters, Some(&numbers));
            if task.game().is_err() {
                continue;
            }
            let proved = Proved::new(&task);
            for _ in 0..25 {
                let (mut text, mut start) = (parameters.clone(), numbers.clone());
                let digits: Vec<_> =
                    text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
                match random.choice(digits) {
                    Some(at) if random.bool() => {
                        text.replace_range(at..=at, random.choice(extremes).unwrap())
                    }
                    _ if random.bool() => drop(start.pop()),
                    _ => start.insert(0, [0, 1, 64, u32::MAX][random.usize(..4)]),
                }
                let verdict = proved.forge(|file| {
                    (file.parameters, file.start) = (text.clone().into(), Some(start.clone()));
                });
                // The naive solver does not guard against overflow.
                if let Some(claim) = verdict.ok().filter(|_| !text.contains("4294967295")) {
                    assert_eq!(
                        claim.grundy(),
                        Some(Naive::new(game, &text).value(&start)),
                        "{claim}"
                    );
                }
            }
        }
    }
}

#[test]
fn parameters_have_one_spelling() {
    let proved = Proved::new(&table("wythoff-st", "s=2;t=2", &[3, 3]));
    let spellings = [
        "t=2;s=2", "s=02;t=2", "s=+2;t=2", "s=2; t=2", "s=2;t=2;", ";s=2;t=2", "s=2", "S=2;t=2",
        "-",
    ];
    for text in spellings {
        assert_rejected(proved.forge(|file| file.parameters = text.into()), "");
    }
}

#[test]
fn rules_that_are_endless_malformed_or_too_large_are_rejected() {
    let proved = Proved::new(&grundy("nim", "", Some(&[1])));
    let many = format!("heaps=1;take={};multiples=-", ["1"; 4097].join("/"));
    for (game, parameters, cause) in [
        ("annihilation", "n=3;arcs=0,1/1,2/2,0", "for ever"),
        ("annihilation", "n=3;arcs=1,1", "two different"),
        ("annihilation", "n=3;arcs=1,3", "no item 3"),
        ("nim-adjoined", "vectors=1,1/0,0", "for ever"),
        ("nim-adjoined", "vectors=1,1/1", "one entry for each heap"),
        ("own-heaps", "heaps=1;take=-;multiples=0", "for ever"),
        ("own-heaps", "heaps=17;take=-;multiples=-", "from 1 to 16"),
        ("own-heaps", &many, "at most 4096"),
        ("own-removal", "items=1,2;moves=-+1", "one at least"),
        ("own-removal", "items=1,1;moves=1", "must rise"),
        ("own-graph", "vertices=1,2;edges=1,2,1", "two different"),
        ("cram", "rows=16;cols=17", "256 cells"),
        ("divisor-removal", "k=258", "from 0 to 257"),
        ("node-kayles", "graph=petersen;n=4", "from 5 to 128"),
        ("node-kayles", "graph=queens;n=17", "from 0 to 16"),
        ("chocolate-step", "k=0", "from 1 to"),
        ("chromatic-nim", "red=multiples-0", "from 1 to"),
        ("invariant", "alpha=pi", "phi, sqrt2"),
        ("slow-nim", "n=2;a=0", "from 1 to 2"),
    ] {
        let verdict =
            proved.forge(|file| (file.game, file.parameters) = (game.into(), parameters.into()));
        assert_rejected(verdict, cause);
    }
}

#[test]
fn the_greatest_parameters_do_not_overflow() {
    let most = u32::MAX;
    let last = |task: Task| *certified(&task).table().last().unwrap();
    assert_eq!(last(table("wythoff-st", &format!("s={most};t={most}"), &[3, 3])), 6);
    assert_eq!(last(table("wythoff-terminal", &format!("k={most}"), &[3, 3])), 0);
    assert_eq!(last(table("lexicode", &format!("d={most}"), &[9])), 9);
    assert_eq!(last(table("subtraction-pass", "n=1000000000", &[6, 0])), 1);
    assert_eq!(last(table("nim-adjoined", &format!("vectors={most},{most}"), &[2, 1])), 3);
}

#[test]
fn other_revisions_are_not_judged_and_other_kinds_of_claim_are_rejected() {
    let heaps = Proved::new(&grundy("wythoff", "", Some(&[2, 2])));
    assert!(!heaps.forge(|file| file.revision = 2).unwrap_err().is_rejection());
    assert_rejected(heaps.forge(|file| file.claim = value(&[0], 1)), "a heap game claims");
    assert_rejected(heaps.forge(|file| file.start = None), "a heap game claims");
    let whole = Claim::Table { corner: vec![2, 2] };
    assert_rejected(heaps.forge(|file| file.claim = whole.clone()), "a heap game claims");
    let items = Proved::new(&grundy("cram", "rows=2;cols=2", None));
    assert_rejected(items.forge(|file| file.claim = whole), "no tables");
    let outside = Proved::new(&table("chocolate-step", "k=2", &[2, 2]));
    let verdict =
        outside.forge(|file| (file.start, file.claim) = (Some(vec![2, 2]), value(&[], u32::MAX)));
    assert_rejected(verdict, "no position");
}
