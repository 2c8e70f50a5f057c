//! What is true of a small board, by plain search.

use super::naive::{Naive, Position, Stop, position};
use crate::collection::{Claims, Section, Start};
use std::collections::btree_map::{BTreeMap, Entry};

pub type State = (Position, bool);

/// Bounds the positions that a search looks at, and its depth, so that it ends on any board.
const MOST: usize = 300;

/// `None` if the game is too large to tell, or a step that it meets has no value.
pub fn is_true(section: &Section) -> Option<bool> {
    let board = Naive::new(&section.parameters);
    let mut holds = true;
    match &section.claims {
        Claims::Values(claims) => {
            let mut values = Values::new(&board);
            for (start, claimed) in claims {
                let value = values.of(&position(start)).ok()?;
                holds &= claimed.map_or(value != 0, |claimed| claimed == value);
            }
        }
        claims => {
            let forcing = Forcing::solve(&board, claims).ok()?;
            holds = starts(claims).iter().all(|start| forcing.rank(start).is_some());
        }
    }
    Some(holds)
}

pub fn value_of(text: &str, start: &Start) -> Option<u32> {
    Values::new(&Naive::new(text)).of(&position(start)).ok()
}

pub fn starts(claims: &Claims) -> Vec<State> {
    match claims {
        Claims::Wins { starts, .. } => {
            starts.iter().map(|(at, flag)| (position(at), *flag)).collect()
        }
        Claims::Bound { starts, .. } => starts.iter().map(|at| (position(at), false)).collect(),
        _ => Vec::new(),
    }
}

pub struct Values<'a> {
    board: &'a Naive,
    known: BTreeMap<Position, u32>,
    begun: usize,
}

impl<'a> Values<'a> {
    pub fn new(board: &'a Naive) -> Self {
        Self { board, known: BTreeMap::new(), begun: 0 }
    }

    pub fn of(&mut self, position: &Position) -> Result<u32, Stop> {
        position.iter().try_fold(0, |sum, part| Ok(sum ^ self.of_one(vec![part.clone()])?))
    }

    fn of_one(&mut self, part: Position) -> Result<u32, Stop> {
        if let Some(&value) = self.known.get(&part) {
            return Ok(value);
        }
        self.begun += 1;
        if self.begun > MOST {
            return Err(Stop::TooLarge);
        }
        let options = self.board.moves(&part)?;
        let seen = options.iter().map(|option| self.of(option)).collect::<Result<Vec<_>, _>>()?;
        let mex = (0..).find(|value| !seen.contains(value)).unwrap();
        self.known.insert(part, mex);
        Ok(mex)
    }
}

/// A state, as the rule for forcing sees it.
pub enum Node {
    End { is_goal: bool },
    Turn { side_chooses: bool, after: Vec<State> },
}

pub fn node(board: &Naive, claims: &Claims, (at, flag): &State) -> Result<Node, Stop> {
    let options = board.moves(at)?;
    let after = |flag| options.iter().map(|option| (option.clone(), flag)).collect();
    Ok(match (claims, options.is_empty()) {
        (Claims::Wins { misere, .. }, true) => Node::End { is_goal: flag == misere },
        (Claims::Wins { .. }, false) => Node::Turn { side_chooses: *flag, after: after(!flag) },
        (&Claims::Bound { at_least, score, .. }, true) => {
            let lead = board.scoring("result", at)? - i128::from(score);
            Node::End { is_goal: lead == 0 || (lead > 0) == at_least }
        }
        (&Claims::Bound { at_least, .. }, false) => {
            let side_chooses = (board.scoring("maximises", at)? != 0) == at_least;
            Node::Turn { side_chooses, after: after(false) }
        }
        _ => panic!("no goal"),
    })
}

/// Retrograde analysis: the states that either side can force to its end, and in which round.
#[derive(Default)]
pub struct Forcing {
    decided: BTreeMap<State, (bool, usize)>,
    endless: bool,
}

impl Forcing {
    pub fn solve(board: &Naive, claims: &Claims) -> Result<Self, Stop> {
        let mut nodes = BTreeMap::new();
        let mut pending = starts(claims);
        while let Some(state) = pending.pop() {
            if nodes.len() > MOST || state.0.len() > MOST {
                return Err(Stop::TooLarge);
            }
            if let Entry::Vacant(entry) = nodes.entry(state) {
                let node = node(board, claims, entry.key())?;
                if let Node::Turn { after, .. } = &node {
                    pending.extend(after.iter().cloned());
                }
                entry.insert(node);
            }
        }
        let endless = matches!(claims, Claims::Wins { endless: true, .. });
        let mut solved = Self { decided: BTreeMap::new(), endless };
        for round in 0.. {
            let decide = |(state, node): (&State, &Node)| {
                Some((state.clone(), (solved.decide(node)?, round)))
            };
            let new: Vec<_> = nodes.iter().filter_map(decide).collect();
            if new.is_empty() {
                break;
            }
            for (state, outcome) in new {
                nodes.remove(&state);
                solved.decided.insert(state, outcome);
            }
        }
        Ok(solved)
    }

    fn decide(&self, node: &Node) -> Option<bool> {
        match node {
            Node::End { is_goal } => Some(*is_goal),
            Node::Turn { side_chooses, after } => {
                let outcome = |state| self.decided.get(state).map(|(succeeds, _)| *succeeds);
                let outcomes: Vec<_> = after.iter().map(outcome).collect();
                match outcomes.contains(&Some(*side_chooses)) {
                    true => Some(*side_chooses),
                    false => (!outcomes.contains(&None)).then_some(!side_chooses),
                }
            }
        }
    }

    /// `None` if the side fails from here. A strategy goes to the least rank.
    pub fn rank(&self, state: &State) -> Option<usize> {
        match self.decided.get(state) {
            Some(&(succeeds, round)) => succeeds.then_some(round),
            None => self.endless.then_some(usize::MAX),
        }
    }
}
