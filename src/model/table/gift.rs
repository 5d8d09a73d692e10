//! Something that a GM gives, and a player accepts.

use crate::{
    model::{
        AcceptedGift, Character, KitItem, TableRef, limits,
        versions::{PartId, PartKind},
    },
    play::{Actor, party},
    rules::{
        arcade::Feat,
        atomic,
        atomic::{Bonus, BonusKind, Power},
        breakdown::signed,
        game::{Game, Settings, Sheet},
        id::{CharacterId, GiftId, Id, Ref, SkillId},
        names::{count, same},
        shelf::{Shelf, Suggestion},
    },
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GiftContent {
    /// A number of Atomic levels.
    Levels(i32),
    /// Arcade has no levels, so characters grow by a new point budget.
    Budget(i32),
    /// Something for the inventory or a counter. It changes no roll.
    #[serde(rename = "stock")]
    Item(KitItem),
    Bonus(Bonus),
    Feat(Feat),
    Power(Power),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Gift {
    pub id: GiftId,
    pub table: TableRef,
    pub game: Game,
    /// `None` for everyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Ref<CharacterId>>,
    #[serde(flatten)]
    pub content: GiftContent,
}

impl GiftContent {
    /// An unnamed item for each thing that an item can give a bonus to, with that thing's name.
    pub fn blanks(settings: &Settings, party: &[Actor]) -> Vec<(Self, String)> {
        match settings {
            Settings::Atomic(_) => atomic::Effect::blanks().map(Self::blank_bonus).collect(),
            Settings::Arcade(settings) => {
                Self::blank_feats(party::call_options(party, settings).skills)
            }
        }
    }

    fn blank_bonus(effect: atomic::Effect) -> (Self, String) {
        (Self::Bonus(Bonus::new("").with_effects(&[effect])), effect.subject().to_owned())
    }

    fn blank_feats(skills: Vec<Ref<SkillId>>) -> Vec<(Self, String)> {
        let blank = || Feat::new_item("");
        let mut blanks = vec![
            (Self::Feat(Feat { checks: true, ..blank() }), "all checks".to_owned()),
            (Self::Feat(Feat { attacks: true, ..blank() }), "all attacks".to_owned()),
        ];
        for Ref { name, .. } in skills {
            let feat = Feat {
                skills: vec![Id::of_name(&name)],
                skill_names: vec![name.clone()],
                ..blank()
            };
            blanks.push((Self::Feat(feat), name));
        }
        blanks
    }

    /// One of [`GiftContent::blanks`], with its name, amount and text filled in.
    pub fn filled(self, name: &str, amount: i32, text: String) -> Self {
        let name = name.to_owned();
        match self {
            Self::Bonus(blank) => {
                Self::Bonus(Bonus { id: Id::of_name(&name), name, amount, text, ..blank })
            }
            Self::Feat(blank) => {
                Self::Feat(Feat { id: Id::of_name(&name), name, amount, text, ..blank })
            }
            Self::Item(blank) => Self::Item(KitItem {
                id: Id::of_name(&name),
                name,
                quantity: amount,
                text,
                ..blank
            }),
            Self::Power(blank) => {
                Self::Power(Power { id: Id::of_name(&name), name, text, ..blank })
            }
            other => other,
        }
    }

    /// An unnamed feat or Specialty that changes no number.
    pub fn plain_feat(game: Game) -> Self {
        match game {
            Game::Atomic => Self::Bonus(Bonus { amount: 0, ..Bonus::new("") }).as_feat(),
            Game::Arcade => Self::Feat(Feat { amount: 0, ..Feat::new("") }),
        }
    }

    /// The same effect as a feat or a Specialty, and not as an item.
    pub fn as_feat(self) -> Self {
        match self {
            Self::Bonus(bonus) => Self::Bonus(Bonus { kind: BonusKind::Specialty, ..bonus }),
            Self::Feat(feat) => Self::Feat(Feat { item: false, ..feat }),
            other => other,
        }
    }

    /// Whether it leaves the player points to spend.
    pub fn gives_points(&self) -> bool {
        matches!(self, Self::Levels(_) | Self::Budget(_))
    }

    pub fn title(&self) -> String {
        match self {
            Self::Levels(levels) => count(levels, "level"),
            Self::Budget(budget) => format!("A budget of {}", count(budget, "point")),
            Self::Item(KitItem { name, quantity: 1, .. }) => name.clone(),
            Self::Item(item) => format!("{} × {}", item.name, item.quantity),
            Self::Bonus(bonus) if bonus.effects().iter().all(|it| it.amount == 0) => {
                bonus.name.clone()
            }
            Self::Bonus(bonus) => format!("{} ({})", bonus.name, bonus.effect()),
            Self::Feat(Feat { name, amount: 0, .. }) | Self::Power(Power { name, .. }) => {
                name.clone()
            }
            Self::Feat(feat) => format!("{} ({})", feat.name, signed(feat.amount)),
        }
    }

    /// Empty for levels or a budget, as is its text.
    pub fn name(&self) -> &str {
        self.name_and_text().0
    }

    pub fn text(&self) -> &str {
        self.name_and_text().1
    }

    fn name_and_text(&self) -> (&str, &str) {
        match self {
            Self::Levels(_) | Self::Budget(_) => ("", ""),
            Self::Item(KitItem { name, text, .. })
            | Self::Bonus(Bonus { name, text, .. })
            | Self::Feat(Feat { name, text, .. })
            | Self::Power(Power { name, text, .. }) => (name, text),
        }
    }

    /// Where a player would look for it.
    pub fn shelf(&self) -> Option<Shelf> {
        match self {
            Self::Levels(_) | Self::Budget(_) => None,
            Self::Power(_) => Some(Shelf::Powers),
            Self::Item(_)
            | Self::Bonus(Bonus { kind: BonusKind::Item, .. })
            | Self::Feat(Feat { item: true, .. }) => Some(Shelf::Gear),
            Self::Bonus(_) | Self::Feat(_) => Some(Shelf::Feats),
        }
    }

    /// One of our suggestions, with the numbers that it would have on `sheet`.
    pub fn suggested(suggestion: Suggestion, sheet: &Sheet) -> Self {
        match (suggestion, sheet) {
            (Suggestion::Power(power), _) => Self::Power(power.power()),
            (Suggestion::Gear(gear), _) if !gear.has_effect(sheet.game()) => Self::Item(KitItem {
                text: gear.text.to_owned(),
                ..KitItem::new(gear.name, gear.quantity)
            }),
            (Suggestion::Gear(gear), Sheet::Atomic(sheet)) => {
                Self::Bonus(gear.bonus(BonusKind::Item, sheet))
            }
            (Suggestion::Gear(gear), Sheet::Arcade(_)) => {
                Self::Feat(Feat { item: true, ..gear.feat() })
            }
            (Suggestion::Feat(feat), Sheet::Atomic(sheet)) => {
                Self::Bonus(feat.bonus(BonusKind::Specialty, sheet))
            }
            (Suggestion::Feat(feat), Sheet::Arcade(_)) => Self::Feat(feat.feat()),
        }
    }
}

impl Gift {
    /// "Mara Voss: 1 level".
    pub fn summary(&self) -> String {
        format!("{}: {}", self.to.as_ref().map_or("Everyone", |to| &to.name), self.content.title())
    }

    /// A gift for one is also for a character of that name, such as a player's copy of a pre-made hero.
    pub fn may_be_accepted_by(&self, character: &Character) -> bool {
        self.is_meant_for(character)
            || self.to.as_ref().is_none_or(|to| same(&to.name, character.title()))
    }

    pub fn is_meant_for(&self, character: &Character) -> bool {
        match &self.to {
            Some(to) => to.id == character.id || Some(&to.id) == character.copy_of.as_ref(),
            None => character.plays_at(&self.table.id),
        }
    }
}

impl Character {
    pub fn has_accepted(&self, gift: &Gift) -> bool {
        self.gifts.iter().any(|accepted| accepted.id == gift.id)
    }

    /// Takes a gift of the character's own game, once.
    pub fn accept(&mut self, gift: &Gift) {
        if self.has_accepted(gift) || gift.game != self.sheet.game() {
            return;
        }
        let versions = Arc::new(self.clone()).versions();
        let added_to = self.receive(gift.content.clone());
        let version = added_to.as_ref().map(|part| versions.of(part)).unwrap_or_default();
        let after = version.edits().iter().map(|edit| edit.dot.clone()).collect();
        let quantity = if let GiftContent::Item(item) = &gift.content { item.quantity } else { 0 };
        self.gifts.push(AcceptedGift { id: gift.id.clone(), added_to, after, quantity });
        self.gifts.drain(..self.gifts.len().saturating_sub(limits::SHORT_LIST));
    }

    /// Gives the part that it has added to. `None` for something of the other game.
    pub fn receive(&mut self, content: GiftContent) -> Option<PartId> {
        match (content, &mut self.sheet) {
            (GiftContent::Item(item), _) => return Some(self.receive_gear(item)),
            (GiftContent::Levels(levels), Sheet::Atomic(sheet)) => sheet.level += levels,
            (GiftContent::Bonus(bonus), Sheet::Atomic(sheet)) => _ = sheet.add_bonus(bonus),
            (GiftContent::Power(power), Sheet::Atomic(sheet)) => _ = sheet.add_power(power),
            (GiftContent::Feat(feat), Sheet::Arcade(sheet)) => sheet.receive_feat(feat),
            (GiftContent::Budget(budget), Sheet::Arcade(sheet)) => {
                sheet.settings.budget = Some(budget)
            }
            _ => return None,
        }
        Some(PartKind::Build.into())
    }
}
