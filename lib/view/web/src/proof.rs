//! A certificate and its parts, which one worker verifies together.

use gamecert_check::Limits;
use gamecert_check::run::{Certificates, Run};
use gamecert_view::page::Verdict;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// With the files and the stack it stays below the 4 GiB of WebAssembly.
const MAX_MEMORY: u64 = 2 << 30;

#[wasm_bindgen]
pub struct Proof(Certificates);

#[wasm_bindgen]
impl Proof {
    pub fn empty() -> Self {
        Self(Certificates::default())
    }

    pub fn add(&mut self, path: &str, content: Vec<u8>) {
        self.0.add_content(path.into(), content);
    }

    /// The verdict on each file, in the order in which they were added.
    pub fn verify(mut self) -> String {
        let mut limits = Limits::default();
        limits.max_memory = MAX_MEMORY;
        self.0.check(|_| true, &Run::new(&limits, 1));
        let files = self.0.files().iter();
        json!(Vec::from_iter(files.map(|file| file.outcome.as_ref().map(Verdict::of)))).to_string()
    }
}
