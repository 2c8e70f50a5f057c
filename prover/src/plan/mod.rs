//! From what a user asks to the tasks that answer it, and the names of their files.

mod asked;
mod job;
pub mod naming;
mod request;
pub mod terms;

pub use asked::Wanted;
pub use job::{Job, Subject};
pub use request::{Plan, Request};
