//! Writes proofs by following format §5 word for word, for any small game.
//!
//! It is a forger too. Given a false claim it carries on past each step that fails, so the body and
//! the counts fit, and only the test that the step fails can refuse the file.

use crate::certificate::{Certificate, Claim};
use std::collections::HashMap;
use std::hash::Hash;

pub trait Game {
    type Position: Clone + Eq + Hash;
    type Move: Eq;

    /// The header's game, parameters and given start.
    fn setup(&self) -> (String, String, Option<Vec<u32>>);
    fn start(&self) -> Self::Position;
    fn moves(&self, position: &Self::Position) -> Vec<Self::Move>;
    fn play(&self, position: &Self::Position, played: &Self::Move) -> Self::Position;
    fn split(&self, position: &Self::Position) -> (u32, Vec<Self::Position>);
    /// The true value, found without `split`.
    fn grundy(&self, position: &Self::Position) -> u32;

    /// The position after a line of play, unless the line is illegal.
    fn after(&self, line: &[u32]) -> Option<Self::Position> {
        line.iter().try_fold(self.start(), |position, &index| {
            Some(self.play(&position, self.moves(&position).get(index as usize)?))
        })
    }

    fn is_true(&self, claim: &Claim) -> bool {
        match claim {
            Claim::Value { line, value } => {
                self.after(line).is_some_and(|position| self.grundy(&position) == *value)
            }
            Claim::Win { line } => self.after(line).is_some_and(|p| self.grundy(&p) != 0),
            Claim::Table { .. } => false,
        }
    }
}

pub struct Writer<'a, G: Game> {
    game: &'a G,
    memory: HashMap<G::Position, u32>,
    assumed: Vec<(Claim, [u8; 32])>,
    bits: Vec<bool>,
    positions: u64,
    replies: u64,
    random: Option<fastrand::Rng>,
    slip_in: Option<usize>,
    trusts_pairs: bool,
}

impl<'a, G: Game> Writer<'a, G> {
    /// A writer that takes the first choice that works.
    pub fn new(game: &'a G) -> Self {
        Self {
            game,
            memory: HashMap::new(),
            assumed: Vec::new(),
            bits: Vec::new(),
            positions: 0,
            replies: 0,
            random: None,
            slip_in: None,
            trusts_pairs: false,
        }
    }

    /// Takes any choice that works.
    pub fn seeded(self, seed: u64) -> Self {
        Self { random: Some(fastrand::Rng::with_seed(seed)), ..self }
    }

    /// Forgery: passes up this many chances to choose wrongly, and takes the next.
    pub fn slipping(self, chances: usize) -> Self {
        Self { slip_in: Some(chances), ..self }
    }

    /// Forgery: uses the pair rule without testing its conditions.
    pub fn trusting_pairs(self) -> Self {
        Self { trusts_pairs: true, ..self }
    }

    /// Assumes the claims of these files.
    pub fn citing<'c>(self, parts: impl IntoIterator<Item = &'c Certificate>) -> Self {
        parts.into_iter().fold(self, |writer, part| writer.assuming(&part.claim, part.digest()))
    }

    /// Assumes a claim, whatever the file with this digest proves.
    pub fn assuming(mut self, claim: &Claim, digest: [u8; 32]) -> Self {
        if let Claim::Value { line, value } = claim {
            let (known, parts) = self.game.split(&self.game.after(line).expect("a legal line"));
            self.memory.extend(parts.into_iter().take(1).map(|part| (part, value ^ known)));
        }
        self.assumed.push((claim.clone(), digest));
        self
    }

    pub fn write(mut self, claim: Claim) -> Certificate {
        let game = self.game;
        match &claim {
            Claim::Value { line, value } => {
                self.prove(&game.after(line).expect("a legal line"), *value);
            }
            Claim::Win { line } => {
                self.move_to_value(&game.after(line).expect("a legal line"), 0);
            }
            Claim::Table { .. } => {}
        }
        let byte = |bits: &[bool]| (0..bits.len()).map(|i| u8::from(bits[i]) << (7 - i)).sum();
        let (name, parameters, start) = game.setup();
        Certificate {
            version: 1,
            game: name.into(),
            revision: 1,
            parameters: parameters.into(),
            start,
            claim,
            assumed: self.assumed,
            positions: self.positions,
            replies: self.replies,
            body: self.bits.chunks(8).map(byte).collect(),
        }
    }

    fn prove(&mut self, position: &G::Position, value: u32) {
        let (known, parts) = self.game.split(position);
        let mut missing = value ^ known;
        for (index, part) in parts.iter().enumerate() {
            if !self.memory.contains_key(part) {
                let value = if index + 1 == parts.len() { missing } else { self.give_value(part) };
                self.prove_part(part, value);
            }
            missing ^= self.memory[part];
        }
    }

    fn give_value(&mut self, part: &G::Position) -> u32 {
        let (count, value) = (self.game.moves(part).len() as u32, self.game.grundy(part));
        let works: Vec<_> = (0..=count).map(|candidate| candidate == value).collect();
        self.choose(&works).expect("0 can be given") as u32
    }

    fn prove_part(&mut self, part: &G::Position, value: u32) {
        let game = self.game;
        self.positions += 1;
        let moves = game.moves(part);
        let mut answered = vec![false; moves.len()];
        for lower in 0..value {
            self.replies += 1;
            if let Some(index) = self.move_to_value(part, lower) {
                answered[index] = true;
            }
        }
        for (index, played) in moves.iter().enumerate() {
            if answered[index] {
                continue;
            }
            self.replies += 1;
            let option = game.play(part, played);
            let replies = game.moves(&option);
            let restores = replies.iter().map(|b| game.grundy(&game.play(&option, b)) == value);
            let is_lower = (0..value).map(|lower| game.grundy(&option) == lower);
            match self.choose(&restores.chain(is_lower).collect::<Vec<_>>()) {
                Some(choice) if choice < replies.len() => {
                    let (reply, end) = (&replies[choice], game.play(&option, &replies[choice]));
                    self.prove(&end, value);
                    if let Some(partner) = moves.iter().position(|other| other == reply) {
                        let swapped = game.play(part, reply);
                        answered[partner] |= self.trusts_pairs
                            || game.moves(&swapped).contains(played)
                                && game.play(&swapped, played) == end;
                    }
                }
                Some(choice) => self.prove(&option, (choice - replies.len()) as u32),
                None => {}
            }
        }
        self.memory.insert(part.clone(), value);
    }

    /// Chooses a move to a position of this value, proves that, and returns the move's index.
    fn move_to_value(&mut self, position: &G::Position, value: u32) -> Option<usize> {
        let game = self.game;
        let options: Vec<_> = game.moves(position).iter().map(|a| game.play(position, a)).collect();
        let works: Vec<_> = options.iter().map(|option| game.grundy(option) == value).collect();
        let index = self.choose(&works)?;
        self.prove(&options[index], value);
        Some(index)
    }

    /// Writes a choice that works, or failing that any. `None` if there is no choice at all.
    fn choose(&mut self, works: &[bool]) -> Option<usize> {
        let (right, wrong): (Vec<_>, Vec<_>) = (0..works.len()).partition(|&index| works[index]);
        let slips = !wrong.is_empty() && self.slip_in == Some(0);
        if !wrong.is_empty() {
            self.slip_in = self.slip_in.and_then(|chances| chances.checked_sub(1));
        }
        let pool = if slips || right.is_empty() { wrong } else { right };
        let index = match &mut self.random {
            Some(random) => random.choice(pool)?,
            None => *pool.first()?,
        };

        let width = works.len().ilog2();
        let short = (2 << width) - works.len();
        let (code, width) = if index < short { (index, width) } else { (index + short, width + 1) };
        self.bits.extend((0..width).rev().map(|bit| (code >> bit) & 1 == 1));
        Some(index)
    }
}
