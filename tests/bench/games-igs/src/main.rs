//! `cram-igs ROWS COLS` prints the Grundy value of an empty Cram board, by igs's default solver.

use igs::game::{DecomposableGame, Game};
use igs::games::Cram;

fn main() {
    let sides: Vec<u8> =
        std::env::args().skip(1).map(|side| side.parse().expect("a side")).collect();
    let [rows, cols] = sides[..] else { panic!("usage: cram-igs ROWS COLS") };
    let game = Cram::new(cols, rows);
    println!("{}", game.solver().nimber(game.initial_position()));
}
