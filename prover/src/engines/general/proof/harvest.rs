//! Reads verified proofs again, to find the entries of the table that would save a search most work.
//!
//! Those are the positions with the largest proofs below them. A search that has them tries the
//! right move first wherever a wrong one would be dear.

use super::draft::Judgement;
use super::marks::Marks;
use crate::engines::engine::Entry;
use crate::engines::general::game::Family;
use crate::engines::general::options::Options;
use crate::engines::general::player::{Player, worth};
use crate::engines::runtime::{Error, Worker, deeper};
use crate::engines::values::Knowledge;
use gamecert_check::kernel::{Choices, Claims, Section};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// A smaller proof is found again in less time than its entry is worth in a pack.
const SMALLEST_PROOF: u64 = 64;

/// The best entries for the sections of one game, which must come in the order of their file.
pub fn harvest(
    mut player: Player,
    sections: &[(&Section, &[u8])],
    most: usize,
) -> Result<Vec<Entry>, Error> {
    let mut best = BinaryHeap::new();
    let mut inherited: BTreeMap<Judgement, Vec<(u64, u32)>> = BTreeMap::new();
    for &(section, body) in sections {
        let (judgement, claims): (_, Vec<_>) = match section.claims {
            Claims::Values(ref claims) if player.family == Family::Board => {
                (Judgement::Values, claims.iter().map(|(start, value)| (start, *value)).collect())
            }
            Claims::Wins { misere: true, endless: false, ref starts } => {
                let claims = starts.iter().map(|(start, first)| (start, Some((*first).into())));
                (Judgement::Wins { misere: true, endless: false }, claims.collect())
            }
            Claims::Bound { at_least, score, ref starts } => (
                Judgement::Bound { at_least, score },
                starts.iter().map(|at| (at, Some(0))).collect(),
            ),
            _ => continue,
        };
        let (choices, marks) = (Choices::new(body), Marks::new()?);
        let mut replay = Replay {
            player: &mut player,
            judgement,
            choices,
            marks,
            best: &mut best,
            most,
            depth: 0,
        };
        let earlier = inherited.entry(judgement).or_default();
        earlier.iter().try_for_each(|&(key, value)| replay.mark(key, value))?;
        for (start, value) in claims {
            let start = Options::whole(replay.player.width, &replay.player.game.read(start)?);
            replay.claim(&start, value)?;
            let value = value.filter(|_| replay.player.family == Family::Board);
            earlier.extend(value.map(|value| (judgement.key(start.key(0), value), value)));
        }
    }
    Ok(best.into_sorted_vec().into_iter().map(|Reverse(entry)| entry).collect())
}

struct Replay<'a> {
    player: &'a mut Player,
    judgement: Judgement,
    choices: Choices<'a>,
    marks: Marks<Option<u16>>,
    best: &'a mut BinaryHeap<Reverse<Entry>>,
    most: usize,
    depth: usize,
}

impl Replay<'_> {
    fn claim(&mut self, start: &Options, value: Option<u32>) -> Result<(), Error> {
        match (self.judgement, value) {
            (Judgement::Values, Some(value)) => self.position(start, 0, value),
            (Judgement::Values, None) => {
                let options = self.options(start.position(0))?;
                let opening = self.choices.choose(options.count())?;
                self.position(&options, opening, 0)
            }
            _ => self.force(start, 0, value == Some(1)),
        }
    }

    fn force(&mut self, list: &Options, index: usize, flag: bool) -> Result<(), Error> {
        let key = self.judgement.key(list.key(index), flag.into());
        if self.marks.get(key).is_some() {
            return Ok(());
        }
        let before = self.marks.count();
        self.mark(key, 0)?;
        let options = self.options(list.position(index))?;
        let (side_chooses, next_flag, maximiser_wins) = match self.judgement {
            _ if options.count() == 0 => return Ok(()),
            Judgement::Bound { at_least, .. } => {
                (self.player.maximises(list.position(index))? == at_least, flag, at_least)
            }
            _ => (flag, !flag, flag),
        };
        if side_chooses {
            let chosen = self.choices.choose(options.count())?;
            return self.deeper(|own| own.force(&options, chosen, next_flag));
        }
        self.deeper(|own| {
            (0..options.count()).try_for_each(|at| own.force(&options, at, next_flag))
        })?;
        let threshold = self.judgement.threshold();
        self.offer(threshold.key(list, index), threshold.data(maximiser_wins), before);
        Ok(())
    }

    fn position(&mut self, list: &Options, index: usize, mut missing: u32) -> Result<(), Error> {
        let components = list.components(index);
        for (place, &component) in components.iter().enumerate() {
            if let Some(proved) = self.marks.get(component.key) {
                missing ^= u32::from(proved);
                continue;
            }
            let before = self.marks.count();
            let options = self.options(list.words_of(component))?;
            let value = match place + 1 == components.len() {
                true => missing,
                false => self.choices.choose(options.count() + 1)? as u32,
            };
            self.deeper(|own| own.component(&options, value))?;
            self.mark(component.key, value)?;
            self.offer(component.key, Knowledge::exact(value).0, before);
            missing ^= value;
        }
        Ok(())
    }

    fn component(&mut self, options: &Options, value: u32) -> Result<(), Error> {
        // An option that has shown a lower value is proved, and so skipped below.
        for lower in 0..value {
            let index = self.choices.choose(options.count())?;
            self.position(options, index, lower)?;
        }
        for index in 0..options.count() {
            if options.components(index).iter().all(|own| self.marks.get(own.key).is_some()) {
                continue;
            }
            let replies = self.options(options.position(index))?;
            let choice = self.choices.choose(replies.count() + value as usize)?;
            match choice.checked_sub(replies.count()) {
                Some(lower) => self.position(options, index, lower as u32)?,
                None => self.position(&replies, choice, value)?,
            }
        }
        Ok(())
    }

    fn options(&mut self, position: &[u64]) -> Result<Options, Error> {
        let mut options = Options::default();
        self.player.list(position, &mut options)?;
        Ok(options)
    }

    fn deeper(&mut self, level: impl Fn(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        self.depth += 1;
        deeper(self.depth, &mut || level(self))?;
        self.depth -= 1;
        Ok(())
    }

    fn mark(&mut self, key: u64, value: u32) -> Result<(), Error> {
        let place = self.marks.place(key)?;
        *self.marks.at(place) = Some(value as u16);
        Ok(())
    }

    /// Offers the entry of a position whose proof began when so many were marked.
    fn offer(&mut self, key: u64, data: u64, before: u64) {
        let positions = self.marks.count() - before;
        if positions >= SMALLEST_PROOF {
            self.best.push(Reverse(Worker::entry(key, data, worth(positions))));
        }
        if self.best.len() > self.most {
            self.best.pop();
        }
    }
}
