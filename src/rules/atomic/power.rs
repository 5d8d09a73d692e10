//! Powers, which players write themselves, and the rests that recharge them.

use super::Archetype;
use crate::rules::{
    condition::OnHit,
    dice::Dice,
    game::Reach,
    health::Cost,
    id::{Id, PowerId, listed},
    names::{Named, count, is_default, joined, named, or},
};
use serde::Serialize;

named! { Recharge { AtWill = "At Will", Battle = "Battle Time", Turn = "Turn Time", Real = "Real Time" } }
named! { Growth { EveryLevel = "Every level", EverySecondLevel = "Every second level" } }

named! { PowerEffect { Attack = "An attack", Healing, Other = "No roll" } }
named! {
    /// Each also does what those before it do.
    Rest { BattleEnds = "End the battle", RealTime = "Resume Real Time", Full = "Full Rest" }
}

/// ```
/// # use skillwright::rules::atomic::{Archetype, Power, Rest, Sheet};
/// let mut sheet = Sheet::new(Default::default());
/// let cleave = sheet.add_power(Power::new("Cleave", Archetype::Combatant));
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
    /// For its damage or its healing. If it grows, these are its dice at level 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<Dice>,
    /// How often it gains a die.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grows: Option<Growth>,
    /// In spaces, where that has been recorded. At 0 it is for its user alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<i32>,
    /// The most that it takes. `None` for any number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub targets: Option<i32>,
    #[serde(rename = "onHit", skip_serializing_if = "Option::is_none")]
    pub on_hit: Option<OnHit>,
    pub recharge: Recharge,
}

listed!(Power, PowerId, |power| or(&power.name, "Unnamed Power"));

impl Recharge {
    /// As an answer to "Recharges".
    pub fn choice(self) -> &'static str {
        match self {
            Self::AtWill => "Always ready",
            Self::Battle => "After each battle",
            Self::Turn => "When Real Time resumes",
            Self::Real => "After a Full Rest",
        }
    }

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
            grows: None,
            range: None,
            targets: None,
            on_hit: None,
            recharge: Recharge::Battle,
        }
    }

    pub fn dice_at(&self, level: i32) -> Option<Dice> {
        let gained = match self.grows {
            None => 0,
            Some(Growth::EveryLevel) => level - 1,
            Some(Growth::EverySecondLevel) => (level - 1) / 2,
        };
        Some(self.dice.as_ref()?.with_more(gained))
    }

    /// "Mystic attack · 2d6 · range 6 · 3 targets · once a battle".
    pub fn summary(&self) -> String {
        let dice = self.dice.as_ref().map(|dice| match self.grows {
            Some(growth) => format!("{dice} and a die {}", growth.name().to_lowercase()),
            None => dice.to_string(),
        });
        self.summary_with(dice)
    }

    pub(super) fn summary_with(&self, dice: Option<String>) -> String {
        let with_kind = |noun| {
            joined(&[&format!("{} {noun}", self.kind.name()), &dice.unwrap_or_default()], " · ")
        };
        let roll = match self.does {
            PowerEffect::Attack => with_kind("attack"),
            PowerEffect::Healing => with_kind("healing"),
            PowerEffect::Other => String::new(),
        };
        joined(&[&roll, &self.reach_text(), &self.on_hit_text(), self.recharge.when()], " · ")
    }

    fn on_hit_text(&self) -> String {
        let on_hit = self.on_hit.as_ref().filter(|_| self.does == PowerEffect::Attack);
        on_hit.map(|it| format!("a hit gives {}", it.text())).unwrap_or_default()
    }

    /// All that its roll does not show.
    pub fn text_in_battle(&self) -> String {
        let rules = joined(&[&self.on_hit_text(), &self.reach_text(), self.recharge.when()], " · ");
        joined(&[&self.text, &format!("({rules})")], " ")
    }

    pub fn cost(&self) -> Option<Cost> {
        (self.recharge != Recharge::AtWill).then(|| Cost::Power(self.id.clone()))
    }

    pub fn reach(&self) -> Reach {
        match (self.range, self.targets) {
            (Some(0), _) => Reach::OnlyItsUser,
            (_, Some(most)) => Reach::AtMost(most),
            (_, None) => Reach::AnyNumber,
        }
    }

    fn reach_text(&self) -> String {
        let range = match self.range {
            Some(0) => return "yourself".to_owned(),
            Some(spaces) => format!("range {spaces}"),
            None => String::new(),
        };
        let targets = self.targets.map(|most| count(most, "target")).unwrap_or_default();
        joined(&[&range, &targets], " · ")
    }
}
