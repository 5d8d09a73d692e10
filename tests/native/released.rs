//! Format 1 as released. Every later release must open these fixtures, so they never change.

use crate::support::{
    BACKUP_1,
    device::{Device, edit, edit_sheet, held, link_from, preview, receive, titles},
    file,
};
use serde_json::{Value, json};
use skillwright::{
    format::{Kind, Record, link::Link, paste::Pasted},
    library::{ImportStatus, Library, Notice, Saving, Storage},
    model::{Character, Document},
    play::{Mark, Place},
    rules::{arcade::Call, atomic::Skill, game::Sheet, id::Listed, names::Named},
    wording,
};
use std::collections::BTreeMap;

fn storage() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../fixtures/v1/storage.json")).unwrap()
}

fn harbour(library: &Library) -> std::sync::Arc<skillwright::model::Table> {
    library.table(&"harbour".into()).unwrap()
}

/// What the release showed of the fixtures' library.
fn assert_whole(library: &Library) {
    let zhanna = held(library, "zhanna");
    let sheet = zhanna.sheet.atomic().unwrap();
    assert_eq!(
        (zhanna.name.as_str(), zhanna.notes.as_str()),
        ("Жанна 李 <b>🎲", "Line one\nLine \"two\"")
    );
    assert_eq!(
        Skill::ALL.iter().map(|&skill| sheet.bonus(skill).total()).collect::<Vec<_>>(),
        [2, 10, 3, 3, 3, 19, 3, 3]
    );
    assert_eq!(
        (sheet.settings.house_rules.len(), sheet.play.off.len(), sheet.known_languages().join(" ")),
        (2, 1, "Common Gnome Elven".into())
    );
    assert!(
        zhanna.findings().iter().all(|finding| finding.excepted) && zhanna.findings().len() == 1
    );

    let idris = held(library, "idris");
    assert_eq!(released_numbers(&idris), [9, 5, 5, 3, 9]);
    assert_eq!(
        idris.sheet.arcade().unwrap().weapons[0].damage.as_ref().unwrap().to_string(),
        "2d6−1"
    );

    let table = harbour(library);
    let (odo, flood) = (&table.party[0], table.challenge().unwrap());
    assert_eq!(
        (odo.character.copy_of.clone(), odo.seat.absent, odo.seat.notes.as_str()),
        (Some("shared".into()), true, "Owes the guild")
    );
    assert_eq!((table.notes.as_str(), flood.round, flood.steps.len()), ("The mayor did it", 2, 3));
    let result = &flood.results[0];
    assert_eq!(
        (&result.step, result.mark, result.struck),
        (&flood.steps[0].id, Mark::Failed, true)
    );
    let gate = library.table(&"arena".into()).unwrap().challenges[0].steps[0].title();
    assert_eq!(gate, "Might, Brawn, DC 20");

    let play_log = library.play_log(&Place::Table("harbour".into()));
    let attack = library.play_log(&Place::Sheet("idris".into())).rolls.remove(0);
    assert_eq!(
        play_log.rolls.iter().map(|roll| wording::roll::verdict(roll)).collect::<Vec<_>>(),
        ["Tie", "Failure by 23"]
    );
    assert_eq!(wording::roll::effect(&play_log.rolls[1]).unwrap(), "Gives −1");
    assert_eq!(wording::roll::arithmetic(&attack)[1], "13 damage: 4d6 (1 + 2 + 5 + 6) − 1 flat");
    assert!(
        play_log.attempts[0].changed && play_log.attempts[0].struck && library.bin()[0].replaced
    );
}

/// In the order of `numbers.jsonl`, which the release wrote.
fn released_numbers(character: &Character) -> Vec<i32> {
    let mut numbers = Vec::new();
    match &character.sheet {
        Sheet::Atomic(sheet) => {
            numbers.extend(Skill::ALL.iter().map(|&skill| sheet.bonus(skill).total()));
            numbers.push(sheet.skill_points_left());
        }
        Sheet::Arcade(sheet) => {
            for skill in &sheet.skills {
                let attributes = sheet.attribute_refs(&sheet.usual_attributes(skill));
                numbers.push(
                    sheet
                        .check(&Call { attributes, skills: vec![skill.reference()], dc: None })
                        .terms
                        .total(),
                );
            }
            for weapon in &sheet.weapons {
                numbers.extend(
                    weapon
                        .grips()
                        .iter()
                        .map(|&grip| sheet.weapon_attack(weapon, grip, None).terms.total()),
                );
                numbers.push(sheet.weapon_damage(weapon).unwrap().modifiers.total());
            }
            numbers.push(sheet.spent().total());
        }
    }
    numbers
}

#[test]
fn a_version_1_backup_opens_whole_and_stays_whole_once_rewritten() {
    let rewritten = file(BACKUP_1).write();
    for text in [BACKUP_1, &rewritten] {
        let device = Device::default();
        receive(&mut device.open(), file(text));
        assert_whole(&device.open());
        assert_eq!(
            (device.open().unreadable().len(), device.open().backup_state().at_risk),
            (1, 0)
        );
    }
}

#[test]
fn version_1_storage_opens_whole_with_no_room_and_is_not_rewritten() {
    let device = Device::holding(storage());
    device.leave_room(0);
    let library = device.open();
    assert_whole(&library);
    assert_eq!((library.saving(), device.snapshot()), (Saving::Saved, storage()));
}

#[test]
fn a_version_1_table_is_split_in_place_or_left_as_it_was() {
    let rename = |library: &mut Library| {
        library.edit_table(&"harbour".into(), |table| table.name = "Docks".into()).unwrap()
    };
    let mut tables = storage();
    tables.retain(|key, _| !key.contains(":roll:"));
    for (room, saving, stored_name) in
        [(0, Saving::Full, "Harbour Lights"), (800, Saving::Saved, "Docks")]
    {
        let device = Device::holding(tables.clone());
        device.leave_room(room);
        let mut library = device.open();
        rename(&mut library);
        let reopened = harbour(&device.open());
        assert_eq!(
            (library.saving(), reopened.name.as_str(), &reopened.party),
            (saving, stored_name, &harbour(&library).party)
        );
    }
}

#[test]
fn the_releases_sheets_give_the_numbers_that_they_gave() {
    for line in include_str!("../fixtures/v1/numbers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let released =
            json!({ "format": "skillwright", "version": 1, "characters": [case["character"]] });
        let (device, id) = (Device::default(), case["character"]["id"].as_str().unwrap());
        let mut library = device.open();
        receive(&mut library, file(&released.to_string()));
        edit(&mut library, id, |character| character.name = "Edited since".into());
        let character = held(&device.open(), id);
        let excepted = character.findings().iter().filter(|finding| finding.excepted).count();
        assert_eq!(
            [json!(released_numbers(&character)), json!(excepted)],
            [case["numbers"].clone(), case["excepted"].clone()],
            "{id}"
        );

        // A GM who holds the release's link takes the edited sheet as its descendant.
        let Link::Character(sent) = Link::read(case["link"].as_str().unwrap()).unwrap() else {
            panic!("{id}")
        };
        let mut gm = Device::default().open();
        receive(&mut gm, Document::Character(sent).into());
        assert_eq!(
            preview(&mut gm, link_from(&library, id)).candidates[0].status,
            ImportStatus::Newer,
            "{id}"
        );
    }
}

#[test]
fn version_1_links_open_whole() {
    let links = Pasted::read(include_str!("../fixtures/v1/links.txt")).unwrap().links;
    let library = Device::holding(storage()).open();
    let character = |id: &str| Link::Character(library.character(&id.into()).unwrap());
    assert_eq!(
        links[..3],
        [character("zhanna"), character("idris"), Link::Invite(harbour(&library).invite())]
    );
    let (Link::Check(shared), step) = (&links[3], &harbour(&library).challenges[0].steps[0]) else {
        panic!("no check")
    };
    assert_eq!(
        (&shared.check.name, &shared.check.call),
        (&step.name, &step.called().unwrap().call)
    );
}

#[test]
fn a_tab_of_the_old_release_can_go_on_writing() {
    let (device, key) = (Device::holding(storage()), "skillwright:character:zhanna");
    let old_tab_writes = |level: &str| {
        device
            .set(key, &storage()[key].replace("\"level\":5", level).replace(":4}]", ":5}]"))
            .unwrap()
    };
    let mut library = device.open();
    old_tab_writes("\"level\":6");
    library.refresh(key);
    assert_eq!(held(&library, "zhanna").sheet.atomic().unwrap().level, 6);

    edit_sheet(&mut library, "zhanna", |sheet| sheet.level = 9);
    old_tab_writes("\"level\":7");
    library.refresh(key);
    assert!(
        library.take_notices().contains(&Notice::KeptCopy("Жанна 李 <b>🎲 (other tab)".into()))
    );
    assert_eq!(titles(&device.open(), Kind::Character).len(), 3);
}

#[test]
fn the_old_releases_surplus_versions_stay_until_room_is_needed() {
    let mut items = storage();
    let binned = items["skillwright:binned:bin1"].clone();
    for number in 2..=10 {
        items.insert(
            format!("skillwright:binned:bin{number}"),
            binned.replace("bin1", &format!("bin{number}")),
        );
    }
    let device = Device::holding(items);
    let mut library = device.open();
    assert_eq!(library.bin().len(), 10);
    device.leave_room(0);
    edit(&mut library, "zhanna", |zhanna| zhanna.notes = "n".repeat(600));
    assert!(matches!(library.take_notices()[..], [Notice::Dropped { rolls: 0, versions: 1..=7 }]));
    assert_eq!(library.backup().records.iter().filter_map(Record::roll).count(), 3);
}
