//! The parts of a table.

use super::{
    ChallengePart,
    part::{Part, Parts, keep_last, set_in},
};
use crate::{
    model::{
        EventKind, Member, Playthrough, Seat, Table, TableEvent, limits,
        prep::{Played, Position, PrepItem},
        versions::{PartId, PartKind},
    },
    rules::{
        id::{Id, PrepId},
        names::is_default,
    },
};
use std::sync::Arc;

/// What tells an event from the others, on every device.
fn event_key(event: &TableEvent) -> String {
    match &event.event {
        EventKind::Challenge { playthrough: Playthrough::Of { challenge, replays }, .. } => {
            format!("{challenge}:{replays}")
        }
        EventKind::Challenge { playthrough: Playthrough::FirstRoll(roll), .. } => roll.to_string(),
        EventKind::Battle { .. } => event.at.to_string(),
        EventKind::Gift { gift, .. } => gift.id.to_string(),
    }
}

impl Table {
    pub(super) fn parts(&self) -> Parts {
        // Every field is named, so that a new one can't be forgotten.
        let Self {
            name,
            settings,
            party,
            npcs,
            challenges,
            running,
            battle,
            prep,
            events,
            notes,
            pitch,
            id: _,
            copy_of: _,
            edited: _,
            history: _,
        } = self;
        let mut parts = Parts::default();
        parts.add(PartKind::Name, Part::Text(name.trim().to_owned()));
        parts.add(PartKind::Settings, Part::Settings(settings.clone()));
        for hero in party {
            add_member(&mut parts, hero, Part::Hero(hero.clone()));
        }
        for npc in npcs {
            add_member(&mut parts, npc, Part::Npc(npc.clone()));
        }
        for challenge in challenges {
            let id = PartId::of(PartKind::Challenge, challenge.id.as_str());
            parts.add(id, Part::Challenge(ChallengePart(challenge.clone())));
        }
        parts.add_text(PartKind::Running, running.as_ref().map_or("", Id::as_str));
        if let Some(battle) = battle {
            parts.add(PartKind::Battle, Part::Battle(battle.clone()));
        }
        for item in prep {
            add_prep_item(&mut parts, item);
        }
        for event in events {
            parts.add(PartId::of(PartKind::Event, &event_key(event)), Part::Event(event.clone()));
        }
        parts.add_text(PartKind::Notes, notes);
        parts.add_text(PartKind::Pitch, pitch);
        parts
    }

    pub(super) fn set_part(&mut self, id: &PartId, value: Option<Part>) {
        let item = &*id.item;
        let text = || value.as_ref().map_or("", Part::text).to_owned();
        match id.kind {
            PartKind::Name => self.name = text(),
            PartKind::Notes => self.notes = text(),
            PartKind::Pitch => self.pitch = text(),
            PartKind::Settings => {
                if let Some(Part::Settings(settings)) = value {
                    self.settings = settings;
                }
            }
            PartKind::Member => self.set_member(item, value),
            PartKind::Absent => self.change_seat(&item.into(), |it| it.absent = value.is_some()),
            PartKind::Premade => self.change_seat(&item.into(), |it| it.premade = value.is_some()),
            PartKind::SeatNotes => self.change_seat(&item.into(), |it| it.notes = text()),
            PartKind::Challenge => {
                let value = if let Some(Part::Challenge(it)) = value { Some(it.0) } else { None };
                set_in(&mut self.challenges, |challenge| challenge.id.as_str() == item, value);
            }
            PartKind::Prep => self.set_prep_content(&item.into(), value),
            PartKind::Position => self.change_prep_item(&item.into(), |it| {
                it.position =
                    if let Some(Part::Position(it)) = value { it } else { Position::default() }
            }),
            PartKind::Played => self.change_prep_item(&item.into(), |it| {
                it.played = if let Some(Part::Played(it)) = value { it } else { Played::default() }
            }),
            PartKind::Running => self.running = value.map(|id| id.text().into()),
            PartKind::Battle => {
                self.battle = if let Some(Part::Battle(it)) = value { Some(it) } else { None }
            }
            PartKind::Event => {
                let value = if let Some(Part::Event(it)) = value { Some(it) } else { None };
                set_in(&mut self.events, |event| event_key(event) == item, value);
                self.events.sort_by_key(|event| event.at);
            }
            _ => {}
        }
    }

    /// Someone who has a seat already keeps those facts of it that are other parts.
    fn set_member(&mut self, id: &str, value: Option<Part>) {
        let mut member = value.as_ref().and_then(Part::member).cloned();
        if let Some(member) = &mut member
            && let Some(held) = self.member(&id.into())
        {
            let seat = &mut Arc::make_mut(member).seat;
            let namesakes = std::mem::take(&mut seat.namesakes);
            *seat = Seat { received: seat.received, namesakes, ..held.seat.clone() };
        }
        let (hero, npc) = match value {
            Some(Part::Npc(_)) => (None, member),
            _ => (member, None),
        };
        let is_it = |other: &Arc<Member>| other.character.id.as_str() == id;
        set_in(&mut self.party, is_it, hero);
        set_in(&mut self.npcs, is_it, npc);
    }

    fn set_prep_content(&mut self, id: &PrepId, value: Option<Part>) {
        match value {
            Some(Part::Prep(content)) if self.prep_item(id).is_some() => {
                self.change_prep_item(id, |item| item.content = content)
            }
            Some(Part::Prep(content)) => self.prep.push(Arc::new(content.into())),
            _ => self.remove_prep(id),
        }
    }

    pub(super) fn can_hold(&self, id: &PartId) -> bool {
        match id.kind {
            PartKind::Absent | PartKind::Premade | PartKind::SeatNotes => {
                self.member(&(&*id.item).into()).is_some()
            }
            PartKind::Position | PartKind::Played => self.prep_item(&(&*id.item).into()).is_some(),
            _ => true,
        }
    }

    pub(super) fn tidy_up(&mut self) {
        keep_last(&mut self.events, limits::LIST);
        self.update_opponents();
    }
}

/// The member's own part holds the seat too, so that changing the seat conflicts with removing them.
fn add_member(parts: &mut Parts, member: &Member, value: Part) {
    let id = |kind| PartId::of(kind, member.character.id.as_str());
    let Seat { absent, premade, notes, encounter: _, received: _, namesakes: _ } = &member.seat;
    parts.add(id(PartKind::Member), value);
    for (kind, is_set) in [(PartKind::Absent, absent), (PartKind::Premade, premade)] {
        if *is_set {
            parts.add(id(kind), Part::Present);
        }
    }
    parts.add_text(id(PartKind::SeatNotes), notes);
}

fn add_prep_item(parts: &mut Parts, item: &PrepItem) {
    let PrepItem { content, position, played } = item;
    let id = |kind| PartId::of(kind, content.id.as_str());
    parts.add(id(PartKind::Prep), Part::Prep(content.clone()));
    if !is_default(position) {
        parts.add(id(PartKind::Position), Part::Position(position.clone()));
    }
    if !is_default(played) {
        parts.add(id(PartKind::Played), Part::Played(*played));
    }
}
