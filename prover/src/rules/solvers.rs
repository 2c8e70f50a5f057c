//! One solver for each game that is asked about, so that questions share what is found.

use super::subtraction::{self, Families};
use crate::engines::allowance::{Allowance, Result};
use crate::engines::solver::{self, Outcome, Searches, Solver};
use crate::progress::{Monitor, note};
use crate::store::no_limits;
use crate::task::{Question as Asked, Task};
use crate::writer::collection::Section;
use gamecert_check::collection::{RULES_FILE, RULES_FILE_REVISION};
use gamecert_check::kernel::Setup;
use gamecert_check::kernel::graph::Graph;
use gamecert_rules::{Game, Kind, Question};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

/// Python holds each position too, in about twice the bytes that the search does.
const SHARES_OF_MEMORY: u64 = 3;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Data(Game),
    Function((u64, u32)),
}

enum Engine {
    Data(Box<dyn Solver>),
    Function(Box<Searches<Graph>>),
}

struct Slot {
    engine: Engine,
    first_term: u64,
    last_term: u64,
}

#[derive(Default)]
pub struct Solvers {
    memory: u64,
    /// With a limit, periods are sought up to it.
    period_limit: Option<u32>,
    slots: BTreeMap<Key, Slot>,
    families: Families,
    unproved: BTreeSet<Key>,
    with_period: BTreeSet<Key>,
    /// The bytes that new games took, since `forget_others`.
    new_bytes: u64,
}

impl Engine {
    fn solver(&mut self) -> &mut dyn Solver {
        match self {
            Engine::Data(solver) => &mut **solver,
            Engine::Function(searches) => &mut **searches,
        }
    }
}

impl Solvers {
    pub fn new(memory: u64, period_limit: Option<u32>) -> Self {
        Self { memory, period_limit, ..Self::default() }
    }

    /// Whether a period is to answer this question.
    pub fn wants_period_for(&self, question: &Question) -> bool {
        self.period_limit.is_some() && question.kind != Kind::Misere && is_on_heaps(&question.game)
    }

    pub fn has_period(&self) -> bool {
        !self.with_period.is_empty()
    }

    /// The answer, which is not verified yet.
    pub fn answer(&mut self, question: &Question) -> Result<i64> {
        let wants_period = self.wants_period_for(question);
        if let (Game::Subtraction(amounts), false) = (&question.game, wants_period)
            && let Some(answer) = self.families.answer(amounts, question)
        {
            return Ok(answer);
        }
        let key = key(question);
        let period_limit = self.period_limit.filter(|_| wants_period);
        let is_new_period = wants_period && self.with_period.insert(key.clone());
        self.unproved.insert(key);
        let shares = if question.function.is_some() { SHARES_OF_MEMORY } else { 1 };
        let memory = self.memory / shares;
        let (k, _) = question.place;
        let slot = self.slot(question)?;
        let is_new = slot.first_term == k;
        let solver = slot.engine.solver();
        let before = solver.bytes();
        let answer = with_progress(&|| format!("k={k}"), memory, |allowance| {
            if let Some(limit) = period_limit {
                let period = solver.period(limit, allowance)?;
                if is_new_period {
                    note(&format!("period {} from the heap {} on", period.length, period.from));
                }
            }
            ask(solver, question, allowance)
        });
        self.new_bytes += if is_new { solver.bytes().saturating_sub(before) } else { 0 };
        answer
    }

    /// The options that the question's function has given, if it has one.
    pub fn graph(&mut self, question: &Question) -> Option<&mut Graph> {
        question.function.as_ref()?;
        match &mut self.slot(question).ok()?.engine {
            Engine::Function(searches) => Some(&mut searches.rules),
            Engine::Data(_) => None,
        }
    }

    /// Proves the answers since the last call: about games that are data, and about functions.
    pub fn sections(&mut self) -> Result<[Vec<Section>; 2]> {
        with_progress(&|| "writing proofs".to_owned(), self.memory, |allowance| {
            let mut sections = [self.families.sections(allowance)?, Vec::new()];
            for key in std::mem::take(&mut self.unproved) {
                let Some(slot) = self.slots.get_mut(&key) else { continue };
                let found = slot.engine.solver().sections(allowance)?;
                sections[usize::from(matches!(key, Key::Function(_)))].extend(found);
            }
            Ok(sections)
        })
    }

    /// Whether games that may never be asked about again take much memory.
    pub fn is_crowded(&self) -> bool {
        self.new_bytes > (self.memory / 16).min(64 << 20)
    }

    /// Forgets the games that only one term has asked about, unless it is this one.
    pub fn forget_others(&mut self, k: u64) {
        self.slots.retain(|_, slot| slot.last_term >= k || slot.last_term > slot.first_term);
        self.new_bytes = 0;
    }

    pub fn forget_functions(&mut self) {
        self.slots.retain(|key, _| matches!(key, Key::Data(_)));
    }

    fn slot(&mut self, question: &Question) -> Result<&mut Slot> {
        let key = key(question);
        let (term, _) = question.place;
        if !self.slots.contains_key(&key) {
            let setup = setup(question);
            let engine = match &question.function {
                Some(function) => {
                    Engine::Function(Searches::new(&setup, function.graph(&no_limits())).into())
                }
                None => Engine::Data(solver::built_in(&setup)?),
            };
            self.slots.insert(key.clone(), Slot { engine, first_term: term, last_term: term });
        }
        let slot = self.slots.get_mut(&key).expect("it is there by now");
        slot.last_term = slot.last_term.max(term);
        Ok(slot)
    }
}

/// The task of format 1, if the question is about normal play from all items of a game.
pub fn single_task(question: &Question) -> Option<Task> {
    let asked = match question.kind {
        Kind::Grundy => Asked::Grundy,
        Kind::Wins => Asked::Winner,
        _ => return None,
    };
    let Game::Other(name, parameters) = &question.game else { return None };
    let all_items = parameters.split(['=', ';']).nth(1)?;
    let is_whole = !is_on_heaps(&question.game) && question.starts[0] == [all_items];
    is_whole.then(|| Task::new(name, parameters, None, asked))
}

pub fn is_on_heaps(game: &Game) -> bool {
    matches!(game, Game::Subtraction(_)) || matches!(game, Game::Other(name, _) if name == "octal")
}

fn key(question: &Question) -> Key {
    let data = || Key::Data(question.game.clone());
    question.function.as_ref().map_or_else(data, |function| Key::Function(function.id()))
}

fn setup(question: &Question) -> Setup {
    let (term, asked) = question.place;
    match &question.game {
        Game::Subtraction(amounts) => subtraction::setup(amounts),
        Game::Other(name, parameters) => Task::new(name, parameters, None, Asked::Grundy).setup,
        Game::Function => Setup {
            game: RULES_FILE.to_owned(),
            revision: RULES_FILE_REVISION,
            parameters: format!("term={term};question={asked}"),
            start: None,
        },
    }
}

fn ask(solver: &mut dyn Solver, question: &Question, allowance: &Allowance) -> Result<i64> {
    let start = &question.starts[0];
    Ok(match question.kind {
        Kind::Grundy => solver.grundy(start, allowance)?.into(),
        Kind::Wins => solver.wins(start, false, allowance)?.into(),
        Kind::Misere => solver.wins(start, true, allowance)?.into(),
        Kind::Score => solver.score(start, allowance)?,
        Kind::CanForce => solver.can_force(start, allowance)?.into(),
        Kind::Outcome => match solver.outcome(start, allowance)? {
            Outcome::P => 0,
            Outcome::N => 1,
            Outcome::D => 2,
        },
    })
}

/// Most questions end before they report, and then cost no thread.
fn with_progress<T>(
    label: &(dyn Fn() -> String + Sync),
    memory: u64,
    work: impl FnOnce(&Allowance) -> T,
) -> T {
    let monitor = OnceLock::new();
    let progress = |words: String| monitor.get_or_init(|| Monitor::start(label())).stage(words);
    work(&Allowance { memory, progress: &progress })
}
