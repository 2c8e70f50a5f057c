//! Which strategy shows which kind of proof.

use crate::items;
use crate::strategy::Strategy;
use crate::verified_files::VerifiedProof;
use anyhow::Result;

/// `None` if the proof holds no moves.
pub fn strategy<'a>(proof: &'a VerifiedProof) -> Result<Option<Box<dyn Strategy + 'a>>> {
    let claim = proof.claim();
    if claim.winner().is_none() {
        return Ok(None);
    }
    items::strategy(claim.header(), &claim.digest(), proof.files())
}
