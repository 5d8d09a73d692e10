//! The parts of a character.

use super::part::{Part, Parts, keep_last, set_in};
use crate::{
    model::{
        Character, Kit, KitItem, limits,
        versions::{PartId, PartKind},
    },
    rules::{
        game::Sheet,
        health::Pool,
        id::{ById, Id},
        names::Named,
    },
};
use std::{collections::BTreeSet, sync::Arc};

/// Each Power, bonus and feat, under the id of its description's part.
fn descriptions(sheet: &mut Sheet) -> Vec<(PartId, &mut String)> {
    let id = |list: &str, item: &str| PartId::of(PartKind::Description, &format!("{list}:{item}"));
    let mut all = Vec::new();
    match sheet {
        Sheet::Atomic(sheet) => {
            for power in &mut sheet.powers {
                all.push((id("power", power.id.as_str()), &mut power.text));
            }
            for bonus in &mut sheet.bonuses {
                all.push((id("bonus", bonus.id.as_str()), &mut bonus.text));
            }
        }
        Sheet::Arcade(sheet) => {
            for feat in &mut sheet.feats {
                all.push((id("feat", feat.id.as_str()), &mut feat.text));
            }
        }
    }
    all
}

fn set_in_set<I: Id + Ord>(set: &mut BTreeSet<I>, id: &str, is_present: bool) {
    if is_present {
        set.insert(id.into());
    } else {
        set.remove(&id.into());
    }
}

impl Character {
    pub(crate) fn parts(&self) -> Parts {
        // Every field is named, so that a new one can't be forgotten.
        let Self {
            name,
            look,
            sheet,
            kit: Kit { counters, inventory },
            table,
            exceptions,
            gifts,
            notes,
            portrait,
            monster,
            id: _,
            copy_of: _,
            edited: _,
            history: _,
        } = self;
        let mut bare_sheet = sheet.without_play();
        let texts: Vec<_> = descriptions(&mut bare_sheet)
            .into_iter()
            .map(|(id, text)| (id, std::mem::take(text)))
            .collect();
        let build = Self {
            table: table.clone(),
            exceptions: exceptions.clone(),
            ..Self::with_sheet(bare_sheet)
        };

        let mut parts = Parts::default();
        parts.add(PartKind::Name, Part::Text(name.trim().to_owned()));
        parts.add(PartKind::Look, Part::Look(look.clone()));
        parts.add(PartKind::Build, Part::Build(Arc::new(build)));
        for (id, text) in texts {
            parts.add_text(id, &text);
        }
        for (kind, items) in [(PartKind::Counter, counters), (PartKind::Item, inventory)] {
            for item in items {
                parts.add(PartId::of(kind, item.id.as_str()), Part::Item(item.clone()));
            }
        }
        for gift in gifts {
            parts.add(gift.part_id(), Part::Gift(gift.clone()));
        }
        parts.add_text(PartKind::Notes, notes);
        if let Some(portrait) = portrait {
            parts.add(PartKind::Portrait, Part::Portrait(portrait.clone()));
        }
        if let Some(monster) = monster {
            parts.add(PartKind::Monster, Part::Monster(monster.clone()));
        }
        self.add_play_parts(&mut parts);
        parts
    }

    fn add_play_parts(&self, parts: &mut Parts) {
        let mut present = Vec::new();
        match &self.sheet {
            Sheet::Atomic(sheet) => {
                for &condition in &sheet.play.conditions {
                    // Two that replace each other are one part, so that no merge gives both.
                    let pair = condition.min(condition.replaces());
                    let id = PartId::of(PartKind::Condition, pair.key());
                    parts.add(id, Part::Condition(condition));
                }
                present.extend(sheet.play.spent.iter().map(|id| (PartKind::Spent, id.as_str())));
                present.extend(sheet.play.off.iter().map(|id| (PartKind::Off, id.as_str())));
            }
            Sheet::Arcade(sheet) => {
                present.extend(sheet.play.off.iter().map(|id| (PartKind::Off, id.as_str())));
            }
        }
        present.extend(self.sheet.tags().iter().map(|tag| (PartKind::Tag, tag.as_str())));
        // A sheet may still name a Power or a bonus that has been removed.
        for id in present
            .into_iter()
            .map(|(kind, item)| PartId::of(kind, item))
            .filter(|id| self.can_hold(id))
        {
            parts.add(id, Part::Present);
        }
    }

    pub(super) fn set_part(&mut self, id: &PartId, value: Option<Part>) {
        let item = &*id.item;
        let text = || value.as_ref().map_or("", Part::text).to_owned();
        let kit_item = || if let Some(Part::Item(it)) = &value { Some(it.clone()) } else { None };
        let is_kit_item = |other: &KitItem| other.id.as_str() == item;
        match (id.kind, &value) {
            (PartKind::Name, _) => self.name = text(),
            (PartKind::Notes, _) => self.notes = text(),
            (_, Some(Part::Portrait(portrait))) => self.portrait = Some(portrait.clone()),
            (PartKind::Portrait, _) => self.portrait = None,
            (_, Some(Part::Monster(monster))) => self.monster = Some(monster.clone()),
            (PartKind::Monster, _) => self.monster = None,
            (_, Some(Part::Look(look))) => self.look = look.clone(),
            (_, Some(Part::Build(build))) => self.set_build(build),
            (PartKind::Description, _) => self.set_description(id, text()),
            (PartKind::Counter, _) => set_in(&mut self.kit.counters, is_kit_item, kit_item()),
            (PartKind::Item, _) => set_in(&mut self.kit.inventory, is_kit_item, kit_item()),
            (PartKind::Gift, _) => {
                let gift = if let Some(Part::Gift(gift)) = value { Some(gift) } else { None };
                set_in(&mut self.gifts, |other| other.id.as_str() == item, gift)
            }
            _ => self.set_play_part(id, value),
        }
    }

    fn set_play_part(&mut self, id: &PartId, value: Option<Part>) {
        let (item, is_present) = (&*id.item, value.is_some() && self.can_hold(id));
        match (id.kind, &mut self.sheet) {
            (PartKind::Condition, Sheet::Atomic(sheet)) => {
                let conditions = &mut sheet.play.conditions;
                conditions.retain(|other| other.key() != item && other.replaces().key() != item);
                if let Some(Part::Condition(condition)) = value {
                    conditions.insert(condition);
                }
            }
            (PartKind::Spent, Sheet::Atomic(sheet)) => {
                set_in_set(&mut sheet.play.spent, item, is_present)
            }
            (PartKind::Off, Sheet::Atomic(sheet)) => {
                set_in_set(&mut sheet.play.off, item, is_present)
            }
            (PartKind::Off, Sheet::Arcade(sheet)) => {
                set_in_set(&mut sheet.play.off, item, is_present)
            }
            (PartKind::Tag, sheet) => {
                set_in(sheet.tags_mut(), |tag| tag == item, is_present.then(|| item.to_owned()))
            }
            _ => {}
        }
    }

    /// The descriptions and the state of play stay, since they are other parts.
    fn set_build(&mut self, build: &Self) {
        let mut old = std::mem::replace(&mut self.sheet, build.sheet.clone());
        for (id, text) in descriptions(&mut old) {
            self.set_description(&id, std::mem::take(text));
        }
        // Passing it through a blank state drops what it held of Powers and bonuses that had gone.
        let mut played = old.without_play();
        played.take_play(&old);
        self.sheet.take_play(&played);
        self.table.clone_from(&build.table);
        self.exceptions.clone_from(&build.exceptions);
    }

    fn set_description(&mut self, id: &PartId, text: String) {
        if let Some((_, held)) = descriptions(&mut self.sheet).into_iter().find(|it| it.0 == *id) {
            *held = text;
        }
    }

    pub(super) fn can_hold(&self, id: &PartId) -> bool {
        let item = &*id.item;
        match (id.kind, &self.sheet) {
            (PartKind::Description, _) => self.description_ids().contains(id),
            (PartKind::Spent, Sheet::Atomic(sheet)) => sheet.powers.by_id(&item.into()).is_some(),
            (PartKind::Off, Sheet::Atomic(sheet)) => sheet.bonuses.by_id(&item.into()).is_some(),
            (PartKind::Off, Sheet::Arcade(sheet)) => sheet.feats.by_id(&item.into()).is_some(),
            _ => true,
        }
    }

    /// Of all that can have a description, whether or not it has one.
    pub(super) fn description_ids(&self) -> Vec<PartId> {
        descriptions(&mut self.sheet.clone()).into_iter().map(|(id, _)| id).collect()
    }

    pub(super) fn tidy_up(&mut self) {
        keep_last(&mut self.gifts, limits::SHORT_LIST);
        keep_last(self.sheet.tags_mut(), limits::SHORT_LIST);
    }

    /// One of [`PartKind::POOLS`], if the sheet has it.
    pub fn pool(&self, pool: PartKind) -> Option<Pool> {
        if pool == PartKind::Mana { self.sheet.mana() } else { self.sheet.health() }
    }

    pub(crate) fn lost(&self, pool: PartKind) -> i32 {
        match (&self.sheet, pool) {
            // This saves working out the maximum at every edit.
            (Sheet::Atomic(sheet), PartKind::Health) => sheet.play.damage_taken,
            _ => self.pool(pool).map_or(0, Pool::missing),
        }
    }

    /// Takes what `other` has lost of a pool, with any of it that is beyond the maximum.
    pub(crate) fn take_loss(&mut self, pool: PartKind, other: &Self) {
        match (&mut self.sheet, &other.sheet, pool) {
            (Sheet::Arcade(own), Sheet::Arcade(other), PartKind::Mana) => {
                own.play.mana_spent = other.play.mana_spent
            }
            (Sheet::Arcade(own), Sheet::Arcade(other), _) => {
                own.play.damage_taken = other.play.damage_taken
            }
            _ => self.set_lost(pool, other.lost(pool)),
        }
    }

    /// It stays within the pool's own bounds.
    pub(crate) fn set_lost(&mut self, pool: PartKind, lost: i32) {
        let left = |max: Option<i32>| Pool::new(None, max?).less(lost, 0);
        match (&mut self.sheet, pool) {
            (Sheet::Atomic(_), PartKind::Mana) => {}
            (Sheet::Atomic(sheet), _) => {
                sheet.play.damage_taken = 0;
                sheet.hurt(lost);
            }
            (Sheet::Arcade(sheet), PartKind::Mana) => sheet.set_mana(left(sheet.mana)),
            (Sheet::Arcade(sheet), _) => sheet.set_health(left(sheet.health)),
        }
    }
}
