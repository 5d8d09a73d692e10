//! A ready-made concept of either game.

use super::{
    arcade, atomic,
    game::{Game, Settings, Sheet},
    genre::Genre,
    look::ConceptCard,
    names::{Named, same},
    outfit::Outfit,
};

/// ```
/// # use skillwright::rules::{concept::Concept, game::Game};
/// let first = Concept::all(Game::Arcade)[0];
/// assert_eq!(Concept::named(Game::Arcade, &first.card().name.to_uppercase()), Some(first));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Concept {
    game: Game,
    index: usize,
}

impl Concept {
    pub fn all(game: Game) -> Vec<Self> {
        let count = match game {
            Game::Atomic => atomic::CONCEPTS.len(),
            Game::Arcade => arcade::CONCEPTS.len(),
        };
        (0..count).map(|index| Self { game, index }).collect()
    }

    pub fn named(game: Game, name: &str) -> Option<Self> {
        Self::all(game).into_iter().find(|concept| same(concept.card().name, name))
    }

    pub fn of_genre(game: Game, genre: Genre) -> Vec<Self> {
        Self::all(game).into_iter().filter(|concept| concept.card().genre == genre).collect()
    }

    pub fn outfit(self) -> &'static Outfit {
        match self.game {
            Game::Atomic => &atomic::CONCEPTS[self.index].outfit,
            Game::Arcade => &arcade::CONCEPTS[self.index].outfit,
        }
    }

    pub fn card(self) -> ConceptCard {
        match self.game {
            Game::Atomic => atomic::CONCEPTS[self.index].card,
            Game::Arcade => arcade::CONCEPTS[self.index].card,
        }
    }

    /// "Subterfuge, Athletics".
    pub fn best_skills(self) -> String {
        match self.game {
            Game::Atomic => atomic::CONCEPTS[self.index].skills.map(Named::name)[..2].join(", "),
            Game::Arcade => arcade::CONCEPTS[self.index].skills[..2].join(", "),
        }
    }

    pub fn atomic(self) -> Option<&'static atomic::Concept> {
        atomic::CONCEPTS.get(self.index).filter(|_| self.game == Game::Atomic)
    }

    pub fn arcade(self) -> Option<&'static arcade::Concept> {
        arcade::CONCEPTS.get(self.index).filter(|_| self.game == Game::Arcade)
    }
}

impl Sheet {
    /// A blank sheet at `level`, in a game that has levels.
    pub fn at_level(settings: &Settings, level: i32) -> Self {
        match Self::new(settings) {
            Self::Atomic(sheet) => Self::Atomic(atomic::Sheet { level, ..sheet }),
            other => other,
        }
    }

    /// Whether there is anything left to spend or to choose.
    pub fn is_unfinished(&self) -> bool {
        match self {
            Self::Atomic(sheet) => {
                sheet.has_points_to_spend()
                    || sheet.specialties_left() > 0
                    || sheet.style.is_none()
                    || sheet.primary.is_none()
                    || sheet.secondary.is_none()
            }
            Self::Arcade(sheet) => sheet.points_to_spend() > 0,
        }
    }

    pub fn spend_the_rest(&mut self, concept: Option<Concept>) {
        match self {
            Self::Atomic(sheet) => sheet.spend_the_rest(concept.and_then(Concept::atomic)),
            Self::Arcade(sheet) => sheet.spend_the_rest(concept.and_then(Concept::arcade)),
        }
    }
}
