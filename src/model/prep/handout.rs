//! What players are given to keep: a note, a recap, or the things of a setting pack.

use super::PrepContent;
use crate::{
    model::{GiftContent, Table, TableRef, digest::compact, limits},
    play::Time,
    rules::{
        game::Game,
        id::{CharacterId, PrepId},
    },
};
use serde::Serialize;
use std::sync::Arc;

/// A live table sends no more handouts at once, unless one alone is longer.
const PAGE_BYTES: usize = 16 << 10;

/// When an item was last shown to the players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Shown {
    pub at: Time,
    /// What they were shown, if the GM has edited it since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<ShownText>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ShownText {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Handout {
    pub id: PrepId,
    pub table: TableRef,
    pub game: Game,
    /// A later one with the same id replaces it.
    pub at: Time,
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// What players may add to their sheets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<GiftContent>,
}

/// A handout on a player's device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct KeptHandout {
    pub character: CharacterId,
    #[serde(flatten)]
    pub handout: Handout,
}

/// How far a player's device has got through a live table's handouts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct HandoutCursor {
    /// It has those up to this time.
    pub at: Time,
    /// How many those were. If the table has more, a merge has brought some that the device lacks.
    pub count: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HandoutPage {
    pub items: Vec<Handout>,
    pub cursor: HandoutCursor,
}

impl PrepContent {
    fn present_text(&self) -> ShownText {
        ShownText { name: self.title().to_owned(), text: self.text.clone() }
    }

    fn shown_text(&self) -> Option<ShownText> {
        Some(self.shown.as_ref()?.earlier.clone().unwrap_or_else(|| self.present_text()))
    }

    pub(super) fn keep_shown_text_of(&mut self, before: &Self) {
        let earlier = before.shown_text().filter(|shown| *shown != self.present_text());
        if let Some(shown) = &mut self.shown {
            shown.earlier = earlier;
        }
    }

    /// Whether players have been shown it as it is now.
    pub fn is_shown(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.earlier.is_none())
    }
}

impl Table {
    fn times_shown(&self) -> impl Iterator<Item = (Time, &Arc<PrepContent>)> {
        self.prep.iter().filter_map(|item| Some((item.content.shown.as_ref()?.at, &item.content)))
    }

    /// Gives players an item as it is now.
    pub fn show_to_players(&mut self, id: &PrepId, now: Time) {
        // Devices ask for what is later than the last that they got, whatever the clock says.
        let last = self.times_shown().map(|(at, _)| at).max().unwrap_or(0);
        let at = now.max(last + 1).min(limits::LAST_TIME);
        self.change_prep_item(id, |item| {
            Arc::make_mut(&mut item.content).shown = Some(Shown { at, earlier: None });
        });
    }

    /// Devices that have it already keep it.
    pub fn stop_showing(&mut self, id: &PrepId) {
        self.edit_prep(id, |content| content.shown = None);
    }

    /// `None` until it has been shown.
    pub fn handout(&self, content: &PrepContent) -> Option<Handout> {
        let ShownText { name, text } = content.shown_text()?;
        Some(Handout {
            id: content.id.clone(),
            table: self.reference(),
            game: self.settings.game(),
            at: content.shown.as_ref()?.at,
            name,
            text,
            things: content.pack().map(|pack| pack.things.clone()).unwrap_or_default(),
        })
    }

    /// The next for a device that is at `cursor`. `None` if it has them all.
    pub fn handouts_after(&self, cursor: HandoutCursor) -> Option<HandoutPage> {
        let mut all: Vec<_> = self.times_shown().collect();
        all.sort_by_key(|(at, content)| (*at, &content.id));
        let earlier = all.partition_point(|(at, _)| *at <= cursor.at);
        // Where it lacks some, it is not known which, unless they share the time of its last.
        let start = match usize::try_from(cursor.count) {
            Ok(count) if count >= earlier => earlier,
            Ok(count) if count > 0 && all[count - 1].0 == cursor.at => count,
            _ => 0,
        };
        let (mut items, mut bytes) = (Vec::new(), 0);
        for handout in all[start..].iter().filter_map(|(_, content)| self.handout(content)) {
            bytes += compact(&handout).len();
            if !items.is_empty() && (bytes > PAGE_BYTES || items.len() == limits::LIST) {
                break;
            }
            items.push(handout);
        }
        let cursor = HandoutCursor { at: items.last()?.at, count: (start + items.len()) as i32 };
        Some(HandoutPage { items, cursor })
    }
}
