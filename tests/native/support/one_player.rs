//! A live table with one player, who may have a second phone.

use super::{
    device::{Device, receive},
    network::{GM, Network},
    scene::Scene,
};
use skillwright::{
    format::file::File,
    live::tables_copy,
    model::{
        live::{OpenQuestion, PlayerSeat},
        merge::{DifferenceKind, Resolution},
    },
    rules::game::Sheet,
};

pub const PHONE: usize = 1;

/// A new device that has imported `file`, and shows the same place as `other`.
pub fn another_device(other: &Scene, file: File) -> Scene {
    let device = Device::default();
    let mut library = device.open();
    receive(&mut library, file);
    Scene { device, library, place: other.place.clone() }
}

/// A player scans the invitation and joins, and the GM admits them.
pub fn sit_down(network: &mut Network, phone: usize) {
    network.go_live();
    network.scan_invitation(phone);
    network.join(phone);
    network.settle();
    network.admit_all();
}

/// Changes the player's state of play on one device, which may be the GM's.
pub fn play_on(network: &mut Network, tab: usize, change: impl FnOnce(&mut Sheet)) {
    let id = network.tabs[PHONE].character_id();
    if tab == GM {
        network.gm().edit_table(|table| table.play(&id, change));
    } else {
        network.tabs[tab].library.play(&id, change).unwrap();
    }
}

pub fn hurt_on(network: &mut Network, tab: usize, amount: i32) {
    play_on(network, tab, |sheet| sheet.hurt(amount));
}

/// The player's sheet, as one device has it.
pub fn sheet_on(network: &Network, tab: usize) -> Sheet {
    let id = network.tabs[PHONE].character_id();
    Sheet::clone(&network.tabs[tab].actor(&id.to_string()).sheet)
}

pub fn wounds_on(network: &Network, tab: usize) -> i32 {
    sheet_on(network, tab).health().unwrap().missing()
}

/// The wounds at the table and on the phone, once messages have settled.
pub fn settled_wounds(network: &mut Network) -> [i32; 2] {
    network.settle();
    [GM, PHONE].map(|tab| wounds_on(network, tab))
}

pub fn seat(network: &Network) -> PlayerSeat {
    let gm = &network.tabs[GM];
    gm.library.live(&gm.place).unwrap().host().unwrap().seats[0].clone()
}

pub fn is_something_waiting(network: &Network) -> bool {
    seat(network).has_something_waiting(&network.tabs[GM].table())
}

pub fn question(phone: &Scene) -> Option<OpenQuestion> {
    phone.guest().open_question(&phone.character())
}

/// Gives one answer to all that the player is asked or offered of the table's copy.
pub fn answer(phone: &mut Scene, resolution: Resolution) {
    let id = phone.character_id();
    for (pool, _) in phone.character().disputes() {
        phone.library.settle_dispute(&id, pool, resolution).unwrap();
    }
    let Some(merge) = phone.guest().waiting_merge(&phone.character()) else { return };
    let open = merge.differences().into_iter().filter(|it| it.kind != DifferenceKind::Older);
    let paths: Vec<_> = open.map(|it| it.path.clone()).collect();
    tables_copy::answer(&mut phone.library, &id, &paths, resolution).unwrap();
}
