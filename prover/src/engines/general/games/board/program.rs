//! Runs a compiled list of moves. The loops over lanes are left to the compiler's vectors.

use crate::engines::runtime::InstructionSet;
use crate::engines::runtime::lanes::{Kernel, Lanes};
use gamecert_check::games::board::Operation;
use std::array::from_fn;
use std::sync::Arc;

pub use crate::engines::runtime::lanes::LANES;

/// An index into the registers. The first ones hold the fields, the same in every lane.
pub type Register = u32;

#[derive(Default)]
pub struct Program {
    pub tables: Vec<Vec<i64>>,
    /// The registers before any run.
    pub registers: Vec<[i64; LANES]>,
    pub batches: Vec<Batch>,
    /// For each rule, in the order of the board.
    pub origins: Vec<Origin>,
}

pub struct Batch {
    pub code: Vec<Instruction>,
    /// How many of the instructions reach to the last guard.
    pub guarded: usize,
    /// A bit for each lane that is in use, and the number of its rule.
    pub lanes: u32,
    pub rules: [u32; LANES],
    /// Whether each of those numbers is one more than the last.
    pub is_in_a_row: bool,
}

pub struct Instruction {
    pub operation: Operation,
    pub operands: [Register; 3],
    pub to: Register,
}

/// A rule's move, and where it leaves what it gives.
#[derive(Clone, Default)]
pub struct Origin {
    pub played: u32,
    pub lane: u32,
    pub gives: Box<[Register]>,
}

/// One register, on a cache line of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([i64; LANES]);

/// What a rule gave.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    registers: &'a [Vector],
    origin: &'a Origin,
}

impl Given<'_> {
    #[inline(always)]
    pub fn count(self) -> usize {
        self.origin.gives.len()
    }

    #[inline(always)]
    pub fn word(self, index: usize) -> u64 {
        self.registers[self.origin.gives[index] as usize].0[self.origin.lane as usize % LANES]
            as u64
    }
}

/// One thread's registers for a program.
#[derive(Clone)]
pub struct Machine {
    program: Arc<Program>,
    instructions: InstructionSet,
    registers: Vec<Vector>,
    /// A bit for each rule whose guards have held.
    passed: Vec<u64>,
}

impl Machine {
    pub fn new(program: Arc<Program>, instructions: InstructionSet) -> Self {
        let registers = program.registers.iter().copied().map(Vector).collect();
        Self { passed: vec![0; program.origins.len() / 64 + 2], program, instructions, registers }
    }

    /// Hands over each legal move in order, with what its first rule that passes gave.
    #[inline(always)]
    pub fn run(&mut self, fields: &[u64], mut take: impl FnMut(u32, Given)) {
        self.instructions.run(Run::<true> { machine: self, fields });
        let Self { program, registers, passed, .. } = self;
        let mut last_played = u32::MAX;
        for (word, rules) in passed.iter_mut().enumerate() {
            let mut rules = std::mem::take(rules);
            while rules != 0 {
                let origin = &program.origins[64 * word + rules.trailing_zeros() as usize];
                rules &= rules - 1;
                if std::mem::replace(&mut last_played, origin.played) != origin.played {
                    take(origin.played, Given { registers, origin });
                }
            }
        }
    }

    /// About how many moves are legal. A move may count once for each of its rules.
    pub fn count(&mut self, fields: &[u64]) -> u32 {
        self.instructions.run(Run::<false> { machine: self, fields })
    }
}

/// Counts the rules that pass their guards. If it is `WHOLE`, it also notes and finishes them.
struct Run<'a, const WHOLE: bool> {
    machine: &'a mut Machine,
    fields: &'a [u64],
}

impl<const WHOLE: bool> Kernel for Run<'_, WHOLE> {
    type Output = u32;

    #[inline(always)]
    fn run<L: Lanes>(self, token: L::Token) -> u32 {
        let Machine { program, registers, passed, .. } = self.machine;
        for (register, &field) in registers.iter_mut().zip(self.fields) {
            register.0 = [field as i64; LANES];
        }
        let mut count = 0;
        for batch in &program.batches {
            let code = if WHOLE { &batch.code[..] } else { &batch.code[..batch.guarded] };
            let mut lanes = execute::<L>(token, code, batch.lanes, registers, &program.tables);
            count += lanes.count_ones();
            if WHOLE && batch.is_in_a_row {
                let first = batch.rules[0] as usize;
                let shifted = u128::from(lanes) << (first % 64);
                passed[first / 64] |= shifted as u64;
                passed[first / 64 + 1] |= (shifted >> 64) as u64;
                continue;
            }
            while WHOLE && lanes != 0 {
                let rule = batch.rules[lanes.trailing_zeros() as usize % LANES] as usize;
                passed[rule / 64] |= 1 << (rule % 64);
                lanes &= lanes - 1;
            }
        }
        count
    }
}

/// Returns those of the `lanes` whose guards hold, and stops once there are none.
#[inline(always)]
fn execute<L: Lanes>(
    token: L::Token,
    code: &[Instruction],
    mut lanes: u32,
    registers: &mut [Vector],
    tables: &[Vec<i64>],
) -> u32 {
    for &Instruction { operation, operands, to } in code {
        let (a, b) = (registers[operands[0] as usize].0, registers[operands[1] as usize].0);
        macro_rules! each {
            (|$a:ident, $b:ident| $value:expr) => {{
                let mut values = [0; LANES];
                for lane in 0..LANES {
                    let ($a, $b) = (a[lane], b[lane]);
                    values[lane] = $value;
                }
                registers[to as usize].0 = values;
            }};
        }
        match operation {
            Operation::If | Operation::Unless => {
                let mut words = [0; LANES];
                for lane in 0..LANES {
                    words[lane] = a[lane] as u64;
                }
                let zeros = L::load(token, words).is_zero().bits();
                lanes &= if operation == Operation::If { !zeros } else { zeros };
                if lanes == 0 {
                    break;
                }
            }
            Operation::Add => each!(|a, b| a.wrapping_add(b)),
            Operation::Sub => each!(|a, b| a.wrapping_sub(b)),
            Operation::Mul => each!(|a, b| a.wrapping_mul(b)),
            Operation::Div => each!(|a, b| floor_of_quotient(a, b)),
            Operation::Mod => each!(|a, b| a.wrapping_sub(b.wrapping_mul(floor_of_quotient(a, b)))),
            Operation::And => each!(|a, b| a & b),
            Operation::Or => each!(|a, b| a | b),
            Operation::Xor => each!(|a, b| a ^ b),
            Operation::Shl => each!(|a, b| if (b as u64) < 64 { a << b } else { 0 }),
            Operation::Shr => each!(|a, b| a >> (b as u64).min(63)),
            Operation::Lt => each!(|a, b| i64::from(a < b)),
            Operation::Eq => each!(|a, b| i64::from(a == b)),
            Operation::Min => each!(|a, b| a.min(b)),
            Operation::Max => each!(|a, b| a.max(b)),
            Operation::Count => each!(|a, _b| a.count_ones().into()),
            Operation::Get => {
                each!(|a, b| tables[a as usize].get(b as usize).copied().unwrap_or(0))
            }
            Operation::Select => {
                let c = registers[operands[2] as usize].0;
                registers[to as usize].0 =
                    from_fn(|lane| if a[lane] != 0 { b[lane] } else { c[lane] });
            }
        }
    }
    lanes
}

#[inline(always)]
fn floor_of_quotient(a: i64, b: i64) -> i64 {
    let Some((quotient, rest)) = a.checked_div(b).zip(a.checked_rem(b)) else { return 0 };
    quotient - i64::from(rest != 0 && (rest < 0) != (b < 0))
}
