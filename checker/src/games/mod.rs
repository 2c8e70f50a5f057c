//! The games other than A361457. No verdict on A361457 rests on this folder.

use crate::failure::{Failure, Result};
use crate::limits::Limits;
use crate::sequences::Sequence;
use crate::verify::{Meaning, Proof};

/// The sequences that these games settle.
pub static SEQUENCES: &[&Sequence] = &[];

pub(crate) fn check(proof: Proof, _limits: &Limits) -> Result<Meaning> {
    Err(Failure::unjudged(format!("unknown game {:.80?}", proof.0.setup.game)))
}
