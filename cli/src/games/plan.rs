//! From the arguments to the certificates that answer them, and the names of their files.

use super::notation::{self, Position};
use super::{ProveArgs, graph_file, rules_file};
use crate::ranges;
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::games::definitions;
use gamecert_check::games::items::sum_removal;
use gamecert_check::sequences::{self, Origin, Sequence, Shape};
use gamecert_input::wording::joined;
use gamecert_solver::{Question, Task};
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Bounds the list that a range expands to. The rules bound most k further.
const MAX_K: u64 = 1_000_000;

pub struct Job {
    pub task: Task,
    /// Below the output folder.
    pub file: PathBuf,
}

#[derive(Default)]
pub struct Plan {
    pub jobs: Vec<Job>,
    /// The box to print, if the one job is a table.
    pub shown: Option<Vec<RangeInclusive<u32>>>,
    /// The terms to print.
    pub terms: Option<(&'static Sequence, Vec<u64>)>,
}

impl Plan {
    /// Every task is tested here, so that a mistake stops the run before any search.
    pub fn new(args: &ProveArgs, range: Option<&str>) -> Result<Self> {
        let question = if args.grundy { Question::Grundy } else { Question::Winner };
        let name = args.game.as_deref().unwrap_or_default();
        let (game, parameters) = if let Some(file) = &args.graph {
            ("own-graph", graph_file::read(file)?)
        } else if let Some(file) = &args.rules {
            rules_file::read(file)?
        } else if args.is_sum_removal() {
            (sum_removal::NAME, notation::parameters(args.params.as_deref(), &["k"])?)
        } else if let Some(sequence) = sequences::find(name) {
            return Self::for_sequence(sequence, args, range);
        } else {
            let found = definitions().find(|game| game.name.eq_ignore_ascii_case(name));
            let unknown = || format!("there is no game {name:?}: `gamecert games` lists them");
            let game = found.with_context(unknown)?;
            (game.name, notation::parameters(args.params.as_deref(), game.parameters)?)
        };

        let (mut position, mut all_parameters) = (args.position.as_deref(), vec![parameters]);
        match (range, open_size(game, &all_parameters[0])) {
            (Some(range), Some(prefix)) => {
                let ks = ranges::parse(range, 0..=MAX_K)?;
                all_parameters = ks.iter().map(|k| format!("{prefix}{k}")).collect();
            }
            (Some(_), None) if position.is_some() => bail!("give --position or K, but not both"),
            (Some(range), None) => {
                let no_start = Task::new(game, &all_parameters[0], None, Question::Winner).heaps();
                ensure!(no_start.is_err(), "{game} has all its parameters, so K has no meaning");
                position = Some(range);
            }
            (None, _) => {}
        }

        let mut plan = Self::default();
        let (start, question) = match notation::position(position.unwrap_or("all"))? {
            Position::All => (None, question),
            Position::Numbers(numbers) => (Some(numbers), question),
            Position::Box(ranges) => {
                let corner = plan.shown.insert(ranges).iter().map(|range| *range.end());
                (None, Question::Table(corner.collect()))
            }
        };
        for parameters in all_parameters {
            let task = tested(Task::new(game, &parameters, start.clone(), question.clone()))?;
            plan.jobs.push(Job { file: file_for(&task), task });
        }
        Ok(plan)
    }

    fn for_sequence(
        sequence: &'static Sequence,
        args: &ProveArgs,
        range: Option<&str>,
    ) -> Result<Self> {
        let (id, first) = (sequence.id, sequence.first_k);
        let is_plain = args.params.is_none() && args.position.is_none();
        ensure!(is_plain, "{id} fixes the parameters and the position: name its game to vary them");
        let missing =
            || format!("which terms of {id}? Give a range such as {first}..{}", first + 7);
        let ks = ranges::parse(range.with_context(missing)?, first..=MAX_K)?;
        let jobs = term_jobs(sequence, &ks, args.grundy)?;
        Ok(Self { jobs, shown: None, terms: Some((sequence, ks)) })
    }
}

/// What settles these k.
pub fn term_jobs(sequence: &Sequence, ks: &[u64], grundy: bool) -> Result<Vec<Job>> {
    let folder = PathBuf::from(sequence.id);
    if let Origin::Start { game, prefix } = sequence.origin {
        let needs_value = grundy || sequence.shape == Shape::Values;
        let question = if needs_value { Question::Grundy } else { Question::Winner };
        let job = |k| {
            let task = tested(Task::new(game, &format!("{prefix}{k}"), None, question.clone()))?;
            Ok(Job { task, file: folder.join(format!("k{k:03}.gcert")) })
        };
        return ks.iter().map(job).collect();
    }

    // One table of Wythoff's game settles all k up to the last.
    let Some(&last) = ks.iter().max() else { return Ok(Vec::new()) };
    ensure!(last <= MAX_K, "k={last} is out of range: k must be at most {MAX_K}");
    let corner = if sequence.origin == Origin::WythoffValues {
        [((8 * last + 1).isqrt() - 1) / 2; 2]
    } else {
        // 13/8 is a little more than the golden ratio. The checker finds the pairs in the box.
        [last * 13 / 8, last * 21 / 8]
    };
    let file = folder.join(format!("to-{}.gcert", joined(&corner, "_")));
    let table = Question::Table(corner.map(|most| most as u32).to_vec());
    Ok(vec![Job { task: Task::new("wythoff", "", None, table), file }])
}

/// The parameters up to the `=` of a last one that gives the size, if that is left for K to give.
fn open_size(game: &str, parameters: &str) -> Option<String> {
    let size = match game {
        sum_removal::NAME | "divisor-removal" => "k=",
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
fn tested(mut task: Task) -> Result<Task> {
    let mut sorted = task.clone();
    sorted.setup.start.iter_mut().for_each(|items| items.sort_unstable());
    if matches!(sorted.heaps(), Ok(None)) {
        task = sorted;
    }
    let context = || format!("{} {:.60}", task.setup.game, task.setup.parameters);
    task.heaps().with_context(|| context().trim_end().to_owned())?;
    Ok(task)
}

/// A name that is safe on every system and differs for each task that needs another claim.
fn file_for(task: &Task) -> PathBuf {
    let setup = &task.setup;
    if setup.game == sum_removal::NAME && setup.start.is_none() && task.question == Question::Grundy
    {
        return ["A361457-grundy", &format!("k{:0>3}.gcert", &setup.parameters[2..])]
            .iter()
            .collect();
    }
    let place = match (&task.question, &setup.start) {
        (Question::Table(corner), _) => format!("to-{}", joined(corner, "_")),
        (_, Some(start)) if start.is_empty() => "at-none".to_owned(),
        (_, Some(start)) => format!("at-{}", joined(start, "_")),
        (_, None) => String::new(),
    };
    let parameters = (setup.parameters.replace("graph=", "").replace('=', ""))
        .replace(';', "-")
        .replace(',', "_")
        .replace('+', "w")
        .replace('/', "+");
    let shorten = |text: String| match text.len() {
        0..=40 => text,
        _ => blake3::hash(text.as_bytes()).to_hex()[..16].to_owned(),
    };
    let pieces: Vec<_> =
        [parameters, place].map(shorten).into_iter().filter(|p| !p.is_empty()).collect();
    [&setup.game, &format!("{}.gcert", pieces.join("-"))].iter().collect()
}
