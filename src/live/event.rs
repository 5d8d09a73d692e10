//! What a live table has to show and to say to its own user.

use super::Uptime;
use crate::{
    model::{
        Character, Table,
        live::{ChangeFromGm, OpenQuestion, PublicKey, SeatStatus},
    },
    play::{CalledCheck, PublicRoll, Roll, SheetChange},
    rules::{id::CharacterId, names::same},
};
use std::sync::Arc;

/// Something that has just arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveEvent {
    /// For a GM, a player's roll.
    Rolled(Box<Roll>),
    /// With the character's name.
    JoinRequested(String),
    Called(Box<CalledCheck>),
    /// For a player, anyone's roll.
    PublicRoll(PublicRoll),
    /// With the offer's title.
    Offered(String),
    /// With the name of a note or a recap.
    Shown(String),
    LootToClaim,
    SheetChanged(ChangeFromGm),
    /// The same, where it can't be undone in one step, as on a phone that has just joined.
    CaughtUp(Vec<SheetChange>),
    /// The table's copy of the sheet has something that waits for the player's word.
    Asked(OpenQuestion),
    SeatStatus(SeatStatus),
    Battle(BattleNews),
    /// For a GM, whose other device has taken up the table.
    HostedElsewhere,
}

/// For a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleNews {
    Started,
    YouAreNext,
    YourTurn,
    Ended,
}

/// A device that asks for a seat. It is only held in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinRequest {
    pub device: PublicKey,
    pub applicant: Applicant,
    pub since: Uptime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Applicant {
    WithSheet(Arc<Character>),
    /// Someone on a new phone, who says that they play the character of this name.
    Returning(String),
}

impl Applicant {
    pub fn name(&self) -> &str {
        match self {
            Self::WithSheet(sheet) => sheet.title(),
            Self::Returning(name) => name,
        }
    }

    /// The sheets whose seat it may be given. For a name that fits nobody, the GM picks from the party.
    pub fn sheets_at(&self, table: &Table) -> Vec<Arc<Character>> {
        let name = match self {
            Self::WithSheet(sheet) => return vec![sheet.clone()],
            Self::Returning(name) => name,
        };
        // A pre-made hero keeps the name of whoever took it, and is nobody's own.
        let players = table.party.iter().filter(|member| !member.seat.premade);
        let party = players.map(|member| member.character.clone());
        let named: Vec<_> = party.clone().filter(|sheet| same(sheet.title(), name)).collect();
        if named.is_empty() { party.collect() } else { named }
    }
}

/// The protocol of another device, whose messages this one can't read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherVersion {
    Newer,
    Older,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    /// For a GM, the seats whose devices are connected.
    pub seats: Vec<CharacterId>,
    /// The oldest first.
    pub join_requests: Vec<JoinRequest>,
    /// For a player, whether the GM's device is connected.
    pub host: bool,
    pub other_version: Option<OtherVersion>,
}
