//! What a player's device keeps of a live table.

use super::{
    AppliedRoll, Offer, OpenQuestion, OutboxEntry, PlayerAction, PublicBattle, SentChoice, View,
};
use crate::{
    model::{
        Character, Document, TableRef, limits,
        merge::{DifferenceKind, Merge},
        prep::{Claimable, HandoutCursor},
    },
    play::{Actor, PlayerCall, PublicRoll, RuleError},
    rules::{
        game::Settings,
        id::{CharacterId, DeviceId, RollId},
        names::{is_default, named},
    },
};
use serde::Serialize;
use std::sync::Arc;

named! { SeatStatus { Invited, Waiting, Admitted, Left, Ended, Removed, Rekeyed } }

/// When a player's turn in the battle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnTurn {
    Now,
    Next,
    Later,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuestState {
    pub table: TableRef,
    /// The id under which it had a seat in format 2, until the table has taken its key for that.
    #[serde(rename = "device", skip_serializing_if = "Option::is_none")]
    pub former_device: Option<DeviceId>,
    #[serde(rename = "welcome")]
    pub status: SeatStatus,
    /// Entries and rolls up to this id have arrived, or were made before the player joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<RollId>,
    /// The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outbox: Vec<OutboxEntry>,
    /// The table's copy of the sheet, while it has something that waits for the player's word.
    #[serde(rename = "copy", skip_serializing_if = "Option::is_none")]
    pub tables_copy: Option<Arc<Character>>,
    /// The [`Offer::key`]s of offers that were turned down.
    pub declined: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub handouts: HandoutCursor,
    /// The last that the table said, so that a call outlasts a reload with no network. Only an
    /// admitted player has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Arc<View>>,
}

impl GuestState {
    /// The table's game session, while the player is in it.
    pub fn session(&self) -> Option<i32> {
        Some(self.view.as_ref()?.session)
    }

    /// Nothing that waits ever makes room, so a full outbox refuses.
    pub fn queue(&mut self, id: RollId, action: PlayerAction) -> Result<(), RuleError> {
        if self.outbox.len() >= limits::OUTBOX {
            return Err(RuleError::TooMuchUnsent);
        }
        self.outbox.push(OutboxEntry { id, action });
        Ok(())
    }

    pub fn is_unsent(&self, roll: &RollId) -> bool {
        self.outbox.iter().any(|entry| entry.id == *roll)
    }

    /// The player's `own` sheet beside the table's copy, if that is being kept.
    pub fn waiting_merge(&self, own: &Arc<Character>) -> Option<Merge> {
        let copy = self.tables_copy.clone()?;
        Some(Merge::new(&Document::Character(own.clone()), &Document::Character(copy)))
    }

    pub fn open_question(&self, own: &Arc<Character>) -> Option<OpenQuestion> {
        if !own.disputes().is_empty() {
            return Some(OpenQuestion::OneOrTwo);
        }
        self.has_copy_to_review(own).then_some(OpenQuestion::Sheet)
    }

    pub fn has_copy_to_review(&self, own: &Arc<Character>) -> bool {
        let merge = self.waiting_merge(own);
        merge.is_some_and(|merge| {
            merge.differences().iter().any(|it| it.kind != DifferenceKind::Older)
        })
    }

    /// How many rolls have yet to reach the table.
    pub fn unsent_rolls(&self) -> usize {
        let received = self.view.as_ref().and_then(|view| view.received.as_ref());
        let unreceived = self.outbox.iter().filter(|entry| Some(&entry.id) > received);
        unreceived.filter(|entry| matches!(entry.action, PlayerAction::Roll(_))).count()
    }

    /// The table's call, without what the outbox has done about it. `None` if nothing is left to do.
    pub fn open_call(&self) -> Option<PlayerCall> {
        let mut asked = self.view.as_ref()?.call.clone()?;
        for entry in &self.outbox {
            let PlayerAction::Roll(roll) = &entry.action else { continue };
            match &roll.choice {
                SentChoice::Answer { call, .. } if *call == asked.id() => asked.rolls = false,
                SentChoice::AidForAnswer { call, .. } if *call == asked.id() => {
                    asked.friends.clear()
                }
                _ => {}
            }
        }
        (asked.rolls || !asked.friends.is_empty()).then_some(asked)
    }

    /// What `character` has neither taken nor turned down.
    pub fn offers(&self, character: &Character) -> Vec<Offer> {
        let Some(view) = &self.view else { return Vec::new() };
        let gifts = view.gifts.iter().filter(|gift| !character.has_accepted(gift));
        let mut offers: Vec<_> = gifts.map(|gift| Offer::Gift(Box::new(gift.clone()))).collect();
        if lacks_settings_after(character, &offers, &view.invite.settings) {
            offers.push(Offer::Settings(Box::new(view.invite.clone())));
        }
        offers.retain(|offer| !self.declined.contains(&offer.key()));
        offers
    }

    /// The party's loot that nobody has, and that the player has not asked for.
    pub fn loot_to_claim(&self) -> Vec<Claimable> {
        let is_asked_for = |it: &Claimable| {
            self.outbox
                .iter()
                .any(|entry| entry.action == PlayerAction::Claim { thing: it.id.clone() })
        };
        self.view
            .iter()
            .flat_map(|view| &view.loot)
            .filter(|it| !is_asked_for(it))
            .cloned()
            .collect()
    }

    pub fn decline(&mut self, offer: &Offer) {
        self.declined.push(offer.key());
        self.declined.drain(..self.declined.len().saturating_sub(limits::LIST));
    }

    pub fn undo_decline(&mut self, offer: &Offer) {
        self.declined.retain(|key| *key != offer.key());
    }

    pub fn under_table_rules(&self, actor: &Actor) -> Actor {
        let mut actor = actor.clone();
        if let Some(view) = &self.view
            && !actor.sheet.has_settings(&view.invite.settings)
        {
            Arc::make_mut(&mut actor.sheet).adopt(&view.invite.settings);
        }
        actor
    }

    pub fn battle(&self) -> Option<&PublicBattle> {
        self.view.as_ref()?.battle.as_ref()
    }

    /// `None` while there is no battle. A turn is over once its End turn is in the outbox.
    pub fn own_turn(&self, own: &CharacterId) -> Option<OwnTurn> {
        let battle = self.battle()?;
        let ends_it = PlayerAction::EndTurn { round: battle.round };
        Some(
            if battle.turn.as_ref() == Some(own)
                && self.outbox.iter().all(|it| it.action != ends_it)
            {
                OwnTurn::Now
            } else if battle.next.as_ref() == Some(own) {
                OwnTurn::Next
            } else {
                OwnTurn::Later
            },
        )
    }

    /// The battle's hits on the player since their last move, the latest first. `own` is their name.
    pub fn new_hits(&self, own: &str) -> Vec<(PublicRoll, AppliedRoll)> {
        let Some((view, battle)) = self.view.as_ref().zip(self.battle()) else { return Vec::new() };
        let in_battle = view.feed.iter().take(battle.rolls);
        let new = in_battle
            .take_while(|roll| roll.is_by_npc() || roll.who != own || roll.targets().is_none());
        new.filter_map(|roll| Some((roll.clone(), self.hit_by(roll)?))).collect()
    }

    /// The damage that `roll` has done to the player, while they can take it back.
    pub fn hit_by(&self, roll: &PublicRoll) -> Option<AppliedRoll> {
        let is_undone = |entry: &OutboxEntry| matches!(&entry.action, PlayerAction::Undo { roll: id, .. } if *id == roll.id);
        if !roll.status.is_standing() || self.outbox.iter().any(is_undone) {
            return None;
        }
        self.view.as_ref()?.applied.iter().find(|it| it.roll == roll.id && it.health < 0).cloned()
    }
}

/// A gift of a budget changes the table's settings too, which is then no second offer.
fn lacks_settings_after(character: &Character, gifts: &[Offer], settings: &Settings) -> bool {
    if character.sheet.has_settings(settings) {
        return false;
    }
    let mut gifted = character.clone();
    for gift in gifts {
        gift.apply(&mut gifted);
    }
    !gifted.sheet.has_settings(settings)
}
