//! A verified proof that answers moves. It has a worker to itself, and ends with it.

use crate::input::{GivenFile, Input, Kind, MAX_HELD_BYTES};
use anyhow::{Context, Result};
use gamecert_check::kernel::{Digest, reader};
use gamecert_view::items::{self, Board};
use gamecert_view::{ProofFiles, Strategy};
use serde_json::json;
use std::borrow::Cow;
use std::collections::HashMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = showLoading)]
    fn show_loading(share: f64);
}

#[wasm_bindgen]
pub struct Opponent {
    strategy: Box<dyn Strategy>,
    board: Board,
}

#[wasm_bindgen]
impl Opponent {
    /// `digest` names the proof among the files, which the verifier has verified.
    pub fn load(files: Vec<GivenFile>, digest: &[u8]) -> Result<Opponent, JsError> {
        Self::new(files, digest).map_err(in_words)
    }

    /// The board and the opening, as JSON.
    pub fn game(&self) -> String {
        json!({ "board": self.board, "opening": self.strategy.opening() }).to_string()
    }

    /// The reply to the last of the visitor's moves, which are given from the start.
    pub fn reply(&mut self, line: Vec<String>) -> Result<String, JsError> {
        while self.strategy.undo() {}
        let play = |_, name: &String| self.strategy.play(self.strategy.read_move(name)?);
        line.iter().try_fold(String::new(), play).map_err(in_words)
    }
}

impl Opponent {
    fn new(files: Vec<GivenFile>, digest: &[u8]) -> Result<Self> {
        let digest = Digest::try_from(digest)?;
        let proof: &HeldProof = Box::leak(Box::new(HeldProof::gather(files, digest)?));
        let (header, _) = reader::read_header(&proof.0[&digest])?;
        Ok(Self {
            board: Board::of(&header)?.context("it has no board")?,
            strategy: items::strategy(&header, &digest, proof)?.context("it holds no moves")?,
        })
    }
}

fn in_words(error: anyhow::Error) -> JsError {
    JsError::new(&format!("{error:#}"))
}

/// A certificate and its parts, by digest.
struct HeldProof(HashMap<Digest, Vec<u8>>);

impl HeldProof {
    fn gather(files: Vec<GivenFile>, root: Digest) -> Result<Self> {
        let mut inputs = Vec::new();
        for input in files.into_iter().map(Input::new) {
            match input.kind() {
                Kind::Archive => inputs.extend(input.unpack(MAX_HELD_BYTES).unwrap_or_default()),
                _ => inputs.push(input),
            }
        }
        let mut copies: HashMap<_, Vec<_>> = HashMap::new();
        for input in inputs.into_iter().filter(|input| input.kind() == Kind::Certificate) {
            copies.entry(input.digest()).or_default().push(input);
        }

        let mut held = HashMap::new();
        let mut room = MAX_HELD_BYTES;
        let mut pending = vec![root];
        while let Some(digest) = pending.pop() {
            if held.contains_key(&digest) {
                continue;
            }
            let copies = copies.remove(&Some(digest)).into_iter().flatten();
            let mut contents = copies.filter_map(|copy| copy.into_bytes(&mut room).ok());
            let intact = contents.find(|content| reader::read(content).is_ok());
            let content = intact.context("a file has changed or gone since it was verified")?;
            pending.extend(reader::read_header(&content)?.0.assumed.iter().map(|(_, part)| *part));
            held.insert(digest, content);
        }
        Ok(Self(held))
    }
}

impl ProofFiles for HeldProof {
    fn read(&self, digest: &Digest) -> Result<Cow<'_, [u8]>> {
        Ok(self.0.get(digest).context("it is not among the files")?.into())
    }

    fn name(&self, _: &Digest) -> String {
        "the proof".to_owned()
    }

    fn on_progress(&self, loaded: u64, of: u64) {
        show_loading(loaded as f64 / of as f64);
    }
}
