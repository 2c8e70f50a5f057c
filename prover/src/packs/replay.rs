//! From the columns of an entry to its components, by playing their moves (format-packs §3).

use super::columns::{Column, Columns, MAX_HINTS, Reader};
use super::file::{Entry, Packed};
use super::forest::{self, Forest, Node, Way, component_with, items_of, moves_of};
use super::table_entries;
use crate::engines::{Hint, Hints};
use anyhow::{Context, Result, ensure};
use gamecert_check::games::WithRules;
use gamecert_check::games::items::ItemRules;

/// A node, its position and its hint, with room for lists that grow.
const BYTES_PER_HINT: u64 = 200;

/// What an entry hints at, if that fits in `memory`. A whole certificate has no hints.
pub fn hints_of(entry: &Entry, memory: u64) -> Result<Hints> {
    entry.hints().map_or(Ok(Hints::default()), |packed| hints(packed, memory))
}

pub fn hints(packed: &Packed, memory: u64) -> Result<Hints> {
    let values = forest(packed, memory)?.nodes.iter().map(|node| node.hint).collect();
    Ok(Hints { values, entries: table_entries::read(&packed.entries, memory)? })
}

pub fn forest(packed: &Packed, memory: u64) -> Result<Forest> {
    let Columns { hints, roots, .. } = packed.columns;
    ensure!(hints as usize <= MAX_HINTS, "it declares {hints} hints, and {MAX_HINTS} are allowed");
    ensure!(roots <= hints, "it declares more roots than hints");
    let needed = u64::from(hints) * BYTES_PER_HINT;
    ensure!(needed <= memory, "its {hints} hints need --memory {}M", needed.div_ceil(1 << 20));
    if hints == 0 && packed.task.needs_collection() {
        return Ok(Forest::default());
    }
    forest::with_rules(&packed.task.game()?, Replay(&packed.columns))
}

struct Replay<'a>(&'a Columns);

impl WithRules for Replay<'_> {
    type Output = Result<Forest>;

    fn run<R: ItemRules>(self, rules: &R) -> Result<Forest> {
        let declared = self.0.hints as usize;
        let items = rules.items().len();
        let mut reader = Reader::new(self.0);
        let mut listed = Vec::new();
        for _ in 0..self.0.roots {
            let root = component_with(rules, reader.take_items(items)?);
            listed.push((root.context("a root is no component of this game")?, None));
        }

        let mut nodes = Vec::new();
        while let Some(&(component, parent)) = listed.get(nodes.len()) {
            let moves = moves_of(rules, component);
            let value = reader.take(Column::Value)?;
            ensure!(value as usize <= moves.len(), "a value is more than the number of moves");
            let children = reader.take(Column::Children)? as usize;
            ensure!(children <= declared - listed.len(), "it has more hints than it declares");
            let mut played = 0u32;
            for _ in 0..children {
                played = played.saturating_add(reader.take(Column::Gap)?);
                let reply = reader.take(Column::Reply)?.checked_sub(1);
                let way = Way { played, reply, component: reader.take(Column::Component)? };
                let child = follow(rules, component, &moves, way).context("a move is not legal")?;
                listed.push((child, Some((nodes.len() as u32, way))));
            }
            let hint = Hint { items: items_of(rules, component), value };
            nodes.push(Node { hint, rank: moves.len() as u32, parent });
        }
        ensure!(nodes.len() == declared, "it has fewer hints than it declares");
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
    rules.split(position, moves).1.nth(way.component as usize)
}
