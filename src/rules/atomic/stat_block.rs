//! The numbers of a battle, each as the sum of its terms.

use super::{Archetype, Rank, Sheet, Stat, Style, Trait, bonus};
use crate::rules::{
    breakdown::{Breakdown, Term, plain, signed},
    health::POOL_LIMIT,
    label::Label,
    names::Named,
};

/// `numerator / denominator` to the nearest whole number, with halves going up.
fn rounded(numerator: i64, denominator: i64) -> i32 {
    let nearest = (2 * numerator + denominator).div_euclid(2 * denominator);
    nearest.clamp((-POOL_LIMIT).into(), POOL_LIMIT.into()) as i32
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
        let mut terms = self.before_bonuses(stat);
        terms.0.extend(bonus::terms(self.active_bonuses(), |effect| {
            effect.stat.is_some_and(|own| own.covers(stat))
        }));
        for condition in &self.play.conditions {
            terms.add(Label::Condition(*condition), condition.effect(stat, self));
        }
        let floor = match stat {
            Stat::HitPoints | Stat::Revived => 1,
            Stat::Speed | Stat::DefenseBonus | Stat::DyingRate => 0,
            _ => return terms,
        };
        terms.add(format!("never below {floor}"), (floor - terms.total()).max(0));
        terms
    }

    /// The number as a sheet prints it.
    pub fn stat_text(&self, stat: Stat) -> String {
        match self.stat(stat).total() {
            _ if stat == Stat::HitPoints && self.rank == Some(Rank::Minion) => "one hit".to_owned(),
            total if stat.is_bonus() => signed(total),
            total if stat == Stat::Durability => plain(total) + "%",
            total => plain(total),
        }
    }

    /// The base and what the rank adds, with no bonuses or conditions.
    fn before_bonuses(&self, stat: Stat) -> Breakdown {
        let mut terms = self.base(stat);
        if let Some(rank) = self.rank {
            terms.add(Label::Rank(rank), rank.effect(stat, terms.total(), self.tier()));
        }
        terms
    }

    fn base(&self, stat: Stat) -> Breakdown {
        let (level, total) = (self.level, self.traits.total());
        let highest = self.highest_trait();
        let value = |stat| self.stat(stat).total();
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
            Stat::BodyDefense => self.defense_terms(Trait::Body),
            Stat::MindDefense => self.defense_terms(Trait::Mind),
            Stat::SpiritDefense => self.defense_terms(Trait::Spirit),
            Stat::BodyAttack => self.attack_terms(Trait::Body),
            Stat::MindAttack => self.attack_terms(Trait::Mind),
            Stat::SpiritAttack => self.attack_terms(Trait::Spirit),
            Stat::CombatantDamage => self.archetype_terms(Archetype::Combatant),
            // A Mystic's level adds to damage for an Aggressor, and to healing for anyone else.
            Stat::MysticDamage if is_aggressor => self.archetype_terms(Archetype::Mystic),
            Stat::MysticHealing if !is_aggressor => self.archetype_terms(Archetype::Mystic),
            Stat::MysticDamage | Stat::MysticHealing => vec![self.trait_term(Trait::Mind)],
            Stat::GeneralistHealing => self.archetype_terms(Archetype::Generalist),
            Stat::Reaction => vec![self.trait_term(highest)],
            Stat::Speed => vec![Term::new("spaces", 4)],
            Stat::DeathLimit => {
                vec![Term::new("a third of maximum Hit Points", -value(Stat::HitPoints) / 3)]
            }
            Stat::DyingRate => vec![Term::new(
                "a tenth of Hit Points before bonuses",
                self.before_bonuses(Stat::HitPoints).total() / 10,
            )],
            Stat::Revived => {
                vec![Term::new("a quarter of maximum Hit Points", value(Stat::HitPoints) / 4)]
            }
            Stat::Defenses | Stat::Attacks => Vec::new(),
        })
    }

    fn trait_term(&self, source: Trait) -> Term {
        Term::new(Label::Trait(source), self.traits[source])
    }

    fn defense_terms(&self, source: Trait) -> Vec<Term> {
        let bonus = Term::new(Stat::DefenseBonus.name(), self.stat(Stat::DefenseBonus).total());
        let mut terms = vec![Term::new("base", 10), self.trait_term(source), bonus];
        if self.style == Some(Style::Protector) {
            terms.push(Term::new(Label::Style(Style::Protector), self.tier()));
        }
        terms
    }

    fn attack_terms(&self, source: Trait) -> Vec<Term> {
        let mut terms = vec![self.trait_term(source)];
        if self.style == Some(Style::Aggressor) {
            terms.push(Term::new(Label::Style(Style::Aggressor), self.tier()));
        }
        terms
    }

    /// The Archetype's Trait, and the level for a character of that Archetype.
    fn archetype_terms(&self, archetype: Archetype) -> Vec<Term> {
        let mut terms = vec![self.trait_term(archetype.source())];
        if self.archetype == Some(archetype) {
            terms.push(Term::new(Label::Archetype(archetype), self.level));
        }
        terms
    }

    /// The highest Trait, or the first of them in a tie.
    pub fn highest_trait(&self) -> Trait {
        self.traits.highest()
    }
}
