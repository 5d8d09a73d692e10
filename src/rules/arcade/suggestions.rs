//! Numbers that the published draft lacks. The app marks them as our suggestions.

use super::catalogue::DEX;
use crate::rules::{
    dice::Dice,
    id::{AttributeId, Id},
    names::same,
};

/// Attribute modifiers, the best first.
pub const SPREAD: [i32; 6] = [3, 2, 1, 1, 0, -1];

pub const BUDGET: i32 = 15;

/// For a character whose table names none.
pub(super) const DEFENCES: [&str; 2] = ["Defence", "Will"];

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

/// For a weapon that none of the book's skills covers.
pub(super) fn attribute_for(kind: &str) -> Option<AttributeId> {
    same(kind, "sling").then(|| AttributeId::of_name(DEX))
}
