//! Which certificates go into a pack, or come out of one.

use anyhow::{Context, Result};
use gamecert_check::kernel::Header;
use gamecert_check::sequences::{self, Sequence};
use gamecert_input::k_set::KSet;
use gamecert_input::ranges;

/// By default, everything.
#[derive(Default)]
pub struct Selection {
    pub sequence: Option<&'static Sequence>,
    pub ks: Option<KSet>,
}

impl Selection {
    /// From what the user wrote.
    pub fn parse(sequence: Option<&str>, ks: Option<&str>) -> Result<Self> {
        let find = |id| sequences::find(id).with_context(|| format!("{id} is not built in"));
        Ok(Self {
            sequence: sequence.map(find).transpose().context("--sequence")?,
            ks: ks.map(|text| ranges::parse_set(text, 0..=u32::MAX.into())).transpose()?,
        })
    }

    /// A file without a header is taken only if everything is.
    pub fn takes(&self, header: Option<&Header>) -> bool {
        let settles = |sequence: &Sequence| {
            let settled = header.and_then(|header| sequence.may_settle(header));
            settled.is_some_and(|k| {
                self.ks.as_ref().is_none_or(|ks| ks.overlaps(*k.start(), *k.end()))
            })
        };
        match self.sequence {
            Some(sequence) => settles(sequence),
            None => self.ks.is_none() || sequences::all().any(settles),
        }
    }
}
