//! Property 2: change any hidden number or secret roll so that the public verdicts stay the same,
//! and nothing that players receive changes: messages, links or recap.
//!
//! Each evening is played twice, the second time with other secrets. The two are compared for as
//! long as their public verdicts agree.

use super::{
    TAPS, seeds,
    world::{Mode, Scenario, World},
};
use crate::support::scene::Scene;
use skillwright::{
    format::link::{Link, SharedCheck},
    live::Message,
    model::{Character, live::Wounds},
    play::{Actor, RollStatus},
    rules::{
        atomic,
        atomic::Skill,
        breakdown::Term,
        check::Outcome,
        game::{Call, Game, Sheet},
        health::Pool,
        id::{CallId, Id, RollId},
    },
};

/// Raises every NPC's defences, attacks and skills by `more`.
pub fn set_npc_numbers(gm: &mut Scene, more: i32) {
    let raise = |npc: &mut Character| match &mut npc.sheet {
        Sheet::Atomic(sheet) => {
            let effect = |stat, skill| atomic::Effect { amount: 1 + more, stat, skill };
            let effects = [
                effect(Some(atomic::Stat::Defenses), None),
                effect(Some(atomic::Archetype::Combatant.attack()), None),
                effect(None, Some(Skill::Perception)),
            ];
            sheet.add_bonus(atomic::Bonus::new("Elite").with_effects(&effects));
        }
        Sheet::Arcade(sheet) => {
            for defence in &mut sheet.defences {
                defence.score = defence.score.map(|score| score + more);
            }
        }
    };
    gm.edit_table(|table| {
        for npc in table.npcs.clone() {
            table.edit_npc(&npc.character.id, raise);
        }
    });
}

/// What the GM says aloud or does in the open. Two evenings that differ in this are not compared.
#[derive(PartialEq)]
struct InTheOpen {
    action: Option<&'static str>,
    verdicts: Vec<(RollId, RollStatus, Vec<Outcome>)>,
    /// A helper's roll gets a new verdict when the target is corrected.
    aid: Vec<Option<Term>>,
    /// All that players may know of everyone's health: an NPC's wounds, and a hero's own figure.
    health: Vec<(Wounds, Option<Pool>)>,
    called: (CallId, String, Call),
    /// The GM may choose to call again a task that failed in secret.
    is_call_secret: bool,
    is_call_sent: bool,
    has_challenge_ended: bool,
}

#[derive(Debug, PartialEq)]
struct Received {
    messages: Vec<Message>,
    link: Link,
    recap: String,
}

struct Moment {
    in_the_open: InTheOpen,
    received: Received,
    hidden_rolls: usize,
}

fn play_one_action(world: &mut World) -> Moment {
    let sent_before = world.network.traffic.len();
    let action = world.take_an_action();
    let messages = world.network.readable_by(world.network.gms_device, sent_before);
    let gm = world.gm();
    let (log, called) = (gm.play_log(), gm.current_call().check_to_roll());
    let public_aid = |hero: &Actor| {
        Some(gm.answer(hero.id.as_str()).aid().filter(|_| !called.secret)?.term.clone())
    };
    let mut verdicts = Vec::new();
    for roll in log.rolls.iter().filter(|roll| !roll.visibility.is_secret()) {
        let outcomes = roll.targets().iter().map(|target| target.outcome).chain([roll.outcome()]);
        verdicts.push((roll.id.clone(), roll.status, outcomes.collect()));
    }
    Moment {
        in_the_open: InTheOpen {
            action,
            verdicts,
            aid: gm.party().iter().map(public_aid).collect(),
            health: gm
                .cast()
                .iter()
                .map(|it| (Wounds::of(it), it.sheet.health().filter(|_| !it.npc)))
                .collect(),
            called: (
                called.id.clone(),
                called.name.clone(),
                if called.hidden { called.call.without_target() } else { called.call.clone() },
            ),
            is_call_secret: called.secret,
            is_call_sent: gm.current_call().on_devices().is_some(),
            has_challenge_ended: log
                .challenge()
                .is_some_and(|running| running.progress().ending.is_some()),
        },
        received: Received {
            messages,
            link: Link::Check(SharedCheck::new(&gm.table(), called)),
            recap: gm.recap(),
        },
        hidden_rolls: log
            .rolls
            .iter()
            .filter(|roll| roll.npc || !roll.visibility.is_public())
            .count(),
    }
}

pub fn compare_evenings(game: Game) {
    let mut hidden_rolls = 0;
    for seed in seeds() {
        let scenario = Scenario { game, mode: Mode::Live, seed, has_other_secrets: false };
        let mut one = World::new(scenario);
        let mut other = World::new(Scenario { has_other_secrets: true, ..scenario });
        let mut compared = 0;
        for _ in 0..TAPS {
            let (first, second) = (play_one_action(&mut one), play_one_action(&mut other));
            if first.in_the_open != second.in_the_open {
                break;
            }
            assert_eq!(first.received, second.received);
            compared = first.hidden_rolls;
        }
        hidden_rolls += compared;
    }
    assert!(
        hidden_rolls >= 8 * seeds().count(),
        "only {hidden_rolls} rolls with a secret were compared"
    );
}
