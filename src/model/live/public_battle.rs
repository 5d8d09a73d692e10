//! A battle as players see it. It has no field for an NPC's numbers, and no hidden fighter.

use crate::{
    model::Table,
    play::{Actor, Battle, Defender},
    rules::{
        condition::AnyCondition,
        health::{HealthStatus, Pool},
        id::CharacterId,
        look::{Colour, Emblem},
        names::{is_default, named},
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicBattle {
    pub round: i32,
    /// `None` while it is a hidden fighter's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<CharacterId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<CharacterId>,
    pub order: Vec<PublicFighter>,
    /// How many of the feed's rolls were made in it.
    pub rolls: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicFighter {
    pub character: CharacterId,
    pub name: String,
    pub emblem: Emblem,
    pub colour: Colour,
    pub wounds: Wounds,
    /// `None` for an NPC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hero: Option<PublicHero>,
    /// They take one turn with the fighter before them.
    #[serde(skip_serializing_if = "is_default")]
    pub grouped: bool,
}

named! { Wounds { Unhurt, Hurt, Fallen } }

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicHero {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health: Option<Pool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<TimedCondition>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct TimedCondition {
    #[serde(flatten)]
    pub condition: AnyCondition,
    /// See [`Battle::rounds_left`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<i32>,
}

impl Wounds {
    pub fn of(actor: &Actor) -> Self {
        match actor.sheet.health_status() {
            HealthStatus::Unhurt => Self::Unhurt,
            HealthStatus::Hurt => Self::Hurt,
            _ => Self::Fallen,
        }
    }
}

impl TimedCondition {
    pub fn all_of(actor: &Actor, battle: &Battle) -> Vec<Self> {
        let timed =
            |condition| Self { rounds: battle.rounds_left(&actor.id, &condition), condition };
        AnyCondition::all_on(&actor.sheet).into_iter().map(timed).collect()
    }
}

impl PublicBattle {
    pub fn new(table: &Table, battle: &Battle, cast: &[Actor], rolls: usize) -> Self {
        let mut order = Vec::new();
        for row in battle.rows(cast) {
            let seen = row.into_iter().filter(|actor| !battle.hides(&actor.id));
            for (index, actor) in seen.enumerate() {
                let Some(member) = table.member(&actor.id) else { continue };
                order.push(PublicFighter {
                    character: actor.id.clone(),
                    name: actor.name.clone(),
                    emblem: member.character.emblem(),
                    colour: member.character.colour(),
                    wounds: Wounds::of(actor),
                    hero: (!actor.npc).then(|| PublicHero {
                        health: actor.sheet.health(),
                        conditions: TimedCondition::all_of(actor, battle),
                    }),
                    grouped: index > 0,
                });
            }
        }
        let seen_acting = |battle: &Battle| {
            let acting = battle.acting(cast);
            Some(acting.into_iter().find(|actor| !battle.hides(&actor.id))?.id.clone())
        };
        let mut ahead = battle.clone();
        let next = (0..=battle.hidden.len()).find_map(|_| {
            ahead.next_turn(cast);
            seen_acting(&ahead)
        });
        let round = battle.current_turn(cast).map_or(battle.round, |turn| turn.round);
        Self { round, turn: seen_acting(battle), next, order, rolls }
    }

    pub fn fighter(&self, id: &CharacterId) -> Option<&PublicFighter> {
        self.order.iter().find(|fighter| fighter.character == *id)
    }

    /// Each is one fighter, or a group.
    pub fn rows(&self) -> impl Iterator<Item = &[PublicFighter]> {
        self.order.chunk_by(|_, next| next.grouped)
    }
}

impl PublicFighter {
    /// As a target, whose defence only the GM knows.
    pub fn defender(&self) -> Defender {
        Defender { character: self.character.clone(), who: self.name.clone(), defence: None }
    }
}
