//! The table of contents of a pack (format-packs §1 and §2). A pack is no evidence, so nothing in it
//! is tested, and its first bytes are enough to name its first entry.

use gamecert_check::kernel::{Claim, Header, Setup, Start, reader};
use gamecert_view::page::Claimed;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

const MAGIC: &[u8] = b"\x89GCP\r\n\x1a\n";
const VERSIONS: [u32; 2] = [1, 2];
const MAX_FIELD_BYTES: usize = 32 << 20;
const MAX_ENTRIES_SHOWN: u64 = 1000;
const COLUMNS: usize = 6;

/// How many entries the pack has, and those that can be read. `null` if it is no pack that is known.
#[wasm_bindgen]
pub fn packed(head: &[u8]) -> String {
    let contents = || {
        let mut rest = Fields(head.strip_prefix(MAGIC)?);
        rest.next().filter(|version| VERSIONS.contains(version))?;
        let count: u64 = rest.next()?;
        let entries: Vec<_> =
            (0..count.min(MAX_ENTRIES_SHOWN)).map_while(|_| rest.entry()).collect();
        Some(json!({ "count": count, "entries": entries }))
    };
    json!(contents()).to_string()
}

struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn next<T: DeserializeOwned>(&mut self) -> Option<T> {
        let layout = bincode::config::legacy().with_limit::<MAX_FIELD_BYTES>();
        let (value, length) = bincode::serde::decode_from_slice(self.0, layout).ok()?;
        self.0 = &self.0[length..];
        Some(value)
    }

    /// As much of a list of bytes as there is.
    fn bytes(&mut self) -> &'a [u8] {
        let length = self.next::<u64>().unwrap_or(u64::MAX).min(self.0.len() as u64);
        self.0.split_off(..length as usize).unwrap_or_default()
    }

    /// What it is about, but no winner: hints do not store one.
    fn entry(&mut self) -> Option<Value> {
        let (_name, tag): (String, u32) = self.next()?;
        let (header, is_unfinished) = match tag {
            0 => (reader::read_header(self.bytes()).ok()?.0, false),
            1 | 2 => {
                let (setup, _question, positions, _counts): (Setup, u8, Option<u64>, [u32; 2]) =
                    self.next()?;
                for _ in 0..COLUMNS {
                    self.bytes();
                }
                let mut claim = Claim::Value { line: Vec::new(), value: 0 };
                if tag == 2 {
                    // Listed questions settle no term of a built-in sequence.
                    claim = Claim::Table { corner: Vec::new() };
                    self.next::<Vec<(u8, Vec<Start>)>>();
                    self.bytes();
                }
                let header = Header { setup, claim, assumed: Vec::new(), positions: 0, replies: 0 };
                (header, positions.is_none())
            }
            _ => return None,
        };
        let claimed = json!(Claimed::of(&header));
        let subject = claimed["claims"].as_array()?.last()?["subject"].clone();
        Some(
            json!({ "subject": subject, "reach": claimed["reach"], "isUnfinished": is_unfinished }),
        )
    }
}
