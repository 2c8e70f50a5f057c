//! Terms outside any OEIS record, and whether they come as a list or as a table.

use super::lines::Line;
use super::naming::Wanted;
use super::passage::Passage;
use super::preamble::{self, Sorted};
use super::table::{self, Columns, Table, cells};
use super::{Claims, Result, Unreadable, excerpt, list};

pub fn read(lines: Vec<Line>, wanted: Wanted) -> Result<Claims> {
    let Sorted { remarks, mut titles, rows } = preamble::sort(lines)?;
    let sequence = wanted.by_remarks(&remarks)?;
    let Some(first_row) = rows.first() else {
        return Err(Unreadable::whole("no terms were found"));
    };
    let header = titles.last().and_then(|last| Columns::from_header(&last.text, &first_row.text));
    let mut notes = Vec::new();
    if let Some(columns) = &header {
        titles.pop();
        if columns.count > 2 {
            notes.push("only the columns of the index and the term were read".to_owned());
        }
    }
    let (form, Table { first_index, terms }) = read_rows(&rows, header.as_ref(), sequence.offset)?;
    titles.retain(|title| title.text != sequence.id);
    if let Some(title) = titles.last().filter(|title| !title.text.contains(sequence.id))
        && header.is_none()
        && first_index > sequence.offset as i64
    {
        let cause = format!("{} may be a damaged row; begin a remark with #", excerpt(&title.text));
        return Err(Unreadable::at(title.number, cause));
    }
    let passed =
        |line: &Line| format!("line {} holds no terms: {}", line.number, excerpt(&line.text));
    notes.extend(titles.iter().take(5).map(passed));
    if titles.len() > 5 {
        notes.push(format!("nor do the other lines above line {}", first_row.number));
    }
    Ok(Claims { sequence, form, first_index, terms, notes })
}

fn read_rows(
    rows: &[Line],
    header: Option<&Columns>,
    offset: u64,
) -> Result<(&'static str, Table)> {
    let passage = Passage::of(rows.iter().map(|row| (row.number, row.text.as_str())))?;
    let text = passage.text.trim();
    // One spreadsheet cell, or Markdown code, may hold a whole list.
    let text = list::unquoted(text);
    let listed = |text| {
        let terms = list::read_part(&passage, text)?;
        Ok(Table { first_index: offset as i64, terms })
    };
    if let Some(table) = table::read_pairs(&passage, text) {
        Ok(("list of indexed terms", table?))
    } else if let Some(inside) = list::inside_brackets(&passage, text)? {
        if let Some(at) = inside.find(';') {
            return Err(passage.fault(&inside[at..], "this is a matrix, not a list of terms"));
        }
        Ok(("list in brackets", listed(inside)?))
    } else if let Some(table) = table::read_across(rows, offset) {
        Ok(("table in two rows", table?))
    } else if header.is_some() || is_table(rows, offset)? {
        let delimited = rows[0].text.contains([',', ';', '|']);
        let form = if delimited || header.is_some() { "table" } else { "b-file" };
        Ok((form, table::read_rows(rows, header.unwrap_or(&Columns::PLAIN))?))
    } else {
        listed(text).map(|table| ("list of terms", table))
    }
}

/// A damaged table must stay a table, or its indices would be read as terms.
fn is_table(rows: &[Line], offset: u64) -> Result<bool> {
    let widths: Vec<_> = rows.iter().map(|row| cells(&row.text).len()).collect();
    let mostly = |width| 2 * widths.iter().filter(|&&found| found == width).count() > rows.len();
    let leading = |row: &Line| cells(&row.text).first()?.parse::<i64>().ok();
    let first = &rows[0];
    let runs_on = |row: &Line| row.text.ends_with([',', '\\']) || row.text.ends_with("...");
    if let [2] = widths[..] {
        if first.text.contains(", ") || runs_on(first) {
            return Ok(false);
        } else if leading(first) == Some(offset as i64) {
            return Ok(true);
        }
        let cause = "two numbers may be two terms, or an index and its term; \
                     write `3, 4` for terms, or add the header row `n a(n)`";
        return Err(Unreadable::at(first.number, cause));
    }
    let counts_up = |pair: &[Line]| {
        let (above, below) = (leading(&pair[0]), leading(&pair[1]));
        above.is_some() && above == below.and_then(|below| below.checked_sub(1))
    };
    let indexed = rows.len() > 2 && !mostly(1) && rows.windows(2).all(counts_up);
    let is_wrapped_list = runs_on(first) && first.text.contains(", ");
    if indexed || mostly(2) && !is_wrapped_list || widths[0] == 2 && !runs_on(first) {
        return Ok(true);
    }
    let crowded = rows.iter().zip(&widths).find(|&(row, &width)| width > 1 && !runs_on(row));
    match crowded.filter(|_| mostly(1)) {
        Some((row, _)) => Err(Unreadable::at(row.number, "extra field: other lines have one term")),
        None => Ok(false),
    }
}
