//! Tells the form of a file, and hands it to that form's reader.

use super::naming::Wanted;
use super::stated::{Claims, Stated};
use super::unreadable::{Result, Unreadable};
use super::{dump, internal, json, lines, plain, web_page};
use std::io::Read;
use std::path::Path;

/// Reads a file, or standard input for `-`.
pub fn read_path(path: &Path, wanted: Wanted) -> Result<Claims> {
    let wanted = Wanted { file_name: path.file_name().and_then(|name| name.to_str()), ..wanted };
    if path.as_os_str() == "-" {
        return read(std::io::stdin().lock(), wanted);
    }
    read(std::fs::File::open(path)?, wanted)
}

pub fn read(source: impl Read, wanted: Wanted) -> Result<Claims> {
    let lines = lines::read(source, |line| dump::is_foreign_record(line, wanted))?;
    let claims = if let Some(tag) = lines.first().filter(|line| is_html(&line.text)) {
        let cause = "this is an HTML page, not terms; save the entry as text, JSON or a b-file";
        return Err(Unreadable::at(tag.number, cause));
    } else if json::is_json(&lines) {
        json::read(&lines, wanted)?
    } else if dump::is_dump(&lines) {
        dump::read(&lines, wanted)?
    } else if internal::is_internal(&lines) {
        internal::read(&lines, wanted)?
    } else if web_page::is_page(&lines) {
        web_page::read(&lines, wanted)?
    } else {
        plain::read(lines, wanted)?
    };
    let is_empty = match &claims.stated {
        Stated::Terms(terms) => terms.terms.is_empty(),
        Stated::Winners(rows) => rows.is_empty(),
    };
    if is_empty { Err(Unreadable::whole("no terms were found")) } else { Ok(claims) }
}

fn is_html(first_line: &str) -> bool {
    pattern!(r"^<[!?A-Za-z]").is_match(first_line)
}
