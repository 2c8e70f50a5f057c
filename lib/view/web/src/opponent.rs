//! A verified proof that answers moves. It has a worker to itself, and ends with it.

use crate::in_words;
use anyhow::{Context, Result};
use gamecert_check::kernel::{Digest, reader};
use gamecert_view::items::Board;
use gamecert_view::page::{Introduction, Turn};
use gamecert_view::{ProofFiles, Strategy};
use serde_json::json;
use std::borrow::Cow;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = showLoading)]
    fn show_loading(share: f64);
}

/// A verified certificate, and then its verified parts.
#[wasm_bindgen]
pub struct Playbook(Vec<Vec<u8>>);

#[wasm_bindgen]
pub struct Opponent {
    strategy: Box<dyn Strategy>,
    board: Option<Board>,
}

#[wasm_bindgen]
impl Playbook {
    pub fn empty() -> Self {
        Self(Vec::new())
    }

    pub fn add(&mut self, content: Vec<u8>) {
        self.0.push(content);
    }

    /// The opponent that plays the claim with this place in the certificate.
    pub fn open(self, place: usize) -> Result<Opponent, JsError> {
        Opponent::new(Box::leak(Box::new(self)), place).map_err(in_words)
    }
}

#[wasm_bindgen]
impl Opponent {
    /// The introduction, with the `board` if the game is drawn.
    pub fn game(&self) -> String {
        let mut game = json!(Introduction::of(&*self.strategy));
        game["board"] = json!(self.board);
        game.to_string()
    }

    /// The turn after the visitor's moves from the start, each a place among the legal ones, with
    /// the `reply` to the last.
    pub fn turn(&mut self, line: Vec<usize>) -> Result<String, JsError> {
        while self.strategy.undo() {}
        let play = |_, &place| self.strategy.play(place);
        let reply = line.iter().try_fold(String::new(), play).map_err(in_words)?;
        let mut turn = json!(Turn::of(&*self.strategy));
        turn["reply"] = reply.into();
        Ok(turn.to_string())
    }
}

impl Opponent {
    fn new(files: &'static Playbook, place: usize) -> Result<Self> {
        let (header, _, digest) = reader::read(files.0.first().context("there is no file")?)?;
        let strategy = gamecert_view::strategy(&digest, files, place, None)?;
        Ok(Self { strategy, board: Board::of(&header)? })
    }
}

impl ProofFiles for Playbook {
    fn read(&self, digest: &Digest) -> Result<Cow<'_, [u8]>> {
        let content = self.0.iter().find(|content| content.ends_with(digest));
        Ok(content.context("it is not among the files")?.into())
    }

    fn name(&self, _: &Digest) -> String {
        "the proof".to_owned()
    }

    fn on_progress(&self, loaded: u64, of: u64) {
        show_loading(loaded as f64 / of as f64);
    }
}
