//! Terms outside any OEIS record, and whether they come as a list or as a table.

use super::cells::{self, Row, separator_of};
use super::columns::Columns;
use super::lines::Line;
use super::naming::Wanted;
use super::passage::Passage;
use super::preamble::{self, Sorted};
use super::stated::{Claims, Form, Stated, Terms};
use super::unreadable::{Result, Unreadable, excerpt};
use super::{across, completeness, latex, list, pairs, table};
use crate::sequence::Sequence;

const EXTRA_COLUMNS: &str = "only the columns of the index and the term were read";

pub fn read(lines: Vec<Line>, wanted: Wanted) -> Result<Claims> {
    let Sorted { comments, remarks, mut titles, rows, runs_across } =
        preamble::sort(latex::as_plain(lines))?;
    let Some(first_row) = rows.first() else {
        return Err(Unreadable::whole("no terms were found"));
    };
    let sequence = wanted.by_remarks(&remarks)?;
    let header = titles.last().and_then(|last| Header::of(last, first_row, &sequence));
    let mut claims = match &header {
        _ if runs_across => read_across(&rows, sequence)?,
        Some(header) if header.columns.count > 2 => header.read(&rows, sequence)?,
        _ => read_list_or_pairs(&rows, header.as_ref(), wanted.is_b_file(&remarks), sequence)?,
    };
    if header.is_some() && !runs_across {
        titles.pop();
    }
    titles.retain(|title| Some(&title.text) != claims.sequence.id.as_ref());
    match &mut claims.stated {
        Stated::Winners(_) => claims.form = Form::Winners,
        Stated::Terms(terms) => {
            terms.complete = completeness::stated_in(&comments, terms, claims.sequence.shape)?;
            if header.is_none() && !runs_across && terms.first_index > claims.sequence.offset {
                require_no_lost_row(titles.last(), &claims.sequence)?;
            }
        }
    }
    let passed =
        |line: &Line| format!("line {} holds no terms: {}", line.number, excerpt(&line.text));
    claims.notes.extend(titles.iter().take(5).map(passed));
    if titles.len() > 5 {
        claims.notes.push(format!("nor do the other lines above line {}", first_row.number));
    }
    Ok(claims)
}

/// Above a table that starts late, what seems a title may be its first row.
fn require_no_lost_row(title: Option<&Line>, sequence: &Sequence) -> Result<()> {
    let is_name = |title: &Line| sequence.id.as_ref().is_some_and(|id| title.text.contains(id));
    let Some(title) = title.filter(|title| !is_name(title)) else { return Ok(()) };
    let cause = format!("{} may be a damaged row; begin a remark with #", excerpt(&title.text));
    Err(Unreadable::at(title.number, cause))
}

struct Header {
    columns: Columns,
    separator: Option<char>,
    /// The empty columns at the left of the sheet.
    margin: usize,
}

impl Header {
    fn of(line: &Line, first_row: &Line, sequence: &Sequence) -> Option<Self> {
        let names = cells::row_of(line);
        // pandas gives its own row numbers a column without a name, which is no margin.
        let margin = names.margin().min(cells::row_of(first_row).margin());
        let columns = Columns::of(&names.cells[margin..], sequence.is_list())?;
        Some(Self { columns, separator: separator_of(&line.text), margin })
    }

    fn read(&self, lines: &[Line], sequence: Sequence) -> Result<Claims> {
        let mut rows = cells::split(lines, self.separator)?;
        for row in &mut rows {
            row.cells.drain(..self.margin.min(row.margin()));
        }
        table_claims(&rows, &self.columns, Form::Table, sequence)
    }
}

fn table_claims(rows: &[Row], columns: &Columns, form: Form, sequence: Sequence) -> Result<Claims> {
    let stated = table::read(rows, columns, &sequence)?;
    let mut claims = Claims::new(sequence, form, stated);
    if columns.count > 2 {
        let winners = "only the columns of k and the winner were read";
        claims.notes.push(if columns.has_winners { winners } else { EXTRA_COLUMNS }.to_owned());
    }
    Ok(claims)
}

fn read_across(lines: &[Line], sequence: Sequence) -> Result<Claims> {
    let (names, rows) = across::upright(lines)?;
    let columns = Columns::of(&names, sequence.is_list()).ok_or_else(|| {
        Unreadable::at(lines[0].number, "name the rows of this table `n` and `a(n)`")
    })?;
    table_claims(&rows, &columns, Form::TableAcross, sequence)
}

fn read_list_or_pairs(
    lines: &[Line],
    header: Option<&Header>,
    is_b_file: bool,
    sequence: Sequence,
) -> Result<Claims> {
    let passage = Passage::of(lines.iter().map(|line| (line.number, line.text.as_str())))?;
    // One spreadsheet cell, or Markdown code, may hold a whole list.
    let text = cells::unquoted(&passage.text);
    let listed = |text, form| {
        let terms = list::read_part(&passage, text, sequence.is_list())?;
        let terms = Terms::starting_at(sequence.offset, terms);
        Ok(Claims::new(sequence.clone(), form, Stated::Terms(terms)))
    };
    if let Some(terms) = pairs::read(&passage, text) {
        return Ok(Claims::new(sequence, Form::IndexedList, Stated::Terms(terms?)));
    } else if let Some(inside) = list::inside_brackets(&passage, text)? {
        if let Some(at) = inside.find(';') {
            return Err(passage.fault(&inside[at..], "this is a matrix, not a list of terms"));
        }
        return listed(inside, Form::BracketedList);
    }
    let rows = packed_rows(lines)?;
    if let Some(header) = header {
        table_claims(&rows, &header.columns, Form::Table, sequence)
    } else if let Some(rows) = across::unnamed(&rows, sequence.offset) {
        table_claims(&rows, &Columns::PLAIN, Form::TableAcross, sequence)
    } else if is_table(lines, &rows, is_b_file, sequence.offset)? {
        let form = if lines[0].text.contains([',', ';', '|']) { Form::Table } else { Form::BFile };
        table_claims(&rows, &Columns::PLAIN, form, sequence)
    } else {
        listed(text, Form::List)
    }
}

/// Rows in which no empty cell at the left counts, and tabs only line the columns up.
fn packed_rows(lines: &[Line]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let separator =
        |line: &Line| [';', '|', ','].into_iter().find(|&mark| line.text.contains(mark));
    for alike in lines.chunk_by(|above, below| separator(above) == separator(below)) {
        rows.extend(cells::split(alike, separator(&alike[0]))?);
    }
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..row.margin())));
    Ok(rows)
}

/// A damaged table must stay a table, or its indices would be read as terms.
fn is_table(lines: &[Line], rows: &[Row], is_b_file: bool, offset: i64) -> Result<bool> {
    let width = |row: &Row| row.cells.len();
    let mostly = |usual| 2 * rows.iter().filter(|row| width(row) == usual).count() > rows.len();
    let leading = |row: &Row| row.cell(0).parse::<i64>().ok();
    let runs_on = |line: &Line| line.text.ends_with([',', '\\']) || line.text.ends_with("...");
    let first = &lines[0];
    if table::winner_in_words(rows[0].cell(1)).is_some() {
        return Ok(true);
    } else if rows.len() == 1 && width(&rows[0]) == 2 {
        if first.text.contains(", ") || runs_on(first) {
            return Ok(false);
        } else if is_b_file || leading(&rows[0]) == Some(offset) {
            return Ok(true);
        }
        let cause = "two numbers may be two terms, or an index and its term; \
                     write `3, 4` for terms, or add the header row `n a(n)`";
        return Err(Unreadable::at(first.number, cause));
    }
    let counts_up = |pair: &[Row]| {
        let next = leading(&pair[0]).and_then(|above| above.checked_add(1));
        next.is_some() && next == leading(&pair[1])
    };
    let indexed = rows.len() > 2 && !mostly(1) && rows.windows(2).all(counts_up);
    let is_wrapped_list = runs_on(first) && first.text.contains(", ");
    if indexed || mostly(2) && !is_wrapped_list || width(&rows[0]) == 2 && !runs_on(first) {
        return Ok(true);
    }
    let crowded = lines.iter().zip(rows).find(|&(line, row)| width(row) > 1 && !runs_on(line));
    match crowded.filter(|_| mostly(1)) {
        Some((_, row)) => Err(Unreadable::at(row.line, "extra field: other lines have one term")),
        None => Ok(false),
    }
}
