//! Results as text, data and pictures.

mod answers;
mod format;
mod markup;
mod periods;
mod record;
mod results;
mod table;
mod table_picture;
mod table_view;
pub mod terms;
mod terms_picture;

pub use format::Format;
pub use record::Style;
pub use results::Printer;
