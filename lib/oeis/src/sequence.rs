//! A sequence that is audited or submitted, and where its terms come from.

use crate::integer::Integer;
use gamecert_check::Winner;
use gamecert_check::sequences as built_in;
use gamecert_input::wording::joined;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

#[derive(Clone)]
pub struct Sequence {
    /// A new sequence has no A-number yet.
    pub id: Option<String>,
    pub title: String,
    /// The index of the first term.
    pub offset: i64,
    /// The least parameter. For `Shape::Values` it is the offset.
    pub first_k: u64,
    pub shape: Shape,
    pub source: Source,
    /// Whether neither the user nor a file named it.
    pub is_assumed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The value at k is the term with index k.
    Values,
    /// The terms are the k whose value is 1, so each k left out is a claim too.
    /// `side` is who wins there, if the list is one of wins.
    List { side: Option<Winner> },
}

/// What says which verified claims are terms.
#[derive(Clone)]
pub enum Source {
    BuiltIn(&'static built_in::Sequence),
}

/// What the headers in a folder say that it holds.
pub struct Holdings {
    pub has_certificates: bool,
    pub sequences: Vec<&'static str>,
}

impl Sequence {
    /// The sequence that `--sequence` and `--rules` name, if they name one.
    pub(crate) fn chosen(id: Option<&str>, _rules: Option<&Path>) -> anyhow::Result<Option<Self>> {
        id.map(Self::built_in).transpose().map_err(|why| anyhow::anyhow!("--sequence: {why}"))
    }

    pub(crate) fn rules_text(&self) -> Option<&str> {
        None
    }

    /// Looks up an A-number, and says which are known if it is not.
    pub fn built_in(id: &str) -> Result<Self, String> {
        let Some(known) = built_in::find(id) else {
            let known = joined(built_in::all().map(|sequence| sequence.id), ", ");
            return Err(format!("{id} is not built in, so give its --rules; built in are {known}"));
        };
        Ok(Self {
            id: Some(known.id.to_owned()),
            title: known.title.to_owned(),
            offset: known.offset as i64,
            first_k: known.first_k,
            shape: match known.shape {
                built_in::Shape::Values => Shape::Values,
                built_in::Shape::WonBy(winner) => Shape::List { side: Some(winner) },
            },
            source: Source::BuiltIn(known),
            is_assumed: false,
        })
    }

    pub(crate) fn is_built_in(id: &str) -> bool {
        built_in::find(id).is_some()
    }

    /// The sequence to take when none is named: A361457, unless the certificates are against it.
    pub(crate) fn assumed(holdings: Option<&Holdings>) -> Result<Self, String> {
        let usual = built_in::A361457.id;
        let held = holdings.filter(|held| held.has_certificates);
        let id = match held.map_or(&[usual][..], |held| &held.sequences) {
            ids if ids.contains(&usual) => usual,
            [only] => only,
            [] => {
                let why = "the certificates are of no built-in sequence";
                return Err(format!("{why}; give --rules or --sequence"));
            }
            ids => {
                let ids = ids.join(", ");
                return Err(format!("the certificates are of {ids}; choose with --sequence"));
            }
        };
        Ok(Self { is_assumed: true, ..Self::built_in(id)? })
    }

    pub(crate) fn numbered(&self, id: Option<String>) -> Self {
        Self { id, ..self.clone() }
    }

    pub(crate) fn is_list(&self) -> bool {
        self.shape != Shape::Values
    }

    pub(crate) fn is_built_in_a361457(&self) -> bool {
        matches!(self.source, Source::BuiltIn(known) if known.id == built_in::A361457.id)
    }

    /// What holds at a k that a list has, or leaves out.
    pub(crate) fn meaning(&self, is_listed: bool) -> &'static str {
        match self.shape {
            Shape::List { side: Some(side) } if (side == Winner::First) == is_listed => {
                "the first player wins"
            }
            Shape::List { side: Some(_) } => "the second player wins",
            _ if is_listed => "listed(k) is true",
            _ => "listed(k) is false",
        }
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.source {
            Source::BuiltIn(known) => out.write_str(known.id),
        }
    }
}

/// The values that verified proofs give, by k.
#[derive(Clone, Default)]
pub(crate) struct Settled {
    pub values: BTreeMap<u64, Integer>,
}

impl Settled {
    /// The least k that is not settled.
    pub fn first_gap(&self, sequence: &Sequence) -> u64 {
        (sequence.first_k..).find(|k| !self.values.contains_key(k)).unwrap_or(u64::MAX)
    }

    /// The terms from the offset on, up to this k or the first gap, past which no index is known.
    pub fn terms_through(&self, sequence: &Sequence, last_k: u64) -> Vec<Integer> {
        let unbroken = self.values.range(sequence.first_k..self.first_gap(sequence));
        let values = unbroken.take_while(|(k, _)| **k <= last_k);
        match sequence.shape {
            Shape::Values => values.map(|(_, value)| value.clone()).collect(),
            Shape::List { .. } => {
                values.filter(|(_, value)| is_listed(value)).map(|(&k, _)| k.into()).collect()
            }
        }
    }
}

/// What a list's value at some k says.
pub(crate) fn is_listed(value: &Integer) -> bool {
    value.to_u64() == Some(1)
}
