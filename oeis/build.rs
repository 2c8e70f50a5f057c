//! Copies the files that go into every submission to where `include_bytes!` finds them.
//!
//! They are symbolic links in `bundled/`, which `cargo package` follows. Git on Windows may check a
//! link out as a file that holds its target's path, so such a file is followed here.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    println!("cargo::rerun-if-changed=bundled");
    for entry in fs::read_dir("bundled")? {
        let entry = entry?;
        let mut source = entry.path();
        if let Some(target) = fs::read_to_string(&source)?.strip_prefix("../") {
            source = Path::new(target.trim_end()).to_owned();
        }
        println!("cargo::rerun-if-changed={}", source.display());
        // The archive must have the same bytes wherever the program was built.
        let text = fs::read_to_string(source)?.replace("\r\n", "\n");
        fs::write(Path::new(&out).join(entry.file_name()), text)?;
    }
    Ok(())
}
