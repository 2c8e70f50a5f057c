//! A verified claim, and the strategy behind it.

use crate::duels::typed;
use crate::items::split_line;
use crate::strategy::{Aim, Strategy};
use crate::subject::{Heading, Subject};
use anyhow::{Context, Result};
use gamecert_input::wording::{counted, printable};
use serde::Serialize;
use std::fmt;

/// For a table or collection, where a heap can have a great many moves.
const REPLIES_LISTED: usize = 50;

/// It prints as text, and serialises as `explain --json` does.
#[derive(Serialize)]
pub struct Explanation {
    #[serde(flatten)]
    heading: Heading,
    strategy: Replies,
}

/// The replies in the position that a line reaches.
#[derive(Serialize)]
struct Replies {
    rules: String,
    aim: Option<Aim>,
    opening: Option<String>,
    line: Vec<Turn>,
    position: serde_json::Value,
    #[serde(skip)]
    position_as_text: String,
    replies: Vec<Turn>,
    /// How many moves of the opponent `replies` leaves out.
    more: usize,
    /// Why the opponent has no move.
    ending: Option<String>,
}

#[derive(Serialize)]
struct Turn {
    opponent: String,
    reply: Option<String>,
}

impl Turn {
    fn new(opponent: String, reply: String) -> Self {
        Self { opponent, reply: Some(reply).filter(|reply| !reply.is_empty()) }
    }
}

impl Explanation {
    /// `line` holds the opponent's moves, and perhaps the proof's own between them.
    pub fn new(Subject { heading, mut strategy }: Subject, line: &str) -> Result<Self> {
        // The name of a position may hold commas.
        let line = match strategy.aim() {
            Some(_) => typed::split_line(line),
            None => split_line(line),
        };
        Ok(Self { heading, strategy: Replies::after(&line, &mut *strategy)? })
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
            played.push(Turn::new(opponent, strategy.play(place)?));
            may_be_own = true;
        }
        let aim = strategy.aim();
        let mut moves = strategy.moves();
        let more = aim.as_ref().map_or(0, |_| moves.len().saturating_sub(REPLIES_LISTED));
        moves.truncate(moves.len() - more);
        let mut replies = Vec::new();
        for (place, opponent) in moves.into_iter().enumerate() {
            replies.push(Turn::new(opponent, strategy.reply(place)?));
        }
        let lost = || "The opponent has no move, so the certificate wins.".to_owned();
        Ok(Self {
            rules: strategy.rules(),
            opening: strategy.opening(),
            line: played,
            position: strategy.position_as_json(),
            position_as_text: strategy.position(),
            ending: replies.is_empty().then(|| strategy.ending().unwrap_or_else(lost)),
            aim,
            replies,
            more,
        })
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", printable(&self.heading.claim))?;
        writeln!(out, "Verified: {}", self.heading.size)?;
        writeln!(out, "Digest: {}", self.heading.blake3)?;
        self.heading.menu().iter().try_for_each(|menu| writeln!(out, "{menu}"))?;
        self.strategy.fmt(out)
    }
}

impl fmt::Display for Replies {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "Rules: {}\n", self.rules)?;
        self.aim.iter().try_for_each(|aim| writeln!(out, "{}", aim.words))?;
        if let Some(opening) = &self.opening {
            writeln!(out, "The certificate opens with {opening}.")?;
        }
        for Turn { opponent, reply } in &self.line {
            let reply =
                reply.as_ref().map(|reply| format!(", and the certificate replies {reply}"));
            writeln!(out, "The opponent plays {opponent}{}.", reply.unwrap_or_default())?;
        }
        writeln!(out, "{}", self.position_as_text)?;
        if let Some(ending) = &self.ending {
            return out.write_str(ending);
        }
        let width = self.replies.iter().map(|it| it.opponent.len()).fold(11, usize::max).min(60);
        write!(out, "\n{:<width$} reply", "opponent")?;
        for Turn { opponent, reply } in &self.replies {
            let reply = reply.as_deref().unwrap_or("(no move to make)");
            write!(out, "\n{opponent:<width$} {reply}")?;
        }
        if self.more > 0 {
            let more = counted(self.more as u64, "more move", "more moves");
            write!(out, "\nand {more}; --line shows the reply to any")?;
        }
        Ok(())
    }
}
