//! Health, mana and defence scores. The published draft derives none, so they are typed in.

use super::{Defence, PlayState, Settings, Sheet};
use crate::rules::{
    health::{HealthStatus, Pool},
    id::{ById, DefenceId, Ref},
    names::same,
};

fn pool(max: i32, lost: i32) -> Pool {
    Pool { now: max.saturating_sub(lost).max(0), max }
}

fn lost(max: Option<i32>, left: Option<i32>) -> i32 {
    max.map_or(0, |max| Pool::new(left, max).missing())
}

impl Sheet {
    pub fn health(&self) -> Option<Pool> {
        Some(pool(self.health?, self.play.damage_taken))
    }

    pub fn mana(&self) -> Option<Pool> {
        Some(pool(self.mana?, self.play.mana_spent))
    }

    /// `None` means full health.
    pub fn set_health(&mut self, left: Option<i32>) {
        self.play.damage_taken = lost(self.health, left);
    }

    /// `None` means full mana.
    pub fn set_mana(&mut self, left: Option<i32>) {
        self.play.mana_spent = lost(self.mana, left);
    }

    /// Whether a spell costs mana and no maximum is entered, so that it can't be cast.
    pub fn needs_maximum_mana(&self) -> bool {
        self.mana.is_none() && self.weapons.iter().any(|weapon| weapon.cost().is_some())
    }

    /// The defence `wanted`, or the first that has a score if none is wanted. A
    /// sheet with a single defence uses it against every attack.
    pub fn defence_against(&self, wanted: Option<&DefenceId>) -> Option<&Defence> {
        match wanted.filter(|_| self.defences.len() > 1) {
            Some(id) => self.defences.by_id(id),
            None => self.defences.iter().find(|defence| defence.score.is_some()),
        }
    }

    /// Enters the scores that are missing, and changes none that it has.
    pub fn fill_in_scores(&mut self, health: Option<i32>, defences: &[Defence]) {
        self.health = self.health.or(health);
        for entered in defences.iter().filter(|entered| entered.score.is_some()) {
            match self
                .defences
                .iter_mut()
                .find(|own| own.id == entered.id || same(&own.name, &entered.name))
            {
                Some(own) => own.score = own.score.or(entered.score),
                None => self.defences.push(entered.clone()),
            }
        }
    }

    pub fn health_status(&self) -> HealthStatus {
        match self.health() {
            Some(Pool { now: ..=0, .. }) => HealthStatus::Down,
            Some(Pool { now, max }) if now < max => HealthStatus::Hurt,
            _ => HealthStatus::Unhurt,
        }
    }

    pub fn hurt(&mut self, amount: i32) {
        self.set_health(self.health().and_then(|health| health.less(amount, 0)));
    }

    pub fn heal(&mut self, amount: i32) {
        self.set_health(self.health().and_then(|health| health.more(amount)));
    }

    /// Changes health by exactly `by`.
    pub fn shift_health(&mut self, by: i32) {
        self.set_health(self.health().and_then(|health| health.shifted(by, 0)));
    }

    pub fn spend_mana(&mut self, amount: i32) {
        self.set_mana(self.mana().and_then(|mana| mana.less(amount, 0)));
    }

    pub fn regain_mana(&mut self, amount: i32) {
        self.set_mana(self.mana().and_then(|mana| mana.more(amount)));
    }

    /// Takes the state of another version. A feat that only this one has keeps its own switch.
    pub fn take_play(&mut self, other: &Self) {
        let own = self.play.off.iter().filter(|id| other.feats.by_id(id).is_none());
        let shared = other.play.off.iter().filter(|id| self.feats.by_id(id).is_some());
        self.play = PlayState { off: own.chain(shared).cloned().collect(), ..other.play.clone() };
    }

    /// Takes the table's names for defences, and gains those that the sheet lacks.
    pub(super) fn adopt_defences(&mut self, settings: &Settings) {
        for Ref { id, name } in settings.defences.iter().cloned() {
            let matches_by_name = |own: &Defence| {
                settings.defences.by_id(&own.id).is_none() && same(&own.name, &name)
            };
            let by_id = self.defences.iter().position(|own| own.id == id);
            match by_id.or_else(|| self.defences.iter().position(matches_by_name)) {
                Some(index) => {
                    self.defences[index].id = id;
                    self.defences[index].name = name;
                }
                None => self.defences.push(Defence { id, name, score: None }),
            }
        }
    }
}
