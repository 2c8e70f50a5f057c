//! `gamecert explain`: a verified claim, and the strategy behind it.

use super::game::{self, Game, SharedRules, Task};
use super::library::Library;
use super::notation::split_line;
use super::strategy::Strategy;
use anyhow::{Context, Result, ensure};
use gamecert_input::wording::printable;
use std::path::PathBuf;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert explain certificates/A361457/k013.gcert
  gamecert explain certificates/A361457/k013.gcert --line 1+12

Exit codes:
  0  the certificate is verified and explained
  1  it is rejected
  2  bad arguments, an illegal move in the line, an I/O error or a limit";

/// Verify a certificate, and show its claim, its opening and its replies
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The certificate; the parts of NAME.gcert are looked for in NAME.parts
    file: PathBuf,
    /// The opponent's moves, such as 1+12,2+3+8; the certificate's own may stand between them
    #[arg(long, value_name = "MOVES")]
    line: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let library = Library::of_file(&args.file)?;
    let root = &library.verified[0];
    say!("{}", printable(&root.claim.to_string()))?;
    say!("Verified: {}", library.size(root))?;
    say!("Digest: {}", root.claim.blake3())?;

    let line = split_line(args.line.as_deref().unwrap_or_default());
    let explanation = Explanation { library: &library, line: &line };
    if !game::with_rules(&root.claim.header().setup, explanation)? {
        ensure!(line.is_empty(), "this certificate lists values, not moves, so it has no lines");
        say!("This certificate lists the value of each position, and holds no moves to show.")?;
    }
    Ok(ExitCode::SUCCESS)
}

struct Explanation<'a> {
    library: &'a Library,
    line: &'a [String],
}

impl Task for Explanation<'_> {
    fn run<R: SharedRules>(self, game: &Game<R>) -> Result<()> {
        let (rules, root) = (&game.rules, &self.library.verified[0]);
        let mut strategy = Strategy::new(game, self.library, root)?;
        say!("Rules: {} Whoever cannot move loses.\n", game.summary)?;

        let mut position = strategy.first_turn;
        let mut own_move =
            strategy.opening.map(|m| (game.subject_of(&root.claim.header().claim), m));
        if let Some(opening) = strategy.opening {
            say!("The certificate opens with {}.", game.name(opening))?;
        }
        for (text, number) in self.line.iter().zip(1..) {
            // No move is legal twice in a row, so this cannot be meant for the opponent.
            if own_move.take().is_some_and(|(at, m)| game.read_move(at, text).ok() == Some(m)) {
                continue;
            }
            let context = || format!("move {number} of the line, \"{text:.40}\", is illegal");
            let played = game.read_move(position, text).with_context(context)?;
            let reply = strategy.reply(position, played)?;
            let names = [played, reply].map(|m| game.name(m));
            say!("The opponent plays {}, and the certificate replies {}.", names[0], names[1])?;
            position = rules.play(position, played);
            own_move = Some((position, reply));
            position = rules.play(position, reply);
        }

        say!("{}", game.show_position(position))?;
        let moves = game.moves(position);
        if moves.is_empty() {
            return say!("The opponent has no move, so the certificate wins.");
        }
        say!("\n{:<12}reply", "opponent")?;
        for played in moves {
            let reply = strategy.reply(position, played)?;
            say!("{:<11} {}", game.name(played), game.name(reply))?;
        }
        Ok(())
    }
}
