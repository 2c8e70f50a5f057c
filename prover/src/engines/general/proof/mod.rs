//! Writes the proofs of one judgement, by walking them as the checker will.
//!
//! A walk keeps the marks that the checker will have at each point. Where it has a choice it takes
//! one that leads into the proof so far, and else the one that the search found with least work. If
//! the table has forgotten them all, it searches again. `draft.rs` cuts what grows too large or too
//! deep into further claims and sections.

mod draft;
mod forcing;
mod harvest;
mod lemmas;
mod marks;
mod values;

pub use draft::{Claim, Draft, Judgement};
pub use forcing::prove_forcing;
pub use harvest::harvest;
pub use values::prove_values;
