//! Which sequence a file is about.

use super::lines::Line;
use super::{Claims, Integer, Result, Term, Unreadable};
use gamecert_check::sequences::{self, A361457, Sequence};

/// What is known of the sequence from outside the file.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    pub sequence: Option<&'static Sequence>,
    pub file_name: Option<&'a str>,
}

/// Looks up an A-number, and says which are known if it is not.
pub fn known_sequence(id: &str) -> std::result::Result<&'static Sequence, String> {
    sequences::find(id).ok_or_else(|| {
        let known: Vec<_> = sequences::all().map(|sequence| sequence.id).collect();
        format!("{id} is not a sequence that gamecert knows; it knows {}", known.join(", "))
    })
}

impl Wanted<'_> {
    /// The sequence to judge, given the distinct A-numbers that the file holds and their lines.
    fn among(self, named: &[(&str, usize)]) -> Result<&'static Sequence> {
        let sequence = match (self.sequence, named) {
            (Some(sequence), _) => sequence,
            (None, &[(id, line)]) => known_sequence(id).map_err(|why| Unreadable::at(line, why))?,
            (None, _) => self.by_file_name()?.unwrap_or(&A361457),
        };
        if named.is_empty() || named.iter().any(|(id, _)| *id == sequence.id) {
            return Ok(sequence);
        }
        let ids: Vec<_> = named.iter().take(4).map(|(id, _)| *id).collect();
        let more = if named.len() > ids.len() { " and others" } else { "" };
        let (ids, id) = (ids.join(", "), sequence.id);
        let cause = format!("the file is about {ids}{more}: no record of {id} (see --sequence)");
        Err(Unreadable::at(named[0].1, cause))
    }

    fn by_file_name(self) -> Result<Option<&'static Sequence>> {
        let name = self.file_name.unwrap_or_default();
        let Some(found) = pattern!(r"^[aAbB](\d{6})(\D|$)").captures(name) else {
            return Ok(None);
        };
        let by_name = |why| Unreadable::whole(format!("by the file's name: {why}"));
        known_sequence(&format!("A{}", &found[1])).map(Some).map_err(by_name)
    }

    /// The sequence of bare terms, by their comments and titles.
    pub(super) fn by_remarks(self, remarks: &[Line]) -> Result<&'static Sequence> {
        let subject = pattern!(r"(?i)(^|\b(for|terms of|oeis|oeis\.org|sequence|b-?file))\W*$");
        let aside = pattern!(r"(?i)\b(cf|see|compare|complement|also|like|not|using)\b");
        let (mut subjects, mut mentioned) = (Vec::new(), Vec::new());
        for line in remarks {
            let Some(found) = pattern!(r"\b[AaBb](\d{6})\b").captures(&line.text) else { continue };
            let before = &line.text[..found.get(0).map_or(0, |whole| whole.start())];
            let id = format!("A{}", &found[1]);
            if aside.is_match(before) {
                continue;
            } else if subject.is_match(before) {
                subjects.push((id, line.number));
            } else if self.sequence.is_none() && matches!(self.by_file_name(), Ok(None)) {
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
    pub(super) fn pick<T>(self, records: Vec<Record<T>>) -> Result<(&'static Sequence, Record<T>)> {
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
        let is_own = |record: &Record<T>| record.id.as_deref().is_none_or(|id| id == sequence.id);
        let mut own = records.into_iter().filter(is_own);
        let first = own.next().expect("`among` names a sequence that has a record");
        match own.next() {
            None => Ok((sequence, first)),
            Some(second) => {
                let cause = format!("a second record of {}; keep one", sequence.id);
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
    sequence: &'static Sequence,
    form: &'static str,
    terms: Vec<Term>,
    offset: Option<(&str, usize)>,
) -> Result<Claims> {
    let first_index = match offset {
        Some((field, line)) => {
            Integer::parse_index(field.split(',').next().unwrap_or(field).trim(), line)?
        }
        None => sequence.offset as i64,
    };
    Ok(Claims { sequence, form, first_index, terms, notes: Vec::new() })
}
