//! A suggested piece of gear, Specialty or feat, with what it does in each game.

use crate::rules::{
    arcade::Feat,
    atomic::{self, Bonus, BonusKind, Effect, Skill, Stat},
    game::{Game, Sheet},
    id::{ById, Id},
};

#[derive(Debug, PartialEq, Eq)]
pub struct SuggestedExtra {
    pub name: &'static str,
    pub text: &'static str,
    pub quantity: i32,
    atomic: InAtomic,
    arcade: InArcade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InAtomic {
    NoNumber,
    Skill(Skill),
    Stat(Stat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InArcade {
    NotOffered,
    NoNumber,
    Skill(&'static str),
    Attacks,
}

/// How well a suggestion suits a character.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It adds to what they are good at.
    Best,
    Anyone,
    /// It adds to something that they don't use.
    Poor,
}

impl SuggestedExtra {
    /// One of something that changes no number.
    pub(super) const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, quantity: 1, atomic: InAtomic::NoNumber, arcade: InArcade::NoNumber }
    }

    pub(super) const fn quantity(self, quantity: i32) -> Self {
        Self { quantity, ..self }
    }

    pub(super) const fn skill(self, skill: Skill) -> Self {
        Self { atomic: InAtomic::Skill(skill), ..self }
    }

    pub(super) const fn stat(self, stat: Stat) -> Self {
        Self { atomic: InAtomic::Stat(stat), ..self }
    }

    pub(super) const fn arcade_skill(self, title: &'static str) -> Self {
        Self { arcade: InArcade::Skill(title), ..self }
    }

    pub(super) const fn arcade_attacks(self) -> Self {
        Self { arcade: InArcade::Attacks, ..self }
    }

    pub(super) const fn atomic_only(self) -> Self {
        Self { arcade: InArcade::NotOffered, ..self }
    }

    pub(super) fn suits(&self, game: Game) -> bool {
        game == Game::Atomic || self.arcade != InArcade::NotOffered
    }

    pub(super) fn fit(&self, sheet: &Sheet) -> Fit {
        let is_used = match (sheet, self.atomic, self.arcade) {
            (Sheet::Atomic(sheet), InAtomic::Skill(skill), _) => sheet.is_trained(skill),
            (Sheet::Atomic(sheet), InAtomic::Stat(stat), _)
                if Stat::ATTACKS.contains(&stat) || Stat::DAMAGE_AND_HEALING.contains(&stat) =>
            {
                let own = sheet.archetype.map(|it| [Some(it.attack()), it.damage(), it.healing()]);
                own.is_some_and(|own| own.contains(&Some(stat)))
            }
            (Sheet::Arcade(sheet), _, InArcade::Skill(title)) => {
                sheet.skills.by_id(&Id::of_name(title)).is_some_and(|skill| skill.bonus > 0)
            }
            _ => return Fit::Anyone,
        };
        if is_used { Fit::Best } else { Fit::Poor }
    }

    /// Whether it changes a number in `game`.
    pub fn has_effect(&self, game: Game) -> bool {
        match game {
            Game::Atomic => self.atomic != InAtomic::NoNumber,
            Game::Arcade => matches!(self.arcade, InArcade::Skill(_) | InArcade::Attacks),
        }
    }

    /// As an Atomic bonus, whose size follows the Tier that `sheet` has now.
    pub fn bonus(&self, kind: BonusKind, sheet: &atomic::Sheet) -> Bonus {
        let on_stat = |stat, amount| Effect { amount, skill: None, stat: Some(stat) };
        let effect = match self.atomic {
            InAtomic::NoNumber => Effect::default(),
            InAtomic::Skill(skill) => {
                Effect { amount: sheet.tier(), skill: Some(skill), stat: None }
            }
            InAtomic::Stat(Stat::Speed) => on_stat(Stat::Speed, 1),
            InAtomic::Stat(Stat::HitPoints) => on_stat(Stat::HitPoints, 5 * sheet.tier()),
            InAtomic::Stat(stat) => on_stat(stat, sheet.tier()),
        };
        let text = self.text.to_owned();
        Bonus { kind, text, ..Bonus::new(self.name) }.with_effects(&[effect])
    }

    /// As an Arcade feat, which gives +1, since that game has no levels.
    pub fn feat(&self) -> Feat {
        let feat = Feat { text: self.text.to_owned(), ..Feat::new(self.name) };
        match self.arcade {
            InArcade::NotOffered | InArcade::NoNumber => Feat { amount: 0, ..feat },
            InArcade::Attacks => Feat { attacks: true, ..feat },
            InArcade::Skill(title) => Feat {
                skills: vec![Id::of_name(title)],
                skill_names: vec![title.to_owned()],
                ..feat
            },
        }
    }

    pub(super) fn summary(&self, sheet: &Sheet) -> String {
        match sheet {
            _ if !self.has_effect(sheet.game()) => String::new(),
            Sheet::Atomic(sheet) => self.bonus(BonusKind::Item, sheet).effect(),
            Sheet::Arcade(sheet) => sheet.effect_of(&self.feat()),
        }
    }
}
