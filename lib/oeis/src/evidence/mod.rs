//! What verified certificates settle about a sequence, by the checker alone or through a rules file.

mod folder;
mod names;
mod packed;
mod progress;
mod rules;
mod sources;
mod support;

pub use names::terms_in;
pub use rules::largest_k as largest_rules_k;
pub use sources::Evidence;
pub use support::{Certificate, Support};
