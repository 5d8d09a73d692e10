//! Loot that is drafted ahead, and then given to one hero or offered to the party.

use super::{PrepContent, PrepKind};
use crate::{
    model::{Gift, GiftContent, Table, limits},
    play::Time,
    rules::{
        id::{CharacterId, GiftId, PrepId, Ref},
        names::{is_default, same},
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LootThing {
    /// Also that of the gift that it becomes.
    pub id: GiftId,
    #[serde(flatten)]
    pub content: GiftContent,
    /// `None` for whoever in the party claims it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Ref<CharacterId>>,
    /// Until then, players learn nothing of it.
    #[serde(skip_serializing_if = "is_default")]
    pub handed_out: bool,
}

/// What a player is told of a thing that is waiting to be claimed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Claimable {
    pub id: GiftId,
    pub title: String,
    pub text: String,
}

impl LootThing {
    pub fn is_claimable(&self) -> bool {
        self.handed_out && self.to.is_none()
    }
}

impl PrepContent {
    pub fn loot(&self) -> &[LootThing] {
        match &self.kind {
            PrepKind::Loot { loot } => loot,
            PrepKind::Encounter(encounter) => &encounter.loot,
            _ => &[],
        }
    }

    pub fn has_loot_left(&self) -> bool {
        self.loot().iter().any(|thing| !thing.handed_out)
    }

    pub fn change_loot(&mut self, change: impl FnOnce(&mut Vec<LootThing>)) {
        match &mut self.kind {
            PrepKind::Loot { loot } => change(loot),
            PrepKind::Encounter(encounter) => change(&mut encounter.loot),
            _ => {}
        }
    }
}

impl Table {
    /// `None` until the thing has been handed out, and has an owner.
    pub fn gift_of(&self, thing: &LootThing) -> Option<Gift> {
        Some(Gift {
            id: thing.id.clone(),
            table: self.reference(),
            game: self.settings.game(),
            to: Some(thing.to.clone().filter(|_| thing.handed_out)?),
            content: thing.content.clone(),
        })
    }

    /// Gives each thing of an item to its hero, and offers the rest to the party. So is one whose hero
    /// has left the table.
    pub fn hand_out_loot(&mut self, id: &PrepId, now: Time) {
        let Some(item) = self.prep_item(id).cloned() else { return };
        for thing in item.content.loot().iter().filter(|thing| !thing.handed_out) {
            let to = thing.to.as_ref().and_then(|to| self.party_member_ref(&to.id));
            self.hand_over(LootThing { to, handed_out: true, ..thing.clone() }, now);
        }
        // An encounter is still to be fought.
        if item.content.encounter().is_none() {
            self.reach(id, now);
        }
    }

    /// The first to claim a thing gets it. Any later claim does nothing.
    pub fn claim_loot(&mut self, thing: &GiftId, hero: &CharacterId, now: Time) {
        let claimed = self.things_to_claim().find(|it| it.id == *thing).cloned();
        if let Some((thing, to)) = claimed.zip(self.party_member_ref(hero)) {
            self.hand_over(LootThing { to: Some(to), ..thing }, now);
        }
    }

    /// Those who can be given something: all the party, but for the pre-made heroes that nobody plays.
    pub fn recipients(&self) -> Vec<Ref<CharacterId>> {
        let played =
            self.party.iter().filter(|member| !(member.seat.premade && member.seat.absent));
        played
            .map(|it| Ref { id: it.character.id.clone(), name: it.character.title().to_owned() })
            .collect()
    }

    pub fn party_member_ref(&self, id: &CharacterId) -> Option<Ref<CharacterId>> {
        // A player's own copy of a pre-made hero has another id, and the same name.
        let (all, name) = (self.recipients(), self.member(id)?.character.title());
        all.iter()
            .find(|it| it.id == *id)
            .or_else(|| all.iter().find(|it| same(&it.name, name)))
            .cloned()
    }

    /// A merge that kept two versions of an item has left the thing in both.
    fn hand_over(&mut self, thing: LootThing, now: Time) {
        let holders =
            self.prep.iter().filter(|it| it.content.loot().iter().any(|it| it.id == thing.id));
        let holders: Vec<_> = holders.map(|item| item.id().clone()).collect();
        let mut copies = self.prep.iter().flat_map(|item| item.content.loot());
        let given = copies.find(|it| it.id == thing.id && self.gift_of(it).is_some()).cloned();
        if let Some(gift) = self.gift_of(&thing).filter(|_| given.is_none()) {
            self.give(gift, now);
        }
        let thing = given.unwrap_or(thing);
        for holder in holders {
            self.edit_prep(&holder, |content| {
                content.change_loot(|loot| {
                    loot.iter_mut()
                        .filter(|it| it.id == thing.id)
                        .for_each(|it| it.clone_from(&thing));
                });
            });
        }
    }

    /// The latest first.
    fn things_to_claim(&self) -> impl Iterator<Item = &LootThing> {
        self.prep.iter().rev().flat_map(|item| item.content.loot()).filter(|it| it.is_claimable())
    }

    pub fn claimable(&self) -> Vec<Claimable> {
        let describe = |thing: &LootThing| Claimable {
            id: thing.id.clone(),
            title: thing.content.title().chars().take(limits::LABEL).collect(),
            text: thing.content.text().chars().take(limits::LABEL).collect(),
        };
        self.things_to_claim().take(limits::SHORT_LIST).map(describe).collect()
    }
}
