//! Splitting, spare cells and normal forms keep the value, and merge what they should.

use crate::grundy;
use crate::naive::Naive;
use crate::random::{Case, patch, sides};
use fastrand::Rng;
use gamecert_check::games::Game;
use gamecert_check::games::items::removal::Removal;
use gamecert_check::games::items::set::Set;
use gamecert_check::kernel::Rules;

/// The number and the parts, which must be the same with each width of set that has room.
fn split(game: &str, parameters: &str, items: &[u32]) -> (u32, Vec<Vec<u32>>) {
    fn with<const W: usize>(
        game: &str,
        parameters: &str,
        items: &[u32],
    ) -> Option<(u32, Vec<Vec<u32>>)> {
        let setup = grundy(game, parameters, Some(items)).setup;
        let Ok(Game::Removal(layout)) = gamecert_check::games::build(&setup) else {
            panic!("{setup:?}")
        };
        let rules = (layout.items.len() <= 64 * W).then(|| Removal::<W>::new(&layout))?;
        let (known, parts) = rules.split(Set::of(&layout.items, items).unwrap(), &[]);
        let listed = |part: Set<W>| {
            let indices = (0..layout.items.len()).filter(|&i| !(part & Set::single(i)).is_empty());
            indices.map(|index| layout.items[index]).collect()
        };
        Some((known, parts.map(listed).collect()))
    }
    let widest = with::<4>(game, parameters, items).unwrap();
    for narrower in [with::<1>(game, parameters, items), with::<2>(game, parameters, items)] {
        assert!(narrower.is_none_or(|split| split == widest), "{game} {parameters} {items:?}");
    }
    widest
}

#[test]
fn the_parts_have_the_value_of_the_whole() {
    let random = &mut Rng::with_seed(5);
    for game in ["cram", "node-kayles", "divisor-removal", "own-graph", "own-removal"] {
        for _ in 0..400 {
            let Case { parameters, numbers, .. } = Case::new(game, random);
            let mut naive = Naive::new(game, &parameters);
            let (known, parts) = split(game, &parameters, &numbers);
            let sum = parts.iter().fold(known, |sum, part| sum ^ naive.value(part));
            assert_eq!(sum, naive.value(&numbers), "{game} {parameters} {numbers:?}");
        }
    }
}

#[test]
fn every_position_of_small_cram_boards_keeps_its_value() {
    for (rows, cols) in [(3, 4), (4, 3), (2, 5), (1, 8), (8, 1)] {
        let parameters = format!("rows={rows};cols={cols}");
        let mut naive = Naive::new("cram", &parameters);
        for bits in 0..1 << (rows * cols) {
            let cells: Vec<u32> = (0..rows * cols).filter(|cell| bits >> cell & 1 == 1).collect();
            let (known, parts) = split("cram", &parameters, &cells);
            let sum = parts.iter().fold(known, |sum, part| sum ^ naive.value(part));
            assert_eq!(sum, naive.value(&cells), "{parameters} {cells:?}");
        }
    }
}

fn moved(cells: &[u32], to: impl Fn(u32) -> u32) -> Vec<u32> {
    let mut cells: Vec<_> = cells.iter().copied().map(to).collect();
    cells.sort_unstable();
    cells
}

#[test]
fn shifted_mirrored_and_transposed_positions_have_the_same_parts() {
    let random = &mut Rng::with_seed(7);
    for _ in 0..200 {
        let (rows, cols) = sides(random);
        let parameters = format!("graph=grid;rows={rows};cols={cols}");
        let cells = patch(rows, cols, random);
        let left = cells.iter().map(|cell| cell % cols).min().unwrap();
        let cornered = moved(&cells, |cell| cell - cells[0] / cols * cols - left);
        let mut images = vec![
            moved(&cells, |cell| cell / cols * cols + (cols - 1 - cell % cols)),
            moved(&cells, |cell| (rows - 1 - cell / cols) * cols + cell % cols),
        ];
        if cornered.iter().all(|cell| cell / cols < cols && cell % cols < rows) {
            images.push(moved(&cornered, |cell| cell % cols * cols + cell / cols));
        }
        for image in images.iter().chain([&cornered]) {
            let parts = |cells| split("node-kayles", &parameters, cells);
            assert_eq!(parts(image), parts(&cells), "{parameters} {cells:?}");
        }
    }
}

#[test]
fn turned_and_mirrored_rings_have_the_same_parts() {
    let random = &mut Rng::with_seed(9);
    for n in [5, 6, 11, 32, 33, 65, 128] {
        let vertices: Vec<u32> = (0..2 * n).filter(|_| random.u8(..4) > 0).collect();
        let parts =
            |vertices: &[u32]| split("node-kayles", &format!("graph=petersen;n={n}"), vertices);
        assert_eq!(parts(&moved(&vertices, |v| v / n * n + (v + 3) % n)), parts(&vertices));
        assert_eq!(parts(&moved(&vertices, |v| v / n * n + (n - 1 - v % n))), parts(&vertices));
    }
}

#[test]
fn the_examples_of_the_format_page_split_as_it_says() {
    assert_eq!(split("cram", "rows=3;cols=3", &[1, 3, 4, 5, 7]), (0, vec![vec![0, 1]]));
    assert_eq!(split("cram", "rows=1;cols=5", &[0, 1, 2, 3, 4]), (0, vec![]));
    let path = split("node-kayles", "graph=path;n=9", &[0, 2, 3, 4, 6, 7]);
    assert_eq!(path, (1, vec![vec![0, 1], vec![0, 1, 2]]));
}
