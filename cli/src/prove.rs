//! `gamecert prove`.

use crate::terminal;
use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gamecert_input::graph::Form;
use gamecert_input::size::parse_size;
use gamecert_prover::engines::heaps::PERIOD_LIMIT;
use gamecert_prover::ledger::{self, Change, Ledger, Row};
use gamecert_prover::output::{Format, Printer, Style};
use gamecert_prover::plan::{Request, Wanted};
use gamecert_prover::{Prover, Resources, packs, rules};
use gamecert_rules::{RulesFile, is_python};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert prove 1..42
  gamecert prove --rules my.py 1..30
  gamecert prove 48,50-52 --out results --memory 4G
  gamecert prove --game A316632 1..8 --format b-file
  gamecert prove --game wythoff-st --params='s=2;t=2' --position=5,9 --grundy
  gamecert prove --game octal --params code=0.77 --period

Files that already verify are kept, and an interrupted run resumes with the same command.

Exit codes:
  0  everything was proved and verified
  1  the checker rejected a new certificate, which is a fault in the prover
  2  bad arguments, an I/O error or a limit";

/// Find winners and write verified certificates
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A k, an inclusive range (1..42 or 1-42), or a comma list of those
    #[arg(value_name = "K", allow_negative_numbers = true)]
    range: Option<String>,
    /// Taken only so that the mistake can be named.
    #[arg(hide = true)]
    stray: Option<String>,
    /// Where the certificates go, in a folder for each sequence or game
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    #[command(flatten)]
    limits: ResourceArgs,
    /// Write each proof of a removal game in parts, even if it fits in one file
    #[arg(long)]
    parts: bool,
    /// Record each result in this ledger
    #[arg(long, value_name = "FILE")]
    ledger: Option<PathBuf>,
    /// Print one JSON object for each result
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Print only the terms, or the table, in this form
    #[arg(long, value_name = "FORMAT")]
    #[arg(value_parser = PossibleValuesParser::new(Format::NAMES).try_map(format_named))]
    format: Option<Format>,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Other games")]
struct GameArgs {
    /// An A-number or a game from `gamecert games` [default: A361457]
    #[arg(long, value_name = "NAME", group = "which_game")]
    game: Option<String>,
    /// Play Node-Kayles on each graph in this file, or - for standard input
    #[arg(long, value_name = "FILE", group = "which_game", conflicts_with = "params")]
    graph: Option<PathBuf>,
    /// The form of the graph file [default: the only one that fits]
    #[arg(long, value_name = "FORM", requires = "graph", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Form::names()).try_map(|name| name.parse::<Form>()))]
    graph_format: Option<Form>,
    /// Slide tokens on the digraph in this file, which has one arc a line
    #[arg(long, value_name = "FILE", group = "which_game", conflicts_with = "params")]
    digraph: Option<PathBuf>,
    /// Prove the terms K of this Python rules file (*.py), or play the moves that another file lists
    #[arg(long, value_name = "FILE", group = "which_game", conflicts_with = "params")]
    rules: Option<PathBuf>,
    /// The game's parameters, as in 's=2;t=2', or - for none
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    params: Option<String>,
    /// Heaps or remaining items (5,9), - for none, all, or a box for a table (0..9,0..9)
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    position: Option<String>,
    /// Prove the Grundy value, and not only the winner
    #[arg(long)]
    grundy: bool,
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    /// Prove the period of an octal or subtraction game, sought among the heaps up to LIMIT
    #[arg(long, value_name = "LIMIT", num_args = 0..=1, require_equals = true)]
    period: Option<Option<u32>>,
}

#[derive(clap::Args, Default)]
pub struct ResourceArgs {
    /// Threads to search with [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// A cap on memory, as in 256M or 4G [default: half of what the machine or its cgroup has]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<u64>,
}

impl ResourceArgs {
    pub fn resolve(&self) -> Resources {
        Resources::new(self.threads, self.memory)
    }
}

fn format_named(name: String) -> Result<Format, &'static str> {
    Format::named(&name).ok_or("no such format")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if let Some(file) = args.range.iter().chain(&args.stray).find(|word| is_python(Path::new(word)))
    {
        bail!("to prove the terms of a rules file, write --rules {file}");
    } else if let Some(word) = &args.stray {
        bail!("unexpected argument {word:?}: join several k with commas");
    }
    let style = if args.json { Style::Json } else { args.format.map_or(Style::Words, Style::Only) };
    let prover = Prover { resources: args.limits.resolve(), in_parts: args.parts };
    match args.game.rules.as_deref().filter(|path| is_python(path)) {
        Some(path) => prove_rules_file(args, &prover, path, style)?,
        None => prove_plan(args, &prover, style)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn prove_plan(args: &Args, prover: &Prover, style: Style) -> Result<()> {
    let (plan, mut out) = (args.request().plan()?, terminal::output());
    let mut printer = Printer::new(&plan.subject, style, &mut out)?;
    plan.jobs.iter().try_for_each(|job| prover.prepare(&job.task, &args.out.join(&job.file)))?;
    let ledger = args.ledger.as_deref().map(Ledger::open).transpose()?;
    let flags = args.flags_that_shape_a_proof(prover.resources);
    let run = plan.jobs.iter().try_for_each(|job| {
        let proved = packs::prove(prover, &job.task, &args.out.join(&job.file))?;
        printer.file(&plan.subject, &job.task, &proved)?;
        let Some(ledger) = &ledger else { return Ok(()) };
        let command = ledger::command_line(job.arguments.iter().chain(&flags));
        let change = if proved.proving.is_some() { Change::Made } else { Change::Kept };
        ledger.record(Row::of(&args.out, &proved, None, &command)?, change)
    });
    printer.finish(run.and(ledger.iter().try_for_each(Ledger::write)))
}

fn prove_rules_file(args: &Args, prover: &Prover, path: &Path, style: Style) -> Result<()> {
    let GameArgs { position, grundy, misere, .. } = &args.game;
    ensure!(
        position.is_none() && !grundy,
        "--position and --grundy are not for a Python rules file"
    );
    ensure!(!misere, "a Python rules file asks for misère play itself: wins(game, misere=True)");
    let (file, mut out) = (RulesFile::load(path)?, terminal::output());
    let ks = rules::requested(&file, args.range.as_deref())?;
    let mut printer = Printer::of_rules(&file, &ks, style, &mut out)?;
    let period = args.game.period_limit();
    let mut words = vec!["--rules".to_owned(), path.display().to_string(), ks.to_string()];
    words.extend(period.map(|limit| format!("--period={limit}")));
    words.extend(args.flags_that_shape_a_proof(prover.resources));
    let command = ledger::command_line(&words);
    let ledger = args.ledger.as_deref().map(Ledger::open).transpose()?;

    let mut printed = Ok(());
    let on_term = |k, term| {
        printed = printer.term(k, term);
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let recorded = ledger.as_ref().map(|ledger| (ledger, command.as_str()));
    let run = rules::prove(prover, &file, &ks, &args.out, period, recorded, on_term);
    printer.finish(run.and(printed).and(ledger.iter().try_for_each(Ledger::write)))
}

/// `gamecert answer`, which the Python package runs.
pub fn answer(limits: &ResourceArgs) -> Result<ExitCode> {
    rules::answer_notebook(&Prover::new(limits.resolve())).map(|()| ExitCode::SUCCESS)
}

impl GameArgs {
    fn period_limit(&self) -> Option<u32> {
        self.period.map(|limit| limit.unwrap_or(PERIOD_LIMIT))
    }
}

impl Args {
    fn request(&self) -> Request<'_> {
        let period = self.game.period_limit();
        Request {
            game: self.game.game.as_deref(),
            graph: self.game.graph.as_deref(),
            graph_form: self.game.graph_format,
            digraph: self.game.digraph.as_deref(),
            rules: self.game.rules.as_deref(),
            parameters: self.game.params.as_deref(),
            position: self.game.position.as_deref(),
            range: self.range.as_deref(),
            wanted: Wanted { grundy: self.game.grundy, misere: self.game.misere, period },
            out: Some(&self.out),
        }
    }

    fn flags_that_shape_a_proof(&self, Resources { threads, .. }: Resources) -> Vec<String> {
        let mut flags = vec!["--threads".to_owned(), threads.to_string()];
        if let Some(bytes) = self.limits.memory {
            flags.extend(["--memory".to_owned(), format!("{}M", bytes.div_ceil(1 << 20))]);
        }
        flags.extend(self.parts.then(|| "--parts".to_owned()));
        flags
    }
}
