//! Format 3 as frozen. Every later release must open these fixtures, so they never change.

use crate::{
    format_2::assert_holds,
    support::{
        device::{Device, receive},
        file,
    },
};
use serde_json::Value;
use skillwright::format::{Kind, link::Link, paste::Pasted};

/// What each device stored, and the backup that it gave, in the middle of a live evening.
const DEVICES: [(&str, &str); 2] = [
    (include_str!("../fixtures/v3/gm-storage.json"), include_str!("../fixtures/v3/gm-backup.json")),
    (
        include_str!("../fixtures/v3/player-storage.json"),
        include_str!("../fixtures/v3/player-backup.json"),
    ),
];

fn assert_whole(written: &str, frozen: &str) {
    let [written, frozen]: [Value; 2] =
        [written, frozen].map(|text| serde_json::from_str(text).unwrap());
    assert_holds(&written, &frozen, "");
}

#[test]
fn a_file_with_every_field_opens_whole() {
    let frozen = include_str!("../fixtures/v3/file.json");
    assert_whole(&file(frozen).write(), frozen);
}

#[test]
fn backups_restore_whole() {
    for (_, backup) in DEVICES {
        let device = Device::default();
        receive(&mut device.open(), file(backup));
        assert_whole(&device.open().backup().write(), backup);
    }
}

#[test]
fn storage_opens_whole_with_no_room_and_is_not_rewritten() {
    for (storage, backup) in DEVICES {
        let device = Device::holding(serde_json::from_str(storage).unwrap());
        let before = device.snapshot();
        device.leave_room(0);
        let mut library = device.open();
        assert_eq!((library.unreadable().len(), library.count(Kind::Live)), (0, 1));
        assert_whole(&library.backup().write(), backup);
        assert_eq!(device.snapshot(), before);
    }
}

#[test]
fn links_open_whole() {
    let links = Pasted::read(include_str!("../fixtures/v3/links.txt")).unwrap().links;
    let titles: Vec<_> = links.iter().map(Link::title).collect();
    assert_eq!(
        titles,
        ["A letter", "Gift: Silver key", "Invitation to The Tollhouse Job", "Sable"]
    );
    for link in links {
        assert_eq!(Link::read(&link.token()).as_ref(), Ok(&link));
    }
}
