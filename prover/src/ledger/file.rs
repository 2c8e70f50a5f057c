//! Reading and rewriting a ledger.

use super::row::{COLUMNS, FORMAT_1_COLUMNS, Row};
use crate::pipeline::Proved;
use crate::store;
use anyhow::{Context, Result, ensure};
use gamecert_input::text;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct Ledger(PathBuf);

impl Ledger {
    /// Fails now, and not after a long search, if the file is something else or cannot be written.
    pub fn open(path: &Path) -> Result<Self> {
        let ledger = Self(path.to_owned());
        store::create_folder(ledger.folder())?;
        ledger.rows()?;
        Ok(ledger)
    }

    pub fn folder(&self) -> &Path {
        store::folder_of(&self.0)
    }

    /// Gives a result its row. `file` is its name below the output folder, and `command` makes it.
    /// A kept file keeps the row that it has.
    pub fn record(&self, proved: &Proved, file: &Path, command: &str) -> Result<()> {
        self.put(Row::new(proved, file, command), proved.proving.is_some())
    }

    pub(super) fn put(&self, mut new: Row, is_just_proved: bool) -> Result<()> {
        self.change(|rows| match rows.iter_mut().find(|old| old.file == new.file) {
            None => rows.push(new),
            Some(old) if old.blake3 != new.blake3 => *old = new,
            Some(old) if is_just_proved => {
                new.checkers = std::mem::take(&mut old.checkers);
                *old = new;
            }
            Some(_) => {}
        })
    }

    /// Rewrites the ledger while no other run does, and looks which files are shipped.
    pub(super) fn change(&self, change: impl FnOnce(&mut Vec<Row>)) -> Result<()> {
        let lock = self.folder().join(".ledger.lock");
        let lock =
            File::create(&lock).with_context(|| format!("cannot write {}", lock.display()))?;
        let _ = lock.lock();
        let mut rows = self.rows()?;
        change(&mut rows);

        // Games stay in the order in which they came, and within each the k rise.
        let mut places = HashMap::new();
        rows.sort_by_cached_key(|row| {
            let next = places.len();
            (*places.entry(row.game.clone()).or_insert(next), row.k.parse::<u64>().ok())
        });
        let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        for mut row in rows {
            row.set_shipped(self.folder());
            writer.serialize(row)?;
        }
        store::write(&self.0, &writer.into_inner()?)
    }

    /// A ledger of format 1 is read as if it had today's columns.
    pub fn rows(&self) -> Result<Vec<Row>> {
        let name = self.0.display();
        let text = match fs::read(&self.0) {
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
        let head = &head.iter().map(str::to_ascii_lowercase).collect();
        let is_format_1 =
            head_is_format_1(head).with_context(|| format!("{name} is not a ledger"))?;

        let mut rows = Vec::new();
        let mut files = HashSet::new();
        for record in records {
            let line = record.position().map_or(0, csv::Position::line);
            let row = record.deserialize::<Row>(Some(head)).ok();
            let row = row.filter(|row| record.len() == head.len() && row.blake3.len() == 64);
            let row = if is_format_1 { row.and_then(Row::migrated) } else { row };
            let row =
                row.with_context(|| format!("{name}, line {line}: not a row of the ledger"))?;
            let file = &row.file;
            ensure!(files.insert(file.clone()), "{name}, line {line}: a second row for {file}");
            rows.push(row);
        }
        Ok(rows)
    }
}

/// Fails unless the first line names each column once, in any order.
fn head_is_format_1(head: &csv::StringRecord) -> Result<bool> {
    let has = |column: &str| head.iter().any(|cell| cell == column);
    let is_format_1 = !COLUMNS[FORMAT_1_COLUMNS..].iter().any(|column| has(column));
    let columns = if is_format_1 { &COLUMNS[..FORMAT_1_COLUMNS] } else { &COLUMNS };
    for column in columns {
        ensure!(has(column), "its first line, split at tabs, has no column {column:?}");
    }
    ensure!(head.len() == columns.len(), "it has a column of its own, which would be lost");
    Ok(is_format_1)
}
