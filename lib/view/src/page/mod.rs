//! The web page, as `gamecert report` writes it and as the browser's verifier fills it in.
//!
//! `page/` beside `src/` has the templates, the styles and the scripts.

mod judged_file;
mod plot;
mod report;
mod results;
mod sequence_section;
mod templates;
mod written_game;

pub use judged_file::{JudgedFile, command};
pub use report::report;
pub use results::{Notice, Results, Tone, Verifier};
