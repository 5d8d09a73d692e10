//! Powers, which players write themselves, and the rests that recharge them.

use super::Archetype;
use crate::rules::{
    dice::Dice,
    id::{Id, PowerId, listed},
    names::{Named, is_default, joined, named, or},
};
use serde::Serialize;

named! { Recharge { AtWill = "At Will", Battle = "Battle Time", Turn = "Turn Time", Real = "Real Time" } }
named! { PowerEffect { Attack = "An attack", Healing, Other = "No roll" } }
named! {
    /// Each also does what those before it do.
    Rest { BattleEnds = "End the battle", RealTime = "Resume Real Time", Full = "Full Rest" }
}

/// ```
/// # use skillwright::rules::atomic::{Recharge, Rest, Sheet};
/// let mut sheet = Sheet::new(Default::default());
/// let cleave = sheet.add_power("Cleave");
/// sheet.powers[0].recharge = Recharge::Battle;
/// sheet.spend(&cleave);
/// assert!(sheet.is_spent(&sheet.powers[0]));
/// sheet.rest(Rest::Full);
/// assert!(!sheet.is_spent(&sheet.powers[0]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Power {
    #[serde(skip)]
    pub id: PowerId,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    pub kind: Archetype,
    pub does: PowerEffect,
    /// For its damage or its healing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<Dice>,
    pub recharge: Recharge,
}

listed!(Power, PowerId, |power| or(&power.name, "Unnamed Power"));

impl Recharge {
    pub fn when(self) -> &'static str {
        ["at will", "once a battle", "once until Real Time resumes", "once until a Full Rest"]
            [self.index()]
    }
}

impl Rest {
    pub fn effect(self) -> &'static str {
        match self {
            Self::BattleEnds => "Recharges Battle Powers, and ends advantage and cover",
            Self::RealTime => "Recharges Turn Powers too",
            Self::Full => "Recharges every Power, and heals what your GM says",
        }
    }
}

impl Power {
    /// An attack of `kind`, once a battle.
    pub fn new(name: &str, kind: Archetype) -> Self {
        let (id, name) = (PowerId::of_name(or(name, "Unnamed Power")), name.to_owned());
        Self {
            id,
            name,
            text: String::new(),
            kind,
            does: PowerEffect::Attack,
            dice: None,
            recharge: Recharge::Battle,
        }
    }

    /// "Mystic attack · 2d6 · once a battle".
    pub fn nature(&self) -> String {
        self.nature_with(self.dice.as_ref().map(Dice::to_string))
    }

    pub(super) fn nature_with(&self, dice: Option<String>) -> String {
        let noun = match self.does {
            PowerEffect::Attack => "attack",
            PowerEffect::Healing => "healing",
            PowerEffect::Other => return self.recharge.when().to_owned(),
        };
        joined(
            &[
                &format!("{} {noun}", self.kind.name()),
                &dice.unwrap_or_default(),
                self.recharge.when(),
            ],
            " · ",
        )
    }
}
