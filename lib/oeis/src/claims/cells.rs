//! From lines to rows of cells.

use super::lines::Line;
use super::unreadable::{Result, Unreadable};

/// Where a line has equally many of two, the later one parts its cells.
const SEPARATORS: [char; 4] = [',', '\t', '|', ';'];

/// Without the empty cells at its end.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// How many empty cells it begins with.
    pub fn margin(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.is_empty()).count()
    }

    /// Its cells from the first that is not empty.
    pub fn filled(&self) -> &[String] {
        &self.cells[self.margin()..]
    }
}

/// What parts the cells of this line, unless spaces do.
pub fn separator_of(text: &str) -> Option<char> {
    let outside_quotes = || text.split('"').step_by(2);
    let count = |&mark: &char| outside_quotes().flat_map(|piece| piece.matches(mark)).count();
    SEPARATORS.into_iter().max_by_key(count).filter(|mark| count(mark) > 0)
}

/// The cells of a title or a header, by its own separator.
pub fn row_of(line: &Line) -> Row {
    let rows = split(std::slice::from_ref(line), separator_of(&line.text));
    rows.map_or(Row { line: line.number, cells: Vec::new() }, |mut rows| rows.remove(0))
}

/// One row for each line.
pub fn split(lines: &[Line], separator: Option<char>) -> Result<Vec<Row>> {
    let Some(separator) = separator else {
        return Ok(lines.iter().map(|line| row(line, line.text.split_whitespace())).collect());
    };
    let spaced_quote = format!("{separator} \"");
    let mut text = String::new();
    for line in lines {
        // CSV would read `"1"2` as 12.
        if line.text.contains('"') && pattern!(r#"(^|[,;|\s])"-?\d+"\d"#).is_match(&line.text) {
            return Err(Unreadable::at(line.number, "a quote stands within a number"));
        }
        text += &"\t".repeat(if separator == '\t' { line.tabs } else { 0 });
        let inside = line.text.strip_prefix('|').unwrap_or(&line.text);
        text += &inside.replace(&spaced_quote, &spaced_quote.replace(' ', ""));
        // An empty last cell, so that no record is an empty line.
        text.extend([separator, '\n']);
    }
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(separator as u8);
    let mut records = format.from_reader(text.as_bytes()).into_records();
    let next_row = |line: &Line| match records.next() {
        Some(Ok(record)) if record.iter().next_back() == Some("") && !spans_lines(&record) => {
            Ok(row(line, record.iter()))
        }
        _ => Err(Unreadable::at(line.number, "a quote is opened and not closed")),
    };
    lines.iter().map(next_row).collect()
}

fn spans_lines(record: &csv::StringRecord) -> bool {
    record.as_slice().contains('\n')
}

fn row<'a>(line: &Line, cells: impl Iterator<Item = &'a str>) -> Row {
    let mut cells: Vec<_> = cells.map(|cell| unquoted(cell).to_owned()).collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    Row { line: line.number, cells }
}

/// Makes one line of a row that has line breaks within a quoted cell, as a spreadsheet saves it.
pub fn join_quoted_breaks(lines: Vec<Line>) -> Vec<Line> {
    let has_odd_quotes = |line: &Line| line.text.matches('"').count() % 2 == 1;
    let is_in_comment = |line: &Line| pattern!(r#"^([^"]|"[^"]*")*#"#).is_match(&line.text);
    let opens_cell = pattern!(r#"(^|[,;|\t] ?)"([^"]|"")*$"#);
    let mut joined = Vec::new();
    let mut rest = lines.into_iter();
    while let Some(mut line) = rest.next() {
        if has_odd_quotes(&line) && !is_in_comment(&line) && opens_cell.is_match(&line.text) {
            let more = rest.as_slice().iter().position(has_odd_quotes).map_or(0, |last| last + 1);
            rest.by_ref().take(more).for_each(|piece| line.text += &format!(" {}", piece.text));
        }
        joined.push(line);
    }
    joined
}

/// A cell without the spaces and the quotes around it.
pub fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let within = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    let inner = |quote| within(quote).filter(|inner: &&str| !inner.contains(quote));
    ['"', '\'', '`'].into_iter().find_map(inner).map_or(cell, str::trim)
}
