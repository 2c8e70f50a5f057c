//! From the bytes of a file to a verified claim (format §6).

use super::collection::{self, Spread};
use super::games::heaps::{Heaps, table};
use super::games::items::ItemRules;
use super::games::{self, Game, WithRules};
use super::kernel::{Cause, Choices, Claim, Digest, Failure, Header, Limits, Result, Setup};
use super::kernel::{line_in_words, on_deep_stack, reader, require, value};
use super::sequences;
use super::verified::Verified;
use std::collections::HashMap;

/// Judges one file. Every claim that it assumes must be among the `earlier` ones.
pub fn verify(file: &[u8], earlier: &[Verified], limits: &Limits) -> Result<Verified> {
    let by_digest: HashMap<_, _> = earlier.iter().map(|part| (part.digest, part)).collect();
    verify_among(file, |digest| by_digest.get(digest).copied(), limits, &|_, _| ())
}

/// As `verify`, with a way to look the earlier claims up and one to share out sections.
pub(crate) fn verify_among<'a>(
    file: &[u8],
    earlier: impl Fn(&Digest) -> Option<&'a Verified>,
    limits: &Limits,
    spread: Spread,
) -> Result<Verified> {
    let (header, body, digest) = reader::read(file)?;

    // The digest finds a part; what counts is the claim that was verified in it (format §5.4).
    let mut cited = Vec::new();
    for (claim, digest) in &header.assumed {
        let part = earlier(digest).ok_or_else(|| missing_part(digest))?;
        require(part.header.claim == *claim, "a cited part proves another claim")?;
        cited.push(part);
    }

    let proof = Proof { header: &header, body, cited: &cited, limits };
    let Checked { line, table, on_heaps } = on_deep_stack(|| proof.check(spread))?;
    let facts = sequences::all().flat_map(|sequence| sequence.facts(&header, &table)).collect();
    Ok(Verified { header, digest, line, on_heaps, facts, table })
}

fn missing_part(digest: &Digest) -> Failure {
    let name = blake3::Hash::from_bytes(*digest);
    let reason = format!("incomplete: the cited part {name} was not verified in this run");
    Failure::new(Cause::MissingPart(*digest), reason)
}

#[derive(Clone, Copy)]
struct Proof<'a> {
    header: &'a Header,
    body: &'a [u8],
    /// The verified claims that the header assumes.
    cited: &'a [&'a Verified],
    limits: &'a Limits,
}

/// What checking finds out beside the verdict.
#[derive(Default)]
struct Checked {
    line: Vec<String>,
    table: Vec<u32>,
    on_heaps: bool,
}

impl<'a> Proof<'a> {
    fn check(self, spread: Spread) -> Result<Checked> {
        if let Claim::Collection(sections) = &self.header.claim {
            let table = collection::check_all(sections, self.body, self.limits, spread)?;
            return Ok(Checked { table, ..Checked::default() });
        }
        match games::build(&self.header.setup)? {
            Game::Heaps(heaps) => self.check_heaps(&heaps),
            game => (game.with_rules(self))
                .unwrap_or_else(|| Err(Failure::rejected("this game has no claims in format 1"))),
        }
    }

    /// format-games §2.2.
    fn check_heaps(self, game: &Heaps) -> Result<Checked> {
        let Self { header, body, limits, .. } = self;
        let corner = match (&header.claim, &header.setup.start) {
            (Claim::Table { corner }, None) => corner.clone(),
            (Claim::Value { line, .. }, Some(start)) if line.is_empty() => {
                game.corner_for(start)?
            }
            _ => {
                return Err(Failure::rejected(
                    "a heap game claims a table or the value of a start",
                ));
            }
        };
        let cited = self.cited_table(game, &corner)?;
        let counts = (header.positions, header.replies);
        let mut table = table::check(game, &corner, cited, counts, Choices::new(body), limits)?;
        if let (Claim::Value { value, .. }, Some(start)) = (&header.claim, &header.setup.start) {
            let holds = *value == game.value_of(start, &table);
            require(holds, "the table gives the start another value than the claim does")?;
            table = Vec::new();
        }
        Ok(Checked { table, on_heaps: true, ..Checked::default() })
    }

    /// The values of the verified table that gives the game its moves; empty if it needs none.
    fn cited_table(self, game: &Heaps, corner: &[u32]) -> Result<&'a [u32]> {
        match (game.cites, self.cited) {
            (None, []) => Ok(&[]),
            (Some(name), [part]) => {
                let wanted =
                    Setup { game: name.to_owned(), start: None, ..self.header.setup.clone() };
                require(
                    part.header.setup == wanted,
                    "the cited table has other rules or parameters",
                )?;
                let same_box = part.header.claim == Claim::Table { corner: corner.to_vec() };
                require(same_box, "the cited file is not a table with the same corner")?;
                match part.table() {
                    [] => Err(Failure::unjudged("the values of the cited table were not kept")),
                    values => Ok(values),
                }
            }
            (None, _) => Err(Failure::rejected("this game assumes no claims")),
            (Some(name), _) => Err(Failure::rejected(format!("one table of {name} must be cited"))),
        }
    }
}

/// A claim about one position of a game on items (format §5).
impl WithRules for Proof<'_> {
    type Output = Result<Checked>;

    fn run<R: ItemRules>(self, rules: &R) -> Self::Output {
        let Self { header, body, cited, limits } = self;
        let start = rules.start(&header.setup)?;
        let lists = header.positions.saturating_add(header.replies);
        limits.allow_work(lists.saturating_mul(rules.moves_scanned() as u64))?;
        let same_setup = cited.iter().all(|part| part.header.setup == header.setup);
        require(same_setup, "a cited part has other rules or parameters")?;
        value::check(rules, start, header, Choices::new(body), limits, |_, _| ())?;
        Ok(Checked { line: line_in_words(rules, start, header.claim.line()), ..Checked::default() })
    }
}
