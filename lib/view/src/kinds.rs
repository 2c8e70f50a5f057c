//! Which strategy shows which kind of proof.

use crate::duels::sections::SectionClaim;
use crate::duels::tables::Values;
use crate::items;
use crate::page::command;
use crate::strategy::{ProofFiles, Strategy};
use crate::subject::{Heading, Request, Subject};
use crate::verified_files::VerifiedProof;
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::collection::{self, RULES_FILE};
use gamecert_check::kernel::Claim;
use gamecert_check::run::files;
use std::path::Path;

/// The claim that is asked for in a file that needs no rules file, or else its last.
pub fn subject<'a>(proof: &'a VerifiedProof, request: &Request) -> Result<Subject<'a>> {
    let verified = proof.claim();
    let mut claims = verified.claims();
    let (place, strategy) = if claims.is_empty() {
        claims.push(verified.to_string());
        request.chosen_among(1)?;
        (0, of_one_claim(proof, request.position)?)
    } else {
        of_collection(proof, request)?
    };
    let heading = Heading {
        claim: claims[place].clone(),
        game: verified.game().to_owned(),
        k: verified.k(),
        winner: verified.winner().map(|winner| winner.to_string()),
        grundy: verified.grundy(),
        blake3: verified.blake3(),
        size: proof.size(),
        claims,
        chosen: place + 1,
    };
    Ok(Subject { heading, strategy })
}

/// For a file of format 1.
pub fn of_one_claim<'a>(
    proof: &'a VerifiedProof,
    position: Option<&str>,
) -> Result<Box<dyn Strategy + 'a>> {
    let claim = proof.claim();
    if claim.winner().is_some()
        && let Some(strategy) = items::strategy(claim.header(), &claim.digest(), proof.files())?
    {
        ensure!(position.is_none(), "this certificate is about one position: leave --position out");
        return Ok(strategy);
    }
    Values::of_file(&claim.digest(), proof.files())?.strategy(position)
}

fn of_collection(proof: &VerifiedProof, request: &Request) -> Result<(usize, Box<dyn Strategy>)> {
    let digest = proof.claim().digest();
    let bytes = proof.files().read(&digest)?;
    let sections = collection::open(&bytes)?;
    ensure!(bytes.ends_with(&digest), "the file has changed since it was verified");
    let claims = sections.iter().flat_map(|(section, body)| SectionClaim::all_of(section, body));
    let claims: Vec<_> = claims.collect();
    let chosen = request.chosen_among(claims.len())?;
    let fits = |&place: &usize| {
        chosen.is_none_or(|chosen| chosen == place)
            && request.position.is_none_or(|position| claims[place].covers(position))
    };
    let place = (0..claims.len()).rfind(fits).context(match chosen {
        Some(_) => "that claim is not about this position",
        None => "no claim is about this position; `gamecert explain FILE --json` lists them all",
    })?;
    Ok((place, claims[place].strategy(request.position)?))
}

/// Fails with the command to run, if the file's moves come from a rules file.
pub fn require_own_rules(path: &Path, verb: &str) -> Result<()> {
    let header = path.is_file().then(|| files::peek(path).ok()).flatten();
    if let Some(Claim::Collection(sections)) = header.map(|header| header.claim)
        && let Some(section) = sections.iter().find(|section| section.setup.game == RULES_FILE)
    {
        // The label only suggests a term.
        let label = section.setup.parameters.split(['=', ';']).nth(1);
        let term = label.and_then(|term| term.parse::<u64>().ok());
        let term = term.map_or("N".to_owned(), |term| term.to_string());
        let command = command(&format!("gamecert {verb}"), [path]);
        bail!(
            "not judged: its moves come from a rules file; run `{command} --rules FILE.py --term {term}`"
        );
    }
    Ok(())
}
