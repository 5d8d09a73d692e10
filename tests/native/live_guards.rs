//! What a live table refuses, and what it never lets out.

use crate::support::network::Network;
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use skillwright::{
    format::file::File,
    library::LibraryError,
    live::{Cipher, Envelope},
    model::live::{Body, Key, Message, Report},
    play::{Attack, Roll},
    rules::{atomic::TargetChoice, breakdown::Term, game::Game},
};
use std::sync::Arc;

fn key(network: &Network) -> Key {
    network.nodes[0].library.live(&network.nodes[0].place).unwrap().access.key.clone()
}

fn cipher(network: &mut Network, device: &str) -> Cipher {
    Cipher::new(&key(network), Some(device.into()), network.nodes[0].library.dice())
}

fn messages(network: &mut Network) -> Vec<Message> {
    let cipher = cipher(network, "reader");
    network.traffic.iter().map(|envelope| cipher.open(envelope).unwrap().unwrap()).collect()
}

fn sealed(network: &Network, topic: &str, text: &str) -> Envelope {
    let sealed = XChaCha20Poly1305::new(&key(network).0.into())
        .encrypt(&[7; 24].into(), Payload { msg: text.as_bytes(), aad: topic.as_bytes() });
    Envelope { topic: topic.to_owned(), bytes: [vec![7; 24], sealed.unwrap()].concat() }
}

fn eventful() -> Network {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let id = network.nodes[1].id();
    network.gm(|library, table| library.call_out(table, None));
    network.gm(|library, table| {
        library.edit_table(table, |table| table.play(&id, |sheet| sheet.hurt(5)))
    });
    network.settle();
    network.nodes[1].answer(15);
    network.nodes[1].library.play(&id, |sheet| sheet.heal(2)).unwrap();
    network.settle();
    network
}

#[test]
fn garbage_replays_and_oversized_or_newer_letters_change_nothing() {
    for restarts in [false, true] {
        let mut network = eventful();
        if restarts {
            network.nodes.iter_mut().for_each(|node| node.reopen());
            network.settle();
        }
        let stored = |network: &Network| {
            network.nodes.iter().map(|node| node.device.snapshot()).collect::<Vec<_>>()
        };
        let before = stored(&network);
        for old in network.traffic.clone() {
            let mut altered = old.clone();
            *altered.bytes.last_mut().unwrap() ^= 1;
            let texts = [
                "{",
                "[]",
                r#"{"version":1,"from":"x"}"#,
                r#"{"version":2,"new":true}"#,
                &" ".repeat(300_000),
            ];
            let forged = texts.map(|text| sealed(&network, &old.topic, text));
            [Envelope { bytes: Vec::new(), ..old.clone() }, altered, old]
                .into_iter()
                .chain(forged)
                .for_each(|envelope| network.publish(envelope));
            network.step();
        }
        assert_eq!(stored(&network), before);
        assert_eq!((network.presence().seats.len(), network.presence().outdated), (1, true));
    }
}

#[test]
fn a_flood_from_someone_who_holds_the_key_cannot_fill_storage() {
    let mut network = eventful();
    let gm =
        messages(&mut network).into_iter().rfind(|message| message.device.is_none()).unwrap().from;
    let (sheet, model, used) = (
        network.nodes[1].character(),
        network.nodes[1].rolls()[0].clone(),
        network.nodes[0].device.used(),
    );
    let send = |network: &mut Network, cipher: &mut Cipher, report| {
        network.publish(cipher.seal(
            cipher.hosts_topic(),
            Some(&gm),
            Body::Report(Box::new(report)),
        ))
    };
    for stranger in 0..200 {
        let mut cipher = cipher(&mut network, &format!("stranger{stranger}"));
        send(
            &mut network,
            &mut cipher,
            Report { sheet: Some(sheet.clone()), rolls: vec![model.clone()], ..Report::default() },
        );
    }
    network.step();
    assert_eq!(
        (network.presence().join_requests.len(), network.nodes[0].device.used()),
        (20, used)
    );

    let device = network.nodes[1].visit().device.to_string();
    let mut impostor = cipher(&mut network, &device);
    impostor.begin(99);
    for number in 0..1_000 {
        let mut roll = Roll {
            id: format!("9{number:012}-aaaa").as_str().into(),
            call: None,
            ..Roll::clone(&model)
        };
        roll.throw.terms.0 = vec![Term::new("x".repeat(250), 1); 20];
        send(
            &mut network,
            &mut impostor,
            Report { rolls: vec![Arc::new(roll)], ..Report::default() },
        );
    }
    network.step();
    assert!(network.nodes[0].rolls().len() <= 61 && network.nodes[0].device.used() < used + 60_000);
}

#[test]
fn nothing_secret_is_ever_put_in_a_letter() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let id = network.nodes[1].id();
    network.gm(|library, table| {
        library.edit_table(table, |table| {
            table.notes = "The mayor did it".into();
            table.change_seat(&id, |seat| seat.notes = "Is the mayor".into());
        })
    });
    network.call(|calling| {
        calling.ask_atomic(|call| call.target = TargetChoice::Number(777));
        calling.check.hidden = true;
    });
    network.gm(|library, table| library.call_out(table, None));
    network.settle();
    network.nodes[1].answer(10);
    network.settle();
    network.call(|calling| {
        calling.rename("Hear the assassin");
        calling.check.secret = true;
    });
    network.roll_for(1, 2);
    let table = network.table();
    assert_eq!(network.nodes[0].library.call_out(&table.id, None), Err(LibraryError::Secret));
    network.gm(|library, id| library.join_battle(id, &table.cast()));
    let attack = Attack::default()
        .request(&table.actor(&"captain".into()).unwrap(), &[table.actor(&id).unwrap()])
        .unwrap();
    network.nodes[0].throw(&attack, 19);
    network.settle();

    let said: String = messages(&mut network)
        .iter()
        .map(|message| message.write().replace(|c: char| c.is_ascii_digit(), "#"))
        .collect();
    assert!(said.contains("Captain Rusk") && said.contains("Learn the watch"));
    for secret in [
        "mayor",
        "ferryman",
        "assassin",
        "river bell",
        "Target #",
        "\"number\":###",
        "specialist",
        "Defense",
        " by #",
        "hunter",
    ] {
        assert!(!said.contains(secret), "{secret}");
    }
}

#[test]
fn the_key_and_the_password_are_in_no_backup_and_come_back_from_no_rescue() {
    let mut network = eventful();
    let key = serde_json::to_value(key(&network)).unwrap();
    for node in &mut network.nodes {
        let stored: Vec<_> = node
            .device
            .snapshot()
            .into_iter()
            .map(|(key, text)| serde_json::json!({ "key": key, "text": text }))
            .collect();
        let rescue = serde_json::json!({ "format": "skillwright", "version": 2, "stored": stored })
            .to_string();
        for file in [node.library.backup(), File::read(rescue.as_bytes()).unwrap()] {
            assert!(
                !file.write().contains(key.as_str().unwrap()) && !file.write().contains("hunter2")
            );
        }
    }
}
