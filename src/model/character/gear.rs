//! All that a character carries, as one list.
//!
//! A thing with an effect is kept on the sheet, where the rules find it: as an Atomic Item or an
//! Arcade item. Any other is kept in the [`super::Kit`].

use super::{Character, KitItem};
use crate::rules::{
    arcade::Feat,
    atomic::{Bonus, BonusKind},
    game::Sheet,
    id::{BonusId, ById, FeatId, KitItemId},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum GearId {
    Counter(KitItemId),
    Inventory(KitItemId),
    Bonus(BonusId),
    Feat(FeatId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gear {
    pub id: GearId,
    pub name: String,
    pub quantity: i32,
    pub text: String,
    /// In words. `None` for a thing in the kit.
    pub effects: Option<String>,
    pub is_equipped: bool,
}

impl Gear {
    fn of_kit(id: GearId, item: &KitItem) -> Self {
        let KitItem { name, quantity, text, equipped, .. } = item.clone();
        Self { id, name, quantity, text, effects: None, is_equipped: equipped }
    }
}

impl Character {
    pub fn gear(&self) -> Vec<Gear> {
        let mut all = Vec::new();
        match &self.sheet {
            Sheet::Atomic(sheet) => {
                for bonus in sheet.bonuses.iter().filter(|bonus| bonus.kind == BonusKind::Item) {
                    all.push(Gear {
                        id: GearId::Bonus(bonus.id.clone()),
                        name: bonus.name.clone(),
                        quantity: bonus.quantity,
                        text: bonus.text.clone(),
                        effects: Some(bonus.effect()),
                        is_equipped: sheet.play.is_on(&bonus.id),
                    });
                }
            }
            Sheet::Arcade(sheet) => {
                for feat in sheet.feats.iter().filter(|feat| feat.item) {
                    all.push(Gear {
                        id: GearId::Feat(feat.id.clone()),
                        name: feat.name.clone(),
                        quantity: feat.quantity,
                        text: feat.text.clone(),
                        effects: Some(sheet.effect_of(feat)),
                        is_equipped: !sheet.play.off.contains(&feat.id),
                    });
                }
            }
        }
        for item in &self.kit.counters {
            all.push(Gear::of_kit(GearId::Counter(item.id.clone()), item));
        }
        for item in &self.kit.inventory {
            all.push(Gear::of_kit(GearId::Inventory(item.id.clone()), item));
        }
        all
    }

    /// Adds one of something with no description and no effect.
    pub fn add_gear(&mut self, name: &str) -> GearId {
        GearId::Inventory(self.kit.inventory.add(KitItem::new(name, 1)))
    }

    /// Saves the name, the quantity and the description of `gear`.
    pub fn save_gear(&mut self, gear: Gear) {
        let Gear { id, name, quantity, text, .. } = gear;
        match (&id, &mut self.sheet) {
            (GearId::Bonus(id), Sheet::Atomic(sheet)) => sheet.bonuses.change(id, |bonus| {
                *bonus = Bonus { name, quantity, text, ..bonus.clone() };
            }),
            (GearId::Feat(id), Sheet::Arcade(sheet)) => sheet.feats.change(id, |feat| {
                *feat = Feat { name, quantity, text, ..feat.clone() };
            }),
            _ => self.change_in_kit(&id, |item| {
                *item = KitItem { name, quantity, text, ..item.clone() }
            }),
        }
    }

    /// For a thing on the sheet, see [`GearId::switch_on_sheet`].
    pub fn equip_in_kit(&mut self, id: &GearId, on: bool) {
        self.change_in_kit(id, |item| item.equipped = on);
    }

    pub fn remove_gear(&mut self, id: &GearId) {
        match (id, &mut self.sheet) {
            (GearId::Counter(id), _) => self.kit.counters.remove_id(id),
            (GearId::Inventory(id), _) => self.kit.inventory.remove_id(id),
            (GearId::Bonus(id), Sheet::Atomic(sheet)) => sheet.bonuses.remove_id(id),
            (GearId::Feat(id), Sheet::Arcade(sheet)) => sheet.feats.remove_id(id),
            (GearId::Bonus(_) | GearId::Feat(_), _) => {}
        }
    }

    /// Moves a thing from the kit onto the sheet, equipped and with an effect of +0 to fill in.
    /// Gives its new id.
    pub fn give_an_effect(&mut self, id: &GearId) -> Option<GearId> {
        let in_kit = self.gear().into_iter().find(|gear| gear.id == *id && gear.effects.is_none());
        let Gear { name, quantity, text, .. } = in_kit?;
        self.remove_gear(id);
        Some(match &mut self.sheet {
            Sheet::Atomic(sheet) => GearId::Bonus(sheet.add_bonus(Bonus {
                amount: 0,
                quantity,
                text,
                ..Bonus::new(&name)
            })),
            Sheet::Arcade(sheet) => GearId::Feat(sheet.add_feat(Feat {
                amount: 0,
                quantity,
                text,
                ..Feat::new_item(&name)
            })),
        })
    }

    fn change_in_kit(&mut self, id: &GearId, change: impl FnOnce(&mut KitItem)) {
        match id {
            GearId::Counter(id) => self.kit.counters.change(id, change),
            GearId::Inventory(id) => self.kit.inventory.change(id, change),
            GearId::Bonus(_) | GearId::Feat(_) => {}
        }
    }
}

impl GearId {
    /// Equips a thing that has an effect, which is part of the state of play.
    pub fn switch_on_sheet(&self, sheet: &mut Sheet, on: bool) {
        match (self, sheet) {
            (Self::Bonus(id), Sheet::Atomic(sheet)) => sheet.switch(id, on),
            (Self::Feat(id), Sheet::Arcade(sheet)) => sheet.switch(id, on),
            _ => {}
        }
    }
}
