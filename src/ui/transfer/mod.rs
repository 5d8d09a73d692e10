//! Characters and tables on their way in and out.

mod export;
mod import_form;
mod preview;
mod share;

pub use export::{CopyByHand, Exporter};
pub use import_form::ImportForm;
pub use preview::{Preview, PreviewDialog, Previewed};
pub use share::{ShareCharacter, SharedLink, address, code_address};
