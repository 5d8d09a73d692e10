//! A setting pack. Its languages and skills are the table's settings, and its concepts are the
//! table's pre-made heroes, so it holds only the rest.

use super::{Handout, PrepContent, PrepKind};
use crate::{
    model::{Character, GiftContent, Member, Seat, Table, entry},
    play::Time,
    rules::{
        game::Settings,
        id::{CharacterId, Id, PrepId},
        names::{add_new, same},
    },
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pack {
    /// Powers, gear and feats for players to pick from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<GiftContent>,
    /// From the bestiary. Players never get these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub monsters: Vec<CharacterId>,
}

impl Table {
    fn packs(&self) -> impl Iterator<Item = (&PrepId, &Pack)> {
        self.prep.iter().filter_map(|item| Some((item.id(), item.content.pack()?)))
    }

    /// A merge may have kept two versions, and then this has the contents of both.
    pub fn pack(&self) -> Pack {
        let mut whole = Pack::default();
        for (_, pack) in self.packs() {
            whole.add(pack);
        }
        whole
    }

    /// Players get its things as they are changed.
    pub fn edit_pack(&mut self, now: Time, change: impl FnOnce(&mut Pack)) {
        let (id, before) = (PrepId::from("pack"), self.pack());
        let mut pack = before.clone();
        change(&mut pack);
        if pack == before {
            return;
        }
        self.prep.retain(|item| item.content.pack().is_none());
        self.add_prep(PrepContent::new(id.clone(), PrepKind::Pack(pack)), None);
        self.show_to_players(&id, now);
    }

    pub fn pack_handout(&self) -> Option<Handout> {
        let shown = self.packs().find_map(|(id, _)| self.handout(&self.prep_item(id)?.content))?;
        Some(Handout { things: self.pack().things, ..shown }).filter(|it| !it.things.is_empty())
    }

    /// Offers players a copy of `character` to start from.
    pub fn add_concept(&mut self, character: &Character) {
        let is_offered =
            |it: &Arc<Member>| it.seat.premade && same(it.character.title(), character.title());
        if character.sheet.game() != self.settings.game() || self.party.iter().any(is_offered) {
            return;
        }
        let id =
            Id::fresh(&format!("concept-{}", character.title()), |id| self.member(id).is_some());
        let character = Arc::new(Character { id, ..character.as_template() });
        let seat = Seat { premade: true, absent: true, ..Seat::default() };
        self.party.push(Arc::new(Member { character, seat }));
    }

    /// Adds the pack of `other` to this table's. Its things replace those of the same names.
    pub fn add_pack_of(&mut self, other: &Self, now: Time) {
        match (&mut self.settings, &other.settings) {
            (Settings::Atomic(own), Settings::Atomic(theirs)) => {
                theirs.languages.iter().for_each(|name| add_new(&mut own.languages, name));
                theirs.skill_names.iter().for_each(|name| own.add_skill_name(name.clone()));
            }
            (Settings::Arcade(own), Settings::Arcade(theirs)) => {
                theirs.languages.iter().for_each(|name| add_new(&mut own.languages, name));
                theirs.skills.iter().for_each(|skill| own.add_skill(skill.clone()));
            }
            (Settings::Atomic(_) | Settings::Arcade(_), _) => return,
        }
        for member in other.party.iter().filter(|member| member.seat.premade) {
            self.add_concept(&member.character);
        }
        let Pack { things, monsters } = other.pack();
        self.edit_pack(now, |pack| {
            things.into_iter().for_each(|thing| pack.add_thing(thing));
            pack.add(&Pack { things: Vec::new(), monsters });
        });
    }

    /// The names of this table's pre-made heroes of which `other` has another sheet. Adding its
    /// pack leaves them, since they may be the GM's own work.
    pub fn concepts_unlike_those_of(&self, other: &Self) -> Vec<String> {
        let concepts = |table: &Self| -> Vec<Character> {
            let premade = table.party.iter().filter(|member| member.seat.premade);
            premade.map(|member| member.character.as_template()).collect()
        };
        let theirs = concepts(other);
        let differs = |own: &Character| {
            theirs.iter().any(|it| same(it.title(), own.title()) && it.sheet != own.sheet)
        };
        concepts(self).into_iter().filter(differs).map(|own| own.title().to_owned()).collect()
    }

    /// A table with only this one's pack, which is how a file carries one.
    pub fn pack_as_table(&self, now: Time) -> Self {
        let id = Id::of_name(&format!("pack-{}", self.id));
        let name = entry::with_suffix(self.title(), " (setting pack)");
        let mut table = Self { id, name, ..Self::new(self.settings.clone()) };
        table.add_pack_of(self, now);
        table
    }
}

impl Pack {
    /// It replaces a thing of the same name.
    pub fn add_thing(&mut self, thing: GiftContent) {
        self.things.retain(|other| !same(other.name(), thing.name()));
        self.things.push(thing);
    }

    fn add(&mut self, other: &Self) {
        for thing in &other.things {
            if !self.things.contains(thing) {
                self.things.push(thing.clone());
            }
        }
        for monster in &other.monsters {
            if !self.monsters.contains(monster) {
                self.monsters.push(monster.clone());
            }
        }
    }
}
