//! Syncing with another of a person's own devices: pairing the two, and merging their libraries.

mod exchange;
mod message;
mod step;
mod stream;
mod table_keys;

pub use exchange::SyncSummary;
pub use step::{LeftOut, SyncProblem};

use super::{
    Cipher, Endpoint, Envelope, Frame, OtherVersion, SEND_GAP, Subscription, Topic, Uptime,
    protocol::RESEND_AFTER,
};
use crate::{
    library::{Library, SyncPlan},
    model::{
        digest::digest,
        limits,
        live::{Key, PublicKey, Relay, Room},
        pair::{Pair, PairingCode},
    },
    play::Place,
    rules::id::ConnectionId,
};
use exchange::{Exchange, Turn};
use message::SyncMessage;
use std::sync::Arc;
use stream::Segment;

/// Both devices write every [`RESEND_AFTER`], so after this long the other is out of reach.
const SILENT_AFTER: Uptime = 4 * RESEND_AFTER;

/// What the user has chosen for one sync.
#[derive(Clone)]
pub struct SyncOptions {
    /// What kind of device this is.
    pub name: String,
    /// The live tables whose keys are to go to the other device.
    pub handed_over: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SyncStage {
    ShowingCode(PairingCode),
    /// A device has opened the code, and shows this number too.
    Confirming {
        number: String,
    },
    /// This device has opened the other's code.
    AwaitingConfirmation {
        number: String,
    },
    AwaitingOther,
    OtherVersion(OtherVersion),
    /// In bytes.
    Sending {
        done: usize,
        total: usize,
    },
    Asking(Arc<SyncPlan>),
    OtherIsMerging,
    /// The other device has fallen silent. It goes on by itself if that comes back.
    Cut,
    Finished,
}

impl SyncStage {
    /// Whether the two devices have started, and have not finished.
    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Sending { .. } | Self::Asking(_) | Self::OtherIsMerging | Self::Cut)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SyncStatus {
    pub stage: SyncStage,
    /// The other device's name, once that is known.
    pub other: String,
    pub has_merged: bool,
    pub has_other_merged: bool,
    pub summary: SyncSummary,
}

enum Partner {
    /// The code is shown.
    Unknown,
    Asking(PairingCode),
    /// This device has opened its code, and waits to be confirmed there.
    Asked(PairingCode),
    Confirmed(PairingCode),
}

/// A sync that is under way with the other device's connection `with`.
struct Running {
    with: ConnectionId,
    last_heard: Uptime,
    exchange: Exchange,
}

pub struct DeviceSync {
    options: SyncOptions,
    room: Room,
    cipher: Cipher,
    partner: Partner,
    turned_away: Vec<PublicKey>,
    /// Random, and new for each start, so that no earlier message can be replayed.
    id: ConnectionId,
    /// The connection whose greeting has yet to be answered.
    greeted_by: Option<ConnectionId>,
    running: Option<Running>,
    other_version: Option<OtherVersion>,
    /// `None` when a message is due at once.
    sent_at: Option<Uptime>,
}

impl DeviceSync {
    fn new(library: &mut Library, room: Room, partner: Partner, options: SyncOptions) -> Self {
        Self {
            cipher: Cipher::new(&room.key, &library.device_key(), library.dice()),
            id: library.new_id(),
            options,
            room,
            partner,
            turned_away: Vec::new(),
            greeted_by: None,
            running: None,
            other_version: None,
            sent_at: None,
        }
    }

    /// Makes a code for another device to open.
    pub fn showing_code(library: &mut Library, relays: Vec<Relay>, options: SyncOptions) -> Self {
        let room = Room { relays, key: Key::random(library.dice()) };
        Self::new(library, room, Partner::Unknown, options)
    }

    pub fn opening_code(library: &mut Library, code: &PairingCode, options: SyncOptions) -> Self {
        if let Some(pair) = library.pair(code.device).filter(|pair| pair.other.room == code.room) {
            return Self::with_pair(library, &pair, options);
        }
        Self::new(library, code.room.clone(), Partner::Asked(code.clone()), options)
    }

    pub fn with_pair(library: &mut Library, pair: &Pair, options: SyncOptions) -> Self {
        let partner = Partner::Confirmed(pair.other.clone());
        Self::new(library, pair.other.room.clone(), partner, options)
    }

    pub fn relays(&self) -> &[Relay] {
        &self.room.relays
    }

    /// Accepts the device that asks.
    pub fn confirm(&mut self) {
        if let Partner::Asking(other) = &self.partner {
            self.partner = Partner::Confirmed(other.clone());
            self.sent_at = None;
        }
    }

    pub fn turn_away(&mut self) {
        if let Partner::Asking(other) = &self.partner {
            self.turned_away.push(other.device);
            self.partner = Partner::Unknown;
        }
    }

    pub fn answer(&mut self, library: &mut Library, answered: &SyncPlan) {
        if let Some(running) = &mut self.running {
            running.exchange.answer(library, answered);
        }
    }

    /// What to send on closing. One device finishes first, and the other waits for its last
    /// acknowledgement, which may be lost or not yet due.
    pub fn closing_envelope(&mut self, now: Uptime) -> Option<Envelope> {
        let Running { with, exchange, .. } =
            self.running.as_mut().filter(|running| running.exchange.is_finished())?;
        let (to, segment) = (with.clone(), exchange.stream.next_segment(now));
        self.envelope(Some(to), segment)
    }

    fn envelope(&mut self, to: Option<ConnectionId>, segment: Segment) -> Option<Envelope> {
        let (device, name) = (self.other()?.device, self.options.name.clone());
        let message =
            SyncMessage { version: limits::LIVE_VERSION, name, from: self.id.clone(), to, segment };
        Some(self.cipher.envelope_for(device, Topic::ToDevice(device), &message.write()))
    }

    fn other(&self) -> Option<&PairingCode> {
        match &self.partner {
            Partner::Unknown => None,
            Partner::Asking(other) | Partner::Asked(other) | Partner::Confirmed(other) => {
                Some(other)
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.exchange.is_finished())
    }

    pub fn status(&self, now: Uptime) -> SyncStatus {
        let exchange = self.running.as_ref().map(|running| &running.exchange);
        SyncStatus {
            stage: self.stage(now),
            other: self.other().map(|other| other.name.clone()).unwrap_or_default(),
            has_merged: exchange.is_some_and(Exchange::has_merged),
            has_other_merged: exchange.is_some_and(|it| it.has_other_merged),
            summary: exchange.map(|it| it.summary.clone()).unwrap_or_default(),
        }
    }

    fn stage(&self, now: Uptime) -> SyncStage {
        let own = self.cipher.public_key;
        let Some(Running { exchange, last_heard, .. }) = &self.running else {
            return match (&self.partner, self.other_version) {
                (_, Some(version)) => SyncStage::OtherVersion(version),
                (Partner::Unknown, _) => SyncStage::ShowingCode(PairingCode {
                    name: self.options.name.clone(),
                    device: own,
                    room: self.room.clone(),
                }),
                (Partner::Asking(other), _) => {
                    SyncStage::Confirming { number: device_number(other.device) }
                }
                (Partner::Asked(_), _) => {
                    SyncStage::AwaitingConfirmation { number: device_number(own) }
                }
                (Partner::Confirmed(_), _) => SyncStage::AwaitingOther,
            };
        };
        let (done, total) = exchange.stream.progress();
        match exchange.questions() {
            Some(plan) => SyncStage::Asking(plan.clone()),
            None if exchange.is_finished() => SyncStage::Finished,
            None if now - last_heard > SILENT_AFTER => SyncStage::Cut,
            None if done < total => SyncStage::Sending { done, total },
            None => SyncStage::OtherIsMerging,
        }
    }

    fn take_message(
        &mut self,
        library: &mut Library,
        other: PairingCode,
        message: SyncMessage,
        now: Uptime,
    ) {
        let is_known = self.running.as_ref().is_some_and(|running| running.with == message.from);
        if !is_known && self.is_finished() {
            return;
        }
        if message.to.as_ref() != Some(&self.id) {
            if !is_known {
                self.greeted_by = Some(message.from);
            }
            return;
        }
        if !is_known && self.running.take().is_some() {
            // The other device has started again, so this one does too.
            self.id = library.new_id();
            self.greeted_by = Some(message.from);
            return;
        }
        let was_finished = self.is_finished();
        let last_sync = |library: &Library| library.pair(other.device).map(|pair| pair.last_sync);
        if self.running.is_none() {
            let last_sync = last_sync(library).unwrap_or_default();
            library.remember_pair(Pair { other: other.clone(), last_sync: last_sync.clone() });
            self.partner = Partner::Confirmed(other.clone());
            self.greeted_by = None;
            let is_first = self.cipher.public_key < other.device;
            let turn = if is_first { Turn::MergesFirst } else { Turn::MergesSecond };
            let exchange =
                Exchange::start(library, turn, last_sync, self.options.handed_over.clone());
            self.running = Some(Running { with: message.from, last_heard: now, exchange });
        }
        if let Some(Running { exchange, last_heard, .. }) = &mut self.running {
            *last_heard = now;
            for line in exchange.stream.receive(&message.segment) {
                exchange.take_line(library, &line);
            }
        }
        if self.is_finished()
            && !was_finished
            && let Some(earlier) = last_sync(library)
        {
            let last_sync = library.after_sync(&earlier);
            library.remember_pair(Pair { other, last_sync });
        }
    }
}

/// Six digits to know a device by. Both show those of the one that asks to be paired, so that a
/// stranger who has seen the code is noticed.
pub fn device_number(device: PublicKey) -> String {
    let number = u32::from_str_radix(&digest(&device), 16).unwrap_or(0);
    format!("{:03} {:03}", number / 1_000 % 1_000, number % 1_000)
}

impl Endpoint for DeviceSync {
    fn subscription(&mut self) -> Subscription {
        let own = Topic::ToDevice(self.cipher.public_key);
        Subscription { topics: vec![self.cipher.topic(own)], will: None }
    }

    fn connect(&mut self, _: &mut Library) {
        self.greet();
    }

    fn greet(&mut self) {
        self.sent_at = None;
    }

    fn send_gap(&self) -> Uptime {
        SEND_GAP
    }

    fn receive(&mut self, library: &mut Library, envelope: &Envelope, now: Uptime) {
        let Some(Frame { device, sealed }) = Frame::read_all(&envelope.bytes).next() else {
            return;
        };
        let is_stranger = self.other().is_some_and(|other| other.device != device);
        if is_stranger || self.turned_away.contains(&device) {
            return;
        }
        let message = match self.cipher.open(device, sealed).map(|text| SyncMessage::read(&text)) {
            Some(Ok(message)) => message,
            Some(Err(error)) => return self.other_version = error.other_version(),
            None => return,
        };
        // The box is the same both ways, so a relay could send this device's own message back.
        if message.from == self.id {
            return;
        }
        self.other_version = None;
        let other = PairingCode { name: message.name.clone(), device, room: self.room.clone() };
        match self.partner {
            Partner::Unknown | Partner::Asking(_) => {
                self.partner = Partner::Asking(other);
                self.greeted_by = Some(message.from);
            }
            Partner::Asked(_) | Partner::Confirmed(_) => {
                self.take_message(library, other, message, now)
            }
        }
    }

    fn next_envelope(&mut self, _: &mut Library, now: Uptime) -> Option<Envelope> {
        if !matches!(self.partner, Partner::Asked(_) | Partner::Confirmed(_)) {
            return None;
        }
        let is_heartbeat_due =
            !self.is_finished() && self.sent_at.is_none_or(|then| now - then >= RESEND_AFTER);
        let (to, segment) = match (self.greeted_by.take(), &mut self.running) {
            (Some(greeter), _) => (Some(greeter), Segment::default()),
            (None, Some(Running { with, exchange, .. }))
                if is_heartbeat_due || exchange.stream.has_news(now) =>
            {
                (Some(with.clone()), exchange.stream.next_segment(now))
            }
            (None, None) if is_heartbeat_due => (None, Segment::default()),
            (None, _) => return None,
        };
        self.sent_at = Some(now);
        self.envelope(to, segment)
    }
}
