//! The numbers of a battle, each as the sum of its terms.

use super::{Archetype, Rank, Sheet, Stat, Style, Trait, bonus};
use crate::rules::{
    breakdown::{Breakdown, Term, plain, signed},
    health::POOL_LIMIT,
    label::Label,
    names::Named,
};

/// `above / below` to the nearest whole number, with halves going up.
fn rounded(above: i64, below: i64) -> i32 {
    (2 * above + below).div_euclid(2 * below).clamp((-POOL_LIMIT).into(), POOL_LIMIT.into()) as i32
}

impl Sheet {
    /// ```
    /// # use skillwright::rules::atomic::{Sheet, Stat, Traits};
    /// let sheet = Sheet { traits: Traits([2, 8, 2]), ..Sheet::new(Default::default()) };
    /// assert_eq!(sheet.stat(Stat::HitPoints).total(), 30);
    /// ```
    pub fn stat(&self, stat: Stat) -> Breakdown {
        if stat == Stat::HitPoints && self.rank == Some(Rank::Minion) {
            return Breakdown(vec![Term::new("a Minion falls to one hit", 1)]);
        }
        let mut terms = self.ranked(stat);
        terms.0.extend(bonus::terms(self.switched_on(), |effect| {
            effect.stat.is_some_and(|own| own.covers(stat))
        }));
        for condition in &self.play.conditions {
            terms.add(Label::Condition(*condition), condition.effect(stat, self));
        }
        let floor = match stat {
            Stat::HitPoints => 1,
            Stat::Speed | Stat::DefenseBonus | Stat::DyingRate => 0,
            Stat::Revived => 1,
            _ => return terms,
        };
        terms.add(format!("never below {floor}"), (floor - terms.total()).max(0));
        terms
    }

    /// The number as a sheet prints it.
    pub fn written(&self, stat: Stat) -> String {
        match self.stat(stat).total() {
            _ if stat == Stat::HitPoints && self.rank == Some(Rank::Minion) => "one hit".to_owned(),
            total if stat.is_bonus() => signed(total),
            total if stat == Stat::Durability => plain(total) + "%",
            total => plain(total),
        }
    }

    /// Before bonuses and conditions.
    fn ranked(&self, stat: Stat) -> Breakdown {
        let mut terms = self.base(stat);
        if let Some(rank) = self.rank {
            terms.add(Label::Rank(rank), rank.effect(stat, terms.total(), self.tier()));
        }
        terms
    }

    fn base(&self, stat: Stat) -> Breakdown {
        let (level, total) = (self.level, self.traits.total());
        let highest = self.highest_trait();
        let own = |source: Trait| Term::new(Label::Trait(source), self.traits[source]);
        let value = |stat| self.stat(stat).total();
        let styled = |style: Style| {
            (self.style == Some(style)).then(|| Term::new(Label::Style(style), self.tier()))
        };
        let trained = |archetype: Archetype, applies: bool| {
            let bonus = (self.archetype == Some(archetype) && applies)
                .then(|| Term::new(Label::Archetype(archetype), level));
            [own(archetype.source())].into_iter().chain(bonus).collect()
        };
        let source_in =
            |stats: [Stat; 3]| Trait::ALL[stats.iter().position(|each| *each == stat).unwrap_or(0)];
        let is_aggressor = self.style == Some(Style::Aggressor);
        Breakdown(match stat {
            Stat::Durability => vec![
                Term::new("base", 105),
                Term::new("level", level),
                Term::new("all Traits", total),
                Term::new(
                    format!("3 × {}, the highest", highest.name()),
                    -3 * self.traits[highest],
                ),
            ],
            Stat::HitPoints => {
                let durability = value(Stat::Durability);
                let points = rounded(i64::from(total * level + 20) * i64::from(durability), 100);
                vec![Term::new(
                    format!(
                        "(Traits {total} × level {level} + 20) × Durability {}%",
                        plain(durability)
                    ),
                    points,
                )]
            }
            Stat::DefenseBonus => {
                let durability = value(Stat::Durability);
                let bonus = rounded(3 * i64::from(durability - 100), 4).max(0);
                vec![Term::new(
                    format!("¾ of what Durability {} is over 100", plain(durability)),
                    bonus,
                )]
            }
            Stat::BodyDefense | Stat::MindDefense | Stat::SpiritDefense => {
                let bonus = Term::new(Stat::DefenseBonus.name(), value(Stat::DefenseBonus));
                [Term::new("base", 10), own(source_in(Stat::DEFENSES)), bonus]
                    .into_iter()
                    .chain(styled(Style::Protector))
                    .collect()
            }
            Stat::BodyAttack | Stat::MindAttack | Stat::SpiritAttack => {
                [own(source_in(Stat::ATTACKS))]
                    .into_iter()
                    .chain(styled(Style::Aggressor))
                    .collect()
            }
            Stat::CombatantDamage => trained(Archetype::Combatant, true),
            Stat::MysticDamage => trained(Archetype::Mystic, is_aggressor),
            Stat::MysticHealing => trained(Archetype::Mystic, !is_aggressor),
            Stat::GeneralistHealing => trained(Archetype::Generalist, true),
            Stat::Reaction => vec![own(highest)],
            Stat::Speed => vec![Term::new("spaces", 4)],
            Stat::DeathLimit => {
                vec![Term::new("a third of maximum Hit Points", -value(Stat::HitPoints) / 3)]
            }
            Stat::DyingRate => vec![Term::new(
                "a tenth of Hit Points before bonuses",
                self.ranked(Stat::HitPoints).total() / 10,
            )],
            Stat::Revived => {
                vec![Term::new("a quarter of maximum Hit Points", value(Stat::HitPoints) / 4)]
            }
            Stat::Defenses | Stat::Attacks => Vec::new(),
        })
    }

    /// Of equals, the first.
    pub fn highest_trait(&self) -> Trait {
        self.traits.behind(super::Skill::Crafting)
    }
}
