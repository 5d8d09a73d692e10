//! What conditions do to a sheet's numbers.

use super::{Condition, Sheet, Stat};
use crate::rules::{
    breakdown::{Term, signed},
    label::Label,
};

impl Sheet {
    pub fn toggle(&mut self, condition: Condition) {
        if !self.play.conditions.remove(&condition) {
            self.play.conditions.remove(&condition.rival());
            self.play.conditions.insert(condition);
        }
    }

    /// What a skill's roll suffers. A passive score is no roll, and is spared.
    pub(super) fn detriments(&self) -> impl Iterator<Item = Term> {
        let detriments = self.play.conditions.iter().filter(|condition| condition.is_detriment());
        detriments.map(|condition| {
            Term::new(Label::Condition(*condition), condition.tiers() * self.tier())
        })
    }

    /// The sheet under no condition, for figures that should not change with the evening.
    pub fn unaffected(&self) -> Self {
        let mut sheet = self.clone();
        sheet.play.conditions.clear();
        sheet
    }
}

impl Condition {
    pub(super) fn effect(self, stat: Stat, sheet: &Sheet) -> i32 {
        let (attack, defense) = (Stat::Attacks.covers(stat), Stat::Defenses.covers(stat));
        let by_tier = match self {
            Self::Advantage | Self::Disadvantage => attack,
            Self::Cover | Self::MajorCover => defense,
            _ => attack || defense || matches!(stat, Stat::Reaction | Stat::Speed),
        };
        let by_level = self == Self::ModerateDetriment
            && (stat == Stat::HitPoints || Stat::EFFECTS.contains(&stat));
        i32::from(by_tier) * self.tiers() * sheet.tier() - i32::from(by_level) * 2 * sheet.level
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
