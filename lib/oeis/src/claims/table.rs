//! Rows of an index and a term, or of a k and its winner.

use super::cells::Row;
use super::columns::Columns;
use super::number;
use super::stated::{Stated, Terms, WinnerRow};
use super::unreadable::{Result, Unreadable, excerpt};
use crate::sequence::{Sequence, Shape};
use gamecert_check::Winner;

pub fn read(rows: &[Row], columns: &Columns, sequence: &Sequence) -> Result<Stated> {
    let goes_on = |row: &Row| row.cells.iter().all(|cell| cell == "..." || cell.is_empty());
    let rows = &rows[..rows.len() - usize::from(rows.last().is_some_and(goes_on))];
    let begins_with_winner = rows.first().and_then(|row| winner_in_words(row.cell(columns.value)));
    if columns.has_winners || begins_with_winner.is_some() {
        let winners = rows.iter().map(|row| winner_row(row, columns, sequence));
        return winners.collect::<Result<_>>().map(Stated::Winners);
    }
    let mut terms = Terms::default();
    for row in rows {
        let (index, term) = key_and_value(row, columns)?;
        number::push_indexed(&mut terms, index, term, row.line)?;
    }
    Ok(Stated::Terms(terms))
}

fn key_and_value<'a>(row: &'a Row, columns: &Columns) -> Result<(&'a str, &'a str)> {
    if let Some(extra) = row.cells.get(columns.count) {
        let cause = format!("extra field {}: a row has {} fields", excerpt(extra), columns.count);
        return Err(Unreadable::at(row.line, cause));
    }
    Ok((row.cell(columns.key), row.cell(columns.value)))
}

fn winner_row(row: &Row, columns: &Columns, sequence: &Sequence) -> Result<WinnerRow> {
    let line = row.line;
    let Shape::List { side: Some(listed_side) } = sequence.shape else {
        let cause = format!("this is a table of winners, and {sequence} is no list of wins");
        return Err(Unreadable::at(line, cause));
    };
    let (k, winner) = key_and_value(row, columns)?;
    if k.is_empty() || winner.is_empty() {
        return Err(Unreadable::at(line, "missing field: a row needs a k and a winner"));
    }
    let k = u64::try_from(number::index(k, line)?).ok().filter(|&k| k >= sequence.first_k);
    let too_small = || Unreadable::at(line, format!("{sequence} begins at k={}", sequence.first_k));
    let side = match winner {
        "1" => Some(Winner::First),
        "2" => Some(Winner::Second),
        words => winner_in_words(words),
    };
    let unknown =
        || Unreadable::at(line, format!("{} is no winner: write first or second", excerpt(winner)));
    let is_listed = side.ok_or_else(unknown)? == listed_side;
    Ok(WinnerRow { k: k.ok_or_else(too_small)?, is_listed, line })
}

/// In an N-position the next player wins, and in a P-position the previous one.
pub fn winner_in_words(cell: &str) -> Option<Winner> {
    let first =
        pattern!(r"(?i)^((the )?(first|1st)([ -]player)?|p(layer)? ?1|N(-position)?)( wins)?$");
    let second =
        pattern!(r"(?i)^((the )?(second|2nd)([ -]player)?|p(layer)? ?2|P(-position)?)( wins)?$");
    let sides = [(first, Winner::First), (second, Winner::Second)];
    sides.into_iter().find(|(words, _)| words.is_match(cell)).map(|(_, side)| side)
}
