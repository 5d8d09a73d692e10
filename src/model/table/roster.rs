//! A table's NPCs, its pre-made heroes, and its battle.

use crate::{
    model::{Character, EventKind, Invite, Look, Member, Seat, Table, entry, limits},
    play::Time,
    rules::{
        arcade,
        atomic::{self, Archetype, Rank, Rest, Style},
        game::{Settings, Sheet},
        id::{CharacterId, Id},
        look::{Colour, Emblem},
        names::{or, same},
    },
};
use std::sync::Arc;

/// A name without the "×3" or "x3" before or after it, and that number.
///
/// ```
/// assert_eq!(skillwright::model::counted_name("Goblin ×3"), ("Goblin", Some(3)));
/// ```
pub fn counted_name(typed: &str) -> (&str, Option<i32>) {
    const TIMES: [char; 4] = ['×', 'x', 'X', '*'];
    let (typed, number) =
        (typed.trim(), |digits: &str| entry::number(digits, &limits::COUNTER).ok());
    // "Phoenix 2" ends in an x and a number too.
    let is_apart = |name: &str, sign: &str| sign == "×" || name.ends_with(' ') || name.is_empty();
    let after =
        typed.rmatch_indices(TIMES).next().filter(|(at, sign)| is_apart(&typed[..*at], sign));
    let after =
        after.and_then(|(at, sign)| Some((typed[..at].trim(), number(&typed[at + sign.len()..])?)));
    let before = || {
        typed
            .split_once(TIMES)
            .and_then(|(digits, name)| Some((name.strip_prefix(' ')?.trim(), number(digits)?)))
    };
    after.or_else(before).map_or((typed, None), |(name, number)| (name, Some(number)))
}

impl Character {
    /// A first-level Grunt, or Arcade's few numbers, to start an NPC from.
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

    /// The same build with no identity, history, notes or wounds, in the looks that it has now.
    fn as_model(&self) -> Self {
        let look = Look {
            emblem: Some(self.emblem()),
            colour: Some(self.colour()),
            player: String::new(),
            ..self.look.clone()
        };
        let (name, sheet, kit) = (self.name.clone(), self.sheet.without_play(), self.kit.clone());
        Self { name, look, sheet, kit, ..Self::new(&self.sheet.settings()) }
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
    /// Adds `many` NPCs like `model`, with ids that start with `series`. Several, or one whose name
    /// is taken, are numbered on from those that are there.
    pub fn add_npcs(&mut self, model: &Character, many: i32, series: &CharacterId) {
        let stem: String =
            or(&model.name, "NPC").chars().take(limits::NAME - " 1000".len()).collect();
        for _ in 0..many {
            let is_free =
                |name: &String| !self.everyone().any(|other| same(&other.character.name, name));
            let numbered = (1..).map(|number| format!("{stem} {number}"));
            let is_alone = many == 1 && is_free(&format!("{stem} 1"));
            let first = usize::from(!is_free(&stem));
            let name = is_alone
                .then(|| stem.clone())
                .into_iter()
                .chain(numbered.skip(first))
                .find(is_free)
                .unwrap_or_default();
            let id = Id::fresh(series.as_str(), |id| self.member(id).is_some());
            let character = Arc::new(Character { id, name, ..model.as_model() });
            self.npcs.push(Arc::new(Member { character, seat: Seat::default() }));
        }
    }

    /// The heroes on offer, as an invitation holds them.
    pub fn heroes(&self) -> Vec<Arc<Character>> {
        let offer = |member: &Arc<Member>| {
            let mut hero = self.seated(member).as_model();
            // The invitation brings the settings once for all of them.
            hero.leave_table();
            Arc::new(hero)
        };
        self.party.iter().filter(|member| member.seat.premade).map(offer).collect()
    }

    /// A pre-made hero steps aside for a player's own character of that name. In a battle, the
    /// player's takes over their place and their wounds.
    pub fn replace_premade(&mut self, own: &Character) {
        let is_model = |member: &&Arc<Member>| {
            member.seat.premade && same(&member.character.name, own.title())
        };
        let models: Vec<_> =
            self.party.iter().filter(is_model).map(|member| self.seated(member)).collect();
        for model in models {
            self.change_seat(&model.id, |seat| seat.absent = true);
            if self.battle.as_mut().is_some_and(|battle| battle.substitute(&model.id, &own.id)) {
                self.play(&own.id, |sheet| sheet.take_play(&model.sheet));
            }
        }
    }

    /// Notes the battle, and recharges what its end does.
    pub fn end_battle(&mut self, at: Time) {
        let Some(battle) = self.battle.take() else { return };
        let fighters = battle.fighters(&self.cast());
        let fallen = fighters
            .iter()
            .filter(|actor| !actor.sheet.standing().is_up())
            .take(limits::SHORT_LIST);
        self.note(
            EventKind::Battle {
                rounds: battle.round,
                fallen: fallen.map(|actor| actor.name.clone()).collect(),
            },
            at,
        );
        for fighter in fighters {
            self.play(&fighter.id, |sheet| {
                if let Sheet::Atomic(sheet) = sheet {
                    sheet.rest(Rest::BattleEnds);
                }
            });
        }
    }
}
