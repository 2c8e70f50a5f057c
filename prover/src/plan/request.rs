//! From the words of a command to the jobs that answer it.

use super::asked::{Asked, Wanted};
use super::job::{Job, Subject};
use super::naming::{self, DEFAULT};
use super::terms;
use crate::progress::note;
use crate::task::{Question, Task};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::games::{self, Game, definitions};
use gamecert_check::sequences::{self, Origin, Sequence};
use gamecert_input::notation::{self, listed};
use gamecert_input::{graph, ranges, rules_file};
use std::path::Path;

/// What to prove, as it was typed.
#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    /// An A-number or the name of a game.
    pub game: Option<&'a str>,
    /// A graph file, or `-` for standard input.
    pub graph: Option<&'a Path>,
    pub graph_form: Option<graph::Form>,
    /// A file of arcs.
    pub digraph: Option<&'a Path>,
    pub rules: Option<&'a Path>,
    pub parameters: Option<&'a str>,
    pub position: Option<&'a str>,
    pub range: Option<&'a str>,
    pub wanted: Wanted,
    /// The output folder, where a period may be at hand.
    pub out: Option<&'a Path>,
}

pub struct Plan {
    pub jobs: Vec<Job>,
    pub subject: Subject,
}

impl Request<'_> {
    /// Every task is tested here, so that a mistake stops the run before any search.
    pub fn plan(&self) -> Result<Plan> {
        if let Some(file) = self.graph {
            let mut jobs = Vec::new();
            for graph in graph::read(file, self.graph_form)? {
                note(&graph.summary);
                jobs.extend(self.plan_positions("own-graph", graph.parameters)?.jobs);
            }
            return Ok(Plan { jobs, subject: Subject::Positions });
        }
        if let Some(file) = self.digraph {
            let digraph = graph::read_digraph(file)?;
            note(&digraph.summary);
            return self.plan_positions("digraph", digraph.parameters);
        }
        if let Some(file) = self.rules {
            let (game, parameters) = rules_file::read(file)?;
            return self.plan_positions(game, parameters);
        }
        let Origin::Start { game: default, .. } = DEFAULT.origin else { bail!("name a game") };
        let is_default =
            |name: &&str| [DEFAULT.id, default].iter().any(|own| own.eq_ignore_ascii_case(name));
        let name = self.game.filter(|name| !is_default(name));
        if let Some(sequence) = name.and_then(sequences::find) {
            let is_plain = self.parameters.is_none() && self.position.is_none();
            let id = sequence.id;
            ensure!(
                is_plain,
                "{id} fixes the parameters and the position: name its game to vary them"
            );
            let is_normal = !self.wanted.misere && self.wanted.period.is_none();
            ensure!(is_normal, "{id} takes neither --misere nor --period: name a game to use them");
            return self.plan_terms(sequence);
        }
        let varies = self.parameters.is_some() || self.position.is_some_and(|typed| typed != "all");
        if name.is_none() && !varies && self.wanted.is_only_the_winner() {
            ensure!(self.range.is_some(), "say which k to prove, as in `gamecert prove 1..42`");
            return self.plan_terms(DEFAULT);
        }
        let name = name.unwrap_or(default);
        let found = definitions().find(|game| game.name.eq_ignore_ascii_case(name));
        let unknown = || format!("there is no game {name:?}: `gamecert games` lists them");
        let game = found.with_context(unknown)?;
        let parameters = notation::parameters(self.parameters, game.parameters)?;
        self.plan_positions(game.name, notation::respelled(game.name, parameters))
    }

    fn plan_terms(&self, sequence: &'static Sequence) -> Result<Plan> {
        let Sequence { id, first_k: first, .. } = *sequence;
        let missing =
            || format!("which terms of {id}? Give a range such as {first}..{}", first + 7);
        let range = self.range.with_context(missing)?;
        let ks = ranges::parse(range, first..=terms::largest_k(sequence))?;
        let jobs = terms::jobs(sequence, &ks, self.wanted.grundy)?;
        Ok(Plan { jobs, subject: Subject::Terms(sequence, ks) })
    }

    fn plan_positions(&self, game: &str, parameters: String) -> Result<Plan> {
        let mut position = self.position;
        let mut all_parameters = vec![parameters];
        match (self.range, open_size(game, &all_parameters[0])) {
            (Some(range), Some(prefix)) => {
                let ks = ranges::parse(range, 0..=terms::MAX_K)?;
                all_parameters = ks.iter().map(|k| format!("{prefix}{k}")).collect();
            }
            (Some(_), None) if position.is_some() => bail!("give --position or K, but not both"),
            (Some(range), None) => {
                let no_start = Task::new(game, &all_parameters[0], None, Question::Winner).game();
                let has_start = no_start.is_ok_and(|game| !matches!(game, Game::Digraph(_)));
                ensure!(!has_start, "{game} has all its parameters, so K has no meaning");
                position = Some(range);
            }
            (None, _) => {}
        }

        let period = Task::new(game, &all_parameters[0], None, Question::Period { limit: 0 });
        let has_period = self.out.is_some_and(|out| out.join(naming::of_task(&period)).is_file());
        let rules = games::build(&period.setup).ok();
        let Asked { question, start, subject } =
            self.wanted.asked(rules.as_ref(), position, has_period)?;
        let job = |parameters: String| {
            let task = tested(Task::new(game, &parameters, start.clone(), question.clone()))?;
            Ok(Job { file: naming::of_task(&task), arguments: self.arguments_for(&task), task })
        };
        Ok(Plan { jobs: all_parameters.into_iter().map(job).collect::<Result<_>>()?, subject })
    }

    fn arguments_for(&self, Task { setup, question }: &Task) -> Vec<String> {
        let mut arguments = match (self.graph, self.rules) {
            (Some(file), _) if file != Path::new("-") => {
                let form = self.graph_form.map(|form| format!("--graph-format={}", form.name()));
                [format!("--graph={}", file.display())].into_iter().chain(form).collect()
            }
            (_, Some(file)) => vec![format!("--rules={}", file.display())],
            _ => {
                let given = Some(&setup.parameters).filter(|given| !given.is_empty());
                let parameters = given.map(|given| format!("--params={given}"));
                ["--game".to_owned(), setup.game.clone()].into_iter().chain(parameters).collect()
            }
        };
        let position = match question {
            Question::Table(corner) => Some(listed(corner.iter().map(|n| format!("0..{n}")), ",")),
            Question::Each { singles, .. } => {
                Some(format!("{}..{}", singles.start(), singles.end()))
            }
            _ if setup.start.is_none() && setup.game == "digraph" => Some("all".to_owned()),
            _ => setup.start.as_ref().map(|start| listed(start, ",")),
        };
        arguments.extend(position.map(|position| format!("--position={position}")));
        arguments.extend(match question.of_each() {
            Question::Grundy => Some("--grundy".to_owned()),
            Question::Misere => Some("--misere".to_owned()),
            Question::Period { limit } => Some(format!("--period={limit}")),
            _ => None,
        });
        arguments
    }
}

/// The parameters up to the `=` of a last one that gives the size, if that is left for K to give.
fn open_size(game: &str, parameters: &str) -> Option<String> {
    let size = match game {
        "sum-removal" | "divisor-removal" => "k=",
        "cram" => "cols=",
        "node-kayles" if parameters.starts_with("graph=grid") => "cols=",
        "node-kayles" => "n=",
        _ => return None,
    };
    let items: Vec<_> = parameters.split(';').filter(|item| !item.is_empty()).collect();
    let is_open = !items.iter().any(|item| item.starts_with(size));
    is_open.then(|| [&items[..], &[size]].concat().join(";"))
}

/// The task, if the rules accept it. Remaining items may be listed in any order.
fn tested(task: Task) -> Result<Task> {
    let mut sorted = task.clone();
    sorted.setup.start.iter_mut().for_each(|items| items.sort_unstable());
    if sorted.game().is_ok_and(|game| !matches!(game, Game::Heaps(_))) {
        return Ok(sorted);
    }
    task.game().with_context(|| task.to_string())?;
    Ok(task)
}
