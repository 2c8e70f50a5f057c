//! Results as text, data and pictures.

pub mod catalogue;
mod format;
mod markup;
mod results;
mod table;
mod table_picture;
mod table_view;
pub mod terms;
mod terms_picture;

pub use format::Format;
pub use results::{Printer, Style};
