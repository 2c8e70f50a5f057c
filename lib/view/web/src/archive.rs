//! The files of a `.tar.gz`, or of the `.tar` that some browsers make of it.

use anyhow::{Result, ensure};
use std::io::Read;
use wasm_bindgen::prelude::*;

const MAX_BYTES: u64 = 1 << 30;
const MAX_MEMBERS: usize = 100_000;

#[wasm_bindgen]
extern "C" {
    pub type Members;

    /// A link has no content.
    #[wasm_bindgen(method)]
    fn add(this: &Members, path: &str, content: Option<Vec<u8>>);
}

/// If it fails, what `members` has been given is not to be believed.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], members: &Members) -> Result<(), JsError> {
    each_member(packed, members).map_err(crate::in_words)
}

fn each_member(packed: &[u8], members: &Members) -> Result<()> {
    let source: Box<dyn Read> = match packed.starts_with(b"\x1f\x8b") {
        true => Box::new(flate2::read::MultiGzDecoder::new(packed)),
        false => Box::new(packed),
    };
    let mut archive = tar::Archive::new(source.take(2 * MAX_BYTES));
    let mut total = 0u64;
    for (count, entry) in archive.entries()?.enumerate() {
        let mut entry = entry?;
        total = total.saturating_add(entry.size());
        ensure!(total <= MAX_BYTES, "it holds over 1 GiB, which is too large for a browser");
        ensure!(count < MAX_MEMBERS, "it has over {MAX_MEMBERS} files");
        let kind = entry.header().entry_type();
        let mut content = Vec::new();
        entry.read_to_end(&mut content)?;
        ensure!(content.len() as u64 == entry.size(), "it is cut short");
        if !kind.is_dir() && !kind.is_pax_global_extensions() {
            let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            members.add(&path, kind.is_file().then_some(content));
        }
    }
    // The checksum of gzip comes last.
    std::io::copy(&mut archive.into_inner(), &mut std::io::sink())?;
    Ok(())
}
