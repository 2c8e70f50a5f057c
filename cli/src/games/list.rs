//! `gamecert games`.

use anyhow::{Result, ensure};
use gamecert_check::games::definitions;
use gamecert_check::sequences;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert games
  gamecert games wythoff

Exit codes:
  0  listed
  2  no game or sequence has this name";

/// List the games and sequences that can be proved
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct ListArgs {
    /// Show only this game or A-number
    name: Option<String>,
}

/// A name, and labelled facts.
type Entry = (&'static str, Vec<(&'static str, String)>);

pub fn list(args: &ListArgs) -> Result<ExitCode> {
    let mut entries = entries();
    if let Some(name) = &args.name {
        entries.retain(|entry| entry.0.eq_ignore_ascii_case(name));
        ensure!(!entries.is_empty(), "there is no game {name:?}: `gamecert games` lists them");
    }
    let text = |(name, facts): &Entry| {
        let facts = facts.iter().map(|(label, fact)| wrapped(label, fact));
        format!("{name}\n{}", facts.collect::<String>())
    };
    say!("{}", entries.iter().map(text).collect::<Vec<_>>().join("\n").trim_end())?;
    Ok(ExitCode::SUCCESS)
}

fn entries() -> Vec<Entry> {
    let game = |name, rules: &str, parameters: &[&str], source: &str, example| {
        let parameters = if parameters.is_empty() { "none".into() } else { parameters.join(", ") };
        let example = format!("gamecert prove --game {name} {example}");
        let labels = ["rules", "parameters", "source", "example"];
        (name, labels.into_iter().zip([rules.into(), parameters, source.into(), example]).collect())
    };
    let mut entries = Vec::new();
    entries.extend(definitions().map(|d| game(d.name, d.rules, d.parameters, d.source, d.example)));
    entries.extend(sequences::all().map(|sequence| {
        let (id, first) = (sequence.id, sequence.first_k);
        let example = format!("gamecert prove --game {id} {first}..{}", first + 7);
        let (title, offset) = (sequence.title.to_owned(), sequence.offset.to_string());
        (id, vec![("terms", title), ("offset", offset), ("example", example)])
    }));
    entries
}

/// A command stays on one line, to be copied.
fn wrapped(label: &str, fact: &str) -> String {
    let mut lines = vec![format!("  {label:<11}")];
    for word in fact.split(' ') {
        if label != "example" && lines[lines.len() - 1].len() + word.len() >= 80 {
            lines.push(" ".repeat(13));
        }
        let last = lines.len() - 1;
        lines[last].extend([" ", word]);
    }
    lines.join("\n") + "\n"
}
