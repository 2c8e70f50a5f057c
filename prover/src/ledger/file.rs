//! Reading and rewriting a ledger.
//!
//! It is rewritten whole, since other runs and people change it too. So that this stays a small
//! share of a run, changes wait until many times as long has passed as the last rewriting took.

use super::row::{COLUMNS, FORMAT_1_COLUMNS, Row};
use crate::progress::lock;
use crate::store;
use anyhow::{Context, Result, ensure};
use gamecert_input::text;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;

const WORK_FOR_REWRITING: u32 = 10;

pub struct Ledger {
    path: PathBuf,
    /// The changes that wait, and until when.
    waiting: Mutex<(Vec<(Row, Change)>, Instant)>,
}

pub enum Change {
    /// This run has made the file.
    Made,
    /// It keeps the row that it has.
    Kept,
    /// This checker has accepted the file, or rejected it.
    Judged(String, bool),
}

impl Ledger {
    /// Fails now, and not after a long search, if the file is something else or cannot be written.
    pub fn open(path: &Path) -> Result<Self> {
        let ledger = Self { path: path.to_owned(), waiting: (Vec::new(), Instant::now()).into() };
        store::create_folder(ledger.folder())?;
        ledger.rows()?;
        Ok(ledger)
    }

    pub fn folder(&self) -> &Path {
        store::folder_of(&self.path)
    }

    /// The change is in the file by the next `write` at the latest.
    pub fn record(&self, row: Row, change: Change) -> Result<()> {
        let mut waiting = lock(&self.waiting);
        waiting.0.push((row, change));
        let is_due = Instant::now() >= waiting.1;
        drop(waiting);
        if is_due { self.write() } else { Ok(()) }
    }

    /// Rewrites the ledger while no other run does, and looks which files are shipped.
    pub fn write(&self) -> Result<()> {
        let (changes, due) = &mut *lock(&self.waiting);
        if changes.is_empty() {
            return Ok(());
        }
        let lock = self.folder().join(".ledger.lock");
        let lock =
            File::create(&lock).with_context(|| format!("cannot write {}", lock.display()))?;
        let _ = lock.lock();
        let began = Instant::now();
        let mut rows = self.rows()?;
        let mut places: HashMap<_, _> =
            rows.iter().map(|row| row["file"].clone()).zip(0..).collect();
        for (mut new, change) in changes.drain(..) {
            let place = *places.entry(new["file"].clone()).or_insert(rows.len());
            rows.extend((place == rows.len()).then(|| new.clone()));
            let old = &mut rows[place];
            match (change, old["blake3"] == new["blake3"]) {
                (Change::Judged(checker, accepted), true) => {
                    old.set_accepted_by(&checker, accepted)
                }
                (Change::Judged(..), false) | (Change::Kept, true) => {}
                (Change::Made, true) => {
                    new.set("checkers", Some(&old["checkers"]).filter(|names| *names != "-"));
                    *old = new;
                }
                (_, false) => *old = new,
            }
        }

        // Games stay in the order in which they came, and within each the k rise.
        places.clear();
        rows.sort_by_cached_key(|row| {
            let next = places.len();
            (*places.entry(row["game"].clone()).or_insert(next), row["k"].parse::<u64>().ok())
        });
        let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        writer.write_record(COLUMNS.split(' '))?;
        for mut row in rows {
            row.set_shipped(self.folder());
            writer.write_record(row.0)?;
        }
        store::write(&self.path, &writer.into_inner()?)?;
        *due = Instant::now() + WORK_FOR_REWRITING * began.elapsed();
        Ok(())
    }

    /// A ledger of format 1 is read as if it had today's columns.
    pub fn rows(&self) -> Result<Vec<Row>> {
        let name = self.path.display();
        let text = match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| format!("cannot read the ledger {name}"))?,
        };
        let text = text::decode(&text);
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(b'\t').has_headers(false).flexible(true).trim(csv::Trim::All);
        let mut records = Vec::new();
        for record in reader.from_reader(text.as_bytes()).records() {
            let mut record = record.with_context(|| format!("cannot read the ledger {name}"))?;
            // Spreadsheets leave empty cells at the end of a line, and lines of nothing else.
            record
                .truncate(record.len() - record.iter().rev().take_while(|c| c.is_empty()).count());
            records.extend((!record.is_empty()).then_some(record));
        }
        let Some((head, records)) = records.split_first() else { return Ok(Vec::new()) };
        let places = places_in(head).with_context(|| format!("{name} is not a ledger"))?;

        let mut rows = Vec::new();
        let mut files = HashSet::new();
        for record in records {
            let line = record.position().map_or(0, csv::Position::line);
            let cell = |column| places.get(column).and_then(|&place| record.get(place));
            let row =
                Some(Row(std::array::from_fn(|column| cell(column).unwrap_or("").to_owned())));
            let row = row.filter(|row| record.len() == head.len() && row["blake3"].len() == 64);
            let row =
                if head.len() == FORMAT_1_COLUMNS { row.and_then(Row::migrated) } else { row };
            let row =
                row.with_context(|| format!("{name}, line {line}: not a row of the ledger"))?;
            let file = &row["file"];
            ensure!(files.insert(file.clone()), "{name}, line {line}: a second row for {file}");
            rows.push(row);
        }
        Ok(rows)
    }
}

/// Where each column is. Fails unless the first line names each once, in any order.
fn places_in(head: &csv::StringRecord) -> Result<Vec<usize>> {
    let place = |column: &str| head.iter().position(|cell| cell.eq_ignore_ascii_case(column));
    let is_format_1 = COLUMNS.split(' ').skip(FORMAT_1_COLUMNS).all(|it| place(it).is_none());
    let mut places = Vec::new();
    for column in COLUMNS.split(' ').take(if is_format_1 { FORMAT_1_COLUMNS } else { usize::MAX }) {
        let missing = || format!("its first line, split at tabs, has no column {column:?}");
        places.push(place(column).with_context(missing)?);
    }
    ensure!(head.len() == places.len(), "it has a column of its own, which would be lost");
    Ok(places)
}
