//! What a player's device keeps of a live table.

use super::{Offer, PublicFighter, View};
use crate::{
    model::{Character, TableRef, limits},
    play::{Actor, Defender},
    rules::{
        id::{CharacterId, DeviceId, RollId},
        names::named,
    },
};
use serde::Serialize;
use std::sync::Arc;

named! { SeatStatus { Invited, Waiting, Admitted, Left, Ended, Removed, Rekeyed } }

impl SeatStatus {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Invited => "This table can be live.",
            Self::Waiting => "Waiting for the GM to admit you.",
            Self::Admitted => "You are at the live table.",
            Self::Left => "You have left the live table.",
            Self::Ended => "The GM has ended the evening.",
            Self::Removed => "The GM has not kept a seat for you.",
            Self::Rekeyed => "The table has a new invitation. Scan it to join again.",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuestState {
    pub table: TableRef,
    pub device: DeviceId,
    pub welcome: SeatStatus,
    /// Rolls up to this one have arrived, or are from before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<RollId>,
    /// The number of the last order that was carried out.
    pub applied: i32,
    /// The [`super::Offer::key`]s of offers that were turned down.
    pub declined: Vec<String>,
    /// The last that the table said, so that a call outlasts a reload with no network.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Arc<View>>,
}

impl GuestState {
    /// What `character` has neither taken nor turned down.
    pub fn offers(&self, character: &Character) -> Vec<Offer> {
        let Some(view) = &self.view else { return Vec::new() };
        let gifts = view
            .gifts
            .iter()
            .filter(|gift| !character.has_accepted(gift))
            .cloned()
            .map(Offer::Gift);
        let settings = (character.sheet.settings() != view.invite.settings)
            .then(|| Offer::Settings(view.invite.clone()));
        gifts.chain(settings).filter(|offer| !self.declined.contains(&offer.key())).collect()
    }

    pub fn decline(&mut self, offer: &Offer) {
        self.declined.push(offer.key());
        self.declined.drain(..self.declined.len().saturating_sub(limits::LIST));
    }

    /// `character` under the table's rules for checks.
    pub fn actor(&self, character: &Character) -> Actor {
        let mut actor = character.actor();
        self.view
            .iter()
            .for_each(|view| Arc::make_mut(&mut actor.sheet).adopt(&view.invite.settings));
        actor
    }

    /// Those of `chosen` who are in the battle, as targets whose defences only the GM knows.
    pub fn defenders(&self, chosen: &[CharacterId]) -> Vec<Defender> {
        let order = self.view.iter().flat_map(|view| &view.fight).flat_map(|fight| &fight.order);
        let defender = |each: &PublicFighter| Defender {
            character: each.character.clone(),
            who: each.name.clone(),
            defence: None,
        };
        order.filter(|each| chosen.contains(&each.character)).map(defender).collect()
    }
}
