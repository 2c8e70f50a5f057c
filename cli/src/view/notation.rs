//! Moves and positions as people type and read them.

use super::game::{Game, MoveKind};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::kernel::Rules;
use gamecert_input::wording::joined;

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
    /// Such as `1+12` or `3>2`, and `4#2` for the second of the moves that need just 4.
    pub fn name(&self, played: R::Move) -> String {
        self.rules.describe(played) + &self.rank(played)
    }

    fn rank(&self, played: R::Move) -> String {
        let namesake = self.namesakes.iter().find(|&&(other, _)| other == played);
        namesake.map(|(_, rank)| format!("#{rank}")).unwrap_or_default()
    }

    /// The legal move that `text` names, or why there is none.
    pub fn read_move(&self, position: R::Position, text: &str) -> Result<R::Move> {
        let has_rank = text.find('#').filter(|_| !self.namesakes.is_empty());
        let (listed, rank) = text.split_at(has_rank.unwrap_or(text.len()));
        let mut named = numbers(listed)?;
        if self.kind != MoveKind::Slide {
            named.sort_unstable();
        }
        let is_named = |&m: &R::Move| {
            numbers(&self.rules.describe(m)).is_ok_and(|own| own == named) && self.rank(m) == rank
        };
        if let Some(played) = self.moves(position).into_iter().find(is_named) {
            return Ok(played);
        }

        let left = self.items_of(position);
        if self.kind == MoveKind::Slide {
            let [from, to] = named[..] else { bail!("a move names two vertices") };
            ensure!(left.contains(&from), "there is no token on {from}");
            bail!("there is no arc from {from} to {to}");
        }
        for (index, number) in named.iter().enumerate() {
            ensure!(self.items.contains(number), "there is no {number} in this game");
            ensure!(!named[..index].contains(number), "{number} is there only once");
            ensure!(left.contains(number), "{number} is already gone");
        }
        let MoveKind::Sum(k) = self.kind else { bail!("the rules have no such move") };
        let count = named.len();
        ensure!(matches!(count, 2 | 3), "a move takes two or three numbers, not {count}");
        bail!("{} is {}, not {k}", joined(&named, "+"), named.iter().sum::<u32>())
    }

    pub fn show_position(&self, position: R::Position) -> String {
        let left = self.items_of(position);
        let cell = |item: &u32| match left.contains(item) {
            true => format!("{item:4}"),
            false => "   .".to_owned(),
        };
        match self.columns {
            _ if left.is_empty() => "Left: nothing".to_owned(),
            None => format!("Left: {}", joined(&left, " ")),
            Some(columns) => {
                let rows = self.items.chunks(columns.get());
                let rows: Vec<String> = rows.map(|row| row.iter().map(cell).collect()).collect();
                format!("Left:\n{}", rows.join("\n"))
            }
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
