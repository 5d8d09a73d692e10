//! What a character rolls when none of their skills applies.

use crate::rules::{dice::Dice, id::AttributeId};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NoSkill {
    /// One, which counts double, or two. Empty for the sheet's first attribute.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attributes: Vec<AttributeId>,
    /// What an attack with no skill deals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<Dice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub damage_attributes: Vec<AttributeId>,
}
