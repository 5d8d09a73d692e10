//! A battle that is prepared ahead.

use super::LootThing;
use crate::{
    model::{Bestiary, Character, Entrance, Table, limits},
    play::{Actor, Battle, battle::Side},
    rules::{
        atomic::Rank,
        id::{CharacterId, Id},
        names::{Named, is_default, joined},
    },
};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Encounter {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub foes: Vec<Foe>,
    /// Typed lines that could not be read. They are kept to be mended.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ambush: Option<Side>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<LootThing>,
}

/// So many of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Foe {
    /// That of a new foe, or else the last that its source was known by.
    pub name: String,
    #[serde(flatten)]
    pub source: FoeSource,
    pub count: i32,
    /// In Atomic, where it is not that of its source.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum FoeSource {
    Monster {
        monster: CharacterId,
    },
    /// One of the table's NPCs, who fights in person, with the wounds that they have.
    Npc {
        npc: CharacterId,
    },
    /// It has the numbers that a new NPC starts with.
    New {},
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncounterError {
    #[error("Add a foe first.")]
    NoFoes,
    #[error("“{0}” can't be read. Mend that line or remove it.")]
    Unread(String),
    #[error(
        "{0} is not in this device's bestiary or among the NPCs. Look in the bin, or remove it."
    )]
    Missing(String),
    #[error("A table has room for {} NPCs, which includes the foes of an encounter.", limits::LIST)]
    TooMany,
}

/// Those who would fight, as a table has them once an encounter's foes have been added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// The party, and then the foes.
    pub fighters: Vec<Actor>,
    pub entrance: Entrance,
}

impl Lineup {
    /// As it would start, before anyone rolls for a place.
    pub fn battle(&self) -> Battle {
        let mut battle = Battle::default();
        self.entrance.bring_in(&self.fighters, &mut battle, &self.fighters);
        battle
    }
}

impl Foe {
    pub fn new(name: &str, source: FoeSource) -> Self {
        Self { name: name.to_owned(), source, count: 1, level: None, rank: None, hidden: false }
    }

    pub fn is_person(&self) -> bool {
        matches!(self.source, FoeSource::Npc { .. })
    }

    /// The stat block of each of them. `None` if its source is gone.
    pub fn character(&self, table: &Table, bestiary: &Bestiary) -> Option<Character> {
        let template = match &self.source {
            FoeSource::Npc { npc } => {
                return Some(
                    table.under_table_settings(table.member(npc).filter(|_| table.is_npc(npc))?),
                );
            }
            FoeSource::Monster { monster } => Character::clone(bestiary.get(monster)?),
            FoeSource::New {} => bestiary.new_foe(&self.name),
        };
        Some(template.as_foe(&table.settings, self.level, self.rank))
    }

    /// As a GM would type it. A monster's count is always there, to tell it from an NPC of its name.
    pub fn line(&self) -> String {
        let count = if self.is_person() { String::new() } else { format!("x{}", self.count) };
        let level = self.level.map(|level| format!("level {level}")).unwrap_or_default();
        let strength = joined(&[&level, &self.rank.map_or("", Named::name).to_lowercase()], " ");
        let hidden = if self.hidden { "hidden" } else { "" };
        joined(&[&joined(&[&self.name, &count], " "), &strength, hidden], ", ")
    }
}

impl Encounter {
    pub fn size(&self) -> i32 {
        self.foes.iter().map(|foe| foe.count).sum()
    }

    pub fn lines(&self) -> String {
        let lines: Vec<_> = self.foes.iter().map(Foe::line).chain(self.unread.clone()).collect();
        lines.join("\n")
    }

    /// One more of that foe. A person is there only once.
    pub fn add(&mut self, foe: Foe) {
        let is_alike =
            |other: &Foe| other.source == foe.source && (foe.is_person() || !other.hidden);
        match self.foes.iter_mut().find(|other| is_alike(other)) {
            Some(held) if !held.is_person() => held.count += 1,
            Some(_) => {}
            None => self.foes.push(foe),
        }
    }

    /// The same, with the names that its foes' sources have now.
    pub fn with_present_names(&self, table: &Table, bestiary: &Bestiary) -> Self {
        let mut encounter = self.clone();
        for foe in &mut encounter.foes {
            let source = match &foe.source {
                FoeSource::Monster { monster } => bestiary.get(monster),
                FoeSource::Npc { npc } => table.member(npc).map(|member| &member.character),
                FoeSource::New {} => None,
            };
            if let Some(source) = source {
                source.title().clone_into(&mut foe.name);
            }
        }
        encounter
    }

    /// What its foes cost by Atomic's book. `None` unless each has a rank.
    pub fn book_cost(&self, table: &Table, bestiary: &Bestiary) -> Option<i32> {
        let cost = |foe: &Foe| {
            let rank = foe.character(table, bestiary)?.sheet.atomic()?.rank?;
            Some(rank.encounter_cost() * foe.count)
        };
        self.foes.iter().map(cost).sum::<Option<i32>>().filter(|cost| *cost > 0)
    }

    /// Who would fight if it started now. The table is left as it is.
    pub fn lineup(&self, table: &Table, bestiary: &Bestiary) -> Result<Lineup, EncounterError> {
        let (party, npcs) = (table.party.clone(), table.npcs.clone());
        let mut scratch = Table { party, npcs, ..Table::new(table.settings.clone()) };
        scratch.bring_foes(self, bestiary, &Id::of_name("foe"))
    }
}

impl Table {
    /// Adds fresh copies of an encounter's foes to the NPCs, with ids that start with `series`.
    pub(crate) fn bring_foes(
        &mut self,
        encounter: &Encounter,
        bestiary: &Bestiary,
        series: &CharacterId,
    ) -> Result<Lineup, EncounterError> {
        if let Some(line) = encounter.unread.first() {
            return Err(EncounterError::Unread(line.clone()));
        }
        if encounter.foes.is_empty() {
            return Err(EncounterError::NoFoes);
        }
        let copies = encounter.foes.iter().filter(|foe| !foe.is_person()).map(|foe| foe.count);
        if self.npcs.len() + copies.sum::<i32>() as usize > limits::LIST {
            return Err(EncounterError::TooMany);
        }
        // The hidden are numbered last, so that no gap in the numbers gives them away.
        let mut kinds: Vec<_> = encounter.foes.iter().collect();
        kinds.sort_by_key(|foe| foe.hidden);
        let (mut foes, mut hidden) = (Vec::new(), Vec::new());
        for (index, foe) in kinds.into_iter().enumerate() {
            let missing = || EncounterError::Missing(foe.name.clone());
            let character = foe.character(self, bestiary).ok_or_else(missing)?;
            let ids = if foe.is_person() {
                vec![character.id]
            } else {
                let series = format!("{series}-{index}").as_str().into();
                self.add_npcs(&character, foe.count, &series)
            };
            hidden.extend(ids.iter().filter(|_| foe.hidden).cloned());
            foes.extend(ids);
        }
        let mut fighters = self.cast();
        fighters.retain(|it| if it.npc { foes.contains(&it.id) } else { it.takes_turns() });
        let entrance = Entrance { groups_alike: true, hidden, ambush: encounter.ambush };
        Ok(Lineup { fighters, entrance })
    }
}
