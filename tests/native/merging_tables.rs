//! A table on two of a GM's devices merges item by item.

use crate::support::{
    device::{Device, backup_from, preview, receive, receive_resolving, receive_unasked},
    scene::Scene,
};
use skillwright::{
    format::{Kind, file::File},
    library::{Choice, ImportStatus},
    model::{
        Character, Table,
        merge::{
            Conflict,
            Resolution::{self, Both, Mine, Theirs},
        },
    },
    play::{Challenge, Opposition},
    rules::{atomic::Skill, game::Game, id::CharacterId},
};
use std::sync::Arc;

type TableEdit<'a> = &'a dyn Fn(&mut Table);

fn laptop_and_tablet() -> (Scene, Scene) {
    let mut laptop = Scene::demo(Game::Atomic);
    let device = Device::default();
    let mut library = device.open();
    receive(&mut library, backup(&mut laptop));
    let place = laptop.place.clone();
    (laptop, Scene { device, library, place })
}

fn backup(scene: &mut Scene) -> File {
    backup_from(&mut scene.library)
}

#[track_caller]
fn send(from: &mut Scene, to: &mut Scene) -> ImportStatus {
    receive_unasked(&mut to.library, backup(from))
}

fn pass_the_first_step(scene: &mut Scene) {
    scene.call_step(0);
    scene.roll("Sable", 20);
    assert_eq!(scene.tally(), "1 passed, 0 failed");
}

fn add_troll(table: &mut Table) {
    let troll = Character { name: "Troll".into(), ..Character::npc(&table.settings) };
    table.add_npcs(&troll, 1, &"troll".into());
}

/// The demo's hound, whom no step names.
fn hound(table: &Table) -> CharacterId {
    table.npcs[3].character.id.clone()
}

fn rename_hound(table: &mut Table, name: &str) {
    table.edit_npc(&hound(table), |hound| hound.name = name.into());
}

fn rename_challenge(table: &mut Table, name: &str) {
    table.change_challenge(&"ledger".into(), |challenge| challenge.name = name.into());
}

/// The names of the NPCs and the challenges that start with `start`, sorted.
fn names(scene: &Scene, start: &str) -> Vec<String> {
    let table = scene.table();
    let npcs = table.npcs.iter().map(|npc| npc.character.name.clone());
    let all = npcs.chain(table.challenges.iter().map(|challenge| challenge.name.clone()));
    let mut names: Vec<_> = all.filter(|name| name.starts_with(start)).collect();
    names.sort();
    names
}

#[test]
fn play_on_one_device_and_preparation_on_the_other_both_count() {
    let (mut laptop, mut tablet) = laptop_and_tablet();
    pass_the_first_step(&mut tablet);
    tablet.hurt("Sable", 7);
    tablet.hurt("Hound", 1);
    tablet.start_battle();
    let watchman = laptop.actor("Watchman 2").id;
    laptop.edit_table(|table| {
        add_troll(table);
        rename_hound(table, "Mastiff");
        table.remove(&watchman);
        table.challenges.push(Arc::new(Challenge::new("riot".into())));
        table.notes = "The mayor did it".into();
    });

    assert_eq!(send(&mut tablet, &mut laptop), ImportStatus::BothChanged);
    assert_eq!(send(&mut laptop, &mut tablet), ImportStatus::Newer);
    assert_eq!(send(&mut tablet, &mut laptop), ImportStatus::Same);
    for scene in [&laptop, &tablet] {
        let wounds = |who| scene.actor(who).sheet.health().unwrap().missing();
        assert_eq!(["Sable", "Mastiff", "Troll"].map(wounds), [7, 1, 0]);
        assert_eq!(
            (scene.tally().as_str(), scene.rolls().len()),
            ("1 passed, 0 failed", tablet.rolls().len())
        );
        let table = scene.table();
        assert_eq!((table.challenges.len(), table.notes.as_str()), (2, "The mayor did it"));
        assert_eq!((names(scene, "Watchman 2").len(), scene.library.count(Kind::Table)), (0, 1));
        assert_eq!(scene.battle().fighters(&scene.cast()).count(), 7);
    }
}

#[test]
fn editing_a_steps_opponent_does_not_conflict_with_playing_that_challenge() {
    let (mut laptop, mut tablet) = laptop_and_tablet();
    pass_the_first_step(&mut tablet);
    laptop
        .edit_table(|table| table.edit_npc(&"captain".into(), |it| it.name = "Major Rusk".into()));
    send(&mut tablet, &mut laptop);
    assert_eq!((laptop.tally().as_str(), names(&laptop, "Major").len()), ("1 passed, 0 failed", 1));
}

fn opponents(scene: &mut Scene) -> Vec<Opposition> {
    let table = scene.table();
    let steps = table.challenges.iter().flat_map(|challenge| &challenge.steps);
    steps.filter_map(|step| step.against().cloned()).collect()
}

#[test]
fn devices_that_each_removed_a_steps_opponent_agree_on_who_that_was() {
    let (mut laptop, mut tablet) = laptop_and_tablet();
    let captain = "captain".into();
    laptop.edit_table(|table| table.edit_npc(&captain, |it| it.name = "Major Rusk".into()));
    laptop.edit_table(|table| table.name = "Renamed".into());
    pass_the_first_step(&mut tablet);
    for scene in [&mut laptop, &mut tablet] {
        scene.edit_table(|table| table.remove(&captain));
    }
    let (from_laptop, from_tablet) = (backup(&mut laptop), backup(&mut tablet));
    receive_unasked(&mut laptop.library, from_tablet);
    receive_unasked(&mut tablet.library, from_laptop);
    assert_eq!(opponents(&mut laptop), opponents(&mut tablet));
}

#[test]
fn a_step_remembers_its_opponent_as_they_were_when_the_other_device_removed_them() {
    for is_sent_to_the_laptop_first in [false, true] {
        let (mut laptop, mut tablet) = laptop_and_tablet();
        pass_the_first_step(&mut tablet);
        let captain = "captain".into();
        laptop.edit_table(|table| table.edit_npc(&captain, |it| it.name = "Major Rusk".into()));
        laptop.edit_table(|table| table.remove(&captain));
        let last_seen = opponents(&mut laptop);
        assert!(last_seen.iter().any(|opponent| opponent.name == "Major Rusk"));

        if is_sent_to_the_laptop_first {
            send(&mut tablet, &mut laptop);
        }
        send(&mut laptop, &mut tablet);
        assert_eq!([opponents(&mut laptop), opponents(&mut tablet)], [&last_seen[..]; 2]);
    }
}

/// The laptop answers, and then the names that start with "New" are `expected` on both devices.
#[track_caller]
fn assert_outcome(
    [on_laptop, on_tablet]: [TableEdit; 2],
    conflict_and_default: (Conflict, Resolution),
    resolution: Resolution,
    expected: &[&str],
) {
    let (mut laptop, mut tablet) = laptop_and_tablet();
    laptop.edit_table(on_laptop);
    tablet.edit_table(on_tablet);
    let asked = receive_resolving(&mut laptop.library, backup(&mut tablet), resolution);
    assert_eq!(asked, [conflict_and_default]);
    send(&mut laptop, &mut tablet);
    assert_eq!([names(&laptop, "New"), names(&tablet, "New")], [expected; 2], "{resolution:?}");
    assert_eq!(names(&laptop, ""), names(&tablet, ""));
    assert_eq!(send(&mut tablet, &mut laptop), ImportStatus::Same);
}

#[test]
fn what_one_removed_and_the_other_changed_is_kept_by_default() {
    let remove_hound = |table: &mut Table| table.remove(&hound(table));
    let remove_challenge = |table: &mut Table| table.challenges.clear();
    let cases: [[TableEdit; 2]; 2] = [
        [&remove_hound, &|table| rename_hound(table, "New")],
        [&remove_challenge, &|table| rename_challenge(table, "New")],
    ];
    for [remove, change] in cases {
        assert_outcome([remove, change], (Conflict::Removal, Theirs), Theirs, &["New"]);
        assert_outcome([remove, change], (Conflict::Removal, Theirs), Mine, &[]);
        assert_outcome([change, remove], (Conflict::Removal, Mine), Mine, &["New"]);
        assert_outcome([change, remove], (Conflict::Removal, Mine), Theirs, &[]);
    }
}

#[test]
fn two_versions_of_an_npc_or_a_challenge_are_chosen_from_or_both_kept() {
    let renames = [
        (rename_hound as fn(&mut Table, &str), Conflict::Records),
        (rename_challenge, Conflict::Items),
    ];
    for (rename, conflict) in renames {
        let changes: [TableEdit; 2] =
            [&|table| rename(table, "New here"), &|table| rename(table, "New there")];
        assert_outcome(changes, (conflict, Both), Mine, &["New here"]);
        assert_outcome(changes, (conflict, Both), Theirs, &["New there"]);
        assert_outcome(changes, (conflict, Both), Both, &["New here", "New there (other version)"]);
    }
}

#[test]
fn an_earlier_backup_brings_back_nothing_unless_the_gm_goes_back_to_it() {
    let (mut laptop, mut tablet) = laptop_and_tablet();
    let (earlier, before) = (backup(&mut laptop), names(&laptop, ""));
    laptop.edit_table(|table| {
        table.remove(&"captain".into());
        add_troll(table);
    });
    send(&mut laptop, &mut tablet);
    assert_eq!(receive(&mut laptop.library, earlier.clone()), (ImportStatus::Older, Choice::Skip));
    assert!(names(&laptop, "Captain").is_empty());

    let mut import = preview(&mut laptop.library, earlier);
    import.candidates[0].choice = Choice::GoBack;
    laptop.library.import(&import).unwrap();
    assert_eq!(send(&mut laptop, &mut tablet), ImportStatus::Newer);
    assert_eq!([names(&laptop, ""), names(&tablet, "")], [before.clone(), before]);
}

#[test]
fn a_roll_is_struck_out_and_restored_by_later_backups_and_not_by_earlier_ones() {
    let (mut laptop, mut tablet) = laptop_and_tablet();
    tablet.attempt("Pick the lock", Skill::Subterfuge);
    let roll = tablet.roll("Sable", 1);
    let standing = backup(&mut tablet);
    let counts = |scene: &Scene| (scene.rolls()[0].stands(), scene.failed_tasks().len());
    send(&mut tablet, &mut laptop);
    assert_eq!(counts(&laptop), (true, 1));

    tablet.strike(&roll).unwrap();
    send(&mut tablet, &mut laptop);
    receive(&mut laptop.library, standing);
    laptop.reload();
    assert_eq!((counts(&laptop), laptop.rolls().len()), ((false, 0), 1));

    laptop.restore(&roll).unwrap();
    send(&mut laptop, &mut tablet);
    assert_eq!(counts(&tablet), (true, 1));
}
