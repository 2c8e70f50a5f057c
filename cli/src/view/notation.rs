//! Moves and positions as people type and read them.

use super::game::{Game, MoveKind};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::kernel::Rules;
use gamecert_check::words::joined;

/// The moves of a line such as `1+12, 2+3+8`, `1+12 2+3+8` or `1 12; 2 3 8`.
pub fn split_line(line: &str) -> Vec<String> {
    let is_joint = |c| c == '+' || c == '>';
    let mut moves: Vec<String> = Vec::new();
    for listed in line.split([',', ';', '\n']) {
        let first = moves.len();
        for word in listed.split_whitespace() {
            let is_open = |last: &str| last.ends_with(is_joint) || word.starts_with(is_joint);
            match moves[first..].last_mut() {
                Some(last) if is_open(last) || !listed.contains(is_joint) => {
                    *last = format!("{last} {word}");
                }
                _ => moves.push(word.to_owned()),
            }
        }
    }
    moves
}

fn numbers(text: &str) -> Result<Vec<u32>> {
    let words = text.split(|c: char| c.is_whitespace() || "+,>{}[]()".contains(c));
    let number = |word: &str| {
        ensure!(word.bytes().all(|byte| byte.is_ascii_digit()), "\"{word:.40}\" is not a number");
        word.parse().ok().with_context(|| format!("there is no {word:.40} in this game"))
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
}

impl<R: Rules> Game<R> {
    /// The legal move that `text` names, or why there is none.
    pub fn read_move(&self, position: R::Position, text: &str) -> Result<R::Move> {
        let mut named = numbers(text)?;
        named.sort_unstable();
        let is_named = |&m: &R::Move| numbers(&self.rules.describe(m)).is_ok_and(|n| n == named);
        if let Some(played) = self.moves(position).into_iter().find(is_named) {
            return Ok(played);
        }

        let left = self.items_of(position);
        for (index, number) in named.iter().enumerate() {
            ensure!(self.items.contains(number), "there is no {number} in this game");
            ensure!(!named[..index].contains(number), "{number} is there only once");
            ensure!(left.contains(number), "{number} is already gone");
        }
        match self.kind {
            MoveKind::Sum(_) if !matches!(named.len(), 2 | 3) => {
                bail!("a move takes two or three numbers, not {}", named.len())
            }
            MoveKind::Sum(k) => {
                bail!("{} is {}, not {k}", joined(&named, "+"), named.iter().sum::<u32>())
            }
        }
    }

    pub fn show_position(&self, position: R::Position) -> String {
        match &self.items_of(position)[..] {
            [] => "Left: nothing".to_owned(),
            left => format!("Left: {}", joined(left, " ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::split_line;

    #[test]
    fn a_line_may_be_written_in_several_ways() {
        for line in
            ["1+12,2+3+8", " 1+12  2+3+8 ", "1 + 12 2+ 3 +8", "1 12; 2 3 8,", "1+12\r\n2 3 8"]
        {
            let moves: Vec<_> =
                split_line(line).iter().map(|m| super::numbers(m).unwrap()).collect();
            assert_eq!(moves, [vec![1, 12], vec![2, 3, 8]], "{line:?}");
        }
        assert!(split_line(" ").is_empty());
    }
}
