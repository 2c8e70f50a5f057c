//! From what a user asks to the tasks that answer it, and the names of their files.

mod job;
pub mod naming;
mod request;
pub mod terms;

pub use job::Job;
pub use request::{Plan, Request, Subject};
