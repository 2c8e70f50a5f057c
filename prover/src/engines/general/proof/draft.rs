//! The sections of one judgement, as they are written.
//!
//! A walk stops when its section is full, or when it nests deeper than the checker allows. No work
//! is lost by that. Below the positions that were still open hang proofs that are finished, and
//! their bits stand in the body in just the order in which the checker could verify them as claims
//! of their own. So they become such claims, and only the open positions' own choices are cut out.
//! The walk then begins its claim again, and finds the finished ones proved.

use super::marks::Marks;
use crate::engines::general::alpha_beta::Threshold;
use crate::engines::general::game::{Family, Game, in_words};
use crate::engines::general::line::{ADVICE, LONGEST_PLAY};
use crate::engines::general::options::Options;
use crate::engines::general::player::Player;
use crate::engines::runtime::{Error, Interrupt};
use crate::writer::collection::{Claims, Section, Start, Steps};
use gamecert_check::kernel::Setup;
use gamecert_input::wording::grouped;
use std::ops::Range;

/// The checker follows proofs of values no deeper than 10,000 positions.
const DEEPEST: usize = 9_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Judgement {
    Values,
    Wins { misere: bool, endless: bool },
    Bound { at_least: bool, score: i64 },
}

impl Judgement {
    /// The key of the mark of a position with this value. A flag belongs to the state.
    #[inline(always)]
    pub fn key(self, position: u64, value: u32) -> u64 {
        if self != Self::Values && value == 1 { !position } else { position }
    }

    /// The test of alpha-beta that a bound or a misère win rests on.
    pub fn threshold(self) -> Threshold {
        match self {
            Self::Bound { at_least, score } => {
                Threshold::of(i128::from(score) + i128::from(!at_least))
            }
            _ => Threshold::misere(),
        }
    }
}

pub struct Claim {
    pub start: Start,
    pub position: Vec<u64>,
    /// A Grundy value, or `None` for a win. In forcing it is the flag, as 0 or 1.
    pub value: Option<u32>,
}

impl Claim {
    pub fn new(game: &dyn Game, position: &[u64], value: u32) -> Self {
        Self { start: game.spelled(position), position: position.to_vec(), value: Some(value) }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    New,
    Open,
    Proved(u16),
}

pub enum Stop {
    Full,
    /// This position with this value must be proved first.
    Deep(Vec<u64>, u32),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Interrupt> for Stop {
    fn from(interrupt: Interrupt) -> Self {
        Self::Failed(interrupt.into())
    }
}

/// One kind of proof.
pub trait Walk {
    fn player(&mut self) -> &mut Player;
    /// Writes the proof that the only position in `start` has this value.
    fn claim(&mut self, draft: &mut Draft, start: &Options, value: Option<u32>)
    -> Result<(), Stop>;
}

/// How far a section had come when a position or a claim was begun.
#[derive(Clone, Copy)]
struct Point {
    bits: u64,
    replies: u64,
    finished: usize,
    words: usize,
}

/// A proved position below an open one.
struct Finished {
    value: u32,
    words: Range<usize>,
    bits: Range<u64>,
    replies: u64,
}

pub struct Draft<'a> {
    setup: &'a Setup,
    pub judgement: Judgement,
    most_positions: u64,
    sections: Vec<Section>,
    /// The keys and values of the claims so far that the next section will take over.
    inherited: Vec<(u64, u32)>,
    claims: Vec<Claim>,
    steps: Steps,
    pub marks: Marks<Mark>,
    /// Each with the place of its mark.
    open: Vec<(usize, Point)>,
    finished: Vec<Finished>,
    words: Vec<u64>,
}

impl<'a> Draft<'a> {
    pub fn new(setup: &'a Setup, judgement: Judgement, most_positions: u64) -> Result<Self, Error> {
        Ok(Self {
            setup,
            judgement,
            most_positions,
            sections: Vec::new(),
            inherited: Vec::new(),
            claims: Vec::new(),
            steps: Steps::default(),
            marks: Marks::new()?,
            open: Vec::new(),
            finished: Vec::new(),
            words: Vec::new(),
        })
    }

    pub fn most_positions(&self) -> u64 {
        self.most_positions
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    #[inline(always)]
    pub fn choose(&mut self, index: usize, count: usize) {
        self.steps.body.choose(index, count);
    }

    #[inline(always)]
    pub fn reply(&mut self, index: usize, count: usize) {
        self.steps.replies += 1;
        self.choose(index, count);
    }

    /// Begins the proof of a position that is not proved.
    #[inline(always)]
    pub fn open(
        &mut self,
        game: &dyn Game,
        key: u64,
        position: &[u64],
        value: u32,
    ) -> Result<(), Stop> {
        if self.steps.positions >= self.most_positions {
            return Err(Stop::Full);
        } else if self.judgement == Judgement::Values && self.depth() == DEEPEST {
            return Err(Stop::Deep(position.to_vec(), value));
        }
        let place = self.marks.place(self.judgement.key(key, value))?;
        if std::mem::replace(self.marks.at(place), Mark::Open) == Mark::Open {
            return Err(cycle(game, position).into());
        }
        self.open.push((place, self.point()));
        Ok(())
    }

    /// Ends the proof that was begun last.
    #[inline(always)]
    pub fn close(&mut self, position: &[u64], value: u32) {
        let (place, begun) = self.open.pop().expect("a position is open");
        *self.marks.at(place) = Mark::Proved(value as u16);
        self.steps.positions += 1;
        self.finished.truncate(begun.finished);
        self.words.truncate(begun.words);
        self.words.extend_from_slice(position);
        self.finished.push(Finished {
            value,
            words: begun.words..self.words.len(),
            bits: begun.bits..self.steps.body.bits(),
            replies: self.steps.replies - begun.replies,
        });
    }

    pub(super) fn prove(
        mut self,
        walk: &mut dyn Walk,
        claims: impl Iterator<Item = Claim>,
    ) -> Result<Vec<Section>, Error> {
        let mut has_proved_one = false;
        let mut pending = Vec::new();
        for claim in claims {
            pending.push(claim);
            while let Some(claim) = pending.pop() {
                let begun = self.point();
                let start = Options::whole(walk.player().width, &claim.position);
                let walked = walk.claim(&mut self, &start, claim.value);
                let player = walk.player();
                match walked {
                    Ok(()) => {
                        self.add_claim(player, claim);
                        has_proved_one = true;
                    }
                    Err(Stop::Failed(error)) => return Err(error),
                    Err(Stop::Deep(position, _)) if pending.len() * DEEPEST > LONGEST_PLAY => {
                        return Err(cycle(&*player.game, &position));
                    }
                    Err(Stop::Deep(position, value)) => {
                        self.keep_finished(player, begun);
                        pending.extend([claim, Claim::new(&*player.game, &position, value)]);
                    }
                    Err(Stop::Full) if self.can_end(player, has_proved_one) => {
                        self.keep_finished(player, begun);
                        self.end_section(player)?;
                        has_proved_one = false;
                        pending.push(claim);
                    }
                    Err(Stop::Full) => return Err(too_large(self.most_positions)),
                }
                self.finished.clear();
                self.words.clear();
            }
        }
        let last = self.section(walk.player());
        self.sections.push(last);
        Ok(self.sections)
    }

    #[inline(always)]
    fn point(&self) -> Point {
        let (bits, replies) = (self.steps.body.bits(), self.steps.replies);
        Point { bits, replies, finished: self.finished.len(), words: self.words.len() }
    }

    /// Whether a new section would bring the walk further.
    fn can_end(&self, player: &Player, has_proved_one: bool) -> bool {
        // Where play may be endless, a finished position can rest on an open one.
        let is_endless = matches!(self.judgement, Judgement::Wins { endless: true, .. });
        !is_endless && (player.family == Family::Board || has_proved_one)
    }

    fn add_claim(&mut self, player: &Player, claim: Claim) {
        let is_marked = self.judgement != Judgement::Values || claim.position.len() == player.width;
        if let Some(value) = claim.value.filter(|_| is_marked && player.family == Family::Board) {
            let key = Options::whole(player.width, &claim.position).key(0);
            self.inherited.push((self.judgement.key(key, value), value));
        }
        self.claims.push(claim);
    }

    /// Turns the finished proofs of a walk that has stopped into claims, and drops the rest.
    fn keep_finished(&mut self, player: &Player, begun: Point) {
        let finished = std::mem::take(&mut self.finished);
        self.steps.body.keep(begun.bits, finished.iter().map(|proof| proof.bits.clone()));
        self.steps.replies =
            begun.replies + finished.iter().map(|proof| proof.replies).sum::<u64>();
        for Finished { value, words, .. } in finished {
            self.add_claim(player, Claim::new(&*player.game, &self.words[words], value));
        }
        for (place, _) in self.open.drain(..) {
            *self.marks.at(place) = Mark::New;
        }
    }

    fn end_section(&mut self, player: &Player) -> Result<(), Error> {
        let section = self.section(player);
        self.sections.push(section);
        self.marks = Marks::new()?;
        for &(key, value) in &self.inherited {
            let place = self.marks.place(key)?;
            *self.marks.at(place) = Mark::Proved(value as u16);
        }
        Ok(())
    }

    fn section(&mut self, player: &Player) -> Section {
        let single = match &self.claims[..] {
            [Claim { position, value, .. }] if self.judgement == Judgement::Values => {
                player.game.single(self.setup, position, crate::writer::Claim::of(&[], *value))
            }
            _ => None,
        };
        let claims = std::mem::take(&mut self.claims).into_iter();
        let claims = match self.judgement {
            Judgement::Values => Claims::Values(claims.map(|own| (own.start, own.value)).collect()),
            Judgement::Wins { misere, endless } => {
                let starts = claims.map(|own| (own.start, own.value == Some(1))).collect();
                Claims::Wins { misere, endless, starts }
            }
            Judgement::Bound { at_least, score } => {
                Claims::Bound { at_least, score, starts: claims.map(|own| own.start).collect() }
            }
        };
        Section {
            single,
            ..Section::new(&self.setup.into(), claims, std::mem::take(&mut self.steps))
        }
    }
}

fn too_large(positions: u64) -> Error {
    let positions = grouped(positions);
    Error::Game(format!(
        "the proof does not fit in memory: it has over {positions} positions, and each million takes \
         about 90M; raise --memory"
    ))
}

fn cycle(game: &dyn Game, position: &[u64]) -> Error {
    let through = in_words(game, position);
    Error::Game(format!("play can go round a cycle or last too long, from {through}; {ADVICE}"))
}
