//! What a roll does to its targets, and taking that back.

use super::{Action, Actor, Die, Find, Roll, Toll};
use crate::rules::{
    atomic::Archetype,
    breakdown::signed,
    check::{Check, HIGHEST_TARGET, Outcome, Target},
    damage::RolledDamage,
    game::Sheet,
    id::{CharacterId, DefenceId},
    names::{Named, joined},
};
use serde::Serialize;

/// Someone whom a roll is aimed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Quarry {
    pub character: CharacterId,
    pub who: String,
    /// `None` for healing, and where an Arcade sheet has no such score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    #[serde(flatten)]
    pub at: Quarry,
    pub outcome: Outcome,
    /// Once it is applied: by how much their health really changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub applied: Option<i32>,
}

impl Actor {
    /// What an Atomic attack of `kind`, or an Arcade one against `named`, must reach.
    pub(super) fn defence(
        &self,
        kind: Option<Archetype>,
        named: Option<&DefenceId>,
    ) -> Option<i32> {
        match &*self.sheet {
            Sheet::Atomic(sheet) => {
                Some(sheet.stat(kind?.defense()).total().clamp(0, HIGHEST_TARGET))
            }
            Sheet::Arcade(sheet) => sheet.defence_against(named),
        }
    }
}

impl Quarry {
    pub(super) fn new(target: &Actor, defence: Option<i32>) -> Self {
        Self { character: target.id.clone(), who: target.name.clone(), defence }
    }

    pub(super) fn struck_by(&self, check: &Check, die: Die) -> Blow {
        let target = self.defence.map(|number| Target { label: String::new(), number });
        Blow {
            at: self.clone(),
            outcome: Check { target, ..check.clone() }.resolve(die.face),
            applied: None,
        }
    }
}

impl Blow {
    fn is_pending(&self) -> bool {
        self.applied.is_none() && !self.outcome.fails()
    }

    /// "Goblin 2: Hit, −7".
    pub fn summary(&self) -> String {
        let outcome = if matches!(self.outcome, Outcome::Total | Outcome::Unjudged) {
            ""
        } else {
            self.outcome.name()
        };
        joined(
            &[
                &self.at.who,
                &joined(&[outcome, &self.applied.map(signed).unwrap_or_default()], ", "),
            ],
            ": ",
        )
    }
}

impl Roll {
    /// Names the targets of an attack or of healing, which a GM's device will judge.
    pub fn aim(&mut self, action: &Action, quarries: Vec<Quarry>) {
        match action {
            Action::Rolled { ready, .. } if ready.check.as_ref().is_ok_and(Check::is_attack) => {
                self.kind = ready.kind
            }
            Action::Threw { handful, .. } if handful.heals => {}
            _ => return,
        }
        self.blows = quarries
            .into_iter()
            .map(|at| Blow { at, outcome: Outcome::Unjudged, applied: None })
            .collect();
    }

    /// "Apply 9 damage", while there is any to apply.
    pub fn pending(&self) -> Option<String> {
        let dice = self
            .damage
            .as_ref()
            .filter(|_| !self.struck && !self.live && self.blows.iter().any(Blow::is_pending))?;
        Some(format!(
            "Apply {} {}",
            dice.total(),
            if self.handful().is_some() { "healing" } else { "damage" }
        ))
    }

    /// The roll with its dice applied to whomever `find` knows, and what that does to them.
    pub(super) fn applied(&self, find: &Find) -> (Self, Vec<(CharacterId, Toll)>) {
        let (mut roll, mut tolls) = (self.clone(), Vec::new());
        let amount = self.damage.as_ref().map_or(0, RolledDamage::total);
        for blow in roll.blows.iter_mut().filter(|blow| blow.is_pending()) {
            let change = find(&blow.at.character).map_or(0, |target| {
                let mut after = Sheet::clone(&target.sheet);
                if self.handful().is_some() {
                    after.heal(amount)
                } else {
                    after.hurt(amount)
                }
                after
                    .health()
                    .zip(target.sheet.health())
                    .map_or(0, |(after, before)| after.now - before.now)
            });
            blow.applied = Some(change);
            tolls.push((blow.at.character.clone(), Toll::Health(change)));
        }
        (roll, tolls)
    }

    /// A target of both on whom this roll would have had another effect without `earlier`: it went
    /// the other way, or met the end of their health.
    pub(super) fn builds_on(&self, earlier: &Self) -> Option<&Quarry> {
        let amount = self.damage.as_ref()?.total();
        let depends = |own: &&Blow| {
            let before = earlier
                .blows
                .iter()
                .find(|other| other.at.character == own.at.character)
                .and_then(|other| other.applied);
            own.applied.zip(before).is_some_and(|(own, before)| {
                before != 0 && (own.abs() != amount || own.signum() == -before.signum())
            })
        };
        self.blows.iter().find(depends).map(|blow| &blow.at)
    }

    /// Takes back what was applied.
    pub(super) fn withdraw(&mut self) -> Vec<(CharacterId, Toll)> {
        let back = |blow: &mut Blow| {
            Some((blow.at.character.clone(), Toll::Health(-blow.applied.take()?)))
        };
        self.blows.iter_mut().filter_map(back).collect()
    }
}
