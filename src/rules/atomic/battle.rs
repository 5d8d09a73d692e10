//! Attacking, being hurt and being healed.

use super::{Archetype, Sheet, Stat};
use crate::rules::{
    breakdown::Breakdown,
    check::{Check, DieRule, Target},
    damage::{Critical, Damage},
    dice::{D20, Dice},
    health::{POOL_LIMIT, Pool, Standing},
    label::Label,
};

impl Sheet {
    pub fn hit_points(&self) -> Pool {
        Pool::new(self.play.hit_points, self.stat(Stat::HitPoints).total())
    }

    pub fn standing(&self) -> Standing {
        match self.hit_points() {
            Pool { now, most } if now == most => Standing::Unhurt,
            Pool { now: 1.., .. } => Standing::Hurt,
            Pool { now: 0, .. } => Standing::Unconscious,
            Pool { now, .. } if now < self.stat(Stat::DeathLimit).total() => Standing::Dead,
            _ => Standing::Dying,
        }
    }

    pub fn hurt(&mut self, amount: i32) {
        self.play.hit_points = self.hit_points().less(amount, -POOL_LIMIT);
    }

    /// The dead are past healing, and need [`Sheet::revive`].
    pub fn heal(&mut self, amount: i32) {
        if self.standing() != Standing::Dead {
            self.play.hit_points = self.hit_points().more(amount);
        }
    }

    /// Changes Hit Points by exactly `by`.
    pub fn shift_hit_points(&mut self, by: i32) {
        self.play.hit_points = self.hit_points().shifted(by, -POOL_LIMIT);
    }

    pub fn revive(&mut self) {
        self.play.hit_points =
            Pool { now: 0, ..self.hit_points() }.more(self.stat(Stat::Revived).total());
    }

    pub fn basic_dice(&self) -> Dice {
        Dice::of(self.tier(), 2 + 2 * self.tier())
    }

    /// In spaces.
    pub fn basic_range(&self) -> i32 {
        2 * self.tier()
    }

    pub fn attack(&self, what: Label, kind: Archetype, defense: Option<i32>) -> Check {
        let target = |number| Target { label: Label::Stat(kind.defense()), number };
        Check {
            what,
            terms: self.stat(kind.attack()),
            target: defense.map(target),
            die_rule: DieRule::Attack { threshold: *D20.end() },
        }
    }

    pub fn reaction(&self) -> Check {
        Check {
            what: Label::Stat(Stat::Reaction),
            terms: self.stat(Stat::Reaction),
            target: None,
            die_rule: DieRule::Total,
        }
    }

    /// `dice` with the Damage or the Healing that goes with them.
    pub fn boosted(&self, dice: Dice, by: Option<Stat>) -> Damage {
        let mut modifiers = Breakdown::default();
        if let Some(stat) = by {
            modifiers.add(Label::Stat(stat), self.stat(stat).total());
        }
        Damage { dice, modifiers, critical: Critical::Maximum }
    }
}
