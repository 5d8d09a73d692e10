//! The names of the battle numbers.

use crate::rules::names::{Named, named};

named! {
    /// `Defenses` and `Attacks` have no value. They stand for a bonus to all three.
    ///
    /// ```
    /// # use skillwright::rules::atomic::{Sheet, Stat};
    /// let sheet = Sheet::new(Default::default());
    /// assert_eq!(sheet.hit_points().max, sheet.stat(Stat::HitPoints).total());
    /// ```
    Stat {
        HitPoints = "Hit Points",
        BodyDefense = "Body Defense",
        MindDefense = "Mind Defense",
        SpiritDefense = "Spirit Defense",
        BodyAttack = "Body Attack",
        MindAttack = "Mind Attack",
        SpiritAttack = "Spirit Attack",
        CombatantDamage = "Combatant Damage",
        MysticDamage = "Mystic Damage",
        MysticHealing = "Mystic Healing",
        GeneralistHealing = "Generalist Healing",
        Reaction,
        Speed,
        DeathLimit = "Death Limit",
        DyingRate = "Dying Rate",
        Revived = "Revived Hit Points",
        Durability,
        DefenseBonus = "Defense Bonus",
        Defenses = "all Defenses",
        Attacks = "all Attacks",
    }
}

impl Stat {
    pub const DEFENSES: [Self; 3] = [Self::BodyDefense, Self::MindDefense, Self::SpiritDefense];
    pub const ATTACKS: [Self; 3] = [Self::BodyAttack, Self::MindAttack, Self::SpiritAttack];
    pub const DAMAGE_AND_HEALING: [Self; 4] =
        [Self::CombatantDamage, Self::MysticDamage, Self::MysticHealing, Self::GeneralistHealing];

    /// Those that matter only at 0 Hit Points or below.
    pub const WHEN_FALLEN: [Self; 3] = [Self::DeathLimit, Self::DyingRate, Self::Revived];

    /// Those that a sheet shows.
    pub fn shown() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().take_while(|stat| *stat != Self::Defenses)
    }

    /// Whether a bonus to this applies to `other`.
    pub fn covers(self, other: Self) -> bool {
        match self {
            Self::Defenses => Self::DEFENSES.contains(&other),
            Self::Attacks => Self::ATTACKS.contains(&other),
            _ => self == other,
        }
    }

    /// Whether it is added to dice, and so has a sign.
    pub fn is_bonus(self) -> bool {
        Self::Attacks.covers(self)
            || Self::DAMAGE_AND_HEALING.contains(&self)
            || self == Self::Reaction
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::HitPoints => {
                "At 0 you are unconscious, below 0 dying, and below your Death Limit dead."
            }
            Self::BodyDefense => "What a Combatant attack must reach to hit you.",
            Self::MindDefense => "What a Mystic attack must reach to hit you.",
            Self::SpiritDefense => "What a Generalist attack must reach to hit you.",
            Self::BodyAttack => "Added to the d20 of a Combatant attack.",
            Self::MindAttack => "Added to the d20 of a Mystic attack.",
            Self::SpiritAttack => "Added to the d20 of a Generalist attack.",
            Self::CombatantDamage | Self::MysticDamage => {
                "Added to the damage dice of that kind of attack."
            }
            Self::MysticHealing | Self::GeneralistHealing => {
                "Added to the healing dice of that kind of Power."
            }
            Self::Reaction => "Added to a d20 when a battle starts. The highest total goes first.",
            Self::Speed => "The spaces that one Move takes you.",
            Self::DeathLimit => "Below this many Hit Points you are dead.",
            Self::DyingRate => "What you lose while dying, when your GM says so.",
            Self::Revived => "The Hit Points that you come back with.",
            Self::Durability => {
                "A percentage that rewards even Traits. It scales Hit Points and gives the Defense Bonus."
            }
            Self::DefenseBonus => "Added to all three Defenses.",
            Self::Defenses | Self::Attacks => "One bonus for all three.",
        }
    }
}
