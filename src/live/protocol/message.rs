//! One message between a GM's device and a player's, before it is encrypted.

use crate::{
    format::{
        Cause, ReadError,
        json::Json,
        read,
        read::{Fields, Known, Read, object, value},
    },
    live::sheet_exchange::SheetNews,
    model::{
        digest::compact,
        limits,
        live::{OpenQuestion, OutboxEntry, SeatStatus, View},
    },
    rules::id::{ConnectionId, DeviceId},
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
    /// The player's device that wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<DeviceId>,
    #[serde(flatten)]
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Body {
    /// Whether the sender is connected. The relay says that it is not once its connection ends.
    Online(bool),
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessageError {
    NewerProtocol,
    OlderProtocol,
    Unreadable(ReadError),
}

impl Message {
    pub fn write(&self) -> String {
        compact(self)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, MessageError> {
        let json = parse(bytes).map_err(MessageError::Unreadable)?;
        let version = Fields::of(&json).and_then(|mut f| f.count("version"));
        match version.map_err(MessageError::Unreadable)?.cmp(&limits::LIVE_VERSION) {
            Ordering::Greater => Err(MessageError::NewerProtocol),
            Ordering::Less => Err(MessageError::OlderProtocol),
            Ordering::Equal => object(&json, message).map_err(MessageError::Unreadable),
        }
    }
}

fn parse(bytes: &[u8]) -> Read<Json> {
    Ok(Json::parse(str::from_utf8(bytes).map_err(|_| Cause::NotUtf8)?)?)
}

fn message(f: &mut Fields) -> Read<Message> {
    let bodies = [
        f.get("online", &value::flag)?.map(Body::Online),
        f.object("report", report)?.map(Box::new).map(Body::Report),
        f.choice("seatStatus")?.map(Body::SeatStatus),
        f.object("view", update)?.map(Body::View),
    ];
    Ok(Message {
        version: f.count("version")?,
        from: f.needed_id("from")?,
        to: f.id("to")?,
        sequence: Sequence { run: f.count("run")?, number: f.count("number")? },
        device: f.id("device")?,
        body: bodies.into_iter().flatten().next().ok_or_else(|| f.missing("online"))?,
    })
}

fn report(f: &mut Fields) -> Read<Report> {
    Ok(Report {
        seen: f.count("seen")?,
        copy: f.needed_object("copy", sheet_news)?,
        question: f.choice("question")?,
        outbox: f.objects("outbox", limits::SHORT_LIST, read::outbox::entry)?,
    })
}

fn update(f: &mut Fields) -> Read<TableUpdate> {
    Ok(TableUpdate { view: read::view::view(f)?, copy: f.needed_object("copy", sheet_news)? })
}

fn sheet_news(f: &mut Fields) -> Read<SheetNews> {
    Ok(SheetNews {
        digest: f.name("digest")?,
        merged: f.name("merged")?,
        portrait: f.lines("portrait", limits::TEXT)?,
        sheet: f.object("sheet", |f| read::character::character(f, &Known::default()))?,
    })
}
