//! One run over the files that a visitor gave.

use crate::input::{GivenFile, Input, Kind, MAX_HELD_BYTES};
use crate::notices;
use crate::queue::Queue;
use gamecert_view::page::{self, JudgedFile, Notice, Results};
use serde_json::json;
use std::path::{Path, PathBuf};
use wasm_bindgen::prelude::*;

/// Playing keeps about 100 bytes for each, and must stay below the 4 GiB of WebAssembly.
const MAX_POSITIONS_PLAYED: u64 = 20_000_000;

#[wasm_bindgen]
pub struct Verifier {
    queue: Queue,
    claims: Vec<(PathBuf, Vec<u8>)>,
    rules: Vec<PathBuf>,
    notices: Vec<Notice>,
    /// How many more bytes of files it may hold.
    room: u64,
}

#[wasm_bindgen]
impl Verifier {
    pub fn empty() -> Self {
        Self {
            queue: Queue::default(),
            claims: Vec::new(),
            rules: Vec::new(),
            notices: Vec::new(),
            room: MAX_HELD_BYTES,
        }
    }

    pub fn add(&mut self, file: GivenFile) {
        self.take_in(Input::new(file));
    }

    /// Leaves a certificate not judged. The same files in the same order get the same indices.
    #[wasm_bindgen(js_name = setAside)]
    pub fn set_aside(&mut self, index: usize, why: String) {
        self.queue.set_aside(index, why);
    }

    /// As JSON, the certificate to check next and how much is done. `None` when all are judged.
    pub fn next(&self) -> Option<String> {
        let index = self.queue.next()?;
        let files = self.queue.certificates.files();
        let all_bytes: u64 = files.iter().map(|file| file.bytes).sum();
        let waiting_bytes: u64 = self.queue.waiting().map(|(_, file)| file.bytes).sum();
        let step = json!({
            "index": index,
            "path": files[index].path.to_string_lossy(),
            "bytes": files[index].bytes,
            "done": files.len() - self.queue.waiting().count(),
            "files": files.len(),
            "share": 1.0 - waiting_bytes as f64 / all_bytes.max(1) as f64,
        });
        Some(step.to_string())
    }

    pub fn check(&mut self, index: usize) {
        self.queue.check(index);
    }

    /// Whether every certificate is verified, so that more files can change no verdict.
    #[wasm_bindgen(js_name = isClean)]
    pub fn is_clean(&self) -> bool {
        let count = self.queue.certificates.files().len();
        (0..count).all(|index| self.queue.outcome(index).is_some_and(Result::is_ok))
    }

    /// All that is known so far, as HTML.
    pub fn results(&self) -> Result<String, JsError> {
        let all = &self.queue.certificates;
        let judged = all.files().iter().enumerate().filter_map(|(index, file)| {
            Some(JudgedFile::new(file, self.queue.outcome(index)?, all, Path::new("")))
        });
        let results = Results {
            files: &judged.collect::<Vec<_>>(),
            unchecked: self.queue.waiting().count(),
            verifier: page::Verifier::Browser,
            notices: &self.all_notices(),
            can_play: &|claim| claim.positions() <= MAX_POSITIONS_PLAYED,
        };
        results.render().map_err(|why| JsError::new(&format!("{why:#}")))
    }
}

impl Verifier {
    fn take_in(&mut self, input: Input) {
        let path = input.path.clone();
        match input.kind() {
            Kind::Certificate => self.queue.add(input, &mut self.room),
            Kind::Archive => match input.unpack(self.room) {
                Ok(members) => {
                    self.notices.push(notices::unpacked(&path));
                    members.into_iter().for_each(|member| self.take_in(member));
                }
                Err(why) => self.notices.push(notices::not_unpacked(&path, &why)),
            },
            Kind::Zip => self.notices.push(notices::zip(&path)),
            Kind::Pack => self.notices.push(notices::pack(&path)),
            Kind::Rules => self.rules.push(path),
            Kind::Claims => match input.into_bytes(&mut self.room) {
                Ok(content) => self.claims.push((path, content)),
                Err(why) => self.notices.push(notices::unread_claims(&path, &why)),
            },
            Kind::Other => {}
        }
    }

    /// The gravest first.
    fn all_notices(&self) -> Vec<Notice> {
        let certificates = &self.queue.certificates;
        let mut all = Vec::new();
        // Terms that lie beside a rules file are its terms.
        let beside = |rules: &Path, claims: &Path| rules.parent() == claims.parent();
        for (file, content) in &self.claims {
            match self.queue.waiting().next() {
                _ if self.rules.iter().any(|rules| beside(rules, file)) => {}
                Some(_) => all.push(notices::audit_waits(file)),
                None => all.push(notices::audit(file, content, certificates)),
            }
        }
        for rules in &self.rules {
            let claims = self.claims.iter().map(|(file, _)| &**file).find(|it| beside(rules, it));
            all.push(notices::needs_rules(rules, claims));
        }
        all.extend(self.notices.iter().cloned());
        if certificates.files().is_empty() {
            all.push(notices::nothing_found());
        }
        all.sort_by_key(|notice| notice.tone);
        all
    }
}
