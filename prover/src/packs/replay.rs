//! From the columns of an entry to its parts, by playing their moves (format-packs §3).

use super::columns::{Column, Columns, MAX_PARTS, Reader};
use super::file::{Entry, Hints};
use super::forest::{self, Forest, Node, Way, items_of, moves_of, part_with};
use crate::engines::Hint;
use anyhow::{Context, Result, ensure};
use gamecert_check::games::WithRules;
use gamecert_check::games::items::ItemRules;

/// A node, its position and its hint, with room for lists that grow.
const BYTES_PER_PART: u64 = 200;

/// What an entry hints at, if that fits in `memory`. A whole certificate has no hints.
pub fn hints_of(entry: &Entry, memory: u64) -> Result<Vec<Hint>> {
    entry.hints().map_or(Ok(Vec::new()), |hints| Ok(forest(hints, memory)?.hints()))
}

pub fn forest(hints: &Hints, memory: u64) -> Result<Forest> {
    let Columns { parts, roots, .. } = hints.columns;
    ensure!(parts as usize <= MAX_PARTS, "it declares {parts} parts, and {MAX_PARTS} are allowed");
    ensure!(roots <= parts, "it declares more roots than parts");
    let needed = u64::from(parts) * BYTES_PER_PART;
    ensure!(needed <= memory, "its {parts} parts need --memory {}M", needed.div_ceil(1 << 20));
    forest::with_rules(&hints.task().game()?, Replay(&hints.columns))
}

struct Replay<'a>(&'a Columns);

impl WithRules for Replay<'_> {
    type Output = Result<Forest>;

    fn run<R: ItemRules>(self, rules: &R) -> Result<Forest> {
        let declared = self.0.parts as usize;
        let items = rules.items().len();
        let mut reader = Reader::new(self.0);
        let mut listed = Vec::new();
        for _ in 0..self.0.roots {
            let root = part_with(rules, reader.take_items(items)?);
            listed.push((root.context("a root is no part of this game")?, None));
        }

        let mut nodes = Vec::new();
        while let Some(&(part, parent)) = listed.get(nodes.len()) {
            let moves = moves_of(rules, part);
            let value = reader.take(Column::Value)?;
            ensure!(value as usize <= moves.len(), "a value is more than the number of moves");
            let children = reader.take(Column::Children)? as usize;
            ensure!(children <= declared - listed.len(), "it has more parts than it declares");
            let mut played = 0u32;
            for _ in 0..children {
                played = played.saturating_add(reader.take(Column::Gap)?);
                let reply = reader.take(Column::Reply)?.checked_sub(1);
                let way = Way { played, reply, part: reader.take(Column::Part)? };
                let child = follow(rules, part, &moves, way).context("a move is not legal")?;
                listed.push((child, Some((nodes.len() as u32, way))));
            }
            let hint = Hint { items: items_of(rules, part), value };
            nodes.push(Node { hint, rank: moves.len() as u32, parent });
        }
        ensure!(nodes.len() == declared, "it has fewer parts than it declares");
        reader.finish()?;
        Ok(Forest { items, nodes })
    }
}

fn follow<R: ItemRules>(
    rules: &R,
    from: R::Position,
    moves: &[R::Move],
    way: Way,
) -> Option<R::Position> {
    let mut position = rules.play(from, *moves.get(way.played as usize)?);
    if let Some(reply) = way.reply {
        let mut replies = Vec::new();
        rules.moves(position, moves, &mut replies);
        position = rules.play(position, *replies.get(reply as usize)?);
    }
    rules.split(position, moves).1.nth(way.part as usize)
}
