//! What the tests of several crates share. None of it calls the prover or the checker.

pub mod board;
pub mod certificate;
pub mod collection;
pub mod naive;
pub mod oracle;
pub mod random;
pub mod sum_removal;
pub mod vectors;
pub mod writer;
