//! What the checker saw on its walk through a proof, kept for looking up.

use super::game::ItemGame;
use crate::strategy::ProofFiles;
use anyhow::{Context, Result, ensure};
use gamecert_check::Limits;
use gamecert_check::games::items::ItemRules;
use gamecert_check::kernel::value::{self, Step};
use gamecert_check::kernel::{self, Choices, Claim, Digest, Header, reader};
use std::collections::HashMap;

const NO_MOVE: u16 = u16::MAX;
const POSITIONS_PER_NOTICE: u64 = 1 << 16;

pub struct ProvedParts<'a, R: ItemRules> {
    pub game: ItemGame<R>,
    files: &'a dyn ProofFiles,
    /// Where the record of each proved part begins.
    proved: HashMap<R::Position, u32>,
    /// A record is a value n, a move to each value below n, and the reply to each move. Moves are
    /// indices into those of the part, so that a record takes about 30 bytes. A reply that only
    /// becomes legal counts on through the moves of the option.
    records: Vec<u16>,
    /// The value and the file of each part that a file cites.
    cited: HashMap<R::Position, (u32, Digest)>,
    /// The move of a claim of a win.
    pub opening: Option<R::Move>,
}

impl<'a, R: ItemRules> ProvedParts<'a, R> {
    /// Reads `root`, but none of its parts yet.
    pub fn new(game: ItemGame<R>, files: &'a dyn ProofFiles, root: &Digest) -> Result<Self> {
        let mut parts = Self {
            game,
            files,
            proved: HashMap::new(),
            records: Vec::new(),
            cited: HashMap::new(),
            opening: None,
        };
        parts.load(root)?;
        Ok(parts)
    }

    /// The value of a part, if the files read so far prove or cite it.
    pub fn value(&self, part: R::Position) -> Option<u32> {
        (self.record(part).map(|record| record[0].into()))
            .or_else(|| Some(self.cited.get(&part)?.0))
            .or_else(|| self.game.moves(part).is_empty().then_some(0))
    }

    /// The move that the proof gives from `part` to a lower `value`.
    pub fn move_down(&self, part: R::Position, value: u32) -> Option<R::Move> {
        let record = self.record(part).filter(|record| value < record[0].into())?;
        Some(self.game.moves(part)[usize::from(record[1 + value as usize])])
    }

    /// The reply that the proof gives to a move in `part`, directly or by the pair rule.
    pub fn reply(&self, part: R::Position, played: R::Move) -> Option<R::Move> {
        let record = self.record(part)?;
        let moves = self.game.moves(part);
        let index = moves.iter().position(|&other| other == played)?;
        let reply = usize::from(record[1 + usize::from(record[0]) + index]);
        let made_legal = || moves_after(&self.game, part, played).get(reply - moves.len()).copied();
        moves.get(reply).copied().or_else(made_legal)
    }

    /// Reads the file that proves `part`, if so far it was only cited.
    pub fn reach(&mut self, part: R::Position) -> Result<()> {
        // A file may do no more than cite the next, and a part without moves gets no record.
        let mut last = None;
        while !self.proved.contains_key(&part)
            && let Some(&(_, digest)) = self.cited.get(&part)
            && last.replace(digest) != Some(digest)
        {
            self.load(&digest)?;
        }
        Ok(())
    }

    fn record(&self, part: R::Position) -> Option<&[u16]> {
        Some(&self.records[*self.proved.get(&part)? as usize..])
    }

    fn load(&mut self, digest: &Digest) -> Result<()> {
        let files = self.files;
        let mut load = || {
            let bytes = files.read(digest)?;
            let (header, body, found) = reader::read(&bytes)?;
            ensure!(found == *digest, "it has changed since it was verified");
            self.note_citations(&header);
            self.walk(&header, body)?;
            ensure!(u32::try_from(self.records.len()).is_ok(), "the proof is too large to play");
            Ok(())
        };
        load().with_context(|| format!("cannot load {}", files.name(digest)))
    }

    fn note_citations(&mut self, header: &Header) {
        for (claim, digest) in &header.assumed {
            let (known, parts) = self.game.split(self.game.subject_of(claim));
            if let (&[part], Claim::Value { value, .. }) = (&parts[..], claim) {
                self.cited.insert(part, (value ^ known, *digest));
            }
        }
    }

    fn walk(&mut self, header: &Header, body: &[u8]) -> kernel::Result<()> {
        let Self { files, proved, records, opening, .. } = self;
        let game = &self.game;
        proved.try_reserve(header.positions as usize)?;
        let mut loaded = 0;
        // The parts being proved, innermost last, each with where its steps begin.
        let mut open: Vec<(R::Position, usize)> = Vec::new();
        let mut steps = Vec::new();
        let mut close_from = |depth: usize, open: &mut Vec<_>, steps: &mut Vec<_>| {
            for (part, first) in open.drain(depth..).rev() {
                proved.insert(part, records.len() as u32);
                write_record(game, part, &steps[first..], records);
                steps.truncate(first);
                loaded += 1;
                if loaded % POSITIONS_PER_NOTICE == 0 {
                    files.on_progress(loaded, header.positions);
                }
            }
        };
        let observe = |part, step| {
            if let Step::Opening(played) = step {
                return *opening = Some(played);
            }
            match open.iter().rposition(|&(other, _)| other == part) {
                Some(depth) => close_from(depth + 1, &mut open, &mut steps),
                None => open.push((part, steps.len())),
            }
            steps.push(step);
        };
        let choices = Choices::new(body);
        let limits = Limits::default();
        kernel::on_deep_stack(|| {
            value::check(&game.rules, game.start, header, choices, &limits, observe)
        })?;
        close_from(0, &mut open, &mut steps);
        Ok(())
    }
}

fn write_record<R: ItemRules>(
    game: &ItemGame<R>,
    part: R::Position,
    steps: &[Step<R::Move>],
    records: &mut Vec<u16>,
) {
    let moves = game.moves(part);
    let first = records.len();

    // A proof of value n opens with moves to 0, 1, ..., n-1, and has no other step to n.
    records.push(0);
    for &step in steps {
        if let Step::Lower(played, value) = step
            && value == u32::from(records[first])
        {
            records[first] += 1;
            records.push(index_of(played, &moves));
        }
    }
    let first_reply = records.len();
    records.resize(first_reply + moves.len(), NO_MOVE);
    let replies = &mut records[first_reply..];
    for &step in steps {
        let Step::Reply(played, reply) = step else { continue };
        let own = index_of(played, &moves);
        let mut partner = index_of(reply, &moves);
        match replies.get_mut(usize::from(partner)) {
            None => partner += index_of(reply, &moves_after(game, part, played)),
            Some(unanswered @ &mut NO_MOVE) => *unanswered = own,
            Some(_) => {}
        }
        replies[usize::from(own)] = partner;
    }
}

fn moves_after<R: ItemRules>(
    game: &ItemGame<R>,
    part: R::Position,
    played: R::Move,
) -> Vec<R::Move> {
    game.moves(game.rules.play(part, played))
}

/// The length of the list if the move is not in it. No game has 2^15 moves.
fn index_of<M: Eq>(played: M, moves: &[M]) -> u16 {
    moves.iter().take_while(|other| **other != played).count() as u16
}
