//! The one search for Grundy values, in any impartial game.
//!
//! It asks "has this component the value n?" and works out no more than the answer needs. A
//! component has not the value n if one option has, so most questions end at the first good option.
//! Of a sum, only the components before the last need their exact values; the last is then asked
//! about the one value that would do. This is the method of Lemoine and Viennot, "Nimbers are
//! inevitable" (2012). For high values it saves little, so there the search takes the mex of all
//! options.
//!
//! Invariant: a value is recorded as ruled out only once an option is known to have it, and as exact
//! only once every option is known not to have it. So whatever a proof needs has been in the table.

mod game;
mod knowledge;
mod search;

pub use game::{Component, Effort, Impartial, Sum, Sums};
pub use knowledge::Knowledge;
pub use search::Search;
