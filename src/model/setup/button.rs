//! The buttons that roll.

use super::Subject;
use crate::rules::atomic::Skill;

/// The button that a roll is made with, which says what the roll uses up of the set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RollButton {
    /// A skill on a player's own Atomic sheet.
    Skill(Skill),
    /// A skill or a weapon on a player's own Arcade sheet.
    Row(Subject),
    /// An attack, healing or Reaction on the Battle tab of a player's own sheet.
    Move,
    /// The Roll beside a live table's call, on a player's device.
    TableCall,
    /// The GM's roll of someone's answer to the call.
    Answer,
    /// The GM's roll of someone's aid for it.
    Aid,
    /// The GM's roll of an attack or of healing.
    Attack,
    /// One that takes nothing from the set-up: free dice, aid from a phone, or a check by link.
    Other,
}
