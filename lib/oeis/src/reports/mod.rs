//! An audit in words, and in the formats that programs and CI systems read.

#[cfg(feature = "program")]
mod files;
mod findings;
mod github;
mod json;
#[cfg(feature = "program")]
mod junit;
#[cfg(feature = "program")]
mod markdown;
mod text;

#[cfg(feature = "program")]
pub use files::ReportFiles;
pub use github::annotations;
pub use json::json;
pub use text::text;
