//! What an Atomic character can do in a battle, and dice that need no d20.

use super::{Actor, CalledCheck, Objection, Prospect, Ready, Setup};
use crate::rules::{
    atomic::{Archetype, Deed, Recharge, Sheet},
    breakdown::Breakdown,
    check::Check,
    damage::{Critical, Damage},
    dice::Dice,
    health::Cost,
    id::{ById, Listed, PowerId},
    names::Named,
};

/// The call of every battle roll, which answers no check that was called for.
pub(super) const BATTLE: &str = "battle";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Basic(Archetype),
    Reaction,
    Power(PowerId),
}

/// Dice that are rolled for their sum alone: healing, or whatever a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handful {
    pub actor: Actor,
    pub what: String,
    pub dice: Damage,
    pub cost: Option<Cost>,
}

impl Handful {
    pub fn free(actor: Actor, dice: Dice) -> Self {
        let what = dice.to_string();
        Self {
            actor,
            what,
            dice: Damage { dice, modifiers: Breakdown::default(), critical: Critical::Doubled },
            cost: None,
        }
    }
}

impl Move {
    /// The Basic Attack that suits `sheet` better.
    pub fn usual(sheet: &Sheet) -> Self {
        let attack = |kind: Archetype| sheet.stat(kind.attack()).total();
        let is_mystic = attack(Archetype::Mystic) > attack(Archetype::Combatant);
        Self::Basic(if is_mystic { Archetype::Mystic } else { Archetype::Combatant })
    }
}

impl Setup {
    /// What a tap on `chosen` would roll. `None` for a Power that takes no roll.
    pub fn battle_prospect(&self, actor: &Actor, chosen: &Move) -> Option<Prospect> {
        let sheet = actor.sheet.atomic()?;
        let ready = |check: Check, damage, cost: Option<Cost>| {
            let modifiers = self.calling.check.modifiers.clone();
            let check = Objection::unless_paid(actor, cost.as_ref())
                .map(|()| check.with(modifiers.terms(&actor.sheet)));
            let called = CalledCheck {
                modifiers,
                ..CalledCheck::new(BATTLE.into(), self.calling.check.call.clone())
            };
            Prospect::from(Ready { actor: actor.clone(), called, check, aid: None, damage, cost })
        };
        let power = match chosen {
            Move::Reaction => return Some(ready(sheet.reaction(), None, None)),
            Move::Basic(kind) => {
                let check =
                    sheet.attack(&format!("{} Basic Attack", kind.name()), *kind, self.defense);
                return Some(ready(
                    check,
                    Some(sheet.boosted(sheet.basic_dice(), kind.damage())),
                    None,
                ));
            }
            Move::Power(id) => sheet.powers.by_id(id)?,
        };
        let cost = (power.recharge != Recharge::AtWill).then(|| Cost::Power(power.id.clone()));
        let dice = sheet.dice_of(power);
        if power.does == Deed::Attack {
            return Some(ready(sheet.attack(&power.title(), power.kind, self.defense), dice, cost));
        }
        let what = format!("Healing: {}", power.title());
        Some(Prospect::Dice(Box::new(Handful { actor: actor.clone(), what, dice: dice?, cost })))
    }
}
