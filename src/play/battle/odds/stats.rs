//! What each fighter can do to each other, worked out once from the requests that a real battle rolls.

use crate::{
    play::{
        Actor, Battle, Modifiers,
        battle::{
            Side,
            requests::{Aim, move_request, reaction_request},
        },
    },
    rules::{
        check::Outcome,
        damage::Damage,
        dice::D20,
        game::{MoveRoll, Reach},
        health::{Cost, Pool},
    },
};
use std::{ops::Range, sync::Arc};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoBattleOdds {
    #[error("The odds appear once a hero is at the table, and standing.")]
    NoHero,
    #[error("The odds appear while a foe is standing.")]
    NoFoe,
    #[error("{0} has no health entered, so the odds are unknown.")]
    NoHealth(String),
    #[error("{0} has no score for the defence that {1} meets, so the odds are unknown.")]
    NoDefence(String, String),
    #[error("Nobody has an attack with damage dice, so the odds are unknown.")]
    NoDamage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnOrder {
    /// The battle has yet to start. Battle Powers recharge, and each fight rolls Reaction anew.
    ToBeRolled,
    /// It goes on from the present turn.
    AsItStands,
}

/// All that a simulated fight needs to know.
#[derive(Clone, Debug, PartialEq)]
pub struct BattlePlan {
    /// Their names. They come first among the fighters.
    pub(super) heroes: Vec<String>,
    pub(super) fighters: Vec<Fighter>,
    /// Fighters with the same sheet share one.
    pub(super) kinds: Vec<Kind>,
    pub(super) rows: Vec<Row>,
    /// Those whose turn in the first round is over.
    pub(super) acted: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fighter {
    pub kind: usize,
    pub health: Pool,
    pub mana: i32,
    /// Below this, no healing helps.
    pub death_limit: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Kind {
    /// Those that cost nothing come first.
    pub attacks: Vec<Attack>,
    pub heals: Vec<Action>,
}

/// Fighters who take one place in the order.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    pub fighters: Vec<usize>,
    pub is_ambushed: bool,
    /// The bonus with which it rolls for its place. `None` if its place is fixed.
    pub reaction: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Action {
    pub dice: Damage,
    pub average: f64,
    pub price: Price,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Price {
    Free,
    /// With a number that tells it from its user's other Powers.
    OneUse(usize),
    Mana(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Attack {
    pub action: Action,
    /// For each kind. `None` for those of its own side.
    pub against: Vec<Option<Matchup>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Matchup {
    /// For each face of the d20.
    pub outcomes: Vec<Outcome>,
    pub chance: f64,
}

impl BattlePlan {
    pub fn new(battle: &Battle, cast: &[Actor], order: TurnOrder) -> Result<Self, NoBattleOdds> {
        let mut actors: Vec<_> = battle.fighters(cast).cloned().collect();
        actors.sort_by_key(|actor| actor.npc);
        if order == TurnOrder::ToBeRolled {
            actors.iter_mut().for_each(|actor| Arc::make_mut(&mut actor.sheet).begin_battle());
        }
        for (npc, error) in [(false, NoBattleOdds::NoHero), (true, NoBattleOdds::NoFoe)] {
            if !actors.iter().any(|it| it.npc == npc && it.sheet.health_status().is_up()) {
                return Err(error);
            }
        }

        let (mut models, mut fighters) = (Vec::<&Actor>::new(), Vec::new());
        for actor in &actors {
            let known = models.iter().position(|it| it.npc == actor.npc && it.sheet == actor.sheet);
            let kind = known.unwrap_or(models.len());
            models.extend(Some(actor).filter(|_| known.is_none()));
            fighters.push(Fighter {
                kind,
                health: actor
                    .sheet
                    .health()
                    .ok_or_else(|| NoBattleOdds::NoHealth(actor.name.clone()))?,
                mana: actor.sheet.mana().map_or(0, |mana| mana.now),
                death_limit: actor.sheet.death_limit(),
            });
        }
        let kinds =
            models.iter().map(|actor| kind_of(actor, &models)).collect::<Result<Vec<_>, _>>()?;
        if kinds.iter().all(|kind| kind.attacks.is_empty()) {
            return Err(NoBattleOdds::NoDamage);
        }

        let index_of = |actor: &Actor| actors.iter().position(|it| it.id == actor.id);
        let row = |row: Vec<&Actor>| Row {
            fighters: row.iter().filter_map(|actor| index_of(actor)).collect(),
            is_ambushed: order == TurnOrder::ToBeRolled
                && battle.ambush.is_some_and(|side| side != Side::of(row[0])),
            reaction: reaction_request(row[0], &Modifiers::default())
                .filter(|_| order == TurnOrder::ToBeRolled)
                .map(|request| request.terms().total()),
        };
        let acted = actors.iter().filter(|actor| battle.acted.contains(&actor.id));
        Ok(Self {
            heroes: actors.iter().filter(|it| !it.npc).map(|it| it.name.clone()).collect(),
            rows: battle.rows(cast).into_iter().map(row).collect(),
            acted: acted.filter_map(index_of).collect(),
            fighters,
            kinds,
        })
    }

    /// The side of `fighter`, and the other one.
    pub(super) fn sides_of(&self, fighter: usize) -> (Range<usize>, Range<usize>) {
        let (heroes, foes) = (0..self.heroes.len(), self.heroes.len()..self.fighters.len());
        if heroes.contains(&fighter) { (heroes, foes) } else { (foes, heroes) }
    }
}

fn kind_of(actor: &Actor, all: &[&Actor]) -> Result<Kind, NoBattleOdds> {
    let mut moves = actor.sheet.moves();
    for skill in actor.sheet.skill_attacks() {
        moves.extend(Some(skill).filter(|(id, _)| moves.iter().all(|(other, _)| other != id)));
    }
    let mut rolls: Vec<_> = moves.iter().filter_map(|(id, _)| actor.sheet.move_roll(id)).collect();
    rolls.retain(|roll| roll.cost().is_none_or(|cost| actor.sheet.can_pay(cost)));
    rolls.sort_by_key(|roll| roll.cost().is_some());

    let mut kind = Kind { attacks: Vec::new(), heals: Vec::new() };
    for (number, roll) in rolls.iter().enumerate() {
        let action = |dice: &Damage| Action {
            dice: dice.clone(),
            average: dice.average().max(0.1),
            price: match roll.cost() {
                None => Price::Free,
                Some(Cost::Power(_)) => Price::OneUse(number),
                Some(Cost::Mana(mana)) => Price::Mana(*mana),
            },
            reach: roll.reach(),
        };
        match roll {
            MoveRoll::Healing { dice, .. } => kind.heals.push(action(dice)),
            MoveRoll::Attack { damage: Some(dice), reach, .. } if *reach != Reach::OnlyItsUser => {
                let against = all
                    .iter()
                    .map(|target| (target.npc != actor.npc).then(|| matchup(actor, roll, target)));
                let against = against.map(Option::transpose).collect::<Result<_, _>>()?;
                kind.attacks.push(Attack { action: action(dice), against });
            }
            MoveRoll::Attack { .. } => {}
        }
    }
    kind.heals.sort_by(|a, b| b.average.total_cmp(&a.average));
    Ok(kind)
}

fn matchup(actor: &Actor, roll: &MoveRoll, target: &Actor) -> Result<Matchup, NoBattleOdds> {
    let aim = Aim::Actors { targets: std::slice::from_ref(target), defence: None };
    let request = move_request(actor, roll.clone(), &Modifiers::default(), &aim);
    let unknown = || NoBattleOdds::NoDefence(target.name.clone(), request.what().to_string());
    let check = request.check().filter(|check| check.target.is_some()).ok_or_else(unknown)?;
    let outcomes: Vec<_> = D20.map(|face| check.resolve(face)).collect();
    let hits = outcomes.iter().filter(|outcome| outcome.passes()).count();
    Ok(Matchup { chance: hits as f64 / outcomes.len() as f64, outcomes })
}
