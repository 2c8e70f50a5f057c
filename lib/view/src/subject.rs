//! What a person asks to see, and what is then shown.

use crate::size::Size;
use crate::strategy::Strategy;
use crate::verified_files::Announce;
use crate::words::abridged;
use anyhow::{Result, ensure};
use gamecert_input::wording::counted;
use serde::Serialize;
use std::path::Path;

const CLAIMS_LISTED: usize = 10;
const CHARACTERS_LISTED: usize = 150;

pub struct Request<'a> {
    /// A certificate, or with `rules` a folder too.
    pub path: &'a Path,
    /// A Python rules file to run, and the term whose questions are shown.
    pub rules: Option<(&'a Path, u64)>,
    /// Counted from 1.
    pub claim: Option<usize>,
    pub position: Option<&'a str>,
    pub announce: Announce,
    /// Told of the files that keep a claim from being verified.
    pub warn: fn(&str),
}

/// One verified claim, ready to play.
pub struct Subject<'a> {
    pub heading: Heading,
    pub strategy: Box<dyn Strategy + 'a>,
}

#[derive(Serialize)]
pub struct Heading {
    pub(crate) claim: String,
    pub(crate) game: String,
    pub(crate) k: Option<u64>,
    pub(crate) winner: Option<String>,
    pub(crate) grundy: Option<u32>,
    pub(crate) blake3: String,
    pub(crate) size: Size,
    /// All that `--claim` can choose from.
    pub(crate) claims: Vec<String>,
    /// The number of the chosen one, from 1.
    pub(crate) chosen: usize,
}

impl Request<'_> {
    /// The place of the claim that was asked for, among so many.
    pub(crate) fn chosen_among(&self, count: usize) -> Result<Option<usize>> {
        let Some(number) = self.claim else { return Ok(None) };
        let claims = counted(count as u64, "claim", "claims");
        ensure!(
            (1..=count).contains(&number),
            "there is no claim {number}: the proof has {claims}"
        );
        Ok(Some(number - 1))
    }
}

impl Heading {
    /// The claims around the chosen one, if there is a choice.
    pub(crate) fn menu(&self) -> Option<String> {
        let count = Some(self.claims.len()).filter(|&count| count > 1)?;
        let last = (self.chosen + CLAIMS_LISTED / 2).max(CLAIMS_LISTED).min(count);
        let mut menu = format!("Claim {} of {count} is shown. --claim picks another:", self.chosen);
        for number in last.saturating_sub(CLAIMS_LISTED) + 1..=last {
            let mark = if number == self.chosen { '*' } else { ' ' };
            let claim = abridged(&self.claims[number - 1], CHARACTERS_LISTED);
            menu += &format!("\n{mark}{number:3}  {claim}");
        }
        Some(menu)
    }
}
