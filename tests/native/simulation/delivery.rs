//! Property 4: a roll that a device has acknowledged is in its log, once.

use super::{
    rolling::{SentRequest, check_as_shown},
    world::{Mode, World},
};
use crate::support::{network::GM, state_of_play};
use skillwright::play::Origin;

pub fn check_acknowledged_rolls(world: &World) {
    let table_log = world.network.tabs[GM].rolls();
    for phone in &world.network.tabs[GM + 1..] {
        let acknowledged = phone.guest().cursor;
        for roll in phone.rolls() {
            let origin = Origin::Player(roll.id.clone());
            let copies = table_log.iter().filter(|logged| logged.origin == origin).count();
            if roll.was_sent() && Some(&roll.id) <= acknowledged.as_ref() {
                assert_eq!(copies, 1, "{roll:?}");
            } else {
                assert!(copies <= 1, "{roll:?}");
            }
        }
    }
}

/// Once the relay works and everyone is back, nothing is left to send, and all devices agree.
pub fn check_all_arrives(world: &mut World) {
    if world.scenario.mode == Mode::ByLinks {
        return;
    }
    let network = &mut world.network;
    network.unreliability = 0;
    network.set_offline(GM, false);

    // Messages that were delayed may still end an evening, so players join more than once.
    for _ in 0..10 {
        for player in network.players() {
            network.set_offline(player, false);
            network.answer_everything(player);
        }
        network.bring_everyone_back();
        network.settle();
    }
    check_acknowledged_rolls(world);
    let (table, table_log) = (world.network.tabs[GM].table(), world.network.tabs[GM].play_log());
    for phone in &world.network.tabs[GM + 1..] {
        let own = phone.character();
        assert_eq!(phone.guest().outbox, []);
        assert_eq!(phone.guest().open_question(&own), None);
        assert_eq!(state_of_play(&own.sheet), state_of_play(&table.actor(&own.id).unwrap().sheet));
        for roll in phone.rolls().iter().take(10).filter(|it| !world.abandoned.contains(&it.id)) {
            let logged = table_log.roll_from_player(&own.id, &roll.id);
            assert_eq!(logged.is_some(), roll.was_sent(), "{roll:?}");
            if let Some(logged) = logged {
                assert_eq!(
                    (logged.total(), logged.outcome(), logged.status),
                    (roll.total(), roll.outcome(), roll.status),
                    "{roll:?} {logged:?}"
                );
            }
        }
    }
    // An answer takes the call's modifiers and aid as they stand on arrival. Any other roll is as it was shown.
    for SentRequest { roll, request } in
        world.sent.iter().filter(|sent| sent.request.table_call.is_none())
    {
        if let Some(logged) = table_log.roll_from_player(&request.actor.id, roll) {
            check_as_shown(logged, request);
        }
    }
}
