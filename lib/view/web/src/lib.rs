//! What `page/worker.js` calls. Nothing here keeps a list of files: each function is given the bytes
//! that it needs, and answers in JSON. `build.sh` makes the page.

mod archive;
mod audit;
mod opponent;
mod pack;
mod proof;

use gamecert_check::kernel::reader;
use gamecert_view::page::{self, Claimed};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn sequences() -> String {
    page::sequences().to_string()
}

/// The name under which the page keeps all that it has learnt of these bytes.
#[wasm_bindgen]
pub fn hash(content: &[u8]) -> String {
    blake3::hash(content).to_string()
}

/// What the header says with which these bytes begin, or `null`.
#[wasm_bindgen]
pub fn claimed(head: &[u8]) -> String {
    json!(reader::read_header(head).ok().map(|(header, _)| Claimed::of(&header))).to_string()
}

fn in_words(error: anyhow::Error) -> JsError {
    JsError::new(&format!("{error:#}"))
}
