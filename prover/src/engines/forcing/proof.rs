//! Walks a forced goal as the checker will, and writes the choices (format-collections §5).

use crate::engines::allowance::{Allowance, Map, Result, bytes_of};
use crate::engines::guide::Searchable;
use crate::writer::collection::Steps;
use gamecert_check::kernel::force::{Goal, State};
use gamecert_input::wording::grouped;

/// What a search has found out about one goal.
pub trait Strategy<P> {
    /// Of two states the lesser did not need the greater, so moves to lesser ones cannot cycle.
    type Rank: Copy + Ord;

    /// `None` unless the side is known to force the goal from here.
    fn rank(&self, state: State<P>) -> Option<Self::Rank>;
    /// The memory that the search holds.
    fn bytes(&self) -> u64;
}

enum Visit<P> {
    Enter(State<P>),
    Leave(State<P>),
}

/// Each start must have a rank.
pub fn write<R: Searchable, G: Goal<R::Position>, S: Strategy<R::Position>>(
    rules: &R,
    goal: &G,
    strategy: &S,
    starts: impl DoubleEndedIterator<Item = State<R::Position>>,
    allowance: &Allowance,
) -> Result<Steps> {
    let mut steps = Steps::default();
    let mut is_done = Map::default();
    let mut stack: Vec<_> =
        starts.rev().map(|(at, has_turn)| Visit::Enter((rules.trimmed(at), has_turn))).collect();
    let mut moves = Vec::new();
    let mut options = Vec::new();
    while let Some(visit) = stack.pop() {
        let state @ (position, has_turn) = match visit {
            Visit::Enter(state) if is_done.contains_key(&state) => continue,
            Visit::Enter(state) => state,
            Visit::Leave(state) => {
                is_done.insert(state, true);
                continue;
            }
        };
        let own_bytes = size_of_val(&stack[..]) as u64 + 4 * steps.replies;
        let other_bytes = own_bytes + strategy.bytes() + rules.bytes();
        allowance.make_room(&mut is_done, other_bytes)?;
        is_done.insert(state, false);
        stack.push(Visit::Leave(state));
        steps.positions += 1;
        if steps.positions.is_multiple_of(1 << 12) {
            allowance.allow(other_bytes + bytes_of(&is_done))?;
            (allowance.progress)(format!("{} positions written", grouped(steps.positions)));
        }

        options.clear();
        options
            .extend(rules.options(position, &mut moves)?.map(|to| (to, has_turn ^ G::ALTERNATES)));
        if options.is_empty() || !goal.side_chooses(state)? {
            stack.extend(options.iter().rev().map(|&option| Visit::Enter(option)));
            continue;
        }
        let is_free =
            |option| is_done.get(option).is_some_and(|&is| is || goal.allows_endless_play());
        let chosen = match options.iter().position(is_free) {
            Some(index) => index,
            None => {
                let ceiling = strategy.rank(state).filter(|_| !goal.allows_endless_play());
                cheapest(rules, strategy, &options, ceiling, &mut moves)?
            }
        };
        steps.replies += 1;
        steps.body.choose(chosen, options.len());
        stack.push(Visit::Enter(options[chosen]));
    }
    Ok(steps)
}

/// Of the options that are known to serve, the index of one with the fewest moves.
fn cheapest<R: Searchable, S: Strategy<R::Position>>(
    rules: &R,
    strategy: &S,
    options: &[State<R::Position>],
    ceiling: Option<S::Rank>,
    moves: &mut Vec<R::Move>,
) -> Result<usize> {
    let mut best = None;
    for (index, &option) in options.iter().enumerate() {
        let rank = strategy.rank(option);
        if let Some(rank) = rank.filter(|&rank| ceiling.is_none_or(|ceiling| rank < ceiling)) {
            rules.list_moves(option.0, rules.all_moves(), moves)?;
            let cost = (moves.len(), rank, index);
            best = Some(best.map_or(cost, |least| cost.min(least)));
        }
    }
    Ok(best.expect("a state has its rank from an option").2)
}
