//! How each file in `tests/vectors/` is made. `cargo run --example write-vectors` writes them.

mod forged;
mod parts;
mod valid;

use crate::certificate::Certificate;
use crate::oracle;
use std::path::{Path, PathBuf};

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("vectors")
}

/// One row of the manifest and its files.
pub struct Vector {
    /// A file, or a folder of files that are checked in one run.
    pub path: String,
    pub files: Vec<(String, Vec<u8>)>,
    pub exit: u8,
    /// What the run settles for A361457, as in `6:first`, or `-`.
    pub settles: String,
    /// `digest` or `limits` if a checker without them may answer otherwise, or `-`.
    pub needs: &'static str,
    /// A piece of what `gamecert-check` says about the file, or the folder's root.
    pub says: &'static str,
}

pub fn all() -> Vec<Vector> {
    let mut set = Set(Vec::new());
    valid::add(&mut set);
    parts::add(&mut set);
    forged::add(&mut set);
    set.0.sort_by(|a, b| (a.exit, &a.path).cmp(&(b.exit, &b.path)));
    set.0
}

pub fn manifest(vectors: &[Vector]) -> String {
    let mut text = "path\texit\tsettles\tneeds\tsays\n".to_owned();
    for Vector { path, exit, settles, needs, says, .. } in vectors {
        text += &format!("{path}\t{exit}\t{settles}\t{needs}\t{says}\n");
    }
    text
}

struct Set(Vec<Vector>);

const TERM: &str = "A361457";
const NO_TERM: &str = "sum-removal";

impl Set {
    fn file(&mut self, exit: u8, name: &str, bytes: Vec<u8>, says: &'static str) -> &mut Vector {
        let path = format!("{}/{name}.gcert", ["valid", "forged", "unjudged"][usize::from(exit)]);
        let files = vec![(path.clone(), bytes)];
        self.0.push(Vector { path, files, exit, settles: "-".to_owned(), needs: "-", says });
        self.0.last_mut().expect("just pushed")
    }

    fn valid(&mut self, name: &str, file: &Certificate) -> &mut Vector {
        let settles = oracle::settles(file).unwrap_or_else(|| "-".to_owned());
        let vector = self.file(0, name, file.bytes(), if settles == "-" { NO_TERM } else { TERM });
        vector.settles = settles;
        vector
    }

    fn forged(&mut self, name: &str, file: &Certificate, says: &'static str) -> &mut Vector {
        self.file(1, name, file.bytes(), says)
    }
}

impl Vector {
    /// Turns the file into the root of a folder, with these parts beside it.
    fn with_parts(&mut self, parts: impl IntoIterator<Item = Vec<u8>>) -> &mut Self {
        self.path = self.path.trim_end_matches(".gcert").to_owned();
        self.files[0].0 = format!("{}/root.gcert", self.path);
        for (index, part) in parts.into_iter().enumerate() {
            self.files.push((format!("{}/root.parts/{index:02}.gcert", self.path), part));
        }
        self
    }
}
