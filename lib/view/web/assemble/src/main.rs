//! `assemble-page MODULE.wasm SOURCES SITE` writes `SITE/index.html`.
//!
//! In `verify.html`, `@@name@@` stands for a value below, or else for the files of those names. The
//! page offers each folder of `SITE/certificates`, and `SITE/listings` says what is in each. With
//! `$GAMECERT_REPOSITORY` the page can tell its visitors how to install gamecert.

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

/// Enough for most headers. The page fetches a file at once if its header is longer.
const HEAD_BYTES: usize = 768;
const DIGEST_BYTES: usize = 32;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, sources, site] = &arguments[..] else {
        bail!("usage: assemble-page MODULE.wasm SOURCES SITE");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).remove_name_section(true).no_modules(true)?;
    let mut bound = bindgen.generate_output()?;
    let module = bound.wasm_mut().emit_wasm();
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&module)?;
    let packed = BASE64_STANDARD.encode(packed.finish()?);
    let mut build = DefaultHasher::new();
    build.write(&module);
    let settings = json!({
        "build": format!("{:x}", build.finish()),
        "repository": env::var("GAMECERT_REPOSITORY").ok(),
        "shipped": write_listings(site)?,
    });

    let mut page = String::new();
    let template = fs::read_to_string(sources.join("verify.html"))?;
    for (at, piece) in template.split("@@").enumerate() {
        match piece {
            _ if at % 2 == 0 => page += piece,
            "bindings" => page += bound.js(),
            "module" => page += &packed,
            "settings" => page += &settings.to_string().replace('<', "\\u003c"),
            names => {
                for name in names.split_whitespace() {
                    page += &fs::read_to_string(sources.join(name))?;
                }
            }
        }
    }
    Ok(fs::write(site.join("index.html"), page)?)
}

/// Returns the name of each folder that has a listing.
fn write_listings(site: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for folder in entries(&site.join("certificates"))? {
        let files = listing(&folder, site)?;
        if folder.is_dir() && !files.is_empty() {
            let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            fs::create_dir_all(site.join("listings"))?;
            fs::write(site.join(format!("listings/{name}.json")), json!(files).to_string())?;
            names.push(name);
        }
    }
    Ok(names)
}

/// The size and the two ends of each certificate and pack at or below `path`.
fn listing(path: &Path, site: &Path) -> Result<Vec<Value>> {
    let mut files = Vec::new();
    for inner in entries(path)? {
        files.extend(listing(&inner, site)?);
    }
    if path.extension().is_some_and(|end| end == "gcert" || end == "gpack") {
        let content = fs::read(path)?;
        let (_, tail) = content.split_at(content.len().saturating_sub(DIGEST_BYTES));
        let mut head = content.len().min(HEAD_BYTES);
        if path.extension().is_some_and(|end| end == "gpack") {
            // A pack is never fetched, so its head must reach past the text of a board.
            let is_text = |byte: &&u8| matches!(byte, b'\n' | b' '..=b'~');
            head += content[head..].iter().take_while(is_text).count();
            head = content.len().min(head + HEAD_BYTES);
        }
        files.push(json!({
            "path": path.strip_prefix(site)?.to_string_lossy().replace('\\', "/"),
            "size": content.len(),
            "head": BASE64_STANDARD.encode(&content[..head]),
            "digest": String::from_iter(tail.iter().map(|byte| format!("{byte:02x}"))),
        }));
    }
    Ok(files)
}

/// In the order of their names. Empty if `folder` is none.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
