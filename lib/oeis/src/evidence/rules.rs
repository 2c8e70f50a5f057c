//! The terms of a rules file that verified proofs confirm.

use super::progress::Say;
use crate::integer::Integer;
use crate::sequence::{Sequence, Shape, Source};
use crate::settled::Settled;
use anyhow::{Result, ensure};
use gamecert_check::{Failure, Limits};
use gamecert_input::k_set::KSet;
use gamecert_rules::{Confirmed, RulesFile, Term, Unrepeatable};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// A game may take long even to state at a k far beyond its proofs.
const MAX_UNCONFIRMED_IN_A_ROW: usize = 8;
/// A list is run k by k, and a mistyped term may be of any size.
const MAX_KS_OF_A_LIST: u64 = 1_000_000;
const SECONDS_BETWEEN_REPORTS: u64 = 5;

pub fn load(path: &Path) -> Result<RulesFile> {
    let name = path.display();
    ensure!(gamecert_rules::is_python(path), "--rules: {name} is no Python file (.py) of terms");
    RulesFile::load(path)
}

/// `id` is what `--sequence` says.
pub fn sequence(rules: &RulesFile, id: Option<&str>) -> Result<Sequence> {
    let id = id.map(str::to_uppercase);
    if let Some(id) = &id {
        ensure!(pattern!(r"^A\d{6}$").is_match(id), "--sequence: {id} is not an A-number");
        let own = rules.sequence.as_ref().unwrap_or(id);
        ensure!(own == id, "--sequence is {id}, but {} defines {own}", rules.path.display());
    }
    let (shape, offset) = match rules.shape {
        gamecert_rules::Shape::Terms => (Shape::Values, rules.first.try_into()?),
        gamecert_rules::Shape::Listed { offset } => (Shape::List { side: None }, offset),
    };
    let first_paragraph = rules.doc.lines().take_while(|line| !line.is_empty());
    Ok(Sequence {
        id: id.or(rules.sequence.clone()),
        title: first_paragraph.collect::<Vec<_>>().join(" "),
        offset,
        first_k: rules.first,
        shape,
        source: Source::Rules { path: rules.path.clone() },
        is_assumed: false,
    })
}

pub fn largest_k(sequence: &Sequence) -> u64 {
    if sequence.is_list() { sequence.first_k.saturating_add(MAX_KS_OF_A_LIST) } else { u64::MAX }
}

pub fn value_of(term: &Term) -> Option<Integer> {
    match term {
        Term::Value(digits) => Integer::parse(digits),
        Term::Listed(is_listed) => Some(u64::from(*is_listed).into()),
    }
}

/// What one run of a rules file gave.
#[derive(Default)]
pub struct Confirmation {
    pub settled: Settled,
    /// Runs of k, rising, and the files that answer their questions.
    pub files: Vec<(KSet, Vec<PathBuf>)>,
    /// The files that were rejected or not judged.
    pub failures: Vec<(PathBuf, Failure)>,
}

/// Goes through these k until `is_enough` holds after one of them.
pub fn confirm(
    rules: &RulesFile,
    ks: &KSet,
    places: &[PathBuf],
    is_enough: &dyn Fn(u64, &Settled) -> bool,
    say: Say,
) -> Confirmation {
    let mut found = Confirmation::default();
    let mut unconfirmed_in_a_row = 0;
    let mut last_report = Instant::now();
    let failures = rules.confirm(ks, places, &Limits::default(), |k, outcome| {
        unconfirmed_in_a_row = if outcome.is_ok() { 0 } else { unconfirmed_in_a_row + 1 };
        match outcome {
            Ok(confirmed) => found.add(k, confirmed),
            Err(why) if found.settled.notes.is_empty() => {
                found.settled.notes.push(format!("at k={k}, {why}"));
            }
            Err(_) => {}
        }
        if unconfirmed_in_a_row == 0 && last_report.elapsed().as_secs() >= SECONDS_BETWEEN_REPORTS {
            say(&format!("checked through k={k}"));
            last_report = Instant::now();
        }
        if is_enough(k, &found.settled) {
            return ControlFlow::Break(());
        } else if unconfirmed_in_a_row < MAX_UNCONFIRMED_IN_A_ROW {
            return ControlFlow::Continue(());
        }
        let rest = ks.without(&KSet::range(0, k));
        let why = format!("after {unconfirmed_in_a_row} k in a row without a proof");
        found
            .settled
            .notes
            .extend((!rest.is_empty()).then(|| format!("{why}, k={rest} was not tried")));
        ControlFlow::Break(())
    });
    match failures {
        Ok(failures) => found.failures = failures,
        Err(error) => {
            if error.is::<Unrepeatable>() {
                found = Confirmation::default();
            }
            found.settled.error = Some(format!("{error:#}"));
        }
    }
    for (module, _) in rules.siblings() {
        let module = rules.path.with_file_name("").join(module);
        let note = format!("the terms also rest on {}, which is imported", module.display());
        found.settled.notes.push(note);
    }
    if !found.settled.values.is_empty() && found.files.iter().all(|(_, files)| files.is_empty()) {
        let note = "these terms ask nothing about a game, so they rest on the rules file alone";
        found.settled.notes.push(note.to_owned());
    }
    found
}

impl Confirmation {
    fn add(&mut self, k: u64, Confirmed { term, files }: Confirmed) {
        self.settled.values.extend(value_of(&term).map(|value| (k, value)));
        let own = KSet::range(k, k);
        match self.files.last_mut() {
            Some((ks, earlier)) if files.iter().all(|file| earlier.contains(file)) => {
                *ks = ks.with(&own);
            }
            _ => self.files.push((own, files)),
        }
    }
}
