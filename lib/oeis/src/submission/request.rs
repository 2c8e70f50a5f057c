//! What the contributor asks for.

use anyhow::{Context, Result};
use gamecert_prover::Resources;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub struct Request<'a> {
    /// Where the certificates are.
    pub place: &'a Path,
    /// The k to submit, as the user wrote them.
    pub range: Option<&'a str>,
    /// An A-number.
    pub sequence: Option<&'a str>,
    pub rules: Option<&'a Path>,
    /// What the OEIS has now: the entry, its b-file, or both.
    pub entries: &'a [PathBuf],
    pub author: &'a Author,
    pub out: &'a Path,
    pub max_size: u64,
    /// Where the content of `place` is hosted, ending in a slash.
    pub url: Option<&'a str>,
    /// Where an editor can clone gamecert.
    pub repository: Option<&'a str>,
    /// Where the page that verifies in a browser is published.
    pub page: Option<&'a str>,
    pub resources: Resources,
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// A name, on one line.
#[derive(Clone)]
pub struct Author(String);

impl std::str::FromStr for Author {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if name.is_empty() { Err("the name is empty") } else { Ok(Self(name)) }
    }
}

impl Author {
    pub(super) fn name(&self) -> &str {
        &self.0
    }
}

/// A web address with no query.
pub fn address(text: &str) -> Result<String, &'static str> {
    let rest = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let plain = |c: char| c.is_ascii_graphic() && !"\"<>\\?#".contains(c);
    match rest {
        Some(rest) if !rest.is_empty() && !rest.starts_with('/') && rest.chars().all(plain) => {
            Ok(text.trim_end_matches('/').to_owned())
        }
        _ => Err("expected an address such as https://example.org/folder, with no query"),
    }
}

/// An address under which files are hosted, with its final slash.
pub fn base_url(text: &str) -> Result<String, &'static str> {
    Ok(address(text)? + "/")
}

/// The date in UTC as the OEIS writes it. `SOURCE_DATE_EPOCH` overrides the clock.
pub fn today() -> Result<String> {
    /// The year 10,000, at which dates stop having this form.
    const END: u64 = 253_402_300_800;
    let now = match std::env::var("SOURCE_DATE_EPOCH") {
        Ok(seconds) => {
            let seconds = seconds.parse().ok().filter(|&seconds| seconds < END);
            let seconds = seconds.context("SOURCE_DATE_EPOCH is not a time in seconds")?;
            SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)
        }
        Err(_) => SystemTime::now(),
    };
    // As in `Tue, 05 Jan 2027 00:00:00 GMT`.
    let date = httpdate::fmt_http_date(now);
    Ok(format!("{} {} {}", &date[8..11], &date[5..7], &date[12..16]))
}
