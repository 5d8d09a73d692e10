//! The GM's device: it logs what players send, and tells each of them their view.

mod views;

use super::{
    AWAY, Knock, Moment, News, Parcel, Post, Presence, context::Desk, protocol::rate_limit::Budget,
};
use crate::{
    library::Library,
    model::live::{Admitted, Body, Letter, Postmark, View, Welcome},
    play::Place,
    rules::id::{CharacterId, DeviceId, LineId, TableId},
};
use std::{collections::BTreeMap, sync::Arc};

/// In ten seconds, from one device. A person at a table comes nowhere near either.
const MOST_LETTERS: u32 = 300;
const MOST_ROLLS: u32 = 60;
/// In ten seconds, to devices that have not shown yet that their letters are fresh.
const MOST_GREETINGS: u32 = 300;
const MOST_KNOCKS: usize = 20;

/// A player's device that has written to this connection.
struct Line {
    id: LineId,
    mark: Postmark,
    /// `None` once it is away.
    heard: Option<Moment>,
    letters: Budget,
    rolls: Budget,
    seat: Option<CharacterId>,
    knock: Option<Knock>,
    turned_away: bool,
    /// The last view that it was sent, and that letter's number.
    told: Option<(Arc<View>, i32)>,
    /// It has written since it was last answered, and had then seen the view with this number.
    waits: Option<i32>,
}

pub struct Host {
    pub table: TableId,
    lines: BTreeMap<DeviceId, Line>,
    greetings: Budget,
    has_greeted: bool,
}

impl Line {
    fn new(id: LineId) -> Self {
        let (mark, heard, letters, rolls, seat, knock, turned_away, told, waits) =
            Default::default();
        Self { id, mark, heard, letters, rolls, seat, knock, turned_away, told, waits }
    }
}

impl Host {
    pub fn new(table: TableId) -> Self {
        Self { table, lines: BTreeMap::new(), greetings: Budget::default(), has_greeted: false }
    }

    pub(super) fn turn(
        &mut self,
        desk: &mut Desk,
        letters: Vec<Letter>,
        mut changed: bool,
    ) -> Vec<Parcel> {
        let mut out = Vec::new();
        if !std::mem::replace(&mut self.has_greeted, true) {
            out.push(desk.post.seal(desk.post.players_topic(None), None, Body::Here(true)));
        }
        let before = self.presence();
        for letter in letters {
            changed |= self.read(desk, letter, &mut out).is_some();
        }
        for line in self.lines.values_mut() {
            line.heard.take_if(|heard| desk.now - *heard > AWAY);
        }
        self.answer(desk, changed || self.presence() != before, &mut out);
        out
    }

    /// The seat of `device`, while its character is at the table.
    fn seat(&self, library: &Library, device: &DeviceId) -> Option<Admitted> {
        let seat =
            library.live(&Place::Table(self.table.clone()))?.hosting()?.seat(device)?.clone();
        library.table(&self.table)?.member(&seat.character).map(|_| seat)
    }

    /// `Some` if the letter may have changed what players should be told.
    fn read(&mut self, desk: &mut Desk, letter: Letter, out: &mut Vec<Parcel>) -> Option<()> {
        let device = letter.device?;
        let Body::Report(report) = letter.body else {
            let line = self
                .lines
                .get_mut(&device)
                .filter(|line| line.id == letter.from && letter.body == Body::Here(false))?;
            (line.heard, line.mark) = (None, letter.mark);
            return None;
        };
        if letter.to != Some(desk.post.line()) {
            let greeting = || {
                desk.post.seal(
                    desk.post.players_topic(Some(&device)),
                    Some(&letter.from),
                    Body::Here(true),
                )
            };
            out.extend(self.greetings.allows(MOST_GREETINGS, desk.now).then(greeting));
            return None;
        }
        let seat = self.seat(desk.library, &device);
        if seat.is_none() && !self.lines.contains_key(&device) && !self.make_room() {
            return None;
        }
        let line =
            self.lines.entry(device.clone()).or_insert_with(|| Line::new(letter.from.clone()));
        if letter.mark <= line.mark || !line.letters.allows(MOST_LETTERS, desk.now) {
            return None;
        }
        let is_new = line.id != letter.from || line.told.is_none();
        if line.id != letter.from {
            (line.id, line.told, line.turned_away) = (letter.from, None, false);
        }
        (line.mark, line.heard, line.waits) = (letter.mark, Some(desk.now), Some(report.seen));
        let Some(seat) = seat else {
            let knock = report
                .sheet
                .map(|sheet| Knock { device, sheet, applied: report.applied })
                .filter(|_| !line.turned_away);
            desk.news.extend(
                knock
                    .iter()
                    .filter(|_| line.knock.is_none())
                    .map(|knock| News::Knocked(knock.sheet.title().to_owned())),
            );
            line.knock = knock;
            return Some(());
        };
        if report.revision == seat.revision {
            // A sheet that is refused is not acknowledged, so its device says it again.
            _ = desk.library.mirror(&self.table, &seat, &report);
        }
        let mut cursor = seat.cursor.as_ref();
        for roll in &report.rolls {
            if Some(&roll.id) > cursor {
                if !line.rolls.allows(MOST_ROLLS, desk.now) {
                    break;
                }
                desk.news
                    .extend(desk.library.log_relayed(&self.table, &seat, roll).map(News::Rolled));
                cursor = Some(&roll.id);
            }
        }
        (is_new || report.sheet.is_some() || !report.rolls.is_empty()).then_some(())
    }

    /// Whether there is room for one more device with no seat, once those that went away are gone.
    fn make_room(&mut self) -> bool {
        let strangers = |lines: &BTreeMap<DeviceId, Line>| {
            lines.values().filter(|line| line.seat.is_none()).count()
        };
        if strangers(&self.lines) >= MOST_KNOCKS {
            self.lines.retain(|_, line| line.seat.is_some() || line.heard.is_some());
        }
        strangers(&self.lines) < MOST_KNOCKS
    }

    fn answer(&mut self, desk: &mut Desk, changed: bool, out: &mut Vec<Parcel>) {
        let mut views = BTreeMap::new();
        if changed {
            let here: Vec<_> = self
                .lines
                .iter()
                .filter(|(_, line)| line.heard.is_some())
                .map(|(device, _)| device.clone())
                .collect();
            views = views::views(desk.library, &self.table, &here).unwrap_or_default();
        }
        for (device, line) in self.lines.iter_mut().filter(|(_, line)| line.heard.is_some()) {
            let (waits, told) = (line.waits.take(), line.told.take());
            let view = match changed {
                true => views.remove(device).map(|(character, view)| {
                    (line.seat, line.knock) = (Some(character), None);
                    view
                }),
                false => told.as_ref().map(|(view, _)| view.clone()),
            };
            let body = match (view, told) {
                (Some(view), Some((old, number)))
                    if view == old && waits.is_none_or(|seen| seen >= number) =>
                {
                    line.told = Some((old, number));
                    waits.map(|_| Body::Here(true))
                }
                (Some(view), _) => {
                    line.told = Some((view.clone(), desk.post.number() + 1));
                    Some(Body::View(view))
                }
                (None, _) => {
                    line.turned_away |= line.seat.take().is_some();
                    let welcome =
                        if line.turned_away { Welcome::Removed } else { Welcome::Waiting };
                    (waits.is_some() || line.turned_away).then_some(Body::Welcome(welcome))
                }
            };
            out.extend(body.map(|body| {
                desk.post.seal(desk.post.players_topic(Some(device)), Some(&line.id), body)
            }));
        }
    }

    pub fn tell_all(&self, post: &mut Post, welcome: Welcome) -> Vec<Parcel> {
        let tell = |(device, line): (&DeviceId, &Line)| {
            post.seal(post.players_topic(Some(device)), Some(&line.id), Body::Welcome(welcome))
        };
        self.lines.iter().map(tell).collect()
    }

    pub fn turn_away(&mut self, device: &DeviceId) {
        self.lines
            .get_mut(device)
            .into_iter()
            .for_each(|line| (line.turned_away, line.knock) = (true, None));
    }

    pub fn presence(&self) -> Presence {
        let here = || self.lines.values().filter(|line| line.heard.is_some());
        Presence {
            seats: here().filter_map(|line| line.seat.clone()).collect(),
            knocks: here().filter_map(|line| line.knock.clone()).collect(),
            ..Presence::default()
        }
    }
}
