//! What a file of claims states.

use crate::integer::Integer;
use crate::sequence::Sequence;

#[derive(Clone)]
pub struct Claims {
    pub sequence: Sequence,
    pub form: Form,
    pub stated: Stated,
    /// What was passed over, other than comments and the prose of an entry.
    pub notes: Vec<String>,
    /// The lines of an entry's LINKS field.
    pub links: Vec<String>,
}

/// There is at least one term or row.
#[derive(Clone, Debug)]
pub enum Stated {
    Terms(Terms),
    /// Who wins at each of some k, which says nothing about indices or other k.
    Winners(Vec<WinnerRow>),
}

/// Terms with consecutive indices.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub first_index: i64,
    pub terms: Vec<Term>,
    pub complete: Option<Completeness>,
}

#[derive(Clone, Debug)]
pub struct Term {
    pub value: Integer,
    pub line: usize,
}

/// The statement that the file leaves out no term between its last one and this k.
#[derive(Clone, Copy, Debug)]
pub struct Completeness {
    pub through: u64,
    pub line: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct WinnerRow {
    pub k: u64,
    /// Whether the winner is the side that the sequence lists.
    pub is_listed: bool,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    List,
    BracketedList,
    IndexedList,
    BFile,
    Table,
    TableAcross,
    Winners,
    Internal,
    Json,
    WebPage,
    Dump,
}

impl Claims {
    pub(super) fn new(sequence: Sequence, form: Form, stated: Stated) -> Self {
        Self { sequence, form, stated, notes: Vec::new(), links: Vec::new() }
    }

    /// How many terms it claims.
    pub fn count(&self) -> usize {
        match &self.stated {
            Stated::Terms(terms) => terms.terms.len(),
            Stated::Winners(rows) => rows.iter().filter(|row| row.is_listed).count(),
        }
    }
}

impl Terms {
    pub(super) fn starting_at(first_index: i64, terms: Vec<Term>) -> Self {
        Self { first_index, terms, complete: None }
    }

    pub fn indexed(&self) -> impl Iterator<Item = (i64, &Term)> {
        (self.first_index..).zip(&self.terms)
    }

    pub fn last_index(&self) -> i64 {
        self.first_index + self.terms.len() as i64 - 1
    }
}

impl Form {
    pub fn name(self) -> &'static str {
        match self {
            Self::List => "list of terms",
            Self::BracketedList => "list in brackets",
            Self::IndexedList => "list of indexed terms",
            Self::BFile => "b-file",
            Self::Table => "table",
            Self::TableAcross => "table in two rows",
            Self::Winners => "table of winners",
            Self::Internal => "OEIS internal format",
            Self::Json => "OEIS JSON",
            Self::WebPage => "OEIS web page",
            Self::Dump => "stripped dump",
        }
    }

    /// Whether each term stands beside its index, as in a b-file and unlike DATA.
    pub fn has_indices(self) -> bool {
        matches!(self, Self::IndexedList | Self::BFile | Self::Table | Self::TableAcross)
    }
}
