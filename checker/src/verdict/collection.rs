//! Checks the sections of a collection (format-collections §1 and §2).

use super::games::board::{BoardRules, Earlier, is_board};
use super::games::heaps::{Heaps, period, table};
use super::games::items::ItemRules;
use super::games::parameters::{ANY, list};
use super::games::{self, Game, WithRules};
use super::kernel::force::{Win, force};
use super::kernel::graph::{Bound, Graph, Scored};
use super::kernel::value::Walk;
use super::kernel::{
    Cause, Choices, Claim, Claims, Failure, Limits, Result, Rules, Section, Start,
};
use super::kernel::{Tally, on_deep_stack, reader, require};
use std::sync::OnceLock;

/// The game whose options come from a user's rules file, and its revision.
pub const RULES_FILE: &str = "rules-file";
pub const RULES_FILE_REVISION: u32 = 1;

/// A section whose claims are proved. Only this file makes one.
#[derive(Clone, Debug)]
pub struct Proved {
    section: Section,
    table: Vec<u32>,
}

impl Proved {
    pub fn section(&self) -> &Section {
        &self.section
    }

    /// The values of a table or period section, in the order of its body.
    pub fn table(&self) -> &[u32] {
        &self.table
    }

    /// The value of a single heap, if a table of one heap or a period gives it.
    pub fn heap_value(&self, heap: u64) -> Option<u32> {
        let heap = match &self.section.claims {
            Claims::Table { corner } if corner.len() == 1 => heap,
            &Claims::Period { from, period } => match heap.checked_sub(from.into()) {
                Some(beyond) => u64::from(from) + beyond % u64::from(period),
                None => heap,
            },
            _ => return None,
        };
        let value = self.table.get(usize::try_from(heap).ok()?)?;
        Some(*value).filter(|&value| value != table::NO_POSITION)
    }
}

/// The sections of an intact collection with their bodies, or none for a file of format 1.
/// Nothing is verified.
pub fn open(file: &[u8]) -> Result<Vec<(Section, &[u8])>> {
    let (header, rest, _) = reader::read(file)?;
    let Claim::Collection(sections) = header.claim else { return Ok(Vec::new()) };
    let bodies = bodies(&sections, rest)?;
    Ok(sections.into_iter().zip(bodies).collect())
}

/// Checks one section. One of `rules-file` needs the `outside` game that it is to be true of, and
/// is proved of that game alone. A board's takes over no claims here; see `check_together`.
pub fn check_section(
    section: Section,
    body: &[u8],
    outside: Option<&mut Graph>,
    limits: &Limits,
) -> Result<Proved> {
    let proof = Proof { section: &section, body, earlier: &Earlier::default(), limits };
    let table = on_deep_stack(move || proof.check(outside.as_deref()))?;
    Ok(Proved { section, table })
}

/// May do some of so many jobs beforehand, on any threads with deep stacks. A job says whether it
/// is worth going on. The caller does what is left, so no verdict rests on this.
pub type Spread<'a> = &'a (dyn Fn(usize, &(dyn Fn(usize) -> bool + Sync)) + Sync);

/// Checks sections as if they were a file, so that a board's may follow earlier ones.
pub(crate) fn check_together(
    sections: Vec<(Section, &[u8])>,
    limits: &Limits,
    spread: Spread,
) -> Result<Vec<Proved>> {
    let (sections, bodies): (Vec<_>, Vec<_>) = sections.into_iter().unzip();
    let tables = on_deep_stack(|| check_each(&sections, &bodies, limits, spread, true))?;
    Ok(sections.into_iter().zip(tables).map(|(section, table)| Proved { section, table }).collect())
}

/// Returns the values of a table or period that is the only section.
pub(super) fn check_all(
    sections: &[Section],
    rest: &[u8],
    limits: &Limits,
    spread: Spread,
) -> Result<Vec<u32>> {
    let tables =
        check_each(sections, &bodies(sections, rest)?, limits, spread, sections.len() == 1)?;
    Ok(tables.into_iter().next().unwrap_or_default())
}

/// Succeeds only if every section does, and so all that any of them has taken over is true.
fn check_each(
    sections: &[Section],
    bodies: &[&[u8]],
    limits: &Limits,
    spread: Spread,
    keeps_tables: bool,
) -> Result<Vec<Vec<u32>>> {
    let earlier = Earlier::of_each(&Vec::from_iter(sections));
    let check = |at: usize| {
        let proof =
            Proof { section: &sections[at], body: bodies[at], earlier: &earlier[at], limits };
        match proof.check(None) {
            Ok(table) => Ok(if keeps_tables { table } else { Vec::new() }),
            Err(failure) if failure.cause() == Cause::NeedsRulesFile => Err(failure),
            Err(failure) => Err(failure.within(format!("section {}", at + 1))),
        }
    };
    let outcomes = vec![OnceLock::new(); sections.len()];
    spread(sections.len(), &|at| outcomes[at].get_or_init(|| check(at)).is_ok());
    let outcomes = outcomes.into_iter().enumerate();
    outcomes.map(|(at, outcome)| outcome.into_inner().unwrap_or_else(|| check(at))).collect()
}

fn bodies<'a>(sections: &[Section], mut rest: &'a [u8]) -> Result<Vec<&'a [u8]>> {
    require(!sections.is_empty(), "the collection has no section")?;
    let mut bodies = Vec::new();
    for section in sections {
        let length = usize::try_from(section.body_bytes).unwrap_or(usize::MAX);
        let body = rest.split_off(..length);
        bodies.push(body.ok_or_else(|| Failure::rejected("a body runs past the end of the file"))?);
    }
    require(rest.is_empty(), "bytes follow the last section")?;
    Ok(bodies)
}

#[derive(Clone, Copy)]
struct Proof<'a> {
    section: &'a Section,
    body: &'a [u8],
    earlier: &'a Earlier,
    limits: &'a Limits,
}

impl Proof<'_> {
    /// Returns the values of a table, if the section has one.
    fn check(self, outside: Option<&Graph>) -> Result<Vec<u32>> {
        let Section { setup, claims, .. } = self.section;
        require(setup.start.is_none(), "a section's setup may give no start")?;
        if setup.game == RULES_FILE && setup.revision == RULES_FILE_REVISION {
            self.check_graph(outside.ok_or_else(needs_rules_file)?)?;
            return Ok(Vec::new());
        }
        if is_board(setup) {
            let rules = BoardRules::new(&setup.parameters, self.earlier.clone(), self.limits)?;
            self.check_parts(&rules, |start| rules.start(start))?;
            return Ok(Vec::new());
        }
        match (games::build(setup)?, claims) {
            (Game::Heaps(heaps), Claims::Table { corner }) => self.check_table(&heaps, corner),
            (Game::Heaps(heaps), &Claims::Period { from, period }) => {
                let game = heaps.take_and_break.as_ref().ok_or_else(no_such_claims)?;
                let values = self.check_table(&heaps, &[period::last_heap(game, from, period)?])?;
                period::check(&values, from, period)?;
                Ok(values)
            }
            (game, _) => {
                match game.source() {
                    Some(source) => self.check_graph(&Graph::new(source, self.limits))?,
                    None => game.with_rules(self).ok_or_else(no_such_claims)??,
                }
                Ok(Vec::new())
            }
        }
    }

    fn check_table(self, game: &Heaps, corner: &[u32]) -> Result<Vec<u32>> {
        require(game.cites.is_none(), "this game cites a table, which a collection cannot")?;
        let counts = (self.section.positions, self.section.replies);
        table::check(game, corner, &[], counts, Choices::new(self.body), self.limits)
    }

    fn check_graph(self, graph: &Graph) -> Result<()> {
        self.check_parts(graph, |start| graph.start(start))
    }

    /// Checks claims about a game of parts.
    fn check_parts<G: Scored>(
        self,
        graph: &G,
        position: impl Fn(&Start) -> Result<G::Position>,
    ) -> Result<()> {
        let &Claims::Bound { at_least, score, ref starts } = &self.section.claims else {
            return self.check_alternating(graph, position);
        };
        let starts = each(starts, |start| Ok((position(start)?, false)))?;
        let goal = Bound { graph, at_least, score };
        force(graph, &goal, &starts, Choices::new(self.body), self.tally()?, |_, _| ())
    }

    /// Checks claims about a game of two players who take turns.
    fn check_alternating<R: Rules>(
        self,
        rules: &R,
        position: impl Fn(&Start) -> Result<R::Position>,
    ) -> Result<()> {
        let choices = Choices::new(self.body);
        match &self.section.claims {
            Claims::Values(claims) => {
                let claims = each(claims, |(start, value)| Ok((position(start)?, *value)))?;
                let mut walk = Walk::new(rules, choices, self.tally()?, 0, |_, _| ())?;
                claims.into_iter().try_for_each(|(start, value)| walk.claim(start, value))?;
                walk.finish()
            }
            &Claims::Wins { misere, endless, ref starts } => {
                let starts = each(starts, |(start, first)| Ok((position(start)?, *first)))?;
                force(rules, &Win { misere, endless }, &starts, choices, self.tally()?, |_, _| ())
            }
            _ => Err(no_such_claims()),
        }
    }

    fn tally(self) -> Result<Tally> {
        Tally::new(self.section.positions, self.section.replies, self.limits)
    }
}

impl WithRules for Proof<'_> {
    type Output = Result<()>;

    fn run<R: ItemRules>(self, rules: &R) -> Result<()> {
        let lists = self.section.positions.saturating_add(self.section.replies);
        self.limits.allow_work(lists.saturating_mul(rules.moves_scanned() as u64))?;
        self.check_alternating(rules, |start| match &start[..] {
            [items] => rules.position(&list("a start", items, &ANY)?),
            _ => Err(Failure::rejected("a start of this game is one list of items")),
        })
    }
}

/// Reads each claim of a list, which must have one.
fn each<C, T>(claims: &[C], read: impl Fn(&C) -> Result<T>) -> Result<Vec<T>> {
    require(!claims.is_empty(), "the list of claims is empty")?;
    claims.iter().map(read).collect()
}

fn no_such_claims() -> Failure {
    Failure::rejected("this game has no claims of this kind")
}

fn needs_rules_file() -> Failure {
    let command = "gamecert audit TERMS --rules FILE.py --certificates FOLDER";
    let reason = format!("not judged: its moves come from a rules file; run `{command}`");
    Failure::new(Cause::NeedsRulesFile, reason)
}
