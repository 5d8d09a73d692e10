//! Sheets meeting a table's own copies.

use crate::support::{
    character,
    device::{
        Device, edit, edit_sheet, file_from, link_from, preview_seats, seat, sheet_of, table_id,
    },
};
use skillwright::{
    library::{Changed, Choice, Destination, ImportStatus, Library},
    model::{Document, Seat},
    play::Place,
    rules::{atomic::Bonus, game::Sheet},
};
use std::sync::Arc;

fn party(library: &Library) -> Vec<(String, i32)> {
    let table = library.table(&table_id(library)).unwrap();
    table
        .present()
        .into_iter()
        .map(|actor| (actor.name, actor.sheet.atomic().unwrap().level))
        .collect()
}

fn player(name: &str) -> Library {
    let (_, mut library) = Device::with_party();
    edit(&mut library, "mara", |mara| mara.name = name.into());
    library
}

#[test]
fn a_table_keeps_its_own_copy() {
    let (_, mut library) = Device::with_party();
    library.delete(&sheet_of("mara")).unwrap();
    assert_eq!(party(&library)[0], ("Mara Voss".into(), 7));
}

#[test]
fn four_players_who_start_from_one_sheet_never_overwrite_each_other() {
    for all_at_once in [false, true] {
        let (_, mut gm) = Device::with_party();
        let mut players = ["Nell", "Odo", "Pip", "Quill"].map(player);
        let mut send = |players: &[Library]| {
            let mut files: Vec<_> =
                players.iter().map(|player| link_from(player, "mara")).collect();
            while all_at_once && files.len() > 1 {
                let next = files.remove(1);
                files[0].join(next);
            }
            let standings = |file: &_| {
                let import = preview_seats(&mut gm, Clone::clone(file));
                gm.import(&import).unwrap();
                import.candidates.into_iter().map(|candidate| (candidate.status, candidate.choice))
            };
            files.iter().flat_map(standings).collect::<Vec<_>>()
        };
        let (update, add) =
            ((ImportStatus::Newer, Choice::Update), (ImportStatus::BothChanged, Choice::Add));
        assert_eq!(send(&players), [update, add, add, add]);
        for (player, level) in players.iter_mut().zip(10..) {
            edit_sheet(player, "mara", |sheet| sheet.level = level);
            edit(player, "mara", |mara| mara.name = "Twin".into());
        }
        assert_eq!(send(&players), [update; 4]);
        assert_eq!(
            party(&gm).into_iter().map(|(_, level)| level).collect::<Vec<_>>(),
            [10, 2, 11, 12, 13]
        );
    }
}

#[test]
fn a_replaced_seat_follows_its_player_from_then_on() {
    let (_, mut gm) = Device::with_party();
    let (mut nell, mut odo) = (player("Nell"), player("Odo"));
    edit(&mut nell, "mara", |mara| mara.notes = "Nell's".into());
    seat(&mut gm, file_from(&nell, "mara"));
    for (notes, status) in
        [("Odo's", ImportStatus::BothChanged), ("Odo's latest", ImportStatus::Newer)]
    {
        edit(&mut odo, "mara", |mara| mara.notes = notes.into());
        assert_eq!(seat(&mut gm, file_from(&odo, "mara")), status);
    }
}

#[test]
fn a_seat_takes_the_state_of_play_and_bins_nothing_for_it() {
    let ((_, mut gm), mut mara) = (Device::with_party(), player("Mara"));
    edit_sheet(&mut mara, "mara", |sheet| _ = sheet.add_bonus(Bonus::new("Ring")));
    seat(&mut gm, link_from(&mara, "mara"));
    let switch = |sheet: &mut Sheet| {
        if let Sheet::Atomic(sheet) = sheet {
            sheet.switch(&"ring".into(), false);
        }
    };
    mara.play(&"mara".into(), switch).unwrap();
    assert_eq!(seat(&mut gm, link_from(&mara, "mara")), ImportStatus::Newer);
    let seated = gm.table(&table_id(&gm)).unwrap().present().remove(0);
    assert_eq!(
        (seated.sheet.atomic().unwrap().play.is_on(&"ring".into()), gm.bin().len()),
        (false, 1)
    );
}

#[test]
fn a_sheet_of_the_other_game_is_not_seated() {
    let (_, mut library) = Device::with_party();
    let file = Arc::new(Document::from(character("Ysolde")).into());
    let library_error = library.preview(&Destination::Table(table_id(&library)), file).unwrap_err();
    assert!(library_error.to_string().contains("this table plays Atomic"));
}

#[test]
fn a_member_is_written_without_the_rest_of_the_party_and_reported() {
    let (device, mut library) = Device::with_party();
    let id = table_id(&library);
    // Its first edit gives every part a version.
    library.edit_table(&id, |table| table.name = "Docks".into()).unwrap();
    device.writes.take();
    library.take_changes();
    library
        .edit_table(&id, |table| table.change_seat(&"bjorn".into(), |seat| seat.absent = true))
        .unwrap();
    let head = format!("skillwright:table:{id}");
    assert_eq!(device.writes.take(), [format!("{head}:member:bjorn"), head.clone()]);
    assert!(["Voss", "member:"].iter().all(|it| !device.snapshot()[&head].contains(it)));
    assert_eq!(library.take_changes(), [Changed::Record(Place::Table(id))]);
    assert_eq!(party(&device.open()), [("Mara Voss".into(), 7)]);
}

#[test]
fn a_removed_member_comes_back_whole_and_leaves_nothing_in_the_bin() {
    let ((device, mut gm), mut mara) = (Device::with_party(), player("Mara"));
    let (id, notes) = (table_id(&gm), "Owes the guild a great deal".to_owned());
    edit(&mut mara, "mara", |mara| mara.notes = "n".repeat(19_990));
    seat(&mut gm, file_from(&mara, "mara"));
    gm.empty_bin().unwrap();
    gm.edit_table(&id, |table| {
        table.change_seat(&"mara".into(), |seat| seat.notes = notes.clone())
    })
    .unwrap();
    let binned = gm.unseat(&id, &"mara".into()).unwrap();
    assert!(device.snapshot().keys().all(|key| !key.ends_with(":member:mara")));
    gm.restore(&binned).unwrap();
    let Seat { notes: kept, .. } =
        device.open().table(&id).unwrap().member(&"mara".into()).unwrap().seat.clone();
    assert_eq!((kept, gm.bin().len()), (notes, 0));
}

#[test]
fn a_limit_is_told_in_words_for_players() {
    let (_, mut library) = Device::with_party();
    let library_error = library
        .edit_table(&table_id(&library), |table| table.party = vec![table.party[0].clone(); 101]);
    assert_eq!(
        library_error.unwrap_err().to_string(),
        "That can't be saved. A table seats at most 100."
    );
}
