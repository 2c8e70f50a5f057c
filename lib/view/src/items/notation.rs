//! Moves and positions as people type and read them.

use super::appearance::Shape;
use super::game::ItemGame;
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::games::items::ItemRules;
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

impl<R: ItemRules> ItemGame<R> {
    /// Such as `1+12` or `3>2`, and `4#2` for the second of the moves that need just 4.
    pub fn name(&self, played: R::Move) -> String {
        self.rules.describe(played) + &self.rank(played)
    }

    fn rank(&self, played: R::Move) -> String {
        let namesake = self.namesakes.iter().find(|&&(other, _)| other == played);
        namesake.map(|(_, rank)| format!("#{rank}")).unwrap_or_default()
    }

    /// The items that a move's name lists.
    pub fn numbers_of(&self, played: R::Move) -> Vec<u32> {
        numbers(&self.rules.describe(played)).unwrap_or_default()
    }

    /// The place among the legal moves of the one that `text` names, or why there is none.
    pub fn read_move(&self, position: R::Position, text: &str) -> Result<usize> {
        let has_rank = text.find('#').filter(|_| !self.namesakes.is_empty());
        let (listed, rank) = text.split_at(has_rank.unwrap_or(text.len()));
        let mut named = numbers(listed)?;
        if self.shape != Shape::Tokens {
            named.sort_unstable();
        }
        let is_named = |played| self.numbers_of(played) == named && self.rank(played) == rank;
        if let Some(place) = self.moves(position).into_iter().position(is_named) {
            return Ok(place);
        }

        let left = self.items_of(position);
        if self.shape == Shape::Tokens {
            let [from, to] = named[..] else { bail!("a move names two vertices") };
            ensure!(left.contains(&from), "there is no token on {from}");
            bail!("there is no arc from {from} to {to}");
        }
        for (index, number) in named.iter().enumerate() {
            ensure!(self.rules.items().contains(number), "there is no {number} in this game");
            ensure!(!named[..index].contains(number), "{number} is there only once");
            ensure!(left.contains(number), "{number} is already gone");
        }
        let Shape::Sums { k } = self.shape else { bail!("the rules have no such move") };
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
        match self.shape {
            _ if left.is_empty() => "Left: nothing".to_owned(),
            Shape::Grid { columns } | Shape::Queens { columns }
                if columns < self.rules.items().len() =>
            {
                let rows = self.rules.items().chunks(columns);
                let rows: Vec<String> = rows.map(|row| row.iter().map(cell).collect()).collect();
                format!("Left:\n{}", rows.join("\n"))
            }
            _ => format!("Left: {}", joined(&left, " ")),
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
