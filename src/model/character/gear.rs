//! All that a character carries, as one list.
//!
//! A thing's effects are on the sheet, where the rules find them: as an Atomic Item or an Arcade
//! item. Its quantity is in an entry of the [`super::Kit`], so that using one up on one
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
    /// Something that is used up can only be put away.
    pub fn can_be_switched(&self) -> bool {
        self.quantity > 0 || self.is_equipped
    }

    fn of_kit(id: GearId, item: &KitItem) -> Self {
        let KitItem { name, quantity, text, equipped, .. } = item.clone();
        let in_kit = Some(id.clone());
        Self { id, name, quantity, text, effects: None, is_equipped: equipped, in_kit }
    }
}

impl Character {
    pub fn gear(&self) -> Vec<Gear> {
        let (mut all, mut rest) = (Vec::new(), self.gear_in_kit());
        let on_sheet = self.gear_on_sheet();
        let linked: Vec<_> = on_sheet.iter().filter_map(|(_, kit_item)| kit_item.clone()).collect();
        for (mut gear, kit_item) in on_sheet {
            let is_linked = |it: &Gear| kit_item.is_some() && it.id.kit_item() == kit_item.as_ref();
            let is_namesake = |it: &Gear| {
                same(&it.name, &gear.name) && it.id.kit_item().is_none_or(|id| !linked.contains(id))
            };
            let by_name = || rest.iter().position(is_namesake);
            if let Some(at) = rest.iter().position(is_linked).or_else(by_name) {
                let Gear { name, quantity, text, in_kit, .. } = rest.remove(at);
                let text = if gear.text.is_empty() { text } else { gear.text };
                gear = Gear { name, quantity, text, in_kit, ..gear };
            }
            all.push(gear);
        }
        all.extend(rest);
        all
    }

    fn gear_by_id(&self, id: &GearId) -> Option<Gear> {
        self.gear().into_iter().find(|gear| gear.id == *id)
    }

    /// Each with the kit's entry that it names, if it does.
    fn gear_on_sheet(&self) -> Vec<(Gear, Option<KitItemId>)> {
        let mut all = Vec::new();
        match &self.sheet {
            Sheet::Atomic(sheet) => {
                for bonus in sheet.bonuses.iter().filter(|bonus| bonus.kind == BonusKind::Item) {
                    let gear = Gear {
                        id: GearId::Bonus(bonus.id.clone()),
                        name: bonus.name.clone(),
                        quantity: 1,
                        text: bonus.text.clone(),
                        effects: Some(bonus.effect()),
                        is_equipped: sheet.play.is_on(&bonus.id),
                        in_kit: None,
                    };
                    all.push((gear, bonus.kit_item.clone()));
                }
            }
            Sheet::Arcade(sheet) => {
                for feat in sheet.feats.iter().filter(|feat| feat.item) {
                    let gear = Gear {
                        id: GearId::Feat(feat.id.clone()),
                        name: feat.name.clone(),
                        quantity: 1,
                        text: feat.text.clone(),
                        effects: Some(sheet.effect_of(feat)),
                        is_equipped: !sheet.play.off.contains(&feat.id),
                        in_kit: None,
                    };
                    all.push((gear, feat.kit_item.clone()));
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
    pub fn receive_gear(&mut self, item: KitItem) -> PartId {
        self.count_in_kit(&item.name);
        self.kit.receive(item)
    }

    /// Gives each thing called `name` that is only on the sheet an entry of 1 in the kit. All of
    /// them get one, since things of one name are paired with their entries in order.
    pub(super) fn count_in_kit(&mut self, name: &str) {
        for gear in self.gear() {
            if gear.in_kit.is_none() && same(&gear.name, name) {
                self.kit.inventory.add(KitItem::new(&gear.name, 1));
            }
        }
    }

    /// Saves the name, the quantity and the description of `gear`. Using up the last of
    /// something ends its effects.
    pub fn save_gear(&mut self, gear: Gear) {
        if let Some(held) = self.gear_by_id(&gear.id).filter(|held| held.quantity != gear.quantity)
        {
            self.count_in_kit(&held.name);
        }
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
        // Once it has been renamed, a merge may give its two halves different names.
        let link =
            before.in_kit.as_ref().and_then(GearId::kit_item).filter(|_| name != before.name);
        match (&id, &mut self.sheet) {
            (GearId::Bonus(id), Sheet::Atomic(sheet)) => sheet.bonuses.change(id, |bonus| {
                rewrite(&mut bonus.name, &mut bonus.text);
                bonus.kit_item = link.cloned().or(bonus.kit_item.take());
            }),
            (GearId::Feat(id), Sheet::Arcade(sheet)) => sheet.feats.change(id, |feat| {
                rewrite(&mut feat.name, &mut feat.text);
                feat.kit_item = link.cloned().or(feat.kit_item.take());
            }),
            _ => {}
        }
        if let Some(in_kit) = &before.in_kit {
            self.change_in_kit(in_kit, |item| {
                rewrite(&mut item.name, &mut item.text);
                item.quantity = quantity;
            });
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
        let kit_item = id.kit_item().cloned();
        Some(match &mut self.sheet {
            Sheet::Atomic(sheet) => {
                GearId::Bonus(sheet.add_bonus(Bonus { amount: 0, kit_item, ..Bonus::new(&name) }))
            }
            Sheet::Arcade(sheet) => {
                GearId::Feat(sheet.add_feat(Feat { amount: 0, kit_item, ..Feat::new_item(&name) }))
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
    pub fn kit_item(&self) -> Option<&KitItemId> {
        match self {
            Self::Counter(id) | Self::Inventory(id) => Some(id),
            Self::Bonus(_) | Self::Feat(_) => None,
        }
    }

    /// Equips a thing that has an effect, which is part of the state of play.
    pub fn switch_on_sheet(&self, sheet: &mut Sheet, on: bool) {
        match (self, sheet) {
            (Self::Bonus(id), Sheet::Atomic(sheet)) => sheet.switch(id, on),
            (Self::Feat(id), Sheet::Arcade(sheet)) => sheet.switch(id, on),
            _ => {}
        }
    }
}
