//! `assemble-page MODULE.wasm TEMPLATES SITE` writes `SITE/index.html`.
//!
//! The page offers each folder of `SITE/certificates`, if there is such a folder.

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Environment, UndefinedBehavior, context, path_loader};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, templates, site] = &arguments[..] else {
        bail!("usage: assemble-page MODULE.wasm TEMPLATES SITE");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).remove_name_section(true).no_modules(true)?;
    let mut bound = bindgen.generate_output()?;
    let module = BASE64_STANDARD.encode(bound.wasm_mut().emit_wasm());

    let mut engine = Environment::new();
    engine.set_loader(path_loader(templates));
    engine.set_undefined_behavior(UndefinedBehavior::Strict);
    engine.set_trim_blocks(true);
    let values = context! { module, bindings => bound.js(), shipped => shipped(site)? };
    let page = engine.get_template("verify.html")?.render(values)?;
    Ok(fs::write(site.join("index.html"), page)?)
}

fn shipped(site: &Path) -> Result<Vec<Value>> {
    let mut sets = Vec::new();
    for folder in entries(&site.join("certificates"))? {
        let mut paths = Vec::new();
        let mut bytes = 0;
        let mut pending = entries(&folder)?;
        while let Some(path) = pending.pop() {
            pending.extend(entries(&path)?);
            if path.extension().is_some_and(|end| end == "gcert") {
                bytes += path.metadata()?.len();
                paths.push(path.strip_prefix(site)?.to_string_lossy().replace('\\', "/"));
            }
        }
        if !paths.is_empty() {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            sets.push(json!({ "name": name, "paths": paths, "bytes": bytes }));
        }
    }
    Ok(sets)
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
