//! The GM starts what they have prepared, and players claim its loot.

use super::Action;
use crate::{simulation::world::World, support::prep::thing};
use skillwright::{model::prep::PrepKind, rules::id::PrepId};

pub const ACTIONS: &[Action] = &[
    Action::new("start an encounter", 1, start_an_encounter),
    Action::new("hand out loot", 1, hand_out_loot),
    Action::new("claim loot", 2, claim_loot),
    Action::new("write a note, and perhaps show it", 1, write_a_note),
    Action::new("end the game session", 1, end_the_session),
];

fn plan(world: &mut World, kind: PrepKind) -> PrepId {
    let gm = world.gm();
    if gm.table().current_session().is_none() {
        gm.add_session("session");
    }
    let session = gm.table().current_session().unwrap().id().to_string();
    let name = format!("item {}", gm.table().prep.len());
    gm.plan(&name, kind, Some(&session))
}

fn start_an_encounter(world: &mut World) -> Option<()> {
    let lines = world.pick(&["2 goblins", "Wolf\nSniper, hidden"])?;
    let encounter = world.gm().foes(lines);
    let id = plan(world, PrepKind::Encounter(encounter));
    let gm = world.gm();
    gm.library.start_encounter(&gm.table_id(), &id).ok().map(drop)
}

fn hand_out_loot(world: &mut World) -> Option<()> {
    let name = format!("Gem {}", world.gm().table().prep.len());
    let id = plan(world, PrepKind::Loot { loot: vec![thing(&name)] });
    let now = world.gm().library.now();
    world.gm().edit_table(|table| table.hand_out_loot(&id, now));
    Some(())
}

fn claim_loot(world: &mut World) -> Option<()> {
    let table = world.gm().table();
    let (thing, now) = (world.pick(&table.claimable())?.id, world.gm().library.now());
    for _ in 0..2 {
        let hero = world.pick(&table.recipients())?;
        world.gm().edit_table(|table| table.claim_loot(&thing, &hero.id, now));
    }
    assert_eq!(world.gm().table().gifts().filter(|gift| gift.id == thing).count(), 1);
    Some(())
}

/// What is written after it was shown is a secret, which no player may receive.
fn write_a_note(world: &mut World) -> Option<()> {
    let id = plan(world, PrepKind::Note);
    let (now, is_shown) = (world.gm().library.now(), world.one_in(2));
    let secret = if world.scenario.has_other_secrets { "The mayor" } else { "The smith" };
    world.gm().edit_table(|table| {
        table.edit_prep(&id, |note| note.text = "Someone did it".into());
        if is_shown {
            table.show_to_players(&id, now);
        }
        table.edit_prep(&id, |note| note.text += secret);
    });
    Some(())
}

fn end_the_session(world: &mut World) -> Option<()> {
    let gm = world.gm();
    let id = gm.table().current_session()?.id().clone();
    gm.end_session(&id.to_string());
    let now = gm.library.now();
    gm.edit_table(|table| table.show_to_players(&id, now));
    Some(())
}
