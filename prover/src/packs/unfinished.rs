//! The components that an unfinished search knows, and which of them refute an opening.

use super::forest::{self, ALWAYS_KEPT, Forest, Node, component_with, items_of, moves_of};
use crate::engines::Hint;
use crate::task::Task;
use anyhow::Result;
use gamecert_check::games::WithRules;
use gamecert_check::games::items::ItemRules;
use gamecert_check::kernel::Setup;
use std::collections::HashSet;

pub fn forest(task: &Task, values: Vec<Hint>) -> Result<Forest> {
    forest::with_rules(&task.game()?, Roots(values))
}

/// Ranks highest the components within two moves of the start, since each settles an opening.
pub fn favour_openings(task: &Task, forest: &mut Forest) -> Result<()> {
    let near = forest::with_rules(&task.game()?, NearStart(&task.setup))?;
    for node in forest.nodes.iter_mut().filter(|node| near.contains(&node.hint.items)) {
        node.rank = ALWAYS_KEPT;
    }
    Ok(())
}

/// A search keeps no record of the moves between its components.
struct Roots(Vec<Hint>);

impl WithRules for Roots {
    type Output = Result<Forest>;

    fn run<R: ItemRules>(self, rules: &R) -> Result<Forest> {
        let root = |hint: Hint| {
            let rank = moves_of(rules, component_with(rules, hint.items)?).len() as u32;
            (hint.value <= rank).then_some(Node { hint, rank, parent: None })
        };
        let nodes = self.0.into_iter().filter_map(root).collect();
        Ok(Forest { items: rules.items().len(), nodes })
    }
}

struct NearStart<'a>(&'a Setup);

impl WithRules for NearStart<'_> {
    type Output = Result<HashSet<[u64; 4]>>;

    fn run<R: ItemRules>(self, rules: &R) -> Self::Output {
        let options = |at| moves_of(rules, at).into_iter().map(move |to| rules.play(at, to));
        let mut near = HashSet::new();
        for opened in options(rules.start(self.0)?) {
            for position in options(opened).chain([opened]) {
                let components = rules.split(position, rules.all_moves()).1;
                near.extend(components.map(|component| items_of(rules, component)));
            }
        }
        Ok(near)
    }
}
