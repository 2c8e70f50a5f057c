//! The conversation with `python/gamecert/link.py`.
//!
//! A message to Python is a line. One from Python is three lengths and then a head, numbers and
//! positions. Tabs separate the fields of a line or head.
//!
//! | to Python | means |
//! |---|---|
//! | `terms` first last; `scout` first last | run these terms; the second also sends `made` |
//! | `answer` values receipts; `refused` why; `undecided` why | ends a question |
//! | `list` function part nanoseconds | send this part's options, and for so long others' |
//! | `explore` function most | send the options of some more of the first `most` parts |
//! | `adopt` function copies... | number these parts, which a `made` has brought |
//! | `spell` function first | send the positions from this one on again, as text |
//! | `forget` function | its positions are not needed, unless a question about it is open |
//!
//! | from Python | means |
//! |---|---|
//! | `loaded` shape first offset sequence docstring; then `text` source | the file has run |
//! | `sibling` path | it has imported this file from beside the rules file |
//! | `game` name parameters | the game of the next questions that name no function |
//! | `ask` kind [function digest signature], and a line for each start | a question |
//! | `made` signature, and lines of a text and a copy | the parts of the next question |
//! | `term` value receipts; `undecided` why; `unanswered` why; `error` message | ends a term |
//! | `rows` [parts explored]; `fault` message | answers a request about a function |
//!
//! Python runs ahead to its next question, and answers requests while it waits there.

use crate::process::Process;
use crate::python::Program;
use crate::question::Game;
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use gamecert_input::k_set::KSet;
use gamecert_input::wording::joined;
use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Instant;

const GREETING: &str = "gamecert rules ";
const VERSION: &str = "2";

/// One Python process. Copies share it.
#[derive(Clone)]
pub struct Link(Arc<Shared>);

struct Shared {
    /// Differs for each process.
    number: u64,
    pipes: Mutex<Pipes>,
    /// A notebook is not this program's to stop, and runs no rules file.
    own: Option<(Process, Arc<Program>)>,
    /// The terms of the run that it serves.
    terms: OnceLock<KSet>,
}

/// What came with a head: news of one function's positions.
pub(crate) struct Batch {
    /// The number of the first of `positions`.
    pub first: usize,
    pub positions: Vec<u8>,
    pub rows: Vec<i64>,
    /// What listing the rows took, if Python looked ahead for them.
    pub nanoseconds: i64,
}

struct Pipes {
    reader: BufReader<Box<dyn Read + Send>>,
    writer: Box<dyn Write + Send>,
    /// Heads that came while the answer to a request was awaited.
    early: VecDeque<String>,
    batches: HashMap<u32, Vec<Batch>>,
    /// Lines that go with the next message, when Python is sure to be reading.
    unsent: Vec<u8>,
    game: Option<Game>,
}

impl Link {
    /// Waits for the greeting of a Python that has started this program.
    pub fn new(reader: Box<dyn Read + Send>, writer: Box<dyn Write + Send>) -> Result<Self> {
        Self::open(reader, writer, None)
    }

    pub(crate) fn open(
        reader: Box<dyn Read + Send>,
        writer: Box<dyn Write + Send>,
        own: Option<(Process, Arc<Program>)>,
    ) -> Result<Self> {
        static LINKS: AtomicU64 = AtomicU64::new(0);
        let mut reader = BufReader::with_capacity(1 << 16, reader);
        // An installation of Python may print something as it starts.
        let mut lines = reader.by_ref().split(b'\n').map_while(io::Result::ok);
        let greeting = lines.find(|line| line.starts_with(GREETING.as_bytes()));
        let (early, batches, unsent) = Default::default();
        let pipes = Pipes { reader, writer, early, batches, unsent, game: None }.into();
        let number = LINKS.fetch_add(1, Ordering::Relaxed);
        let link = Self(Arc::new(Shared { number, pipes, own, terms: OnceLock::new() }));
        let is_ours = greeting.ok_or_else(|| link.stop())?[GREETING.len()..] == *VERSION.as_bytes();
        ensure!(is_ours, "the Python package gamecert is from another version of the program");
        if let Some((process, _)) = &link.0.own {
            process.note_bare_size();
        }
        link.hold_to_memory();
        Ok(link)
    }

    pub fn send(&self, message: &str) -> Result<()> {
        self.send_bytes(&[message.as_bytes(), b"\n"].concat())
    }

    /// Ends a question, with a value for each of its starts.
    pub fn answer(&self, values: &[i64], receipts: &[usize]) -> Result<()> {
        self.send(&format!("answer\t{}\t{}", joined(values, " "), joined(receipts, " ")))
    }

    /// The next head that answers no request.
    pub fn receive(&self) -> Result<String> {
        loop {
            let early = self.pipes().early.pop_front();
            let head = early.map_or_else(|| self.read(), Ok)?;
            match head.strip_prefix("game\t").and_then(|game| game.split_once('\t')) {
                Some((name, parameters)) => self.pipes().game = Some(Game::new(name, parameters)?),
                None => return Ok(head),
            }
        }
    }

    /// Sends a request, waits until its batch has come, and returns what follows `rows`.
    pub(crate) fn request(&self, request: &str) -> Result<String> {
        if let Some(why) = self.why_full() {
            bail!("{why}");
        }
        self.send(request)?;
        loop {
            let head = self.read()?;
            match head.split_once('\t').unwrap_or((&head, "")) {
                ("rows", rest) => return Ok(rest.to_owned()),
                ("fault", message) => bail!("{message}"),
                _ => self.pipes().early.push_back(head),
            }
        }
    }

    pub(crate) fn send_bytes(&self, message: &[u8]) -> Result<()> {
        let Pipes { unsent, writer, .. } = &mut *self.pipes();
        unsent.extend(message);
        let sent = writer.write_all(unsent).and_then(|()| writer.flush());
        unsent.clear();
        sent.map_err(|_| self.stop())
    }

    fn read(&self) -> Result<String> {
        loop {
            let mut pipes = self.pipes();
            let [head, numbers, positions] = pipes.read_frame().map_err(|_| self.stop())?;
            let mut numbers = numbers.as_chunks().0.iter().map(|&n| i64::from_ne_bytes(n));
            if let [Some(function), Some(first), Some(nanoseconds)] =
                [(); 3].map(|()| numbers.next())
            {
                let rows = numbers.collect();
                let batch = Batch { first: first as usize, positions, rows, nanoseconds };
                pipes.batches.entry(function as u32).or_default().push(batch);
            }
            let head = String::from_utf8(head)?;
            match (head.strip_prefix("sibling\t"), self.program()) {
                (Some(path), Some(program)) => program.add_sibling(path)?,
                _ => return Ok(head),
            }
        }
    }

    /// The batches that have come for a function, oldest first.
    pub(crate) fn take_batches(&self, function: u32) -> Vec<Batch> {
        self.pipes().batches.remove(&function).unwrap_or_default()
    }

    pub(crate) fn forget(&self, function: u32) {
        self.pipes().unsent.extend(format!("forget\t{function}\n").bytes());
    }

    /// The game that Python has named last.
    pub(crate) fn game(&self) -> Result<Game> {
        self.pipes().game.clone().context("a question names no game")
    }

    pub(crate) fn number(&self) -> u64 {
        self.0.number
    }

    pub(crate) fn program(&self) -> Option<&Arc<Program>> {
        self.0.own.as_ref().map(|(_, program)| program)
    }

    pub(crate) fn terms(&self) -> &OnceLock<KSet> {
        &self.0.terms
    }

    pub(crate) fn hold_to_memory(&self) {
        if let Some((process, program)) = &self.0.own
            && let Some(&bytes) = program.memory.get()
        {
            process.limit_memory(bytes);
        }
    }

    pub(crate) fn why_full(&self) -> Option<String> {
        self.process()?.why_full()
    }

    pub(crate) fn set_deadline(&self, deadline: Option<Instant>) {
        self.process().inspect(|process| process.set_deadline(deadline));
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.process().is_some_and(Process::has_stopped)
    }

    pub(crate) fn is_late(&self) -> bool {
        self.process().is_some_and(Process::is_late)
    }

    /// Ends Python if it has not ended, and says how it did.
    pub(crate) fn stop(&self) -> Error {
        anyhow!(self.process().map_or("Python stopped".to_owned(), Process::stop))
    }

    fn process(&self) -> Option<&Process> {
        self.0.own.as_ref().map(|(process, _)| process)
    }

    fn pipes(&self) -> MutexGuard<'_, Pipes> {
        self.0.pipes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pipes {
    fn read_frame(&mut self) -> io::Result<[Vec<u8>; 3]> {
        let mut lengths = [[0; 8]; 3];
        self.reader.read_exact(lengths.as_flattened_mut())?;
        let mut pieces = lengths.map(|length| vec![0; u64::from_ne_bytes(length) as usize]);
        pieces.iter_mut().try_for_each(|piece| self.reader.read_exact(piece))?;
        Ok(pieces)
    }
}
