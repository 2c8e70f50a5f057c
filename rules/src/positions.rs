//! Gives the kernel the options that a function of the rules file returns.
//!
//! Python numbers the positions. One exchange with it takes longer than most functions do, so it
//! also lists options that are not wanted yet, for as long as that has paid.

use crate::link::Link;
use crate::pickled;
use foldhash::HashMap;
use gamecert_check::kernel::graph::{Graph, Id, Source};
use gamecert_check::kernel::{Failure, Limits, Result};
use gamecert_input::wording::joined;
use std::cmp::Ordering;
use std::hash::BuildHasher;
use std::sync::Arc;

/// About the nanoseconds that one exchange takes, and the most that Python may look ahead.
const EXCHANGE: i64 = 20_000;
const LONGEST: i64 = 20_000_000;

/// A function `moves`, together with those that score its game, as one Python process has them.
#[derive(Clone)]
pub struct Function {
    pub(crate) link: Link,
    pub(crate) number: u32,
    /// Equal in two processes if the functions reach the same, caches aside. 0 is unknown.
    pub(crate) digest: u64,
    /// The name and line of `moves`.
    pub(crate) signature: Arc<str>,
}

impl Function {
    /// Differs for each function that this program meets.
    pub fn id(&self) -> (u64, u32) {
        (self.link.number(), self.number)
    }

    /// The game, for the kernel. Make one for a function, and keep it.
    pub fn graph(&self, limits: &Limits) -> Graph {
        let source = Positions {
            function: self.clone(),
            text: Vec::new(),
            bounds: vec![0],
            by_hash: HashMap::default(),
            hashed: 0,
            rows: Vec::new(),
            credit: 4 * EXCHANGE,
        };
        Graph::new(Box::new(source), limits)
    }

    /// Makes these parts known, which another process has copied.
    pub(crate) fn adopt(&self, copies: &[&String]) -> anyhow::Result<()> {
        self.link.request(&format!("adopt\t{}\t{}", self.number, joined(copies, "\t"))).map(drop)
    }

    /// Makes the options of some more of the first `most` parts known. False if none are left.
    pub(crate) fn explore(&self, most: u64) -> anyhow::Result<bool> {
        Ok(self.link.request(&format!("explore\t{}\t{most}", self.number))? != "0")
    }
}

#[derive(Default)]
struct Row {
    /// An option's number, or -1 - n before the n parts of a sum. The graph takes them once.
    options: Option<Box<[i64]>>,
    /// `result` at an end, and else `maximises`.
    judged: Option<i64>,
    /// The nanoseconds that come back as credit if the options are taken.
    refund: i32,
}

struct Positions {
    function: Function,
    /// All texts, and where each begins and ends. `!` and a message stand for one that has none.
    text: Vec<u8>,
    bounds: Vec<usize>,
    /// The first `hashed` parts, by the hashes of their texts.
    by_hash: HashMap<u64, Id>,
    hashed: usize,
    rows: Vec<Row>,
    /// The nanoseconds that looking ahead has saved, less those that it has cost.
    credit: i64,
}

impl Positions {
    fn bytes(&self, part: Id) -> &[u8] {
        &self.text[self.bounds[part as usize]..self.bounds[part as usize + 1]]
    }

    fn request(&mut self, what: &str, details: std::fmt::Arguments) -> Result<()> {
        let Function { link, number, .. } = &self.function;
        let sent = link.request(&format!("{what}\t{number}\t{details}"));
        sent.map_err(|error| Failure::unjudged(error.to_string()))?;
        self.take_batches()
    }

    fn take_batches(&mut self) -> Result<()> {
        let mut is_complete = true;
        for batch in self.function.link.take_batches(self.function.number) {
            is_complete = batch.first == self.bounds.len() - 1 && self.add_texts(&batch.positions);
            self.add_rows(&batch.rows, batch.nanoseconds);
        }
        if !is_complete {
            self.request("spell", format_args!("{}", self.bounds.len() - 1))?;
        }
        Ok(())
    }

    fn add_texts(&mut self, positions: &[u8]) -> bool {
        let add = |text: &[u8]| {
            self.text.extend_from_slice(text);
            self.bounds.push(self.text.len());
        };
        if positions.starts_with(&[0x80]) {
            return pickled::spell(positions).map(|all| all.texts().for_each(add)).is_some();
        }
        positions.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()).for_each(add);
        true
    }

    /// A row is a part, its judge's word, a count, and that many numbers.
    fn add_rows(&mut self, mut rows: &[i64], nanoseconds: i64) {
        let cost_of_a_number = nanoseconds as f64 / rows.len() as f64;
        self.credit -= nanoseconds;
        while let [part, judged, count, ref rest @ ..] = *rows {
            let options;
            (options, rows) = rest.split_at(count as usize);
            let cost = (cost_of_a_number * (3 + count) as f64) as i32;
            let refund = if nanoseconds > 0 { cost.saturating_add(EXCHANGE as i32) } else { 0 };
            self.rows.resize_with(self.rows.len().max(part as usize + 1), Row::default);
            self.rows[part as usize] =
                Row { options: Some(options.into()), judged: Some(judged), refund };
        }
    }

    fn row(&mut self, part: Id, has: fn(&Row) -> bool) -> Result<&mut Row> {
        if !self.rows.get(part as usize).is_some_and(has) {
            self.take_batches()?;
        }
        if !self.rows.get(part as usize).is_some_and(has) {
            let ahead = if self.credit < EXCHANGE { 0 } else { self.credit.min(LONGEST) };
            self.request("list", format_args!("{part}\t{ahead}"))?;
            // This row saved no exchange. The little that it keeps lets looking ahead be tried again.
            self.credit -= EXCHANGE - EXCHANGE / 32;
        }
        Ok(&mut self.rows[part as usize])
    }

    fn judged(&mut self, part: Id) -> Result<i64> {
        Ok(self.row(part, |row| row.judged.is_some())?.judged.unwrap_or_default())
    }

    fn spelled(&self, number: i64) -> Result<Id> {
        match self.bytes(number as Id).strip_prefix(b"!") {
            Some(why_not) => Err(Failure::unjudged(String::from_utf8_lossy(why_not))),
            None => Ok(number as Id),
        }
    }
}

impl Drop for Positions {
    fn drop(&mut self) {
        self.function.link.forget(self.function.number);
    }
}

impl Source for Positions {
    /// No position is made from a text: it must be one that Python has sent.
    fn find(&mut self, text: &str) -> Result<Id> {
        let hasher = self.by_hash.hasher().clone();
        let hash = hasher.hash_one(text.as_bytes());
        if !self.by_hash.contains_key(&hash) {
            self.take_batches()?;
            for part in self.hashed as Id..self.bounds.len() as Id - 1 {
                self.by_hash.insert(hasher.hash_one(self.bytes(part)), part);
            }
            self.hashed = self.bounds.len() - 1;
        }
        let is_it = |&part: &Id| self.bytes(part) == text.as_bytes() && !text.starts_with('!');
        self.by_hash.get(&hash).copied().filter(is_it).ok_or_else(|| {
            Failure::unjudged(format!("the rules file was not seen to make its start {text:.80}"))
        })
    }

    fn text(&self, part: Id) -> String {
        String::from_utf8_lossy(self.bytes(part)).into_owned()
    }

    fn compare(&self, one: Id, other: Id) -> Ordering {
        self.bytes(one).cmp(self.bytes(other))
    }

    fn options(&mut self, part: Id) -> Result<Vec<Vec<Id>>> {
        let row = self.row(part, |row| row.options.is_some())?;
        let mut numbers = row.options.take().unwrap_or_default().into_iter();
        self.credit += i64::from(row.refund);
        let mut options = Vec::with_capacity(numbers.len());
        while let Some(number) = numbers.next() {
            options.push(match usize::try_from(-1 - number) {
                Ok(parts) => {
                    numbers.by_ref().take(parts).map(|n| self.spelled(n)).collect::<Result<_>>()?
                }
                Err(_) => vec![self.spelled(number)?],
            });
        }
        Ok(options)
    }

    fn maximises(&mut self, part: Id) -> Result<bool> {
        Ok(self.judged(part)? != 0)
    }

    fn result(&mut self, part: Id) -> Result<i64> {
        self.judged(part)
    }
}
