//! Feats and items, which players name themselves.

use crate::rules::{
    id::{FeatId, Id, SkillId, WeaponId, listed},
    names::{is_default, or},
};
use serde::Serialize;

/// ```
/// # use skillwright::rules::arcade::{Feat, Sheet};
/// let charm = Feat { checks: true, ..Feat::new("Lucky charm", true) };
/// assert_eq!(Sheet::new(Default::default()).effect_of(&charm), "+1 to all checks");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Feat {
    #[serde(skip)]
    pub id: FeatId,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub item: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    pub amount: i32,
    /// It applies to every check that is no attack.
    #[serde(skip_serializing_if = "is_default")]
    pub checks: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub attacks: bool,
    /// It applies to any roll that one of these could serve.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<SkillId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<WeaponId>,
}

listed!(Feat, FeatId, |feat| or(&feat.name, "Unnamed"));

impl Feat {
    /// +1 to nothing yet.
    pub fn new(name: &str, item: bool) -> Self {
        let (id, name) = (FeatId::of_name(or(name, "Unnamed")), name.to_owned());
        Self {
            id,
            name,
            item,
            text: String::new(),
            amount: 1,
            checks: false,
            attacks: false,
            skills: Vec::new(),
            weapons: Vec::new(),
        }
    }
}
