//! Plays every line against a strategy, under rules that a test has written itself.

use gamecert_view::{Request, Strategy};
use std::collections::{BTreeSet, HashSet};
use std::path::Path;

/// A position, as the numbers in its text.
pub type At = Vec<u32>;

pub fn request(path: &Path) -> Request<'_> {
    Request { path, rules: None, claim: None, position: None, announce: |_| (), warn: |_| () }
}

fn numbers(position: &serde_json::Value) -> At {
    let text = position.to_string();
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// What came of all lines.
#[derive(Default)]
pub struct Lines {
    pub start: At,
    pub side: &'static str,
    /// Each end, and whether the certificate made the last move.
    pub ends: BTreeSet<(At, bool)>,
    pub has_cycle: bool,
    open: Vec<At>,
    done: HashSet<At>,
}

impl Lines {
    pub fn of(request: &Request, options: &dyn Fn(&At) -> Vec<At>) -> Self {
        let lines = request.open("play", |mut subject| {
            let strategy = &mut *subject.strategy;
            let aim = strategy.aim().unwrap();
            let mut lines = Self { start: numbers(&aim.start), side: aim.side, ..Self::default() };
            let opening = strategy.opening().unwrap_or_default();
            lines.visit(strategy, vec![lines.start.clone()], &opening, options);
            Ok(lines)
        });
        lines.unwrap()
    }

    /// Whether all play ends, and the last move is the certificate's, or in misère play is not.
    pub fn are_won(&self, misere: bool) -> bool {
        let is_won = |(end, moved_last): &(At, bool)| {
            (*moved_last || *end == self.start && self.side == "second") != misere
        };
        !self.has_cycle && !self.ends.is_empty() && self.ends.iter().all(is_won)
    }

    /// The certificate has made the moves of `reply` from one of `reached`.
    fn visit(
        &mut self,
        strategy: &mut dyn Strategy,
        mut reached: Vec<At>,
        reply: &str,
        options: &dyn Fn(&At) -> Vec<At>,
    ) {
        for _ in reply.split_terminator(", then ") {
            reached = reached.iter().flat_map(options).collect();
        }
        let at = numbers(&strategy.position_as_json());
        assert!(reached.contains(&at), "{reply:?} cannot lead to {at:?}");
        let legal = options(&at);
        let names = strategy.moves();
        assert_eq!(names.len(), legal.len(), "{at:?} has {names:?}");
        if legal.is_empty() {
            self.ends.insert((at.clone(), !reply.is_empty()));
        }
        self.has_cycle |= self.open.contains(&at);
        if self.done.insert(at.clone()) {
            self.open.push(at);
            for (place, name) in names.iter().enumerate() {
                assert_eq!(strategy.read_move(name).unwrap(), place);
                let reply = strategy.play(place).unwrap();
                self.visit(strategy, legal.clone(), &reply, options);
                assert!(strategy.undo());
            }
            self.open.pop();
        }
    }
}
