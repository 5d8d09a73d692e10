//! A live table's whole connections: several relays, stopped timers, the GM's pace, and other devices.

use crate::support::{
    brokers::{Brokers, two_relays},
    device::Device,
    network::{GM, Network},
    scene::Scene,
    sync::Syncing,
};
use skillwright::{
    live::{
        Applicant, Connection, Peer, Presence, Recovery, RecoveryStatus, RelayStatus, TableStatus,
        Uptime, hosting, joining,
    },
    model::live::SeatStatus,
    rules::{
        atomic::Skill,
        game::{Game, Sheet},
    },
};
use std::sync::Arc;

/// The tabs of a [`Network`], connected through brokers instead.
struct Evening {
    network: Network,
    brokers: Brokers,
    connections: Vec<Option<Connection<Peer>>>,
}

impl Evening {
    fn new(players: usize) -> Self {
        let mut network = Network::seated(Game::Atomic, players, 0);
        network.host(|library, id| hosting::go_live(library, id, two_relays()));
        for player in network.players() {
            network.scan_invitation(player);
            network.join(player);
        }
        let mut evening = Self { network, brokers: Brokers::default(), connections: Vec::new() };
        evening.wait(2_000);
        assert_eq!(evening.presence(GM).seats.len(), players);
        evening
    }

    fn wait(&mut self, time: Uptime) {
        self.connections.resize_with(self.network.tabs.len(), || None);
        for _ in 0..time / Brokers::STEP {
            self.brokers.now += Brokers::STEP;
            for (device, Scene { library, place, .. }) in self.network.tabs.iter_mut().enumerate() {
                let connection = &mut self.connections[device];
                if let Some(mut ended) = connection.take_if(|it| !it.endpoint.is_wanted(library)) {
                    assert_eq!(ended.endpoint.closing_envelope(library, self.brokers.now), None);
                    self.brokers.close_page(device);
                }
                if connection.is_none() && library.live(place).is_some_and(|live| live.on) {
                    *connection = Some(Connection::new(
                        Peer::new(library, place).unwrap(),
                        &two_relays(),
                        false,
                    ));
                }
                if let Some(connection) = connection {
                    self.brokers.drive(device, connection, library);
                }
            }
        }
    }

    fn status(&self, device: usize) -> TableStatus {
        TableStatus::of(self.connections[device].as_ref().unwrap())
    }

    fn presence(&self, device: usize) -> Presence {
        self.status(device).presence
    }

    /// Lets `time` pass, in which neither the GM nor the first player ever counts the other as away.
    fn stay_together(&mut self, time: Uptime) {
        for _ in 0..time / 100 {
            self.wait(100);
            assert!(
                self.presence(1).host && self.presence(GM).seats.len() == 1,
                "at {}",
                self.brokers.now
            );
        }
    }

    /// A call reaches the first player, and their answer the GM, within half a second each.
    fn call_and_answer(&mut self) {
        let logged = self.network.gm().rolls().len();
        self.network.gm().call(|current| current.start_new_check());
        self.network.send_call().unwrap();
        self.wait(500);
        self.network.tabs[1].answer_table_call(19).unwrap();
        self.wait(500);
        assert_eq!(self.network.gm().rolls().len(), logged + 1);
    }
}

#[test]
fn losing_either_relay_or_a_last_will_from_it_marks_nobody_away() {
    for relay in 0..2 {
        for cut_off in [&[GM][..], &[1], &[GM, 1]] {
            let mut evening = Evening::new(1);
            for device in cut_off {
                evening.brokers.set_reachable(*device, relay, false);
            }
            evening.stay_together(20_000);
            evening.call_and_answer();
            let failing = vec![two_relays()[relay].host().to_owned()];
            assert_eq!(evening.status(cut_off[0]).relays, RelayStatus::Open { failing });
        }
    }
}

#[test]
fn a_device_that_has_lost_every_relay_is_away_within_three_seconds() {
    let mut evening = Evening::new(1);
    for relay in 0..2 {
        evening.brokers.set_reachable(1, relay, false);
    }
    evening.wait(3_000);
    assert_eq!(evening.presence(GM).seats, []);
    evening.brokers.set_reachable(1, 1, true);
    evening.wait(6_000);
    evening.call_and_answer();
}

#[test]
fn tabs_whose_timers_run_once_a_minute_stay_present() {
    for throttled in [&[1][..], &[GM], &[GM, 1]] {
        let mut evening = Evening::new(1);
        evening.brokers.throttled = throttled.iter().copied().collect();
        evening.stay_together(200_000);
        evening.brokers.throttled.remove(&GM);
        evening.call_and_answer();
    }
}

#[test]
fn the_gm_sends_at_most_eight_messages_a_second_and_takes_each_roll_at_once() {
    let mut evening = Evening::new(8);
    for round in 1..=10 {
        for player in evening.network.players() {
            evening.network.tabs[player].roll_skill(Skill::Nature, 10);
            evening.wait(2 * Brokers::STEP);
        }
        assert_eq!(evening.network.gm().rolls().len(), 8 * round);
    }
    evening.wait(1_000);
    assert!(evening.network.players().all(|it| evening.network.tabs[it].guest().outbox.is_empty()));
    let sent = evening.brokers.traffic.iter().filter(|it| (it.device, it.relay) == (GM, 0));
    let times: Vec<_> = sent.map(|published| published.at).collect();
    assert!(times.len() > 20 && times.windows(9).all(|nine| nine[8] - nine[0] > 1_000));
}

#[test]
fn a_wiped_phone_gets_the_tables_copy_once_the_gm_approves() {
    let mut evening = Evening::new(1);
    evening.network.gm().hurt("Player 1", 7);
    let (invite, id) = (evening.network.invitation(), evening.network.tabs[1].character_id());
    assert_eq!(invite.seated, ["Player 1"]);
    let device = Device::default();
    let mut library = device.open();
    let recovery = Recovery::new(&mut library, &invite, "player 1").unwrap();
    let mut asking = Connection::new(recovery, &two_relays(), false);
    let mut ask = |evening: &mut Evening| {
        for _ in 0..100 {
            evening.brokers.drive(2, &mut asking, &mut library);
            evening.wait(Brokers::STEP);
        }
        (asking.endpoint.status.clone(), library.characters().len())
    };
    assert_eq!(ask(&mut evening), (RecoveryStatus::AwaitingApproval, 0));
    let request = evening.presence(GM).join_requests.remove(0);
    assert_eq!(request.applicant, Applicant::Returning("player 1".into()));
    evening.network.admit(&request);
    assert_eq!(ask(&mut evening), (RecoveryStatus::Recovered(id.clone()), 1));

    evening.brokers.close_page(2);
    evening.network.tabs.push(Scene {
        device,
        library,
        place: evening.network.tabs[1].place.clone(),
    });
    evening.wait(2_000);
    let tabs = &mut evening.network.tabs;
    assert_eq!(
        [1, 2].map(|it| tabs[it].guest().status),
        [SeatStatus::Removed, SeatStatus::Admitted]
    );
    assert_eq!(tabs[2].health("Player 1"), tabs[GM].health("Player 1"));
    tabs[2].roll_skill(Skill::Nature, 10);
    evening.wait(500);
    assert_eq!(evening.network.gm().rolls()[0].character, id);
}

#[test]
fn a_table_runs_on_the_device_that_took_it_up_last_even_with_a_slow_clock() {
    let mut evening = Evening::new(1);
    let (device, place) = (Device::default(), evening.network.gm().place.clone());
    device.skew.set(-3_600_000);
    let mut library = device.open();
    Syncing::start(&mut evening.network.gm().library, &mut library, std::slice::from_ref(&place))
        .finish();
    evening.network.tabs.push(Scene { device, library, place });

    for (taker, giver) in [(2, GM), (GM, 2)] {
        evening.network.gms_device = taker;
        evening.network.host(|library, id| hosting::go_live(library, id, two_relays()));
        evening.wait(4_000);
        assert_eq!([taker, giver].map(|it| evening.network.live(it).on), [true, false]);
        assert_eq!(evening.presence(taker).seats.len(), 1);
        evening.call_and_answer();
    }
}

#[test]
fn joining_applies_the_settings_and_a_newcomer_starts_at_the_partys_level() {
    let mut network = Network::asking_to_join(Game::Atomic, 1, 0);
    network.gm().edit_table(|table| {
        table.pitch = "Steal the bell.".into();
        for member in &mut table.party {
            let character = Arc::make_mut(&mut Arc::make_mut(member).character);
            if let Sheet::Atomic(sheet) = &mut character.sheet {
                sheet.level = 9;
            }
        }
    });
    let invite = network.invitation();
    assert_eq!((invite.level, invite.pitch.as_str()), (Some(9), "Steal the bell."));

    let phone = &mut network.tabs[1];
    assert!(!phone.character().sheet.has_settings(&invite.settings));
    let id = phone.character_id();
    joining::accept_invitation(&mut phone.library, &id, &invite).unwrap();
    assert!(phone.character().sheet.has_settings(&invite.settings));
}
