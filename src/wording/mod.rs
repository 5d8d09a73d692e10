//! The English for what happens in play. Records and messages hold keys and numbers, and become
//! sentences only here, as they are shown. Pure.

pub mod battle;
pub mod challenge;
pub mod dispute;
pub mod group;
pub mod journal;
pub mod live;
pub mod merge;
mod phrase;
pub mod prep;
pub mod prompt;
pub mod public;
pub mod recap;
pub mod relay;
pub mod request;
pub mod roll;
pub mod sync;
