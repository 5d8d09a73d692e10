//! Our suggested Powers, gear, Specialties and feats. Neither game's published rules list any.

mod extra;
mod feats;
mod gear;
mod power;
mod powers;

pub use extra::SuggestedExtra;
pub use power::SuggestedPower;

use super::{
    atomic::{self, BonusKind, Effect},
    game::{Game, Sheet},
    names::joined,
    reference::{Query, SearchItem, ranked},
};
use extra::Fit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Powers,
    Gear,
    /// Atomic calls these Specialties.
    Feats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Power(&'static SuggestedPower),
    Gear(&'static SuggestedExtra),
    Feat(&'static SuggestedExtra),
}

impl Shelf {
    pub fn all(self, game: Game) -> Vec<Suggestion> {
        let offered = |list: &'static [SuggestedExtra]| list.iter().filter(|it| it.suits(game));
        match (self, game) {
            (Self::Powers, Game::Atomic) => powers::ALL.iter().map(Suggestion::Power).collect(),
            (Self::Powers, Game::Arcade) => Vec::new(),
            (Self::Gear, _) => offered(gear::ALL).map(Suggestion::Gear).collect(),
            (Self::Feats, _) => offered(feats::ALL).map(Suggestion::Feat).collect(),
        }
    }

    /// Those that suit `sheet` best come first.
    pub fn by_fit(self, sheet: &Sheet) -> Vec<Suggestion> {
        let archetype = sheet.atomic().and_then(|sheet| sheet.archetype);
        let mut all = self.all(sheet.game());
        all.sort_by_cached_key(|suggestion| match suggestion {
            Suggestion::Power(power) if Some(power.kind) == archetype => Fit::Best,
            Suggestion::Power(_) => Fit::Anyone,
            Suggestion::Gear(extra) | Suggestion::Feat(extra) => extra.fit(sheet),
        });
        all
    }

    pub fn named(self, game: Game, name: &str) -> Option<Suggestion> {
        self.all(game).into_iter().find(|suggestion| suggestion.name() == name)
    }

    /// Whether something on a sheet is still in our words.
    pub fn has(self, game: Game, name: &str, text: &str) -> bool {
        self.named(game, name).is_some_and(|suggestion| suggestion.text() == text)
    }
}

impl Suggestion {
    pub fn shelf(self) -> Shelf {
        match self {
            Self::Power(_) => Shelf::Powers,
            Self::Gear(_) => Shelf::Gear,
            Self::Feat(_) => Shelf::Feats,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Power(power) => power.name,
            Self::Gear(extra) | Self::Feat(extra) => extra.name,
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Power(power) => power.text,
            Self::Gear(extra) | Self::Feat(extra) => extra.text,
        }
    }

    /// Of two Specialties for one number, only the greater counts.
    pub fn is_outdone_by_a_specialty(self, sheet: &atomic::Sheet) -> bool {
        let Self::Feat(feat) = self else { return false };
        let own = feat.bonus(BonusKind::Specialty, sheet).effects();
        let is_outdone = |own: &Effect, held: &Effect| {
            own.amount > 0 && (own.skill, own.stat) == (held.skill, held.stat) && held.amount > 0
        };
        let mut held = sheet.specialties().flat_map(|specialty| specialty.effects());
        held.any(|held| own.iter().any(|own| is_outdone(own, &held)))
    }

    /// Its numbers, as they would be on `sheet`. Empty where it has none.
    pub fn summary(self, sheet: &Sheet) -> String {
        match (self, sheet) {
            (Self::Power(power), Sheet::Atomic(sheet)) => sheet.power_summary(&power.power()),
            (Self::Power(_), Sheet::Arcade(_)) => String::new(),
            (Self::Gear(extra) | Self::Feat(extra), sheet) => extra.summary(sheet),
        }
    }
}

/// A shelf as it is offered to one character, ready to be searched.
///
/// ```
/// # use skillwright::rules::{game::{Game, Settings, Sheet}, shelf::{Shelf, ShelfSearch}};
/// let sheet = Sheet::new(&Settings::new(Game::Atomic));
/// assert_eq!(ShelfSearch::new(Shelf::Gear, &sheet).find("ropes")[0].name(), "Rope");
/// ```
pub struct ShelfSearch(Vec<(Suggestion, SearchItem)>);

impl ShelfSearch {
    pub fn new(shelf: Shelf, sheet: &Sheet) -> Self {
        let with_item = |suggestion: Suggestion| {
            let about = joined(&[suggestion.text(), &suggestion.summary(sheet)], " ");
            (suggestion, SearchItem::new(suggestion.name(), &[], &[&about]))
        };
        Self(shelf.by_fit(sheet).into_iter().map(with_item).collect())
    }

    /// The best match first. With nothing typed, all of them.
    pub fn find(&self, typed: &str) -> Vec<Suggestion> {
        let query = Query::new(typed);
        let found = ranked(self.0.iter().collect(), |(_, item)| query.score(item));
        found.into_iter().map(|(suggestion, _)| *suggestion).collect()
    }
}
