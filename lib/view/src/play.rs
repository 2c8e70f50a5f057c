//! A game against a verified certificate, at a terminal.

use crate::strategy::Strategy;
use crate::subject::Subject;
use anyhow::{Context, Result, ensure};
use gamecert_input::wording::printable;
use std::io::{self, BufRead, IsTerminal, Read, Write};

const MAX_LINE_BYTES: usize = 4096;

/// Prints one line.
type Say = fn(&str) -> Result<()>;

/// Reads moves from standard input until the game or the input ends.
pub fn run(Subject { heading, mut strategy }: Subject, say: Say) -> Result<()> {
    say(&format!("{} (verified)", printable(&heading.claim)))?;
    heading.menu().iter().try_for_each(|menu| say(menu))?;
    say(&format!("{}\n", strategy.rules()))?;
    strategy.aim().iter().try_for_each(|aim| say(&aim.words))?;
    match strategy.opening() {
        Some(opening) => say(&format!("The certificate opens with {opening}."))?,
        None => say("You move first.")?,
    }

    let mut is_first_turn = true;
    loop {
        say(&strategy.position())?;
        let Some(example) = strategy.moves().into_iter().next() else {
            let ending = strategy.ending();
            return say(ending.as_deref().unwrap_or("You have no move, so the certificate wins."));
        };
        let help = format!("Type a move such as {example}, or moves, undo, help or quit.");
        if std::mem::take(&mut is_first_turn) {
            say(&help)?;
        }
        if !take_turn(&mut *strategy, &help, say)? {
            return say("You left the game unfinished.");
        }
    }
}

/// Asks until the position changes. False if the person leaves instead.
fn take_turn(strategy: &mut dyn Strategy, help: &str, say: Say) -> Result<bool> {
    while let Some(typed) = ask()? {
        let word = typed.to_lowercase();
        // A short form gives way to a move of that name.
        let word = match word.as_str() {
            "q" | "exit" if strategy.read_move(&typed).is_err() => "quit",
            "?" if strategy.read_move(&typed).is_err() => "help",
            word => word,
        };
        match word {
            "" => {}
            "quit" => break,
            "help" => say(&format!("{}\n{help}", strategy.rules()))?,
            "moves" => {
                let moves = strategy.moves();
                let joint = if moves.iter().any(|name| name.contains(',')) { "; " } else { ", " };
                say(&format!("Legal moves: {}", moves.join(joint)))?;
            }
            "undo" => match strategy.undo() {
                true => return Ok(true),
                false => say("You have made no move yet.")?,
            },
            _ => match strategy.read_move(&typed) {
                Ok(place) => {
                    match strategy.play(place)?.as_str() {
                        "" => say("The certificate has no move to make here.")?,
                        reply => say(&format!("The certificate replies {reply}."))?,
                    }
                    return Ok(true);
                }
                Err(why) => say(&format!("Illegal: {}. {help}", printable(&why.to_string())))?,
            },
        }
    }
    Ok(false)
}

/// Prompts for a line. `None` once nobody types or nobody reads.
fn ask() -> Result<Option<String>> {
    // A terminal echoes the line end that closes the prompt.
    let is_typed = io::stdin().is_terminal();
    let prompt = if is_typed { "Your move: " } else { "Your move:\n" };
    if io::stdout().write_all(prompt.as_bytes()).and_then(|()| io::stdout().flush()).is_err() {
        return Ok(None);
    }
    let mut line = Vec::new();
    let mut input = io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1);
    input.read_until(b'\n', &mut line).context("cannot read standard input")?;
    ensure!(line.len() <= MAX_LINE_BYTES, "a line of input has over {MAX_LINE_BYTES} bytes");
    if line.is_empty() {
        if is_typed {
            let _ = writeln!(io::stdout());
        }
        return Ok(None);
    }
    // For moves in ASCII, UTF-16 differs from UTF-8 only by its mark and its zero bytes.
    line.retain(|byte| ![0, 0xfe, 0xff].contains(byte));
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
}
