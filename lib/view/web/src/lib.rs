//! What `page/worker.js` calls: a `Verifier` for the files that a visitor gave, and an `Opponent`
//! that plays one of them. `build.sh` makes the page.

mod input;
mod notices;
mod opponent;
mod queue;
mod verifier;

pub use opponent::Opponent;
pub use verifier::Verifier;
