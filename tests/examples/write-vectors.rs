//! Writes the test vectors that are not there yet, and the manifests.

use gamecert_tests::board;
use gamecert_tests::vectors::{self, Vector};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    write(&vectors::folder(), &vectors::all())?;
    write(&board::vectors::folder(), &board::vectors::all())
}

fn write(folder: &Path, vectors: &[Vector]) -> io::Result<()> {
    for (name, bytes) in vectors.iter().flat_map(|vector| &vector.files) {
        let path = folder.join(name);
        // The files are also the kept samples of their formats, so none is ever written again.
        if !path.exists() {
            fs::create_dir_all(path.parent().expect("a file in a folder"))?;
            fs::write(path, bytes)?;
        }
    }
    fs::write(folder.join("manifest.tsv"), vectors::manifest(vectors))
}
