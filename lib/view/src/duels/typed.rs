//! Which move a person means, who may leave out the brackets and quotes of its name.
//!
//! A name is a row of *atoms*: the contents of its quoted strings, and the words and numbers between
//! them. A typed move must have the same atoms with only punctuation around them. A character that
//! occurs in a string of some legal move is no punctuation, so no string is taken for another.

use anyhow::{Result, bail};

const PUNCTUATION: &str = " \t,+>:(){}[]\"'";
const QUOTES: [char; 2] = ['"', '\''];

/// The place among `names` of the move that is typed. `#3` is the third.
pub fn place_of(typed: &str, names: &[&str]) -> Result<usize> {
    let typed = typed.trim();
    if let [place] = Vec::from_iter((0..names.len()).filter(|&place| names[place] == typed))[..] {
        return Ok(place);
    }
    let spellings: Vec<_> = names.iter().map(|name| atoms(name)).collect();
    let is_in_a_string = |c| spellings.iter().flatten().any(|atom| atom.contains(c));
    let punctuation: Vec<_> = PUNCTUATION.chars().filter(|&c| !is_in_a_string(c)).collect();
    let quoted = typed.contains(QUOTES).then(|| atoms(typed));
    let is_meant = |&place: &usize| {
        quoted.as_ref() == Some(&spellings[place])
            || is_spelled_bare(typed, &spellings[place], &punctuation)
    };
    let number = typed.strip_prefix('#').and_then(|number| number.parse::<usize>().ok());
    match (&(0..names.len()).filter(is_meant).collect::<Vec<_>>()[..], number) {
        (_, Some(number)) if (1..=names.len()).contains(&number) => Ok(number - 1),
        (&[place], _) => Ok(place),
        (&[one, other, ..], _) => {
            bail!("it could be #{}, {}, or #{}, {}", one + 1, names[one], other + 1, names[other])
        }
        _ => bail!("there is no such move here"),
    }
}

/// The moves of a line, which semicolons and line ends separate outside of strings.
pub fn split_line(line: &str) -> Vec<String> {
    let mut moves = vec![String::new()];
    let mut rest = line;
    while let Some(c) = rest.chars().next() {
        let (piece, after) = rest.split_at(string_length(rest).unwrap_or(c.len_utf8()));
        match (piece, moves.last_mut()) {
            (";" | "\n", _) | (_, None) => moves.push(String::new()),
            (_, Some(last)) => last.push_str(piece),
        }
        rest = after;
    }
    moves.iter().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()).collect()
}

fn atoms(name: &str) -> Vec<String> {
    let is_punctuation = |c| PUNCTUATION.contains(c);
    let mut atoms = Vec::new();
    let mut rest = name;
    while let Some(c) = rest.chars().next() {
        let length = if rest.starts_with("{\"set\":") {
            "{\"set\":".len()
        } else if let Some(length) = string_length(rest) {
            let as_written = || rest[1..length - 1].to_owned();
            atoms.push(serde_json::from_str(&rest[..length]).unwrap_or_else(|_| as_written()));
            length
        } else if is_punctuation(c) {
            1
        } else {
            let length = rest.find(is_punctuation).unwrap_or(rest.len());
            atoms.push(rest[..length].to_owned());
            length
        };
        rest = &rest[length..];
    }
    atoms
}

/// The bytes of the quoted string with which `text` begins, if it does.
fn string_length(text: &str) -> Option<usize> {
    let mut characters = text.char_indices();
    let (_, quote) = characters.next().filter(|(_, c)| QUOTES.contains(c))?;
    while let Some((at, c)) = characters.next() {
        if c == quote {
            return Some(at + 1);
        } else if c == '\\' {
            characters.next();
        }
    }
    None
}

fn is_spelled_bare(typed: &str, atoms: &[String], punctuation: &[char]) -> bool {
    let mut rest = typed;
    for atom in atoms {
        match rest.trim_start_matches(punctuation).strip_prefix(atom.as_str()) {
            Some(after) if after.is_empty() || after.starts_with(punctuation) => rest = after,
            _ => return false,
        }
    }
    rest.trim_start_matches(punctuation).is_empty()
}

#[cfg(test)]
mod tests {
    use super::{place_of, split_line};

    #[test]
    fn brackets_and_quotes_may_go_but_no_character_of_a_string() {
        let cases: &[(&[&str], &str, Option<usize>)] = &[
            (&[r#""X.""#, r#"".X""#], ".X", Some(1)),
            (&[r#""X.""#, r#"".X""#], "'X.'", Some(0)),
            (&[r#""X.""#], "X", None),
            (&[r#""X.""#], "X..", None),
            (&[r#""()""#, r#"")(""#], ")(", Some(1)),
            (&[r#""()""#], "(()", None),
            (&[r#""a b""#, r#""ab""#], "a b", Some(0)),
            (&[r#"["a,b","c"]"#, r#"["a","b,c"]"#], "a b,c", Some(1)),
            (&[r#"["a,b","c"]"#, r#"["a","b,c"]"#], "('a,b', 'c')", Some(0)),
            (&[r#""\u00e9""#, r#""\"""#], "é", Some(0)),
            (&[r#""\u00e9""#, r#""\"""#], "\"", Some(1)),
            (&[r#""a""#, r#""""#], "''", Some(1)),
            (&["[1,-2]", "[1,2]", "12"], "(1, 2)", Some(1)),
            (&["[1,2]"], "12", None),
            (&[r#"[{"set":[1,3]},0]"#], "{1, 3} 0", Some(0)),
            (&["7>5", "7>2+3"], "7 2 3", Some(1)),
            (&["'take'", "'halve'"], "halve", Some(1)),
            (&["[[1],2]", "[1,[2]]"], "1 2", None),
            (&["[[1],2]", "[1,[2]]"], "#2", Some(1)),
            (&["1"], "#2", None),
            (&["1", "1"], "1", None),
        ];
        for &(names, typed, place) in cases {
            assert_eq!(place_of(typed, names).ok(), place, "{typed} among {names:?}");
        }
    }

    #[test]
    fn a_semicolon_in_a_string_does_not_end_a_move() {
        assert_eq!(split_line("\"a;b\"; 'c;' \n1,2;"), ["\"a;b\"", "'c;'", "1,2"]);
    }
}
