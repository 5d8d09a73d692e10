//! All that a character carries, as one list.
//!
//! A thing's effects are on the sheet, where the rules find them: as an Atomic Item or an Arcade
//! item. Its quantity is in the [`super::Kit`] under the same name, so that using one up on one
//! device merges with a new level on another.

use super::{Character, KitItem};
use crate::{
    model::versions::PartId,
    rules::{
        arcade::Feat,
        atomic::{Bonus, BonusKind},
        game::Sheet,
        id::{BonusId, ById, FeatId, KitItemId},
        names::same,
    },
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
    /// In words. `None` for a thing that is only in the kit.
    pub effects: Option<String>,
    pub is_equipped: bool,
    /// What holds the quantity. `None` for one of something that is only on the sheet.
    pub in_kit: Option<GearId>,
}

impl Gear {
    fn of_kit(id: GearId, item: &KitItem) -> Self {
        let KitItem { name, quantity, text, equipped, .. } = item.clone();
        let in_kit = Some(id.clone());
        Self { id, name, quantity, text, effects: None, is_equipped: equipped, in_kit }
    }
}

impl Character {
    pub fn gear(&self) -> Vec<Gear> {
        let mut all = self.gear_on_sheet();
        let mut rest = self.gear_in_kit();
        for gear in &mut all {
            let Some(at) = rest.iter().position(|it| same(&it.name, &gear.name)) else { continue };
            let counted = rest.remove(at);
            gear.quantity = counted.quantity;
            gear.in_kit = counted.in_kit;
            if gear.text.is_empty() {
                gear.text = counted.text;
            }
        }
        all.extend(rest);
        all
    }

    fn gear_by_id(&self, id: &GearId) -> Option<Gear> {
        self.gear().into_iter().find(|gear| gear.id == *id)
    }

    fn gear_on_sheet(&self) -> Vec<Gear> {
        let mut all = Vec::new();
        match &self.sheet {
            Sheet::Atomic(sheet) => {
                for bonus in sheet.bonuses.iter().filter(|bonus| bonus.kind == BonusKind::Item) {
                    all.push(Gear {
                        id: GearId::Bonus(bonus.id.clone()),
                        name: bonus.name.clone(),
                        quantity: 1,
                        text: bonus.text.clone(),
                        effects: Some(bonus.effect()),
                        is_equipped: sheet.play.is_on(&bonus.id),
                        in_kit: None,
                    });
                }
            }
            Sheet::Arcade(sheet) => {
                for feat in sheet.feats.iter().filter(|feat| feat.item) {
                    all.push(Gear {
                        id: GearId::Feat(feat.id.clone()),
                        name: feat.name.clone(),
                        quantity: 1,
                        text: feat.text.clone(),
                        effects: Some(sheet.effect_of(feat)),
                        is_equipped: !sheet.play.off.contains(&feat.id),
                        in_kit: None,
                    });
                }
            }
        }
        all
    }

    fn gear_in_kit(&self) -> Vec<Gear> {
        let mut all = Vec::new();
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

    /// Adds to the thing of that name, or else makes a new one. Gives the part that it has changed.
    pub fn receive_gear(&mut self, mut item: KitItem) -> PartId {
        let is_uncounted = |gear: &Gear| gear.in_kit.is_none() && same(&gear.name, &item.name);
        if self.gear().iter().any(is_uncounted) {
            item.quantity += 1;
        }
        self.kit.receive(item)
    }

    /// Saves the name, the quantity and the description of `gear`. Using up the last of
    /// something ends its effects.
    pub fn save_gear(&mut self, gear: Gear) {
        let Some(before) = self.gear_by_id(&gear.id) else { return };
        let Gear { id, name, quantity, text, .. } = gear;
        let new_text = (text != before.text).then_some(text);
        let rewrite = |old_name: &mut String, old_text: &mut String| {
            if name != before.name {
                old_name.clone_from(&name);
            }
            if let Some(text) = &new_text {
                old_text.clone_from(text);
            }
        };
        match (&id, &mut self.sheet) {
            (GearId::Bonus(id), Sheet::Atomic(sheet)) => {
                sheet.bonuses.change(id, |bonus| rewrite(&mut bonus.name, &mut bonus.text));
            }
            (GearId::Feat(id), Sheet::Arcade(sheet)) => {
                sheet.feats.change(id, |feat| rewrite(&mut feat.name, &mut feat.text));
            }
            _ => {}
        }
        match &before.in_kit {
            Some(in_kit) => self.change_in_kit(in_kit, |item| {
                rewrite(&mut item.name, &mut item.text);
                item.quantity = quantity;
            }),
            None if quantity == 1 => {}
            None => _ = self.kit.inventory.add(KitItem::new(&name, quantity)),
        }
        if quantity == 0 && before.quantity > 0 {
            id.switch_on_sheet(&mut self.sheet, false);
        }
    }

    /// For a thing on the sheet, see [`GearId::switch_on_sheet`].
    pub fn equip_in_kit(&mut self, id: &GearId, on: bool) {
        self.change_in_kit(id, |item| item.equipped = on);
    }

    pub fn remove_gear(&mut self, id: &GearId) {
        if let Some(in_kit) = self.gear_by_id(id).and_then(|gear| gear.in_kit) {
            self.remove_entry(&in_kit);
        }
        self.remove_entry(id);
    }

    fn remove_entry(&mut self, id: &GearId) {
        match (id, &mut self.sheet) {
            (GearId::Counter(id), _) => self.kit.counters.remove_id(id),
            (GearId::Inventory(id), _) => self.kit.inventory.remove_id(id),
            (GearId::Bonus(id), Sheet::Atomic(sheet)) => sheet.bonuses.remove_id(id),
            (GearId::Feat(id), Sheet::Arcade(sheet)) => sheet.feats.remove_id(id),
            (GearId::Bonus(_) | GearId::Feat(_), _) => {}
        }
    }

    /// Puts a thing on the sheet too, equipped and with an effect of +0 to fill in. Gives its new id.
    pub fn give_an_effect(&mut self, id: &GearId) -> Option<GearId> {
        let Gear { name, .. } = self.gear_by_id(id).filter(|gear| gear.effects.is_none())?;
        Some(match &mut self.sheet {
            Sheet::Atomic(sheet) => {
                GearId::Bonus(sheet.add_bonus(Bonus { amount: 0, ..Bonus::new(&name) }))
            }
            Sheet::Arcade(sheet) => {
                GearId::Feat(sheet.add_feat(Feat { amount: 0, ..Feat::new_item(&name) }))
            }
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
