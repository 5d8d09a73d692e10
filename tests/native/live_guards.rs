//! What a live table refuses, and what it never lets out.

use crate::support::network::{GM, Network};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use serde_json::json;
use skillwright::{
    format::file::File,
    live::{Body, Cipher, Envelope, OtherVersion, Report, SheetNews},
    model::{
        live::{OutboxEntry, PlayerAction, SentChoice, SentRoll},
        setup::RollButton,
    },
    play::RuleError,
    rules::{
        atomic::TargetChoice,
        breakdown::Term,
        game::{Call, Game},
        id::Id,
    },
};
use std::collections::BTreeMap;

/// What the device `id` would encrypt its messages with.
fn cipher_of(network: &mut Network, id: &str) -> Cipher {
    Cipher::new(&network.key(), Some(id.into()), network.gm().library.dice())
}

fn encrypted(network: &Network, topic: &str, text: &str) -> Envelope {
    let payload = Payload { msg: text.as_bytes(), aad: topic.as_bytes() };
    let ciphertext =
        XChaCha20Poly1305::new(&network.key().0.into()).encrypt(&[7; 24].into(), payload);
    Envelope { topic: topic.to_owned(), bytes: [vec![7; 24], ciphertext.unwrap()].concat() }
}

/// A table where a call has been answered, and a wound has gone each way.
fn eventful() -> Network {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let id = network.tabs[1].character_id();
    network.send_call().unwrap();
    network.gm().hurt("Player 1", 5);
    network.settle();
    network.tabs[1].answer_table_call(15).unwrap();
    network.tabs[1].library.play(&id, |sheet| sheet.heal(2)).unwrap();
    network.settle();
    network
}

fn stored(network: &Network) -> Vec<BTreeMap<String, String>> {
    network.tabs.iter().map(|tab| tab.device.snapshot()).collect()
}

#[test]
fn garbage_replays_and_oversized_or_newer_messages_change_nothing() {
    for restarts in [false, true] {
        let mut network = eventful();
        if restarts {
            network.reload(GM);
            network.reload(1);
            network.settle();
        }
        let before = stored(&network);
        for old in network.traffic.clone() {
            let mut altered = old.clone();
            *altered.bytes.last_mut().unwrap() ^= 1;
            let texts = [
                "{",
                "[]",
                r#"{"version":2,"from":"x"}"#,
                r#"{"version":3,"new":true}"#,
                &" ".repeat(300_000),
            ];
            let forged = texts.map(|text| encrypted(&network, &old.topic, text));
            let empty = Envelope { bytes: Vec::new(), ..old.clone() };
            for envelope in [empty, altered, old].into_iter().chain(forged) {
                network.publish(envelope);
            }
            network.step();
        }
        assert_eq!(stored(&network), before);
        let presence = network.presence();
        assert_eq!((presence.seats.len(), presence.other_version), (1, Some(OtherVersion::Newer)));
    }
}

#[test]
fn a_device_on_the_old_protocol_is_told_to_update_and_keeps_its_seat() {
    let mut network = eventful();
    network.set_offline(1, true);
    network.settle();
    let (before, heard) = (stored(&network), network.traffic.len());
    let device = network.tabs[1].guest().device;
    let report = json!({ "seen": 0, "revision": 0, "applied": 0, "digest": "" });
    let old = json!({ "version": 1, "from": "phone", "run": 9, "number": 1, "device": device, "report": report });
    let cipher = cipher_of(&mut network, "reader");
    network.publish(encrypted(&network, &cipher.hosts_topic(), &old.to_string()));
    network.step();

    // Protocol 1 asks its user to update when it hears any message of a later version.
    let answer = network.traffic[heard..].last().unwrap();
    assert_eq!(answer.topic, cipher.players_topic(None));
    assert_eq!(cipher.decrypt(answer).unwrap().unwrap().version, 2);
    assert_eq!(network.presence().other_version, Some(OtherVersion::Older));
    assert_eq!(stored(&network), before);

    network.set_offline(1, false);
    for _ in 0..6 {
        network.settle();
    }
    let presence = network.presence();
    assert_eq!((presence.seats.len(), presence.other_version), (1, None));
}

#[test]
fn a_player_learns_that_the_gms_device_needs_an_update() {
    let mut network = eventful();
    let old = r#"{"version":1,"from":"tablet","run":9,"number":1,"online":true}"#;
    let topic = cipher_of(&mut network, "reader").players_topic(None);
    network.publish(encrypted(&network, &topic, old));
    network.step();
    assert_eq!(network.peer(1).presence().other_version, Some(OtherVersion::Older));
}

#[test]
fn a_flood_from_someone_who_holds_the_key_cannot_fill_storage() {
    let mut network = eventful();
    let gm = network.messages().into_iter().rfind(|message| message.device.is_none()).unwrap().from;
    let (sheet, guest) = (network.tabs[1].character(), network.tabs[1].guest());
    let (used, rolls) = (network.gm().device.used(), network.gm().rolls().len());
    let mut check = sheet.sheet.check(&Call::new(&sheet.sheet.settings())).unwrap();
    check.terms.0 = vec![Term::new("x".repeat(250), 1); 20];
    let choice = SentChoice::Check { check, name: String::new(), offered: Vec::new() };
    let roll = SentRoll { session: 0, choice, faces: vec![10], entered: 0, cost: None };
    let report = |number: usize| Report {
        outbox: vec![OutboxEntry {
            id: format!("9{number:012}-aaaa").as_str().into(),
            action: PlayerAction::Roll(Box::new(roll.clone())),
        }],
        ..Report::default()
    };
    let send = |network: &mut Network, cipher: &mut Cipher, report| {
        let body = Body::Report(Box::new(report));
        network.publish(cipher.encrypt(cipher.hosts_topic(), Some(&gm), body));
    };

    for stranger in 0..200 {
        let mut cipher = cipher_of(&mut network, &format!("stranger{stranger}"));
        send(
            &mut network,
            &mut cipher,
            Report {
                copy: SheetNews { sheet: Some(sheet.clone()), ..SheetNews::default() },
                ..report(0)
            },
        );
    }
    network.step();
    assert_eq!((network.presence().join_requests.len(), network.gm().device.used()), (20, used));

    let mut impostor = cipher_of(&mut network, guest.device.as_str());
    impostor.begin(i32::MAX);
    for number in 0..1_000 {
        send(&mut network, &mut impostor, report(number));
    }
    network.step();
    // The lower bound shows that the limit stopped the flood, and not a fault in its messages.
    let logged = network.gm().rolls().len() - rolls;
    assert!((55..=60).contains(&logged), "{logged} rolls");
    assert!(network.gm().device.used() < used + 60_000);
}

#[test]
fn nothing_secret_is_ever_put_in_a_message() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let id = network.tabs[1].character_id();
    network.gm().edit_table(|table| {
        table.notes = "The mayor did it".into();
        table.change_seat(&id, |seat| seat.notes = "Is the mayor".into());
    });
    network.gm().ask(|call| call.target = TargetChoice::Number(777));
    network.gm().call(|current| current.set_hidden(true));
    network.send_call().unwrap();
    network.settle();
    network.tabs[1].answer_table_call(10).unwrap();
    network.settle();

    network.gm().call(|current| {
        current.rename("Hear the assassin");
        current.set_secret(true);
    });
    network.roll_for(1, 2).unwrap();
    assert_eq!(network.send_call(), Err(RuleError::SecretCall.into()));
    network.gm().start_battle();
    let attack = network.gm().attack("Captain Rusk", None, &["Player 1"]);
    network.gm().throw(&RollButton::Attack, &attack, &[19]);
    network.settle();

    let from_gm = network.messages().into_iter().filter(|message| message.device.is_none());
    let said: String = from_gm.map(|message| message.write()).collect();
    assert!(said.contains("Captain Rusk") && said.contains("Learn the watch"));
    for secret in [
        "mayor",
        "assassin",
        "river bell",
        ":777",
        "\"target\"",
        "specialist",
        "Defense",
        "defence",
        "hunter",
    ] {
        assert!(!said.contains(secret), "{secret}");
    }
}

#[test]
fn the_key_and_the_password_are_in_no_backup_and_come_back_from_no_rescue() {
    let mut network = eventful();
    let key = serde_json::to_value(network.key()).unwrap();
    for tab in &mut network.tabs {
        let stored: Vec<_> = tab
            .device
            .snapshot()
            .into_iter()
            .map(|(key, text)| serde_json::json!({ "key": key, "text": text }))
            .collect();
        let rescue = serde_json::json!({ "format": "skillwright", "version": 2, "stored": stored })
            .to_string();
        for file in [tab.library.backup(), File::read(rescue.as_bytes()).unwrap()] {
            assert!(
                !file.write().contains(key.as_str().unwrap()) && !file.write().contains("hunter2")
            );
        }
    }
}
