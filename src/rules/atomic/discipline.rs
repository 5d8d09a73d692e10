//! Focus and Disciplines. They size the pools of Powers, whose rules are not published, so they are
//! recorded and change no number.

use super::Archetype;
use crate::rules::names::named;

pub const MOST_DISCIPLINES: usize = 3;

named! { Focus { Balanced, Focused, Devoted } }

named! {
    Discipline {
        OffensiveCombatant = "Offensive Combatant",
        DefensiveCombatant = "Defensive Combatant",
        OffensiveMystic = "Offensive Mystic",
        DefensiveMystic = "Defensive Mystic",
        OffensiveGeneralist = "Offensive Generalist",
        DefensiveGeneralist = "Defensive Generalist",
    }
}

impl Discipline {
    pub fn archetype(self) -> Archetype {
        match self {
            Self::OffensiveCombatant | Self::DefensiveCombatant => Archetype::Combatant,
            Self::OffensiveMystic | Self::DefensiveMystic => Archetype::Mystic,
            Self::OffensiveGeneralist | Self::DefensiveGeneralist => Archetype::Generalist,
        }
    }
}
