//! What the OEIS has already, as far as the given files show it.

use crate::claims::{Claims, Form, Stated};
use crate::sequence::Sequence;
use anyhow::{Result, bail};

/// Each number is the index of a last term.
#[derive(Default)]
pub struct Published {
    is_given: bool,
    /// Whether the lines of LINKS were seen, and with them the addresses.
    shows_links: bool,
    shows_addresses: bool,
    links: Vec<String>,
    /// The digits of the A-number.
    number: String,
    pub data: Option<i64>,
    /// Of a b-file that was given.
    pub table: Option<i64>,
    pub linked_b_file: Option<LinkedBFile>,
}

#[derive(Clone, Copy)]
pub enum LinkedBFile {
    Through(i64),
    /// Its title does not say, as in "Rows n = 0..99, flattened".
    OfUnknownLength,
}

impl Published {
    pub fn new(sequence: &Sequence, entries: &[Claims]) -> Result<Self> {
        let number = sequence.id.as_deref().map_or("xxxxxx", |id| &id[1..]).to_owned();
        let mut published = Self { number, is_given: !entries.is_empty(), ..Self::default() };
        for entry in entries {
            let Stated::Terms(terms) = &entry.stated else {
                bail!("a table of winners is no OEIS entry; give --entry the entry or its b-file");
            };
            let last =
                if entry.form.has_indices() { &mut published.table } else { &mut published.data };
            *last = (*last).max(Some(terms.last_index()));
            published.shows_addresses |= matches!(entry.form, Form::Internal | Form::Json);
            published.shows_links |= published.shows_addresses || entry.form == Form::WebPage;
            published.links.extend(entry.links.iter().map(|link| link.to_lowercase()));
        }
        published.linked_b_file = published.find_b_file();
        Ok(published)
    }

    fn find_b_file(&self) -> Option<LinkedBFile> {
        let name = format!("b{}.txt", self.number);
        let mut titles = self.links.iter().filter_map(|link| match link.split_once(&name) {
            Some((_, after)) => Some(after.split_once('>').map_or(after, |(_, title)| title)),
            None if link.contains("href") => None,
            None => pattern!(r"(table of n|\b(rows?|antidiagonals?)\b.*flattened).*")
                .find(link)
                .map(|title| title.as_str()),
        });
        let usual = pattern!(r"^table of n, ?a\(n\),? for n ?= ?-?\d+ ?\.{2,3} ?(\d+)\.?( \(|<|$)");
        let last = usual.captures(titles.next()?).and_then(|found| found[1].parse().ok());
        Some(last.map_or(LinkedBFile::OfUnknownLength, LinkedBFile::Through))
    }

    /// The last published term, unless that cannot be told.
    pub fn last(&self) -> Option<i64> {
        let linked = match self.linked_b_file {
            Some(LinkedBFile::Through(last)) => Some(last),
            Some(LinkedBFile::OfUnknownLength) => Some(self.table?),
            None => None,
        };
        self.data.max(self.table).max(linked)
    }

    /// Whether an uploaded b-file that ends here might replace a longer one, or add nothing to it.
    pub fn has_b_file_to(&self, last: i64) -> bool {
        self.linked_b_file.is_some() && self.last().is_none_or(|published| published >= last)
    }

    /// What new terms are counted from.
    pub fn basis(&self, last: i64) -> String {
        match self.linked_b_file {
            Some(_) if Some(last) > self.data => {
                format!("the entry's b-file, which ends at a({last})")
            }
            _ => format!("the entry, which ends at a({last})"),
        }
    }

    /// `a361457` or `b361457`.
    pub fn stem(&self, letter: char) -> String {
        format!("{letter}{}", self.number)
    }

    /// The first of `a361457.txt`, `a361457_1.txt` and so on that the entry does not link.
    pub fn free_name(&self, ending: &str) -> String {
        let stem = self.stem('a');
        let mut name = format!("{stem}{ending}");
        let mut copy = 0;
        while self.links.iter().any(|link| link.contains(&name)) {
            copy += 1;
            name = format!("{stem}_{copy}{ending}");
        }
        name
    }

    /// What the contributor must compare with the entry, since the given files do not show it.
    pub fn caution(&self) -> Option<&'static str> {
        Some(match self.linked_b_file {
            Some(LinkedBFile::OfUnknownLength) if self.table.is_none() => {
                "The entry links a b-file whose title does not say where it ends, so no term counts \
                 as new. Give that file as a second --entry."
            }
            _ if !self.is_given => {
                "Without --entry nothing was compared with the OEIS. Check that its DATA and b-file \
                 are not longer than these, and that the names of the links are free."
            }
            _ if !self.shows_links => {
                "The entry's links were not given. Check that it has no longer b-file and that the \
                 names of the links are free, or give --entry its internal format."
            }
            _ if !self.shows_addresses && !self.links.is_empty() => {
                "The page's text hides the names of its files. Check that those of the links are \
                 free, or give --entry its internal format."
            }
            _ => return None,
        })
    }
}
