//! A ready-made concept of either game.

use super::{
    arcade, atomic,
    dice::{self, Source},
    game::{Game, Settings, Sheet},
    look::ConceptCard,
    names::{Named, same},
};

/// Names for a random character.
const NAMES: [&str; 16] = [
    "Ansa Thorne",
    "Bramwell",
    "Corvin Ash",
    "Dessa Quill",
    "Edrik Vale",
    "Fenna",
    "Garrow",
    "Hesper Lark",
    "Ilo Marsh",
    "Juniper",
    "Kestrel",
    "Lio Tamber",
    "Marrow",
    "Nyx Aldan",
    "Orla Finch",
    "Pell",
];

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

fn pick_at_random<T: Copy>(all: &[T], source: &mut dyn Source) -> T {
    all[dice::roll(source, all.len() as i32) as usize - 1]
}

pub fn random_name(source: &mut dyn Source) -> &'static str {
    pick_at_random(&NAMES, source)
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

    pub fn random(game: Game, source: &mut dyn Source) -> Self {
        pick_at_random(&Self::all(game), source)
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

    /// Whether [`Sheet::spend_the_rest`] has anything to do.
    pub fn is_unfinished(&self) -> bool {
        match self {
            Self::Atomic(sheet) => {
                sheet.has_points_to_spend()
                    || sheet.style.is_none()
                    || sheet.primary.is_none()
                    || sheet.secondary.is_none()
            }
            Self::Arcade(sheet) => sheet.points_to_spend() > 0,
        }
    }

    pub fn spend_the_rest(&mut self, concept: Option<Concept>) {
        match self {
            Self::Atomic(sheet) => {
                let own = concept.filter(|concept| concept.game == Game::Atomic);
                sheet.spend_the_rest(own.map(|concept| &atomic::CONCEPTS[concept.index]));
            }
            Self::Arcade(sheet) => sheet.spend_the_rest(concept.and_then(Concept::arcade)),
        }
    }
}
