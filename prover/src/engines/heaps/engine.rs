//! Answers questions about a game on heaps from its table, and writes that table as their proof.

use super::period::{PERIOD_LIMIT, Period};
use super::table::{Table, mark_single_heap};
use crate::engines::{self, Engine, Session};
use crate::store::no_limits;
use crate::writer::Claim;
use crate::writer::collection::{Claims, Section, Single, Start, seal};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::Verified;
use gamecert_check::games::heaps::table::{self as checked, NO_POSITION};
use gamecert_check::games::heaps::{Heaps, advance};
use gamecert_check::games::{self, Game};
use gamecert_check::kernel::Setup;
use gamecert_input::wording::grouped;
use gamecert_rules::Kind;

/// When the proof for an octal or subtraction game is its period, and not a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Periods {
    Never,
    IfShorter,
    /// It must show among the heaps up to this one.
    Always(u32),
}

pub struct HeapEngine {
    setup: Setup,
    game: Heaps,
    periods: Periods,
    table: Table,
    /// Of the box that covers every answer. `u32::MAX` stands for a heap that needs the period.
    corner: Vec<u32>,
    /// Once it is found, the table grows no more.
    period: Option<Period>,
    /// The last value of normal play, until it is proved.
    unproved: Option<u32>,
    /// The table whose P-positions are this game's moves.
    cited: Option<Verified>,
    /// Single heaps of a subtraction game in misère play, of which those of value 0 are lost. Their
    /// search waits until they are proved, since the game may get more amounts before that.
    misere_table: Table,
    misere_starts: Vec<Start>,
    misere_search: Option<Box<dyn Engine>>,
}

impl HeapEngine {
    pub fn new(setup: &Setup, periods: Periods) -> Result<Self> {
        let Game::Heaps(game) = games::build(setup)? else { bail!("this is no game on heaps") };
        Ok(Self {
            setup: setup.clone(),
            game,
            periods,
            table: Table::default(),
            corner: vec![0],
            period: None,
            unproved: None,
            cited: None,
            misere_table: Table::default(),
            misere_starts: Vec::new(),
            misere_search: None,
        })
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Whether this engine now answers for the heaps up to `heap` of the subtraction game with these
    /// `amounts`. Larger amounts make no difference to a heap, so one table serves games whose
    /// amounts grow with the heap, as the squares up to n do.
    pub fn adopt(&mut self, amounts: &[u32], heap: u64, setup: impl Fn() -> Setup) -> bool {
        let asked = self.corner[0].max(self.misere_table.values.len().saturating_sub(1) as u32);
        let own = self.game.take_and_break.as_mut().filter(|_| self.setup.game == "subtraction");
        let Some(own) = own else { return false };
        let agrees_up_to = |last: u64| {
            let fits = move |amount: &u32| u64::from(*amount) <= last;
            own.0
                .iter()
                .map(|own| own.0)
                .take_while(fits)
                .eq(amounts.iter().copied().take_while(fits))
        };
        if agrees_up_to(heap) {
            return true;
        }
        if !agrees_up_to(asked.into()) || self.misere_search.is_some() {
            return false;
        }
        own.0 = amounts.iter().map(|&amount| (amount, 3)).collect();
        self.setup = setup();
        self.period = None;
        self.table.truncate(asked as usize + 1);
        true
    }

    /// Grows the table of single heaps until it holds `last` or shows a period.
    fn grow(&mut self, last: u32, session: &Session) -> Result<()> {
        let game = self.game.take_and_break.as_ref().context("this game has no period")?;
        while self.table.values.len() <= last as usize && self.period.is_none() {
            // Looks a quarter apart take linear time in all.
            let mut looks = std::iter::successors(Some(16), |cells| Some(cells + cells / 4));
            let look = looks.find(|&cells| cells > self.table.values.len() as u64);
            let look = look.filter(|_| self.periods != Periods::Never).unwrap_or(u64::MAX);
            self.table.fill(look.min(u64::from(last) + 1), session, |values, seen| {
                mark_single_heap(&game.0, values, seen);
                None
            })?;
            if self.table.values.len() as u64 == look {
                self.period = Period::proved_by(&self.table.values, game.largest_amount());
            }
        }
        Ok(())
    }

    fn find_period(&mut self, limit: u32, session: &Session) -> Result<Option<Period>> {
        self.grow(limit, session)?;
        self.period =
            self.period.or_else(|| Period::proved_by(&self.table.values, self.most_taken()));
        Ok(self.period)
    }

    fn most_taken(&self) -> u32 {
        self.game.take_and_break.as_ref().map_or(0, |game| game.largest_amount())
    }

    /// The value of one heap of an octal or subtraction game.
    fn single_value(&mut self, digits: &str, session: &Session) -> Result<u32> {
        let heap = heap(digits)?;
        if self.periods == Periods::Never
            || Table::require_room(u64::from(heap) + 1, session).is_ok()
        {
            self.grow(heap, session)?;
        }
        let mut cell = heap;
        if heap as usize >= self.table.values.len() {
            let period = self.find_period(heap.min(PERIOD_LIMIT), session)?.with_context(|| {
                let limit = grouped(self.table.values.len() as u64 - 1);
                format!(
                    "a table up to the heap {digits:.40} is too large, and the heaps up to {limit} \
                     show no period"
                )
            })?;
            cell = period.reduce(digits);
        }
        self.corner[0] = self.corner[0].max(heap);
        Ok(self.table.values[cell as usize])
    }

    /// Fills the box for the setup's start `at`, and returns its value. Without a start, `at` is the
    /// corner of a table.
    fn box_value(&mut self, at: Vec<u32>, session: &Session) -> Result<u32> {
        self.corner = if self.setup.start.is_some() { self.game.corner_for(&at)? } else { at };
        let cells = checked::cells(&self.corner);
        Table::require_room(cells, session)?;
        self.cited = self.game.cites.map(|name| self.prove_cited(name, session)).transpose()?;

        // Only the definition knows this game's moves.
        let cited = self.cited.as_ref().map_or(&[][..], Verified::table);
        let moves = checked::Table::new(&self.game, &self.corner, cited, &no_limits())?;
        let mut cell = vec![0; self.corner.len()];
        self.table = Table::default();
        self.table.fill(cells, session, |values, seen| {
            let is_position = (self.game.is_position)(&cell);
            if is_position {
                moves.mark_options(&cell, values, seen);
            }
            advance(&mut cell, &self.corner);
            (!is_position).then_some(NO_POSITION)
        })?;
        Ok(self
            .setup
            .start
            .as_ref()
            .map_or(0, |start| self.game.value_of(start, &self.table.values)))
    }

    /// The same box of another game, as a verified part.
    fn prove_cited(&self, game: &str, session: &Session) -> Result<Verified> {
        let setup = Setup { game: game.to_owned(), start: None, ..self.setup.clone() };
        let mut engine = Self::new(&setup, Periods::Never)?;
        engine.unproved = Some(engine.box_value(self.corner.clone(), session)?);
        let parts = session.parts.context("this game cites a table, which needs a folder")?;
        parts.save(game, seal(&engine.prove(session)?))
    }

    fn value(&mut self, start: &Start, session: &Session) -> Result<u32> {
        let value = if self.game.take_and_break.is_some() {
            self.grow(0, session)?;
            let mut values = start.iter().map(|digits| self.single_value(digits, session));
            values.try_fold(0, |sum, value| value.map(|value| sum ^ value))?
        } else {
            self.box_value(
                start.iter().map(|digits| heap(digits)).collect::<Result<_>>()?,
                session,
            )?
        };
        self.unproved = Some(value);
        Ok(value)
    }

    fn wins_in_misere(&mut self, starts: &[Start], session: &Session) -> Result<Vec<i64>> {
        if self.setup.game != "subtraction" || starts.iter().any(|start| start.len() != 1) {
            let search = match &mut self.misere_search {
                Some(search) => search,
                none => none.insert(engines::for_game(&self.setup)?),
            };
            return search.answer(Kind::Misere, starts, session);
        }
        let moves = self.game.take_and_break.as_ref().map_or(&[][..], |game| &game.0);
        let heaps = starts.iter().map(|start| heap(&start[0])).collect::<Result<Vec<_>>>()?;
        let cells = heaps.iter().max().map_or(0, |&last| u64::from(last) + 1);
        self.misere_table.fill(cells, session, |values, seen| {
            mark_single_heap(moves, values, seen);
            // Who cannot move wins.
            moves.first().is_none_or(|least| values.len() < least.0 as usize).then_some(1)
        })?;
        self.misere_starts.extend_from_slice(starts);
        Ok(heaps
            .iter()
            .map(|&heap| (self.misere_table.values[heap as usize] != 0).into())
            .collect())
    }

    fn section(&self, value: u32) -> Section {
        let (subject, corner) = (&(&self.setup).into(), self.corner.clone());
        let cells = checked::cells(&corner);
        if let Some(period @ Period { from, length }) = self.period
            && period.cells(self.most_taken()) < cells
        {
            let steps = self.table.steps(period.cells(self.most_taken()), true);
            return Section::new(subject, Claims::Period { from, period: length }, steps);
        }
        let whole = Claim::Table { corner: corner.clone() };
        let assumed = Vec::from_iter(self.cited.iter().map(|part| (whole.clone(), part.digest())));
        let start = self.setup.start.clone();
        let claim = if start.is_some() { Claim::Value { line: Vec::new(), value } } else { whole };
        let steps = self.table.steps(cells, self.game.take_and_break.is_some());
        let single = Some(Single { start, claim, assumed });
        Section { single, ..Section::new(subject, Claims::Table { corner }, steps) }
    }
}

impl Engine for HeapEngine {
    fn answer(&mut self, kind: Kind, starts: &[Start], session: &Session) -> Result<Vec<i64>> {
        ensure!(!matches!(kind, Kind::Score | Kind::CanForce), "this game has no scores");
        if kind == Kind::Misere {
            return self.wins_in_misere(starts, session);
        }
        if let Periods::Always(limit) = self.periods {
            self.find_period(limit, session)?.with_context(|| {
                let limit = grouped(limit.into());
                format!(
                    "the heaps up to {limit} prove no period: raise the limit with --period=LIMIT"
                )
            })?;
            self.corner = vec![u32::MAX];
        }
        let answer =
            |value: u32| i64::from(if kind == Kind::Grundy { value } else { value.min(1) });
        starts.iter().map(|start| self.value(start, session).map(answer)).collect()
    }

    fn prove(&mut self, session: &Session) -> Result<Vec<Section>> {
        let mut sections = Vec::new();
        if !self.misere_starts.is_empty() {
            let mut search = engines::for_game(&self.setup)?;
            search.answer(Kind::Misere, &std::mem::take(&mut self.misere_starts), session)?;
            sections = search.prove(session)?;
        }
        if let Some(search) = &mut self.misere_search {
            sections.extend(search.prove(session)?);
        }
        if let Some(value) = self.unproved.take() {
            if self.game.take_and_break.is_some() {
                // New amounts may have ended the period that stood for part of the table.
                self.grow(self.corner[0], session)?;
            }
            sections.push(self.section(value));
        }
        Ok(sections)
    }

    fn bytes(&self) -> u64 {
        let search = self.misere_search.as_ref().map_or(0, |search| search.bytes());
        self.table.bytes() + self.misere_table.bytes() + search
    }
}

/// `u32::MAX` stands for any larger heap.
fn heap(digits: &str) -> Result<u32> {
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    ensure!(is_number, "a heap is a whole number from 0, not {digits:.40}");
    Ok(digits.parse().unwrap_or(u32::MAX))
}
