//! One thread's hold on the table, its way through the large positions, and what it reports.

use super::error::{Error, Interrupt};
use super::queue::Queue;
use super::shared::Runtime;
use super::table::{Table, with_worth};
use super::team::{Member, Visit};
use crate::engines::engine::{Entry, Hint, Hints};
use std::sync::RwLockReadGuard;
use std::sync::atomic::Ordering::Relaxed;

const NODES_BETWEEN_REPORTS: u64 = 256;

/// Runs one level of a recursion, on a new stretch of stack if little is left.
#[inline(always)]
pub fn deeper<T>(depth: usize, level: &mut impl FnMut() -> T) -> T {
    /// So many levels of any search fit into the stack that is asked for.
    const LEVELS: usize = 8;
    match depth % LEVELS {
        0 => stacker::maybe_grow(1 << 19, 1 << 24, level as &mut dyn FnMut() -> T),
        _ => level(),
    }
}

/// What a search wants to know of a position.
#[derive(Clone, Copy)]
pub struct Question {
    pub key: u64,
    pub asked: i64,
    /// Takes the position's data in the table, and `asked`.
    pub is_answered: fn(u64, i64) -> bool,
}

/// What to do next in a position.
pub enum Next {
    Try(usize),
    NoOptionLeft,
    /// Another thread has answered the question, with this data.
    Answered(u64),
}

pub struct Worker<'a> {
    runtime: &'a Runtime,
    /// `None` while a proof is written, which no one may interrupt.
    pub(super) member: Option<Member<'a>>,
    /// The large positions on the way here, each with the key of the option that is being searched.
    path: Vec<(Question, Option<u64>)>,
    /// `None` only while it waits.
    table: Option<RwLockReadGuard<'a, Table>>,
    /// The positions that it has searched.
    pub nodes: u64,
    reported_nodes: u64,
    written: u64,
    new_entries: u64,
    for_journal: Hints,
}

impl<'a> Worker<'a> {
    pub fn new(runtime: &'a Runtime) -> Self {
        Self {
            runtime,
            member: None,
            path: Vec::new(),
            table: Some(runtime.table()),
            nodes: 0,
            reported_nodes: 0,
            written: 0,
            new_entries: 0,
            for_journal: Hints::default(),
        }
    }

    #[inline(always)]
    pub fn table(&self) -> &Table {
        self.table.as_ref().expect("a worker holds the table while it works")
    }

    /// The entry that `store` makes.
    pub fn entry(key: u64, data: u64, worth: usize) -> Entry {
        Entry { key, data: with_worth(data, worth) }
    }

    #[inline(always)]
    pub fn store(&mut self, key: u64, data: u64, worth: usize) {
        self.new_entries += u64::from(self.table().put(key, with_worth(data, worth)));
    }

    pub fn journal_value(&mut self, hint: Hint) {
        self.for_journal.values.push(hint);
    }

    pub fn journal_entry(&mut self, entry: Entry) {
        self.for_journal.entries.push(entry);
    }

    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), Interrupt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS) {
            self.report_and_look()
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn report_and_look(&mut self) -> Result<(), Interrupt> {
        self.report()?;
        self.member.as_mut().map_or(Ok(()), |member| member.look(self.nodes))
    }

    /// Hands over the counts and the finds, and lets the table grow if it is due to.
    pub fn report(&mut self) -> Result<(), Error> {
        let runtime = self.runtime;
        if runtime.counters.cancel.load(Relaxed) {
            return Err(Error::Cancelled);
        }
        runtime.counters.nodes.fetch_add(self.nodes - self.reported_nodes, Relaxed);
        self.reported_nodes = self.nodes;
        if let Some(member) = self.member.as_ref().filter(|_| !self.for_journal.is_empty()) {
            (member.journal)(&self.for_journal).map_err(Error::Journal)?;
        }
        self.for_journal.values.clear();
        self.for_journal.entries.clear();
        if runtime.count_entries(std::mem::take(&mut self.new_entries)) {
            self.without_table(|| runtime.grow())?;
        }
        Ok(())
    }

    /// Counts a position of the proof that is being written.
    #[inline(always)]
    pub fn count_written(&mut self) -> Result<(), Error> {
        self.written += 1;
        if !self.written.is_multiple_of(NODES_BETWEEN_REPORTS) {
            return Ok(());
        }
        self.runtime.counters.written.fetch_add(NODES_BETWEEN_REPORTS, Relaxed);
        self.report()
    }

    /// Lets go of the table while `wait` runs, so that another thread can make it grow.
    pub fn without_table<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.table = None;
        let result = wait();
        self.table = Some(self.runtime.table());
        result
    }

    /// Begins a position that is large enough for threads to share, unless it works alone. If it
    /// returns true, the position is shared, and `leave` must follow.
    pub fn enter(&mut self, question: Question) -> bool {
        self.path.extend(self.member.is_some().then_some((question, None)));
        self.member.is_some()
    }

    pub fn leave(&mut self) {
        self.leave_option();
        self.path.pop();
    }

    /// The option to try next, which stays so until the caller closes it. For a position that it
    /// shares, `describe` gives an option's key, and how many threads it can keep busy.
    #[inline(always)]
    pub fn next(
        &mut self,
        queue: &mut Queue,
        is_shared: bool,
        describe: &dyn Fn(usize) -> (u64, f64),
    ) -> Result<Next, Interrupt> {
        if is_shared {
            return self.next_shared(queue, describe);
        }
        Ok(queue.first().map_or(Next::NoOptionLeft, |(index, _)| Next::Try(index)))
    }

    #[inline(never)]
    fn next_shared(
        &mut self,
        queue: &mut Queue,
        describe: &dyn Fn(usize) -> (u64, f64),
    ) -> Result<Next, Interrupt> {
        self.leave_option();
        if self.path.len() == 1 {
            let states = queue.states().map(|(index, is_closed)| (describe(index).1, is_closed));
            self.runtime.counters.show_openings(states);
        }
        if let Some(data) = self.answered_meanwhile()? {
            return Ok(Next::Answered(data));
        }
        let team = self.member.as_ref().map(|member| member.team).filter(|team| team.has_company());
        while let Some((index, was_deferred)) = queue.first() {
            let Some((team, (question, option))) = team.zip(self.path.last_mut()) else {
                return Ok(Next::Try(index));
            };
            let (key, room_for) = describe(index);
            let looks_lost = queue.looks_lost();
            let position = question.key;
            if team.enter(&Visit { position, option: key, looks_lost, room_for, was_deferred }) {
                *option = Some(key);
                return Ok(Next::Try(index));
            }
            queue.defer();
        }
        Ok(Next::NoOptionLeft)
    }

    /// The data that answers the last question on the path, if another thread has found it.
    fn answered_meanwhile(&self) -> Result<Option<u64>, Interrupt> {
        let answer = |(question, _): &(Question, _)| {
            let data = self.table().get(question.key);
            (question.is_answered)(data, question.asked).then_some(data)
        };
        let has_company = self.member.as_ref().is_some_and(|member| member.team.has_company());
        match self.path.split_last().filter(|_| has_company) {
            Some((_, above)) if above.iter().any(|step| answer(step).is_some()) => {
                Err(Interrupt::Overtaken)
            }
            Some((own, _)) => Ok(answer(own)),
            None => Ok(None),
        }
    }

    fn leave_option(&mut self) {
        let option = self.path.last_mut().and_then(|(_, option)| option.take());
        if let Some((option, member)) = option.zip(self.member.as_ref()) {
            member.team.leave(option);
        }
    }
}
