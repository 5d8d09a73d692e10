//! Both devices have changed one part. One person answers, and the other device follows unasked.

use crate::support::{
    character,
    device::{
        edit, edit_sheet, file_from, held, inventory, level, library_with, play, preview, receive,
        receive_resolving, receive_unasked, remove_item, two_with_wren, wounds,
    },
};
use skillwright::{
    library::{Choice, ImportStatus, Library},
    model::{
        Character, Document,
        merge::{
            Conflict, Resolution,
            Resolution::{Both, Later, Mine, Theirs},
        },
    },
    play::SheetChange,
    rules::atomic::Condition,
};
use std::fmt::Debug;

/// For each resolution, the phone answers a conflict, and then both devices `show` its outcome.
/// After `Later`, each has its own value still, and is asked again.
#[track_caller]
fn assert_outcomes<T: PartialEq + Debug>(
    devices: impl Fn() -> (Library, Library),
    conflict_and_default: (Conflict, Resolution),
    show: impl Fn(&Library) -> T,
    outcomes: &[(Resolution, T)],
) {
    for (resolution, outcome) in outcomes {
        let (mut phone, mut tablet) = devices();
        let sent = file_from(&tablet, "wren");
        let asked = receive_resolving(&mut phone, sent.clone(), *resolution);
        assert_eq!(asked, [conflict_and_default]);
        assert_eq!(&show(&phone), outcome, "{resolution:?}");

        receive_unasked(&mut phone, sent);
        receive_unasked(&mut tablet, file_from(&phone, "wren"));
        assert_eq!([&show(&phone), &show(&tablet)], [outcome; 2], "{resolution:?}");
        assert_eq!(receive_unasked(&mut phone, file_from(&tablet, "wren")), ImportStatus::Same);
    }

    let (mut phone, mut tablet) = devices();
    let before = [show(&phone), show(&tablet)];
    for _ in 0..2 {
        assert_eq!(receive_resolving(&mut phone, file_from(&tablet, "wren"), Later).len(), 1);
        assert_eq!(receive_resolving(&mut tablet, file_from(&phone, "wren"), Later).len(), 1);
    }
    assert_eq!([show(&phone), show(&tablet)], before);
}

/// Two devices, where the phone has made `change` with the first of `values`, and the tablet with the second.
fn changed_with<T: Copy>(
    values: [T; 2],
    change: impl Fn(&mut Library, T),
) -> impl Fn() -> (Library, Library) {
    move || {
        let (mut phone, mut tablet) = two_with_wren();
        change(&mut phone, values[0]);
        change(&mut tablet, values[1]);
        (phone, tablet)
    }
}

fn two_levels() -> impl Fn() -> (Library, Library) {
    changed_with([7, 8], |library, level| edit_sheet(library, "wren", |sheet| sheet.level = level))
}

fn set_letters(library: &mut Library, quantity: i32) {
    edit(library, "wren", |wren| wren.kit.inventory[0].quantity = quantity);
}

fn quantities(library: &Library) -> Vec<i32> {
    let mut all: Vec<_> =
        held(library, "wren").kit.inventory.iter().map(|it| it.quantity).collect();
    all.sort();
    all
}

#[test]
fn two_wounds_count_as_one_or_as_both() {
    assert_outcomes(
        changed_with([7, 5], |library, amount| play(library, "wren", |sheet| sheet.hurt(amount))),
        (Conflict::Amounts, Both),
        |library| wounds(library, "wren"),
        &[(Mine, 7), (Theirs, 5), (Both, 12)],
    );
}

#[test]
fn two_texts_are_chosen_from_or_joined() {
    assert_outcomes(
        changed_with(["mine", "theirs"], |library, text| {
            edit_sheet(library, "wren", |sheet| sheet.powers[0].text = text.into())
        }),
        (Conflict::Texts, Both),
        |library| held(library, "wren").sheet.atomic().unwrap().powers[0].text.clone(),
        &[(Mine, "mine".into()), (Theirs, "theirs".into()), (Both, "mine\n\ntheirs".into())],
    );
}

#[test]
fn two_changes_to_a_quantity_are_chosen_from_or_both_counted() {
    assert_outcomes(
        changed_with([1, 5], set_letters),
        (Conflict::Quantities, Both),
        quantities,
        &[(Mine, vec![1]), (Theirs, vec![5]), (Both, vec![3])],
    );
}

#[test]
fn two_builds_are_chosen_from() {
    assert_outcomes(
        two_levels(),
        (Conflict::Records, Both),
        |library| level(library, "wren"),
        &[(Mine, 7), (Theirs, 8)],
    );
}

#[test]
fn keeping_both_builds_makes_a_second_character_and_both_get_the_other_changes() {
    let (mut phone, mut tablet) = two_levels()();
    remove_item(&mut tablet, "wren", "Sealed letter");
    play(&mut phone, "wren", |sheet| sheet.hurt(7));
    assert_eq!(
        receive(&mut phone, file_from(&tablet, "wren")),
        (ImportStatus::BothChanged, Choice::Update)
    );
    receive_unasked(&mut phone, file_from(&tablet, "wren"));
    assert_eq!(phone.characters().len(), 2);

    let other =
        phone.characters().into_iter().find(|it| it.copy_of.is_some()).unwrap().id.to_string();
    let state = |library: &Library, id| {
        (level(library, id), wounds(library, id), inventory(library, id).len())
    };
    assert_eq!([state(&phone, "wren"), state(&phone, &other)], [(7, 7, 0), (8, 7, 0)]);
    assert_eq!(receive_unasked(&mut tablet, file_from(&phone, &other)), ImportStatus::Newer);
    assert_eq!((state(&tablet, "wren"), tablet.characters().len()), ((8, 7, 0), 1));
}

#[test]
fn of_two_conditions_that_exclude_each_other_one_is_chosen() {
    assert_outcomes(
        changed_with([Condition::Cover, Condition::MajorCover], |library, condition| {
            play(library, "wren", |sheet| SheetChange::Under(condition).apply(sheet))
        }),
        (Conflict::States, Mine),
        |library| held(library, "wren").sheet.conditions().join(", "),
        &[(Mine, "Cover".into()), (Theirs, "Major cover".into())],
    );
}

#[test]
fn an_item_that_one_removed_and_the_other_changed_is_kept_by_default() {
    let change = |library: &mut Library, removes| match removes {
        true => remove_item(library, "wren", "Sealed letter"),
        false => set_letters(library, 5),
    };
    assert_outcomes(
        changed_with([true, false], change),
        (Conflict::Removal, Theirs),
        quantities,
        &[(Mine, Vec::new()), (Theirs, vec![5])],
    );
    assert_outcomes(
        changed_with([false, true], change),
        (Conflict::Removal, Mine),
        quantities,
        &[(Mine, vec![5]), (Theirs, Vec::new())],
    );
}

#[test]
fn wounds_that_have_no_history_in_common_are_chosen_from() {
    let wounded_by = |amount| {
        let mut wren = Character { id: "wren".into(), ..character("Wren") };
        wren.sheet.hurt(amount);
        library_with(Document::from(wren).into())
    };
    assert_outcomes(
        || (wounded_by(7), wounded_by(5)),
        (Conflict::UnrelatedPlay, Later),
        |library| wounds(library, "wren"),
        &[(Mine, 7), (Theirs, 5)],
    );
}

fn remove_or_describe_a_power(library: &mut Library, removes: bool) {
    edit_sheet(library, "wren", |sheet| match removes {
        true => _ = sheet.powers.remove(1),
        false => sheet.powers[1].text = "A word of comfort.".into(),
    });
}

fn second_powers_text(character: &Character) -> Option<String> {
    Some(character.sheet.atomic().unwrap().powers.get(1)?.text.clone())
}

#[test]
fn a_power_that_one_removed_and_the_other_described_is_asked_about() {
    let described = || Some("A word of comfort.".to_owned());
    for (removes, mine, theirs) in
        [([true, false], None, described()), ([false, true], described(), None)]
    {
        assert_outcomes(
            changed_with(removes, remove_or_describe_a_power),
            (Conflict::Records, Both),
            |library| second_powers_text(&held(library, "wren")),
            &[(Mine, mine), (Theirs, theirs)],
        );
    }
}

#[test]
fn by_default_neither_the_removal_of_a_power_nor_its_new_description_is_lost() {
    for removes in [[true, false], [false, true]] {
        let (mut phone, tablet) = changed_with(removes, remove_or_describe_a_power)();
        receive(&mut phone, file_from(&tablet, "wren"));
        let mut texts: Vec<_> =
            phone.characters().iter().map(|it| second_powers_text(it)).collect();
        texts.sort();
        assert_eq!(texts, [None, Some("A word of comfort.".into())]);
    }
}

#[test]
fn the_same_change_on_both_devices_is_no_conflict() {
    let rename = |library: &mut Library, name: &str| {
        edit(library, "wren", |wren| wren.kit.inventory[0].name = name.into())
    };
    let (mut phone, tablet) = changed_with(["Letter"; 2], rename)();
    assert_eq!(
        preview(&mut phone, file_from(&tablet, "wren")).candidates[0].status,
        ImportStatus::Same
    );
}
