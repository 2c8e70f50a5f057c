//! From the bytes of a file to a verified claim.

use crate::failure::{Failure, Result, require};
use crate::limits::{Limits, on_deep_stack};
use crate::reader::{self, Choices, Claim, Header};
use crate::sequences::{A361457, Fact};
use crate::sum_removal::{self, SumRemoval};
pub(crate) use crate::verified::{Meaning, Verified, Winner};
use crate::{games, kernel, words};

/// A file's header and body, and the verified claims that it assumes.
pub(crate) type Proof<'a> = (&'a Header, Choices<'a>, &'a [&'a Verified]);

/// Judges one file. Every claim that it assumes must be among the `earlier` ones.
pub fn verify(file: &[u8], earlier: &[Verified], limits: &Limits) -> Result<Verified> {
    let (header, choices, digest) = reader::read(file)?;
    let cited = find_cited(&header, earlier)?;
    let check = match header.setup.game.as_str() {
        sum_removal::NAME => check_sum_removal,
        _ => games::check,
    };
    let meaning = on_deep_stack(|| check((&header, choices, &cited), limits))?;
    Ok(Verified { header, digest, meaning })
}

/// The digest finds a part; what counts is the claim that was verified in it (format §5.4).
fn find_cited<'a>(header: &Header, earlier: &'a [Verified]) -> Result<Vec<&'a Verified>> {
    let mut cited = Vec::new();
    for (claim, digest) in &header.assumed {
        let part = earlier.iter().find(|part| part.digest == *digest);
        let part = part.ok_or_else(|| Failure::rejected(words::missing_part(digest)))?;
        require(part.header.claim == *claim, "a cited part proves another claim")?;
        cited.push(part);
    }
    Ok(cited)
}

fn check_sum_removal(proof: Proof, limits: &Limits) -> Result<Meaning> {
    let header = proof.0;
    let rules = SumRemoval::new(&header.setup)?;
    kernel::check(&rules, rules.start, proof, limits, |_, _| ())?;

    let mut meaning = Meaning::default();
    if let Some(winner) = header.claim.winner_at_start()
        && header.setup.start.is_none()
        && rules.k >= 1
    {
        let value = u64::from(winner == Winner::First);
        meaning.facts.push(Fact { sequence: &A361457, k: rules.k.into(), value });
    }
    meaning.statement = words::statement(&rules, rules.start, header, &meaning.facts);
    Ok(meaning)
}

impl Claim {
    /// `None` for a table, and for a claim about the position after some moves.
    pub fn winner_at_start(&self) -> Option<Winner> {
        match self {
            Claim::Value { line, value: 0 } if line.is_empty() => Some(Winner::Second),
            Claim::Value { line, .. } | Claim::Win { line } if line.is_empty() => {
                Some(Winner::First)
            }
            _ => None,
        }
    }
}
