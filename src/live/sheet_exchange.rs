//! Keeping a player's sheet and the table's copy of it in step. The two ends do the same: each sends
//! its copy until the other shows that it has it, and merges what arrives.

use crate::model::{
    Character,
    digest::compact,
    limits,
    versions::{PartKind, Section},
};
use serde::Serialize;
use std::sync::Arc;

/// The share of a message that a sheet may take.
const SHEET_BYTES: usize = limits::MESSAGE_BYTES / 4;

/// What one end says of its copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SheetNews {
    /// That of its copy's versions.
    pub digest: String,
    /// That of the other end's copy which it has merged. Empty once its own has changed again, since
    /// it may have gone back to an earlier one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub merged: String,
    /// The version of its copy's portrait, if there is one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub portrait: String,
    /// `None` where the other end has it already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Arc<Character>>,
}

struct LastMerge {
    their_digest: String,
    own_digest_after: String,
}

/// It is only held in memory. A new connection starts by comparing the copies afresh.
#[derive(Default)]
pub struct SheetExchange {
    /// The other end's last news, without the sheet.
    heard: SheetNews,
    last_merge: Option<LastMerge>,
}

impl SheetExchange {
    /// Says whether it differs from the last.
    pub fn hear(&mut self, news: &SheetNews) -> bool {
        let heard = SheetNews { sheet: None, ..news.clone() };
        std::mem::replace(&mut self.heard, heard) != self.heard
    }

    /// Notes that the sheet in the last news has been merged, which has given `own`.
    pub fn note_merged(&mut self, own: &Arc<Character>) {
        let their_digest = self.heard.digest.clone();
        self.last_merge = Some(LastMerge { their_digest, own_digest_after: own.shared_digest() });
    }

    /// Whether the other end has the copy with this digest.
    pub fn has_delivered(&self, digest: &str) -> bool {
        self.heard.digest == digest || self.heard.merged == digest
    }

    pub fn news(&self, own: &Arc<Character>) -> SheetNews {
        let digest = own.shared_digest();
        let last_merge = self.last_merge.as_ref().filter(|it| it.own_digest_after == digest);
        let portrait = own.versions().text_of(&PartKind::Portrait.into());
        let with_what_they_lack = || {
            // A portrait is most of a sheet's size, and would otherwise go with every wound.
            let has_portrait = self.heard.portrait == portrait;
            Arc::new(if has_portrait {
                for_sending(&own.without_portrait())
            } else {
                for_sending(own)
            })
        };
        SheetNews {
            merged: last_merge.map(|it| it.their_digest.clone()).unwrap_or_default(),
            sheet: (!self.has_delivered(&digest)).then(with_what_they_lack),
            digest,
            portrait,
        }
    }
}

/// Without notes, and if it is still long without its details.
fn for_sending(character: &Character) -> Character {
    let whole = character.without_notes();
    if compact(&whole).len() > SHEET_BYTES { whole.without(Section::Details) } else { whole }
}
