//! What a live table refuses, and what it never lets out.

use crate::support::network::{GM, Network};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use serde_json::json;
use skillwright::{
    format::file::File,
    live::{
        Body, Cipher, Envelope, Frame, Knock, Message, Notice, Numbering, OtherVersion, Report,
        SheetNews, Topic, hosting,
    },
    model::{
        live::{Key, OutboxEntry, PlayerAction, PublicKey, SeatStatus, SentChoice, SentRoll},
        setup::RollButton,
    },
    play::RuleError,
    rules::{
        atomic::TargetChoice,
        breakdown::Term,
        game::{Call, Game},
        id::ConnectionId,
    },
};
use std::collections::BTreeMap;

/// A device that holds the invitation, and writes what it likes.
struct Forger {
    cipher: Cipher,
    numbering: Numbering,
}

impl Forger {
    fn new(network: &mut Network, own_key: &Key) -> Self {
        let mut numbering = Numbering::new(&mut network.gm().library);
        numbering.begin(i32::MAX);
        Self { cipher: network.cipher(own_key), numbering }
    }

    fn stranger(network: &mut Network) -> Self {
        let key = Key::random(network.gm().library.dice());
        Self::new(network, &key)
    }

    /// A message for the holder of `other`, in a frame that names `device`.
    fn envelope(
        &mut self,
        other: PublicKey,
        device: PublicKey,
        topic: Topic,
        to: &ConnectionId,
        body: Body,
    ) -> Envelope {
        let sealed = self.cipher.seal(other, &self.numbering.message(Some(to), body).write());
        Envelope {
            topic: self.cipher.topic(topic),
            bytes: Frame { device, sealed: &sealed }.write(),
        }
    }

    fn report(&mut self, network: &mut Network, to: &ConnectionId, report: Report) {
        let (host, own) = (network.device(GM), self.cipher.public_key);
        network.publish(self.envelope(
            host,
            own,
            Topic::ToHost,
            to,
            Body::Report(Box::new(report)),
        ));
    }
}

fn is_report(message: &Message) -> bool {
    matches!(message.body, Body::Report(_))
}

fn gms_connection(network: &mut Network) -> ConnectionId {
    network.messages().into_iter().rfind(|message| !is_report(message)).unwrap().from
}

fn topic(network: &mut Network, topic: Topic) -> String {
    Forger::stranger(network).cipher.topic(topic)
}

/// The `number`th of a run of long rolls.
fn long_roll(network: &Network, number: usize) -> Report {
    let sheet = &network.tabs[1].character().sheet;
    let mut check = sheet.check(&Call::new(&sheet.settings())).unwrap();
    check.terms.0 = vec![Term::new("x".repeat(250), 1); 20];
    let choice = SentChoice::Check { check, name: String::new(), offered: Vec::new() };
    let roll = SentRoll { session: 0, choice, faces: vec![10], entered: 0, cost: None };
    let id = format!("9{number:012}-aaaa").as_str().into();
    Report {
        outbox: vec![OutboxEntry { id, action: PlayerAction::Roll(Box::new(roll)) }],
        ..Report::default()
    }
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
    let report = json!({ "seen": 0, "revision": 0, "applied": 0, "digest": "" });
    let old = json!({ "version": 1, "from": "phone", "run": 9, "number": 1, "device": "old", "report": report });
    let cipher = Forger::stranger(&mut network).cipher;
    network.publish(encrypted(&network, &cipher.topic(Topic::NoticesToHost), &old.to_string()));
    network.step();

    // Protocol 1 asks its user to update when it hears any message of a later version.
    let answer = network.traffic[heard..].last().unwrap();
    assert_eq!(answer.topic, cipher.topic(Topic::NoticesToPlayers));
    assert!(
        cipher.decrypt_notice(answer).unwrap().unwrap().write().starts_with(r#"{"version":2,"#)
    );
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
    let topic = topic(&mut network, Topic::NoticesToPlayers);
    network.publish(encrypted(&network, &topic, old));
    network.step();
    assert_eq!(network.peer(1).presence().other_version, Some(OtherVersion::Older));
}

#[test]
fn a_flood_from_strangers_or_from_a_seat_cannot_fill_storage() {
    let mut network = eventful();
    let (gm, sheet) = (gms_connection(&mut network), network.tabs[1].character());
    let (used, rolls) = (network.gm().device.used(), network.gm().rolls().len());
    for _ in 0..100 {
        let copy = SheetNews { sheet: Some(sheet.clone()), ..SheetNews::default() };
        let report = Report { copy, ..long_roll(&network, 0) };
        Forger::stranger(&mut network).report(&mut network, &gm, report);
    }
    network.step();
    assert_eq!((network.presence().join_requests.len(), network.gm().device.used()), (20, used));

    let own_key = network.live(1).own_key.clone().unwrap();
    let mut seated = Forger::new(&mut network, &own_key);
    for number in 0..1_000 {
        let report = long_roll(&network, number);
        seated.report(&mut network, &gm, report);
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

    let from_gm = network.messages().into_iter().filter(|message| !is_report(message));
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
    let keys =
        [Some(network.key()), network.live(GM).own_key.clone(), network.live(1).own_key.clone()];
    let keys = keys.map(|key| serde_json::to_value(key).unwrap().as_str().unwrap().to_owned());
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
                keys.iter().all(|key| !file.write().contains(key))
                    && !file.write().contains("hunter2")
            );
        }
    }
}

/// Two seated players, of whom the second is then removed, and a third who never had a seat.
fn with_outsiders() -> Network {
    let mut network = Network::asking_to_join(Game::Atomic, 3, 0);
    for request in network.presence().join_requests {
        if request.device != network.device(3) {
            network.admit(&request);
        }
    }
    network.settle();
    let removed = network.tabs[2].character_id();
    network.host(|library, table| hosting::remove_seat(library, table, &removed));
    network
}

#[test]
fn a_holder_of_the_invitation_with_no_seat_or_a_removed_one_learns_nothing() {
    let mut network = with_outsiders();
    let start = network.traffic.len();
    network.send_call().unwrap();
    network.gm().hurt("Player 2", 5);
    network.settle();
    network.join(2);
    network.tabs[1].answer_table_call(15).unwrap();
    network.settle();

    assert!(network.readable_by(1, start).iter().any(|it| matches!(it.body, Body::View(_))));
    for outsider in [2, 3] {
        let mut heard = network.readable_by(outsider, start);
        heard.retain(|message| !is_report(message));
        assert!(!heard.is_empty());
        for message in heard {
            let says_nothing = matches!(
                message.body,
                Body::Ping {}
                    | Body::Pong {}
                    | Body::SeatStatus(SeatStatus::Waiting | SeatStatus::Removed)
            );
            assert!(says_nothing, "{message:?}");
        }
    }
    let cipher = Forger::stranger(&mut network).cipher;
    let notices = network.traffic.iter().filter_map(|envelope| cipher.decrypt_notice(envelope));
    let said: String = notices.map(|notice| notice.unwrap().write()).collect();
    assert!(said.contains("hostOnline") && !said.contains("Player"));
}

#[test]
fn a_player_reads_only_what_is_theirs() {
    let mut network = Network::seated(Game::Atomic, 2, 0);
    let [one, other] = [1, 2].map(|player| network.readable_by(player, 0));
    assert!(!one.is_empty() && one.iter().all(|message| !other.contains(message)));
    assert_eq!(one.len() + other.len(), network.messages().len());
}

#[test]
fn nobody_can_write_as_the_gm_or_as_another_player() {
    let mut network = with_outsiders();
    network.gm().hurt("Player 1", 5);
    network.settle();
    let (gm, host, victim) = (gms_connection(&mut network), network.device(GM), network.device(1));
    let phone = network.readable_by(1, 0).into_iter().rfind(is_report).unwrap().from;
    let before = stored(&network);

    for outsider in [2, 3] {
        let own_key = network.live(outsider).own_key.clone().unwrap();
        let mut forger = Forger::new(&mut network, &own_key);
        let knock = Knock { former_device: Some("guess".into()), ..Knock::default() };
        let report = Report { knock, ..long_roll(&network, outsider) };
        forger.report(&mut network, &gm, report.clone());
        let as_victim =
            forger.envelope(host, victim, Topic::ToHost, &gm, Body::Report(Box::new(report)));
        let removal = Body::SeatStatus(SeatStatus::Removed);
        let as_gm = forger.envelope(victim, victim, Topic::ToPlayers, &phone, removal);
        let started = URL_SAFE_NO_PAD.encode(forger.cipher.seal(host, "7000000000000"));
        let takeover = Notice::HostOnline { key: forger.cipher.public_key, started };
        let notices = [
            (Topic::NoticesToPlayers, takeover),
            (Topic::NoticesToPlayers, Notice::Gone(host)),
            (Topic::NoticesToHost, Notice::Gone(victim)),
        ];
        let notices = notices.map(|(topic, notice)| forger.cipher.encrypt_notice(topic, &notice));
        for envelope in [as_victim, as_gm].into_iter().chain(notices) {
            network.publish(envelope);
        }
        network.settle();
    }
    assert_eq!(stored(&network)[..=1], before[..=1]);
    assert_eq!(network.presence().seats, [network.tabs[1].character_id()]);
}
