//! A sequence that is audited or submitted, and where its terms come from.

use gamecert_check::Winner;
use gamecert_check::kernel::Header;
use gamecert_check::run::Certificates;
use gamecert_check::sequences as built_in;
use gamecert_input::wording::joined;
use std::fmt;
use std::path::PathBuf;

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
    Rules { path: PathBuf },
}

/// What the headers in a folder say that it holds.
pub struct Holdings {
    pub has_certificates: bool,
    pub sequences: Vec<&'static str>,
}

impl Holdings {
    pub fn of(certificates: &Certificates) -> Self {
        Self::with(certificates, &[])
    }

    /// Counts these headers of certificates to come, too.
    pub(crate) fn with(certificates: &Certificates, more: &[Header]) -> Self {
        let headers = || certificates.files().iter().flat_map(|file| &file.header).chain(more);
        // A proof about any position of its game shows what a folder is for.
        let is_held = |sequence: &&built_in::Sequence| {
            headers().any(|header| match sequence.origin {
                built_in::Origin::Start { game, prefix } => {
                    header.setup.game == game && header.setup.parameters.starts_with(prefix)
                }
                _ => sequence.may_settle(header).is_some(),
            })
        };
        Self {
            has_certificates: headers().next().is_some(),
            sequences: built_in::all().filter(is_held).map(|sequence| sequence.id).collect(),
        }
    }
}

impl Sequence {
    pub(crate) fn has_rules(&self) -> bool {
        matches!(self.source, Source::Rules { .. })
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
        match (&self.source, &self.id) {
            (Source::BuiltIn(known), _) => out.write_str(known.id),
            (Source::Rules { path }, Some(id)) => write!(out, "{id} in {}", path.display()),
            (Source::Rules { path }, None) => write!(out, "the sequence in {}", path.display()),
        }
    }
}
