//! An audit in words, and in the formats that programs and CI systems read.

mod files;
mod findings;
mod github;
mod json;
mod junit;
mod markdown;
mod text;

pub use files::ReportFiles;
pub use github::annotations;
pub use json::json;
pub use text::text;
