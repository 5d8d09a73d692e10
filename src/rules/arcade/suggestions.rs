//! Numbers that the published draft lacks. The app marks them as our suggestions.

use crate::rules::{dice::Dice, names::same};

/// Attribute modifiers, the best first.
pub const SPREAD: [i32; 6] = [3, 2, 1, 1, 0, -1];

pub const BUDGET: i32 = 15;

/// Where "Spend the rest" stops without a cap.
pub(super) const HIGHEST_BONUS: i32 = 10;

const DICE: &[(&str, &[&str])] = &[
    ("1", &["bare hands", "net"]),
    (
        "1d4",
        &["club", "dagger", "dart", "light hammer", "sickle", "sling", "spiked gauntlet", "whip"],
    ),
    (
        "1d6",
        &[
            "hand crossbow",
            "handaxe",
            "javelin",
            "mace",
            "quarterstaff",
            "scimitar",
            "shortbow",
            "shortsword",
            "spear",
        ],
    ),
    (
        "1d8",
        &[
            "battleaxe",
            "flail",
            "greatclub",
            "light crossbow",
            "longbow",
            "longsword",
            "morningstar",
            "rapier",
            "trident",
            "war pick",
            "warhammer",
        ],
    ),
    ("1d10", &["glaive", "halberd", "heavy crossbow", "lance", "pike"]),
    ("2d6", &["greataxe", "greatsword", "maul"]),
];

/// Damage dice for one of the book's weapons.
pub fn dice_for(kind: &str) -> Option<Dice> {
    let (dice, _) = DICE.iter().find(|(_, kinds)| kinds.iter().any(|each| same(each, kind)))?;
    dice.parse().ok()
}

pub(super) fn spell_dice() -> Option<Dice> {
    "1d8".parse().ok()
}
