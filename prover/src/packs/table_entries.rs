//! The bytes of entries of a search's table, which mean something only to its engine (format-packs §4).

use super::columns::deflated;
use crate::engines::Entry;
use anyhow::{Context, Result, ensure};
use flate2::bufread::DeflateDecoder;
use std::io::Read;

pub const BYTES: usize = 16;

/// Like bytes lie together: the first of every entry, then the second, and so on.
pub fn write(entries: &[Entry]) -> Vec<u8> {
    let byte =
        |entry: &Entry, place: usize| [entry.data, entry.key][place / 8].to_le_bytes()[place % 8];
    let column = |place| entries.iter().map(move |entry| byte(entry, place));
    if entries.is_empty() { Vec::new() } else { deflated((0..BYTES).flat_map(column).collect()) }
}

pub fn read(stored: &[u8], memory: u64) -> Result<Vec<Entry>> {
    let mut bytes = Vec::new();
    if !stored.is_empty() {
        let read = DeflateDecoder::new(stored).take(memory / 4).read_to_end(&mut bytes);
        ensure!(
            (read.context("its hints are malformed")? as u64) < memory / 4,
            "its hints need more --memory"
        );
    }
    ensure!(bytes.len().is_multiple_of(BYTES), "its hints are cut short");
    let count = bytes.len() / BYTES;
    let word = |index, first| {
        u64::from_le_bytes(std::array::from_fn(|at| bytes[(first + at) * count + index]))
    };
    Ok((0..count).map(|index| Entry { data: word(index, 0), key: word(index, 8) }).collect())
}

#[test]
fn entries_come_back() {
    let entries = Vec::from_iter((0..50).map(|n: u64| Entry { data: n << 40 | 7, key: !n.pow(9) }));
    assert_eq!(read(&write(&entries), 1 << 20).unwrap(), entries);
    assert!(read(&write(&entries), 1000).is_err() && read(&deflated(vec![0; 17]), 1000).is_err());
}
