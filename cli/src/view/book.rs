//! What the checker saw on its walk through a proof, kept for looking up.

use super::game::{Game, SharedRules};
use super::library::{Certificate, Library};
use anyhow::{Context, Result, ensure};
use gamecert_check::Limits;
use gamecert_check::kernel;
use gamecert_check::kernel::reader;
use gamecert_check::kernel::value::Step;
use gamecert_check::run::files;
use std::collections::HashMap;

/// The walk recurses as deeply as the checker's own.
const STACK_BYTES: usize = 128 << 20;
const REPLIES_WORTH_A_WAIT: u64 = 2_000_000;
const NO_MOVE: u16 = u16::MAX;

pub struct Book<'a, R: SharedRules> {
    game: &'a Game<R>,
    library: &'a Library,
    /// Where the page of each proved part begins.
    proved: HashMap<R::Position, u32>,
    /// A page is a value n, a move to each value below n, and the reply to each move. Moves are
    /// indices into those of the part, so that a page takes about 30 bytes. A reply that only
    /// becomes legal counts on through the moves of the option.
    pages: Vec<u16>,
    /// The value and the file of each part that a file cites.
    assumed: HashMap<R::Position, (u32, &'a Certificate)>,
    /// The move of a claim of a win.
    pub opening: Option<R::Move>,
}

impl<'a, R: SharedRules> Book<'a, R> {
    /// Reads `root`, but none of its parts yet.
    pub fn new(game: &'a Game<R>, library: &'a Library, root: &Certificate) -> Result<Self> {
        let (proved, assumed) = (HashMap::new(), HashMap::new());
        let mut book = Self { game, library, proved, pages: Vec::new(), assumed, opening: None };
        book.load(root)?;
        Ok(book)
    }

    /// The value of a part, if the files read so far prove or cite it.
    pub fn value(&self, part: R::Position) -> Option<u32> {
        (self.page(part).map(|page| page[0].into()))
            .or_else(|| Some(self.assumed.get(&part)?.0))
            .or_else(|| self.game.moves(part).is_empty().then_some(0))
    }

    /// The move that the proof gives from `part` to a lower `value`.
    pub fn move_down(&self, part: R::Position, value: u32) -> Option<R::Move> {
        let page = self.page(part).filter(|page| value < page[0].into())?;
        Some(self.game.moves(part)[usize::from(page[1 + value as usize])])
    }

    /// The reply that the proof gives to a move in `part`, directly or by the pair rule.
    pub fn reply(&self, part: R::Position, played: R::Move) -> Option<R::Move> {
        let (page, moves) = (self.page(part)?, self.game.moves(part));
        let index = moves.iter().position(|&other| other == played)?;
        let reply = usize::from(page[1 + usize::from(page[0]) + index]);
        let made_legal = || self.moves_after(part, played).get(reply - moves.len()).copied();
        moves.get(reply).copied().or_else(made_legal)
    }

    /// Reads the file that proves `part`, if so far it was only cited.
    pub fn reach(&mut self, part: R::Position) -> Result<()> {
        // A file may do no more than cite the next, and a part without moves gets no page.
        let mut last = None;
        while !self.proved.contains_key(&part)
            && let Some(&(_, file)) = self.assumed.get(&part)
            && last.replace(file.claim.digest()) != Some(file.claim.digest())
        {
            self.load(file)?;
        }
        Ok(())
    }

    fn moves_after(&self, part: R::Position, played: R::Move) -> Vec<R::Move> {
        self.game.moves(self.game.rules.play(part, played))
    }

    fn page(&self, part: R::Position) -> Option<&[u16]> {
        Some(&self.pages[*self.proved.get(&part)? as usize..])
    }

    fn load(&mut self, file: &Certificate) -> Result<()> {
        if file.claim.replies() >= REPLIES_WORTH_A_WAIT {
            super::announce("Loading", &file.path);
        }
        let loaded = std::thread::scope(|scope| {
            let walker = std::thread::Builder::new().stack_size(STACK_BYTES);
            let walker = walker.spawn_scoped(scope, || self.walk(file))?;
            walker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        loaded.with_context(|| format!("cannot load {}", file.path.display()))
    }

    fn walk(&mut self, file: &Certificate) -> Result<()> {
        let (game, limits) = (self.game, Limits::default());
        let bytes = files::read(&file.path, &limits)?;
        let (header, choices, digest) = reader::read(&bytes)?;
        ensure!(digest == file.claim.digest(), "it has changed since it was verified");
        self.proved.try_reserve(header.positions as usize)?;

        let cited = self.library.cited_by(file);
        for &part_file in &cited {
            let (known, parts) = game.split(game.subject_of(&part_file.claim.header().claim));
            if let (&[part], Some(value)) = (&parts[..], part_file.claim.grundy()) {
                self.assumed.insert(part, (value ^ known, part_file));
            }
        }

        // The parts being proved, innermost last, each with where its steps begin.
        let (mut open, mut steps) = (Vec::new(), Vec::new());
        let observe = |part, step| {
            if let Step::Opening(opening) = step {
                return self.opening = Some(opening);
            }
            match open.iter().rposition(|&(other, _)| other == part) {
                Some(depth) => self.finish(&mut open, depth + 1, &mut steps),
                None => open.push((part, steps.len())),
            }
            steps.push(step);
        };
        kernel::value::check(
            &game.rules,
            game.start,
            &header,
            kernel::Choices::new(choices),
            &limits,
            observe,
        )?;
        self.finish(&mut open, 0, &mut steps);
        ensure!(u32::try_from(self.pages.len()).is_ok(), "the proof is too large to play");
        Ok(())
    }

    /// Writes the pages of the open parts from `depth` on.
    fn finish(
        &mut self,
        open: &mut Vec<(R::Position, usize)>,
        depth: usize,
        steps: &mut Vec<Step<R::Move>>,
    ) {
        for (part, first) in open.drain(depth..).rev() {
            self.write_page(part, &steps[first..]);
            steps.truncate(first);
        }
    }

    fn write_page(&mut self, part: R::Position, steps: &[Step<R::Move>]) {
        let moves = self.game.moves(part);
        let index = |played| index_of(played, &moves);
        let first = self.pages.len();
        self.proved.insert(part, first as u32);

        // A proof of value n opens with moves to 0, 1, ..., n-1, and has no other step to n.
        self.pages.push(0);
        for &step in steps {
            if let Step::Lower(played, value) = step
                && value == u32::from(self.pages[first])
            {
                self.pages[first] += 1;
                self.pages.push(index(played));
            }
        }
        let first_reply = self.pages.len();
        self.pages.resize(first_reply + moves.len(), NO_MOVE);
        for &step in steps {
            let Step::Reply(played, reply) = step else { continue };
            let (own, mut partner) = (index(played), index(reply));
            if usize::from(partner) == moves.len() {
                partner += index_of(reply, &self.moves_after(part, played));
            } else if let unanswered @ &mut NO_MOVE =
                &mut self.pages[first_reply + usize::from(partner)]
            {
                *unanswered = own;
            }
            self.pages[first_reply + usize::from(own)] = partner;
        }
    }
}

/// The length of the list if the move is not in it. No game has 2^15 moves.
pub fn index_of<M: Eq>(played: M, moves: &[M]) -> u16 {
    moves.iter().take_while(|other| **other != played).count() as u16
}
