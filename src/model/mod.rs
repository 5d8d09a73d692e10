//! What people make: characters and tables, and how two versions of one merge. Pure.

mod character;
pub mod digest;
mod document;
pub mod entry;
pub mod limits;
pub mod live;
mod merge;
mod place_state;
pub mod setup;
mod table;

pub use character::{Character, Finding, Invite, Kit, KitItem, Look, TableRef};
pub use document::Document;
pub use merge::{Dot, Relation, VersionOrder, VersionVector, Versions};
pub use place_state::PlaceState;
pub use table::{
    EventKind, GameSession, Gift, GiftContent, LONGEST_BREAK, Member, Playthrough, Seat, Table,
    TableEvent, counted_name,
};
