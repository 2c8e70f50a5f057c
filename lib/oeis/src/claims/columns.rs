//! Which columns of a table matter, by its header.

use super::cells::Row;

fn names_the_index(cell: &str) -> bool {
    pattern!(r"(?i)^(n|i|idx|index|no\.?|nr\.?|position|rank)$").is_match(cell)
}

fn names_k(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("k")
}

fn names_the_term(cell: &str) -> bool {
    let symbol = pattern!(r"(?i)^(a|an|a_n|a_\{n\}|a ?\([nk]\)|a\[n\]|a\d{6}(\(n\))?)$");
    symbol.is_match(cell)
        || pattern!(r"(?i)^(terms?|(grundy |nim.?)?values?|grundy)$").is_match(cell)
}

fn names_the_winner(cell: &str) -> bool {
    pattern!(r"(?i)^(winner|winning player|who wins\??)$").is_match(cell)
}

/// Whether the cell names a column of indices or of k.
pub fn names_a_key(cell: &str) -> bool {
    names_the_index(cell) || names_k(cell)
}

pub fn names_a_column(cell: &str) -> bool {
    names_a_key(cell) || names_the_term(cell) || names_the_winner(cell)
}

/// Where the key (an index or k) and the value (a term or a winner) stand in a row.
pub struct Columns {
    pub key: usize,
    pub value: usize,
    pub count: usize,
    pub has_winners: bool,
}

impl Columns {
    pub const PLAIN: Self = Self { key: 0, value: 1, count: 2, has_winners: false };

    /// A header settles the columns only if it leaves no doubt. In a list, the terms are the k.
    pub fn of(names: &[String], is_list: bool) -> Option<Self> {
        let only = |is_it: fn(&str) -> bool| {
            let mut found = (0..names.len()).filter(|&column| is_it(&names[column]));
            found.next().filter(|_| found.next().is_none())
        };
        let count = names.len();
        let index = only(names_the_index);
        let k = only(names_k);
        let term = only(names_the_term);
        if let (Some(key), Some(value)) = (k.or(index), only(names_the_winner))
            && (term.is_none() || is_list && index.is_none())
        {
            return Some(Self { key, value, count, has_winners: true });
        }
        let (key, value) = match (index, k, term) {
            (Some(index), _, Some(term)) => (index, term),
            (None, Some(k), Some(term)) => (k, term),
            (Some(index), Some(k), None) if is_list => (index, k),
            (Some(index), _, None) if count == 2 => (index, 1 - index),
            (None, None, Some(term)) if count == 2 => (1 - term, term),
            (None, Some(0), None) if count == 2 => (0, 1),
            _ => return None,
        };
        Some(Self { key, value, count, has_winners: false })
    }
}

/// Whether the row is a header beyond doubt, of a table or of a single column of terms.
pub fn is_header(row: &Row) -> bool {
    let names = row.filled();
    let is_named =
        Columns::of(names, true).is_some() || matches!(names, [one] if names_the_term(one));
    let has_number = names.iter().any(|name| name.parse::<i64>().is_ok());
    // A column may be called 2024, but "30 terms" is no header.
    is_named && (!has_number || names.iter().filter(|name| names_a_column(name)).count() > 1)
}
