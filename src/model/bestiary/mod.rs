//! Monsters: characters of the library that are templates for any table's foes.

mod arcade;
mod atomic;

use super::{Character, Look, Table};
use crate::rules::{
    atomic::Rank,
    game::{Settings, Sheet},
    id::{CharacterId, Id},
    look::{Colour, Emblem},
    reference::{Query, SearchItem, ranked},
};
use serde::Serialize;
use std::sync::Arc;

/// The id of each of our monsters starts with this, and goes on with its first name. Encounters store it.
const OURS: &str = "ours:";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Monster {
    pub tags: Vec<String>,
}

/// The monsters that one table can use: the GM's own, and then ours at the party's level.
#[derive(Clone, Debug, PartialEq)]
pub struct Bestiary {
    monsters: Vec<Arc<Character>>,
    new_foe: Character,
}

/// What each of our monsters has besides its numbers.
struct Entry {
    name: &'static str,
    emblem: Emblem,
    tags: &'static str,
    notes: &'static str,
}

impl Entry {
    fn with(&self, sheet: Sheet) -> Character {
        let look =
            Look { emblem: Some(self.emblem), colour: Some(Colour::Slate), ..Look::default() };
        Character {
            id: Id::of_name(&[OURS, self.name].concat()),
            name: self.name.to_owned(),
            look,
            notes: self.notes.to_owned(),
            monster: Some(Monster { tags: self.tags.split(", ").map(str::to_owned).collect() }),
            ..Character::with_sheet(sheet)
        }
    }
}

impl Bestiary {
    /// `own` are the library's monsters of the game of `settings`.
    pub fn new(own: Vec<Arc<Character>>, settings: &Settings, party_level: i32) -> Self {
        let ours = match settings {
            Settings::Atomic(_) => atomic::all(party_level),
            Settings::Arcade(_) => arcade::all(),
        };
        let monsters = own.into_iter().chain(ours.into_iter().map(Arc::new)).collect();
        Self {
            monsters,
            new_foe: Character::npc(settings).as_foe(settings, Some(party_level), None),
        }
    }

    pub fn all(&self) -> &[Arc<Character>] {
        &self.monsters
    }

    pub fn get(&self, id: &CharacterId) -> Option<&Arc<Character>> {
        self.monsters.iter().find(|monster| monster.id == *id)
    }

    pub fn new_foe(&self, name: &str) -> Character {
        Character { name: name.to_owned(), ..self.new_foe.clone() }
    }

    /// By name, tag, rank or notes, the best match first. With nothing typed, all of them.
    pub fn find(&self, typed: &str) -> Vec<Arc<Character>> {
        if typed.trim().is_empty() {
            return self.monsters.clone();
        }
        let query = Query::new(typed);
        ranked(self.monsters.clone(), |monster| {
            let about =
                [&monster.monster_tags().join(" "), &monster.sheet.summary(), &monster.notes];
            query.score(&SearchItem::new(monster.title(), &[], &about.map(String::as_str)))
        })
    }
}

impl Character {
    pub fn is_our_monster(&self) -> bool {
        self.id.as_str().starts_with(OURS)
    }

    pub fn monster_tags(&self) -> &[String] {
        self.monster.as_ref().map_or(&[], |monster| &monster.tags)
    }

    /// A template with this one's build and notes, and none of its wounds.
    pub fn as_monster(&self) -> Self {
        let monster = Some(self.monster.clone().unwrap_or_default());
        Self { monster, notes: self.notes.clone(), ..self.as_template() }
    }

    /// As it fights at a table with `settings`, at any other `level` or `rank` that Atomic gives it.
    pub fn as_foe(mut self, settings: &Settings, level: Option<i32>, rank: Option<Rank>) -> Self {
        self.sheet.adopt(settings);
        match &mut self.sheet {
            Sheet::Atomic(sheet) => sheet.use_as(level.unwrap_or(sheet.level), rank.or(sheet.rank)),
            Sheet::Arcade(sheet) => sheet.fill_defences_from_first(),
        }
        self
    }
}

impl Table {
    /// The level of the heroes who are present, or else that at which new ones start. 1 in Arcade.
    pub fn party_level(&self) -> i32 {
        let present = self.party.iter().filter(|member| !member.seat.absent);
        let mut levels: Vec<_> =
            present.filter_map(|it| Some(it.character.sheet.atomic()?.level)).collect();
        levels.sort_unstable();
        let starting = self.settings.atomic().map_or(1, |settings| settings.starting_level);
        levels.get(levels.len() / 2).copied().unwrap_or(starting)
    }

    /// The NPCs who stay when the battle is over.
    pub fn named_npcs(&self) -> impl Iterator<Item = &Arc<Character>> {
        self.npcs.iter().filter(|npc| npc.seat.encounter.is_none()).map(|npc| &npc.character)
    }

    /// Those that its encounters and its pack name.
    pub fn monsters_used(&self) -> Vec<CharacterId> {
        let foes =
            self.prep.iter().filter_map(|item| item.content.encounter()).flat_map(|it| &it.foes);
        let in_encounters = foes.filter_map(|foe| match &foe.source {
            super::prep::FoeSource::Monster { monster } => Some(monster.clone()),
            _ => None,
        });
        in_encounters.chain(self.pack().monsters).collect()
    }
}
