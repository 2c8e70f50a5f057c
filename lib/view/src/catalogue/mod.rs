//! The games and sequences that can be proved, in words.

mod descriptions;

pub use descriptions::{Description, description};

use anyhow::{Result, ensure};
use gamecert_check::games::{Definition, definitions};
use gamecert_check::sequences;

/// A name, and labelled facts.
type Entry = (&'static str, Vec<(&'static str, String)>);

/// All of them, or the one with this name.
pub fn describe(name: Option<&str>) -> Result<String> {
    let mut entries = entries()?;
    if let Some(name) = name {
        entries.retain(|entry| entry.0.eq_ignore_ascii_case(name));
        ensure!(!entries.is_empty(), "there is no game {name:?}: `gamecert games` lists them");
    }
    let text = |(name, facts): &Entry| {
        let facts = facts.iter().map(|(label, fact)| wrapped(label, fact));
        format!("{name}\n{}", facts.collect::<String>())
    };
    Ok(entries.iter().map(text).collect::<Vec<_>>().join("\n").trim_end().to_owned())
}

fn entries() -> Result<Vec<Entry>> {
    let game = |&Definition { name, parameters, .. }: &Definition| {
        let &Description { rules, source, example, .. } = description(name)?;
        let parameters = if parameters.is_empty() { "none".into() } else { parameters.join(", ") };
        let example = format!("gamecert prove --game {name} {example}");
        let labels = ["rules", "parameters", "source", "example"];
        Ok((
            name,
            labels.into_iter().zip([rules.into(), parameters, source.into(), example]).collect(),
        ))
    };
    let mut entries = definitions().map(game).collect::<Result<Vec<Entry>>>()?;
    entries.extend(sequences::all().map(|sequence| {
        let id = sequence.id;
        let first = sequence.first_k;
        let example = format!("gamecert prove --game {id} {first}..{}", first + 7);
        let title = sequence.title.to_owned();
        let offset = sequence.offset.to_string();
        (id, vec![("terms", title), ("offset", offset), ("example", example)])
    }));
    Ok(entries)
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
