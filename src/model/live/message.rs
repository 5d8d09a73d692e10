//! One message between a GM's device and a player's, before it is sealed.

use super::{SeatStatus, View};
use crate::{
    format::{
        Cause, ReadError,
        json::Json,
        read::{self, object},
    },
    model::{Character, digest::compact, limits},
    play::Roll,
    rules::{
        breakdown::{Breakdown, Term},
        id::{ConnectionId, DeviceId},
    },
};
use serde::Serialize;
use std::sync::Arc;

/// The place of a letter among all that its sender has ever written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Sequence {
    pub run: i32,
    pub number: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Message {
    pub version: i32,
    /// The sender's connection.
    pub from: ConnectionId,
    /// The receiver's connection. A letter to an earlier one is a replay, or has come too late.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<ConnectionId>,
    #[serde(flatten)]
    pub sequence: Sequence,
    /// The player's device that wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<DeviceId>,
    #[serde(flatten)]
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Body {
    /// Whether the sender is there. The relay says that it is not once its connection ends.
    #[serde(rename = "here")]
    Online(bool),
    Report(Box<Report>),
    /// For a device that has no seat, or whose evening is over.
    #[serde(rename = "welcome")]
    SeatStatus(SeatStatus),
    View(Arc<View>),
}

/// All that a player's device has to say. It is said again until a view shows that it arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The number of the last view that it took in.
    pub seen: i32,
    /// The revision of that view. A sheet that was sent before a later one is refused.
    pub revision: i32,
    /// The last order that `sheet` shows.
    pub applied: i32,
    pub digest: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Arc<Character>>,
    /// The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Arc<Roll>>,
}

impl Message {
    pub fn write(&self) -> String {
        compact(self)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        object(
            &Json::parse(str::from_utf8(bytes).map_err(|_| Cause::NotUtf8)?)?,
            read::message::message,
        )
    }
}

impl Character {
    /// The sheet as a live table gets it: without notes, and if it is long without descriptions.
    pub fn for_the_table(&self) -> Self {
        let whole = self.without_notes();
        if compact(&whole).len() > limits::MESSAGE_BYTES / 4 { self.abridged() } else { whole }
    }
}

impl Report {
    /// `roll` within the limit of one that is sent: if need be, with its terms as their sum.
    pub fn fitted(roll: &Roll) -> Option<Roll> {
        let mut summed = roll.clone();
        summed.throw.terms = Breakdown(vec![Term::new("in all", roll.throw.terms.total())]);
        [roll.clone(), summed]
            .into_iter()
            .find(|each| compact(each).len() <= limits::SENT_ROLL_BYTES)
    }
}
