//! Running over files: finding certificates and their parts, and checking each after those that it
//! cites. Nothing here can make a claim verified.

mod certificates;
pub mod files;
mod schedule;
mod threads;
pub mod wording;

pub use certificates::{Certificates, Report, check_paths};
pub use schedule::{Certificate, Run};
pub use threads::{check_sections, verify_on};
