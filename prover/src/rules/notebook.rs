//! Answers the Python package where it is used outside a rules file. Nothing is stored.

use super::engines::{Engines, has_table};
use crate::engines::{self, Hints, Session};
use crate::pipeline::Prover;
use crate::progress::Monitor;
use crate::store::no_limits;
use crate::writer::collection::seal;
use anyhow::Result;
use gamecert_check::kernel::on_deep_stack;
use gamecert_rules::{Library, Link, Question};
use std::io;
use std::path::Path;

/// A table up to here is proved to twice the heap, since a loop will ask for the next heaps.
const SMALL_HEAP: u64 = 20_000;

/// Talks to Python on standard input and output until it leaves.
pub fn answer_notebook(prover: &Prover) -> Result<()> {
    let link = Link::new(Box::new(io::stdin()), Box::new(io::stdout()))?;
    let serve = || {
        let mut engines = Engines::new(prover.resources.memory, None);
        let mut last_file = None;
        for asked in 0.. {
            let Ok(head) = link.receive() else { break };
            let question = Question::read(head.trim_start_matches("ask\t"), &link, (asked, 0));
            match question.and_then(|it| answer(prover, &mut engines, &mut last_file, &it)) {
                Ok(values) => link.answer(&values, &[])?,
                Err(error) => {
                    let is_undecided =
                        matches!(error.downcast_ref(), Some(engines::Error::Undecided(_)));
                    let why = format!("{error:#}").replace(char::is_control, " ");
                    link.send(&format!(
                        "{}\t{why}",
                        if is_undecided { "undecided" } else { "refused" }
                    ))?;
                }
            }
            engines.forget_passing_games(asked);
        }
        Ok(())
    };
    on_deep_stack(|| Ok(serve()))?
}

/// Each answer is found again in a verified file.
fn answer(
    prover: &Prover,
    engines: &mut Engines,
    last_file: &mut Option<Library>,
    question: &Question,
) -> Result<Vec<i64>> {
    if let (Some(library), None) = (&mut *last_file, &question.function)
        && let Ok((values, _)) = library.answers(question, None)
    {
        return Ok(values);
    }
    let (number, _) = engines.find(question)?;
    if engines.are_in_the_way_of(number) {
        engines.retain(|other, _| other == number);
    }
    let (resources, monitor) = (prover.resources, &Monitor::start("gamecert".to_owned()));
    let session = Session {
        resources,
        in_parts: false,
        monitor,
        resume: None,
        parts: None,
        hints: Hints::NONE,
    };
    if has_table(question) && question.largest_heap() <= SMALL_HEAP {
        engines.answer(
            number,
            &question.of(&vec![(2 * question.largest_heap()).to_string()]),
            session,
        )?;
    }
    let values = engines.answer(number, question, session)?;
    let file = seal(&engines.prove(number, session)?);
    let library = Library::holding(Path::new("the new file"), &file, &[], &no_limits());
    engines.confirm(
        last_file.insert(library.with_threads(resources.threads)),
        question,
        &values,
    )?;
    Ok(values)
}
