//! Answers the Python package where it is used outside a rules file. Nothing is stored.

use super::folder::verified;
use super::solvers::{Solvers, is_on_heaps, single_task};
use crate::engines::allowance;
use crate::pipeline::Prover;
use crate::store::no_limits;
use anyhow::{Result, anyhow};
use gamecert_check::kernel::on_deep_stack;
use gamecert_input::wording::joined;
use gamecert_rules::{Kind, Library, Link, Question};
use std::io;
use std::path::Path;

/// A table up to here is proved to twice the heap, since a loop will ask for the next heaps.
const SMALL_HEAP: u64 = 20_000;

/// Talks to Python on standard input and output until it leaves.
pub fn answer_notebook(prover: &Prover) -> Result<()> {
    let link = Link::new(Box::new(io::stdin()), Box::new(io::stdout()))?;
    let serve = || {
        let solvers = Solvers::new(prover.resources.memory, None);
        let mut notebook = Notebook { prover, solvers, last_file: None };
        for number in 0.. {
            let Ok(head) = link.receive() else { break };
            let question = Question::read(head.trim_start_matches("ask\t"), &link, (number, 0));
            let values = question.and_then(|question| {
                let each = question.starts.iter().map(|start| notebook.answer(&question.of(start)));
                each.collect::<Result<Vec<_>>>()
            });
            let reply = match values {
                Ok(values) => format!("answer\t{}\t", joined(values, " ")),
                Err(error) => {
                    let is_undecided =
                        error.downcast_ref().is_some_and(allowance::Error::is_undecided);
                    let why = format!("{error:#}").replace(char::is_control, " ");
                    format!("{}\t{why}", if is_undecided { "undecided" } else { "refused" })
                }
            };
            link.send(&reply)?;
            if notebook.solvers.is_crowded() {
                notebook.solvers.forget_others(number);
            }
        }
        Ok(())
    };
    on_deep_stack(|| Ok(serve()))?
}

struct Notebook<'a> {
    prover: &'a Prover,
    solvers: Solvers,
    last_file: Option<Library>,
}

impl Notebook<'_> {
    /// Only the library gives answers, and so each is verified.
    fn answer(&mut self, question: &Question) -> Result<i64> {
        if let (Some(library), None) = (&mut self.last_file, &question.function)
            && let Ok((value, _)) = library.witnesses(question, None)
        {
            return Ok(value);
        }
        let library = self.prove(question)?;
        let found =
            self.last_file.insert(library).witnesses(question, self.solvers.graph(question));
        found.map(|(value, _)| value).map_err(|why| anyhow!(why))
    }

    fn prove(&mut self, question: &Question) -> Result<Library> {
        if let Some(task) = single_task(question) {
            let content = self.prover.prove_in_memory(&task)?.bytes;
            return Ok(Library::holding(Path::new("the new file"), &content, &[], &no_limits()));
        }
        let heap = question.largest_heap();
        if is_on_heaps(&question.game) && question.kind != Kind::Misere && heap <= SMALL_HEAP {
            let start = vec![(2 * heap).to_string()];
            self.solvers.answer(&question.of(&start))?;
        }
        let answer = (question.clone(), self.solvers.answer(question)?);
        let sections = self.solvers.sections()?.concat();
        Ok(verified(&sections, &[answer], &mut self.solvers)?.1)
    }
}
