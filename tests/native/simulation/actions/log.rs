//! Anyone goes back to a roll or a failed attempt in their log, or reloads the page.

use super::Action;
use crate::simulation::{undo, world::World};
use skillwright::{play::RollStatus, rules::game::Game};

pub const ACTIONS: &[Action] = &[
    Action::new("strike out a roll", 8, strike_out).reopening().using_modifiers(),
    Action::new("restore a roll", 6, restore).using_modifiers(),
    Action::new("say how a roll went", 4, mark),
    Action::new("change a situation", 2, change_a_situation).only_in(Game::Atomic),
    Action::new("try again", 2, try_again).only_in(Game::Atomic),
    Action::new("reload", 2, reload),
];

fn strike_out(world: &mut World) -> Option<()> {
    let device = world.any_device();
    let roll = world.recent_roll(device).filter(|roll| roll.stands())?;
    undo::toggle(world.tab(device), &roll)
}

fn restore(world: &mut World) -> Option<()> {
    let device = world.any_device();
    let mut struck = world.tab(device).rolls();
    struck.retain(|roll| roll.status == RollStatus::Struck);
    struck.truncate(3);
    let roll = world.pick(&struck)?;
    undo::toggle(world.tab(device), &roll)
}

fn mark(world: &mut World) -> Option<()> {
    let (device, passed) = (world.any_device(), world.one_in(2));
    let roll = world.tab(device).rolls().into_iter().take(6).find(|roll| roll.can_be_marked())?;
    world.tab(device).mark(&roll.id, passed).ok()
}

fn change_a_situation(world: &mut World) -> Option<()> {
    let (device, is_undone) = (world.any_device(), world.one_in(3));
    let tab = world.tab(device);
    let task = tab.failed_tasks().into_iter().find(|task| !task.secret)?;
    let mut set = |changed| {
        let id = tab.edit(|_, sources| Ok(sources.roll_id())).unwrap();
        tab.change(|state| state.set_situation_changed(&task, changed, id)).unwrap();
    };
    set(true);
    if is_undone {
        set(false);
    }
    Some(())
}

fn try_again(world: &mut World) -> Option<()> {
    let device = world.any_device();
    let tab = world.tab(device);
    let task = tab.failed_tasks().into_iter().next()?;
    tab.change(|state| state.setup.call.retry(&task, state.log.challenge()));
    Some(())
}

fn reload(world: &mut World) -> Option<()> {
    let device = world.any_device();
    let shown = |world: &mut World| (world.tab(device).play_log(), world.tab(device).cast());
    let before = shown(world);
    world.network.reload(device);
    assert!(shown(world) == before, "a reload showed something else");
    assert_eq!(world.tab(device).library.unreadable().len(), 0);
    Some(())
}
