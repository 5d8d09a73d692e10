//! What conditions do to a sheet's numbers.

use super::{Condition, Sheet, Skill, Stat};
use crate::rules::{
    breakdown::{Breakdown, Term, signed},
    label::Label,
    names::Named,
};

impl Sheet {
    pub fn toggle(&mut self, condition: Condition) {
        if !self.play.conditions.remove(&condition) {
            self.play.conditions.remove(&condition.replaces());
            self.play.conditions.insert(condition);
        }
    }

    /// All that a roll of `skill` adds: its bonus, less any Detriment. A passive score is not
    /// rolled, so it uses [`Sheet::bonus`].
    pub fn roll_bonus(&self, skill: Skill) -> Breakdown {
        let mut terms = self.bonus(skill);
        terms.0.extend(self.detriments());
        terms
    }

    /// Says which conditions the sheet's numbers include. `None` while there are none.
    pub fn conditions_note(&self) -> Option<String> {
        let described =
            |condition: &Condition| format!("{} ({})", condition.name(), condition.summary(self));
        let all: Vec<_> = self.play.conditions.iter().map(described).collect();
        (!all.is_empty()).then(|| format!("These numbers include {}.", all.join(" and ")))
    }

    fn detriments(&self) -> impl Iterator<Item = Term> {
        let detriments = self.play.conditions.iter().filter(|condition| condition.is_detriment());
        detriments.map(|condition| {
            Term::new(Label::Condition(*condition), condition.tiers() * self.tier())
        })
    }

    /// The sheet without its conditions, for figures that should not change in play.
    pub fn without_conditions(&self) -> Self {
        let mut sheet = self.clone();
        sheet.play.conditions.clear();
        sheet
    }
}

impl Condition {
    pub(super) fn effect(self, stat: Stat, sheet: &Sheet) -> i32 {
        let is_attack = Stat::Attacks.covers(stat);
        let is_defense = Stat::Defenses.covers(stat);
        let changes_by_tier = match self {
            Self::Advantage | Self::Disadvantage => is_attack,
            Self::Cover | Self::MajorCover => is_defense,
            Self::MinorDetriment | Self::ModerateDetriment => {
                is_attack || is_defense || matches!(stat, Stat::Reaction | Stat::Speed)
            }
        };
        let changes_by_level = self == Self::ModerateDetriment
            && (stat == Stat::HitPoints || Stat::DAMAGE_AND_HEALING.contains(&stat));
        if changes_by_tier {
            self.tiers() * sheet.tier()
        } else if changes_by_level {
            -2 * sheet.level
        } else {
            0
        }
    }

    /// What it does to `sheet`, with the numbers.
    pub fn summary(self, sheet: &Sheet) -> String {
        let amount = signed(self.tiers() * sheet.tier());
        match self {
            Self::Advantage | Self::Disadvantage => format!("{amount} to Attacks"),
            Self::Cover | Self::MajorCover => format!("{amount} to Defenses"),
            Self::MinorDetriment => format!("{amount} to every d20, Defenses and Speed"),
            Self::ModerateDetriment => format!(
                "{amount} to every d20, Defenses and Speed, and {} to Damage, Healing and maximum Hit Points",
                signed(-2 * sheet.level)
            ),
        }
    }
}
