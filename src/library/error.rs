//! Why a request changed nothing, in words for the user.

use crate::{format::ReadError, model::limits, play::RuleError, rules::game::Game};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LibraryError {
    #[error("Storage is full, so nothing was changed. Back up, then empty the bin to make room.")]
    Full,
    #[error("That is no longer in your library. Look in the bin.")]
    Gone,
    #[error("That is no longer in the bin.")]
    NotInBin,
    #[error("That can't be saved. {}", .0.for_players())]
    PastLimit(ReadError),
    #[error("A library holds at most {} of these. Delete some for good first.", limits::RECORDS)]
    TooManyRecords,
    #[error("A table seats at most {}.", limits::LIST)]
    TooManySeats,
    #[error("{name} is for {}, and this table plays {}.", .game.title(), .tables.title())]
    OtherGame { name: String, game: Game, tables: Game },
    #[error("There is no character in that.")]
    NoCharacter,
    #[error("{0} has changed since this preview, so nothing was added. Here it is again.")]
    Stale(String),
    #[error("{0} can't have a seat here: the sheet is for the other game, or has an NPC's id.")]
    NoSeat(String),

    #[error(transparent)]
    Rules(#[from] RuleError),
}
