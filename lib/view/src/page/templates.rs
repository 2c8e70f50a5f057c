//! The templates. Every value in them is escaped for HTML.

use anyhow::Result;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files![
    "report.html",
    "results.html",
    "sequence.html",
    "plot.html",
    "sheet.html",
    "page.css",
    "board.css",
    "layout.js",
    "referee.js",
    "board.js",
    "sheet.js",
    "report.js"
];

pub fn render(name: &str, values: impl Serialize) -> Result<String> {
    let mut engine = Environment::new();
    engine.set_undefined_behavior(UndefinedBehavior::Strict);
    engine.set_trim_blocks(true);
    engine.set_lstrip_blocks(true);
    for (name, source) in FILES {
        engine.add_template(name, source)?;
    }
    Ok(engine.get_template(name)?.render(values)?)
}
