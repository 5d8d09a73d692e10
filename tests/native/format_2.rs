//! Format 2 as frozen. Every later release must open these fixtures, so they never change.

use crate::support::{
    device::{Device, receive},
    file,
};
use serde_json::Value;
use skillwright::format::{link::Link, paste::Pasted};

const BACKUP: &str = include_str!("../fixtures/v2/backup.json");

/// A later format may add fields, and must keep all that `frozen` holds.
fn assert_holds(written: &Value, frozen: &Value, path: &str) {
    match frozen {
        Value::Object(fields) => fields
            .iter()
            .filter(|(key, _)| !["version", "backedUp"].contains(&key.as_str()))
            .for_each(|(key, field)| assert_holds(&written[key], field, &format!("{path}.{key}"))),
        Value::Array(items) => {
            assert_eq!(written.as_array().map(Vec::len), Some(items.len()), "{path}");
            items.iter().enumerate().for_each(|(at, item)| assert_holds(&written[at], item, path));
        }
        _ => assert_eq!(written, frozen, "{path}"),
    }
}

fn assert_whole(written: &str, frozen: &str) {
    let [written, frozen] = [written, frozen].map(|text| serde_json::from_str(text).unwrap());
    assert_holds(&written, &frozen, "");
}

#[test]
fn files_open_whole() {
    for frozen in [include_str!("../fixtures/v2/file.json"), BACKUP] {
        assert_whole(&file(frozen).write(), frozen);
    }
}

#[test]
fn a_backup_restores_whole() {
    let device = Device::default();
    receive(&mut device.open(), file(BACKUP));
    assert_whole(&device.open().backup().write(), BACKUP);
}

#[test]
fn storage_opens_whole_with_no_room_and_is_not_rewritten() {
    let device =
        Device::holding(serde_json::from_str(include_str!("../fixtures/v2/storage.json")).unwrap());
    let before = device.snapshot();
    device.leave_room(0);
    assert_whole(&device.open().backup().write(), BACKUP);
    assert_eq!(device.snapshot(), before);
}

#[test]
fn links_open_whole() {
    let frozen = include_str!("../fixtures/v2/links.txt");
    let links = Pasted::read(frozen).unwrap().links;
    assert_eq!(
        links.iter().map(Link::title).collect::<Vec<_>>(),
        [
            "Björn",
            "Check: Calm the hounds",
            "Gift: Lantern",
            "Challenge: Björn",
            "Invitation to Friday Night"
        ]
    );
    for link in links {
        assert_eq!(Link::read(&link.token()).as_ref(), Ok(&link));
    }
}
