//! One message between a GM's device and a player's, before it is encrypted.

use crate::{
    format::{
        Cause, ReadError,
        json::Json,
        read,
        read::{Fields, Known, Read, object, value},
    },
    live::{OtherVersion, sheet_exchange::SheetNews},
    model::{
        digest::compact,
        limits,
        live::{OpenQuestion, OutboxEntry, SeatStatus, View},
        prep::{HandoutCursor, HandoutPage},
    },
    rules::{
        id::{ConnectionId, DeviceId},
        names::is_default,
    },
};
use serde::Serialize;
use std::{cmp::Ordering, sync::Arc};

/// The place of a message among all that its sender has ever written.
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
    /// The receiver's connection. A message to an earlier one is a replay, or has come too late.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<ConnectionId>,
    #[serde(flatten)]
    pub sequence: Sequence,
    #[serde(flatten)]
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Body {
    /// Asks a player's device for a report, since its own timers may be stopped.
    Ping {},
    /// Answers a report, where there is nothing else to say.
    Pong {},
    Report(Box<Report>),
    /// For a device that has no seat, or whose evening is over.
    SeatStatus(SeatStatus),
    View(TableUpdate),
}

/// All that a GM's device has to say to one player's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TableUpdate {
    #[serde(flatten)]
    pub view: Arc<View>,
    pub copy: SheetNews,
    /// The next that the device lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handouts: Option<HandoutPage>,
}

/// All that a player's device has to say. It is sent again until a view shows that it arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The number of the last view that it took in.
    pub seen: i32,
    pub copy: SheetNews,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<OpenQuestion>,
    /// The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outbox: Vec<OutboxEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub handouts: HandoutCursor,
    #[serde(flatten)]
    pub knock: Knock,
}

/// What a device says in case it has no seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Knock {
    /// That of the invitation that it holds.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub invitation: String,
    /// The id under which it had a seat in format 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_device: Option<DeviceId>,
    /// The name of the character whose seat and sheet a new phone asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returning_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessageError {
    NewerProtocol,
    OlderProtocol,
    Unreadable(ReadError),
}

impl MessageError {
    pub fn other_version(&self) -> Option<OtherVersion> {
        match self {
            Self::NewerProtocol => Some(OtherVersion::Newer),
            Self::OlderProtocol => Some(OtherVersion::Older),
            Self::Unreadable(_) => None,
        }
    }
}

impl Message {
    pub fn write(&self) -> String {
        compact(self)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, MessageError> {
        read_versioned(bytes, message)
    }
}

/// Reads an object with `read`, if its `version` is that of this protocol.
pub fn read_versioned<T>(
    bytes: &[u8],
    read: fn(&mut Fields) -> Read<T>,
) -> Result<T, MessageError> {
    let json = parse(bytes).map_err(MessageError::Unreadable)?;
    let version = Fields::of(&json).and_then(|mut f| f.count("version"));
    match version.map_err(MessageError::Unreadable)?.cmp(&limits::LIVE_VERSION) {
        Ordering::Greater => Err(MessageError::NewerProtocol),
        Ordering::Less => Err(MessageError::OlderProtocol),
        Ordering::Equal => object(&json, read).map_err(MessageError::Unreadable),
    }
}

fn parse(bytes: &[u8]) -> Read<Json> {
    Ok(Json::parse(str::from_utf8(bytes).map_err(|_| Cause::NotUtf8)?)?)
}

fn message(f: &mut Fields) -> Read<Message> {
    let bodies = [
        f.object("ping", |_| Ok(Body::Ping {}))?,
        f.object("pong", |_| Ok(Body::Pong {}))?,
        f.object("report", report)?.map(Box::new).map(Body::Report),
        f.choice("seatStatus")?.map(Body::SeatStatus),
        f.object("view", update)?.map(Body::View),
    ];
    Ok(Message {
        version: f.count("version")?,
        from: f.needed_id("from")?,
        to: f.id("to")?,
        sequence: Sequence { run: f.count("run")?, number: f.count("number")? },
        body: bodies.into_iter().flatten().next().ok_or_else(|| f.missing("report"))?,
    })
}

fn report(f: &mut Fields) -> Read<Report> {
    Ok(Report {
        seen: f.count("seen")?,
        copy: f.needed_object("copy", sheet_news)?,
        question: f.choice("question")?,
        outbox: f.objects("outbox", limits::SHORT_LIST, read::outbox::entry)?,
        handouts: f.object("handouts", read::prep::handout_cursor)?.unwrap_or_default(),
        knock: Knock {
            invitation: f.name("invitation")?,
            former_device: f.id("formerDevice")?,
            returning_as: f.get("returningAs", &value::name)?,
        },
    })
}

fn update(f: &mut Fields) -> Read<TableUpdate> {
    Ok(TableUpdate {
        view: read::view::view(f)?,
        copy: f.needed_object("copy", sheet_news)?,
        handouts: f.object("handouts", read::prep::handout_page)?,
    })
}

fn sheet_news(f: &mut Fields) -> Read<SheetNews> {
    Ok(SheetNews {
        digest: f.name("digest")?,
        merged: f.name("merged")?,
        portrait: f.lines("portrait", limits::TEXT)?,
        sheet: f.object("sheet", |f| read::character::character(f, &Known::default()))?,
    })
}
