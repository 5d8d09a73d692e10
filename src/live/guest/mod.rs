//! A player's device: it reports its sheet and its rolls, and follows the table's view.

use super::{AWAY, BEAT, Moment, News, Parcel, context::Desk, protocol::rate_limit::Budget};
use crate::{
    library::Library,
    model::{
        digest::digest,
        limits,
        live::{Body, Letter, Postmark, Report, View, Visit, Welcome},
    },
    play::{Asked, Headline, Place},
    rules::{
        id::{CharacterId, LineId},
        names::joined,
    },
};
use std::sync::Arc;

/// How soon something that was not acknowledged is said again.
const AGAIN: Moment = 1_500;
/// In ten seconds.
const MOST_LETTERS: u32 = 1_000;

pub struct Guest {
    pub character: CharacterId,
    /// The GM's connection, its latest letter, and when that came.
    host: Option<(LineId, Postmark, Moment)>,
    pub hears_host: bool,
    /// The number of the last view from that connection.
    seen: i32,
    /// The last report and when it went. `None` when one is due at once.
    said: Option<(Report, Moment)>,
    letters: Budget,
}

impl Guest {
    pub fn new(character: CharacterId) -> Self {
        Self {
            character,
            host: None,
            hears_host: false,
            seen: 0,
            said: None,
            letters: Budget::default(),
        }
    }

    fn place(&self) -> Place {
        Place::Sheet(self.character.clone())
    }

    pub(super) fn turn(
        &mut self,
        desk: &mut Desk,
        letters: Vec<Letter>,
        mut changed: bool,
    ) -> Vec<Parcel> {
        for letter in letters {
            changed |= self.letters.allows(MOST_LETTERS, desk.now) && self.read(desk, letter);
        }
        self.hears_host &= self.host.as_ref().is_some_and(|(.., heard)| desk.now - heard <= AWAY);
        let is_due = self.said.as_ref().is_none_or(|(said, at)| {
            let waits = said.sheet.is_some() || !said.rolls.is_empty();
            desk.now - at >= if waits && self.hears_host { AGAIN } else { BEAT }
        });
        let is_new = |report: &Report| {
            self.said.as_ref().is_none_or(|(said, _)| {
                (&said.sheet, &said.rolls, said.revision)
                    != (&report.sheet, &report.rolls, report.revision)
            })
        };
        let Some(report) = (is_due || changed)
            .then(|| self.report(desk.library))
            .flatten()
            .filter(|report| is_due || is_new(report))
        else {
            return Vec::new();
        };
        self.said = Some((report.clone(), desk.now));
        vec![desk.post.seal(
            desk.post.hosts_topic(),
            self.host.as_ref().map(|(line, ..)| line),
            Body::Report(Box::new(report)),
        )]
    }

    /// Whether the letter was fresh, and meant for this connection.
    fn read(&mut self, desk: &mut Desk, letter: Letter) -> bool {
        if letter.device.is_some()
            || self.host.as_ref().is_some_and(|(_, mark, _)| letter.mark <= *mark)
        {
            return false;
        }
        let is_known = self.host.as_ref().is_some_and(|(line, ..)| *line == letter.from);
        if letter.to != Some(desk.post.line()) {
            match letter.body {
                Body::Here(false) if is_known => {
                    (self.hears_host, self.host) =
                        (false, Some((letter.from, letter.mark, desk.now)));
                }
                // A GM's device greets all when it connects. Its answer to a report shows if that is so.
                Body::Here(true) => self.said = None,
                _ => {}
            }
            return false;
        }
        (self.host, self.hears_host) = (Some((letter.from, letter.mark, desk.now)), true);
        if !is_known {
            (self.seen, self.said) = (0, None);
        }
        let Some(before) = desk.library.live(&self.place()).and_then(|live| live.visit().cloned())
        else {
            return false;
        };
        match letter.body {
            Body::View(view) => {
                self.seen = letter.mark.number;
                // The first view is what lets the sheet and the rolls go.
                self.said.take_if(|_| before.view.is_none());
                self.take_view(desk, &before, &view);
            }
            Body::Welcome(Welcome::Waiting) if before.welcome == Welcome::Admitted => {
                self.welcome(desk, Welcome::Removed)
            }
            Body::Welcome(welcome @ (Welcome::Ended | Welcome::Removed | Welcome::Rekeyed)) => {
                self.welcome(desk, welcome)
            }
            _ => return false,
        }
        true
    }

    fn welcome(&self, desk: &mut Desk, welcome: Welcome) {
        desk.news.extend(
            desk.library
                .edit_live(&self.place(), |live| live.welcome(welcome))
                .map(|()| News::Welcome(welcome)),
        );
    }

    fn take_view(&self, desk: &mut Desk, before: &Visit, view: &Arc<View>) -> Option<()> {
        let tolls = desk.library.take_view(&self.character, view).ok()?;
        let (character, live) =
            (desk.library.character(&self.character)?, desk.library.live(&self.place())?);
        let (old, offered) = (before.view.as_deref(), before.offers(&character));
        desk.news.extend(old.is_none().then_some(News::Welcome(Welcome::Admitted)));
        let is_new = |line: &&Headline| {
            old.is_some_and(|old| old.feed.iter().all(|other| other.id != line.id))
        };
        desk.news.extend(view.feed.first().filter(is_new).cloned().map(News::Headline));
        let offers =
            live.visit()?.offers(&character).into_iter().filter(|offer| !offered.contains(offer));
        desk.news.extend(offers.map(|offer| News::Offered(offer.title())));
        let is_new = |asked: &&Asked| {
            old.and_then(|old| old.asked.as_ref()).is_none_or(|old| old.check.id != asked.check.id)
        };
        desk.news.extend(
            view.asked.as_ref().filter(is_new).map(|asked| {
                News::Called(joined(&[&asked.check.name, &asked.check.summary()], ": "))
            }),
        );
        desk.news.extend((!tolls.is_empty()).then_some(News::Tolls(tolls)));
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
