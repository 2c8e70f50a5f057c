//! The depth-first search.

use super::game::{Component, Effort, Impartial, Sum, Sums};
use super::knowledge::Knowledge;
use crate::engines::runtime::{Error, Interrupt, Next, Question, Queue, Worker, deeper};

type Result<T> = std::result::Result<T, Interrupt>;

/// One thread's search. Its methods take the thread's worker, which holds the table.
pub struct Search<G: Impartial> {
    pub game: G,
    depth: usize,
    /// Boxed, so that a level takes one by moving a word.
    #[allow(clippy::vec_box)]
    spare_frames: Vec<Box<Frame<G::Options>>>,
}

/// The memory of one level of the search.
#[derive(Default)]
struct Frame<O> {
    options: O,
    /// The indices of the options whose value is not known, and the values of the others.
    open: Vec<u32>,
    values: Vec<u32>,
    queue: Queue,
}

#[derive(Clone, Copy)]
struct Answer {
    knowledge: Knowledge,
    /// The move to an option that has the value asked for.
    witness: Option<usize>,
}

/// What a search of a component's options for one value came to.
enum Found {
    Option(usize),
    Nothing,
    /// Another thread has answered the question about the component.
    Answered(Knowledge),
}

impl<G: Impartial> Search<G> {
    pub fn new(game: G) -> Self {
        Self { game, depth: 0, spare_frames: Vec::new() }
    }

    /// The value of one of the sums.
    pub fn value(
        &mut self,
        worker: &mut Worker,
        options: &G::Options,
        index: usize,
    ) -> Result<u32> {
        let sum = &options.sums()[index];
        let mut value = sum.known;
        for &component in options.others(sum).iter().chain([&sum.last]) {
            if !component.is_empty() {
                value ^= self.component_value(worker, options, component)?;
            }
        }
        Ok(value)
    }

    /// The value of a component of one of the sums.
    #[inline(always)]
    pub fn component_value(
        &mut self,
        worker: &mut Worker,
        options: &G::Options,
        component: G::Component,
    ) -> Result<u32> {
        if let Some(value) = Knowledge::stored(worker, component.key()).value() {
            return Ok(value);
        }
        let answer = self.ask(worker, options, component, u32::MAX, None)?;
        Ok(answer.knowledge.value().expect("the search goes on until it has the answer"))
    }

    /// Whether one of the sums has this value.
    pub fn has_value(
        &mut self,
        worker: &mut Worker,
        options: &G::Options,
        index: usize,
        value: u32,
    ) -> Result<bool> {
        Ok(self.compare(worker, options, index, value)?.0)
    }

    /// The value of a sum, if the table has those of its components.
    #[inline(always)]
    pub fn known_value(
        &self,
        worker: &Worker,
        options: &G::Options,
        sum: &Sum<G::Component>,
        asked: Option<u32>,
    ) -> Option<u32> {
        if sum.last.is_empty() {
            return Some(sum.known);
        }
        if !self.game.may_be_stored(sum.size, asked) {
            return None;
        }
        let stored = |component: &G::Component| Knowledge::stored(worker, component.key()).value();
        let value = sum.known ^ stored(&sum.last)?;
        options.others(sum).iter().try_fold(value, |value, other| Some(value ^ stored(other)?))
    }

    /// Prepares for `known_value`.
    #[inline(always)]
    pub fn prefetch(&self, worker: &Worker, sum: &Sum<G::Component>, asked: Option<u32>) {
        if self.game.may_be_stored(sum.size, asked) {
            worker.table().prefetch(sum.last.key());
        }
    }

    /// As `has_value`. If it has not, a move from the sum to that value may be known too.
    #[inline(always)]
    fn compare(
        &mut self,
        worker: &mut Worker,
        options: &G::Options,
        index: usize,
        value: u32,
    ) -> Result<(bool, Option<usize>)> {
        let sum = &options.sums()[index];
        let mut needed = value ^ sum.known;
        if sum.last.is_empty() {
            return Ok((needed == 0, None));
        }
        for &other in options.others(sum) {
            needed ^= self.component_value(worker, options, other)?;
        }
        let asked = (needed < G::LAZY_BELOW).then_some(needed);
        let answer = self.ask(worker, options, sum.last, sum.size, asked)?;
        Ok((answer.knowledge.value() == Some(needed), answer.witness))
    }

    /// Finds out whether the component has the value `asked`, or with `None` what its value is.
    #[inline(never)]
    fn ask(
        &mut self,
        worker: &mut Worker,
        parent: &G::Options,
        component: G::Component,
        size: u32,
        asked: Option<u32>,
    ) -> Result<Answer> {
        let knowledge = match self.game.may_be_stored(size, asked) {
            true => Knowledge::stored(worker, component.key()),
            false => Knowledge::default(),
        };
        if knowledge.answers(asked) {
            return Ok(Answer { knowledge, witness: None });
        }
        worker.count_node()?;
        let mut frame = self.spare_frames.pop().unwrap_or_default();
        self.depth += 1;
        let answer = deeper(self.depth, &mut || {
            self.game.instructions().enable(
                #[inline(always)]
                || self.expand(worker, &mut frame, parent, component, knowledge, asked),
            )
        });
        self.depth -= 1;
        self.spare_frames.push(frame);
        answer
    }

    #[inline(always)]
    fn expand(
        &mut self,
        worker: &mut Worker,
        frame: &mut Frame<G::Options>,
        parent: &G::Options,
        component: G::Component,
        known: Knowledge,
        asked: Option<u32>,
    ) -> Result<Answer> {
        let (depth, nodes_before) = (self.depth - 1, worker.nodes);
        let moves = self.game.begin(&mut frame.options, component, parent, depth)?;
        let solved = match asked {
            Some(value) => self.game.solve_endgame(worker, &frame.options, value)?,
            None => None,
        };
        let mut answer = match solved.zip(asked) {
            Some(((has_it, index), value)) => Answer {
                knowledge: known.with(value, has_it),
                witness: index.map(|index| self.game.move_to(&frame.options, index)),
            },
            None => self.look_up_options(worker, frame, known, asked),
        };
        if !answer.knowledge.answers(asked) {
            let Frame { options, open, queue, .. } = frame;
            queue.clear();
            self.game.rank(options, open, depth, worker.table(), queue);
            let is_shared = self.game.room_for(moves, depth) >= 2.0
                && worker.enter(question(component.key(), asked));
            let searched = self.try_options(worker, frame, answer.knowledge, asked, is_shared);
            if is_shared {
                worker.leave();
            }
            answer = searched?;
        }
        let nodes = worker.nodes - nodes_before + 1;
        let effort = Effort { knowledge: answer.knowledge, asked, depth, moves, nodes };
        self.game.record(worker, component, effort);
        Ok(answer)
    }

    /// Makes the options and looks each up, until the question is answered or all are made.
    #[inline(always)]
    fn look_up_options(
        &self,
        worker: &Worker,
        Frame { options, open, values, .. }: &mut Frame<G::Options>,
        mut knowledge: Knowledge,
        asked: Option<u32>,
    ) -> Answer {
        open.clear();
        values.clear();
        loop {
            let made = open.len() + values.len();
            let new = self.game.extend(options, made, |sum| self.prefetch(worker, sum, asked));
            if new.is_empty() {
                return Answer { knowledge, witness: None };
            }
            for index in new {
                let Some(value) = self.known_value(worker, options, &options.sums()[index], asked)
                else {
                    open.push(index as u32);
                    continue;
                };
                values.push(value);
                knowledge = knowledge.with(value, false);
                if asked == Some(value) {
                    return Answer { knowledge, witness: Some(self.game.move_to(options, index)) };
                }
            }
        }
    }

    /// Rules out one value after another, until the question is answered.
    #[inline(always)]
    fn try_options(
        &mut self,
        worker: &mut Worker,
        frame: &mut Frame<G::Options>,
        mut knowledge: Knowledge,
        asked: Option<u32>,
        is_shared: bool,
    ) -> Result<Answer> {
        let mut witness = None;
        // One option with the value asked for settles it, so the lower values can wait.
        let mut early = asked.filter(|&value| value > knowledge.floor());
        while !knowledge.answers(asked) {
            let value = early.take().unwrap_or(knowledge.floor());
            if value >= G::LAZY_BELOW {
                return Ok(Answer {
                    knowledge: self.mex(worker, frame, is_shared)?,
                    witness: None,
                });
            }
            match self.find_option(worker, frame, value, is_shared)? {
                Found::Answered(answer) => knowledge = answer,
                Found::Option(played) => {
                    knowledge = knowledge.with(value, false);
                    witness = (asked == Some(value)).then_some(played);
                }
                Found::Nothing if value == knowledge.floor() => knowledge = Knowledge::exact(value),
                Found::Nothing => {}
            }
        }
        Ok(Answer { knowledge, witness })
    }

    /// Searches the open options for one that has this value, cheapest first.
    #[inline(always)]
    fn find_option(
        &mut self,
        worker: &mut Worker,
        Frame { options, queue, .. }: &mut Frame<G::Options>,
        value: u32,
        is_shared: bool,
    ) -> Result<Found> {
        queue.rewind(options.sums().len());
        loop {
            let index = match worker.next(queue, is_shared, &|at| self.describe(options, at))? {
                Next::Try(index) => index,
                Next::NoOptionLeft => return Ok(Found::Nothing),
                Next::Answered(data) => return Ok(Found::Answered(Knowledge::of(data))),
            };
            let nodes_before = worker.nodes;
            let reply = match self.compare(worker, options, index, value) {
                Ok((true, _)) => {
                    self.game.learn(options, index, queue, worker.nodes - nodes_before);
                    return Ok(Found::Option(self.game.move_to(options, index)));
                }
                Ok((false, reply)) => reply,
                Err(Interrupt::Overtaken) if is_shared => continue,
                Err(interrupt) => return Err(interrupt),
            };
            queue.close(index);
            if let Some(partner) = reply.and_then(|reply| self.game.partner(options, index, reply))
            {
                queue.close(partner);
            }
        }
    }

    /// Finds the values of all open options, and from them the component's.
    #[inline(never)]
    fn mex(
        &mut self,
        worker: &mut Worker,
        Frame { options, values, queue, .. }: &mut Frame<G::Options>,
        is_shared: bool,
    ) -> Result<Knowledge> {
        queue.rewind(options.sums().len());
        queue.needs_all();
        loop {
            let index = match worker.next(queue, is_shared, &|at| self.describe(options, at))? {
                Next::Try(index) => index,
                Next::NoOptionLeft => break,
                Next::Answered(data) => return Ok(Knowledge::of(data)),
            };
            match self.value(worker, options, index) {
                Err(Interrupt::Overtaken) if is_shared => continue,
                value => values.push(value?),
            }
            queue.close(index);
        }
        let mut is_taken = vec![false; values.len() + 1];
        for &value in values.iter().filter(|&&value| value as usize <= values.len()) {
            is_taken[value as usize] = true;
        }
        let mex = is_taken.iter().take_while(|&&is_taken| is_taken).count() as u32;
        if mex > Knowledge::GREATEST_VALUE {
            let limit = Knowledge::GREATEST_VALUE;
            return Err(Error::Game(format!("a Grundy value is above {limit}")).into());
        }
        Ok(Knowledge::exact(mex))
    }

    /// What the other threads are told of an option.
    fn describe(&self, options: &G::Options, index: usize) -> (u64, f64) {
        let sum = &options.sums()[index];
        (sum.last.key(), self.game.room_for(sum.size as usize, self.depth))
    }
}

fn question(key: u64, asked: Option<u32>) -> Question {
    let is_answered = |data, asked| Knowledge::of(data).answers(u32::try_from(asked).ok());
    Question { key, asked: asked.map_or(-1, i64::from), is_answered }
}
