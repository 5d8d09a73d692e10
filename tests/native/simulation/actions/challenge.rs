//! The GM prepares and runs challenges.

use super::Action;
use crate::simulation::world::World;
use skillwright::{
    play::{CallState, Challenge, Rollers},
    rules::{game::Game, id::CallId},
};
use std::sync::Arc;

pub const ACTIONS: &[Action] = &[
    Action::new("prepare a challenge", 1, prepare),
    Action::new("resume a challenge", 3, resume),
    Action::new("set a challenge aside", 1, set_aside),
    Action::new("call a step", 4, call_a_step),
    Action::new("call the next step", 8, call_the_next_step),
    Action::new("say who rolls the step", 3, set_rollers),
    Action::new("close the step", 5, close_the_step),
    Action::new("count a round", 2, count_a_round),
    Action::new("reopen the step", 6, reopen_the_step).reopening(),
    Action::new("play again", 2, play_again).reopening(),
    Action::new("edit the steps", 1, edit_the_steps).reopening(),
    Action::new("change the goal", 1, change_the_goal).reopening(),
    Action::new("delete a challenge", 1, delete).reopening(),
];

fn running(world: &mut World) -> Option<Arc<Challenge>> {
    world.gm().table().challenge().cloned()
}

fn prepare(world: &mut World) -> Option<()> {
    let lines = match world.scenario.game {
        Game::Atomic => {
            "Swim: Athletics 15, everyone\nHaggle: Social, Moderate\nSneak: Subterfuge vs +6\nGuess: Lore, no target"
        }
        Game::Arcade => {
            "Swim: Strength, DC 12, everyone\nSneak: Stealth, DC 15\nGuess: Dexterity, no target"
        }
    };
    let (to_win, to_lose) = world.pick(&[(Some(2), Some(2)), (Some(3), None), (None, None)])?;
    let gm = world.gm();
    let steps = gm.vocabulary().steps(lines, &[], &[], &"step".into());
    let model = Challenge {
        name: "The crossing".into(),
        steps,
        to_win,
        to_lose,
        ..Challenge::new("new".into())
    };
    let id = gm.library.add_challenge(&gm.table_id(), &model).unwrap();
    gm.library.start_challenge(&gm.table_id(), &id).ok()
}

fn resume(world: &mut World) -> Option<()> {
    let table = world.gm().table();
    let challenge = world
        .pick(&table.challenges)
        .filter(|challenge| table.running.is_none() && challenge.progress().ending.is_none())?;
    world.gm().change(|state| state.run_challenge(&challenge.id));
    Some(())
}

fn set_aside(world: &mut World) -> Option<()> {
    world.gm().change(|state| state.log.running.take().map(drop))
}

fn call_a_step(world: &mut World) -> Option<()> {
    let challenge = running(world)?;
    let step = world.pick(&challenge.steps)?;
    world.gm().call(|current| current.call_step(&step));
    Some(())
}

fn call_the_next_step(world: &mut World) -> Option<()> {
    let challenge = running(world).filter(|challenge| challenge.progress().ending.is_none())?;
    let step = challenge.step_after(&world.gm().current_call().check.id)?;
    world.gm().call(|current| current.call_step(step));
    Some(())
}

fn set_rollers(world: &mut World) -> Option<()> {
    let rollers = world.pick(&[Rollers::Everyone, Rollers::Everyone, Rollers::One])?;
    world.gm().change(|state| state.setup.call.is_step.then(|| state.set_rollers(rollers)))
}

fn close_the_step(world: &mut World) -> Option<()> {
    running(world)?.to_win?;
    world.gm().edit(|state, _| state.close_step()).ok()
}

fn count_a_round(world: &mut World) -> Option<()> {
    running(world)?;
    world.gm().edit_challenge(|challenge| challenge.round += 1);
    Some(())
}

fn reopen_the_step(world: &mut World) -> Option<()> {
    let before = running(world)?;
    let call = Some(world.gm().current_call()).filter(|call| call.state == CallState::Closed)?;
    let new_id: CallId = world.gm().library.new_id();
    world.gm().change(|state| state.reopen_step(new_id.clone()));
    assert_eq!(world.gm().challenge().has_passed(&new_id), None);
    if world.one_in(3) {
        world.gm().change(|state| state.undo_reopen_step(&before, &call.check.id));
        assert_eq!(world.gm().challenge(), before);
    }
    Some(())
}

fn play_again(world: &mut World) -> Option<()> {
    let before = running(world).filter(|challenge| !challenge.results.is_empty())?;
    let series = world.gm().library.new_id();
    world.gm().change(|state| state.play_again(&before.id, &series));
    assert!(world.gm().challenge().progress().is_empty());
    if world.one_in(3) {
        world.gm().change(|state| state.undo_play_again(&before));
        assert_eq!(world.gm().challenge(), before);
    }
    Some(())
}

/// Moves a step to the end, or removes it.
fn edit_the_steps(world: &mut World) -> Option<()> {
    let before = running(world)?;
    let chosen = world.pick(&before.steps)?;
    let mut steps = before.steps.clone();
    steps.retain(|step| step.id != chosen.id);
    if world.one_in(2) {
        steps.push(chosen);
    }
    world.gm().edit_challenge(|challenge| challenge.set_steps(steps, &before));
    Some(())
}

fn change_the_goal(world: &mut World) -> Option<()> {
    running(world)?;
    let to_win = world.pick(&[Some(2), Some(4), None])?;
    world.gm().edit_challenge(|challenge| challenge.to_win = to_win);
    Some(())
}

fn delete(world: &mut World) -> Option<()> {
    let table = world.gm().table();
    let gone = world.pick(&table.challenges).filter(|_| table.challenges.len() > 1)?;
    world.gm().edit_table(|table| {
        table.challenges.retain(|other| other.id != gone.id);
        table.running.take_if(|running| *running == gone.id);
    });
    Some(())
}
