//! What rolls leave behind, and what striking them out takes back.

use crate::support::{
    character,
    device::{Device, edit_sheet, table_id},
};
use skillwright::{
    document::{Aiding, Challenge, NamedCall, Record, Roll, file::File},
    library::{Library, Place},
    rules::{
        atomic::{self, Skill},
        game::Call,
    },
};

fn wall() -> NamedCall {
    NamedCall {
        name: "climb the wall".into(),
        call: Call::Atomic(atomic::Call { skill: Skill::Athletics, ..Default::default() }),
    }
}

fn roll_at(table: &str, name: &str, die: i32) -> Roll {
    let who = character(name);
    Roll {
        table: table.into(),
        ..Roll::new(&who, &who.sheet.check(&wall().call).unwrap(), die, true)
    }
}

fn climb(library: &mut Library, table: &str, die: i32) -> String {
    library
        .log_check(roll_at(table, "Björn", die), &character("Björn"), &wall())
        .unwrap()
        .id
        .clone()
}

fn may_climb(library: &Library, table: &str) -> bool {
    library
        .allowed(Place::of(table, "bjorn"), &library.character("bjorn").unwrap(), &wall())
        .is_ok()
}

#[test]
fn a_failure_lasts_across_evenings_where_it_was_rolled() {
    let (device, mut library) = Device::with_party();
    let table = table_id(&library);
    let failed = climb(&mut library, &table, 2);
    let mut library = device.open();
    assert_eq!([may_climb(&library, &table), may_climb(&library, "")], [false, true]);
    library.mark_changed(&failed, true).unwrap();
    assert!(may_climb(&library, &table));
}

#[test]
fn undo_takes_back_training_and_never_the_failure() {
    let (_, mut library) = Device::with_party();
    climb(&mut library, "", 2);
    edit_sheet(&mut library, "bjorn", |sheet| sheet.points[Skill::Athletics] += 1);
    assert!(may_climb(&library, ""));
    library.undo("bjorn").unwrap();
    assert!(!may_climb(&library, ""));
}

#[test]
fn a_resent_sheet_never_erases_the_tables_record() {
    let (_, mut library) = Device::with_party();
    let table = table_id(&library);
    climb(&mut library, &table, 2);
    edit_sheet(&mut library, "bjorn", |sheet| sheet.level = 3);
    let import = library
        .preview_party(&table, File::of(Record::Character(library.character("bjorn").unwrap())))
        .unwrap();
    library.seat(&table, &import).unwrap();
    assert!(!may_climb(&library, &table));
}

#[test]
fn striking_out_reverses_the_failure_the_tally_and_the_aid() {
    let (_, mut library) = Device::with_party();
    let table = table_id(&library);
    library
        .edit_table(&table, &|table| {
            (table.challenges, table.running) = (vec![Challenge::new("riot".into())], "riot".into())
        })
        .unwrap();
    let tally = |library: &Library| library.table(&table).unwrap().challenge().unwrap().tally();
    let aid = |library: &mut Library| library.log_aid(roll_at(&table, "Mara", 10), &wall());

    let aided = aid(&mut library).unwrap();
    assert!(aid(&mut library).unwrap_err().contains("already aided this round"));
    let failed = climb(&mut library, &table, 2);
    assert_eq!(tally(&library), "0 passed, 1 failed");

    library.strike(&failed, true).unwrap();
    library.strike(&aided.id, true).unwrap();
    assert_eq!(
        (tally(&library).as_str(), may_climb(&library, &table)),
        ("0 passed, 0 failed", true)
    );
    assert!(library.roll(&failed).unwrap().struck && aid(&mut library).is_ok());

    library.edit_table(&table, &|table| table.challenges[0].round += 1).unwrap();
    assert!(aid(&mut library).is_ok());
}

#[test]
fn a_logged_roll_keeps_its_arithmetic() {
    let (device, mut library) = Device::with_party();
    let id = climb(&mut library, "", 15);
    edit_sheet(&mut library, "bjorn", |sheet| sheet.level = 12);
    let roll = device.open().roll(&id).unwrap();
    assert_eq!(
        [roll.matchup(), roll.throw.arithmetic(), roll.verdict()],
        ["Athletics vs Moderate 18", "15 + 3 Body + 2 points = 20", "Success by 2"]
    );
}

#[test]
fn aid_waits_through_a_reload_for_its_rollers_next_roll() {
    let (device, mut library) = Device::with_party();
    let table = table_id(&library);
    let aids = Aiding { character: "bjorn".into(), call: wall().call, terms: Default::default() };
    let aided =
        library.log_aid(Roll { aids: Some(aids), ..roll_at(&table, "Mara", 10) }, &wall()).unwrap();
    library.log(roll_at(&table, "Mara", 3)).unwrap();
    assert_eq!(device.open().waiting_aid(&table), [aided]);
    let spent_on = climb(&mut library, &table, 15);
    assert_eq!(library.waiting_aid(&table), []);
    library.strike(&spent_on, true).unwrap();
    assert_eq!(library.waiting_aid(&table).len(), 1);
}
