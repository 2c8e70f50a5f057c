//! The games on a set of items (format.md §4; §3.4 and §4).

use super::definition::{Definition, Game};
use super::items::removal::{Layout, Move};
use super::items::set::index_of;
use super::items::sliding::Sliding;
use super::items::sum_removal::{self, SumRemoval};
use super::items::symmetry::Symmetry;
use super::parameters::{ANY, MAX_ITEMS, MAX_MOVES, Parameters, list};
use crate::verdict::kernel::{Failure, Result, require};

const MOST: u32 = MAX_ITEMS as u32;

pub static ALL: &[Definition] = &[
    Definition {
        name: sum_removal::NAME,
        revision: 1,
        parameters: &["k"],
        build: |given| Ok(Game::Sums(SumRemoval::new(given.number("k", 0..=sum_removal::MAX_K)?))),
    },
    Definition {
        name: "divisor-removal",
        revision: 1,
        parameters: &["k"],
        build: |given| {
            let numbers = (2..=given.number("k", 0..=MOST + 1)?).collect();
            Ok(pick_one(numbers, Symmetry::None, |picked, other| picked % other == 0))
        },
    },
    Definition {
        name: "node-kayles",
        revision: 1,
        parameters: &["graph", "n", "rows", "cols"],
        build: |given| match given.word("graph")? {
            "path" => kayles_on_board(1, given.number("n", 0..=MOST)?, share_a_side),
            "grid" => {
                let (rows, cols) = rows_and_cols(given)?;
                kayles_on_board(rows, cols, share_a_side)
            }
            "queens" => {
                let n = given.number("n", 0..=MOST.isqrt())?;
                kayles_on_board(n, n, |down, across| down == 0 || across == 0 || down == across)
            }
            "petersen" => {
                let n = given.number("n", 5..=MOST / 2)?;
                let edge = |u, v| match u < n {
                    true => v == (u + 1) % n || v == n + u,
                    false => v == n + (u + 2) % n,
                };
                let rings = Symmetry::Rings { n: n as usize };
                Ok(pick_one((0..2 * n).collect(), rings, |u, v| edge(u, v) || edge(v, u)))
            }
            _ => Err(Failure::rejected("graph is one of path, petersen, grid and queens")),
        },
    },
    Definition {
        name: "cram",
        revision: 1,
        parameters: &["rows", "cols"],
        build: |given| {
            let (rows, cols) = rows_and_cols(given)?;
            let items = cells(rows, cols)?;
            let symmetry = Symmetry::Dominoes { rows: rows as _, cols: cols as _ };
            let pairs = items.iter().flat_map(|&a| (a + 1..rows * cols).map(move |b| (a, b)));
            let dominoes = pairs.filter(|&(a, b)| related(cols, a, b, share_a_side));
            let moves = dominoes.map(|(a, b)| Move { needs: vec![a as _, b as _], also: vec![] });
            Ok(Game::Removal(Layout { moves: moves.collect(), items, symmetry }))
        },
    },
    Definition {
        name: "annihilation",
        revision: 1,
        parameters: &["n", "arcs"],
        build: |given| {
            let n = given.number("n", 0..=MOST)?;
            let arcs = pairs(&given.lists("arcs", MAX_MOVES)?, &Vec::from_iter(0..n))?;
            Ok(Game::Sliding(Sliding::new(n, arcs)?))
        },
    },
    Definition {
        name: "own-graph",
        revision: 1,
        parameters: &["vertices", "edges"],
        build: |given| {
            let items = own_items(given, "vertices")?;
            let edges = given.lists("edges", MAX_ITEMS * (MAX_ITEMS - 1) / 2)?;
            let mut moves: Vec<_> =
                (0..items.len()).map(|v| Move { needs: vec![v], also: vec![] }).collect();
            for (u, v) in pairs(&edges, &items)? {
                moves[u].also.push(v);
                moves[v].also.push(u);
            }
            Ok(Game::Removal(Layout { items, moves, symmetry: Symmetry::None }))
        },
    },
    Definition {
        name: "own-removal",
        revision: 1,
        parameters: &["items", "moves"],
        build: |given| {
            let items = own_items(given, "items")?;
            let indices = |text| -> Result<Vec<usize>> {
                let listed = list("moves", text, &ANY)?;
                let rising = !listed.is_empty() && listed.is_sorted_by(|a, b| a < b);
                require(rising, "a move's items must rise, and there must be one at least")?;
                listed.into_iter().map(|item| index_of(&items, item)).collect()
            };
            let mut moves = Vec::new();
            for text in given.members("moves", MAX_MOVES)? {
                moves.push(match text.split_once('+') {
                    Some((needs, also)) => Move { needs: indices(needs)?, also: indices(also)? },
                    None => Move { needs: indices(text)?, also: vec![] },
                });
            }
            Ok(Game::Removal(Layout { items, moves, symmetry: Symmetry::None }))
        },
    },
];

/// One move for each item, which removes it and each other item that `goes_too`.
fn pick_one(items: Vec<u32>, symmetry: Symmetry, goes_too: impl Fn(u32, u32) -> bool) -> Game {
    let pick = |picked: usize| {
        let others = (0..items.len()).filter(|&other| other != picked);
        let also = others.filter(|&other| goes_too(items[picked], items[other])).collect();
        Move { needs: vec![picked], also }
    };
    Game::Removal(Layout { moves: (0..items.len()).map(pick).collect(), items, symmetry })
}

/// A relation between cells, by how many rows and columns lie between them. It has the symmetry of
/// a board if swapping the two distances does not change it.
type Distances = fn(u32, u32) -> bool;

fn share_a_side(down: u32, across: u32) -> bool {
    down + across == 1
}

fn related(cols: u32, a: u32, b: u32, relation: Distances) -> bool {
    relation((a / cols).abs_diff(b / cols), (a % cols).abs_diff(b % cols))
}

fn rows_and_cols(given: &mut Parameters) -> Result<(u32, u32)> {
    Ok((given.number("rows", 0..=MOST)?, given.number("cols", 0..=MOST)?))
}

fn cells(rows: u32, cols: u32) -> Result<Vec<u32>> {
    require(rows * cols <= MOST, "a board may have at most 256 cells")?;
    Ok((0..rows * cols).collect())
}

fn kayles_on_board(rows: u32, cols: u32, joined: Distances) -> Result<Game> {
    let symmetry = Symmetry::Board { rows: rows as _, cols: cols as _ };
    Ok(pick_one(cells(rows, cols)?, symmetry, |a, b| related(cols, a, b, joined)))
}

fn own_items(given: &mut Parameters, name: &str) -> Result<Vec<u32>> {
    let items = given.list(name, ANY)?;
    require(items.is_sorted_by(|a, b| a < b), &format!("the {name} must rise"))?;
    Ok(items)
}

/// Edges or arcs, as indices into the items.
fn pairs(lists: &[Vec<u32>], items: &[u32]) -> Result<Vec<(usize, usize)>> {
    let pair = |ends: &Vec<u32>| match ends[..] {
        [u, v] if u != v => Ok((index_of(items, u)?, index_of(items, v)?)),
        _ => Err(Failure::rejected("an edge or arc must join two different vertices")),
    };
    lists.iter().map(pair).collect()
}
