//! The three Traits and the eight rolled skills. Language is never rolled, so it is not here.

use crate::rules::names::{Named, named};
use serde::{Serialize, Serializer};
use std::ops::{Index, IndexMut};

named! {
    /// ```
    /// # use skillwright::rules::atomic::{Skill, Trait, Traits};
    /// let traits = Traits([2, 7, 3]);
    /// assert_eq!(traits.trait_for(Skill::Crafting), Trait::Mind);
    /// assert_eq!(traits.bonus(Trait::Mind), 2);
    /// ```
    Trait { Body, Mind, Spirit }
}

named! {
    /// ```
    /// # use skillwright::rules::atomic::{Sheet, Skill};
    /// let mut sheet = Sheet::new(Default::default());
    /// sheet.make_primary(Skill::Nature);
    /// assert!(sheet.is_trained(Skill::Nature) && !sheet.is_trained(Skill::Social));
    /// ```
    Skill {
        Athletics,
        Crafting,
        Nature,
        Perception,
        Religion,
        Scholar,
        Social,
        Subterfuge,
    }
}

pub const CRAFTING_TYPES: &[&str] = &["Weapons", "Armor", "Potions", "Misc Magic", "Other Items"];

pub const LANGUAGES: &[&str] =
    &["Binary", "Chinese", "Dragonkin", "Dwarven", "Elven", "Giant", "Gnome", "Goblinoid"];

impl Skill {
    /// `None` for Crafting, which takes the highest Trait.
    pub fn fixed_trait(self) -> Option<Trait> {
        match self {
            Self::Athletics => Some(Trait::Body),
            Self::Crafting => None,
            Self::Religion | Self::Scholar => Some(Trait::Mind),
            Self::Nature | Self::Perception | Self::Social | Self::Subterfuge => {
                Some(Trait::Spirit)
            }
        }
    }

    pub fn uses(self) -> &'static str {
        match self {
            Self::Athletics => "Climb, jump, tumble, balance, sneak, break things",
            Self::Crafting => "Make weapons, armor, potions, magic and other items",
            Self::Nature => "Hunt, navigate, survive outdoors, read animals and weather",
            Self::Perception => "Notice by sight, hearing, smell, touch or taste",
            Self::Religion => "Know faiths and beliefs, weigh moral and spiritual matters",
            Self::Scholar => "Recall facts and history, identify items, work devices",
            Self::Social => "Persuade, bluff, intimidate, perform, read motives",
            Self::Subterfuge => {
                "Sneak, hide, lie, steal, forge, hack, trap, pick locks and pockets"
            }
        }
    }
}

/// A number for each member of a [`Named`] list, saved as an object without its zeros.
macro_rules! scores {
    ($scores:ident, $list:ident) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct $scores(pub [i32; $list::ALL.len()]);

        impl $scores {
            pub fn total(&self) -> i32 {
                self.0.iter().sum()
            }
        }

        impl Index<$list> for $scores {
            type Output = i32;

            fn index(&self, member: $list) -> &i32 {
                &self.0[member.index()]
            }
        }

        impl IndexMut<$list> for $scores {
            fn index_mut(&mut self, member: $list) -> &mut i32 {
                &mut self.0[member.index()]
            }
        }

        impl Serialize for $scores {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_map($list::ALL.iter().zip(self.0).filter(|(_, score)| *score != 0))
            }
        }
    };
}
scores!(Traits, Trait);
scores!(Points, Skill);

impl Traits {
    /// What a Trait gives to its skills.
    pub fn bonus(&self, source: Trait) -> i32 {
        self[source] / 3
    }

    /// The Trait that `skill` uses.
    pub fn trait_for(&self, skill: Skill) -> Trait {
        skill.fixed_trait().unwrap_or_else(|| self.highest())
    }

    /// The highest Trait, or the first of them in a tie.
    pub(super) fn highest(&self) -> Trait {
        let mut highest = Trait::Body;
        for &other in Trait::ALL {
            if self[other] > self[highest] {
                highest = other;
            }
        }
        highest
    }
}
