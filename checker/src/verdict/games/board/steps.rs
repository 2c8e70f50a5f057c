//! What a board is, and how its rules run (§2).
//!
//! Every operand is a *slot*: an index into one list of numbers. The fields of the part come first.
//! Each constant in the text has a slot that never changes, and each step one that it alone writes.
//! The reader lets a step read only fields, constants and earlier steps of its own rule, so what
//! other runs have left in the slots is never seen.

use crate::verdict::kernel::{Failure, Result};

pub type Slot = usize;

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub fields: usize,
    pub shape: String,
    pub tables: Vec<Vec<i64>>,
    pub moves: Vec<Move>,
    pub maximises: Vec<Rule>,
    pub result: Vec<Rule>,
    /// The slots before any run: constants have their values, and the others are 0.
    pub slots: Vec<i64>,
}

#[derive(Clone, Debug)]
pub struct Move {
    pub label: String,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug)]
pub struct Rule {
    /// The steps and the guards, in order.
    pub steps: Vec<Step>,
    pub gives: Vec<Slot>,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub operation: Operation,
    /// Those that the operation does not have are slot 0.
    pub operands: [Slot; 3],
    /// Where the value goes. A guard has none, and leaves its slot alone.
    pub slot: Slot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    If,
    Unless,
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    Lt,
    Eq,
    Min,
    Max,
    Count,
    Select,
    /// The operands are the number of the table, which is a constant, and the index.
    Get,
}

impl Board {
    /// Runs a list of rules on the fields in `slots`. Returns the slots that hold what it gives.
    #[inline(always)]
    pub fn run<'a>(&self, rules: &'a [Rule], slots: &mut [i64]) -> Result<Option<&'a [Slot]>> {
        for rule in rules {
            if self.passes_guards(rule, slots)? {
                return Ok(Some(&rule.gives));
            }
        }
        Ok(None)
    }

    /// No operation on numbers of 64 bits overflows 128, so each value is exact when it is tested.
    #[inline(always)]
    fn passes_guards(&self, rule: &Rule, slots: &mut [i64]) -> Result<bool> {
        for step in &rule.steps {
            let operand = |index: usize| i128::from(slots[step.operands[index]]);
            let (a, b) = (operand(0), operand(1));
            let value = match step.operation {
                Operation::If if a == 0 => return Ok(false),
                Operation::Unless if a != 0 => return Ok(false),
                Operation::If | Operation::Unless => continue,
                Operation::Add => a + b,
                Operation::Sub => a - b,
                Operation::Mul => a * b,
                Operation::Div => floor_of_quotient(a, b)?,
                Operation::Mod => a - b * floor_of_quotient(a, b)?,
                Operation::And => a & b,
                Operation::Or => a | b,
                Operation::Xor => a ^ b,
                Operation::Shl => a << shift(b)?,
                Operation::Shr => a >> shift(b)?,
                Operation::Lt => (a < b).into(),
                Operation::Eq => (a == b).into(),
                Operation::Min => a.min(b),
                Operation::Max => a.max(b),
                Operation::Count => (a as u64).count_ones().into(),
                Operation::Select if a != 0 => b,
                Operation::Select => operand(2),
                Operation::Get => entry(&self.tables[a as usize], b)?.into(),
            };
            slots[step.slot] = i64::try_from(value)
                .map_err(|_| Failure::unjudged("a step of the board needs more than 64 bits"))?;
        }
        Ok(true)
    }
}

fn floor_of_quotient(a: i128, b: i128) -> Result<i128> {
    match b {
        0 => Err(Failure::rejected("a step of the board divides by 0")),
        1.. => Ok(a.div_euclid(b)),
        _ => Ok((-a).div_euclid(-b)),
    }
}

/// A longer shift ends like one of 64: to the right in 0 or -1, and to the left in 0 or too much.
#[inline]
fn shift(bits: i128) -> Result<i128> {
    match bits {
        0.. => Ok(bits.min(64)),
        _ => Err(Failure::rejected("a step of the board shifts by a negative number")),
    }
}

fn entry(table: &[i64], index: i128) -> Result<i64> {
    let entry = usize::try_from(index).ok().and_then(|index| table.get(index));
    entry.copied().ok_or_else(|| Failure::rejected("a step of the board reads outside its table"))
}
