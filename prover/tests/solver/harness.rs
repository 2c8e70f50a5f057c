//! Games given by a function, and the checker's verdict on what a solver writes.

use gamecert_check::Limits;
use gamecert_check::collection::{self, Proved, RULES_FILE, RULES_FILE_REVISION};
use gamecert_check::kernel::graph::{Graph, Id, Source};
use gamecert_check::kernel::{Claims, Result, Setup};
use gamecert_check::run::check_sections;
use gamecert_prover::Resources;
use gamecert_prover::engines::engine::{Engine, Session};
use gamecert_prover::engines::{self, Hints};
use gamecert_prover::progress::Monitor;
use gamecert_prover::writer::collection::{Section, seal};
use gamecert_rules::Kind;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    P,
    N,
    D,
}

/// An engine, and the session that it is lent.
pub struct Solver {
    pub engine: Box<dyn Engine>,
    pub resources: Resources,
    pub in_parts: bool,
    pub hints: Hints,
}

impl Solver {
    fn new(engine: anyhow::Result<Box<dyn Engine>>) -> Self {
        let resources = Resources { threads: 2, memory: 1 << 32 };
        Self { engine: engine.unwrap(), resources, in_parts: false, hints: Hints::default() }
    }

    pub fn with(self, threads: usize, memory: u64) -> Self {
        Self { resources: Resources { threads, memory }, ..self }
    }

    pub fn answers(&mut self, kind: Kind, starts: &[Vec<String>]) -> anyhow::Result<Vec<i64>> {
        self.in_session(|engine, session| engine.answer(kind, starts, session))
    }

    pub fn answer(&mut self, kind: Kind, start: &[String]) -> anyhow::Result<i64> {
        Ok(self.answers(kind, &[start.to_vec()])?[0])
    }

    pub fn grundy(&mut self, start: &[String]) -> anyhow::Result<u32> {
        Ok(self.answer(Kind::Grundy, start)? as u32)
    }

    pub fn wins(&mut self, start: &[String], misere: bool) -> anyhow::Result<bool> {
        Ok(self.answer(if misere { Kind::Misere } else { Kind::Wins }, start)? == 1)
    }

    pub fn outcome(&mut self, start: &[String]) -> anyhow::Result<Outcome> {
        Ok([Outcome::P, Outcome::N, Outcome::D][self.answer(Kind::Outcome, start)? as usize])
    }

    pub fn score(&mut self, start: &[String]) -> anyhow::Result<i64> {
        self.answer(Kind::Score, start)
    }

    pub fn can_force(&mut self, start: &[String]) -> anyhow::Result<bool> {
        Ok(self.answer(Kind::CanForce, start)? == 1)
    }

    pub fn sections(&mut self) -> anyhow::Result<Vec<Section>> {
        self.in_session(|engine, session| engine.prove(session))
    }

    fn in_session<T>(&mut self, work: impl FnOnce(&mut dyn Engine, &Session) -> T) -> T {
        let Self { engine, resources, in_parts, hints } = self;
        let (resources, in_parts, monitor) =
            (*resources, *in_parts, &Monitor::start(String::new()));
        work(
            &mut **engine,
            &Session { resources, in_parts, monitor, resume: None, parts: None, hints },
        )
    }
}

/// The file of format 2, even where format 1 would do.
pub fn collection(mut sections: Vec<Section>) -> Vec<u8> {
    sections.iter_mut().for_each(|section| section.single = None);
    seal(&sections)
}

type Function<T> = Arc<dyn Fn(u128) -> T + Send + Sync>;

/// A game whose parts are numbers, as a rules file would give it.
#[derive(Clone)]
pub struct Numbered {
    moves: Function<Vec<Vec<u128>>>,
    /// Whether the maximiser moves, and the result if play ends.
    scoring: Function<(bool, i64)>,
    numbers: Vec<u128>,
    ids: HashMap<u128, Id>,
    expansions: Arc<AtomicUsize>,
}

impl Numbered {
    pub fn with_sums(moves: impl Fn(u128) -> Vec<Vec<u128>> + Send + Sync + 'static) -> Self {
        Self {
            moves: Arc::new(moves),
            scoring: Arc::new(|_| (true, 0)),
            numbers: Vec::new(),
            ids: HashMap::new(),
            expansions: Arc::default(),
        }
    }

    pub fn new(moves: impl Fn(u128) -> Vec<u128> + Send + Sync + 'static) -> Self {
        Self::with_sums(move |n| moves(n).into_iter().map(|option| vec![option]).collect())
    }

    pub fn listed(options: &[Vec<usize>]) -> Self {
        let options = options.to_vec();
        Self::new(move |n| options[n as usize].iter().map(|&to| to as u128).collect())
    }

    pub fn scored(self, scoring: impl Fn(u128) -> (bool, i64) + Send + Sync + 'static) -> Self {
        Self { scoring: Arc::new(scoring), ..self }
    }

    pub fn solver(&self) -> Solver {
        let setup =
            Setup { game: RULES_FILE.into(), revision: RULES_FILE_REVISION, ..Setup::default() };
        Solver::new(engines::for_function(&setup, self.graph()))
    }

    pub fn expansions(&self) -> usize {
        self.expansions.load(Relaxed)
    }

    /// Checks the solver's sections against a new copy of the game.
    pub fn checked(&self, solver: &mut Solver) -> Checked {
        let expanded = self.expansions();
        let file = collection(solver.sections().unwrap());
        assert_eq!(self.expansions(), expanded, "writing a proof expands nothing");
        Checked::new(&file, self.graph())
    }

    fn graph(&self) -> Graph {
        Graph::new(Box::new(self.clone()), &Limits::default())
    }

    fn id(&mut self, number: u128) -> Id {
        *self.ids.entry(number).or_insert_with(|| {
            self.numbers.push(number);
            self.numbers.len() as Id - 1
        })
    }
}

impl Source for Numbered {
    fn find(&mut self, text: &str) -> Result<Id> {
        Ok(self.id(text.parse().unwrap()))
    }

    fn text(&self, part: Id) -> String {
        self.numbers[part as usize].to_string()
    }

    fn compare(&self, one: Id, other: Id) -> Ordering {
        self.numbers[one as usize].cmp(&self.numbers[other as usize])
    }

    fn options(&mut self, part: Id) -> Result<Vec<Vec<Id>>> {
        self.expansions.fetch_add(1, Relaxed);
        let options = (self.moves)(self.numbers[part as usize]).into_iter();
        Ok(options.map(|parts| parts.into_iter().map(|part| self.id(part)).collect()).collect())
    }

    fn maximises(&mut self, part: Id) -> Result<bool> {
        Ok((self.scoring)(self.numbers[part as usize]).0)
    }

    fn result(&mut self, part: Id) -> Result<i64> {
        Ok((self.scoring)(self.numbers[part as usize]).1)
    }
}

pub fn at(part: impl ToString) -> Vec<String> {
    vec![part.to_string()]
}

pub fn setup(game: &str, parameters: &str) -> Setup {
    Setup { game: game.into(), revision: 1, parameters: parameters.into(), start: None }
}

pub fn built_in(game: &str, parameters: &str) -> Solver {
    Solver::new(engines::for_game(&setup(game, parameters)))
}

/// The sections of a collection that the checker has verified.
pub struct Checked(pub Vec<Proved>);

impl Checked {
    pub fn of_built_in(solver: &mut Solver) -> Self {
        let file = collection(solver.sections().unwrap());
        Self(check_sections(2, collection::open(&file).unwrap(), &Limits::default()).unwrap())
    }

    fn new(file: &[u8], mut graph: Graph) -> Self {
        let check = |(section, body)| {
            collection::check_section(section, body, Some(&mut graph), &Limits::default()).unwrap()
        };
        Self(collection::open(file).unwrap().into_iter().map(check).collect())
    }

    pub fn claims(&self) -> impl Iterator<Item = &Claims> {
        self.0.iter().map(|proved| &proved.section().claims)
    }

    pub fn positions(&self) -> u64 {
        self.0.iter().map(|proved| proved.section().positions).sum()
    }

    pub fn replies(&self) -> u64 {
        self.0.iter().map(|proved| proved.section().replies).sum()
    }

    /// With `None`, whether a win is claimed.
    pub fn has_value(&self, start: &[String], value: Option<u32>) -> bool {
        let claim = (start.to_vec(), value);
        self.claims().any(|claims| matches!(claims, Claims::Values(all) if all.contains(&claim)))
    }

    pub fn has_misere_winner(&self, start: &[String], first: bool) -> bool {
        self.has_wins([true, false], start, first)
    }

    pub fn has_outcome(&self, start: &[String], outcome: Outcome) -> bool {
        match outcome {
            Outcome::D => {
                [true, false].iter().all(|&first| self.has_wins([false, true], start, first))
            }
            won => self.has_wins([false, false], start, won == Outcome::N),
        }
    }

    pub fn has_bound(&self, start: &[String], is_lower: bool, bound: i64) -> bool {
        self.claims().any(|claims| match claims {
            Claims::Bound { at_least, score, starts } => {
                (*at_least, *score) == (is_lower, bound) && starts.iter().any(|own| own == start)
            }
            _ => false,
        })
    }

    fn has_wins(&self, kind: [bool; 2], start: &[String], first: bool) -> bool {
        self.claims().any(|claims| match claims {
            Claims::Wins { misere, endless, starts } => {
                [*misere, *endless] == kind && starts.contains(&(start.to_vec(), first))
            }
            _ => false,
        })
    }
}

pub fn mex(values: impl IntoIterator<Item = u32>) -> u32 {
    let values = Vec::from_iter(values);
    (0..).find(|value| !values.contains(value)).unwrap()
}

/// Plain retrograde analysis of a digraph.
pub fn outcomes(options: &[Vec<usize>]) -> Vec<Outcome> {
    let mut known = vec![Outcome::D; options.len()];
    for _ in options {
        for (at, options) in options.iter().enumerate() {
            if options.iter().any(|&to| known[to] == Outcome::P) {
                known[at] = Outcome::N;
            } else if options.iter().all(|&to| known[to] == Outcome::N) {
                known[at] = Outcome::P;
            }
        }
    }
    known
}

/// Up to `most` arcs from each of `count` vertices, to lower ones alone unless `has_cycles`.
pub fn digraph(
    count: usize,
    most: usize,
    has_cycles: bool,
    random: &mut fastrand::Rng,
) -> Vec<Vec<usize>> {
    let arcs = |from| {
        let degree = random.usize(..=most);
        random.choose_multiple(0..if has_cycles { count } else { from }, degree)
    };
    (0..count).map(arcs).collect()
}

pub fn shuffled(count: usize, random: &mut fastrand::Rng) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    random.shuffle(&mut order);
    order
}
