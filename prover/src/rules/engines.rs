//! One engine for each game that is asked about, so that questions share what is found, and all of
//! them within one cap on memory.

use crate::engines::heaps::{HeapEngine, Periods};
use crate::engines::{self, Engine, Session};
use crate::progress::note;
use crate::resources::Resources;
use crate::store::no_limits;
use crate::task::{self, Task};
use crate::writer::collection::Section;
use anyhow::{Context, Result};
use gamecert_check::Failure;
use gamecert_check::collection::{RULES_FILE, RULES_FILE_REVISION};
use gamecert_check::kernel::Setup;
use gamecert_input::notation::listed;
use gamecert_rules::{Game, Kind, Library, Question};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

/// What an engine is reckoned at beyond what it reports, for its rules and its place here.
const LEAST_BYTES: u64 = 4096;
/// So many of the newest engines are offered a subtraction game with new amounts.
const OFFERED: usize = 8;

/// Engines are numbered in the order in which they were made.
pub type Number = usize;

#[derive(Default)]
pub struct Engines {
    memory: u64,
    /// With a limit, periods are sought up to it.
    period_limit: Option<u32>,
    pub has_period: bool,
    /// Python then holds each position too, in about twice the bytes that a search does.
    has_function: bool,
    numbers: HashMap<(Game, Option<(u64, u32)>), Number>,
    slots: BTreeMap<Number, Slot>,
    made: usize,
    bytes: u64,
    /// What engines took in the term that made them, since the last `retain`.
    new_bytes: u64,
}

pub struct Slot {
    engine: Either,
    bytes: u64,
    first_term: u64,
    last_term: u64,
}

enum Either {
    Heaps(Box<HeapEngine>),
    Search(Box<dyn Engine>),
}

impl Engines {
    pub fn new(memory: u64, period_limit: Option<u32>) -> Self {
        Self { memory, period_limit, ..Self::default() }
    }

    /// Whether a period is to answer this question.
    pub fn wants_period_for(&self, question: &Question) -> bool {
        self.period_limit.is_some() && has_table(question)
    }

    /// The engine for the question's game, and whether it is new.
    pub fn find(&mut self, question: &Question) -> Result<(Number, bool)> {
        let key = (question.game.clone(), question.function.as_ref().map(|it| it.id()));
        let mut found = self.numbers.get(&key).copied();
        if let Game::Subtraction(amounts) = &question.game {
            let heap = if self.period_limit.is_some() { u64::MAX } else { question.largest_heap() };
            let newest = Vec::from_iter(self.slots.keys().rev().take(OFFERED).copied());
            found = found.into_iter().chain(newest).find(|number| {
                let Some(Slot { engine: Either::Heaps(engine), .. }) = self.slots.get_mut(number)
                else {
                    return false;
                };
                engine.adopt(amounts, heap, || setup(question))
            });
        }
        let (term, _) = question.place;
        let number = found.unwrap_or(self.made);
        if found.is_none() {
            let (setup, periods) = (&setup(question), self.period_limit.map(Periods::Always));
            let engine = match &question.function {
                Some(it) => Either::Search(engines::for_function(setup, it.graph(&no_limits()))?),
                None if is_on_heaps(&question.game) => Either::Heaps(
                    HeapEngine::new(setup, periods.unwrap_or(Periods::IfShorter))?.into(),
                ),
                None => Either::Search(engines::for_game(setup)?),
            };
            self.slots.insert(number, Slot { engine, bytes: 0, first_term: term, last_term: term });
            self.has_function |= question.function.is_some();
            self.made += 1;
        }
        self.numbers.insert(key, number);
        self.slots.entry(number).and_modify(|slot| slot.last_term = slot.last_term.max(term));
        Ok((number, found.is_none()))
    }

    /// The answers, which are not verified yet.
    pub fn answer(
        &mut self,
        number: Number,
        question: &Question,
        session: Session,
    ) -> Result<Vec<i64>> {
        let session = self.share(number, session);
        let period = |engines: &Self| match &engines.slots[&number].engine {
            Either::Heaps(engine) => engine.period().filter(|_| engines.period_limit.is_some()),
            Either::Search(_) => None,
        };
        let before = period(self);
        let values =
            self.with(number, |engine| engine.answer(question.kind, &question.starts, &session))?;
        if let (None, Some(period)) = (before, period(self)) {
            note(&format!("period {} from the heap {} on", period.length, period.from));
            self.has_period = true;
        }
        Ok(values)
    }

    /// Proves the engine's answers since the last call.
    pub fn prove(&mut self, number: Number, session: Session) -> Result<Vec<Section>> {
        let session = self.share(number, session);
        self.with(number, |engine| engine.prove(&session))
    }

    /// What the library's files prove about the question, and those files; or why they do not.
    pub fn look_up(&mut self, library: &mut Library, question: &Question) -> Result<Found> {
        if question.function.is_none() {
            return Ok(library.answers(question, None));
        }
        let (number, _) = self.find(question)?;
        self.with(number, |engine| Ok(library.answers(question, engine.graph())))
    }

    /// Fails unless the library of a new file proves what the search has answered.
    pub fn confirm(
        &mut self,
        library: &mut Library,
        question: &Question,
        given: &[i64],
    ) -> Result<()> {
        let fault = match self.look_up(library, question)? {
            Ok((proved, _)) if proved == given => return Ok(()),
            Ok(_) => format!("the search was wrong about {question}"),
            Err(why) => why,
        };
        Err(Failure::rejected(fault).into())
    }

    pub fn costs(&mut self, number: Number) -> Result<engines::Costs> {
        self.with(number, |engine| Ok(engine.costs()))
    }

    /// Whether the engine holds so much that it should go before its proof is checked.
    pub fn is_large(&self, number: Number) -> bool {
        self.slots[&number].bytes > self.memory / 4
    }

    /// Whether the other engines leave this one too little.
    pub fn are_in_the_way_of(&self, number: Number) -> bool {
        self.bytes - self.slots[&number].bytes > self.memory / 4
    }

    /// Whether games that may never be asked about again take much memory.
    pub fn is_crowded(&self) -> bool {
        self.new_bytes > (self.memory / 16).min(64 << 20)
    }

    /// If it is crowded, forgets the games that only one term before `k` has asked about.
    pub fn forget_passing_games(&mut self, k: u64) {
        if self.is_crowded() {
            self.retain(|_, slot| slot.last_term >= k || slot.last_term > slot.first_term);
        }
    }

    /// Forgets the others, whose answers must be proved.
    pub fn retain(&mut self, is_kept: impl Fn(Number, &Slot) -> bool) {
        self.slots.retain(|&number, slot| is_kept(number, slot));
        self.numbers.retain(|_, number| self.slots.contains_key(number));
        self.bytes = self.slots.values().map(|slot| slot.bytes).sum();
        self.new_bytes = 0;
    }

    pub fn forget_functions(&mut self) {
        self.numbers.retain(|(_, function), number| {
            function.is_none() || self.slots.remove(number).is_none()
        });
        self.retain(|_, _| true);
    }

    /// The session with the memory that Python and the other engines leave.
    fn share<'a>(&self, number: Number, session: Session<'a>) -> Session<'a> {
        let all = if self.has_function { self.memory / 3 } else { self.memory };
        let others = self.bytes - self.slots[&number].bytes;
        let memory = all.saturating_sub(others);
        Session { resources: Resources { memory, ..session.resources }, ..session }
    }

    /// Uses an engine, and keeps count of its memory.
    fn with<T>(
        &mut self,
        number: Number,
        act: impl FnOnce(&mut dyn Engine) -> Result<T>,
    ) -> Result<T> {
        let slot = self.slots.get_mut(&number).context("the engine is gone")?;
        let engine: &mut dyn Engine = match &mut slot.engine {
            Either::Heaps(engine) => &mut **engine,
            Either::Search(engine) => &mut **engine,
        };
        let result = act(engine);
        let before = std::mem::replace(&mut slot.bytes, LEAST_BYTES + engine.bytes());
        self.bytes = self.bytes - before + slot.bytes;
        if slot.first_term == slot.last_term {
            self.new_bytes += slot.bytes.saturating_sub(before);
        }
        result
    }
}

pub type Found = Result<(Vec<i64>, Vec<PathBuf>), String>;

pub fn is_on_heaps(game: &Game) -> bool {
    matches!(game, Game::Subtraction(_)) || matches!(game, Game::Other(name, _) if name == "octal")
}

/// Whether a table or a period answers it.
pub fn has_table(question: &Question) -> bool {
    is_on_heaps(&question.game) && question.kind != Kind::Misere
}

pub fn setup(question: &Question) -> Setup {
    let built_in =
        |name, parameters: &str| Task::new(name, parameters, None, task::Question::Grundy).setup;
    let (term, asked) = question.place;
    match &question.game {
        Game::Subtraction(amounts) => {
            built_in("subtraction", &format!("amounts={}", listed(&amounts[..], ",")))
        }
        Game::Other(name, parameters) => built_in(name, parameters),
        Game::Function => Setup {
            game: RULES_FILE.to_owned(),
            revision: RULES_FILE_REVISION,
            parameters: format!("term={term};question={asked}"),
            start: None,
        },
    }
}
