//! Writes the test vectors that are not there yet, and the manifest.

use gamecert_tests::vectors;
use std::{fs, io};

fn main() -> io::Result<()> {
    let (folder, vectors) = (vectors::folder(), vectors::all());
    for (name, bytes) in vectors.iter().flat_map(|vector| &vector.files) {
        let path = folder.join(name);
        // The files are also the kept samples of format 1, so none is ever written again.
        if !path.exists() {
            fs::create_dir_all(path.parent().expect("a file in a folder"))?;
            fs::write(path, bytes)?;
        }
    }
    fs::write(folder.join("manifest.tsv"), vectors::manifest(&vectors))
}
