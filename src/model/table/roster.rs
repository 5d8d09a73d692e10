//! A table's NPCs and its pre-made heroes.

use crate::{
    model::{Character, Invite, Look, Member, Seat, Table, entry, limits},
    rules::{
        arcade, atomic,
        atomic::{Archetype, Rank, Style},
        game::{Settings, Sheet},
        id::{CharacterId, Id},
        look::{Colour, Emblem},
        names::{or, same, split_number},
    },
};
use std::{collections::HashSet, sync::Arc};

/// A name without the number that says how many there are, and that number.
///
/// ```
/// assert_eq!(skillwright::model::counted_name("Goblin ×3"), ("Goblin", Some(3)));
/// ```
pub fn counted_name(typed: &str) -> (&str, Option<i32>) {
    let typed = typed.trim();
    match count_after_name(typed)
        .or_else(|| count_before_name(typed))
        .or_else(|| count_before_noun(typed))
    {
        Some((name, count)) => (name, Some(count)),
        None => (typed, None),
    }
}

const TIMES_SIGNS: [char; 4] = ['×', 'x', 'X', '*'];

/// Reads "Goblin ×3".
fn count_after_name(typed: &str) -> Option<(&str, i32)> {
    let (at, sign) = typed.rmatch_indices(TIMES_SIGNS).next()?;
    let (name, digits) = (&typed[..at], &typed[at + sign.len()..]);
    // In "Phoenix 2", the x is a letter of the name.
    let is_a_sign = sign == "×" || name.ends_with(' ') || name.is_empty();
    if !is_a_sign {
        return None;
    }
    Some((name.trim(), entry::number(digits, &limits::COUNTER).ok()?))
}

/// Reads "3x Goblin".
fn count_before_name(typed: &str) -> Option<(&str, i32)> {
    let (digits, name) = typed.split_once(TIMES_SIGNS)?;
    Some((name.strip_prefix(' ')?.trim(), entry::number(digits, &limits::COUNTER).ok()?))
}

/// Reads "3 goblins", "4 goblin" and "1 Ogre". In "7 of Nine" and "1 Eye Pete", which end in a
/// proper name, the number is part of the name.
fn count_before_noun(typed: &str) -> Option<(&str, i32)> {
    let (digits, name) = typed.split_once(' ')?;
    let (name, count) = (name.trim(), entry::number(digits, &limits::COUNTER).ok()?);
    let is_plural = count != 1 && (name.ends_with(['s', 'S']) || name.ends_with("men"));
    if is_plural {
        return Some((singular(name), count));
    }
    let last_word = name.rsplit_once(' ').map(|(_, last)| last);
    let ends_in_proper_name = last_word.is_some_and(|last| last.starts_with(char::is_uppercase));
    (!ends_in_proper_name).then_some((name, count))
}

/// Where the ending leaves doubt, as "harpies" and "zombies" do, the name stays as it was typed.
fn singular(plural: &str) -> &str {
    const UNCLEAR_ENDINGS: [&str; 10] =
        ["ss", "us", "is", "ies", "oes", "ves", "ses", "xes", "ches", "shes"];
    if UNCLEAR_ENDINGS.iter().any(|ending| plural.ends_with(ending)) {
        return plural;
    }
    plural.strip_suffix('s').unwrap_or(plural)
}

impl Character {
    /// What a new NPC starts as: in Atomic, a Grunt of the table's starting level.
    pub fn npc(settings: &Settings) -> Self {
        let sheet = match settings.clone() {
            Settings::Atomic(settings) => {
                let level = settings.starting_level;
                Sheet::Atomic(atomic::Sheet::npc(
                    settings,
                    level,
                    Rank::Grunt,
                    Archetype::Combatant,
                    Style::Aggressor,
                ))
            }
            Settings::Arcade(settings) => Sheet::Arcade(arcade::Sheet::npc(settings)),
        };
        let look =
            Look { emblem: Some(Emblem::Skull), colour: Some(Colour::Slate), ..Look::default() };
        Self { sheet, look, ..Self::new(settings) }
    }

    /// A template for other characters: the same build and looks, but no id, history, notes or wounds.
    pub(crate) fn as_template(&self) -> Self {
        let look = Look {
            emblem: Some(self.emblem()),
            colour: Some(self.colour()),
            player: String::new(),
            ..self.look.clone()
        };
        Self {
            name: self.name.clone(),
            look,
            sheet: self.sheet.without_play(),
            kit: self.kit.clone(),
            portrait: self.portrait.clone(),
            ..Self::new(&self.sheet.settings())
        }
    }
}

impl Invite {
    /// One of its heroes, under the table's settings.
    pub fn hero(&self, offered: &Character) -> Character {
        let mut own = offered.clone();
        own.join(self);
        own
    }
}

impl Table {
    /// Adds `count` NPCs like `template`, and gives their ids, which start with `series`. They are numbered if
    /// there are several, or if the table has NPCs of that name already.
    pub fn add_npcs(
        &mut self,
        template: &Character,
        count: i32,
        series: &CharacterId,
    ) -> Vec<CharacterId> {
        let room = limits::NAME - " 1000".len();
        let stem: String = or(&template.name, "NPC").chars().take(room).collect();
        let needs_number =
            count > 1 || self.is_name_taken(&stem) || self.is_name_taken(&format!("{stem} 1"));
        let names = if needs_number { self.next_numbered_names(&stem, count) } else { vec![stem] };
        // A monster's notes say how it fights.
        let notes = if template.monster.is_some() { template.notes.clone() } else { String::new() };
        let template = Character { notes, ..template.as_template() };
        let mut taken: HashSet<_> =
            self.everyone().map(|member| member.character.id.clone()).collect();
        let mut ids = Vec::new();
        for name in names {
            let id: CharacterId = Id::fresh(series.as_str(), |id| taken.contains(id));
            taken.insert(id.clone());
            ids.push(id.clone());
            let character = Arc::new(Character { id, name, ..template.clone() });
            self.npcs.push(Arc::new(Member { character, seat: Seat::default() }));
        }
        ids
    }

    fn is_name_taken(&self, name: &str) -> bool {
        self.everyone().any(|member| same(&member.character.name, name))
    }

    /// `name` with each of the `count` lowest free numbers, from any that it has. Someone who has none counts as 1.
    fn next_numbered_names(&self, name: &str, count: i32) -> Vec<String> {
        let (stem, first) = split_number(name);
        let first = first.unwrap_or(if self.is_name_taken(stem) { 2 } else { 1 });
        let names = (first..).map(|number| format!("{stem} {number}"));
        names.filter(|name| !self.is_name_taken(name)).take(count.max(0) as usize).collect()
    }

    /// The heroes on offer, as an invitation holds them.
    pub fn premade_heroes(&self) -> Vec<Arc<Character>> {
        let offer = |member: &Arc<Member>| {
            let mut hero = self.under_table_settings(member).as_template();
            // The invitation brings the settings once for all of them.
            hero.leave_table();
            Arc::new(hero)
        };
        self.party.iter().filter(|member| member.seat.premade).map(offer).collect()
    }

    /// Marks a pre-made hero as absent once a player's `own` character of that name is seated. In a
    /// battle, the player's character takes over the hero's place and wounds.
    pub fn replace_premade(&mut self, own: &Character) {
        let is_replaced = |member: &&Arc<Member>| {
            member.seat.premade && same(&member.character.name, own.title())
        };
        let replaced: Vec<_> = self
            .party
            .iter()
            .filter(is_replaced)
            .map(|member| self.under_table_settings(member))
            .collect();
        for hero in replaced {
            self.change_seat(&hero.id, |seat| seat.absent = true);
            if let Some(battle) = &mut self.battle
                && battle.substitute(&hero.id, &own.id)
            {
                self.play(&own.id, |sheet| sheet.take_play(&hero.sheet));
            }
        }
    }
}
