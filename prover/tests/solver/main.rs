//! Engines and the checker together: many questions about one game, proved in a collection.

mod boards;
mod cycles;
mod finite;
mod harness;
mod long_play;
mod removal;
mod scores;
