//! What only a live table has: calls on phones, seats, and connections that come and go.

use super::Action;
use crate::{
    simulation::{rolling, undo, world::World},
    support::{
        device::{Device, edit, link_from, receive, seat},
        network::{GM, usual_answer},
    },
};
use skillwright::{
    library::Edit,
    live::{hosting, joining},
    model::{KitItem, live::OwnTurn, merge::Resolution, setup::RollButton},
    play::{CurrentCall, Recipients, RollStatus, battle::Duration},
    rules::{condition::AnyCondition, game::Game, id::Id},
};

pub const ACTIONS: &[Action] = &[
    Action::new("send the call", 14, send_the_call),
    Action::new("withdraw the call", 1, withdraw_the_call),
    Action::new("answer the call", 22, answer_the_call).using_modifiers(),
    Action::new("aid a friend", 5, aid_a_friend).only_in(Game::Atomic),
    Action::new("roll for a player who is answering", 3, roll_for_a_player_who_is_answering)
        .using_modifiers(),
    Action::new("swap in a late roll", 3, swap_in).reopening(),
    Action::new("end a turn from a phone", 6, end_own_turn),
    Action::new("take a tag for a round", 1, take_a_tag),
    Action::new("take or decline an offer", 2, answer_an_offer),
    Action::new("decline an offer and undo that", 1, decline_an_offer_and_undo),
    Action::new("both enter a wound", 1, both_enter_a_wound),
    Action::new("answer a question", 9, answer_a_question),
    Action::new("bring the table a sheet from another phone", 1, seat_another_phones_sheet),
    Action::new("take or replace the table's newer sheet", 3, answer_a_newer_sheet),
    Action::new("forget the invitation and scan it again", 1, forget_the_invitation),
    Action::new("undo a change from the GM", 3, undo_a_change),
    Action::new("lose the network", 2, lose_the_network),
    Action::new("get the network back", 8, get_the_network_back),
    Action::new("interrupt the evening", 1, interrupt),
    Action::new("go live, join and admit", 12, gather_again),
];

fn send_the_call(world: &mut World) -> Option<()> {
    let to =
        if world.one_in(5) { Recipients::Only(world.any_hero()?.id) } else { Recipients::Everyone };
    world.gm().edit(|state, sources| state.send_call(to, sources.roll_id())).ok()
}

fn withdraw_the_call(world: &mut World) -> Option<()> {
    world.gm().call(CurrentCall::withdraw);
    Some(())
}

fn answer_the_call(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let request = world.tab(player).sheet_request(|requests| requests.table_call())?;
    rolling::tap(world, player, &RollButton::TableCall, &request).map(drop)
}

fn aid_a_friend(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let guest = world.tab(player).guest();
    let call = guest.open_call()?;
    let friend = world.pick(&call.friends)?;
    let request =
        call.aid_request(&guest.under_table_rules(&world.tab(player).character().actor()), &friend);
    rolling::tap(world, player, &RollButton::Other, &request).map(drop)
}

/// Both roll at the same moment, so the player's roll comes late.
fn roll_for_a_player_who_is_answering(world: &mut World) -> Option<()> {
    let called = |player: usize| {
        Some((player, world.network.tabs[player].sheet_request(|requests| requests.table_call())?))
    };
    let (player, own) = world.network.players().find_map(called)?;
    rolling::tap(world, player, &RollButton::TableCall, &own)?;
    let hero = world.gm().party().into_iter().find(|hero| hero.id == own.actor.id)?;
    let card = world.gm().answer(hero.id.as_str());
    rolling::tap(world, GM, &RollButton::Answer, &card).map(drop)
}

fn swap_in(world: &mut World) -> Option<()> {
    let late = world.gm().rolls().into_iter().find(|roll| roll.status == RollStatus::Late)?;
    undo::toggle(world.gm(), &late)
}

/// The table takes it later, so the count of turns hears of it then.
fn end_own_turn(world: &mut World) -> Option<()> {
    let is_own = |player: &usize| {
        let phone = &world.network.tabs[*player];
        let live = phone.library.live(&phone.place);
        live.and_then(|live| live.guest()?.own_turn(&phone.character_id())) == Some(OwnTurn::Now)
    };
    let player = world.network.players().find(is_own)?;
    world.turns.expect_end_by(world.network.tabs[player].character_id());
    world.tab(player).edit(|state, sources| state.end_own_turn(sources.roll_id())).ok()
}

fn take_a_tag(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let (id, tag) = (world.tab(player).character_id(), AnyCondition::Tag("Braced".into()));
    let lasts = Some(Duration::Rounds(1));
    world
        .tab(player)
        .edit(|state, sources| state.give_condition(&id, &tag, lasts, sources.roll_id()))
        .ok()
}

fn answer_an_offer(world: &mut World) -> Option<()> {
    let (player, accepts) = (world.any_player(), world.one_in(2));
    let phone = world.tab(player);
    let offer = phone.guest().offers(&phone.character()).pop()?;
    if accepts {
        phone
            .library
            .edit_character(&phone.character_id(), Edit::new("an offer"), |own| offer.apply(own))
            .ok()
    } else {
        phone.change(|state| state.guest_mut().map(|guest| guest.decline(&offer)))
    }
}

fn decline_an_offer_and_undo(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let phone = world.tab(player);
    let offers = phone.guest().offers(&phone.character());
    let offer = offers.last()?;
    phone.change(|state| state.guest_mut().map(|guest| guest.decline(offer)));
    phone.change(|state| state.guest_mut().map(|guest| guest.undo_decline(offer)));
    assert_eq!(phone.guest().offers(&phone.character()), offers);
    Some(())
}

/// The player is asked about it if their phone is away.
fn both_enter_a_wound(world: &mut World) -> Option<()> {
    let (player, is_away) = (world.any_player(), world.one_in(2));
    let id = world.tab(player).character_id();
    world.network.set_offline(player, is_away);
    world.gm().edit_table(|table| table.play(&id, |sheet| sheet.hurt(1)));
    world.tab(player).library.play(&id, |sheet| sheet.hurt(1)).ok()
}

fn answer_a_question(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let answer = world.pick(&[None, Some(Resolution::Mine), Some(Resolution::Theirs)])?;
    world.network.answer_question(player, |question| answer.unwrap_or(usual_answer(question)))
}

fn seat_another_phones_sheet(world: &mut World) -> Option<()> {
    let (player, number) = (world.any_player(), world.below(1_000));
    let id = world.tab(player).character_id().to_string();
    let mut other_phone = Device::default().open();
    receive(&mut other_phone, link_from(&world.tab(player).library, &id));
    edit(&mut other_phone, &id, |own| {
        _ = own.kit.receive(KitItem::new(&format!("Map {number}"), 1))
    });
    seat(&mut world.gm().library, link_from(&other_phone, &id));
    Some(())
}

fn answer_a_newer_sheet(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let answer = world.pick(&[Resolution::Mine, Resolution::Theirs])?;
    world.network.answer_newer_sheet(player, answer)
}

/// The screen offers it only to a player who is not at the table.
fn forget_the_invitation(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let outbox = world.tab(player).guest().outbox;
    world.abandoned.extend(outbox.into_iter().map(|entry| entry.id));
    let phone = world.tab(player);
    let id = phone.character_id();
    joining::leave(&mut phone.library, &id).unwrap();
    joining::forget_invitation(&mut phone.library, &id).unwrap();
    assert!(phone.library.live(&phone.place).is_none());
    world.network.scan_invitation(player);
    Some(())
}

fn undo_a_change(world: &mut World) -> Option<()> {
    let player = world.any_player();
    world.network.undo_change_from_gm(player)
}

fn lose_the_network(world: &mut World) -> Option<()> {
    let device = if world.one_in(4) { GM } else { world.any_player() };
    world.network.set_offline(device, true);
    Some(())
}

fn get_the_network_back(world: &mut World) -> Option<()> {
    for device in 0..world.network.tabs.len() {
        world.network.set_offline(device, false);
    }
    Some(())
}

fn interrupt(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let id = world.tab(player).character_id();
    match world.below(5) {
        0 => world.network.host(hosting::end_evening),
        1 => world.network.host(hosting::withdraw_invitations),
        2 => world.network.host(|library, table| hosting::remove_seat(library, table, &id)),
        3 => joining::leave(&mut world.tab(player).library, &id).unwrap(),
        _ => world.network.restart_relay(),
    }
    Some(())
}

fn gather_again(world: &mut World) -> Option<()> {
    world.network.bring_everyone_back();
    Some(())
}
