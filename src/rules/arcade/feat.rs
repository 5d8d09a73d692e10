//! Feats and items, which players name themselves.

use crate::rules::{
    id::{FeatId, Id, KitItemId, SkillId, WeaponId, listed},
    names::{is_default, or},
};
use serde::Serialize;

/// ```
/// # use skillwright::rules::arcade::{Feat, Sheet};
/// let charm = Feat { checks: true, ..Feat::new_item("Lucky charm") };
/// assert_eq!(Sheet::new(Default::default()).effect_of(&charm), "+1 to all checks");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Feat {
    #[serde(skip)]
    pub id: FeatId,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub item: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    /// The kit's entry that this gives effects to, which another device may have renamed.
    #[serde(rename = "kitItem", skip_serializing_if = "Option::is_none")]
    pub kit_item: Option<KitItemId>,

    pub amount: i32,
    /// It applies to every check that is not an attack.
    #[serde(skip_serializing_if = "is_default")]
    pub checks: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub attacks: bool,
    /// It applies to any roll that allows one of these skills.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<SkillId>,
    /// In a gift, how those skills are spelt, for a sheet that lacks them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skill_names: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<WeaponId>,
}

listed!(Feat, FeatId, |feat| or(&feat.name, "Unnamed"));

impl Feat {
    /// A +1 that applies to no roll yet.
    pub fn new(name: &str) -> Self {
        Self {
            id: FeatId::of_name(or(name, "Unnamed")),
            name: name.to_owned(),
            item: false,
            text: String::new(),
            kit_item: None,

            amount: 1,
            checks: false,
            attacks: false,
            skills: Vec::new(),
            skill_names: Vec::new(),
            weapons: Vec::new(),
        }
    }

    /// The same, as an item.
    pub fn new_item(name: &str) -> Self {
        Self { item: true, ..Self::new(name) }
    }
}
