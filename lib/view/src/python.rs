//! The claims behind a term of a Python rules file.
//!
//! The term runs twice: to list its questions, and then up to the chosen one. Python waits there
//! during play, so that the file's functions and variables are as they were when it asked.

use crate::duels::boards;
use crate::duels::sections::SectionClaim;
use crate::kinds;
use crate::page::hex;
use crate::shell::command;
use crate::size::Size;
use crate::subject::{Heading, Request, Subject};
use crate::verified_files::VerifiedProof;
use crate::words;
use anyhow::{Context, Result, anyhow, ensure};
use gamecert_check::Limits;
use gamecert_check::collection;
use gamecert_check::games::board::is_board;
use gamecert_check::kernel::graph::Graph;
use gamecert_check::kernel::{Claims, Section};
use gamecert_check::run::files;
use gamecert_input::k_set::KSet;
use gamecert_input::wording::printable;
use gamecert_rules::{Answerer, Answers, Finished, Game, Kind, Library, Question};
use gamecert_rules::{RulesFile, Term, Witness};
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::Path;

/// A question in words, its answer, and the verified claims that give it.
struct Asked {
    words: String,
    kind: Kind,
    answer: i64,
    witnesses: Vec<Witness>,
}

/// Runs one term, with `answer` for its questions.
fn run_term(
    rules: &RulesFile,
    k: u64,
    answer: impl FnMut(&Question) -> Result<Result<i64, String>>,
) -> Result<Finished> {
    struct OneTerm<F>(F, Finished);
    impl<F: FnMut(&Question) -> Result<Result<i64, String>>> Answerer for OneTerm<F> {
        fn answers(&mut self, question: &Question) -> Result<Result<Answers, String>> {
            let each = question.starts.iter().map(|start| self.0(&question.of(start)));
            let values: Result<Result<_, _>> = each.collect();
            Ok(values?.map(|values| Answers { values, receipts: Vec::new() }))
        }
        fn finish(&mut self, _: u64, term: Finished) -> Result<ControlFlow<()>> {
            self.1 = term;
            Ok(ControlFlow::Break(()))
        }
        fn forget_functions(&mut self) -> Result<()> {
            Ok(())
        }
    }
    let mut term = OneTerm(answer, Err("it did not run".to_owned()));
    rules.run(&KSet::range(k, k), &mut term)?;
    Ok(term.1)
}

/// Has `show` shown the claim that is asked for, or else the last that term `k` rests on.
pub fn show<T>(
    request: &Request,
    (path, k): (&Path, u64),
    show: impl FnOnce(Subject) -> Result<T>,
) -> Result<T> {
    ensure!(gamecert_rules::is_python(path), "--rules names a Python file, such as my.py");
    let place = request.path;
    place.metadata().with_context(|| format!("cannot read {}", place.display()))?;
    let rules = RulesFile::load(path)?;
    (request.announce)(&format!("Verifying {} ...", place.display()));
    let mut library = Library::open(&[place.to_owned()], &Limits::default());
    let (term, asked) = confirm(&rules, k, &mut library, request)?;

    let all = asked.iter().enumerate();
    let all: Vec<_> = all.flat_map(|(at, it)| it.witnesses.iter().map(move |&w| (at, w))).collect();
    ensure!(!all.is_empty(), "{term}, but it asks no question, so there is no game to show");
    let chosen = request.chosen_among(all.len())?.unwrap_or(all.len() - 1);
    let (number, witness) = all[chosen];
    let claims: Vec<_> = all.iter().map(|&(at, it)| in_words(&asked[at], &library, it)).collect();
    let (file, section, _) = library.proof(witness);
    let mut heading = Heading {
        claim: format!("{term}; {}", claims[chosen]),
        game: rules.name(),
        k: Some(k),
        winner: None,
        grundy: None,
        blake3: hex(&files::digest(file)?),
        size: Size {
            files: 1,
            bytes: section.body_bytes,
            positions: section.positions,
            replies: section.replies,
        },
        claims,
        chosen: chosen + 1,
    };

    let mut open = Some(|question: &Question| {
        let heaps = question.starts[0].join(",");
        let graph = question.function.as_ref().map(|function| function.graph(&Limits::default()));
        graph.iter().for_each(|graph| library.supply(witness, question, graph));
        let (file, section, body) = library.proof(witness);
        let Some(body) = body else {
            let proof = VerifiedProof::check(file, request.announce, request.warn)?;
            let is_on_heaps = !matches!(&question.game, Game::Other(name, _) if name != "octal");
            let position = is_on_heaps.then_some(heaps.as_str());
            let strategy = kinds::strategy(&proof.claim().digest(), proof.files(), 0, position)?;
            heading.size = proof.size();
            return show(Subject { heading, strategy });
        };
        let claim = SectionClaim { section, body, place: witness.claim };
        let strategy = match graph {
            Some(graph) => {
                let words = rules_in_words(&rules, question.kind);
                claim.strategy_in(graph, words)?
            }
            None if is_board(&section.setup) => {
                // It may rest on other sections of its file.
                let bytes = files::read(file, &Limits::default())?;
                let sections = collection::open(&bytes)?;
                let number = library.section_number(witness);
                let is_same = sections.get(number).is_some_and(|(other, _)| other == section);
                ensure!(is_same, "{} has changed since it was verified", file.display());
                boards::start(&sections, number, witness.claim)?
            }
            None => claim.strategy(Some(&heaps))?,
        };
        show(Subject { heading, strategy })
    });
    let changed = "the rules file asks other questions each time that it runs";
    let mut shown = None;
    let mut count = 0;
    let _ = run_term(&rules, k, |question| {
        let at = count;
        count += 1;
        let earlier = asked.get(at).filter(|earlier| earlier.words == question.to_string());
        let answer = earlier.context(changed)?.answer;
        if let Some(open) = open.take_if(|_| at == number) {
            shown = Some(open(question));
            return Ok(Err("it was shown".to_owned()));
        }
        Ok(Ok(answer))
    })?;
    shown.context(changed)?
}

/// The term in words, and its questions.
fn confirm(
    rules: &RulesFile,
    k: u64,
    library: &mut Library,
    request: &Request,
) -> Result<(String, Vec<Asked>)> {
    let mut graphs: HashMap<_, Graph> = HashMap::new();
    let mut asked = Vec::new();
    let finished = run_term(rules, k, |question| {
        let graph = question.function.as_ref().map(|function| {
            graphs.entry(function.id()).or_insert_with(|| function.graph(&Limits::default()))
        });
        Ok(library.witnesses(question, graph).map(|(answer, witnesses)| {
            asked.push(Asked {
                words: question.to_string(),
                kind: question.kind,
                answer,
                witnesses,
            });
            answer
        }))
    })?;
    let name = rules.name();
    let why = match finished {
        Ok((Term::Value(value), _)) => return Ok((format!("{name} a({k}) = {value}"), asked)),
        Ok((Term::Listed(true), _)) => return Ok((format!("{name} lists {k}"), asked)),
        Ok((Term::Listed(false), _)) => return Ok((format!("{name} leaves out {k}"), asked)),
        Err(why) => why,
    };
    let prove = command("gamecert prove --rules", &rules.path);
    let message = format!("term {k} is unconfirmed: {why}. To prove it, run `{prove} {k}`");
    let mut failures = library.take_failures();
    failures.iter().for_each(|(file, why)| (request.warn)(&format!("{}: {why}", file.display())));
    failures.retain(|(_, failure)| failure.is_rejection());
    Err(match failures.pop() {
        Some((_, rejection)) => anyhow!(rejection).context(message),
        None => anyhow!(message),
    })
}

fn in_words(asked: &Asked, library: &Library, witness: Witness) -> String {
    let answer = match (asked.kind, asked.answer) {
        (Kind::Grundy | Kind::Score, number) => number.to_string(),
        (Kind::CanForce, 0) => "it cannot".to_owned(),
        (Kind::CanForce, _) => "it can".to_owned(),
        (_, 0) => "the second player wins".to_owned(),
        (_, 1) => "the first player wins".to_owned(),
        _ => "a draw".to_owned(),
    };
    let Section { setup, claims, .. } = library.proof(witness).1;
    let half = match *claims {
        _ if asked.witnesses.len() == 1 => String::new(),
        Claims::Bound { at_least, score, .. } => {
            format!(" (at {} {score})", if at_least { "least" } else { "most" })
        }
        Claims::Wins { ref starts, .. } => {
            let player = if starts[witness.claim].1 { "first" } else { "second" };
            format!(" (the {player} player avoids losing)")
        }
        _ => String::new(),
    };
    // The question knows a board's start only by its fields.
    let start = words::start(claims, witness.claim).filter(|_| is_board(setup));
    match (asked.words.split_once(" at ("), start) {
        (Some((lead, _)), Some(start)) => {
            format!("{lead} at {}: {answer}{half}", words::start_in_words(setup, start))
        }
        _ => format!("{}: {answer}{half}", asked.words),
    }
}

fn rules_in_words(rules: &RulesFile, kind: Kind) -> String {
    let path = printable(&rules.path.display().to_string());
    let goal = match kind {
        Kind::CanForce => " The result is 1 where the goal is met, and else 0.",
        _ => "",
    };
    format!("The moves are those of {path}, and each names the position that it leaves.{goal}")
}
