//! Terms with indices: b-files, spreadsheet exports, and lists of pairs.

use super::lines::Line;
use super::list::unquoted;
use super::passage::Passage;
use super::{Integer, Result, Term, Unreadable, excerpt};

/// Terms whose indices have been seen to be consecutive.
#[derive(Default)]
pub struct Table {
    pub first_index: i64,
    pub terms: Vec<Term>,
}

impl Table {
    fn push(&mut self, index: &str, value: &str, line: usize) -> Result<()> {
        if index.is_empty() || value.is_empty() {
            return Err(Unreadable::at(line, "missing field: a row needs an index and a term"));
        }
        let (index, value) = (Integer::parse_index(index, line)?, Integer::parse(value, line)?);
        if self.terms.is_empty() {
            self.first_index = index;
        }
        let expected = self.first_index + self.terms.len() as i64;
        if index != expected {
            let cause = format!("index {index} stands where index {expected} must come");
            return Err(Unreadable::at(line, cause));
        }
        self.terms.push(Term { value, line });
        Ok(())
    }
}

/// The cells of a row, without the empty ones at its ends.
pub fn cells(row: &str) -> Vec<&str> {
    let separator = [';', '|', '\t', ','].into_iter().find(|&separator| row.contains(separator));
    let mut cells: Vec<_> = match separator {
        Some(separator) => row.split(separator).map(unquoted).collect(),
        None => row.split_whitespace().map(unquoted).collect(),
    };
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells.drain(..cells.iter().take_while(|cell| cell.is_empty()).count());
    cells
}

pub fn names_the_index(cell: &str) -> bool {
    pattern!(r"(?i)^(n|i|idx|index|no\.?|nr\.?|position|rank)$").is_match(cell)
}

pub fn names_the_term(cell: &str) -> bool {
    pattern!(r"(?i)^(a|an|a_n|a ?\(n\)|a\[n\]|a\d{6}(\(n\))?|terms?|values?)$").is_match(cell)
}

/// Where the index and the term stand in a row.
pub struct Columns {
    index: usize,
    term: usize,
    pub count: usize,
}

impl Columns {
    pub const PLAIN: Self = Self { index: 0, term: 1, count: 2 };

    /// A header settles the columns only if it leaves no doubt about them.
    pub fn from_header(header: &str, first_row: &str) -> Option<Self> {
        let mut names = cells(header);
        if header.starts_with([',', ';']) && !first_row.starts_with([',', ';']) {
            // pandas gives its own row numbers a column without a name.
            names.insert(0, "");
        }
        let only = |is_it: fn(&str) -> bool| {
            let mut found = (0..names.len()).filter(|&column| is_it(names[column]));
            found.next().filter(|_| found.next().is_none())
        };
        let (index, term) = match (only(names_the_index), only(names_the_term), names.len()) {
            (Some(index), Some(term), _) => (index, term),
            (Some(index), None, 2) => (index, 1 - index),
            (None, Some(term), 2) => (1 - term, term),
            (None, None, 2) if names[0] == "k" => (0, 1),
            _ => return None,
        };
        Some(Self { index, term, count: names.len() })
    }
}

pub fn read_rows(rows: &[Line], columns: &Columns) -> Result<Table> {
    let mut table = Table::default();
    for row in rows {
        let mut cells = cells(&row.text);
        if columns.count == 2 && row.text.contains('\t') {
            // Here tabs only line the columns up.
            cells = cells.iter().flat_map(|cell| cell.split_whitespace()).collect();
        }
        if let Some(extra) = cells.get(columns.count) {
            let cause = format!("extra field {}: a row has an index and a term", excerpt(extra));
            return Err(Unreadable::at(row.number, cause));
        }
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        table.push(cell(columns.index), cell(columns.term), row.number)?;
    }
    Ok(table)
}

/// A table that runs across: a row of indices above a row of terms, each perhaps with a name.
pub fn read_across(rows: &[Line], offset: u64) -> Option<Result<Table>> {
    let [above, below] = rows else { return None };
    let (mut indices, mut values) = (cells(&above.text), cells(&below.text));
    if names_the_index(indices.first()?) && names_the_term(values.first()?) {
        indices.remove(0);
        values.remove(0);
    } else {
        let counts_up = (offset..).zip(&indices).all(|(n, cell)| cell.parse() == Ok(n));
        if !counts_up || indices.len() < 4 || indices.len() != values.len() {
            return None;
        }
    }
    let mut table = Table::default();
    let pushed = (0..indices.len().max(values.len())).try_for_each(|at| {
        table.push(indices.get(at).unwrap_or(&""), values.get(at).unwrap_or(&""), below.number)
    });
    Some(pushed.map(|()| table))
}

/// `a(1) = 3`, `[(1, 3), (2, 4)]`, `{1: 3, 2: 4}` and the like. `None` if the text starts otherwise.
pub fn read_pairs(passage: &Passage, text: &str) -> Option<Result<Table>> {
    let bracketed = pattern!(r"^[\[{(]\s*(-?\d+)(?:\s*,\s*|\s+)([^\s,\[\]{}()]+)\s*[\]})]");
    let named = pattern!(r"^[aA]\d*[(\[](-?\d+)[)\]]\s*:?=\s*([^\s,;\]})]*[^\s,;\]}).])");
    let mapped = pattern!(r#"^"?(-?\d+)"?\s*(?::|->|=>)\s*([^\s,;\]})]+)"#);
    let (pair, mut rest) = [Some(text), text.strip_prefix(['[', '{', '(']).map(str::trim_start)]
        .into_iter()
        .flatten()
        .flat_map(|rest| [bracketed, named, mapped].map(|pair| (pair, rest)))
        .find(|(pair, rest)| pair.is_match(rest))?;
    let enclosed = rest.len() < text.len();
    let mut table = Table::default();
    while let Some(found) = pair.captures(rest) {
        if let Err(fault) = table.push(&found[1], &found[2], passage.line_of(rest)) {
            return Some(Err(fault));
        }
        rest = rest[found[0].len()..].trim_start_matches([',', ';', ' ', '\t', '\n']);
    }
    let ending = if enclosed { pattern!(r"^[\]})][;.]?$") } else { pattern!(r"^(\.|\.\.\.)?$") };
    if !ending.is_match(rest) {
        let cause = match rest.lines().next() {
            Some(more) => format!("{} is not an index and a term", excerpt(more)),
            None => "the list is cut short: its closing bracket is missing".to_owned(),
        };
        return Some(Err(passage.fault(rest, cause)));
    }
    // `[3, 4]` on its own is a list of two terms.
    (enclosed || table.terms.len() > 1 || !bracketed.is_match(text)).then_some(Ok(table))
}
