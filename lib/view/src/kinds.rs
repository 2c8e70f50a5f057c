//! Which strategy shows which kind of proof.

use crate::duels::sections;
use crate::duels::tables::Values;
use crate::items;
use crate::shell::command;
use crate::strategy::{ProofFiles, Strategy};
use crate::subject::{Heading, Request, Subject};
use crate::verified_files::VerifiedProof;
use crate::words::{self, Statement, each_claim};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::Verified;
use gamecert_check::collection::{self, RULES_FILE};
use gamecert_check::games::board::is_board;
use gamecert_check::kernel::{Claim, Digest, Section, reader};
use gamecert_check::run::files;
use std::path::Path;

/// The claim that is asked for in a file that needs no rules file, or else its last.
pub fn subject<'a>(proof: &'a VerifiedProof, request: &Request) -> Result<Subject<'a>> {
    let verified = proof.claim();
    let (claims, place) = match &verified.header().claim {
        Claim::Collection(sections) => (menu(verified, sections), choose(sections, request)?),
        _ => (vec![verified.to_string()], request.chosen_among(1)?.unwrap_or(0)),
    };
    let strategy = strategy(&verified.digest(), proof.files(), place, request.position)?;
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

/// The strategy of the claim with this place in a verified file. A table is played from `position`.
pub fn strategy<'a>(
    digest: &Digest,
    files: &'a dyn ProofFiles,
    place: usize,
    position: Option<&str>,
) -> Result<Box<dyn Strategy + 'a>> {
    let bytes = files.read(digest)?;
    let (header, _, found) = reader::read(&bytes)?;
    ensure!(found == *digest, "{} has changed since it was verified", files.name(digest));
    if let Claim::Collection(_) = header.claim {
        return sections::strategy(&collection::open(&bytes)?, place, position);
    }
    drop(bytes);
    if header.claim.winner().is_some()
        && let Some(strategy) = items::strategy(&header, digest, files)?
    {
        ensure!(position.is_none(), "this certificate is about one position: leave --position out");
        return Ok(strategy);
    }
    Values::of_file(digest, files)?.strategy(position)
}

/// The checker's words, but a board's positions are shown by its shape.
fn menu(verified: &Verified, sections: &[Section]) -> Vec<String> {
    let in_words = |(own, (section, place)): (String, (&Section, usize))| {
        if !is_board(&section.setup) {
            return own;
        }
        let Statement { subject, says } = words::statement(section, place);
        format!("{subject}: {says}")
    };
    verified.claims().into_iter().zip(each_claim(sections)).map(in_words).collect()
}

/// The place of the last claim that fits the request.
fn choose(sections: &[Section], request: &Request) -> Result<usize> {
    let claims: Vec<_> = each_claim(sections).collect();
    let chosen = request.chosen_among(claims.len())?;
    let fits = |&at: &usize| {
        let (section, place) = claims[at];
        chosen.is_none_or(|chosen| chosen == at)
            && request.position.is_none_or(|typed| sections::covers(section, place, typed))
    };
    (0..claims.len()).rfind(fits).context(match chosen {
        Some(_) => "that claim is not about this position",
        None => "no claim is about this position; `gamecert explain FILE --json` lists them all",
    })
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
        let command = command(&format!("gamecert {verb}"), path);
        bail!(
            "not judged: its moves come from a rules file; run `{command} --rules FILE.py --term {term}`"
        );
    }
    Ok(())
}
