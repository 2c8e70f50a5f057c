//! The arena of a claim about a board, whose moves go by the user's labels.
//!
//! A proof may be spread over sections, each of which takes over the claims of earlier ones
//! (format-boards §4). So a position is held as *pieces*, each with the section that proves it: the
//! first that claims it, or else the one in which play reached it. With values each part is a piece,
//! and otherwise the whole position is one. A section is walked only when play needs a move of it.

use super::convention::Convention;
use super::duel::{self, Arena, NO_REPLY, Played};
use super::plan::{self, Plan};
use super::typed;
use crate::shape::Shape;
use crate::strategy::Strategy;
use crate::words;
use anyhow::{Context, Result};
use gamecert_check::Limits;
use gamecert_check::games::board::{self, BoardRules, Earlier, Position, chains};
use gamecert_check::kernel::graph::Scored;
use gamecert_check::kernel::{Claims, Rules, Section, Start, on_deep_stack};
use gamecert_input::wording::{joined, printable};
use serde_json::Value;
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

/// The fields of each part, in order.
type Parts = Vec<Vec<i64>>;

struct BoardProof {
    /// The claim's section, after those that it follows.
    sections: Vec<Link>,
    /// For a start and its flag, the first section that claims it.
    claimed_in: HashMap<(Parts, bool), usize>,
    has_values: bool,
    shape: Shape,
    convention: Convention,
}

struct Link {
    section: Section,
    body: Vec<u8>,
    earlier: Earlier,
    walked: OnceCell<Walked>,
}

struct Walked {
    rules: BoardRules,
    plan: Plan<Position, board::Played>,
}

#[derive(Clone)]
struct Piece {
    section: usize,
    parts: Parts,
}

#[derive(Clone)]
struct State {
    pieces: Vec<Piece>,
    is_own_turn: bool,
    /// The move that a proof of values gives here by name, and the pieces after it.
    given: Option<Played<Vec<Piece>>>,
}

/// The game of the claim with this place in the section with this number.
pub fn start(file: &[(Section, &[u8])], number: usize, place: usize) -> Result<Box<dyn Strategy>> {
    let all: Vec<_> = file.iter().map(|(section, _)| section).collect();
    let mut chain = chains(&all).into_iter().find(|it| it.contains(&number)).context(NO_REPLY)?;
    chain.retain(|&other| other <= number);
    let earlier = Earlier::of_each(&all);
    let link = |&at: &usize| Link {
        section: all[at].clone(),
        body: file[at].1.to_vec(),
        earlier: earlier[at].clone(),
        walked: OnceCell::new(),
    };
    let last = chain.len() - 1;
    let mut claimed_in = HashMap::new();
    for (section, &at) in chain[..last].iter().enumerate() {
        for (start, flag) in passed_on(&all[at].claims) {
            claimed_in.entry((parts_of(start), flag)).or_insert(section);
        }
    }

    let Section { setup, claims, .. } = all[number];
    let shape = Shape::of(setup).context(NO_REPLY)?;
    let start = words::start(claims, place).context(NO_REPLY)?;
    let json = parts_of(start).iter().map(|part| shape.show(&joined(part, ","))).collect();
    let shown = words::start_in_words(setup, start);
    let (convention, aim) = Convention::of(claims, place, &shown, json)?;
    let has_values = matches!(claims, Claims::Values(_));
    let sections = chain.iter().map(link).collect();
    let proof = BoardProof { sections, claimed_in, has_values, shape, convention };

    let whole = Piece { section: last, parts: parts_of(start) };
    let mut given = None;
    if matches!(claims, Claims::Values(values) if values[place].1.is_none()) {
        let (Walked { plan, .. }, position) = proof.open(&whole)?;
        let opening = plan.values().and_then(|values| values.opening(position));
        given = Some(proof.play(&[], &whole, opening.context(NO_REPLY)?, false)?);
    }
    let is_own_turn = aim.moves_first();
    let at = State { pieces: proof.pieces(whole, is_own_turn), is_own_turn, given };
    duel::start(proof, at, aim)
}

/// The starts that later sections take over, each with its flag.
fn passed_on(claims: &Claims) -> Vec<(&Start, bool)> {
    match claims {
        Claims::Values(values) => {
            values.iter().filter(|it| it.1.is_some()).map(|(start, _)| (start, false)).collect()
        }
        Claims::Wins { starts, .. } => starts.iter().map(|(at, first)| (at, *first)).collect(),
        Claims::Bound { starts, .. } => starts.iter().map(|start| (start, false)).collect(),
        Claims::Table { .. } | Claims::Period { .. } => Vec::new(),
    }
}

/// Of a start that is verified, and so well spelled.
fn parts_of(start: &Start) -> Parts {
    let fields = |part: &String| part.split(',').filter_map(|field| field.parse().ok()).collect();
    let mut parts: Parts = start.iter().map(fields).collect();
    parts.sort();
    parts
}

impl BoardProof {
    /// The walk through a piece's section, and the position that the piece is there.
    fn open(&self, piece: &Piece) -> Result<(&Walked, Position)> {
        let Link { section, body, earlier, walked } = &self.sections[piece.section];
        let walk = || {
            let rules =
                BoardRules::new(&section.setup.parameters, earlier.clone(), &Limits::default())?;
            let plan = plan::scored(&rules, &|start| rules.start(start), (section, body))?;
            Ok(Walked { rules, plan })
        };
        let walked = match walked.get() {
            Some(walked) => walked,
            None => on_deep_stack(walk).map(|fresh| walked.get_or_init(|| fresh))?,
        };
        let start = piece.parts.iter().map(|part| joined(part, ",")).collect();
        Ok((walked, walked.rules.start(&start)?))
    }

    /// The pieces of a position that play has reached in some section.
    fn pieces(&self, reached: Piece, is_own_turn: bool) -> Vec<Piece> {
        let at_home = |parts: Parts| {
            let key = (parts, is_own_turn && !self.has_values);
            let claimed = self.claimed_in.get(&key).copied().unwrap_or(usize::MAX);
            Piece { section: claimed.min(reached.section), parts: key.0 }
        };
        match self.has_values {
            true => reached.parts.iter().map(|part| at_home(vec![part.clone()])).collect(),
            false => vec![at_home(reached.parts.clone())],
        }
    }

    /// What a move leaves of a piece, in the same section.
    fn after(&self, piece: &Piece, played: board::Played) -> Result<Piece> {
        let (Walked { rules, .. }, position) = self.open(piece)?;
        Ok(Piece { section: piece.section, parts: rules.parts(rules.play(position, played)) })
    }

    /// A move in `piece`, beside which lie the `others`.
    fn play(
        &self,
        others: &[Piece],
        piece: &Piece,
        played: board::Played,
        then_own_turn: bool,
    ) -> Result<Played<Vec<Piece>>> {
        let mut name = printable(&self.open(piece)?.0.rules.board().moves[played.number].label);
        if !others.is_empty() || piece.parts.len() > 1 {
            name += &format!(" in {}", self.shape.show(&joined(&piece.parts[played.part], ",")));
        }
        let left = self.pieces(self.after(piece, played)?, then_own_turn);
        Ok((name, [others, &left].concat()))
    }

    /// The move that takes the values' XOR to 0, where every part is proved.
    fn move_to_zero(&self, pieces: &[Piece]) -> Result<Played<Vec<Piece>>> {
        let mut lower = Vec::new();
        for piece in pieces {
            let (Walked { plan, .. }, part) = self.open(piece)?;
            lower.push(plan.values().context(NO_REPLY)?.moves_down(part));
        }
        let total = lower.iter().fold(0, |total, moves| total ^ moves.len());
        let lowering = |at: usize| Some((at, *lower[at].get(lower[at].len() ^ total)?));
        let (at, played) = (0..pieces.len()).find_map(lowering).context(NO_REPLY)?;
        self.play(&without(pieces, at), &pieces[at], played, false)
    }

    fn shown_parts(&self, at: &State) -> Vec<String> {
        let mut parts: Vec<_> = at.pieces.iter().flat_map(|piece| &piece.parts).collect();
        parts.sort();
        parts.into_iter().map(|part| self.shape.show(&joined(part, ","))).collect()
    }
}

fn without(pieces: &[Piece], at: usize) -> Vec<Piece> {
    [&pieces[..at], &pieces[at + 1..]].concat()
}

impl Arena for BoardProof {
    type State = State;

    fn rules(&self) -> String {
        let end = self.convention.in_words();
        format!("The certificate carries the rules, and each move goes by its label. {end}")
    }

    fn show(&self, at: &State) -> String {
        let parts = self.shown_parts(at);
        format!("Position: {}", if parts.is_empty() { "nothing".into() } else { parts.join(" + ") })
    }

    fn as_json(&self, at: &State) -> Value {
        self.shown_parts(at).into()
    }

    fn options(&self, at: &State) -> Result<Vec<Played<State>>> {
        let is_own_turn = self.convention.turn_after(at.is_own_turn);
        let mut options = Vec::new();
        let mut seen = HashSet::new();
        for (place, piece) in at.pieces.iter().enumerate() {
            let (Walked { rules, plan }, position) = self.open(piece)?;
            let others = without(&at.pieces, place);
            let mut moves = Vec::new();
            rules.learn_moves(position)?;
            rules.moves(position, &[], &mut moves);
            // Equal parts have the same moves.
            moves.retain(|played| seen.insert((&piece.parts[played.part], played.number)));
            for played in moves {
                let (name, pieces) = self.play(&others, piece, played, is_own_turn)?;
                let reply = plan.values().and_then(|values| values.reply(position, played));
                let answer = |reply| self.play(&others, &self.after(piece, played)?, reply, false);
                let given = reply.map(answer).transpose()?;
                options.push((name, State { pieces, is_own_turn, given }));
            }
        }
        Ok(options)
    }

    fn choice(&self, at: &State) -> Result<Option<Played<State>>> {
        let chosen = match (&at.given, &at.pieces[..]) {
            (Some(given), _) => Some(given.clone()),
            (None, [whole]) if !self.has_values => {
                let (Walked { plan, .. }, position) = self.open(whole)?;
                let chosen = plan.forced((position, at.is_own_turn));
                chosen.map(|played| self.play(&[], whole, played, false)).transpose()?
            }
            (None, pieces) => at.is_own_turn.then(|| self.move_to_zero(pieces)).transpose()?,
        };
        Ok(chosen.map(|(name, pieces)| (name, State { pieces, is_own_turn: false, given: None })))
    }

    /// In a sum a label is enough if only one part has that move.
    fn read_move(&self, at: &State, text: &str) -> Option<Result<usize>> {
        let options = self.options(at).ok().filter(|_| self.shown_parts(at).len() > 1)?;
        let labels = options.iter().filter_map(|(name, _)| Some(name.rsplit_once(" in ")?.0));
        typed::place_of(text, &Vec::from_iter(labels)).ok().map(Ok)
    }

    fn ending(&self, at: &State) -> Option<String> {
        self.convention.ending(|| {
            let (Walked { rules, .. }, end) = self.open(at.pieces.first()?).ok()?;
            rules.result(end).ok()
        })
    }
}
