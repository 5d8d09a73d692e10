//! A player's device: it reports its sheet and its rolls, and follows the table's view.

use super::{
    AWAY_AFTER, Envelope, HEARTBEAT, LiveEvent, Uptime, context::PeerContext,
    protocol::rate_limit::RateLimit,
};
use crate::{
    library::Library,
    model::{
        digest::digest,
        limits,
        live::{Body, GuestState, Message, Report, SeatStatus, Sequence, View},
    },
    play::{Place, PlayerCall, PublicRoll},
    rules::{
        id::{CharacterId, ConnectionId},
        names::joined,
    },
};
use std::sync::Arc;

/// How soon something that was not acknowledged is said again.
const RESEND_AFTER: Uptime = 1_500;
/// In ten seconds.
const MOST_MESSAGES: u32 = 1_000;

pub struct Guest {
    pub character: CharacterId,
    /// The GM's connection, its latest letter, and when that came.
    host: Option<(ConnectionId, Sequence, Uptime)>,
    pub hears_host: bool,
    /// The number of the last view from that connection.
    seen: i32,
    /// The last report and when it went. `None` when one is due at once.
    said: Option<(Report, Uptime)>,
    messages: RateLimit,
}

impl Guest {
    pub fn new(character: CharacterId) -> Self {
        Self {
            character,
            host: None,
            hears_host: false,
            seen: 0,
            said: None,
            messages: RateLimit::default(),
        }
    }

    fn place(&self) -> Place {
        Place::Sheet(self.character.clone())
    }

    pub(super) fn turn(
        &mut self,
        context: &mut PeerContext,
        messages: Vec<Message>,
        mut changed: bool,
    ) -> Vec<Envelope> {
        for message in messages {
            changed |=
                self.messages.allows(MOST_MESSAGES, context.now) && self.read(context, message);
        }
        self.hears_host &=
            self.host.as_ref().is_some_and(|(.., heard)| context.now - heard <= AWAY_AFTER);
        let is_due = self.said.as_ref().is_none_or(|(said, at)| {
            let waits = said.sheet.is_some() || !said.rolls.is_empty();
            context.now - at >= if waits && self.hears_host { RESEND_AFTER } else { HEARTBEAT }
        });
        let is_new = |report: &Report| {
            self.said.as_ref().is_none_or(|(said, _)| {
                (&said.sheet, &said.rolls, said.revision)
                    != (&report.sheet, &report.rolls, report.revision)
            })
        };
        let Some(report) = (is_due || changed)
            .then(|| self.report(context.library))
            .flatten()
            .filter(|report| is_due || is_new(report))
        else {
            return Vec::new();
        };
        self.said = Some((report.clone(), context.now));
        vec![context.cipher.seal(
            context.cipher.hosts_topic(),
            self.host.as_ref().map(|(line, ..)| line),
            Body::Report(Box::new(report)),
        )]
    }

    /// Whether the letter was fresh, and meant for this connection.
    fn read(&mut self, context: &mut PeerContext, message: Message) -> bool {
        if message.device.is_some()
            || self.host.as_ref().is_some_and(|(_, sequence, _)| message.sequence <= *sequence)
        {
            return false;
        }
        let is_known = self.host.as_ref().is_some_and(|(line, ..)| *line == message.from);
        if message.to != Some(context.cipher.line()) {
            match message.body {
                Body::Online(false) if is_known => {
                    (self.hears_host, self.host) =
                        (false, Some((message.from, message.sequence, context.now)));
                }
                // A GM's device greets all when it connects. Its answer to a report shows if that is so.
                Body::Online(true) => self.said = None,
                _ => {}
            }
            return false;
        }
        (self.host, self.hears_host) = (Some((message.from, message.sequence, context.now)), true);
        if !is_known {
            (self.seen, self.said) = (0, None);
        }
        let Some(before) =
            context.library.live(&self.place()).and_then(|live| live.visit().cloned())
        else {
            return false;
        };
        match message.body {
            Body::View(view) => {
                self.seen = message.sequence.number;
                // The first view is what lets the sheet and the rolls go.
                self.said.take_if(|_| before.view.is_none());
                self.take_view(context, &before, &view);
            }
            Body::SeatStatus(SeatStatus::Waiting) if before.welcome == SeatStatus::Admitted => {
                self.welcome(context, SeatStatus::Removed)
            }
            Body::SeatStatus(
                welcome @ (SeatStatus::Ended | SeatStatus::Removed | SeatStatus::Rekeyed),
            ) => self.welcome(context, welcome),
            _ => return false,
        }
        true
    }

    fn welcome(&self, context: &mut PeerContext, welcome: SeatStatus) {
        context.news.extend(
            context
                .library
                .edit_live(&self.place(), |live| live.welcome(welcome))
                .map(|()| LiveEvent::SeatStatus(welcome)),
        );
    }

    fn take_view(
        &self,
        context: &mut PeerContext,
        before: &GuestState,
        view: &Arc<View>,
    ) -> Option<()> {
        let sheet_changes = context.library.take_view(&self.character, view).ok()?;
        let (character, live) =
            (context.library.character(&self.character)?, context.library.live(&self.place())?);
        let (old, offered) = (before.view.as_deref(), before.offers(&character));
        context.news.extend(old.is_none().then_some(LiveEvent::SeatStatus(SeatStatus::Admitted)));
        let is_new = |line: &&PublicRoll| {
            old.is_some_and(|old| old.feed.iter().all(|other| other.id != line.id))
        };
        context.news.extend(view.feed.first().filter(is_new).cloned().map(LiveEvent::PublicRoll));
        let offers =
            live.visit()?.offers(&character).into_iter().filter(|offer| !offered.contains(offer));
        context.news.extend(offers.map(|offer| LiveEvent::Offered(offer.title())));
        let is_new = |asked: &&PlayerCall| {
            old.and_then(|old| old.asked.as_ref()).is_none_or(|old| old.check.id != asked.check.id)
        };
        context.news.extend(view.asked.as_ref().filter(is_new).map(|asked| {
            LiveEvent::Called(joined(&[&asked.check.name, &asked.check.summary()], ": "))
        }));
        context
            .news
            .extend((!sheet_changes.is_empty()).then_some(LiveEvent::SheetChanged(sheet_changes)));
        Some(())
    }

    fn report(&self, library: &Library) -> Option<Report> {
        let live = library.live(&self.place()).filter(|live| live.on)?;
        let (visit, sheet) = (live.visit()?, library.character(&self.character)?.for_the_table());
        let mut report = Report {
            // A new scan drops the view, so the table must send it again.
            seen: if visit.view.is_some() { self.seen } else { 0 },
            applied: visit.applied,
            digest: digest(&sheet),
            ..Report::default()
        };
        let view = visit.view.as_ref();
        report.revision = view.map_or(0, |view| view.revision);
        // Nothing more is said until a GM's device has answered.
        if self.host.is_some() {
            let is_there =
                view.is_some_and(|view| view.sheet == report.digest && view.orders.is_empty());
            report.sheet = (!is_there).then(|| Arc::new(sheet));
            let unsent = library.unsent_rolls(&self.place()).into_iter().filter(|_| view.is_some());
            report.rolls = unsent
                .filter_map(|roll| Report::fitted(&roll))
                .take(limits::SHORT_LIST)
                .map(Arc::new)
                .collect();
        }
        Some(report)
    }
}
