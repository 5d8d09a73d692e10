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
        match self {
            Self::AtWill => "at will",
            Self::Battle => "once a battle",
            Self::Turn => "once until Real Time resumes",
            Self::Real => "once until a Full Rest",
        }
    }
}

impl Rest {
    pub(super) fn recharges(self, recharge: Recharge) -> bool {
        match recharge {
            Recharge::AtWill | Recharge::Battle => true,
            Recharge::Turn => self != Self::BattleEnds,
            Recharge::Real => self == Self::Full,
        }
    }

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
        Self {
            id: PowerId::of_name(or(name, "Unnamed Power")),
            name: name.to_owned(),
            text: String::new(),
            kind,
            does: PowerEffect::Attack,
            dice: None,
            recharge: Recharge::Battle,
        }
    }

    /// "Mystic attack · 2d6 · once a battle".
    pub fn summary(&self) -> String {
        self.summary_with(self.dice.as_ref().map(Dice::to_string))
    }

    pub(super) fn summary_with(&self, dice: Option<String>) -> String {
        let noun = match self.does {
            PowerEffect::Attack => "attack",
            PowerEffect::Healing => "healing",
            PowerEffect::Other => return self.recharge.when().to_owned(),
        };
        let kind = format!("{} {noun}", self.kind.name());
        joined(&[&kind, &dice.unwrap_or_default(), self.recharge.when()], " · ")
    }
}
