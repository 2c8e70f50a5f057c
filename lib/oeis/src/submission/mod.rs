//! All that a contributor takes to the OEIS, made from verified certificates.
//!
//! | to add | change |
//! |---|---|
//! | another way to carry proofs that do not fit | `Plan` and `fitting.rs` |
//! | a checker or page to the archive | `contents.rs` |
//! | a file to upload, and its link | `uploads` in `prepare.rs` |

mod archive;
mod contents;
mod digests;
mod fitting;
mod folder;
mod form;
mod pages;
mod plan;
mod prepare;
mod proofs;
mod published;
mod rehearsal;
mod request;
mod trimming;

pub use prepare::submit;
pub use request::{Author, Request, address, base_url};
