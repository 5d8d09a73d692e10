//! The games that the app knows.

use crate::rules::names::named;

named! {
    Game { Atomic, Arcade }
}

impl Game {
    pub fn title(self) -> &'static str {
        match self {
            Self::Atomic => "Atomic RPG System",
            Self::Arcade => "Tabletop Arcade",
        }
    }
}
