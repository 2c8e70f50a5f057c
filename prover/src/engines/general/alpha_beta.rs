//! Alpha-beta with a null window: is the score at least this threshold?
//!
//! An answer is itself a bound, often a better one than was asked for, and the table keeps both
//! bounds of a position. A score is found by one test after another until they meet, as in Plaat's
//! MTD. Misère play is the same search, where the player to move scores 1 for a win and else 0.
//!
//! Invariant: a bound is stored only when the bounds of the options imply it. So whatever a proof
//! needs has been in the table.

use super::game::Family;
use super::options::Options;
use super::player::Player;
use crate::engines::runtime::{Interrupt, Next, Question, Queue, SETTLED, Worker, deeper, key_of};

type Result<T> = std::result::Result<T, Interrupt>;

/// The table holds scores as offsets from a base, cut off at this distance.
const FAR: i32 = (1 << 23) - 1;
const BASES_APART: i128 = 1 << 22;

#[derive(Clone, Copy)]
pub struct Threshold {
    is_misere: bool,
    base: i128,
    offset: i32,
    /// Keeps the entries of other bases and other searches apart.
    salt: u64,
}

impl Threshold {
    pub fn misere() -> Self {
        Self { is_misere: true, base: 0, offset: 1, salt: salt(&[1, 0]) }
    }

    pub fn of(score: i128) -> Self {
        let step = (score + BASES_APART / 2).div_euclid(BASES_APART);
        let base = step * BASES_APART;
        Self {
            is_misere: false,
            base,
            offset: (score - base) as i32,
            salt: salt(&[2, step as u64]),
        }
    }

    /// The key of a position's entry.
    #[inline(always)]
    pub fn key(self, options: &Options, index: usize) -> u64 {
        options.key(index) ^ self.salt
    }

    /// The data that says no more than whether a position reaches the threshold.
    pub fn data(self, is_reached: bool) -> u64 {
        match is_reached {
            true => Bounds { least: self.offset, most: FAR }.data(),
            false => Bounds { least: -FAR, most: self.offset - 1 }.data(),
        }
    }

    #[inline(always)]
    fn serves(self, score: i32, maximises: bool) -> bool {
        (score >= self.offset) == maximises
    }

    /// An option's score as the player before it counts it.
    #[inline(always)]
    fn flip(self, score: i32) -> i32 {
        if self.is_misere { 1 - score } else { score }
    }
}

/// Turned, so that it is not the key of a position with these words, which it would cancel.
fn salt(words: &[u64]) -> u64 {
    key_of(words).rotate_left(21)
}

/// Stands for a position's bound. The same score can be its lower and its upper one.
fn fact(key: u64, score: i32, is_lower: bool) -> u64 {
    key ^ salt(&[3, score as u64, is_lower.into()])
}

/// What the maximiser is known to force, and what the minimiser is.
#[derive(Clone, Copy)]
struct Bounds {
    least: i32,
    most: i32,
}

impl Bounds {
    /// The data 0 says nothing.
    #[inline(always)]
    fn of(data: u64) -> Self {
        let field = |shift: u32| (data >> shift) as i32 & 0xFF_FFFF;
        Self { least: field(0) - FAR, most: FAR - field(24) }
    }

    #[inline(always)]
    fn data(self) -> u64 {
        let settled = if self.least == self.most { SETTLED } else { 0 };
        (self.least + FAR) as u64 | ((FAR - self.most) as u64) << 24 | settled
    }

    /// The bound that answers a test, if there is one.
    #[inline(always)]
    fn answer(self, threshold: i32) -> Option<i32> {
        match self {
            Self { least, .. } if least >= threshold => Some(least),
            Self { most, .. } => (most < threshold).then_some(most),
        }
    }
}

/// One thread's search.
pub struct AlphaBeta<'a> {
    pub player: &'a mut Player,
    pub threshold: Threshold,
    depth: usize,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(player: &'a mut Player, threshold: Threshold) -> Self {
        Self { player, threshold, depth: 0 }
    }

    /// Whether the score of the only position in `start` reaches the threshold.
    pub fn reaches(&mut self, worker: &mut Worker, start: &Options) -> Result<bool> {
        Ok(self.test(worker, start, 0)? >= self.threshold.offset)
    }

    /// The score of the only position in `start`, which may be near the guess.
    pub fn score(&mut self, worker: &mut Worker, start: &Options, guess: i64) -> Result<i64> {
        let mut bounds: [Option<i128>; 2] = [None; 2];
        let mut stride = 0;
        let score = loop {
            // Gallop until there are two bounds, and then halve what lies between them.
            self.threshold = Threshold::of(match bounds {
                [None, None] => guess.into(),
                [Some(least), None] => least + 1 + stride / 4,
                [None, Some(most)] => most - stride / 4,
                [Some(least), Some(most)] if least >= most => break least,
                [Some(least), Some(most)] => least + (most - least + 1) / 2,
            });
            stride = (2 * stride + 1).min(1 << 66);
            let found = self.test(worker, start, 0)?;
            let bound = self.threshold.base + i128::from(found);
            bounds[usize::from(found < self.threshold.offset)] = Some(bound);
        };
        // The proof makes these two tests. They are answered already, unless the base has changed.
        for threshold in [score, score + 1] {
            self.threshold = Threshold::of(threshold);
            self.test(worker, start, 0)?;
        }
        Ok(score as i64)
    }

    /// If an option is known to give the player to move what they want, a rank by which to prefer
    /// it. A bound rests on better ones, and on equal ones that were found earlier.
    pub fn rank_if_serving(
        &self,
        worker: &Worker,
        key: u64,
        maximises: bool,
    ) -> Option<(i32, u32)> {
        let (threshold, data) = (self.threshold, worker.table().get(key));
        let score = Bounds::of(data).answer(threshold.offset)?;
        let rank = self.player.rank_of(fact(key, score, score >= threshold.offset), data);
        let score = threshold.flip(score);
        let shortfall = match self.player.family {
            Family::Graph if maximises => -score,
            Family::Graph => score,
            _ => 0,
        };
        threshold.serves(score, maximises).then_some((shortfall, rank))
    }

    /// The index of an option that gives the player to move what they want, if there is one.
    pub fn serving_option(
        &mut self,
        worker: &mut Worker,
        options: &Options,
        maximises: bool,
    ) -> Result<Option<usize>> {
        Ok(self.best_option(worker, options, &mut Queue::default(), maximises, None)?.1)
    }

    /// Whether play that ends here gives the maximiser, or else the minimiser, what they want.
    pub fn end_serves(&mut self, end: &[u64], maximiser: bool) -> Result<bool> {
        let score = self.score_at(end)?;
        Ok(self.threshold.serves(score, maximiser))
    }

    #[inline(always)]
    pub fn maximises(&mut self, position: &[u64]) -> Result<bool> {
        Ok(self.threshold.is_misere || self.player.maximises(position)?)
    }

    /// Returns a score that the maximiser can force, if that is at least the threshold, and
    /// otherwise one that the minimiser can.
    fn test(&mut self, worker: &mut Worker, parent: &Options, index: usize) -> Result<i32> {
        let key = self.threshold.key(parent, index);
        if let Some(score) = Bounds::of(worker.table().get(key)).answer(self.threshold.offset) {
            return Ok(score);
        }
        let nodes_before = worker.nodes;
        worker.count_node()?;
        let mut frame = self.player.spare_frames.pop().unwrap_or_default();
        let (options, queue) = &mut *frame;
        self.player.enter(parent.position(index), self.depth, options)?;
        self.depth += 1;
        let found = deeper(self.depth, &mut || {
            self.expand(worker, parent.position(index), options, queue, key)
        });
        self.depth -= 1;
        self.player.spare_frames.push(frame);
        let (score, found) = found?;
        // Another thread, or this one round a cycle, may have found more meanwhile.
        let known = Bounds::of(worker.table().get(key));
        let bounds =
            Bounds { least: found.least.max(known.least), most: found.most.min(known.most) };
        self.player.date(fact(key, score, score >= self.threshold.offset));
        self.player.keep(worker, key, bounds.data(), self.depth, worker.nodes - nodes_before);
        Ok(score)
    }

    #[inline(always)]
    fn expand(
        &mut self,
        worker: &mut Worker,
        position: &[u64],
        options: &Options,
        queue: &mut Queue,
        key: u64,
    ) -> Result<(i32, Bounds)> {
        if options.count() == 0 {
            let score = self.score_at(position)?;
            return Ok((score, Bounds { least: score, most: score }));
        }
        let maximises = self.maximises(position)?;
        let (score, _) = self.best_option(worker, options, queue, maximises, Some(key))?;
        Ok(match score >= self.threshold.offset {
            true => (score, Bounds { least: score, most: FAR }),
            false => (score, Bounds { least: -FAR, most: score }),
        })
    }

    /// The bound that the options give, and the option that served, if one did. `key` is the
    /// position's, if threads may share it.
    #[inline(never)]
    fn best_option(
        &mut self,
        worker: &mut Worker,
        options: &Options,
        queue: &mut Queue,
        maximises: bool,
        key: Option<u64>,
    ) -> Result<(i32, Option<usize>)> {
        let threshold = self.threshold;
        let depth = self.depth.saturating_sub(1);
        let mut best = if maximises { -FAR } else { FAR };

        // Look every option up before searching any.
        (0..options.count())
            .for_each(|index| worker.table().prefetch(threshold.key(options, index)));
        queue.clear();
        for index in 0..options.count() {
            let bounds = Bounds::of(worker.table().get(threshold.key(options, index)));
            if let Some(score) = bounds.answer(threshold.offset) {
                best = better(best, threshold.flip(score), maximises);
                if threshold.serves(best, maximises) {
                    return Ok((best, Some(index)));
                }
            } else {
                queue.push(index, 0);
            }
        }
        queue.add_costs(|index| self.player.cost(options, index, depth));
        queue.rewind(options.count());

        let is_answered = |data, offset| Bounds::of(data).answer(offset as i32).is_some();
        let question = key.map(|key| Question { key, asked: threshold.offset.into(), is_answered });
        let is_shared = self.player.order.room_for(depth) >= 2.0
            && question.is_some_and(|question| worker.enter(question));
        let found = self.try_options(worker, options, queue, maximises, best, is_shared);
        if is_shared {
            worker.leave();
        }
        found
    }

    #[inline(always)]
    fn try_options(
        &mut self,
        worker: &mut Worker,
        options: &Options,
        queue: &mut Queue,
        maximises: bool,
        mut best: i32,
        is_shared: bool,
    ) -> Result<(i32, Option<usize>)> {
        let threshold = self.threshold;
        loop {
            let describe =
                |at| (threshold.key(options, at), self.player.order.room_for(self.depth));
            let index = match worker.next(queue, is_shared, &describe)? {
                Next::Try(index) => index,
                Next::NoOptionLeft => return Ok((best, None)),
                Next::Answered(data) => {
                    return Ok((Bounds::of(data).answer(threshold.offset).unwrap_or(best), None));
                }
            };
            let nodes_before = worker.nodes;
            match self.test(worker, options, index) {
                Err(Interrupt::Overtaken) if is_shared => continue,
                score => best = better(best, threshold.flip(score?), maximises),
            }
            if threshold.serves(best, maximises) {
                self.player.order.learn(&options.labels, index, queue, worker.nodes - nodes_before);
                return Ok((best, Some(index)));
            }
            queue.close(index);
        }
    }

    #[inline(always)]
    fn score_at(&mut self, end: &[u64]) -> Result<i32> {
        if self.threshold.is_misere {
            return Ok(1);
        }
        let offset = i128::from(self.player.result(end)?) - self.threshold.base;
        Ok(offset.clamp((-FAR).into(), FAR.into()) as i32)
    }
}

#[inline(always)]
fn better(one: i32, other: i32, maximises: bool) -> i32 {
    if maximises { one.max(other) } else { one.min(other) }
}
