//! `gamecert play`: a game against a verified certificate.

use super::game::{self, Game, SharedRules, Task};
use super::library::Library;
use super::strategy::Strategy;
use anyhow::{Context, Result, ensure};
use gamecert_input::wording::printable;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Type a move such as 1+12 or 2 3 8, or one of the words moves, undo, help and quit.

Examples:
  gamecert play certificates/A361457/k018.gcert
  echo 1+8 | gamecert play certificates/A361457/k009.gcert

Exit codes:
  0  the game ended, or you left it
  1  the certificate is rejected
  2  bad arguments, a certificate that holds no moves, an I/O error or a limit";

const MAX_LINE_BYTES: usize = 4096;

/// Verify a certificate, and play the losing side against it
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The certificate; the parts of NAME.gcert are looked for in NAME.parts
    file: PathBuf,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let library = Library::of_file(&args.file)?;
    let claim = &library.verified[0].claim;
    say!("{} (verified)", printable(&claim.to_string()))?;
    let has_moves = game::with_rules(&claim.header().setup, Match(&library))?;
    ensure!(has_moves, "this certificate lists values, not moves, so it cannot play");
    Ok(ExitCode::SUCCESS)
}

struct Match<'a>(&'a Library);

impl Task for Match<'_> {
    fn run<R: SharedRules>(self, game: &Game<R>) -> Result<()> {
        let rules = &game.rules;
        let mut strategy = Strategy::new(game, self.0, &self.0.verified[0])?;
        say!("{} Whoever cannot move loses.\n", game.summary)?;
        match strategy.opening {
            Some(opening) => say!("The certificate opens with {}.", game.name(opening))?,
            None => say!("You move first.")?,
        }

        let (mut position, mut earlier) = (strategy.first_turn, Vec::new());
        loop {
            let names: Vec<_> = game.moves(position).iter().map(|&m| game.name(m)).collect();
            say!("{}", game.show_position(position))?;
            let Some(example) = names.first() else {
                return say!("You have no move, so the certificate wins.");
            };
            let help = format!("Type a move such as {example}, or moves, undo, help or quit.");
            if earlier.is_empty() {
                say!("{help}")?;
            }
            position = loop {
                let typed = ask()?.unwrap_or_else(|| "quit".to_owned());
                match typed.to_lowercase().as_str() {
                    "" => {}
                    "quit" | "q" | "exit" => return say!("You left the game unfinished."),
                    "help" | "?" => say!("{}\n{help}", game.summary)?,
                    "moves" => say!("Legal moves: {}", names.join(", "))?,
                    "undo" => match earlier.pop() {
                        Some(before) => break before,
                        None => say!("You have made no move yet.")?,
                    },
                    _ => match game.read_move(position, &typed) {
                        Ok(played) => {
                            let reply = strategy.reply(position, played)?;
                            say!("The certificate replies {}.", game.name(reply))?;
                            earlier.push(position);
                            break rules.play(rules.play(position, played), reply);
                        }
                        Err(why) => say!("Illegal: {}. {help}", printable(&why.to_string()))?,
                    },
                }
            };
        }
    }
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
        return if is_typed { say!("").map(|()| None) } else { Ok(None) };
    }
    // Moves are ASCII, so UTF-16 differs from UTF-8 only by its mark and its zero bytes.
    line.retain(|byte| ![0, 0xfe, 0xff].contains(byte));
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
}
