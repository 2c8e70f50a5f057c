//! Wythoff's game, its variants, and the games built on Beatty pairs (§2.3).

use super::definition::Definition;
use super::heaps::{Heaps, MAX_HEAPS, Options};
use super::parameters::{ANY, POSITIVE, number};
use crate::verdict::kernel::{Failure, Result};

pub static ALL: &[Definition] = &[
    Definition {
        name: "wythoff",
        revision: 1,
        parameters: &[],
        build: |_| Heaps::new(2, |_, go| wythoff_moves(go)).done(),
    },
    Definition {
        name: "wythoff-w",
        revision: 1,
        parameters: &["k"],
        build: |given| {
            let k = given.number("k", ANY)?;
            limited_diagonal(move |_, (smaller, _)| smaller >= k).done()
        },
    },
    Definition {
        name: "wythoff-t",
        revision: 1,
        parameters: &["k"],
        build: |given| {
            let k = given.number("k", ANY)?;
            let ratio = |(smaller, larger): Sorted| larger / smaller;
            limited_diagonal(move |from, to| to.0 > 0 && ratio(from).abs_diff(ratio(to)) <= k)
                .done()
        },
    },
    Definition {
        name: "wythoff-pass",
        revision: 1,
        parameters: &[],
        build: |_| {
            let moves = |at: &[u32], go: &mut Options| {
                go.nim_moves(2);
                go.take_multiples(&[1, 1, 0]);
                if at[..2] != [0, 0] {
                    go.take(&[0, 0, 1]);
                }
            };
            Heaps::new(3, moves).only(|at| at[2] <= 1).done()
        },
    },
    Definition {
        name: "wythoff-terminal",
        revision: 1,
        parameters: &["k"],
        build: |given| {
            let k = u64::from(given.number("k", ANY)?);
            let moves = move |at: &[u32], go: &mut Options| {
                if u64::from(at[0]) + u64::from(at[1]) > k {
                    wythoff_moves(go);
                }
            };
            Heaps::new(2, moves).done()
        },
    },
    Definition {
        name: "wythoff-heaps",
        revision: 1,
        parameters: &["k"],
        build: |given| {
            let k = given.number("k", 3..=MAX_HEAPS as u32)? as usize;
            let moves = move |at: &[u32], go: &mut Options| {
                for untouched in 0..k {
                    let mut most = at.to_vec();
                    most[untouched] = 0;
                    go.take_any(&most, |_| true);
                }
                go.take_multiples(&[1; MAX_HEAPS][..k]);
            };
            Heaps::new(k, moves).done()
        },
    },
    Definition {
        name: "wythoff-st",
        revision: 1,
        parameters: &["s", "t"],
        build: |given| {
            let (s, t) = (given.number("s", POSITIVE)?, given.number("t", POSITIVE)?);
            let moves = move |at: &[u32], go: &mut Options| {
                go.nim_moves(2);
                for i in 1..=at[0].min(at[1]) {
                    let most = s.saturating_mul(i).saturating_add(t - 1);
                    (i..=most.min(at[1])).for_each(|j| go.take(&[i, j]));
                    (i..=most.min(at[0])).for_each(|j| go.take(&[j, i]));
                }
            };
            Heaps::new(2, moves).done()
        },
    },
    Definition {
        name: "invariant",
        revision: 1,
        parameters: &["alpha"],
        build: |given| {
            let pair = beatty_pairs(given.word("alpha")?)?;
            let moves = move |at: &[u32], go: &mut Options| {
                let (smaller, larger) = (at[0].min(at[1]).into(), at[0].max(at[1]).into());
                for (a, b) in (1..).map(pair).take_while(|&(a, b)| a <= smaller && b <= larger) {
                    go.take(&[a as u32, b as u32]);
                    go.take(&[b as u32, a as u32]);
                }
            };
            Heaps::new(2, moves).done()
        },
    },
    Definition {
        name: "invariant-star",
        revision: 1,
        parameters: &["alpha"],
        build: |given| {
            beatty_pairs(given.word("alpha")?)?;
            Heaps::new(2, |_, go| go.take_cited()).citing("invariant").done()
        },
    },
    Definition {
        name: "chromatic-nim",
        revision: 1,
        parameters: &["red"],
        build: |given| {
            let in_set = red_set(given.word("red")?)?;
            let moves = move |at: &[u32], go: &mut Options| {
                if at.iter().any(|&heap| heap > 0 && in_set(heap)) {
                    go.nim_moves(2);
                } else {
                    go.take_any(at, |_| true);
                }
            };
            Heaps::new(2, moves).done()
        },
    },
];

fn wythoff_moves(go: &mut Options) {
    go.nim_moves(2);
    go.take_multiples(&[1, 1]);
}

/// Two heaps, the smaller first.
type Sorted = (u32, u32);

/// Nim moves, and the diagonal moves that are `allowed` from one position to another.
fn limited_diagonal(allowed: impl Fn(Sorted, Sorted) -> bool + Send + Sync + 'static) -> Heaps {
    Heaps::new(2, move |at, go| {
        go.nim_moves(2);
        let (x, y) = (at[0].min(at[1]), at[0].max(at[1]));
        (1..=x).filter(|i| allowed((x, y), (x - i, y - i))).for_each(|i| go.take(&[i, i]));
    })
}

/// Gives (floor(n alpha), floor(n beta)) exactly, where 1/alpha + 1/beta = 1.
fn beatty_pairs(alpha: &str) -> Result<fn(u128) -> (u128, u128)> {
    match alpha {
        "phi" => Ok(|n| {
            let a = (n + (5 * n * n).isqrt()) / 2;
            (a, a + n)
        }),
        "sqrt2" => Ok(|n| {
            let a = (2 * n * n).isqrt();
            (a, a + 2 * n)
        }),
        "sqrt3" => Ok(|n| {
            let a = (3 * n * n).isqrt();
            (a, (a + 3 * n) / 2)
        }),
        _ => Err(Failure::rejected("alpha is one of phi, sqrt2 and sqrt3")),
    }
}

fn red_set(name: &str) -> Result<Box<dyn Fn(u32) -> bool + Send + Sync>> {
    if let Some(alpha) = name.strip_prefix("beatty-") {
        let pair = beatty_pairs(alpha)?;
        Ok(Box::new(move |heap| {
            // Bisects for the least n whose larger member reaches the heap.
            let heap = u128::from(heap);
            let (mut low, mut high) = (0, heap);
            while low < high {
                let n = (low + high) / 2;
                (low, high) = if pair(n).1 < heap { (n + 1, high) } else { (low, n) };
            }
            pair(low).1 == heap
        }))
    } else if let Some(factor) = name.strip_prefix("multiples-") {
        let factor = number("multiples-M", factor, &POSITIVE)?;
        Ok(Box::new(move |heap| heap.is_multiple_of(factor)))
    } else if name == "evil" {
        Ok(Box::new(|heap| heap.count_ones().is_multiple_of(2)))
    } else {
        Err(Failure::rejected("red is one of beatty-ALPHA, multiples-M and evil"))
    }
}
