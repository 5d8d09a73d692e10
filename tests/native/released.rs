//! Format 1 as released. Every later release must open these fixtures, so they never change.

use crate::support::{BACKUP, device::Device, file};
use serde_json::Value;
use skillwright::document::{link::Link, paste::Pasted};
use std::collections::BTreeMap;

#[test]
fn a_version_1_file_opens_whole() {
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&file(BACKUP).write()), json(BACKUP));
}

#[test]
fn version_1_storage_opens_whole() {
    let device = Device::default();
    device.items.replace(
        serde_json::from_str::<BTreeMap<_, _>>(include_str!("../fixtures/v1/storage.json"))
            .unwrap(),
    );
    let (opened, expected) = (device.open().backup(), file(BACKUP));
    assert_eq!(opened.records.len(), expected.records.len());
    assert!(expected.records.iter().all(|record| opened.records.contains(record)));
}

#[test]
fn version_1_links_open_whole() {
    let links = Pasted::read(include_str!("../fixtures/v1/links.txt")).unwrap().links;
    let records = file(BACKUP).records;
    let character = |index: usize| Link::Character(records[index].character().unwrap().clone());
    let table = records[2].table().unwrap();
    assert_eq!(links[..3], [character(0), character(1), Link::Invite(table.invite())]);
    assert!(
        matches!(&links[3], Link::Check(shared) if shared.check == table.challenges[0].checks[0])
    );
}
