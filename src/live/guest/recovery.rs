//! A new or wiped phone that asks for its player's seat, and for the table's copy of their sheet.

use super::{joining, messages_from};
use crate::{
    library::{Library, LibraryError},
    live::{
        Body, Cipher, Endpoint, Envelope, Knock, Notice, Numbering, Report, Subscription, Topic,
        Uptime, protocol::RESEND_AFTER,
    },
    model::{
        Invite,
        live::{Access, Key, PublicKey, SeatStatus},
    },
    rules::id::{CharacterId, ConnectionId},
};

/// A GM's device answers each request, so after this long it is not connected.
const ANSWER_WITHIN: Uptime = 3 * RESEND_AFTER;

#[derive(Clone, Debug, PartialEq)]
pub enum RecoveryStatus {
    /// No GM's device has answered.
    Calling,
    AwaitingApproval,
    TurnedAway,
    InvitationWithdrawn,
    NotSaved(LibraryError),
    /// The character is in the library, and has joined the table.
    Recovered(CharacterId),
}

/// It is only held in memory. After a reload, the player asks again.
pub struct Recovery {
    invite: Invite,
    access: Access,
    name: String,
    own_key: Key,
    host_key: PublicKey,
    cipher: Cipher,
    numbering: Numbering,
    /// The GM's connection, and when it was last heard.
    host: Option<(ConnectionId, Uptime)>,
    /// `None` when a request is due at once.
    asked_at: Option<Uptime>,
    pub status: RecoveryStatus,
}

impl Recovery {
    /// `None` for an invitation that lacks the GM's key.
    pub fn new(library: &mut Library, invite: &Invite, name: &str) -> Option<Self> {
        let access = invite.live.clone()?;
        let own_key = Key::random(library.dice());
        Some(Self {
            invite: invite.clone(),
            name: name.to_owned(),
            host_key: access.host_key?,
            cipher: Cipher::new(&access.room.key, &own_key, library.dice()),
            numbering: Numbering::new(library),
            access,
            own_key,
            host: None,
            asked_at: None,
            status: RecoveryStatus::Calling,
        })
    }

    fn is_asking(&self) -> bool {
        matches!(self.status, RecoveryStatus::Calling | RecoveryStatus::AwaitingApproval)
    }

    fn take(&mut self, library: &mut Library, body: Body) {
        self.status = match body {
            Body::SeatStatus(SeatStatus::Waiting) => RecoveryStatus::AwaitingApproval,
            Body::SeatStatus(SeatStatus::Removed) => RecoveryStatus::TurnedAway,
            Body::SeatStatus(SeatStatus::Rekeyed) => RecoveryStatus::InvitationWithdrawn,
            Body::View(update) => {
                let Some(sheet) = update.copy.sheet else { return };
                match joining::take_back_seat(library, &sheet, &self.invite, &self.own_key) {
                    Ok(id) => RecoveryStatus::Recovered(id),
                    Err(error) => RecoveryStatus::NotSaved(error),
                }
            }
            Body::SeatStatus(_) | Body::Ping {} | Body::Pong {} | Body::Report(_) => return,
        };
    }
}

impl Endpoint for Recovery {
    fn subscription(&mut self) -> Subscription {
        let gone = Notice::Gone(self.cipher.public_key);
        Subscription {
            topics: vec![self.cipher.topic(Topic::ToPlayers)],
            will: Some(self.cipher.encrypt_notice(Topic::NoticesToHost, &gone)),
        }
    }

    fn connect(&mut self, _: &mut Library) {
        self.greet();
    }

    fn greet(&mut self) {
        self.asked_at = None;
    }

    fn send_gap(&self) -> Uptime {
        0
    }

    fn receive(&mut self, library: &mut Library, envelope: &Envelope, now: Uptime) {
        for message in messages_from(self.host_key, &mut self.cipher, &envelope.bytes) {
            if !self.is_asking() || message.to != Some(self.numbering.connection()) {
                continue;
            }
            let is_known = self.host.as_ref().is_some_and(|(id, _)| *id == message.from);
            if !is_known || message.body == (Body::Ping {}) {
                self.asked_at = None;
            }
            self.host = Some((message.from, now));
            self.take(library, message.body);
        }
    }

    fn next_envelope(&mut self, _: &mut Library, now: Uptime) -> Option<Envelope> {
        if !self.is_asking() || self.asked_at.is_some_and(|then| now - then < RESEND_AFTER) {
            return None;
        }
        self.asked_at = Some(now);
        if self.host.take_if(|(_, heard)| now - *heard > ANSWER_WITHIN).is_some() {
            self.status = RecoveryStatus::Calling;
        }
        let knock = Knock {
            invitation: self.access.invitation.clone(),
            returning_as: Some(self.name.clone()),
            former_device: None,
        };
        let report = Body::Report(Box::new(Report { knock, ..Report::default() }));
        let message = self.numbering.message(self.host.as_ref().map(|(id, _)| id), report);
        Some(self.cipher.envelope_for(self.host_key, Topic::ToHost, &message.write()))
    }
}
