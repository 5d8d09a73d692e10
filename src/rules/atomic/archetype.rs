//! The Archetypes, and the stats that each uses.

use super::{Stat, Trait};
use crate::rules::names::named;

named! {
    /// A character's Archetype, which is also a kind of attack.
    ///
    /// ```
    /// # use skillwright::rules::atomic::{Archetype, Stat};
    /// assert_eq!(Archetype::Mystic.attack(), Stat::MindAttack);
    /// assert_eq!(Archetype::Combatant.healing(), None);
    /// ```
    Archetype { Combatant, Mystic, Generalist }
}

impl Archetype {
    /// The Trait that it attacks with, and against.
    pub fn source(self) -> Trait {
        match self {
            Self::Combatant => Trait::Body,
            Self::Mystic => Trait::Mind,
            Self::Generalist => Trait::Spirit,
        }
    }

    pub fn good_for(self) -> &'static str {
        match self {
            Self::Combatant => "Hits harder with Body",
            Self::Mystic => "Heals with Mind, or harms as an Aggressor",
            Self::Generalist => "Heals more with Spirit",
        }
    }

    pub fn attack(self) -> Stat {
        match self {
            Self::Combatant => Stat::BodyAttack,
            Self::Mystic => Stat::MindAttack,
            Self::Generalist => Stat::SpiritAttack,
        }
    }

    /// What its attacks go against.
    pub fn defense(self) -> Stat {
        match self {
            Self::Combatant => Stat::BodyDefense,
            Self::Mystic => Stat::MindDefense,
            Self::Generalist => Stat::SpiritDefense,
        }
    }

    pub fn damage(self) -> Option<Stat> {
        match self {
            Self::Combatant => Some(Stat::CombatantDamage),
            Self::Mystic => Some(Stat::MysticDamage),
            Self::Generalist => None,
        }
    }

    pub fn healing(self) -> Option<Stat> {
        match self {
            Self::Combatant => None,
            Self::Mystic => Some(Stat::MysticHealing),
            Self::Generalist => Some(Stat::GeneralistHealing),
        }
    }
}
