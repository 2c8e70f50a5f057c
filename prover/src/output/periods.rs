//! Prints the values that a verified period gives.

use super::format::Format;
use super::record::{Fields, Style, announce, object, rules_fields};
use super::table::PRINTED_UNASKED;
use super::terms::Terms;
use crate::answers;
use crate::engines::heaps::Period;
use crate::pipeline::Proved;
use crate::plan::Subject;
use crate::progress::note;
use crate::task::Task;
use anyhow::{Context, Result};
use gamecert_input::wording::joined;
use serde_json::json;
use std::io::Write;

pub fn print(
    task: &Task,
    subject: &Subject,
    proved: &Proved,
    style: Style,
    out: &mut dyn Write,
) -> Result<()> {
    let period = answers::period(task, &proved.claim).context("the certificate gives no period")?;
    let values = Periodic { task, subject, period, table: proved.claim.table() };
    if let Style::Json = style {
        let fields = [values.fields(), rules_fields(task)].concat();
        return Ok(writeln!(out, "{}", object(fields, proved))?);
    }
    let format = announce(&proved.claim.to_string(), proved, style, out)?;
    values.write(format, out)
}

struct Periodic<'a> {
    task: &'a Task,
    subject: &'a Subject,
    period: Period,
    table: &'a [u32],
}

impl Periodic<'_> {
    fn fields(&self) -> Fields {
        let Period { from, length } = self.period;
        let mut fields = vec![("from", json!(from)), ("period", json!(length))];
        match self.subject {
            Subject::PeriodicHeaps(heaps) => {
                let value = self.sum(heaps);
                let winner = if value == 0 { "second" } else { "first" };
                // A heap may be too large for the numbers of a JSON reader.
                fields.extend([("heaps", json!(heaps)), ("winner", json!(winner))]);
                fields.push(("grundy", json!(value)));
            }
            _ => fields
                .push(("values", self.heaps().map(|heap| self.value(&heap.to_string())).collect())),
        }
        fields
    }

    /// Without a format, what follows the claim's line.
    fn write(&self, format: Option<Format>, out: &mut dyn Write) -> Result<()> {
        let term = |heap: u32| (heap.into(), self.value(&heap.to_string()).to_string());
        let Period { from, length } = self.period;
        match (format, self.subject) {
            (Some(format), _) => {
                let terms = &Vec::from_iter(self.heaps().map(term));
                Terms { name: &self.task.to_string(), terms }.write(format, out)?;
            }
            (None, Subject::PeriodicHeaps(heaps)) => match (joined(heaps, ","), self.sum(heaps)) {
                (heaps, 0) => writeln!(out, "from ({heaps}): the second player wins")?,
                (heaps, value) => {
                    writeln!(
                        out,
                        "from ({heaps}): the first player wins, with Grundy value {value}"
                    )?;
                }
            },
            _ if self.heaps().count() as u64 > PRINTED_UNASKED => {
                note("to print the values, run this again with --format text, csv, json or b-file");
            }
            (None, Subject::Period) => {
                let (early, repeated) =
                    self.table[..(from + length) as usize].split_at(from as usize);
                if from > 0 {
                    writeln!(out, "first: {}", joined(early, ", "))?;
                }
                writeln!(out, "repeating: {}", joined(repeated, ", "))?;
            }
            (None, _) => {
                self.heaps()
                    .map(term)
                    .try_for_each(|(heap, value)| writeln!(out, "{heap}: {value}"))?;
            }
        }
        Ok(())
    }

    /// Those asked for, or else all up to the end of the first period.
    fn heaps(&self) -> impl Iterator<Item = u32> {
        match self.subject {
            Subject::PeriodicValues(range) => range.clone(),
            _ => 0..=self.period.from + self.period.length - 1,
        }
    }

    fn value(&self, digits: &str) -> u32 {
        self.table[self.period.reduce(digits) as usize]
    }

    fn sum(&self, heaps: &[String]) -> u32 {
        heaps.iter().fold(0, |sum, heap| sum ^ self.value(heap))
    }
}
