//! What people make: characters and tables, and how two versions of one merge. Pure.

mod bestiary;
mod character;
pub mod crop;
pub mod digest;
mod document;
pub mod edits;
pub mod entry;
pub mod limits;
pub mod live;
pub mod merge;
pub mod pair;
pub mod parts;
mod place_state;
pub mod portrait;
pub mod prep;
pub mod setup;
mod table;
pub mod versions;

pub use bestiary::{Bestiary, Monster};
pub use character::{
    AcceptedGift, Character, Finding, Gear, GearId, Invite, Kit, KitItem, Look, StoryPrompt,
    TableRef,
};
pub use document::Document;

pub use place_state::{Entrance, PlaceState, SheetChanges};
pub use table::{
    Evening, EventKind, Gift, GiftContent, LONGEST_BREAK, Member, Playthrough, Seat, Table,
    TableEvent, counted_name,
};
