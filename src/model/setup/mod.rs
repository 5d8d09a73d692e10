//! What is set up at one place for the next roll. It is saved, and never leaves the device.

mod arcade;
mod button;
mod record;
mod sheet_requests;

pub use arcade::{ArcadeSetup, Row, RowForSheet, Subject};
pub use button::RollButton;
pub use record::{PassiveCheck, Purpose, Setup, TakenModifiers};
pub use sheet_requests::SheetRequests;
