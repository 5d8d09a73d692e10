//! What a character can do in a battle, and dice that need no d20.

use super::{
    Actor, ArcadeSetup, CalledCheck, Handful, Modifiers, Ready, RollRequest, RuleError, Subject,
    called::BATTLE,
};
use crate::rules::{
    arcade,
    arcade::Grip,
    atomic,
    atomic::{Archetype, PowerEffect, Recharge},
    check::Check,
    game::{Call, Sheet},
    health::Cost,
    id::{ById, Listed, PowerId, WeaponId},
    names::Named,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Basic(Archetype),
    Reaction,
    Power(PowerId),
    Weapon(WeaponId, Grip),
}

impl Move {
    /// The Basic Attack that suits `sheet` better.
    pub fn usual(sheet: &atomic::Sheet) -> Self {
        let attack = |kind: Archetype| sheet.stat(kind.attack()).total();
        let is_mystic = attack(Archetype::Mystic) > attack(Archetype::Combatant);
        Self::Basic(if is_mystic { Archetype::Mystic } else { Archetype::Combatant })
    }

    /// The moves of `sheet` that have a target, with their names, the usual one first.
    pub fn all(sheet: &Sheet) -> Vec<(Self, String)> {
        match sheet {
            Sheet::Atomic(sheet) => {
                let mut basic = [Archetype::Combatant, Archetype::Mystic]
                    .map(|kind| (Self::Basic(kind), basic_name(kind)));
                basic.sort_by_key(|(own, _)| *own != Self::usual(sheet));
                let rolled = sheet.powers.iter().filter(|power| power.does != PowerEffect::Other);
                basic
                    .into_iter()
                    .chain(rolled.map(|power| (Self::Power(power.id.clone()), power.title())))
                    .collect()
            }
            Sheet::Arcade(sheet) => {
                let grips = |weapon: &arcade::Weapon| {
                    let held =
                        |&grip| (Self::Weapon(weapon.id.clone(), grip), weapon.title_when(grip));
                    weapon.grips().iter().map(held).collect::<Vec<_>>()
                };
                sheet.weapons.iter().flat_map(grips).collect()
            }
        }
    }

    /// What it is saved as.
    pub fn key(&self) -> String {
        match self {
            Self::Basic(kind) => format!("basic:{}", kind.index()),
            Self::Reaction => "reaction".to_owned(),
            Self::Power(id) => format!("power:{id}"),
            Self::Weapon(id, grip) => format!("weapon:{}:{id}", grip.index()),
        }
    }

    /// What it would roll against `defence`. `None` for a Power that takes no roll.
    pub fn request(
        &self,
        actor: &Actor,
        modifiers: &Modifiers,
        defence: Option<i32>,
    ) -> Option<RollRequest> {
        let call = Call::new(&actor.sheet.settings());
        let called =
            CalledCheck { modifiers: modifiers.clone(), ..CalledCheck::new(BATTLE.into(), call) };
        let ready = |check: Check, kind, damage, cost: Option<Cost>| {
            let check = RuleError::unless_paid(actor, cost.as_ref())
                .map(|()| check.with(modifiers.terms(&actor.sheet)));
            Some(Ready { kind, damage, cost, ..Ready::new(actor, &called, check) }.into())
        };
        let sheet = actor.sheet.atomic();
        match self {
            Self::Reaction => ready(sheet?.reaction(), None, None, None),
            Self::Basic(kind) => {
                let damage = sheet?.boosted(sheet?.basic_dice(), kind.damage());
                ready(
                    sheet?.attack(basic_name(*kind).into(), *kind, defence),
                    Some(*kind),
                    Some(damage),
                    None,
                )
            }
            Self::Power(id) => {
                let power = sheet?.powers.by_id(id)?;
                let cost = (power.recharge != Recharge::AtWill).then(|| Cost::Power(id.clone()));
                let dice = sheet?.dice_of(power);
                if power.does == PowerEffect::Attack {
                    return ready(
                        sheet?.attack(power.title().into(), power.kind, defence),
                        Some(power.kind),
                        dice,
                        cost,
                    );
                }
                let what = format!("Healing: {}", power.title());
                Some(RollRequest::Dice(Box::new(Handful {
                    actor: actor.clone(),
                    what,
                    dice: dice?,
                    cost,
                    heals: true,
                    defenders: Vec::new(),
                })))
            }
            Self::Weapon(weapon, grip) => {
                let subject = Subject::Weapon { weapon: weapon.clone(), grip: *grip };
                Some(
                    ArcadeSetup { defence, ..ArcadeSetup::default() }
                        .ready(actor, &called, &subject)
                        .into(),
                )
            }
        }
    }
}

fn basic_name(kind: Archetype) -> String {
    format!("{} Basic Attack", kind.name())
}
