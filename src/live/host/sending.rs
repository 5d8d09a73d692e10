//! What a GM's device sends: one envelope at a time, with a frame for each device that has news.

use super::{Host, Reply, takeover, views};
use crate::{
    library::Library,
    live::{Body, Envelope, Frame, TableUpdate, Topic, Uptime, peer_context::PeerContext},
    model::{
        limits,
        live::{PublicKey, SeatStatus, View},
    },
    play::Place,
    rules::id::ConnectionId,
};
use std::sync::Arc;

/// Anyone with the invitation can ask for an announcement, which must not crowd out the views.
const ANNOUNCEMENT_GAP: Uptime = 1_000;
/// A payload takes no more frames once it is this long, which leaves room for the last.
const FULL_PAYLOAD: usize = limits::MESSAGE_BYTES / 2;

fn frame(context: &mut PeerContext, device: PublicKey, to: &ConnectionId, body: Body) -> Vec<u8> {
    let text = context.numbering.message(Some(to), body).write();
    Frame { device, sealed: &context.cipher.seal(device, &text) }.write()
}

fn envelope(context: &PeerContext, bytes: Vec<u8>) -> Option<Envelope> {
    (!bytes.is_empty()).then(|| Envelope { topic: context.cipher.topic(Topic::ToPlayers), bytes })
}

impl Host {
    pub(in crate::live) fn next_envelope(&mut self, context: &mut PeerContext) -> Option<Envelope> {
        let now = context.now;
        if self.must_announce && self.announced_at.is_none_or(|then| now - then >= ANNOUNCEMENT_GAP)
        {
            self.must_announce = false;
            self.announced_at = Some(now);
            let notice = takeover::announcement(context, &self.table);
            return Some(context.cipher.encrypt_notice(Topic::NoticesToPlayers, &notice));
        }
        for guest in self.guests.values_mut().filter(|guest| guest.is_here()) {
            guest.liveness.tick(now);
            self.may_have_news |= !guest.is_here();
        }
        if std::mem::take(&mut self.may_have_news) {
            self.update_seats(context.library);
            self.update_views(context.library);
        }
        let mut payload = Vec::new();
        for (device, guest) in &mut self.guests {
            if payload.len() < FULL_PAYLOAD
                && let Some(body) = guest.next_message(context.numbering.next_number(), now)
            {
                payload.extend(frame(context, *device, &guest.id, body));
            }
        }
        for (device, Reply { to, body }) in std::mem::take(&mut self.replies) {
            payload.extend(frame(context, device, &to, body));
        }
        envelope(context, payload)
    }

    /// `None` also where the table goes on at another device, since the players then stay.
    pub(in crate::live) fn tell_all(
        &self,
        context: &mut PeerContext,
        status: SeatStatus,
    ) -> Option<Envelope> {
        let live = context.library.live(&Place::Table(self.table.clone()));
        if live.as_ref().and_then(|live| live.host()).is_some_and(|host| host.is_elsewhere) {
            return None;
        }
        let mut payload = Vec::new();
        for (device, guest) in &self.guests {
            payload.extend(frame(context, *device, &guest.id, Body::SeatStatus(status)));
        }
        envelope(context, payload)
    }

    /// Saves how far each connected device has got. Its entries are acknowledged once all that they
    /// did is in storage, and no sooner.
    fn update_seats(&self, library: &mut Library) {
        let Some(table) = library.table(&self.table) else { return };
        let is_saved = library.is_saved(&Place::Table(self.table.clone()));
        // This fails only if the record has gone, and then the connection is about to end.
        _ = library.edit_host(&self.table, |host| {
            for seat in &mut host.seats {
                let Some(guest) = seat.holder.key().and_then(|key| self.guests.get(&key)) else {
                    continue;
                };
                if is_saved {
                    seat.cursor = seat.cursor.take().max(guest.received.clone());
                }
                seat.question = guest.question;
                let Some(member) = table.member(&seat.character) else { continue };
                let digest = member.character.shared_digest();
                if guest.sheets.has_delivered(&digest) {
                    seat.delivered = Some(digest);
                }
                seat.gifts.retain(|gift| {
                    member.character.gifts.iter().all(|accepted| accepted.id != *gift)
                });
                if let Some(update) = guest.view.as_ref().filter(|_| guest.has_seen_view()) {
                    seat.offered = update.view.gifts.iter().map(|gift| gift.id.clone()).collect();
                }
            }
        });
    }

    fn update_views(&mut self, library: &Library) {
        let here = self.guests.iter().filter(|(_, guest)| guest.is_here());
        let here: Vec<_> = here.map(|(device, _)| *device).collect();
        let mut views = views::views(library, &self.table, &here);
        for (device, guest) in self.guests.iter_mut().filter(|(_, guest)| guest.is_here()) {
            let Some((character, view)) = views.remove(device) else {
                guest.clear_seat();
                continue;
            };
            let received =
                guest.received.clone().filter(|received| Some(received) > view.cursor.as_ref());
            let copy = guest.sheets.news(&character);
            // A sheet and a long note might not fit in one message.
            let table = library.table(&self.table).filter(|_| copy.sheet.is_none());
            let handouts = table.and_then(|table| table.handouts_after(guest.handouts));
            let update = TableUpdate { view: Arc::new(View { received, ..view }), copy, handouts };
            guest.set_view(character.id.clone(), update);
        }
    }
}
