//! A verified claim, and the strategy behind it.

use crate::items::split_line;
use crate::kinds;
use crate::size::Size;
use crate::strategy::Strategy;
use crate::verified_files::VerifiedProof;
use anyhow::{Context, Result, ensure};
use gamecert_input::wording::printable;
use serde::Serialize;
use std::fmt;

/// It prints as text, and serialises as `explain --json` does.
#[derive(Serialize)]
pub struct Explanation {
    claim: String,
    game: String,
    k: Option<u64>,
    winner: Option<String>,
    grundy: Option<u32>,
    blake3: String,
    size: Size,
    /// `None` if the proof holds no moves.
    strategy: Option<Replies>,
}

/// The replies in the position that a line reaches.
#[derive(Serialize)]
struct Replies {
    rules: String,
    opening: Option<String>,
    line: Vec<Turn>,
    position: serde_json::Value,
    #[serde(skip)]
    position_as_text: String,
    replies: Vec<Turn>,
}

#[derive(Serialize)]
struct Turn {
    opponent: String,
    reply: String,
}

impl Explanation {
    /// `line` holds the opponent's moves, and perhaps the proof's own between them.
    pub fn new(proof: &VerifiedProof, line: &str) -> Result<Self> {
        let line = split_line(line);
        let mut strategy = kinds::strategy(proof)?;
        let has_lines = strategy.is_some() || line.is_empty();
        ensure!(has_lines, "this certificate lists values, not moves, so it has no lines");
        let claim = proof.claim();
        Ok(Self {
            claim: claim.to_string(),
            game: claim.game().to_owned(),
            k: claim.k(),
            winner: claim.winner().map(|winner| winner.to_string()),
            grundy: claim.grundy(),
            blake3: claim.blake3(),
            size: proof.size(),
            strategy: strategy.as_deref_mut().map(|it| Replies::after(&line, it)).transpose()?,
        })
    }
}

impl Replies {
    fn after(line: &[String], strategy: &mut dyn Strategy) -> Result<Self> {
        let mut played = Vec::new();
        let mut may_be_own = true;
        for (text, number) in line.iter().zip(1..) {
            if std::mem::take(&mut may_be_own) && strategy.is_own_move(text) {
                continue;
            }
            let context = || format!("move {number} of the line, \"{text:.40}\", is illegal");
            let place = strategy.read_move(text).with_context(context)?;
            let opponent = strategy.moves().swap_remove(place);
            played.push(Turn { opponent, reply: strategy.play(place)? });
            may_be_own = true;
        }
        let mut replies = Vec::new();
        for (place, opponent) in strategy.moves().into_iter().enumerate() {
            replies.push(Turn { opponent, reply: strategy.play(place)? });
            strategy.undo();
        }
        Ok(Self {
            rules: strategy.rules(),
            opening: strategy.opening(),
            line: played,
            position: strategy.position_as_json(),
            position_as_text: strategy.position(),
            replies,
        })
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", printable(&self.claim))?;
        writeln!(out, "Verified: {}", self.size)?;
        writeln!(out, "Digest: {}", self.blake3)?;
        match &self.strategy {
            Some(replies) => replies.fmt(out),
            None => out.write_str(
                "This certificate lists the value of each position, and holds no moves to show.",
            ),
        }
    }
}

impl fmt::Display for Replies {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "Rules: {}\n", self.rules)?;
        if let Some(opening) = &self.opening {
            writeln!(out, "The certificate opens with {opening}.")?;
        }
        for Turn { opponent, reply } in &self.line {
            writeln!(out, "The opponent plays {opponent}, and the certificate replies {reply}.")?;
        }
        writeln!(out, "{}", self.position_as_text)?;
        if self.replies.is_empty() {
            return write!(out, "The opponent has no move, so the certificate wins.");
        }
        write!(out, "\n{:<12}reply", "opponent")?;
        self.replies.iter().try_for_each(|it| write!(out, "\n{:<11} {}", it.opponent, it.reply))
    }
}
