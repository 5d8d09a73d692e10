//! How large a roll of dice can be.

pub const MOST_DICE: i32 = 50;
pub const MOST_SIDES: i32 = 100;
pub const MOST_TIMES: i32 = 100;
pub const MOST_FLAT: i32 = 999;
/// In characters.
pub const LONGEST_LABEL: usize = 40;
