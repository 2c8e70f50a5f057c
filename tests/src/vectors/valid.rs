//! Single files that must be verified.

use super::Set;
use crate::certificate::{value, win};
use crate::sum_removal::{SumRemoval, prove};
use crate::writer::{Game, Writer};

pub fn add(set: &mut Set) {
    set.valid("k0-settles-nothing", &prove(0));
    set.valid("k1-no-numbers", &prove(1));
    set.valid("k2-no-move", &prove(2));
    set.valid("k3-forced-opening-takes-no-bits", &prove(3));
    set.valid("k4-one-lone-move-has-value-1", &SumRemoval::new(4).write(value(&[], 1)));
    set.valid("k5-second-player", &prove(5));
    set.valid("k6-first-player", &prove(6));
    set.valid("k6-grundy-value-2", &SumRemoval::new(6).write(value(&[], 2)));
    for k in [7, 8, 12, 20, 24] {
        set.valid(&format!("k{k}-first-player"), &prove(k));
    }
    for k in [9, 13, 18, 22] {
        set.valid(&format!("k{k}-second-player"), &prove(k));
    }
    for k in [11, 14, 17, 19] {
        let game = SumRemoval::new(k);
        set.valid(&format!("k{k}-grundy-value"), &game.write(game.value_after(&[])));
    }
    lines_and_starts(set);
    word_edges(set);
}

fn lines_and_starts(set: &mut Set) {
    let game = SumRemoval::new(13);
    set.valid("win-after-a-line-is-no-term", &game.write(win(&[3])));
    set.valid("value-after-a-line-is-no-term", &game.write(game.value_after(&[3, 1])));
    set.valid("line-to-the-end-of-the-game", &SumRemoval::new(6).write(value(&[1, 0], 0)));
    set.valid("line-through-a-lone-move", &SumRemoval::new(5).write(value(&[1], 1)));

    set.valid("given-start-empty", &SumRemoval::from(6, &[]).write(value(&[], 0)));
    let whole = SumRemoval::from(6, &[1, 2, 3, 4, 5]);
    set.valid("given-start-of-all-numbers-is-no-term", &whole.write(win(&[])));
    let lone = SumRemoval::from(20, &[1, 2, 3, 8, 12, 16, 17, 19]);
    set.valid("given-start-with-a-lone-move-beside-a-part", &lone.write(lone.value_after(&[])));
    set.valid("given-start-and-a-line", &lone.write(lone.value_after(&[0])));
    let dead = SumRemoval::from(20, &[1, 2, 10, 17, 18, 19]);
    set.valid("given-start-with-half-of-k", &dead.write(dead.value_after(&[])));
}

/// Sets of numbers that straddle the ends of machine words.
fn word_edges(set: &mut Set) {
    for k in [32, 33, 34, 62, 63, 64, 65, 66, 67, 127, 128] {
        let mut start = vec![1, 2, 3, 31, 32, 33, 62, 63, 64, 65, k - 3, k - 2, k - 1];
        start.retain(|&number| number < k);
        start.extend(start.clone().iter().map(|number| k - number));
        start.sort_unstable();
        start.dedup();
        let game = SumRemoval::from(k, &start);
        set.valid(&format!("word-edge-k{k}"), &game.write(game.value_after(&[])));
    }

    // A long line reaches a small position, and so fixes the order of all the moves.
    let game = SumRemoval::new(128);
    let mut line = Vec::new();
    loop {
        let count = game.moves(&game.after(&line).expect("a legal line")).len() as u32;
        if count < 14 {
            break;
        }
        line.push(count * 5 / 7);
    }
    set.valid("k128-long-line", &Writer::new(&game).write(game.value_after(&line)));
}
