//! Attacking, being hurt and being healed.

use super::{Archetype, Sheet, Stat};
use crate::rules::{
    breakdown::Breakdown,
    check::{Check, DieRule, Target},
    damage::{Critical, Damage},
    dice::{D20, Dice},
    health::{HealthStatus, POOL_LIMIT, Pool},
    label::Label,
};

impl Sheet {
    pub fn hit_points(&self) -> Pool {
        let max = self.stat(Stat::HitPoints).total();
        Pool { now: max.saturating_sub(self.play.damage_taken).max(-POOL_LIMIT), max }
    }

    /// Sets the damage taken so that `left` Hit Points remain. `None` means full health.
    pub fn set_hit_points(&mut self, left: Option<i32>) {
        let pool = Pool::new(left, self.stat(Stat::HitPoints).total());
        self.play.damage_taken = pool.max.saturating_sub(pool.now);
    }

    pub fn health_status(&self) -> HealthStatus {
        match self.hit_points() {
            Pool { now, max } if now == max => HealthStatus::Unhurt,
            Pool { now: 1.., .. } => HealthStatus::Hurt,
            Pool { now: 0, .. } => HealthStatus::Unconscious,
            Pool { now, .. } if now < self.stat(Stat::DeathLimit).total() => HealthStatus::Dead,
            _ => HealthStatus::Dying,
        }
    }

    pub fn hurt(&mut self, amount: i32) {
        self.set_hit_points(self.hit_points().less(amount, -POOL_LIMIT));
    }

    /// Does nothing for the dead, who need [`Sheet::revive`].
    pub fn heal(&mut self, amount: i32) {
        if self.health_status() != HealthStatus::Dead {
            self.set_hit_points(self.hit_points().more(amount));
        }
    }

    /// Changes Hit Points by exactly `by`.
    pub fn shift_hit_points(&mut self, by: i32) {
        self.set_hit_points(self.hit_points().shifted(by, -POOL_LIMIT));
    }

    pub fn revive(&mut self) {
        let from_zero = Pool { now: 0, ..self.hit_points() };
        self.set_hit_points(from_zero.more(self.stat(Stat::Revived).total()));
    }

    pub fn basic_dice(&self) -> Dice {
        Dice::of(self.tier(), 2 + 2 * self.tier())
    }

    /// The Basic Attack's range, in spaces.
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

    /// `dice` plus the Damage or Healing stat `by`, if there is one.
    pub fn dice_plus_stat(&self, dice: Dice, by: Option<Stat>) -> Damage {
        let mut modifiers = Breakdown::default();
        if let Some(stat) = by {
            modifiers.add(Label::Stat(stat), self.stat(stat).total());
        }
        Damage { dice, modifiers, critical: Critical::Maximum }
    }
}
