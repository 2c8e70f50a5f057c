//! Seeded boards, and claims about them.
//!
//! A part is some fuel, a state from -1 to 1, and ballast that no move changes. Moves burn fuel, or
//! with cycles may not. Their guards and new states come from random steps that are always defined.
//! The ballast makes positions of every length.

use super::value_of;
use crate::collection::{Claims, Start};
use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Values,
    Wins,
    WinsWithCycles,
    Bound,
}

pub const KINDS: [Kind; 4] = [Kind::Values, Kind::Wins, Kind::WinsWithCycles, Kind::Bound];

pub struct RandomBoard {
    pub text: String,
    kind: Kind,
    ballast: Vec<i64>,
}

impl RandomBoard {
    pub fn new(kind: Kind, random: &mut Rng) -> Self {
        let ballast = (0..random.usize(..5)).map(|_| random.i64(..) >> random.u32(..64)).collect();
        let mut board = Self { text: String::new(), kind, ballast };
        let mut text = format!("fields {}\nshape none\ntable 1 -1 0\n", 2 + board.ballast.len());
        for label in 0..random.usize(2..5) {
            text += &format!("move m{label}\n");
            text.extend((0..random.usize(..6).div_ceil(3)).map(|_| board.rule(random)));
        }
        if kind == Kind::Bound {
            for heading in ["maximises", "result"] {
                let (guarded, plain) = (steps(random), steps(random));
                text += &format!("{heading}\n{guarded}if t2\ngive t4\n{plain}give t4\n");
            }
        }
        board.text = text;
        board
    }

    fn rule(&self, random: &mut Rng) -> String {
        let burnt = random.u32(u32::from(self.kind != Kind::WinsWithCycles)..3);
        let guard = ["if t2\n", "unless t2\n", ""][random.usize(..3)];
        let mut rule = format!("{}{guard}sub p0 {burnt}\nlt t5 0\nunless t6\n", steps(random));
        let ballast: String = (0..self.ballast.len()).map(|i| format!(" p{}", i + 2)).collect();
        let has_sums = matches!(self.kind, Kind::Values | Kind::Wins);
        rule += &match random.u8(..8) {
            0 if has_sums => "give\n".to_owned(),
            1 | 2 if has_sums => {
                format!("shr t5 1\nsub t5 t7\ngive t8 t4{ballast} t7 p1{ballast}\n")
            }
            _ => format!("give t5 t4{ballast}\n"),
        };
        rule
    }

    /// Claims for one section, which may be false.
    pub fn claims(&self, random: &mut Rng) -> Claims {
        let starts: Vec<_> = (0..random.usize(1..3)).map(|_| self.start(random)).collect();
        let starts = starts.into_iter();
        match self.kind {
            Kind::Values => {
                let claim = |start| {
                    let value = [None, Some(random.u32(..3)), value_of(&self.text, &start)];
                    (start, value[random.usize(..6).min(2)])
                };
                Claims::Values(starts.map(claim).collect())
            }
            Kind::Wins | Kind::WinsWithCycles => Claims::Wins {
                misere: random.u8(..4) == 0,
                endless: self.kind == Kind::WinsWithCycles && random.bool(),
                starts: starts.map(|start| (start, random.bool())).collect(),
            },
            Kind::Bound => Claims::Bound {
                at_least: random.bool(),
                score: random.i64(0..=1),
                starts: starts.collect(),
            },
        }
    }

    fn start(&self, random: &mut Rng) -> Start {
        let parts = if self.kind != Kind::Bound && random.u8(..4) == 0 { 2 } else { 1 };
        let part = |_| {
            let fields = [random.i64(0..=6 / parts), random.i64(-1..=1)];
            let fields: Vec<_> = fields.iter().chain(&self.ballast).map(i64::to_string).collect();
            fields.join(",")
        };
        (0..parts).map(part).collect()
    }
}

/// Five steps: t2 is anything, and t4 is from -1 to 1.
fn steps(random: &mut Rng) -> String {
    let mut text = String::new();
    for done in 0..3 {
        let any = if done == 0 { "p0".to_owned() } else { format!("t{}", done - 1) };
        let other = ["p0", "p1", "p1", "-2", "1", "3"][random.usize(..6)];
        let binary = ["add", "sub", "mul", "and", "or", "xor", "lt", "eq", "min", "max"];
        text += &match random.usize(..16) {
            10 | 11 => {
                format!("{} {any} {}\n", pick(["div", "mod"], random), pick(["-3", "2"], random))
            }
            12 => format!("{} {any} 1\n", pick(["shl", "shr"], random)),
            13 => format!("count {any}\n"),
            14.. => format!("select p1 {any} {other}\n"),
            index => format!("{} {any} {other}\n", binary[index]),
        };
    }
    text + pick(["mod t2 3\nsub t3 1\n", "mod t2 3\nget 0 t3\n"], random)
}

fn pick(choices: [&'static str; 2], random: &mut Rng) -> &'static str {
    choices[random.usize(..2)]
}
