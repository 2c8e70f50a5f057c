//! The depth-first search.

use super::knowledge::Knowledge;
use super::team::Visit;
use super::worker::{Interrupt, Worker};
use crate::engines::removal::bits::Bits;
use crate::engines::removal::endgame;
use crate::engines::removal::rules::{Move, Options};
use std::sync::atomic::Ordering::Relaxed;

/// A part with fewer moves is settled in well under a millisecond, and by one thread.
const LARGE_IF_DENSE: usize = 47;
const LARGE_IF_SPARSE: usize = 24;

/// A rank sorts options by cost, and holds the option's index in its low bits.
const INDEX_BITS: u32 = 12;
const DEFERRED: u32 = 1 << 31;
const CLOSED: u32 = u32::MAX;

/// The memory of one level of the search.
#[derive(Default)]
pub struct Frame<const W: usize> {
    options: Options<W>,
    /// Of the options whose value is not known.
    ranks: Vec<u32>,
    /// Of those that may still have the value that is looked for.
    queue: Vec<u32>,
}

/// Enough for the longest game.
pub fn frames<const W: usize>() -> Vec<Frame<W>> {
    std::iter::repeat_with(Frame::default).take(64 * W + 2).collect()
}

#[derive(Clone, Copy)]
struct Answer {
    knowledge: Knowledge,
    /// A move of the game to an option that has the value asked for.
    witness: Option<usize>,
}

impl Answer {
    /// From the outcome of a part beside a Nim heap.
    #[inline(always)]
    fn of<const W: usize>(
        outcome: endgame::Outcome,
        options: &Options<W>,
        known: Knowledge,
        heap: u32,
    ) -> Self {
        let witness = match outcome {
            endgame::Outcome::Won(Some(vertex)) => options.moves.get(vertex),
            _ => None,
        };
        let knowledge = known.with(heap, outcome == endgame::Outcome::Lost);
        Self { knowledge, witness: witness.map(|played| played.index) }
    }
}

/// What a search of a part's options for one value came to.
enum Found {
    Option(usize),
    Nothing,
    /// Another thread has answered the question about the part.
    Answered(Knowledge),
}

type Outcome<T> = Result<T, Interrupt>;

impl<const W: usize> Worker<'_, W> {
    /// The value of one of the sums.
    pub fn value(
        &mut self,
        options: &Options<W>,
        index: usize,
        frames: &mut [Frame<W>],
    ) -> Outcome<u32> {
        let sum = &options.sums[index];
        let mut value = sum.known;
        for &part in options.others(sum).iter().chain([&sum.last]).filter(|part| !part.is_empty()) {
            value ^= self.part_value(part, &options.moves, frames)?;
        }
        Ok(value)
    }

    /// The value of a part of a position that has these moves.
    #[inline(always)]
    pub fn part_value(
        &mut self,
        part: Bits<W>,
        moves: &[Move<W>],
        frames: &mut [Frame<W>],
    ) -> Outcome<u32> {
        match self.stored_value(part) {
            Some(value) => Ok(value),
            None => Ok(self.ask(part, u32::MAX, None, moves, frames)?.knowledge.floor()),
        }
    }

    /// Whether one of the sums has this value.
    pub fn has_value(
        &mut self,
        options: &Options<W>,
        index: usize,
        value: u32,
        frames: &mut [Frame<W>],
    ) -> Outcome<bool> {
        Ok(self.compare(options, index, value, frames)?.0)
    }

    /// As `has_value`. If it has not, a move from the sum to that value may be known too.
    #[inline(always)]
    fn compare(
        &mut self,
        options: &Options<W>,
        index: usize,
        value: u32,
        frames: &mut [Frame<W>],
    ) -> Outcome<(bool, Option<usize>)> {
        let sum = &options.sums[index];
        let mut needed = value ^ sum.known;
        if sum.last.is_empty() {
            return Ok((needed == 0, None));
        }
        for &part in options.others(sum) {
            needed ^= self.part_value(part, &options.moves, frames)?;
        }
        let answer = self.ask(sum.last, sum.size, Some(needed), &options.moves, frames)?;
        Ok((answer.knowledge.value() == Some(needed), answer.witness))
    }

    /// Finds out whether the part has the value `asked`, or with `None` what its value is.
    #[inline(never)]
    fn ask(
        &mut self,
        part: Bits<W>,
        size: u32,
        asked: Option<u32>,
        earlier: &[Move<W>],
        frames: &mut [Frame<W>],
    ) -> Outcome<Answer> {
        let is_stored = self.may_be_stored(size, asked);
        let knowledge =
            if is_stored { self.table().get(part.hash()) } else { Knowledge::default() };
        if knowledge.answers(asked) {
            return Ok(Answer { knowledge, witness: None });
        }
        self.count_node()?;
        self.shared.rules.instructions.enable(
            #[inline(always)]
            || {
                let (frame, frames) = frames.split_first_mut().expect("no game is this long");
                frame.options.reset(part, self.shared.rules.below(earlier));
                let moves = frame.options.moves.len();
                let in_graph = match asked {
                    Some(heap @ 0..=1) => self.solve_as_graph(&frame.options, heap)?,
                    _ => None,
                };
                let answer = match in_graph.zip(asked) {
                    Some((outcome, heap)) => Answer::of(outcome, &frame.options, knowledge, heap),
                    None => self.search(frame, knowledge, asked, frames)?,
                };
                if self.is_worth_storing(moves, asked, answer.knowledge.value().is_some()) {
                    self.store(part, answer.knowledge, moves);
                    self.note_for_journal(part, answer.knowledge, moves);
                }
                Ok(answer)
            },
        )
    }

    #[inline(always)]
    fn search(
        &mut self,
        frame: &mut Frame<W>,
        mut knowledge: Knowledge,
        asked: Option<u32>,
        frames: &mut [Frame<W>],
    ) -> Outcome<Answer> {
        let mut witness = self.look_up_options(frame, &mut knowledge, asked);
        if knowledge.answers(asked) {
            return Ok(Answer { knowledge, witness });
        }
        self.rank_options(frame);

        let moves = frame.options.moves.len();
        let is_large = self.team.is_some() && moves >= self.large();
        let depth = self.path.len();
        self.path.extend(is_large.then(|| (frame.options.position.hash(), asked)));
        // One option with the value asked for settles it, so the lower values can wait.
        let mut early =
            asked.filter(|&value| value > knowledge.floor() && Knowledge::has_room_for(value));
        while !knowledge.answers(asked) {
            let value = early.take().unwrap_or(knowledge.floor());
            let found = self.find_option(frame, value, is_large, frames);
            match found.inspect_err(|_| self.path.truncate(depth))? {
                Found::Answered(answer) => knowledge = answer,
                // Only false hints can show more values than there are moves.
                Found::Option(played) if knowledge.floor() as usize <= moves => {
                    knowledge.exclude(value);
                    witness = (asked == Some(value)).then_some(played);
                }
                _ if value == knowledge.floor() => knowledge = Knowledge::exact(value),
                _ => {}
            }
        }
        self.path.truncate(depth);
        Ok(Answer { knowledge, witness })
    }

    /// Splits the options and looks each up, until the question is answered or all are open.
    #[inline(always)]
    fn look_up_options(
        &self,
        frame: &mut Frame<W>,
        knowledge: &mut Knowledge,
        asked: Option<u32>,
    ) -> Option<usize> {
        let Frame { options, ranks, .. } = frame;
        ranks.clear();
        loop {
            let new = options.extend(&self.shared.rules, |sum| self.prefetch(sum, asked));
            if new.is_empty() {
                return None;
            }
            for index in new {
                let value = self.known_value(options, &options.sums[index], asked);
                let value = value.filter(|&value| Knowledge::has_room_for(value));
                ranks.push(if value.is_some() { CLOSED } else { 0 });
                if let Some(value) = value {
                    knowledge.exclude(value);
                    if knowledge.answers(asked) {
                        return (asked == Some(value)).then_some(options.moves[index].index);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn rank_options(&self, Frame { options, ranks, .. }: &mut Frame<W>) {
        let rules = &self.shared.rules;
        let centre = if rules.is_dense { [0, 0] } else { rules.order.centre(&options.moves) };
        let all = (0..).zip(ranks.iter_mut().zip(&options.sums));
        for (index, (rank, sum)) in all.filter(|(_, (rank, _))| **rank != CLOSED) {
            let cost = if rules.is_dense {
                rules.order.cost_if_dense(sum.last, sum.size as usize)
            } else {
                let off_centre = rules.order.distance(&options.moves[index as usize], centre);
                let values = options.others(sum).iter().filter_map(|&part| self.stored_value(part));
                let known = values.fold(sum.known, |known, value| known ^ value);
                let ruled_out = self.table().get(sum.last.hash()).ruled_out();
                rules.order.cost_if_sparse(sum, off_centre, known, ruled_out)
            };
            *rank |= cost << INDEX_BITS | index;
        }
    }

    /// Searches the open options for one that has this value, cheapest first.
    #[inline(always)]
    fn find_option(
        &mut self,
        frame: &mut Frame<W>,
        value: u32,
        is_large: bool,
        frames: &mut [Frame<W>],
    ) -> Outcome<Found> {
        let Frame { options, ranks, queue } = frame;
        queue.clone_from(ranks);
        loop {
            let rank = queue.iter().copied().fold(CLOSED, u32::min);
            if rank == CLOSED {
                return Ok(Found::Nothing);
            }
            let index = rank as usize % (1 << INDEX_BITS);
            let mut visit = None;
            if is_large {
                if let Some(knowledge) = self.look_around(options, queue)? {
                    return Ok(Found::Answered(knowledge));
                }
                visit = self.visit(options, index, ranks, queue);
                if visit.as_ref().zip(self.team).is_some_and(|(visit, team)| !team.enter(visit)) {
                    queue[index] |= DEFERRED;
                    continue;
                }
            }
            let outcome = self.compare(options, index, value, frames);
            visit.zip(self.team).inspect(|(visit, team)| team.leave(visit.option));
            let reply = match outcome {
                Ok((true, _)) => return Ok(Found::Option(options.moves[index].index)),
                Ok((false, reply)) => reply,
                Err(Interrupt::Overtaken) if is_large => continue,
                Err(interrupt) => return Err(interrupt),
            };
            queue[index] = CLOSED;
            // The pair rule: the move just tried answers its own reply.
            let reply = reply.filter(|_| self.shared.rules.keeps_names());
            if let Some(partner) = reply.and_then(|reply| options.place_of(reply))
                && !options.moves[partner].prevents(&options.moves[index])
            {
                queue[partner] = CLOSED;
            }
        }
    }

    fn large(&self) -> usize {
        if self.shared.rules.is_dense { LARGE_IF_DENSE } else { LARGE_IF_SPARSE }
    }

    /// What to tell the other threads before searching an option, if there are any.
    fn visit(
        &self,
        options: &Options<W>,
        index: usize,
        ranks: &[u32],
        queue: &[u32],
    ) -> Option<Visit> {
        self.team.filter(|team| team.has_company)?;
        let open = |ranks: &[u32]| ranks.iter().filter(|&&rank| rank != CLOSED).count();
        let sum = &options.sums[index];
        Some(Visit {
            part: options.position.hash(),
            option: sum.last.hash(),
            looks_lost: 4 * open(queue) <= 3 * open(ranks),
            room_for: 2 * (sum.size as usize / self.large()).pow(3),
            was_deferred: queue[index] & DEFERRED != 0,
        })
    }

    /// Reports progress, and notices what makes the search of this large part pointless.
    fn look_around(&mut self, options: &Options<W>, queue: &[u32]) -> Outcome<Option<Knowledge>> {
        let Some(team) = self.team else { return Ok(None) };
        if team.stop.load(Relaxed) {
            return Err(Interrupt::Stopped);
        }
        if self.path.len() == 1 {
            let states =
                options.sums.iter().zip(queue).map(|(sum, &rank)| (sum.size, rank == CLOSED));
            self.shared.counters.show_openings(states);
        }
        let answered = |&(hash, asked): &(u64, Option<u32>)| {
            Some(self.table().get(hash)).filter(|knowledge| knowledge.answers(asked))
        };
        match self.path.split_last().filter(|_| team.has_company) {
            Some((_, above)) if above.iter().any(|part| answered(part).is_some()) => {
                Err(Interrupt::Overtaken)
            }
            Some((own, _)) => Ok(answered(own)),
            None => Ok(None),
        }
    }
}
