//! A GM and eight players over a relay that does all that it can to lose and double things.

use crate::support::{network::Network, scene::Scene};
use skillwright::{
    library::Edit,
    model::{Gift, GiftContent, KitItem},
    play::{FailedTask, Origin, Roll},
    rules::{
        game::Game,
        id::{Ref, RollId},
    },
};
use std::collections::BTreeSet;

const PLAYERS: usize = 8;

/// What each player should end with.
#[derive(Clone, Default)]
struct Ledger {
    damage: i32,
    coins: i32,
}

fn something_happens(network: &mut Network, ledgers: &mut [Ledger]) {
    let player = 1 + network.random(PLAYERS as u64) as usize;
    let face = 1 + network.random(20) as i32;
    let anyone = network.random(PLAYERS as u64 + 1) as usize;
    let id = network.tabs[player].character_id();
    match network.random(46) {
        0..=11 => _ = network.tabs[player].answer_table_call(face),
        12..=13 => _ = network.tabs[player].aid_friend(face),
        14..=16 => {
            if network.tabs[player].character().sheet.health_status().is_up() {
                network.tabs[player].roll_attack(face);
            }
        }
        17..=18 => {
            network.gm().call(|current| {
                current.start_new_check();
                current.rename(&format!("Task {}", current.calls));
                current.set_hidden(face > 10);
            });
            network.send_call().unwrap();
        }
        19..=20 => _ = network.roll_for(player, face),
        21..=23 => {
            network.gm().edit_table(|table| table.play(&id, |sheet| sheet.hurt(face)));
            ledgers[player].damage += face;
        }
        24..=25 => {
            network.tabs[player].library.play(&id, |sheet| sheet.hurt(face)).unwrap();
            ledgers[player].damage += face;
        }
        26 => {
            let table = network.gm().table();
            let gift = Gift {
                id: network.gm().library.new_id(),
                table: table.reference(),
                game: table.settings.game(),
                to: Some(Ref { id, name: String::new() }),
                content: GiftContent::Item(KitItem::new("Coins", face)),
            };
            network.gm().edit_table(|table| table.give(gift, 0));
            ledgers[player].coins += face;
        }
        27..=28 => accept_offers(&mut network.tabs[player]),
        29..=30 => {
            if let Some(roll) = network.gm().rolls().get(face as usize % 4) {
                // The rules refuse some strike-outs, which then change nothing.
                _ = network.gm().strike(roll);
            }
        }
        31..=32 => network.reload(anyone),
        33..=34 => network.set_offline(anyone, true),
        35..=41 => network.set_offline(anyone, false),
        // A leap of the GM's clock would count as a new evening.
        42 => network.tabs[player].device.skew.set(i64::from(face - 10) * 1_000_000_000),
        43..=44 => network.answer_everything(player),
        _ if face < 8 => network.restart_relay(),
        _ => {}
    }
}

fn accept_offers(phone: &mut Scene) {
    let id = phone.character_id();
    for offer in phone.guest().offers(&phone.character()) {
        phone.library.edit_character(&id, Edit::new("an offer"), |own| offer.apply(own)).unwrap();
    }
}

fn play_an_evening(game: Game, seed: u64) {
    let mut network = Network::seated(game, PLAYERS, seed);
    let mut ledgers = vec![Ledger::default(); PLAYERS + 1];
    network.unreliability = 15;
    for _ in 0..400 {
        something_happens(&mut network, &mut ledgers);
        network.step();
    }
    network.unreliability = 0;
    for index in 0..=PLAYERS {
        network.set_offline(index, false);
    }
    for _ in 0..10 {
        for player in network.players() {
            network.answer_everything(player);
        }
        network.settle();
    }
    for player in network.players() {
        accept_offers(&mut network.tabs[player]);
    }
    network.settle();

    let (table, log) = (network.gm().table(), network.gm().play_log());
    let from_players = log.rolls.iter().filter(|roll| roll.origin != Origin::Here);
    assert!(from_players.count() > 30, "seed {seed}");
    for (phone, ledger) in network.tabs.iter().zip(ledgers).skip(1) {
        let own = phone.character();
        let verdict = |id: &RollId, roll: &Roll| (id.clone(), roll.outcome(), roll.status);
        let mut logged = Vec::new();
        for roll in log.rolls.iter().filter(|roll| roll.character == own.id) {
            if let Origin::Player(id) = &roll.origin {
                logged.push((verdict(id, roll), roll.total()));
            }
        }
        let rolled: Vec<_> =
            phone.rolls().iter().map(|roll| (verdict(&roll.id, roll), roll.total())).collect();
        assert_eq!(logged, rolled, "seed {seed}");

        let seated = &table.member(&own.id).unwrap().character;
        assert_eq!((&own.sheet, &own.kit), (&seated.sheet, &seated.kit), "seed {seed}");
        let health = own.sheet.health().unwrap();
        let coins = own.kit.inventory.iter().find(|item| item.name == "Coins");
        assert_eq!(
            (health.max - health.now, coins.map_or(0, |coins| coins.quantity)),
            (ledger.damage, ledger.coins),
            "seed {seed}"
        );

        let [on_phone, at_table] = [&phone.play_log(), &log].map(|log| {
            let failed = FailedTask::all(log, &[own.actor()]);
            failed.into_iter().map(|task| task.name).collect::<BTreeSet<_>>()
        });
        assert_eq!(on_phone, at_table, "seed {seed}");
        let feed = |phone: &Scene| phone.guest().view.unwrap().feed.clone();
        assert_eq!(feed(phone), feed(&network.tabs[1]), "seed {seed}");
    }
    assert_eq!(network.presence().seats.len(), PLAYERS, "seed {seed}");
    assert_eq!(network.gm().library.bin(), [], "seed {seed}");
}

#[test]
fn an_atomic_evening_ends_with_every_roll_logged_once_and_all_agreeing() {
    for seed in 0..12 {
        play_an_evening(Game::Atomic, seed);
    }
}

#[test]
fn an_arcade_evening_ends_with_every_roll_logged_once_and_all_agreeing() {
    for seed in 12..24 {
        play_an_evening(Game::Arcade, seed);
    }
}
