//! A GM and eight players over a relay that does all that it can to lose and double things.

use crate::support::network::Network;
use skillwright::{
    library::Edit,
    model::{Gift, GiftContent, KitItem},
    play::{Action, PlayLog, Roll},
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
    let (player, face) =
        (1 + network.random(PLAYERS as u64) as usize, 1 + network.random(20) as i32);
    let (id, anyone) = (network.nodes[player].id(), network.random(PLAYERS as u64 + 1) as usize);
    match network.random(44) {
        0..=11 => _ = network.nodes[player].answer(face),
        12..=13 => _ = network.nodes[player].aid(face),
        14..=16 => _ = network.nodes[player].attack(face),
        17..=18 => {
            network.call(|calling| {
                calling.something_else();
                (calling.check.name, calling.check.hidden) =
                    (format!("Task {}", calling.calls), face > 10);
            });
            network.gm(|library, table| library.call_out(table, None));
        }
        19..=20 => _ = network.roll_for(player, face),
        21..=23 => {
            network.gm(|library, table| {
                library.edit_table(table, |table| table.play(&id, |sheet| sheet.hurt(face)))
            });
            ledgers[player].damage += face;
        }
        24..=25 => {
            network.nodes[player].library.play(&id, |sheet| sheet.hurt(face)).unwrap();
            ledgers[player].damage += face;
        }
        26 => {
            let (table, to) = (network.table(), Some(Ref { id, name: String::new() }));
            let gift = |id| Gift {
                id,
                table: table.reference(),
                game: table.settings.game(),
                to,
                present: GiftContent::Item(KitItem::new("Coins", face)),
            };
            let gift = gift(network.nodes[0].library.new_id());
            network.gm(|library, table| library.edit_table(table, |table| table.give(gift, 0)));
            ledgers[player].coins += face;
        }
        27..=28 => accept_offers(network, player),
        29..=30 => {
            let gm = &mut network.nodes[0];
            let roll = gm.rolls().get(face as usize % 4).map(|roll| roll.id.clone());
            _ = roll.map(|roll| gm.library.act(&gm.place, &Action::Struck { roll, struck: true }));
        }
        31..=32 => network.nodes[anyone].reopen(),
        33..=34 => network.nodes[anyone].is_offline = true,
        35..=41 => network.nodes[anyone].is_offline = false,
        42 => network.nodes[anyone].device.skew.set(i64::from(face - 10) * 1_000_000_000),
        _ if face < 8 => network.restart_relay(),
        _ => {}
    }
}

fn accept_offers(network: &mut Network, player: usize) {
    let node = &mut network.nodes[player];
    for offer in node.visit().offers(&node.character()) {
        node.library
            .edit_character(&node.id(), Edit::new("an offer"), |character| offer.apply(character))
            .unwrap();
    }
}

fn play_an_evening(game: Game, seed: u64) {
    let (mut network, mut ledgers) =
        (Network::seated(game, PLAYERS, seed), vec![Ledger::default(); PLAYERS + 1]);
    network.unreliability = 15;
    for _ in 0..400 {
        something_happens(&mut network, &mut ledgers);
        network.step();
    }
    network.unreliability = 0;
    network.nodes.iter_mut().for_each(|node| node.is_offline = false);
    (0..10).for_each(|_| network.settle());
    (1..=PLAYERS).for_each(|player| accept_offers(&mut network, player));
    network.settle();

    let (table, log) =
        (network.table(), network.nodes[0].library.play_log(&network.nodes[0].place));
    assert!(log.rolls.iter().filter(|roll| roll.origin.is_some()).count() > 30, "seed {seed}");
    for (node, ledger) in network.nodes.iter().zip(ledgers).skip(1) {
        let verdict =
            |id: &RollId, roll: &Roll| (id.clone(), roll.total(), roll.outcome, roll.struck);
        let logged = log
            .rolls
            .iter()
            .filter(|roll| roll.character == node.id())
            .filter_map(|roll| Some(verdict(roll.origin.as_ref()?, roll)));
        assert_eq!(
            logged.collect::<Vec<_>>(),
            node.rolls().iter().map(|roll| verdict(&roll.id, roll)).collect::<Vec<_>>(),
            "seed {seed}"
        );

        let (own, seated) = (node.character(), &table.member(&node.id()).unwrap().character);
        assert_eq!((&own.sheet, &own.kit), (&seated.sheet, &seated.kit), "seed {seed}");
        let (health, coins) = (
            own.sheet.health().unwrap(),
            own.kit.inventory.iter().find(|stock| stock.name == "Coins"),
        );
        assert_eq!(
            (health.most - health.now, coins.map_or(0, |coins| coins.quantity)),
            (ledger.damage, ledger.coins),
            "seed {seed}"
        );

        let failed = |play_log: &PlayLog| {
            play_log
                .failed_tasks(&[own.actor()])
                .into_iter()
                .map(|task| task.name)
                .collect::<BTreeSet<_>>()
        };
        assert_eq!(failed(&node.library.play_log(&node.place)), failed(&log), "seed {seed}");
        assert_eq!(
            node.visit().view.unwrap().feed,
            network.nodes[1].visit().view.unwrap().feed,
            "seed {seed}"
        );
    }
    assert_eq!(
        (network.presence().seats.len(), network.nodes[0].library.bin().len()),
        (PLAYERS, 0),
        "seed {seed}"
    );
}

#[test]
fn an_atomic_evening_ends_with_every_roll_logged_once_and_all_agreeing() {
    (0..12).for_each(|seed| play_an_evening(Game::Atomic, seed));
}

#[test]
fn an_arcade_evening_ends_with_every_roll_logged_once_and_all_agreeing() {
    (12..24).for_each(|seed| play_an_evening(Game::Arcade, seed));
}
