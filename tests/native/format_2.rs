//! Format 2 as frozen. Every later release must open these fixtures, so they never change.

use crate::support::{
    BACKUP_2,
    device::{Device, edit, preview, receive, sheet_of},
    file,
    network::{GM, Network},
    scene::Scene,
};
use serde_json::Value;
use skillwright::{
    format::{Kind, Record, VERSION, link::Link, paste::Pasted},
    library::ImportStatus,
    model::{Character, Document, digest::crc, versions::History},
    play::{CallState, Origin, Place, RollStatus, public_view},
    rules::{atomic::Skill, id::Id},
    wording,
};

const STORAGE: &str = include_str!("../fixtures/v2/storage.json");

/// A later format may add fields, and must keep all that `frozen` holds.
pub fn assert_holds(written: &Value, frozen: &Value, path: &str) {
    match frozen {
        Value::Object(fields) => {
            for (key, field) in fields {
                if !["version", "backedUp", "seal"].contains(&key.as_str()) {
                    assert_holds(&written[key], field, &format!("{path}.{key}"));
                }
            }
        }
        Value::Array(items) => {
            assert_eq!(written.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_holds(&written[index], item, path);
            }
        }
        _ => assert_eq!(written, frozen, "{path}"),
    }
}

/// How each roll of the fixtures must read, after its id.
const ROLLS: &str = include_str!("../fixtures/v2-rolls.txt");

/// The fields that every kind of roll still has, under the same names.
const KEPT_IN_ROLLS: [&str; 9] =
    ["id", "at", "character", "table", "who", "npc", "die", "terms", "target"];

/// Format 3 gives rolls another shape, so the rest of each is compared by its words.
fn assert_whole(written: &str, frozen: &str) {
    let [written_json, mut frozen]: [Value; 2] =
        [written, frozen].map(|text| serde_json::from_str(text).unwrap());
    if let Some(Value::Array(rolls)) = frozen.get_mut("rolls") {
        for roll in rolls {
            roll.as_object_mut().unwrap().retain(|key, _| KEPT_IN_ROLLS.contains(&key.as_str()));
        }
    }
    // It also keeps in the history that a character came by a shortened QR code.
    for character in frozen["characters"].as_array_mut().unwrap() {
        if let Some(abridged) = character.as_object_mut().unwrap().remove("abridged") {
            character["ancestry"]["abridged"] = abridged;
        }
    }
    assert_holds(&written_json, &frozen, "");
    for roll in file(written).records.iter().filter_map(Record::roll) {
        let line = format!("{} {}", roll.id, wording::roll::line(roll));
        assert!(ROLLS.lines().any(|known| known == line), "{line}");
    }
}

fn released_device() -> Device {
    Device::holding(serde_json::from_str(STORAGE).unwrap())
}

fn open(place: Place) -> Scene {
    let device = released_device();
    let mut library = device.open();
    library.take_live(|_| true);
    Scene { device, library, place }
}

fn friday_night() -> Scene {
    open(Place::Table("8442cd42".into()))
}

#[test]
fn files_open_whole() {
    for frozen in [include_str!("../fixtures/v2/file.json"), BACKUP_2] {
        assert_whole(&file(frozen).write(), frozen);
    }
}

#[test]
fn a_backup_restores_whole() {
    let device = Device::default();
    receive(&mut device.open(), file(BACKUP_2));
    assert_whole(&device.open().backup().write(), BACKUP_2);
}

#[test]
fn storage_opens_whole_with_no_room_and_is_not_rewritten() {
    let device = released_device();
    let before = device.snapshot();
    device.leave_room(0);
    assert_whole(&device.open().backup().write(), BACKUP_2);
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

#[test]
fn a_backup_is_older_than_the_same_records_edited_since() {
    let mut library = released_device().open();
    let backup = file(BACKUP_2);
    for document in backup.documents() {
        match document {
            Document::Character(character) => {
                let rename = |character: &mut Character| character.name += " II";
                edit(&mut library, &character.id.to_string(), rename);
            }
            Document::Table(table) => {
                library.edit_table(&table.id, |table| table.name += " II").unwrap();
            }
        }
    }
    let statuses: Vec<_> =
        preview(&mut library, backup).candidates.iter().map(|each| each.status).collect();
    assert!(statuses.len() > 2 && statuses.iter().all(|status| *status == ImportStatus::Older));
}

/// A record with the checksum that format 2 gave it. `fields` are all that follow its ancestry.
fn with_format_2_checksum(kind: &str, id: &str, fields: &str) -> String {
    let covered = format!(r#"[{{"{kind}":{{"id":"",{fields}}}}},"",["k3x9qa:2"],[]]"#);
    let checksum = crc(covered.as_bytes());
    format!(r#"{{"id":"{id}","ancestry":{{"build":["k3x9qa:2"],"seal":"{checksum}"}},{fields}}}"#)
}

#[test]
fn a_checksum_is_checked_against_the_json_that_format_2_wrote() {
    // The present format writes both with more fields, so their checksums come out differently.
    let odo = with_format_2_checksum("character", "odo", r#""name":"Odo","game":"atomic""#);
    let fields = format!(r#""name":"Sunday","game":"atomic","party":[{{"character":{odo}}}]"#);
    let table = with_format_2_checksum("table", "sunday", &fields);
    let text = format!(r#"{{"format":"skillwright","version":2,"tables":[{table}]}}"#);

    let keeps_ancestry = |text: &str| {
        let file = file(text);
        let table = file.documents().find_map(Document::table).unwrap();
        [&table.history, &table.party[0].character.history].map(|it| *it != History::default())
    };
    assert_eq!(keeps_ancestry(&text), [true, true]);
    assert_eq!(keeps_ancestry(&file(&text).write()), [true, true]);
    assert_eq!(keeps_ancestry(&text.replace("Sunday", "Monday")), [false, true]);
    assert_eq!(keeps_ancestry(&text.replace("Odo", "Otto")), [false, false]);
}

#[test]
fn the_first_edit_of_a_stored_table_rewrites_all_its_parts() {
    let device = released_device();
    let mut library = device.open();
    let table = file(BACKUP_2).documents().find_map(Document::table).unwrap().clone();
    let key = format!("skillwright:table:{}", table.id);
    let mut keys_written_by_rename = || {
        library.edit_table(&table.id, |table| table.name += "!").unwrap();
        device.writes.take().len()
    };
    let parts = table.everyone().count() + table.challenges.len();
    assert_eq!([keys_written_by_rename(), keys_written_by_rename()], [1 + parts, 1]);
    assert!(device.snapshot()[&key].starts_with(&format!(r#"{{"version":{VERSION},"#)));
    assert_eq!(device.open().table(&table.id).unwrap().party, table.party);
}

#[test]
fn every_stored_record_is_read_but_the_one_that_was_torn() {
    let library = released_device().open();
    let unreadable: Vec<_> = library.unreadable().into_iter().map(|found| found.raw.key).collect();
    assert_eq!(unreadable, ["skillwright:character:torn"]);
    assert_eq!([Kind::Setup, Kind::Live].map(|kind| library.count(kind)), [4, 2]);
}

#[test]
fn rolls_keep_who_may_see_them_where_they_came_from_and_whether_they_count() {
    let backup = file(BACKUP_2);
    let roll = |ending: &str| {
        backup
            .records
            .iter()
            .filter_map(Record::roll)
            .find(|roll| roll.id.as_str().ends_with(ending))
            .unwrap()
    };
    assert_eq!(
        [roll("aaaa").status, roll("bbbb").status],
        [RollStatus::Struck, RollStatus::Standing]
    );
    assert_eq!(roll("mc1p").origin, Origin::AnswerToTable);
    assert_eq!(roll("1luk").origin, Origin::Player(roll("mc1p").id.clone()));
    assert_eq!(roll("1luk").answers(), Some(&"8ee4h0-2".into()));
    let public = |ending| public_view(roll(ending)).as_ref().map(wording::public::line);
    assert_eq!(
        public("qjjh").unwrap(),
        "Mara Voss: 24 · Hit · 15 damage · Mystic Basic Attack on Goblin 1"
    );
    assert_eq!(public("gtth"), None);
}

#[test]
fn a_stored_table_goes_on_where_it_was() {
    let mut scene = friday_night();
    let setup = scene.setup();
    assert_eq!((setup.call.check.summary().as_str(), setup.real_die), ("Nature vs +5", true));
    assert_eq!(scene.tally(), "1 passed, 0 failed");
    assert_eq!(scene.battle().current_turn(&scene.cast()).unwrap().character, "mara".into());

    let attack = scene.rolls().into_iter().find(|roll| roll.is_pending()).unwrap();
    let unhurt = scene.health("Goblin 1");
    scene.apply(&attack).unwrap();
    scene.reload();
    assert_eq!(scene.health("Goblin 1"), unhurt - 15);
}

#[test]
fn a_stored_challenge_keeps_its_decided_steps_and_its_one_line_in_the_recap() {
    let mut scene = open(Place::Table("i4hxrk018m".into()));
    assert_eq!(scene.tally(), "0 passed, 1 failed");
    assert_eq!(scene.current_call().state, CallState::Closed);
    scene.call_step(1);
    scene.roll("Nettle", 19);
    let events = &scene.table().events;
    assert_eq!(events.len(), 1);
    assert!(scene.recap().contains("Raise the bell before the tide. 1 passed, 1 failed"));
}

#[test]
fn a_player_keeps_their_seat_once_both_devices_are_updated() {
    // The fixture has both ends of the live table on one device, so each copy drops the other's.
    let (mut gm, mut phone) = (friday_night(), open(sheet_of("bjorn")));
    gm.library.delete_for_good(&[phone.place.live_key()]).unwrap();
    phone.library.delete_for_good(&[gm.place.live_key()]).unwrap();
    let mut network = Network::of(vec![gm, phone], 0);
    let logged = network.gm().rolls().len();
    network.settle();
    let presence = network.presence();
    assert_eq!((presence.seats, presence.join_requests), (vec!["bjorn".into()], Vec::new()));

    network.tabs[1].roll_skill(Skill::Nature, 10);
    network.gm().hurt("bjorn", 1);
    let health = network.gm().health("bjorn");
    network.settle();
    assert_eq!(network.gm().rolls().len(), logged + 1);
    assert_eq!([GM, 1].map(|tab| network.tabs[tab].health("bjorn")), [health; 2]);
}
