//! Portraits: what is one, and where they travel.

use crate::support::{
    character,
    device::{
        backup_from, edit, file_from, held, link_from, receive, receive_unasked, titles,
        two_with_wren,
    },
    linked,
    network::{GM, Network},
    one_player::{PHONE, hurt_on, settled_wounds},
    pictures::{data_url, jpeg, portrait},
    table,
};
use skillwright::{
    format::{Kind, link::Link},
    library::{ImportStatus, Library},
    live::Body,
    model::{
        Character, Document, Invite,
        crop::Crop,
        portrait::{
            MOST_BYTES, PhotoError, Portrait, PortraitError, check_photo_bytes, check_photo_pixels,
        },
    },
    rules::{game::Game, id::Id},
};
use std::sync::Arc;

fn set_portrait(library: &mut Library, id: &str, word: Option<&str>) {
    edit(library, id, |own| own.portrait = word.map(portrait));
}

#[test]
fn only_a_small_jpeg_is_a_portrait() {
    let of_size = |bytes| data_url(&jpeg(256, &"x".repeat(bytes - jpeg(256, "").len())));
    for (url, error) in [
        (of_size(MOST_BYTES), None),
        (of_size(MOST_BYTES + 1), Some(PortraitError::TooLarge)),
        (data_url(&jpeg(60_000, "")), Some(PortraitError::TooLarge)),
        ("https://example.com/face.jpg".to_owned(), Some(PortraitError::NotJpeg)),
        ("data:image/svg+xml;base64,PHN2Zy8+".to_owned(), Some(PortraitError::NotJpeg)),
        (data_url(b"<svg onload='alert(1)'/>"), Some(PortraitError::NotJpeg)),
        (data_url(&[0xFF, 0xD8, 0xFF]), Some(PortraitError::NotJpeg)),
        (data_url(&jpeg(256, "")) + "\"", Some(PortraitError::NotJpeg)),
    ] {
        assert_eq!(Portrait::from_data_url(&url).err(), error, "{url:.60}");
    }
}

#[test]
fn a_huge_or_unreadable_photo_is_refused_before_it_is_decoded() {
    assert_eq!(check_photo_pixels(&jpeg(8_000, "")), Ok(()));
    assert_eq!(check_photo_pixels(&jpeg(8_001, "")), Err(PhotoError::TooManyPixels));
    assert_eq!(check_photo_pixels(b"Dear diary, today I rolled a 1"), Err(PhotoError::Unreadable));
    assert_eq!(check_photo_pixels(b""), Err(PhotoError::Unreadable));
    assert_eq!(check_photo_bytes(30_000_001), Err(PhotoError::TooManyBytes));
}

#[test]
fn dragging_never_takes_the_crop_off_the_photo() {
    let size = [400.0, 300.0];
    let far_left = Crop::default().dragged([9.0, 9.0], size).square(size);
    assert_eq!((far_left.left, far_left.top, far_left.side), (0.0, 0.0, 300.0));
    let zoomed = Crop { zoom: 3.0, ..Crop::default() };
    let far_right = zoomed.dragged([-9.0, -9.0], size).square(size);
    assert_eq!((far_right.left, far_right.top, far_right.side), (300.0, 200.0, 100.0));
}

#[test]
fn no_link_holds_a_portrait() {
    let wren = Character { portrait: Some(portrait("face")), ..character("Wren") };
    assert_eq!(linked(&wren).portrait, None);
    let invite = Link::Invite(Invite { heroes: vec![Arc::new(wren)], ..table().invite() });
    let Link::Invite(arrived) = Link::read(&invite.token()).unwrap() else {
        panic!("no invitation")
    };
    assert_eq!(arrived.heroes[0].portrait, None);
}

#[test]
fn a_file_brings_a_portrait_and_a_link_leaves_it_alone() {
    let (mut phone, mut tablet) = two_with_wren();
    let shared = Document::from(held(&phone, "wren")).build_digest();
    set_portrait(&mut phone, "wren", Some("face"));
    assert!(!Document::from(held(&phone, "wren")).changed_since(Some(&shared)));
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Same);
    assert_eq!(receive_unasked(&mut tablet, file_from(&phone, "wren")), ImportStatus::Newer);

    edit(&mut phone, "wren", |wren| wren.name = "Wren the Bold".to_owned());
    receive_unasked(&mut tablet, link_from(&phone, "wren"));
    assert_eq!(held(&tablet, "wren").portrait, Some(portrait("face")));

    set_portrait(&mut phone, "wren", None);
    receive_unasked(&mut tablet, backup_from(&mut phone));
    assert_eq!(held(&tablet, "wren").portrait, None);
}

#[test]
fn two_new_portraits_are_both_kept() {
    let (mut phone, mut tablet) = two_with_wren();
    let before = titles(&tablet, Kind::Character).len();
    set_portrait(&mut phone, "wren", Some("smiling"));
    set_portrait(&mut tablet, "wren", Some("frowning"));
    receive(&mut tablet, file_from(&phone, "wren"));
    let kept: Vec<_> = tablet.characters().iter().filter_map(|it| it.portrait.clone()).collect();
    assert!(kept.contains(&portrait("smiling")) && kept.contains(&portrait("frowning")));
    assert_eq!(tablet.characters().len(), before + 1);
}

#[test]
fn a_live_table_gets_a_portrait_once_and_not_with_every_wound() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let id = network.tabs[PHONE].character_id();
    let at_table = |network: &Network| {
        network.tabs[GM].table().member(&id).unwrap().character.portrait.clone()
    };
    for word in [Some("face"), None, Some("hood")] {
        set_portrait(&mut network.tabs[PHONE].library, id.as_str(), word);
        network.settle();
        assert_eq!(at_table(&network), word.map(portrait));
    }

    let earlier = network.messages().len();
    for tab in [PHONE, GM] {
        hurt_on(&mut network, tab, 1);
        network.settle();
    }
    assert_eq!(settled_wounds(&mut network), [2, 2]);
    let mut sheets = Vec::new();
    for message in network.messages().into_iter().skip(earlier) {
        match message.body {
            Body::Report(report) => sheets.extend(report.copy.sheet),
            Body::View(update) => sheets.extend(update.copy.sheet),
            Body::Ping {} | Body::Pong {} | Body::SeatStatus(_) => {}
        }
    }
    assert!(sheets.len() >= 2 && sheets.iter().all(|sheet| sheet.portrait.is_none()));
    assert_eq!(at_table(&network), Some(portrait("hood")));
    assert_eq!(network.tabs[PHONE].character().portrait, Some(portrait("hood")));
}
