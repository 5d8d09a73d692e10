//! The limits of the formats. The library refuses any edit that would pass them, so the app can
//! always read what it wrote.

use crate::{
    play::Time,
    rules::{
        check::{GREATEST_MODIFIER, HIGHEST_TARGET},
        health::POOL_LIMIT,
        names::LONGEST_NAME,
    },
};
use std::ops::RangeInclusive;

/// The version of storage, files and links that the app writes. It reads all earlier ones too.
pub const VERSION: i32 = 3;

/// The version of the messages that devices at a live table exchange.
pub const LIVE_VERSION: i32 = 2;
pub const MESSAGE_BYTES: usize = 256 << 10;
/// A longer roll is sent with its terms as their sum, so that a log full of them leaves room in storage.
pub const SENT_ROLL_BYTES: usize = 3 << 10;
pub const FILE_BYTES: usize = 32 << 20;
pub const INFLATED_LINK_BYTES: usize = 4 << 20;

// Text, in characters.
pub const NAME: usize = LONGEST_NAME;
/// Text that the app builds out of names, such as a term's label.
pub const LABEL: usize = 250;
/// The description of a Power, an item or a feat.
pub const TEXT: usize = 2_000;
pub const NOTES: usize = 20_000;
/// What a GM says of a table in its invitation, which should still fit a QR code.
pub const PITCH: usize = 400;

/// The things of a setting pack, which travel in one message.
pub const PACK_BYTES: usize = 60_000;

// Counts.
pub const RECORDS: usize = 5_000;
/// In all the tables of one import.
pub const MEMBERS: usize = 40_000;
/// Keys in a file that holds storage verbatim.
pub const STORED: usize = 100_000;
pub const LIST: usize = 100;
/// A party and its NPCs.
pub const PARTY_AND_NPCS: usize = 2 * LIST;
pub const CHALLENGES: usize = 1_000;
/// A table's game sessions, notes, encounters, loot and planned challenges, in all.
pub const PREP: usize = 5_000;
pub const ATTRIBUTES: usize = 20;
/// Tags, defence scores that a table names, and the gifts that a sheet remembers.
pub const SHORT_LIST: usize = 20;
/// The effects of one bonus.
pub const EFFECTS: usize = 8;
pub const STYLE_WEAPONS: usize = 30;
/// Lists that the app fills by itself: a roll's terms, a challenge's results, exceptions.
pub const LONG_LIST: usize = 1_000;

/// Those of one live table.
pub const RELAYS: usize = 4;
/// The devices that have ever edited one record. Each restore on a wiped one counts as another.
pub const WRITERS: usize = 1_000;
/// What a phone has done that its live table has yet to save.
pub const OUTBOX: usize = 1_000;

// Numbers.
pub const LEVEL: RangeInclusive<i32> = 1..=100;
pub const TIER: RangeInclusive<i32> = 1..=25;
pub const SCORE: RangeInclusive<i32> = 0..=200;
pub const MODIFIER: RangeInclusive<i32> = -GREATEST_MODIFIER..=GREATEST_MODIFIER;
pub const TARGET: RangeInclusive<i32> = 0..=HIGHEST_TARGET;
/// A Power's, in spaces.
pub const RANGE: RangeInclusive<i32> = 0..=999;
pub const BUDGET: RangeInclusive<i32> = 0..=9_999;
/// A counter, a quantity, or an amount of damage or healing.
pub const QUANTITY: RangeInclusive<i32> = 0..=POOL_LIMIT;
pub const HIT_POINTS: RangeInclusive<i32> = -POOL_LIMIT..=POOL_LIMIT;
/// The most health or mana.
pub const POOL: RangeInclusive<i32> = 1..=9_999;
/// Successes to win, failures to lose, NPCs in a group, and the targets of a Power.
pub const SEVERAL: RangeInclusive<i32> = 1..=LIST as i32;
pub const ROUND: RangeInclusive<i32> = 1..=9_999;
/// One in which a condition ends.
pub const LATER_ROUND: RangeInclusive<i32> = 1..=99_999;
pub const TERM: RangeInclusive<i32> = -9_999..=9_999;
pub const COUNTER: RangeInclusive<i32> = 0..=i32::MAX;
/// How far a sheet can be over or under a budget.
pub const VIOLATION: RangeInclusive<i32> = -99_999..=99_999;
/// A place in a list that can grow at either end.
pub const ORDER: RangeInclusive<i32> = -999_999..=999_999;
pub const PERCENT: RangeInclusive<i32> = 1..=100;
/// The last millisecond of the year 2199.
pub const LAST_TIME: Time = 7_258_118_399_999;
