//! Powers, which players write themselves, and the rests that recharge them.

use super::{Archetype, Sheet};
use crate::rules::{
    damage::Damage,
    dice::Dice,
    id::{ById, Id, PowerId, listed},
    names::{Named, is_default, joined, named, or},
};
use serde::Serialize;

named! { Recharge { AtWill = "At Will", Battle = "Battle Time", Turn = "Turn Time", Real = "Real Time" } }
named! { Deed { Attack = "An attack", Healing, Other = "No roll" } }
named! {
    /// Each also does what those before it do.
    Rest { BattleEnds = "End the battle", RealTime = "Resume Real Time", Full = "Full Rest" }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Power {
    #[serde(skip)]
    pub id: PowerId,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    pub kind: Archetype,
    pub does: Deed,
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
            does: Deed::Attack,
            dice: None,
            recharge: Recharge::Battle,
        }
    }

    /// "Mystic attack · 2d6 · once a battle".
    pub fn nature(&self) -> String {
        self.nature_with(self.dice.as_ref().map(Dice::to_string))
    }

    fn nature_with(&self, dice: Option<String>) -> String {
        let noun = match self.does {
            Deed::Attack => "attack",
            Deed::Healing => "healing",
            Deed::Other => return self.recharge.when().to_owned(),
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

impl Sheet {
    /// Adds a Power of the character's own kind, charged even where a removed namesake was spent.
    pub fn add_power(&mut self, name: &str) -> PowerId {
        let id = self.powers.add(Power::new(name, self.archetype.unwrap_or(Archetype::Combatant)));
        self.play.spent.remove(&id);
        id
    }

    /// A Power's dice with the Damage or the Healing that the character adds.
    pub fn dice_of(&self, power: &Power) -> Option<Damage> {
        match power.does {
            Deed::Attack => Some(self.boosted(power.dice.clone()?, power.kind.damage())),
            Deed::Healing => {
                Some(self.boosted(power.dice.clone().unwrap_or_default(), power.kind.healing()))
            }
            Deed::Other => None,
        }
    }

    /// [`Power::nature`] with all that the character adds.
    pub fn nature_of(&self, power: &Power) -> String {
        power.nature_with(self.dice_of(power).as_ref().map(Damage::brief))
    }

    pub fn is_spent(&self, power: &Power) -> bool {
        power.recharge != Recharge::AtWill && self.play.spent.contains(&power.id)
    }

    pub fn spend(&mut self, id: &PowerId) {
        if self.powers.by_id(id).is_some_and(|power| power.recharge != Recharge::AtWill) {
            self.play.spent.insert(id.clone());
        }
    }

    pub fn rest(&mut self, rest: Rest) {
        let outlasts = |power: &Power| power.recharge.index() > rest.index() + 1;
        self.play.spent.retain(|id| self.powers.by_id(id).is_some_and(outlasts));
        self.play.conditions.retain(|condition| condition.is_detriment());
    }
}
