//! The games on heaps, other than Wythoff's and its kin (§2.3).

use super::definition::Definition;
use super::heaps::{Heaps, MAX_HEAPS, Options, TakeAndBreak};
use super::parameters::{MAX_MOVES, POSITIVE, long_list};
use crate::verdict::kernel::{Result, require};

pub static ALL: &[Definition] = &[
    Definition { name: "nim", revision: 1, parameters: &[], build: |_| Heaps::nim().done() },
    Definition {
        name: "nim-adjoined",
        revision: 1,
        parameters: &["vectors"],
        build: |given| {
            let vectors = given.lists("vectors", MAX_MOVES)?;
            let count = vectors.first().map_or(0, Vec::len);
            require((1..=MAX_HEAPS).contains(&count), "vectors needs one of 1 to 16 entries")?;
            accept_vectors(&vectors, count)?;
            let moves = move |_: &[u32], go: &mut Options| {
                go.nim_moves(count);
                vectors.iter().for_each(|vector| go.take(vector));
            };
            Heaps::new(count, moves).done()
        },
    },
    Definition {
        name: "subtraction",
        revision: 1,
        parameters: &["amounts"],
        build: |given| {
            let amounts = long_list("amounts", given.word("amounts")?, &POSITIVE, 1 << 20)?;
            require(amounts.is_sorted_by(|a, b| a < b), "the amounts must rise")?;
            Heaps::take_and_break(TakeAndBreak(amounts.into_iter().map(|a| (a, 3)).collect()))
                .done()
        },
    },
    Definition {
        name: "octal",
        revision: 1,
        parameters: &["code"],
        build: |given| {
            let code = given.word("code")?;
            let (first, digits) = code.split_once('.').unwrap_or_default();
            let is_code = matches!((first, digits.len()), ("0", 1..=256) | ("4", 0..=256))
                && digits.bytes().all(|digit| (b'0'..=b'7').contains(&digit))
                && !digits.ends_with('0');
            let spelling = "code is 0. or 4. and up to 256 digits from 0 to 7, the last not 0";
            require(is_code, spelling)?;
            let splitting = (first == "4").then_some((0, 4));
            let digits = (1..).zip(digits.bytes().map(|digit| digit - b'0'));
            Heaps::take_and_break(TakeAndBreak(splitting.into_iter().chain(digits).collect()))
                .done()
        },
    },
    Definition {
        name: "subtraction-pass",
        revision: 1,
        parameters: &["n"],
        build: |given| {
            let n = given.number("n", 1..=1_000_000_000)?;
            let moves = move |at: &[u32], go: &mut Options| {
                [2, 4 * n, 4 * n + 2].into_iter().for_each(|amount| go.take(&[amount, 0]));
                if at[0] >= 2 {
                    go.take(&[0, 1]);
                }
            };
            Heaps::new(2, moves).only(|at| at[1] <= 1).done()
        },
    },
    Definition {
        name: "slow-nim",
        revision: 1,
        parameters: &["n", "a"],
        build: |given| {
            let n = given.number("n", 1..=MAX_HEAPS as u32)?;
            let counts = given.list("a", 1..=n)?;
            require(counts.is_sorted_by(|a, b| a < b), "the counts in a must rise")?;
            let moves = move |at: &[u32], go: &mut Options| {
                let one_each: Vec<_> = at.iter().map(|&heap| heap.min(1)).collect();
                go.take_any(&one_each, |amounts| counts.contains(&amounts.iter().sum()));
            };
            Heaps::new(n as usize, moves).done()
        },
    },
    Definition {
        name: "chocolate-triangle",
        revision: 1,
        parameters: &["k"],
        build: |given| {
            let k = u64::from(given.number("k", POSITIVE)?);
            let excess = move |x: u32, y: u32, z: u32| {
                u64::from(y).saturating_sub((u64::from(x) + u64::from(z)) / k) as u32
            };
            let moves = move |at: &[u32], go: &mut Options| {
                let (x, y, z) = (at[0], at[1], at[2]);
                (1..=x).for_each(|cut| go.take(&[cut, excess(x - cut, y, z), 0]));
                go.take_multiples(&[0, 1, 0]);
                (1..=z).for_each(|cut| go.take(&[0, excess(x, y, z - cut), cut]));
            };
            Heaps::new(3, moves).only(move |at| excess(at[0], at[1], at[2]) == 0).done()
        },
    },
    Definition {
        name: "chocolate-step",
        revision: 1,
        parameters: &["k"],
        build: |given| {
            let k = given.number("k", POSITIVE)?;
            let moves = move |at: &[u32], go: &mut Options| {
                let (y, z) = (at[0], at[1]);
                go.take_multiples(&[1, 0]);
                (1..=z).for_each(|cut| go.take(&[y.saturating_sub((z - cut) / k), cut]));
            };
            Heaps::new(2, moves).only(move |at| at[0] <= at[1] / k).done()
        },
    },
    Definition {
        name: "lexicode",
        revision: 1,
        parameters: &["d"],
        build: |given| {
            let d = given.number("d", POSITIVE)?;
            let moves = move |at: &[u32], go: &mut Options| {
                // The highest bit that changes must be a 1, for the number to fall.
                for bit in (0..32).filter(|bit| d > 1 && (at[0] >> bit) & 1 == 1) {
                    flip_below(bit, d - 2, at[0] ^ (1 << bit), &mut |to| go.take(&[at[0] - to]));
                }
            };
            Heaps::new(1, moves).done()
        },
    },
    Definition {
        name: "own-heaps",
        revision: 1,
        parameters: &["heaps", "take", "multiples"],
        build: |given| {
            let count = given.number("heaps", 1..=MAX_HEAPS as u32)? as usize;
            let once = given.lists("take", MAX_MOVES)?;
            let multiples = given.lists("multiples", MAX_MOVES)?;
            accept_vectors(&once, count)?;
            accept_vectors(&multiples, count)?;
            let moves = move |_: &[u32], go: &mut Options| {
                once.iter().for_each(|vector| go.take(vector));
                multiples.iter().for_each(|vector| go.take_multiples(vector));
            };
            Heaps::new(count, moves).done()
        },
    },
];

fn accept_vectors(vectors: &[Vec<u32>], count: usize) -> Result<()> {
    require(vectors.iter().all(|v| v.len() == count), "a vector needs one entry for each heap")?;
    let takes = |vector: &Vec<u32>| vector.iter().any(|&amount| amount > 0);
    require(vectors.iter().all(takes), "a vector of zeros would let play go on for ever")
}

/// Visits `word` with at most `flips` of its bits below bit `top` changed.
fn flip_below(top: u32, flips: u32, word: u32, visit: &mut dyn FnMut(u32)) {
    visit(word);
    if flips > 0 {
        (0..top).for_each(|bit| flip_below(bit, flips - 1, word ^ (1 << bit), visit));
    }
}
