//! The connection to a relay, and the words for what can go wrong with it.

use skillwright::{
    live::{Command, ConnectError, Envelope, MqttClient, Subscription},
    model::live::{AddressError, NoDefaultRelay, Relay},
};

const ACCEPTED: [u8; 4] = [0x20, 2, 0, 0];
const SUBSCRIBED: [u8; 5] = [0x90, 3, 0, 1, 0];

fn envelope(size: usize) -> Envelope {
    Envelope { topic: "room".into(), bytes: vec![9; size] }
}

fn subscription() -> Subscription {
    Subscription { topics: vec!["room".into()], will: Some(envelope(1)) }
}

fn redials(mqtt: &mut MqttClient) -> bool {
    mqtt.take_commands().iter().any(|command| matches!(command, Command::Open(_)))
}

fn greeted(answers: &[&[u8]]) -> MqttClient {
    let mut mqtt = MqttClient::new(Relay::at("ws://relay"), false);
    mqtt.tick(0);
    mqtt.opened("me".into(), subscription(), 0);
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
        assert_eq!(found, Some(connect_error));
        mqtt.tick(20_000);
        mqtt.tick(60_000);
        assert!(redials(&mut mqtt));
    }
}

#[test]
fn an_https_page_tries_a_plain_relay_and_then_explains() {
    for (address, error) in [
        ("ws://10.0.0.5:8080/relay", ConnectError::MixedContent),
        ("wss://relay", ConnectError::Unreachable),
    ] {
        let mut mqtt = MqttClient::new(Relay::at(address), true);
        mqtt.tick(0);
        assert!(redials(&mut mqtt));
        mqtt.closed(0);
        assert_eq!(mqtt.connect_error, Some(error));
    }
}

#[test]
fn a_relay_that_hangs_up_on_each_publish_is_redialled_ever_more_slowly() {
    let mut mqtt = MqttClient::new(Relay::at("ws://relay"), false);
    let mut dials = 0;
    for now in (0..60_000).step_by(100) {
        mqtt.tick(now);
        if redials(&mut mqtt) {
            dials += 1;
            mqtt.opened("me".into(), subscription(), now);
            mqtt.received(&[&ACCEPTED[..], &SUBSCRIBED].concat(), now);
            assert!(mqtt.is_open());
            mqtt.closed(now);
        }
    }
    assert!((12..=17).contains(&dials), "{dials}");
}

#[test]
fn a_device_that_only_listens_still_pings() {
    const PING: [u8; 2] = [0xc0, 0];
    let mut mqtt = greeted(&[&ACCEPTED, &SUBSCRIBED]);
    mqtt.publish(envelope(5), 0);
    let Command::Send(published) = mqtt.take_commands().remove(0) else {
        panic!("nothing was sent")
    };
    for now in (0..=30_000).step_by(1_000) {
        mqtt.received(&published, now);
        mqtt.tick(now);
    }
    assert_eq!(mqtt.take_commands(), [Command::Send(PING.to_vec())]);
}

#[test]
fn a_dead_socket_is_replaced_within_two_seconds_of_waking() {
    let mut mqtt = greeted(&[&ACCEPTED, &SUBSCRIBED]);
    mqtt.wake(1_000);
    mqtt.tick(2_000);
    assert!(!redials(&mut mqtt));
    mqtt.tick(2_500);
    assert!(redials(&mut mqtt));
}

#[test]
fn only_a_public_page_with_no_list_picks_the_public_relays() {
    let private = [
        "localhost",
        "app.localhost",
        "127.0.0.1",
        "127.9.9.9",
        "0.0.0.0",
        "10.0.0.5",
        "172.20.1.1",
        "192.168.1.4",
        "169.254.3.3",
        "100.100.1.1",
        "[::1]",
        "[fd12::1]",
        "[fe80::1]",
        "[::ffff:7f00:1]",
        "laptop",
        "laptop.local",
        "laptop.local.",
        "table.test",
        "nas.home.arpa",
        "",
    ];
    for host in private {
        assert_eq!(Relay::defaults(None, host), Err(NoDefaultRelay::PrivatePage), "{host}");
    }
    for host in ["games.example.org", "203.0.113.9", "172.32.0.1", "[2001:db8::1]"] {
        let relays = Relay::defaults(None, host).unwrap();
        let operators: Vec<_> = relays.iter().filter_map(Relay::public_operator).collect();
        assert_eq!(operators, ["EMQX", "Eclipse Mosquitto"]);
    }
}

#[test]
fn a_hosts_list_of_relays_is_used_or_refused_but_never_passed_over() {
    let listed = |text| Relay::defaults(Some(text), "games.example.org");
    let both = Ok(vec![Relay::at("wss://one.example.org"), Relay::at("ws://two:8080/mqtt")]);
    assert_eq!(
        listed(
            "\u{feff}[\"one.example.org\", \"ws://two:8080/mqtt\", \"wss://one.example.org\"]\r\n"
        ),
        both
    );
    for broken in ["", "[]", "{}", "[1]", r#"["a","b","c","d","e"]"#, r#"["a",]"#] {
        assert_eq!(listed(broken), Err(NoDefaultRelay::ListUnreadable), "{broken}");
    }
    assert_eq!(
        listed(r#"["mqtt://a"]"#),
        Err(NoDefaultRelay::BadAddress(AddressError::NoWebSocket))
    );
}

#[test]
fn packets_may_be_split_anywhere_and_one_too_large_is_skipped() {
    let mut mqtt = greeted(&[&ACCEPTED, &SUBSCRIBED]);
    for size in [5, 400_000, 200] {
        mqtt.publish(envelope(size), 0);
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
