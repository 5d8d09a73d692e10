//! A rule in one line, for the screens to show beside the control that it governs.

pub const TRAIT_BONUS: &str = "Every 3 give +1.";
pub const SKILL_POINT: &str = "Each gives +1.";
pub const STACKING: &str = "Bonuses of one kind don't stack: only the best bonus and the worst penalty count. GM bonuses always stack.";
pub const AID: &str = "You roll first, against their target. A pass adds a Tier to their roll, and a failure takes one off.";
pub const NATURALS: &str = "A total can't show a natural 1 or 20, so enter the die if it was one.";

pub const TWO_ATTRIBUTES: &str = "A check adds two of these modifiers, or one twice.";
pub const SKILL_COST: &str = "Each +1 costs a point.";
pub const CRITICALS: &str = "On a skill check, a 20 always succeeds and a 1 always fails.";
pub const HEALTH: &str = "You type in your maximum. At 0 you are Down.";
