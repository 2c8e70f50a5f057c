//! The text for the fields of the OEIS's edit form.

use super::Plan;
use crate::{counted, markup};
use anyhow::{Context, Result};
use gamecert_check::sequences::A361457;
use gamecert_input::wording::joined;

const MAX_DATA_LENGTH: usize = 260;
/// How many terms the entry A361457 listed in 2023.
const LISTED_IN_2023: u64 = 30;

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
    pub(super) fn plain(&self) -> &str {
        &self.0
    }

    /// The form takes HTML, and makes a link of what stands between underscores.
    fn in_form(&self) -> String {
        markup(&self.0).replace('_', "&#95;")
    }
}

/// An address under which files are hosted, with its final slash.
pub fn base_url(text: &str) -> Result<String, &'static str> {
    let rest = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let plain = |c: char| c.is_ascii_graphic() && !"\"<>\\?#".contains(c);
    match rest {
        Some(rest) if !rest.is_empty() && !rest.starts_with('/') && rest.chars().all(plain) => {
            Ok(format!("{}/", text.trim_end_matches('/')))
        }
        _ => Err("expected a folder's address such as https://example.org/proofs, with no query"),
    }
}

/// The date in UTC as the OEIS writes it. `SOURCE_DATE_EPOCH` overrides the clock.
pub fn today() -> Result<String> {
    let now = match std::env::var("SOURCE_DATE_EPOCH") {
        Ok(seconds) => (seconds.parse().ok())
            .and_then(|seconds| time::OffsetDateTime::from_unix_timestamp(seconds).ok())
            .context("SOURCE_DATE_EPOCH is not a time in seconds")?,
        Err(_) => time::OffsetDateTime::now_utc(),
    };
    Ok(format!("{:.3} {:02} {}", now.month().to_string(), now.day(), now.year()))
}

/// The fields, and what the contributor should know about them.
/// `listed` is the index of the entry's last term.
pub fn fields(plan: &Plan, terms: &[u64], listed: Option<u64>) -> (String, Vec<String>) {
    let (request, mut remarks) = (plan.request, Vec::new());
    let (id, offset, author) =
        (request.sequence.id, request.sequence.offset, request.author.in_form());
    let last = offset + terms.len() as u64 - 1;
    let link = |letter, ending, title: String| {
        format!("{author}, <a href=\"/{id}/{}\">{title}</a>\n", plan.file_name(letter, ending))
    };
    let ks = |last_k| format!("k = {}..{last_k}", request.sequence.first_k);
    let b_link = link('b', ".txt", format!("Table of n, a(n) for n = {offset}..{last}"));
    let links =
        link(
            'a',
            ".txt",
            format!("Claims and digests of the certificates for {}", ks(plan.last_k())),
        ) + &link('a', ".tar.gz", format!("Certificates for {}", ks(plan.last_bundled_k())));

    let data = &terms[..fitting_data(terms)];
    let outgrown = data.len() < terms.len();
    let (mut text, has_more) = (String::new(), listed.is_some_and(|listed| listed > last));
    if has_more {
        // Pasting these would delete terms.
        remarks.push(format!("The entry goes beyond a({last}): keep its DATA and its b-file."));
        text += &format!("LINKS\n{links}");
    } else {
        let first_link = if outgrown { b_link.as_str() } else { "" };
        text += &format!("DATA\n{}\n\nLINKS\n{first_link}{links}", joined(data, ", "));
    }
    let (extension, remark) = new_terms(plan, listed, last);
    remarks.push(remark);
    if let Some(range) = extension {
        text += &format!("\nEXTENSIONS\n{range} from _{author}_, {}\n", request.date);
    }
    if !outgrown && !has_more {
        remarks.push("The terms fit in DATA, so the b-file need not be uploaded.".to_owned());
        text += &format!("\nFIRST OF THE LINKS, ONLY IF YOU UPLOAD THE B-FILE\n{b_link}");
    }
    (text, remarks)
}

fn fitting_data(terms: &[u64]) -> usize {
    let mut length = 0;
    let fits = |term: &&u64| {
        length += term.to_string().len() + ", ".len();
        length <= MAX_DATA_LENGTH + ", ".len()
    };
    terms.iter().take_while(fits).count()
}

/// The range of new terms, if there is one, and how it was counted.
fn new_terms(plan: &Plan, listed: Option<u64>, last: u64) -> (Option<String>, String) {
    let (listed, basis) = match listed {
        Some(listed) => (listed, format!("the entry, which ends at a({listed})")),
        None if plan.request.sequence.id == A361457.id => {
            (LISTED_IN_2023, format!("the {LISTED_IN_2023} listed in 2023 (see --entry)"))
        }
        None => return (None, "Without --entry, new terms are not counted.".to_owned()),
    };
    let (first, count) = (listed + 1, last.saturating_sub(listed));
    let range = match count {
        0 => None,
        1 => Some(format!("a({last})")),
        _ => Some(format!("a({first})-a({last})")),
    };
    let count =
        if count == 0 { "No new terms".into() } else { counted(count as usize, "new term") };
    (range, format!("{count}, counting from {basis}."))
}
