//! How a character fights.

use crate::rules::names::named;

named! {
    Style { Aggressor, Neutral, Protector }
}

impl Style {
    pub fn good_for(self) -> &'static str {
        match self {
            Self::Aggressor => "Adds Tier to Attacks",
            Self::Neutral => "Adds Tier to every skill",
            Self::Protector => "Adds Tier to Defenses",
        }
    }
}
