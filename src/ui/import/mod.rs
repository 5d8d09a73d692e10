//! Importing files, links and pasted text, always by way of a preview.

mod candidate;
mod conflict;
mod form;
mod preview;
mod reader;
mod scan;

pub use candidate::CandidateTile;
pub use conflict::ConflictCard;
pub use form::{ImportForm, Intake};
pub use preview::{Preview, PreviewDialog, Previewed};
pub use reader::ImportReader;
pub use scan::Scanner;
