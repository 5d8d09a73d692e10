//! Importing files, links and pasted text, always by way of a preview.

mod form;
mod preview;

pub use form::ImportForm;
pub use preview::{Preview, PreviewDialog, Previewed};
