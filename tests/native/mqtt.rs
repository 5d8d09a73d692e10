//! The connection to a relay, and the words for what can go wrong with it.

use skillwright::{
    live::{Command, ConnectError, ConnectOptions, Envelope, MqttClient},
    model::live::{AddressError, Relay},
};

const ACCEPTED: [u8; 4] = [0x20, 2, 0, 0];
const SUBSCRIBED: [u8; 5] = [0x90, 3, 0, 1, 0];

fn envelope(size: usize) -> Envelope {
    Envelope { topic: "room".into(), bytes: vec![9; size] }
}

fn relay(address: &str) -> Relay {
    Relay { address: address.into(), ..Relay::default() }
}

fn greeted(answers: &[&[u8]]) -> MqttClient {
    let mut mqtt = MqttClient::new(relay("ws://relay"), false);
    mqtt.tick(0);
    mqtt.opened(
        ConnectOptions { client: "me".into(), topics: vec!["room".into()], will: envelope(1) },
        0,
    );
    for bytes in answers {
        mqtt.received(bytes, 0);
    }
    mqtt.take_commands();
    mqtt
}

#[test]
fn each_way_of_failing_is_named_and_tried_again() {
    let cases: [(&[&[u8]], ConnectError); 6] = [
        (&[], ConnectError::Silent),
        (&[&[0x20, 2, 0, 4]], ConnectError::Password),
        (&[&[0x20, 2, 0, 3]], ConnectError::Refused),
        (&[&ACCEPTED, &[0x90, 3, 0, 1, 0x80]], ConnectError::Refused),
        (&[&[0, 0]], ConnectError::NotMqtt),
        (&[&ACCEPTED, &SUBSCRIBED], ConnectError::Silent),
    ];
    for (answers, connect_error) in cases {
        let mut mqtt = greeted(answers);
        let found = (0..20).find_map(|second| {
            mqtt.tick(second * 1_000);
            mqtt.connect_error
        });
        mqtt.tick(60_000);
        assert_eq!(
            (found, mqtt.take_commands().last()),
            (Some(connect_error), Some(&Command::Open("ws://relay".into())))
        );
    }
}

#[test]
fn an_https_page_does_not_try_a_plain_relay_on_another_machine() {
    for (address, is_blocked) in
        [("ws://10.0.0.5:8080/relay", true), ("ws://localhost:8080", false), ("wss://relay", false)]
    {
        let mut mqtt = MqttClient::new(relay(address), true);
        mqtt.tick(0);
        assert_eq!(
            (
                mqtt.connect_error == Some(ConnectError::MixedContent),
                mqtt.take_commands().is_empty()
            ),
            (is_blocked, is_blocked)
        );
    }
}

#[test]
fn packets_may_be_split_anywhere_and_one_too_large_is_skipped() {
    let mut mqtt = greeted(&[&ACCEPTED, &SUBSCRIBED]);
    for size in [5, 400_000, 200] {
        mqtt.publish(envelope(size));
    }
    let bytes = |command| if let Command::Send(bytes) = command { bytes } else { Vec::new() };
    let stream: Vec<_> = mqtt.take_commands().into_iter().flat_map(bytes).collect();
    for size in [1, 7, 4_096, stream.len()] {
        assert_eq!(
            stream.chunks(size).flat_map(|chunk| mqtt.received(chunk, 0)).collect::<Vec<_>>(),
            [envelope(5), envelope(200)]
        );
    }
}

#[test]
fn addresses_as_people_type_them() {
    for (typed, meant) in [
        ("relay.example.org/mqtt", Ok("wss://relay.example.org/mqtt")),
        (" https://relay.example.org:8084/mqtt\n", Ok("wss://relay.example.org:8084/mqtt")),
        ("mqtt://relay.example.org:1883", Err(AddressError::NoWebSocket)),
        ("wss://me:pw@relay.example.org", Err(AddressError::Credentials)),
        ("", Err(AddressError::Unreadable)),
        ("my laptop", Err(AddressError::Unreadable)),
    ] {
        assert_eq!(Relay::address(typed), meant.map(str::to_owned));
    }
}
