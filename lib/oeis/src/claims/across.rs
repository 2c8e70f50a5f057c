//! Tables that run across the page, perhaps in several blocks, turned upright.

use super::cells::{self, Row};
use super::columns::names_a_key;
use super::lines::Line;
use super::number;
use super::unreadable::{Result, Unreadable, excerpt};

/// A name, as in `n`, `n:` or `a(n) =`, and then the cells.
fn labelled(line: &Line) -> Option<(String, Vec<String>)> {
    let marked = pattern!(r"^([A-Za-z][^,;|\t:=]*?)\s*[:=][\s,;|]*").captures(&line.text);
    let (label, cells) = match marked {
        Some(found) => {
            let rest = cells::row_of(&line.with_text(&line.text[found[0].len()..]));
            (found[1].to_owned(), rest.filled().to_vec())
        }
        None => {
            let row = cells::row_of(line);
            row.filled().split_first().map(|(label, cells)| (label.clone(), cells.to_vec()))?
        }
    };
    let continues_a_list = label.starts_with("and");
    (label.starts_with(char::is_alphabetic) && !continues_a_list).then_some((label, cells))
}

/// Whether these lines begin with two named rows of one table, of which one holds the keys.
pub fn begins(lines: &[Line]) -> bool {
    let [above, below, ..] = lines else { return false };
    let Some((above, below)) = labelled(above).zip(labelled(below)) else { return false };
    let has_numbers = |cells: &[String]| cells.first().is_some_and(|n| number::term(n, 0).is_ok());
    let keys_are_below = names_a_key(&below.0) && has_numbers(&below.1);
    has_numbers(&above.1) && (keys_are_below || names_a_key(&above.0) && !below.1.is_empty())
}

/// The names of the rows, and a row for each column. Its line is the last of its block.
pub fn upright(lines: &[Line]) -> Result<(Vec<String>, Vec<Row>)> {
    let mut labelled_rows = Vec::new();
    for line in lines {
        let unnamed = || format!("{} is not a named row of the table", excerpt(&line.text));
        let (label, cells) =
            labelled(line).ok_or_else(|| Unreadable::at(line.number, unnamed()))?;
        labelled_rows.push((label, Row { line: line.number, cells }));
    }
    let labels = |rows: &[(String, Row)]| rows.iter().map(|row| row.0.clone()).collect::<Vec<_>>();
    let mut blocks = labelled_rows.chunk_by(|_, next| next.0 != labelled_rows[0].0).peekable();
    let names = blocks.peek().map(|block| labels(block)).unwrap_or_default();
    let mut rows = Vec::new();
    for block in blocks {
        if labels(block) != names {
            let cause = "this block of the table has other rows than the first";
            return Err(Unreadable::at(block[0].1.line, cause));
        }
        rows.extend(transposed(&block.iter().map(|(_, row)| row).collect::<Vec<_>>()));
    }
    Ok((names, rows))
}

/// Two rows without names are a table only if the upper counts up from the offset.
pub fn unnamed(rows: &[Row], offset: i64) -> Option<Vec<Row>> {
    let [above, below] = rows else { return None };
    let counts_up = (offset..).zip(&above.cells).all(|(index, cell)| cell.parse() == Ok(index));
    let is_table = counts_up && above.cells.len() >= 4 && above.cells.len() == below.cells.len();
    is_table.then(|| transposed(&[above, below]))
}

fn transposed(block: &[&Row]) -> Vec<Row> {
    let width = block.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let line = block.last().map_or(1, |row| row.line);
    let column = |at| Row { line, cells: block.iter().map(|row| row.cell(at).into()).collect() };
    (0..width).map(column).collect()
}
