//! Something that a GM gives, and a player accepts.

use crate::{
    model::{Character, KitItem, TableRef, limits},
    play::{Actor, party},
    rules::{
        arcade::Feat,
        atomic::{self, Bonus},
        breakdown::signed,
        game::{Game, Settings, Sheet},
        id::{CharacterId, GiftId, Id, Ref, SkillId},
        names::count,
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GiftContent {
    /// So many Atomic levels.
    Levels(i32),
    /// Arcade has no levels, so characters grow by a new point budget.
    Budget(i32),
    /// It changes no number.
    #[serde(rename = "stock")]
    Item(KitItem),
    Bonus(Bonus),
    Feat(Feat),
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
    pub present: GiftContent,
}

impl GiftContent {
    /// A nameless item for each thing that one can change at a table, with that thing's name.
    pub fn blanks(settings: &Settings, party: &[Actor]) -> Vec<(Self, String)> {
        let Some(settings) = settings.arcade() else {
            let item = |effect: atomic::Effect| {
                (Self::Bonus(Bonus::new("").with_effects(&[effect])), effect.subject().to_owned())
            };
            return atomic::Effect::blanks().map(item).collect();
        };
        let blank = Feat::new("", true);
        let all = [
            (Feat { checks: true, ..blank.clone() }, "all checks".to_owned()),
            (Feat { attacks: true, ..blank.clone() }, "all attacks".to_owned()),
        ];
        let on = |skill: Ref<SkillId>| {
            (Feat { skills: vec![Id::of_name(&skill.name)], ..blank.clone() }, skill.name)
        };
        all.into_iter()
            .chain(party::call_options(party, settings).skills.into_iter().map(on))
            .map(|(feat, name)| (Self::Feat(feat), name))
            .collect()
    }

    /// One of [`GiftContent::blanks`], made into an item.
    pub fn filled(self, name: &str, amount: i32, text: String) -> Self {
        let name = name.to_owned();
        match self {
            Self::Bonus(blank) => {
                Self::Bonus(Bonus { id: Id::of_name(&name), name, amount, text, ..blank })
            }
            Self::Feat(blank) => {
                Self::Feat(Feat { id: Id::of_name(&name), name, amount, text, ..blank })
            }
            other => other,
        }
    }

    /// Whether it leaves the player points to spend.
    pub fn is_to_spend(&self) -> bool {
        matches!(self, Self::Levels(_) | Self::Budget(_))
    }

    pub fn title(&self) -> String {
        match self {
            Self::Levels(levels) => count(levels, "level"),
            Self::Budget(budget) => format!("A budget of {}", count(budget, "point")),
            Self::Item(KitItem { name, quantity: 1, .. }) => name.clone(),
            Self::Item(stock) => format!("{} × {}", stock.name, stock.quantity),
            Self::Bonus(bonus) => format!("{} ({})", bonus.name, bonus.effect()),
            Self::Feat(feat) => format!("{} ({})", feat.name, signed(feat.amount)),
        }
    }
}

impl Gift {
    /// "Mara Voss: 1 level".
    pub fn summary(&self) -> String {
        format!("{}: {}", self.to.as_ref().map_or("Everyone", |to| &to.name), self.present.title())
    }

    pub fn is_meant_for(&self, character: &Character) -> bool {
        let is_named = |to: &Ref<CharacterId>| {
            to.id == character.id || Some(&to.id) == character.copy_of.as_ref()
        };
        self.to.as_ref().map_or(character.plays_at(&self.table.id), is_named)
    }
}

impl Character {
    pub fn has_accepted(&self, gift: &Gift) -> bool {
        self.gifts.contains(&gift.id)
    }

    /// Takes a gift of the character's own game, once.
    pub fn accept(&mut self, gift: &Gift) {
        if self.has_accepted(gift) || gift.game != self.sheet.game() {
            return;
        }
        self.gifts.push(gift.id.clone());
        self.gifts.drain(..self.gifts.len().saturating_sub(limits::SHORT_LIST));
        match (gift.present.clone(), &mut self.sheet) {
            (GiftContent::Item(stock), _) => self.kit.receive(stock),
            (GiftContent::Levels(levels), Sheet::Atomic(sheet)) => sheet.level += levels,
            (GiftContent::Bonus(bonus), Sheet::Atomic(sheet)) => _ = sheet.add_bonus(bonus),
            (GiftContent::Budget(budget), Sheet::Arcade(sheet)) => {
                sheet.settings.budget = Some(budget)
            }
            (GiftContent::Feat(mut feat), Sheet::Arcade(sheet)) => {
                // The GM names a skill, which this sheet may know by another id.
                for id in &mut feat.skills {
                    let own = sheet.skill(&Ref { id: id.clone(), name: id.to_string() });
                    *id = own.map_or(id.clone(), |own| own.id.clone());
                }
                sheet.add_feat(feat);
            }
            _ => {}
        }
    }
}
