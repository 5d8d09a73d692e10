//! The GM calls a check, and rolls or enters its answers.

use super::Action;
use crate::{
    simulation::{rolling, world::World},
    support::network::GM,
};
use skillwright::{
    format::link::{Link, SharedCheck},
    model::setup::RollButton,
    play::{
        CurrentCall, DiceInput, EnteredAid, Opposition, RollRequest,
        call::requests::{group_requests, linked_request},
        party,
    },
    rules::{
        arcade, atomic,
        atomic::{Skill, TargetChoice, modifier::Modifier},
        game::{Call, Game},
        id::Id,
        names::Named,
    },
};

pub const ACTIONS: &[Action] = &[
    Action::new("call a skill", 6, call_a_skill),
    Action::new("offer a second skill", 2, offer_a_second_skill),
    Action::new("show a target", 5, show_a_target),
    Action::new("hide a target", 4, hide_a_target),
    Action::new("call a roll-off", 1, call_a_roll_off).only_in(Game::Atomic),
    Action::new("switch secret rolling", 4, switch_secret),
    Action::new("name the attempt", 6, name_the_attempt),
    Action::new("set a modifier", 5, set_a_modifier).using_modifiers(),
    Action::new("start a new check", 2, start_a_new_check),
    Action::new("roll for a hero", 14, roll_for_a_hero).using_modifiers(),
    Action::new("enter a result", 4, enter_a_result).using_modifiers(),
    Action::new("roll for everyone", 2, roll_for_everyone).using_modifiers(),
    Action::new("roll aid", 4, roll_aid).only_in(Game::Atomic),
    Action::new("roll a check from a link", 2, roll_from_link),
];

/// The GM's call, for another skill of the table's game.
fn with_any_skill(world: &mut World) -> Option<Call> {
    match world.gm().current_call().check.call {
        Call::Atomic(call) => Some(Call::Atomic(atomic::Call {
            skill: world.pick(&Skill::ALL[..3])?,
            or: None,
            ..call
        })),
        Call::Arcade(call) => {
            let table = world.gm().table();
            let options = party::call_options(&table.present(), table.settings.arcade()?);
            let skill = world.pick(&options.skills[..4])?;
            Some(Call::Arcade(arcade::Call {
                attributes: options.attributes_for(&skill),
                skills: vec![skill],
                ..call
            }))
        }
    }
}

fn call_a_skill(world: &mut World) -> Option<()> {
    let call = with_any_skill(world)?;
    world.gm().call(|current| current.call_skill(call));
    Some(())
}

fn offer_a_second_skill(world: &mut World) -> Option<()> {
    let mut call = world.gm().current_call().check.call;
    match (&mut call, with_any_skill(world)?) {
        (Call::Atomic(call), Call::Atomic(other)) if other.skill != call.skill => {
            call.or = Some(other.skill)
        }
        (Call::Arcade(call), Call::Arcade(other)) if !call.skills.contains(&other.skills[0]) => {
            call.skills.extend(other.skills)
        }
        _ => return None,
    }
    world.gm().call(|current| current.ask(call));
    Some(())
}

fn set_target(current: &mut CurrentCall, number: Option<i32>) {
    match current.check.call.clone() {
        Call::Atomic(_) => {
            current.choose_target(number.map_or(TargetChoice::None, TargetChoice::Number))
        }
        Call::Arcade(call) => current.ask(Call::Arcade(arcade::Call { dc: number, ..call })),
    }
}

fn show_a_target(world: &mut World) -> Option<()> {
    let number = world.pick(&[Some(10), Some(15), Some(20), None])?;
    world.gm().call(|current| set_target(current, number));
    world.gm().call(|current| current.set_hidden(false));
    Some(())
}

fn hide_a_target(world: &mut World) -> Option<()> {
    let number = world.pick(&[12, 17, 22])? + i32::from(world.scenario.has_other_secrets);
    world.gm().call(|current| current.set_hidden(true));
    world.gm().call(|current| set_target(current, Some(number)));
    Some(())
}

fn call_a_roll_off(world: &mut World) -> Option<()> {
    let cast = world.gm().cast();
    let against = Opposition::of(&world.pick(&cast)?, Skill::Perception);
    world.gm().call(|current| current.oppose(Some(against)));
    Some(())
}

fn switch_secret(world: &mut World) -> Option<()> {
    let secret = world.one_in(3);
    world.gm().call(|current| current.set_secret(secret));
    Some(())
}

fn name_the_attempt(world: &mut World) -> Option<()> {
    let (device, name) =
        (world.any_device(), world.pick(&["Climb the wall", "Pick the lock", ""])?);
    world.tab(device).call(|current| (!current.is_step).then(|| current.rename(name)))
}

fn set_a_modifier(world: &mut World) -> Option<()> {
    let device = world.any_device();
    let mut modifiers = world.tab(device).current_call().check_to_roll().modifiers;
    let was_aided = world.one_in(2) && device != GM;
    match world.scenario.game {
        Game::Atomic if was_aided => {
            modifiers.aid = Some(EnteredAid { tier: 2, passed: world.one_in(2) })
        }
        Game::Atomic => modifiers.toggle(world.pick(Modifier::ALL)?),
        Game::Arcade => modifiers.extra = world.pick(&[-2, 0, 3])?,
    }
    world.tab(device).call(|current| current.set_modifiers(modifiers));
    Some(())
}

fn start_a_new_check(world: &mut World) -> Option<()> {
    let device = world.any_device();
    world.tab(device).call(CurrentCall::start_new_check);
    Some(())
}

fn any_card(world: &mut World) -> Option<RollRequest> {
    let hero = world.any_hero()?;
    Some(world.gm().answer(hero.id.as_str()))
}

fn roll_for_a_hero(world: &mut World) -> Option<()> {
    let request = any_card(world)?;
    rolling::tap(world, GM, &RollButton::Answer, &request).map(drop)
}

fn enter_a_result(world: &mut World) -> Option<()> {
    let request = any_card(world)?;
    let (total, passed) = (world.face() + 5, world.one_in(2));
    let input = if world.one_in(2) {
        DiceInput::entered_total(&request, total, world.gm().library.dice())
    } else {
        DiceInput::Verdict { passed }
    };
    rolling::enter(world, GM, &RollButton::Answer, &request, &input).map(drop)
}

fn roll_for_everyone(world: &mut World) -> Option<()> {
    let gm = world.gm();
    let cards: Vec<_> = gm.party().iter().map(|hero| gm.answer(hero.id.as_str())).collect();
    let requests = group_requests(&gm.play_log(), &gm.current_call().check_to_roll().id, cards);
    let rolls = gm.library.roll_for_everyone(&gm.table_id(), &requests).unwrap();
    assert_eq!(rolls.len(), requests.len());
    for (roll, request) in rolls.iter().zip(&requests) {
        rolling::check_as_shown(roll, request);
    }
    rolls.first().map(drop)
}

fn roll_aid(world: &mut World) -> Option<()> {
    let roller = world.any_hero()?;
    let mut offers = world.gm().aid_offers(roller.id.as_str());
    // They come in the order of their odds, which depend on a target that may be hidden.
    offers.sort_by_key(|offer| offer.request.actor.id.clone());
    let offer = world.pick(&offers)?;
    rolling::tap(world, GM, &RollButton::Aid, &offer.request).map(drop)
}

fn roll_from_link(world: &mut World) -> Option<()> {
    let gm = world.gm();
    let token =
        Link::Check(SharedCheck::new(&gm.table(), gm.current_call().check_to_roll())).token();
    let Link::Check(shared) = Link::read(&token).unwrap() else { panic!("no check") };
    let player = world.any_player();
    let phone = world.tab(player);
    let request =
        linked_request(&phone.play_log(), &shared.actor(&phone.character()), &shared.check);
    rolling::tap(world, player, &RollButton::Other, &request).map(drop)
}
