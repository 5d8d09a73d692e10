//! How many of each thing a character carries, and the gear that changes no roll.

use crate::{
    model::versions::{PartId, PartKind},
    rules::{
        fact::Facts,
        id::{ById, Id, KitItemId, listed, with_ids},
        names::{is_default, joined, same},
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct KitItem {
    #[serde(skip)]
    pub id: KitItemId,
    pub name: String,
    pub quantity: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub equipped: bool,
}

listed!(KitItem, KitItemId, |item| item.name.as_str());

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Kit {
    /// Such as gold or arrows. Unlike the inventory, they are in even a shortened QR code.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "with_ids")]
    pub counters: Vec<KitItem>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "with_ids")]
    pub inventory: Vec<KitItem>,
}

impl KitItem {
    /// Whether the two differ in nothing but their quantities.
    pub fn is_described_like(&self, other: &Self) -> bool {
        (&self.name, &self.text, self.equipped) == (&other.name, &other.text, other.equipped)
    }

    pub fn new(name: &str, quantity: i32) -> Self {
        Self {
            id: Id::of_name(name),
            name: name.to_owned(),
            quantity,
            text: String::new(),
            equipped: false,
        }
    }
}

impl Kit {
    /// Adds to the counter or the item of that name, or else makes a new item in the inventory.
    /// Gives the part that it has changed.
    pub fn receive(&mut self, new: KitItem) -> PartId {
        let lists =
            [(PartKind::Counter, &mut self.counters), (PartKind::Item, &mut self.inventory)];
        for (kind, list) in lists {
            if let Some(item) = list.iter_mut().find(|item| same(&item.name, &new.name)) {
                item.quantity += new.quantity;
                return PartId::of(kind, item.id.as_str());
            }
        }
        PartId::of(PartKind::Item, self.inventory.add(new).as_str())
    }

    pub fn describe(&self, facts: &mut Facts) {
        for (list, items) in [("Counter", &self.counters), ("Inventory", &self.inventory)] {
            for item in items {
                let equipped = if item.equipped { "equipped" } else { "" };
                let value = joined(&[&item.quantity.to_string(), equipped, &item.text], ", ");
                let (key, label) = (format!("{list} {}", item.id), format!("Gear: {}", item.name));
                facts.thing(&key, &item.name, &label, &value);
            }
        }
    }
}
