//! Which sequence a file is about.

use super::lines::Line;
use super::number;
use super::stated::{Claims, Form, Stated, Term, Terms};
use super::unreadable::{Result, Unreadable};
use crate::sequence::{Holdings, Sequence};

/// What is known of the sequence from outside the file.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    pub sequence: Option<&'a Sequence>,
    pub file_name: Option<&'a str>,
    /// What the certificates are about, for a file that names no sequence.
    pub holdings: Option<&'a Holdings>,
}

impl Wanted<'_> {
    /// Whether a record with this A-number could be the one to judge.
    pub(super) fn may_be(self, id: &str) -> bool {
        match self.sequence {
            Some(sequence) => sequence.id.as_deref() == Some(id),
            None => Sequence::is_built_in(id),
        }
    }

    /// The sequence to judge, given the distinct A-numbers that the file holds and their lines.
    fn among(self, named: &[(&str, usize)]) -> Result<Sequence> {
        let sequence = match (self.sequence, named) {
            (Some(given), _) if given.id.is_some() => given.clone(),
            (Some(unnumbered), []) => unnumbered.numbered(self.id_in_file_name()),
            (Some(unnumbered), [(id, _)]) => unnumbered.numbered(Some(id.to_string())),
            (Some(_), [_, (_, line), ..]) => {
                let cause = "the file is about several sequences; choose with --sequence";
                return Err(Unreadable::at(*line, cause));
            }
            (None, &[(id, line)]) => {
                Sequence::built_in(id).map_err(|why| Unreadable::at(line, why))?
            }
            (None, _) => self.by_file_name_or_assumed().map_err(Unreadable::whole)?,
        };
        let id = sequence.id.as_deref().unwrap_or_default();
        if named.is_empty() || named.iter().any(|(other, _)| *other == id) {
            return Ok(sequence);
        }
        let ids: Vec<_> = named.iter().take(4).map(|(id, _)| *id).collect();
        let more = if named.len() > ids.len() { " and others" } else { "" };
        let ids = ids.join(", ");
        let cause = format!("the file is about {ids}{more}: no record of {id} (see --sequence)");
        Err(Unreadable::at(named[0].1, cause))
    }

    /// Whether the file's name or a remark in it calls it a b-file.
    pub(super) fn is_b_file(self, remarks: &[Line]) -> bool {
        let title = pattern!(r"(?i)^\W*(b-?file\b|table of n, a\(n\))");
        self.file_name.is_some_and(|name| pattern!(r"^[bB]\d{6}(\D|$)").is_match(name))
            || remarks.iter().any(|line| title.is_match(&line.text))
    }

    fn id_in_file_name(self) -> Option<String> {
        let found = pattern!(r"^[aAbB](\d{6})(\D|$)").captures(self.file_name?)?;
        Some(format!("A{}", &found[1]))
    }

    fn by_file_name_or_assumed(self) -> std::result::Result<Sequence, String> {
        match self.id_in_file_name() {
            Some(id) => Sequence::built_in(&id).map_err(|why| format!("by the file's name: {why}")),
            None => Sequence::assumed(self.holdings)
                .map_err(|why| format!("the file does not single out a sequence, and {why}")),
        }
    }

    /// The sequence of bare terms, by their comments and titles.
    pub(super) fn by_remarks(self, remarks: &[Line]) -> Result<Sequence> {
        let subject = pattern!(r"(?i)(^|\b(for|terms of|oeis|oeis\.org|sequence|b-?file))\W*$");
        let aside = pattern!(r"(?i)\b(cf|see|compare|complement|also|like|not|using)\b");
        let mut subjects = Vec::new();
        let mut mentioned = Vec::new();
        for line in remarks {
            let Some(found) = pattern!(r"\b[AaBb](\d{6})\b").captures(&line.text) else { continue };
            let before = &line.text[..found.get(0).map_or(0, |whole| whole.start())];
            let id = format!("A{}", &found[1]);
            if aside.is_match(before) {
                continue;
            } else if subject.is_match(before) {
                subjects.push((id, line.number));
            } else if self.sequence.is_none() && self.id_in_file_name().is_none() {
                mentioned.push((id, line.number));
            }
        }
        let named = if subjects.is_empty() { &mentioned } else { &subjects };
        let named = distinct(named.iter().map(|(id, line)| (id.as_str(), *line)));
        if let (None, [(one, _), (other, line), ..]) = (self.sequence, &named[..]) {
            let cause = format!("the file names {one} and {other}; choose with --sequence");
            return Err(Unreadable::at(*line, cause));
        }
        self.among(&named)
    }

    /// The one record that is to be judged.
    pub(super) fn pick<T>(self, records: Vec<Record<T>>) -> Result<(Sequence, Record<T>)> {
        if records.is_empty() {
            return Err(Unreadable::whole("no record is in the file, so it has no terms"));
        }
        if let Some(unnamed) = records.iter().find(|record| record.id.is_none())
            && records.len() > 1
        {
            let cause = "the file has several records, and this one has no A-number";
            return Err(Unreadable::at(unnamed.line, cause));
        }
        let named = records.iter().filter_map(|record| Some((record.id.as_deref()?, record.line)));
        let sequence = self.among(&distinct(named))?;
        let is_own = |record: &Record<T>| record.id.is_none() || record.id == sequence.id;
        let mut own = records.into_iter().filter(is_own);
        let first = own.next().expect("`among` names a sequence that has a record");
        match own.next() {
            None => Ok((sequence, first)),
            Some(second) => {
                let cause = format!("a second record of {sequence}; keep one");
                Err(Unreadable::at(second.line, cause))
            }
        }
    }
}

fn distinct<'a>(named: impl Iterator<Item = (&'a str, usize)>) -> Vec<(&'a str, usize)> {
    let mut seen = std::collections::HashSet::new();
    named.filter(|(id, _)| seen.insert(*id)).collect()
}

/// One entry of a file that may hold several.
pub struct Record<T> {
    pub id: Option<String>,
    pub line: usize,
    pub content: T,
}

/// The claims of an entry. Its offset field, such as `1,2`, gives the index of the first term.
pub fn entry_claims(
    sequence: Sequence,
    form: Form,
    terms: Vec<Term>,
    offset: Option<(&str, usize)>,
) -> Result<Claims> {
    let first_index = match offset {
        Some((field, line)) => {
            number::index(field.split(',').next().unwrap_or(field).trim(), line)?
        }
        None => sequence.offset,
    };
    Ok(Claims::new(sequence, form, Stated::Terms(Terms::starting_at(first_index, terms))))
}
