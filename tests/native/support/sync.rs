//! Two devices that sync over brokers in memory.

use super::brokers::{Brokers, two_relays};
use skillwright::{
    library::Library,
    live::{
        Connection,
        sync::{DeviceSync, SyncOptions, SyncStage, SyncStatus},
    },
    play::Place,
};

pub struct Syncing<'a> {
    pub brokers: Brokers,
    pub libraries: [&'a mut Library; 2],
    pub connections: [Connection<DeviceSync>; 2],
    /// How many parts either device has asked about.
    pub questions: usize,
}

pub fn options(handed_over: &[Place]) -> SyncOptions {
    SyncOptions { name: "laptop".into(), handed_over: handed_over.to_vec() }
}

pub fn connection(sync: DeviceSync) -> Connection<DeviceSync> {
    Connection::new(sync, &two_relays(), false)
}

/// Syncs to the end with the default answers, pairing first if need be. Gives how many parts were asked about.
pub fn sync(one: &mut Library, other: &mut Library) -> usize {
    let mut syncing = Syncing::start(one, other, &[]);
    syncing.finish();
    syncing.questions
}

impl<'a> Syncing<'a> {
    /// `one` shows a code and `other` opens it, unless they are paired. Only `one` hands tables over.
    pub fn start(one: &'a mut Library, other: &'a mut Library, handed_over: &[Place]) -> Self {
        let pairs =
            one.pair(other.device_key().public()).zip(other.pair(one.device_key().public()));
        let syncs = match pairs {
            Some((pair, back)) => [
                DeviceSync::with_pair(one, &pair, options(handed_over)),
                DeviceSync::with_pair(other, &back, options(&[])),
            ],
            None => {
                let showing = DeviceSync::showing_code(one, two_relays(), options(handed_over));
                let SyncStage::ShowingCode(code) = showing.status(0).stage else {
                    panic!("no code")
                };
                [showing, DeviceSync::opening_code(other, &code, options(&[]))]
            }
        };
        Self {
            brokers: Brokers::default(),
            libraries: [one, other],
            connections: syncs.map(connection),
            questions: 0,
        }
    }

    pub fn status(&self, device: usize) -> SyncStatus {
        self.connections[device].endpoint.status(self.brokers.now)
    }

    /// Lets a moment pass, in which nobody taps anything.
    pub fn wait(&mut self) {
        self.brokers.now += Brokers::STEP;
        for device in 0..2 {
            self.brokers.drive(device, &mut self.connections[device], self.libraries[device]);
        }
    }

    /// The same, and the user confirms, and takes the default answers.
    pub fn step(&mut self) {
        self.wait();
        for device in 0..2 {
            let stage = self.status(device).stage;
            let sync = &mut self.connections[device].endpoint;
            match stage {
                SyncStage::Confirming { .. } => sync.confirm(),
                SyncStage::Asking(plan) => {
                    self.questions +=
                        plan.import.candidates.iter().map(|it| it.conflicts().len()).sum::<usize>();
                    sync.answer(self.libraries[device], &plan);
                }
                _ => {}
            }
        }
    }

    pub fn finish(&mut self) {
        let deadline = self.brokers.now + 120_000;
        while (0..2).any(|device| self.status(device).stage != SyncStage::Finished) {
            assert!(
                self.brokers.now < deadline,
                "stuck at {:?}",
                [0, 1].map(|it| self.status(it).stage)
            );
            self.step();
        }
    }

    /// The user taps Done, or closes the dialog.
    pub fn close(&mut self, device: usize) {
        let (connection, now) = (&mut self.connections[device], self.brokers.now);
        if let Some(last) = connection.endpoint.closing_envelope(now) {
            for (relay, command) in connection.finish(&last, now) {
                self.brokers.carry_out((device, relay), command);
            }
        }
        for relay in 0..2 {
            self.brokers.set_reachable(device, relay, false);
        }
    }

    pub fn bytes_sent(&self) -> usize {
        self.brokers.traffic.iter().filter(|it| it.relay == 0).map(|it| it.bytes.len()).sum()
    }
}
