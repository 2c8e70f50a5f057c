//! Fraenkel's mouse and rats (§2.3).

use super::definition::Definition;
use super::heaps::{Heaps, MAX_HEAPS, Options};

pub static ALL: &[Definition] = &[
    Definition {
        name: "mouse",
        revision: 1,
        parameters: &[],
        build: |_| {
            let moves = |at: &[u32], go: &mut Options| {
                let slack = if (at[1] - at[0]).is_multiple_of(3) { 2 } else { 1 };
                go.take_any(at, |taken| {
                    let (u, v) = (at[0] - taken[0], at[1] - taken[1]);
                    let is_move = |x: u32, y: u32| match (at[0].checked_sub(x), at[1] - y) {
                        (Some(from_x), from_y) => {
                            from_x == 0 || from_y == 0 || from_x.abs_diff(from_y) < slack
                        }
                        (None, _) => false,
                    };
                    is_move(u, v) || is_move(v, u)
                });
            };
            Heaps::new(2, moves).only(<[u32]>::is_sorted).done()
        },
    },
    Definition {
        name: "rat",
        revision: 1,
        parameters: &[],
        build: |_| {
            let moves = |at: &[u32], go: &mut Options| {
                let left = |taken: &[u32], heap: usize| at[heap] - taken[heap];
                go.take_any(at, |taken| {
                    let to = [0, 1, 2].map(|heap| left(taken, heap));
                    to.is_sorted() && is_rat_move([at[0], at[1], at[2]], to)
                });
            };
            Heaps::new(3, moves).only(<[u32]>::is_sorted).done()
        },
    },
    Definition {
        name: "large-rat",
        revision: 1,
        parameters: &["d"],
        build: |given| {
            let d = given.number("d", 2..=MAX_HEAPS as u32)?;
            let is_barred = move |taken: &[u32]| {
                let all = |halves: fn(&[u32]) -> bool| taken.windows(2).all(halves);
                match taken[taken.len() - 1] % ((1 << d) - 1) {
                    0 => all(|two| (two[1] / 2..=two[1].div_ceil(2)).contains(&two[0])),
                    rest => rest == 1 << (d - 1) && all(|two| two[0] == two[1].div_ceil(2)),
                }
            };
            let moves = move |at: &[u32], go: &mut Options| go.take_any(at, |s| !is_barred(s));
            Heaps::new(d as usize, moves).done()
        },
    },
];

/// Both positions are sorted, and they differ, with u <= x, v <= y and w <= z.
fn is_rat_move([x, y, z]: [u32; 3], to @ [u, v, w]: [u32; 3]) -> bool {
    // Whichever heap is left whole, the other two then still fit under the other two.
    if to.iter().any(|left| [x, y, z].contains(left)) {
        return true;
    }
    let are_close = |one: u32, other: u32, slack| one.abs_diff(other) < slack;
    let a = if (y - x).is_multiple_of(7) { 2 } else { 1 };
    let b = match w - u {
        0 => 3,
        spread if spread % 7 == 4 => 6,
        _ => 5,
    };
    are_close(x - u, y - v, a)
        || v < x && w < y && are_close(x - v, y - w, a)
        || are_close(x - u, z - w, b)
}
