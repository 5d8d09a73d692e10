//! A person's own devices, in step through the relays.

use crate::support::{
    brokers::two_relays,
    character,
    device::{
        Device, add_item, backup_from, edit, edit_sheet, held, inventory, play, receive, sheet_of,
        titles, wounds,
    },
    scene::Scene,
    seeded,
    sync::{Syncing, connection, options, sync},
};
use proptest::prelude::*;
use skillwright::{
    format::Kind,
    library::Library,
    live::{
        hosting,
        sync::{DeviceSync, SyncProblem, SyncStage},
    },
    model::live::Key,
    rules::game::Game,
};

/// Two devices with the worked cases, one restored from the other's backup.
fn related() -> (Library, Library) {
    let ((_, mut laptop), mut tablet) = (Device::with_party(), Device::default().open());
    receive(&mut tablet, backup_from(&mut laptop));
    (laptop, tablet)
}

fn all_titles(library: &Library) -> Vec<String> {
    let mut all = [Kind::Character, Kind::Table].map(|kind| titles(library, kind)).concat();
    all.sort();
    all
}

fn has(library: &Library, id: &str) -> bool {
    library.document(&sheet_of(id)).is_some()
}

/// Notes that don't compress away.
fn fill_with_notes(library: &mut Library, characters: usize) {
    for _ in 0..characters {
        let mut own = character("Wren");
        own.notes = (0..1_000).map(|_| format!("{:x} ", library.dice().word())).collect();
        library.create(own.into(), "").unwrap();
    }
}

#[test]
fn characters_tables_logs_and_notes_travel_both_ways_with_no_question() {
    let (mut laptop, mut tablet) = (Scene::demo(Game::Atomic), Device::with_party().1);
    laptop.roll("Sable", 12);
    laptop.edit_table(|table| table.notes = "The mayor did it".into());
    assert_eq!(sync(&mut laptop.library, &mut tablet), 0);
    assert_eq!(laptop.library.inventory(), tablet.inventory());
    assert_eq!(tablet.table(&laptop.table_id()).unwrap().notes, "The mayor did it");
    assert_eq!(tablet.play_log(&laptop.place).rolls, laptop.rolls());

    add_item(&mut laptop.library, "bjorn", "Rope");
    play(&mut tablet, "bjorn", |sheet| sheet.hurt(4));
    let roll = laptop.rolls()[0].clone();
    laptop.strike(&roll).unwrap();
    assert_eq!(sync(&mut laptop.library, &mut tablet), 0);
    assert_eq!(laptop.library.inventory(), tablet.inventory());
    assert!(inventory(&tablet, "bjorn").contains(&"Rope".to_owned()));
    assert_eq!(wounds(&laptop.library, "bjorn"), wounds(&tablet, "bjorn"));
    assert!(!tablet.play_log(&laptop.place).rolls[0].stands());
}

#[test]
fn a_true_conflict_is_asked_once_and_both_devices_follow_the_answer() {
    let (mut laptop, mut tablet) = related();
    edit(&mut laptop, "bjorn", |own| own.notes = "Owes Mara".into());
    edit(&mut tablet, "bjorn", |own| own.notes = "Fears dogs".into());
    assert_eq!(sync(&mut laptop, &mut tablet), 1);
    let notes = held(&laptop, "bjorn").notes;
    assert!(notes.contains("Owes Mara") && notes.contains("Fears dogs"));
    assert_eq!(held(&tablet, "bjorn").notes, notes);
    assert_eq!(sync(&mut laptop, &mut tablet), 0);
}

#[test]
fn two_builds_are_both_kept_on_both_devices_and_do_not_multiply() {
    let (mut laptop, mut tablet) = related();
    let before = laptop.count(Kind::Character);
    edit_sheet(&mut laptop, "bjorn", |sheet| sheet.level += 1);
    edit_sheet(&mut tablet, "bjorn", |sheet| sheet.level += 2);
    assert_eq!([0, 1, 2].map(|_| sync(&mut laptop, &mut tablet)), [1, 0, 0]);
    assert_eq!([&laptop, &tablet].map(|it| it.count(Kind::Character)), [before + 1; 2]);
}

#[test]
fn what_one_side_deleted_goes_to_the_others_bin_and_can_be_restored_there() {
    for is_paired_first in [false, true] {
        let (mut laptop, mut tablet) = related();
        if is_paired_first {
            sync(&mut laptop, &mut tablet);
        }
        add_item(&mut laptop, "bjorn", "Rope");
        laptop.delete(&sheet_of("bjorn")).unwrap();
        sync(&mut laptop, &mut tablet);
        assert!(!has(&laptop, "bjorn") && !has(&tablet, "bjorn"));

        let binned = tablet.bin()[0].id.clone();
        tablet.restore(&binned).unwrap();
        for _ in 0..2 {
            sync(&mut laptop, &mut tablet);
            assert!(has(&laptop, "bjorn") && has(&tablet, "bjorn"));
        }
    }
}

#[test]
fn a_deletion_outlasts_an_emptied_bin() {
    let (mut laptop, mut tablet) = related();
    sync(&mut laptop, &mut tablet);
    tablet.delete(&sheet_of("bjorn")).unwrap();
    tablet.empty_bin().unwrap();
    sync(&mut laptop, &mut tablet);
    assert!(!has(&laptop, "bjorn") && !has(&tablet, "bjorn"));
    assert_eq!(laptop.bin()[0].item.id(), "bjorn");
}

#[test]
fn what_one_side_deleted_and_the_other_changed_is_kept() {
    let (mut laptop, mut tablet) = related();
    sync(&mut laptop, &mut tablet);
    laptop.delete(&sheet_of("bjorn")).unwrap();
    add_item(&mut tablet, "bjorn", "Rope");
    sync(&mut laptop, &mut tablet);
    assert_eq!(inventory(&laptop, "bjorn"), inventory(&tablet, "bjorn"));
}

#[test]
fn only_what_differs_is_sent_and_none_of_it_as_plain_text() {
    let (mut laptop, mut tablet) = (Device::with_party().1, Device::default().open());
    fill_with_notes(&mut laptop, 30);
    let mut first = Syncing::start(&mut laptop, &mut tablet, &[]);
    first.finish();
    let whole = first.bytes_sent();
    for published in &first.brokers.traffic {
        let text = String::from_utf8_lossy(&published.bytes);
        assert!(
            ["Wren", "bjorn", "laptop", "skillwright", "version"]
                .iter()
                .all(|it| !text.contains(it))
        );
    }
    add_item(&mut tablet, "bjorn", "Rope");
    let mut second = Syncing::start(&mut laptop, &mut tablet, &[]);
    second.finish();
    assert!(second.bytes_sent() < whole / 15, "{} of {whole}", second.bytes_sent());
}

#[test]
fn nothing_is_sent_or_kept_until_both_have_confirmed() {
    let (mut laptop, mut stranger) = (Device::with_party().1, Device::default().open());
    let mut syncing = Syncing::start(&mut laptop, &mut stranger, &[]);
    for _ in 0..300 {
        syncing.wait();
    }
    let [SyncStage::Confirming { number }, SyncStage::AwaitingConfirmation { number: shown }] =
        [0, 1].map(|device| syncing.status(device).stage)
    else {
        panic!("nobody is asked");
    };
    assert_eq!(number, shown);
    syncing.connections[0].endpoint.turn_away();
    for _ in 0..300 {
        syncing.wait();
    }
    assert!(matches!(syncing.status(0).stage, SyncStage::ShowingCode(_)));
    assert!(syncing.brokers.traffic.iter().all(|published| published.device == 1));
    assert!(laptop.pairs().is_empty() && stranger.pairs().is_empty());
}

#[test]
fn a_cut_or_a_reload_at_any_moment_leaves_both_whole_and_the_sync_then_finishes() {
    for (cut_after, reloads) in (0..90).step_by(6).flat_map(|steps| [(steps, false), (steps, true)])
    {
        let (mut laptop, mut tablet) = related();
        sync(&mut laptop, &mut tablet);
        fill_with_notes(&mut laptop, 12);
        add_item(&mut tablet, "bjorn", "Rope");
        let (fewest, most) = (tablet.count(Kind::Character), laptop.count(Kind::Character));
        let mut syncing = Syncing::start(&mut laptop, &mut tablet, &[]);
        syncing.brokers.loses_one_in = Some(7);
        for _ in 0..cut_after {
            syncing.step();
        }
        for is_reachable in [false, true] {
            for relay in 0..2 {
                syncing.brokers.set_reachable(1, relay, is_reachable);
            }
            for _ in 0..if is_reachable { 0 } else { 400 } {
                syncing.step();
            }
            assert!([fewest, most].contains(&syncing.libraries[1].count(Kind::Character)));
        }
        if reloads && syncing.status(0).stage != SyncStage::Finished {
            syncing.brokers.close_page(1);
            let pair = syncing.libraries[1].pairs().remove(0);
            syncing.connections[1] =
                connection(DeviceSync::with_pair(syncing.libraries[1], &pair, options(&[])));
        }
        syncing.finish();
        assert_eq!(laptop.inventory(), tablet.inventory());
    }
}

#[test]
fn a_full_device_stays_as_it_was_and_both_say_what_is_left() {
    let (mut laptop, mut tablet) = (Device::default().open(), Scene::demo(Game::Arcade));
    sync(&mut laptop, &mut tablet.library);
    fill_with_notes(&mut laptop, 3);
    tablet.roll("Nettle", 10);
    let before = tablet.library.inventory();
    tablet.device.leave_room(2_000);

    let mut syncing = Syncing::start(&mut laptop, &mut tablet.library, &[]);
    syncing.finish();
    let left = syncing.status(1).summary.left_here.unwrap();
    assert_eq!((left.cause, left.titles.len()), (SyncProblem::Full, 3));
    assert_eq!(syncing.status(0).summary.left_there, Some(left));
    assert_eq!(tablet.library.inventory(), before);
    assert_eq!(laptop.play_log(&tablet.place).rolls, tablet.rolls());

    tablet.device.quota.set(None);
    sync(&mut laptop, &mut tablet.library);
    assert_eq!(
        (laptop.count(Kind::Character), laptop.inventory()),
        (3, tablet.library.inventory())
    );
}

#[test]
fn a_live_tables_key_moves_only_when_asked_and_no_key_is_in_a_backup() {
    let (mut laptop, mut tablet) = (Scene::demo(Game::Atomic), Device::default().open());
    let (id, place) = (laptop.table_id(), laptop.place.clone());
    hosting::go_live(&mut laptop.library, &id, two_relays()).unwrap();
    sync(&mut laptop.library, &mut tablet);
    assert_eq!(tablet.live(&place), None);

    Syncing::start(&mut laptop.library, &mut tablet, std::slice::from_ref(&place)).finish();
    let [own, moved] = [&laptop.library, &tablet].map(|library| library.live(&place).unwrap());
    assert_eq!(
        (&moved.access, &moved.own_key, moved.on, own.on),
        (&own.access, &own.own_key, false, true)
    );

    let pair = tablet.pairs().remove(0);
    for key in [tablet.device_key(), pair.other.room.key, own.own_key.clone().unwrap()] {
        assert!(
            !tablet.backup().write().contains(serde_json::to_value(key).unwrap().as_str().unwrap())
        );
    }
}

#[test]
fn seats_removals_and_withdrawals_of_both_devices_count_whichever_started_last() {
    let (mut laptop, mut tablet) = (Scene::demo(Game::Atomic), Device::default().open());
    let (id, place) = (laptop.table_id(), laptop.place.clone());
    let admit = |library: &mut Library, name: &str| {
        let device = Key::random(library.dice()).public();
        hosting::admit(library, &id, device, &character(name)).unwrap();
    };
    hosting::go_live(&mut laptop.library, &id, two_relays()).unwrap();
    admit(&mut laptop.library, "Mara");
    Syncing::start(&mut laptop.library, &mut tablet, std::slice::from_ref(&place)).finish();

    hosting::remove_seat(&mut laptop.library, &id, &"mara".into()).unwrap();
    admit(&mut laptop.library, "Björn");
    hosting::withdraw_invitations(&mut laptop.library, &id).unwrap();
    let invitation = laptop.library.live(&place).unwrap().access.invitation.clone();
    hosting::go_live(&mut tablet, &id, two_relays()).unwrap();
    sync(&mut laptop.library, &mut tablet);

    for (library, is_on) in [(&laptop.library, false), (&tablet, true)] {
        let live = library.live(&place).unwrap();
        let seated: Vec<_> =
            live.host().unwrap().seats.iter().map(|it| it.character.clone()).collect();
        assert_eq!(
            (seated, &live.access.invitation, live.on),
            (vec![character("Björn").id], &invitation, is_on)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    /// Three devices add, edit, delete and sync in any order.
    #[test]
    fn no_edit_is_lost_and_all_devices_come_to_agree(
        actions in prop::collection::vec((0..3_usize, 0..8_u8, 0..8_usize), 1..30),
    ) {
        let mut devices = [0, 1, 2].map(|_| Device::default().open());
        let mut items = Vec::new();
        for (number, (device, action, choice)) in actions.into_iter().enumerate() {
            let [own, next] = devices.get_disjoint_mut([device, (device + 1) % 3]).unwrap();
            let chosen = own.characters().into_iter().cycle().nth(choice).map(|it| it.id.to_string());
            match (action, chosen) {
                (0, _) | (_, None) => _ = own.create(character("Wren").into(), &format!(" {number}")).unwrap(),
                (1..=3, Some(id)) => {
                    items.push(format!("Thing {number}"));
                    add_item(own, &id, &items[items.len() - 1]);
                }
                (4, Some(id)) => _ = own.delete(&sheet_of(&id)).unwrap(),
                _ => prop_assert_eq!(sync(own, next), 0),
            }
        }
        for device in [0, 1, 2, 0, 1, 2] {
            let [own, next] = devices.get_disjoint_mut([device, (device + 1) % 3]).unwrap();
            prop_assert_eq!(sync(own, next), 0);
        }
        let [one, two, three] = &mut devices;
        prop_assert_eq!([all_titles(one), all_titles(two)], [all_titles(three), all_titles(three)]);
        prop_assert_eq!([one.inventory(), two.inventory()], [three.inventory(), three.inventory()]);
        // An item is on a living sheet, or in the bin of the device that deleted it.
        let everything: String = devices.iter_mut().map(|device| device.backup().write()).collect();
        for item in items {
            prop_assert!(everything.contains(&format!("\"{item}\"")), "{}", item);
        }
    }
}

#[test]
fn done_on_the_device_that_finishes_first_lets_the_other_finish() {
    let (mut laptop, mut tablet) = related();
    let mut syncing = Syncing::start(&mut laptop, &mut tablet, &[]);
    let is_finished =
        |syncing: &Syncing, device| syncing.status(device).stage == SyncStage::Finished;
    let first = (0..1_000).find_map(|_| {
        syncing.step();
        (0..2).find(|device| is_finished(&syncing, *device))
    });
    let first = first.unwrap();
    assert!(!is_finished(&syncing, 1 - first));

    syncing.close(first);
    syncing.wait();
    assert!(is_finished(&syncing, 1 - first));
}
