//! What verified certificates settle about a sequence, by the checker alone or through a rules file.

mod folder;
mod packed;
mod progress;
mod rules;
mod sources;
mod support;

pub use rules::{largest_k as largest_rules_k, value_of};
pub use sources::Evidence;
pub use support::{Certificate, Support};
