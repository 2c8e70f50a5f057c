//! Writes the choices of a proof, in the order of the checker's walk (format §5).

use super::game::Node;
use super::lanes::Lanes;
use super::options::Options;
use super::proved::Proved;
use super::shared::Error;
use super::team::{Interrupt, Worker};
use super::word::Word;
use crate::writer::Body;

pub struct Proof<'a, L: Lanes> {
    pub worker: Worker<'a, L>,
    pub proved: Proved,
    pub body: Body,
    pub positions: u64,
    pub replies: u64,
    pub max_positions: u64,
    /// If present, replies are not followed: each move and its reply is listed here.
    pub deferred: Option<Vec<[L::Word; 2]>>,
}

/// The moves of a position that still need a reply.
struct Unanswered<'a, W: Word> {
    part: &'a Options<W>,
    marks: &'a mut [bool],
}

impl<W: Word> Unanswered<'_, W> {
    #[inline(always)]
    fn holds<L: Lanes<Word = W>>(&self, played: W) -> bool {
        self.part.index_of::<L>(played).is_some_and(|index| self.marks[index])
    }

    #[inline(always)]
    fn after(&self, index: usize) -> Option<usize> {
        (index..self.part.moves).find(|&index| self.marks[index])
    }
}

impl<L: Lanes> Proof<'_, L> {
    /// Proves that the player to move wins a position that is not reduced.
    pub fn won(
        &mut self,
        node: Node<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Result<(), Error> {
        let [no_part, options, stack @ ..] = stack else { unreachable!("the stack has room") };
        self.expand(node, options);
        let mut none = Unanswered { part: no_part, marks: &mut [] };
        self.answer(L::Word::EMPTY, node, options, &mut none, stack)
    }

    /// Proves that the player to move loses a reduced position that is not proved yet.
    pub fn lost(
        &mut self,
        node: Node<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Result<(), Error> {
        self.positions += 1;
        if self.positions > self.max_positions {
            return Err(Error::TooLarge);
        }
        L::enable(
            #[inline(always)]
            || self.answer_each(node, stack),
        )?;
        Ok(self.proved.insert(node.position)?)
    }

    #[inline(always)]
    fn answer_each(
        &mut self,
        node: Node<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Result<(), Error> {
        let [part, current, next, stack @ ..] = stack else { unreachable!("no game is this long") };
        let mut current = current;
        let mut next = next;
        part.list_moves::<L>(node);
        let mut open = Unanswered { part, marks: &mut vec![true; part.moves] };
        let after = |played: L::Word| Node {
            position: node.position & !played,
            earlier: part.legal(),
            ..node
        };

        let mut played = if node.position.has_spare() { L::Word::SPARE } else { part.played(0) };
        open.marks[0] = node.position.has_spare();
        let mut index = 0;
        self.expand(after(played), current);
        loop {
            // Expanded one turn early, so that its cache misses pass during this one.
            let expected = open.after(index);
            if let Some(expected) = expected {
                self.expand(after(part.played(expected)), next);
            }
            self.replies += 1;
            self.answer(played, after(played), current, &mut open, stack)?;

            let Some(actual) = open.after(index) else { return Ok(()) };
            index = actual;
            played = part.played(actual);
            open.marks[actual] = false;
            if Some(actual) != expected {
                self.expand(after(played), next);
            }
            std::mem::swap(&mut current, &mut next);
        }
    }

    #[inline(always)]
    fn expand(&self, node: Node<L::Word>, options: &mut Options<L::Word>) {
        options.generate::<L>(self.worker.search.game, node);
        for &option in options.positions() {
            self.proved.prefetch(option);
        }
    }

    /// Writes the reply to `played`, which led to `node`, and then all that the reply needs.
    #[inline(always)]
    fn answer(
        &mut self,
        played: L::Word,
        node: Node<L::Word>,
        options: &Options<L::Word>,
        open: &mut Unanswered<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Result<(), Error> {
        let free = self.free_reply(options, open);
        let index = match free {
            Some(index) => index,
            None => self.new_reply(node, options, open, stack)?,
        };
        self.body.choose(index, options.count);
        if let Some(partner) = open.part.index_of::<L>(options.played(index)) {
            open.marks[partner] = false;
        }
        if let Some(deferred) = &mut self.deferred {
            deferred.push([played, options.played(index)]);
        }
        match (free, &self.deferred) {
            (Some(_), _) => Ok(()),
            // Only a false hint calls the spare move alone lost.
            (None, _) if options.node(index).position == L::Word::SPARE => {
                Err(Error::Contradiction)
            }
            (None, None) => self.lost(options.node(index), stack),
            (None, Some(_)) => Ok(self.proved.insert(options.node(index).position)?),
        }
    }

    /// A reply to a position that is proved already. Best is one that answers two moves at once.
    #[inline(always)]
    fn free_reply(&self, options: &Options<L::Word>, open: &Unanswered<L::Word>) -> Option<usize> {
        let mut first = None;
        for (index, &option) in options.positions().iter().enumerate() {
            if self.proved.contains::<L>(option) {
                if open.holds::<L>(options.played(index)) {
                    return Some(index);
                }
                first = first.or(Some(index));
            }
        }
        first
    }

    /// The winning reply whose proof looks smallest. The table may have forgotten them all.
    #[inline(always)]
    fn new_reply(
        &mut self,
        node: Node<L::Word>,
        options: &Options<L::Word>,
        open: &Unanswered<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Result<usize, Error> {
        let table = self.worker.search.table;
        options.positions().iter().for_each(|&option| table.prefetch(option));
        let mut winning = Vec::new();
        for (index, &option) in options.positions().iter().enumerate() {
            if table.is_lost::<L>(option) {
                winning.push(index);
            }
        }
        if let [only] = winning[..] {
            return Ok(only);
        }
        let mut best = None;
        for index in winning {
            let saving = self.saving(options.played(index), node.leaders, open, &mut stack[0]);
            let cost = (2 * options.size(index) as i64 - saving, index);
            best = Some(cost.min(best.unwrap_or(cost)));
        }
        if let Some((_, index)) = best {
            return Ok(index);
        }
        match self.worker.winning_move(node, stack) {
            Ok(Some(reply)) => Ok(options.index_of::<L>(reply).unwrap_or(options.moves)),
            Err(Interrupt::Failed(error)) => Err(error),
            _ => Err(Error::Contradiction),
        }
    }

    /// What it is worth, in half moves of a new position, that the pair rule answers `reply` too.
    #[inline(always)]
    fn saving(
        &self,
        reply: L::Word,
        leaders: L::Word,
        open: &Unanswered<L::Word>,
        options: &mut Options<L::Word>,
    ) -> i64 {
        const NO_FREE_REPLY: i64 = 25;
        const NO_PARTNER: i64 = 5;
        const ONE_REPLY: i64 = 1;
        if !open.holds::<L>(reply) {
            return 0;
        }
        self.expand(
            Node { position: open.part.of & !reply, leaders, earlier: open.part.legal() },
            options,
        );
        match self.free_reply(options, open) {
            None => NO_FREE_REPLY,
            Some(index) if open.holds::<L>(options.played(index)) => ONE_REPLY,
            Some(_) => NO_PARTNER,
        }
    }
}
