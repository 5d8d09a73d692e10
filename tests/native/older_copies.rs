//! Copies that were related in formats 1 and 2 stay related, and their live tables lose nothing.

use crate::support::{
    BACKUP_1, BACKUP_2,
    device::{
        Device, add_item, backup_from, code_from, edit, edit_sheet, held, inventory, level,
        library_with, link_from, play, preview, receive, receive_resolving, receive_unasked,
        sheet_of, table_id,
    },
    file,
    network::{GM, Network},
    one_player::{PHONE, answer, is_something_waiting, question, sheet_on},
    scene::Scene,
};
use serde_json::{Value, json};
use skillwright::{
    format::{file::File, link::Link, paste::Pasted},
    library::{ImportStatus, Library, Saving, Storage},
    live::hosting,
    model::{
        Document,
        live::{Offer, OpenQuestion},
        merge::Resolution,
    },
    play::Place,
};

const BJORN: &str = "skillwright:character:bjorn";
const BJORN_AT_TABLE: &str = "skillwright:table:8442cd42:member:bjorn";
const HOST: &str = "skillwright:live:table:8442cd42";

fn device_1() -> Device {
    Device::holding(serde_json::from_str(include_str!("../fixtures/v1/storage.json")).unwrap())
}

fn device_2() -> Device {
    Device::holding(serde_json::from_str(include_str!("../fixtures/v2/storage.json")).unwrap())
}

/// Changes a stored record as the release that wrote it might have.
fn rewrite(device: &Device, key: &str, change: impl FnOnce(&mut Value)) {
    let mut json = serde_json::from_str(&device.get(key).unwrap()).unwrap();
    change(&mut json);
    device.set(key, &json.to_string()).unwrap();
}

fn characters_in(links: &str) -> File {
    let mut all = File::default();
    for link in Pasted::read(links).unwrap().links {
        if let Link::Character(character) = link {
            all.join(Document::Character(character).into());
        }
    }
    all
}

/// The id and the status of each character and table in `file`.
fn statuses(library: &mut Library, file: File) -> Vec<(String, ImportStatus)> {
    let candidates = preview(library, file).candidates;
    candidates.iter().map(|it| (it.incoming.id().to_owned(), it.status)).collect()
}

fn status_of(id: &str, library: &mut Library, file: File) -> ImportStatus {
    statuses(library, file).into_iter().find(|(other, _)| other == id).unwrap().1
}

#[test]
fn format_1_and_format_2_know_each_others_characters_and_tables() {
    // Of these, only Arena was changed in format 2, where it got a party.
    let ids = ["zhanna", "idris", "harbour", "arena"];
    let [same, older, newer] = [ImportStatus::Same, ImportStatus::Older, ImportStatus::Newer];
    for is_full in [false, true] {
        let [mut library_1, mut library_2] = [device_1(), device_2()].map(|device| {
            device.quota.set(is_full.then(|| device.used()));
            device.open()
        });
        assert_eq!(
            ids.map(|id| status_of(id, &mut library_2, file(BACKUP_1))),
            [same, same, same, older]
        );
        assert_eq!(
            ids.map(|id| status_of(id, &mut library_1, file(BACKUP_2))),
            [same, same, same, newer]
        );
    }
}

#[test]
fn a_backup_is_the_same_as_the_storage_that_it_came_from() {
    for (device, backup) in [(device_1(), BACKUP_1), (device_2(), BACKUP_2)] {
        let found = statuses(&mut device.open(), file(backup));
        assert!(found.len() > 2 && found.iter().all(|it| it.1 == ImportStatus::Same), "{found:?}");
    }
}

#[test]
fn links_are_known_by_the_storage_that_they_came_from() {
    let links_1 = characters_in(include_str!("../fixtures/v1/links.txt"));
    for device in [device_1(), device_2()] {
        let status = |id| status_of(id, &mut device.open(), links_1.clone());
        assert_eq!(["zhanna", "idris"].map(status), [ImportStatus::Same; 2]);
    }
    // Björn has gained a level since his link was made.
    let links_2 = characters_in(include_str!("../fixtures/v2/links.txt"));
    assert_eq!(status_of("bjorn", &mut device_2().open(), links_2), ImportStatus::Older);
}

#[test]
fn what_is_edited_now_is_newer_than_its_untouched_copy_and_needs_no_question() {
    for (edited, untouched) in
        [(device_2(), device_2()), (device_2(), device_1()), (device_1(), device_1())]
    {
        let (mut edited, mut untouched) = (edited.open(), untouched.open());
        edit_sheet(&mut edited, "zhanna", |sheet| sheet.level = 6);
        for id in ["harbour", "arena"] {
            edited.edit_table(&id.into(), |table| table.challenges.clear()).unwrap();
        }
        for id in ["zhanna", "harbour", "arena"] {
            assert_eq!(
                status_of(id, &mut edited, backup_from(&mut untouched)),
                ImportStatus::Older,
                "{id}"
            );
            assert_eq!(
                status_of(id, &mut untouched, backup_from(&mut edited)),
                ImportStatus::Newer,
                "{id}"
            );
        }
        receive_unasked(&mut untouched, backup_from(&mut edited));
        assert_eq!(level(&untouched, "zhanna"), 6);
        assert_eq!(untouched.table(&"arena".into()).unwrap().challenges, []);
    }
}

#[test]
fn two_copies_of_format_2_that_are_both_edited_now_merge_part_by_part() {
    let [mut phone, mut tablet] = [device_2().open(), device_2().open()];
    edit_sheet(&mut phone, "bjorn", |sheet| sheet.level = 4);
    add_item(&mut tablet, "bjorn", "Rope");
    play(&mut tablet, "bjorn", |sheet| sheet.hurt(1));
    assert_eq!(receive_unasked(&mut phone, link_from(&tablet, "bjorn")), ImportStatus::BothChanged);
    let damage = |library| held(library, "bjorn").sheet.atomic().unwrap().play.damage_taken;
    assert_eq!((level(&phone, "bjorn"), damage(&phone)), (4, damage(&tablet)));
    assert_eq!(inventory(&phone, "bjorn"), ["Rope"]);
}

#[test]
fn a_copy_of_format_2_that_is_edited_with_storage_full_is_still_newer() {
    let device = device_2();
    device.quota.set(Some(0));
    let mut full = device.open();
    edit(&mut full, "bjorn", |bjorn| bjorn.name = "Björn the Bold".into());
    assert_eq!(full.saving(), Saving::Full);
    assert_eq!(
        receive_unasked(&mut device_2().open(), link_from(&full, "bjorn")),
        ImportStatus::Newer
    );
    assert_eq!(held(&device.open(), "bjorn"), held(&device_2().open(), "bjorn"));
}

#[test]
fn a_copy_that_format_2_abridged_is_filled_in_by_the_full_link_or_a_backup() {
    let device = device_2();
    rewrite(&device, BJORN, |json| {
        json["character"]["abridged"] = json!(true);
        json["character"]["powers"][0]["text"] = json!("");
    });
    let device_before = Device::holding(device.snapshot());
    let (mut abridged, mut whole) = (device.open(), device_2().open());
    let lacks_details =
        |library: &Library| library.character(&"bjorn".into()).unwrap().lacks_details();
    assert!(lacks_details(&abridged));
    receive_unasked(&mut whole, link_from(&abridged, "bjorn"));

    assert_eq!(receive_unasked(&mut abridged, link_from(&whole, "bjorn")), ImportStatus::Newer);
    let mut restored = device_before.open();
    receive_unasked(&mut restored, file(BACKUP_2));
    for library in [&abridged, &restored, &whole] {
        let text = held(library, "bjorn").sheet.atomic().unwrap().powers[0].text.clone();
        assert_eq!((text.as_str(), lacks_details(library)), ("Hits everyone beside you.", false));
    }
}

#[test]
fn a_code_of_an_untouched_copy_is_filled_in_by_a_backup_of_format_2() {
    let stored = device_2().open();
    let mut tablet = library_with(code_from(&stored, "bjorn"));
    receive_unasked(&mut tablet, file(BACKUP_2));
    assert_eq!(held(&tablet, "bjorn").sheet, held(&stored, "bjorn").sheet);
}

#[test]
fn an_old_backup_does_not_bring_back_wounds_that_have_healed() {
    let healed_in_format_2 = || {
        let device = device_2();
        rewrite(&device, BJORN, |json| json["character"]["play"] = json!({}));
        device.open()
    };
    let mut healed_now = device_2().open();
    let unhurt = held(&healed_now, "bjorn").sheet.without_play();
    play(&mut healed_now, "bjorn", |sheet| sheet.take_play(&unhurt));
    let mut edited_since = healed_in_format_2();
    add_item(&mut edited_since, "bjorn", "Rope");

    for mut library in [healed_now, healed_in_format_2(), edited_since] {
        receive(&mut library, file(BACKUP_2));
        assert_eq!(held(&library, "bjorn").sheet, unhurt);
    }
    // Nothing says which is later, so the wounds are on offer.
    let mut library = healed_in_format_2();
    receive_resolving(&mut library, link_from(&device_2().open(), "bjorn"), Resolution::Theirs);
    assert_eq!(held(&library, "bjorn").sheet, held(&device_2().open(), "bjorn").sheet);
}

/// The GM's device and Björn's, both just updated. The fixture has both ends of the live table on one
/// device, so each copy drops the other's.
fn updated_table(gms_device: Device) -> Network {
    let places = [Place::Table("8442cd42".into()), sheet_of("bjorn")];
    let open = |device: Device, own: usize| {
        device.remove(&places[1 - own].live_key());
        let mut library = device.open();
        library.take_live(|_| true);
        Scene { device, library, place: places[own].clone() }
    };
    Network::of(vec![open(gms_device, GM), open(device_2(), PHONE)], 0)
}

#[test]
fn a_seat_with_nothing_waiting_asks_nothing() {
    let mut network = updated_table(device_2());
    assert!(!is_something_waiting(&network));
    network.settle();
    assert_eq!((question(&network.tabs[PHONE]), is_something_waiting(&network)), (None, false));
}

#[test]
fn healing_and_a_condition_that_waited_for_a_player_are_not_lost() {
    let device = device_2();
    rewrite(&device, BJORN_AT_TABLE, |json| {
        json["character"]["play"] =
            json!({ "hitPoints": 3, "spent": ["cleave"], "conditions": ["cover"] });
    });
    rewrite(&device, HOST, |json| {
        let host = &mut json["live"]["host"];
        host["orders"] = json!(2);
        host["seats"][0]["orders"] =
            json!([{ "number": 1, "health": 10 }, { "number": 2, "under": "cover" }]);
    });
    let mut network = updated_table(device);
    assert!(is_something_waiting(&network));
    let hit_points = |network: &mut Network| {
        network.settle();
        [GM, PHONE].map(|tab| network.tabs[tab].health("bjorn"))
    };
    // Format 2 gave them no versions, so the player says which is right.
    assert_eq!(hit_points(&mut network), [-7; 2]);
    assert_eq!(question(&network.tabs[PHONE]), Some(OpenQuestion::OneOrTwo));

    answer(&mut network.tabs[PHONE], Resolution::Theirs);
    assert_eq!(hit_points(&mut network), [3; 2]);
    assert_eq!([GM, PHONE].map(|tab| sheet_on(&network, tab).conditions()), [["Cover"]; 2]);
    assert!(!is_something_waiting(&network));
}

#[test]
fn a_gift_that_waited_for_a_player_is_still_offered() {
    let device = device_2();
    rewrite(&device, HOST, |json| {
        json["live"]["host"]["seats"][0]["gifts"] = json!(["qd5l9x03td"])
    });
    let mut network = updated_table(device);
    assert!(is_something_waiting(&network));
    network.settle();
    let phone = &network.tabs[PHONE];
    let offers = phone.guest().offers(&phone.character());
    assert_eq!(offers.iter().map(Offer::title).collect::<Vec<_>>(), ["Lantern"]);
}

#[test]
fn a_gift_that_waited_for_a_player_outlasts_their_seat() {
    let device = device_2();
    rewrite(&device, HOST, |json| {
        json["live"]["host"]["seats"][0]["gifts"] = json!(["qd5l9x03td"])
    });
    let mut library = device.open();
    let id = table_id(&library);
    let live = library.live(&Place::Table(id.clone())).unwrap();
    let seated = &live.host().unwrap().seats[0].character;
    hosting::remove_seat(&mut library, &id, seated).unwrap();
    let table = library.table(&id).unwrap();
    let waiting = table.gifts_waiting_for(&table.member(seated).unwrap().character, &[]);
    assert_eq!(waiting.iter().map(|gift| gift.content.title()).collect::<Vec<_>>(), ["Lantern"]);
}
