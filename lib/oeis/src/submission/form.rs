//! The text for the fields of the OEIS's edit form. Pasting it must delete no published term.

use super::plan::Plan;
use super::request::today;
use crate::integer::Integer;
use crate::template;
use anyhow::Result;
use gamecert_input::wording::{counted, joined, printable};
use serde::Serialize;
use serde_json::json;

/// What the style sheet allows. Many entries have more, and keep it.
const USUAL_DATA_LENGTH: usize = 260;
/// What the OEIS asks of a new entry.
const LEAST_TERMS: usize = 4;

/// A line of the field LINKS.
#[derive(Serialize)]
pub struct Link {
    pub file: String,
    pub title: String,
}

/// The fields, and what the contributor should know about them.
pub fn fields(plan: &Plan, mut links: Vec<Link>) -> Result<(String, Vec<String>)> {
    let published = plan.published;
    let terms = plan.terms();
    let last = plan.last_index();
    let mut remarks = Vec::new();

    let data = data(plan, &terms).inspect_err(|why| remarks.push(why.clone())).ok();
    let title = format!("Table of n, a(n) for n = {}..{last}", plan.sequence.offset);
    let b_link = Link { file: plan.b_file_name(), title };
    let mut optional_link = None;
    let fits_data = data.map_or(usual_count(&terms), <[_]>::len) == terms.len();
    if published.has_b_file_to(last)
        || published.last() > Some(last)
        || published.table >= Some(last)
    {
        remarks.push("Upload no b-file: it would add nothing to the entry's terms.".to_owned());
    } else if published.linked_b_file.is_some() {
        let remark = "The b-file replaces the entry's: keep its author's credit in the new link.";
        remarks.push(remark.to_owned());
        links.insert(0, b_link);
    } else if fits_data {
        remarks.push("The terms fit in DATA, so the b-file need not be uploaded.".to_owned());
        optional_link = Some(b_link);
    } else {
        links.insert(0, b_link);
    }

    let is_new = plan.sequence.id.is_none();
    let mut new_terms = None;
    if is_new {
        let remark = "Axxxxxx stands for the A-number. Once the OEIS has allotted one, run this \
                      again with --sequence.";
        remarks.push(remark.to_owned());
    } else if let Some(listed) = published.last() {
        // EXTENSIONS credits new terms of DATA. The link to a b-file credits those in it.
        let in_data = plan.sequence.offset + data.map_or(0, <[_]>::len) as i64 - 1;
        new_terms = match in_data - listed {
            ..=0 => None,
            1 => Some(format!("a({in_data})")),
            _ => Some(format!("a({})-a({in_data})", listed + 1)),
        };
        let count = match u64::try_from(last - listed) {
            Ok(count @ 1..) => counted(count, "new term", "new terms"),
            _ => "No new terms".to_owned(),
        };
        remarks.push(format!("{count}, counting from {}.", published.basis(listed)));
    }
    remarks.extend(published.caution().filter(|_| !is_new).map(str::to_owned));
    if terms.len() < LEAST_TERMS && published.last().is_none() {
        remarks
            .push(format!("A new entry needs {LEAST_TERMS} terms at least, so prove more first."));
    }

    let values = json!({
        "is_new": is_new,
        "id": plan.id(),
        "name": printable(&plan.sequence.title),
        "offset": plan.sequence.offset,
        "data": data.map(|data| joined(data, ", ")),
        "author": plan.request.author.name(),
        "links": links,
        "optional_link": optional_link,
        "program": plan.program_text.map(|text| joined(text.trim_end().lines(), "\n")),
        "modules": plan.modules(),
        "new_terms": new_terms,
        "date": today()?,
    });
    Ok((template::render(include_str!("../../templates/form.txt"), in_form, &values), remarks))
}

/// The terms for DATA, or why that field is left alone.
fn data<'a>(plan: &Plan, terms: &'a [Integer]) -> Result<&'a [Integer], String> {
    let count_to = |index: i64| (index - plan.sequence.offset + 1).max(0) as usize;
    let usual = usual_count(terms);
    match (plan.published.data, plan.published.table) {
        (Some(last), _) => terms.get(..usual.max(count_to(last))).ok_or_else(|| {
            format!("The entry goes beyond a({}): keep its DATA.", plan.last_index())
        }),
        (None, Some(last)) if count_to(last) > usual => {
            Err("Keep the entry's DATA: a b-file does not show how long that is.".to_owned())
        }
        (None, _) => Ok(&terms[..usual]),
    }
}

/// How many of the terms DATA usually holds: one at least.
fn usual_count(terms: &[Integer]) -> usize {
    let mut length = 0;
    let fits = |term: &&Integer| {
        length += term.to_string().len() + ", ".len();
        length <= USUAL_DATA_LENGTH + ", ".len()
    };
    terms.iter().take_while(fits).count().max(1)
}

/// LINKS takes HTML, and the form makes a link of what stands between underscores.
fn in_form(text: &str) -> String {
    let escaped = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        '_' => "&#95;".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}
