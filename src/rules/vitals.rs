//! What happens to a sheet of either game in a fight.

use super::{
    game::Sheet,
    health::{Cost, POOL_LIMIT, Pool, Standing},
    id::ById,
    names::{Named, joined},
};

impl Sheet {
    /// Hit Points, or Arcade's health once it has been entered.
    pub fn health(&self) -> Option<Pool> {
        match self {
            Self::Atomic(sheet) => Some(sheet.hit_points()),
            Self::Arcade(sheet) => sheet.health(),
        }
    }

    pub fn health_name(&self) -> &'static str {
        match self {
            Self::Atomic(_) => "Hit Points",
            Self::Arcade(_) => "Health",
        }
    }

    pub fn standing(&self) -> Standing {
        match self {
            Self::Atomic(sheet) => sheet.standing(),
            Self::Arcade(sheet) => sheet.standing(),
        }
    }

    pub fn hurt(&mut self, amount: i32) {
        match self {
            Self::Atomic(sheet) => sheet.hurt(amount),
            Self::Arcade(sheet) => sheet.hurt(amount),
        }
    }

    pub fn heal(&mut self, amount: i32) {
        match self {
            Self::Atomic(sheet) => sheet.heal(amount),
            Self::Arcade(sheet) => sheet.heal(amount),
        }
    }

    /// Changes health by exactly `by`. Unlike healing, that can take a wound back whole.
    pub fn shift_health(&mut self, by: i32) {
        let Some(health) = self.health() else { return };
        match self {
            Self::Atomic(sheet) => sheet.play.hit_points = health.shifted(by, -POOL_LIMIT),
            Self::Arcade(sheet) => sheet.play.health = health.shifted(by, 0),
        }
    }

    /// Conditions of the player's own, which change no number.
    pub fn tags(&self) -> &[String] {
        match self {
            Self::Atomic(sheet) => &sheet.play.tags,
            Self::Arcade(sheet) => &sheet.play.tags,
        }
    }

    pub fn tags_mut(&mut self) -> &mut Vec<String> {
        match self {
            Self::Atomic(sheet) => &mut sheet.play.tags,
            Self::Arcade(sheet) => &mut sheet.play.tags,
        }
    }

    /// The names of all that the character is under.
    pub fn conditions(&self) -> Vec<String> {
        let ruled = self.atomic().into_iter().flat_map(|sheet| &sheet.play.conditions);
        ruled.map(|condition| condition.name().to_owned()).chain(self.tags().to_vec()).collect()
    }

    pub fn can_pay(&self, cost: &Cost) -> bool {
        match (self, cost) {
            (Self::Atomic(sheet), Cost::Power(power)) => {
                sheet.powers.by_id(power).is_none_or(|power| !sheet.is_spent(power))
            }
            (Self::Arcade(sheet), Cost::Mana(cost)) => {
                sheet.mana().is_none_or(|mana| mana.now >= *cost)
            }
            _ => true,
        }
    }

    pub fn pay(&mut self, cost: &Cost) {
        match (self, cost) {
            (Self::Atomic(sheet), Cost::Power(power)) => sheet.spend(power),
            (Self::Arcade(sheet), Cost::Mana(cost)) => sheet.spend_mana(*cost),
            _ => {}
        }
    }

    pub fn repay(&mut self, cost: &Cost) {
        match (self, cost) {
            (Self::Atomic(sheet), Cost::Power(power)) => _ = sheet.play.spent.remove(power),
            (Self::Arcade(sheet), Cost::Mana(cost)) => sheet.regain_mana(*cost),
            _ => {}
        }
    }

    /// Takes back what lay between `before` and `after`, and nothing else. It refuses, and changes
    /// nothing, if the same thing has changed again since.
    pub fn take_back(&mut self, before: &Self, after: &Self) -> bool {
        fn revert<T: Clone + PartialEq>(now: &mut T, before: &T, after: &T) -> bool {
            let is_untouched = before == after || now == after;
            if before != after {
                now.clone_from(before);
            }
            is_untouched
        }
        let mut taken = self.clone();
        let is_clean = match (&mut taken, before, after) {
            (Self::Atomic(now), Self::Atomic(before), Self::Atomic(after)) => {
                let (now, before, after) = (&mut now.play, &before.play, &after.play);
                revert(&mut now.hit_points, &before.hit_points, &after.hit_points)
                    && revert(&mut now.conditions, &before.conditions, &after.conditions)
                    && revert(&mut now.spent, &before.spent, &after.spent)
            }
            (Self::Arcade(now), Self::Arcade(before), Self::Arcade(after)) => {
                let (now, before, after) = (&mut now.play, &before.play, &after.play);
                revert(&mut now.health, &before.health, &after.health)
                    && revert(&mut now.mana, &before.mana, &after.mana)
            }
            _ => false,
        };
        if is_clean {
            *self = taken;
        }
        is_clean
    }

    /// "−3 of 20 · Dying · Cover", for where it is plain what is counted.
    pub fn brief_state(&self) -> String {
        let health = self.health().map(|pool| pool.to_string()).unwrap_or_default();
        let standing =
            Some(self.standing()).filter(|standing| !standing.is_up()).map_or("", Named::name);
        let mana = self.arcade().and_then(|sheet| sheet.mana()).map(|pool| format!("Mana {pool}"));
        joined(
            &[&health, standing, &mana.unwrap_or_default(), &self.conditions().join(", ")],
            " · ",
        )
    }

    /// "Hit Points 20 of 123 · Hurt · Cover". Empty where there is nothing to say.
    pub fn state(&self) -> String {
        let health = self
            .health()
            .map(|pool| format!("{} {pool} · {}", self.health_name(), self.standing().name()));
        let mana = self.arcade().and_then(|sheet| sheet.mana()).map(|pool| format!("Mana {pool}"));
        health.into_iter().chain(mana).chain(self.conditions()).collect::<Vec<_>>().join(" · ")
    }
}
