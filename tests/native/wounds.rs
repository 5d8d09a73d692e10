//! Wounds and healing that two devices entered, merged by link.

use crate::support::{
    character,
    device::{
        edit_arcade, held, library_with, link_from, play, preview, receive, receive_resolving,
        receive_unasked, sheet_of, two_with_wren, wounds,
    },
};
use skillwright::{
    library::{ImportStatus, Library},
    model::{
        Character, Document,
        merge::{Conflict, Resolution},
    },
};

fn hurt(library: &mut Library, amount: i32) {
    play(library, "wren", |sheet| sheet.hurt(amount));
}

fn heal(library: &mut Library, amount: i32) {
    play(library, "wren", |sheet| sheet.heal(amount));
}

/// Two devices that agree on 20 damage.
fn wounded() -> (Library, Library) {
    let (mut phone, mut tablet) = two_with_wren();
    hurt(&mut phone, 20);
    receive_unasked(&mut tablet, link_from(&phone, "wren"));
    (phone, tablet)
}

/// Both send a link before either opens one, and nothing may be asked.
fn cross(phone: &mut Library, tablet: &mut Library) -> [i32; 2] {
    let (from_phone, from_tablet) = (link_from(phone, "wren"), link_from(tablet, "wren"));
    receive_unasked(phone, from_tablet);
    receive_unasked(tablet, from_phone);
    [wounds(phone, "wren"), wounds(tablet, "wren")]
}

#[test]
fn the_same_answer_on_two_devices_counts_once() {
    let (mut phone, mut tablet) = wounded();
    hurt(&mut phone, 7);
    hurt(&mut tablet, 7);
    let (from_phone, from_tablet) = (link_from(&phone, "wren"), link_from(&tablet, "wren"));
    for (library, link) in [(&mut phone, from_tablet), (&mut tablet, from_phone)] {
        let asked = receive_resolving(library, link, Resolution::Mine);
        assert_eq!(asked, [(Conflict::Amounts, Resolution::Mine)]);
    }
    hurt(&mut tablet, 3);
    assert_eq!(cross(&mut phone, &mut tablet), [30; 2]);
}

#[test]
fn two_who_both_heal_in_full_are_not_asked_and_later_wounds_count() {
    let (mut phone, mut tablet) = wounded();
    heal(&mut phone, 20);
    heal(&mut tablet, 50);
    assert_eq!(cross(&mut phone, &mut tablet), [0; 2]);
    assert_eq!(cross(&mut phone, &mut tablet), [0; 2]);
    hurt(&mut phone, 5);
    assert_eq!(cross(&mut phone, &mut tablet), [5; 2]);
}

#[test]
fn healing_that_was_entered_twice_does_not_swallow_a_later_wound_by_default() {
    for wound in [5, 25] {
        let (mut phone, mut tablet) = wounded();
        heal(&mut phone, 20);
        heal(&mut tablet, 20);
        hurt(&mut phone, wound);
        assert_eq!(cross(&mut phone, &mut tablet), [wound; 2]);
        assert_eq!(cross(&mut phone, &mut tablet), [wound; 2]);
    }
}

#[test]
fn a_wound_and_a_rest_are_a_change_and_a_wound_and_its_undo_are_none() {
    for is_undone in [false, true] {
        let (mut phone, mut tablet) = two_with_wren();
        let before = held(&phone, "wren").sheet;
        hurt(&mut phone, 20);
        hurt(&mut tablet, 20);
        if is_undone {
            let after = held(&phone, "wren").sheet;
            phone.undo_play(&sheet_of("wren"), &"wren".into(), [&before, &after]).unwrap();
        } else {
            heal(&mut phone, 20);
        }
        let import = preview(&mut phone, link_from(&tablet, "wren"));
        let candidate = &import.candidates[0];
        assert_eq!(
            (candidate.status, candidate.conflicts().len()),
            if is_undone { (ImportStatus::Newer, 0) } else { (ImportStatus::BothChanged, 1) }
        );
    }
}

#[test]
fn a_rest_does_not_swallow_a_later_wound_when_links_go_only_one_way() {
    let (mut phone, mut tablet) = wounded();
    heal(&mut tablet, 10);
    hurt(&mut phone, 5);
    receive(&mut tablet, link_from(&phone, "wren"));
    assert_eq!(wounds(&tablet, "wren"), 15);

    heal(&mut phone, 25);
    hurt(&mut phone, 8);
    let asked = receive_resolving(&mut tablet, link_from(&phone, "wren"), Resolution::Theirs);
    assert_eq!(asked, [(Conflict::Amounts, Resolution::Mine)]);
    assert_eq!(wounds(&tablet, "wren"), 8);
}

#[test]
fn an_answer_about_two_copies_leaves_the_question_open_for_a_third() {
    let (mut phone, mut tablet) = two_with_wren();
    let mut laptop = library_with(link_from(&phone, "wren"));
    hurt(&mut phone, 7);
    hurt(&mut laptop, 7);
    hurt(&mut tablet, 3);
    receive_resolving(&mut phone, link_from(&tablet, "wren"), Resolution::Both);
    let asked = receive_resolving(&mut phone, link_from(&laptop, "wren"), Resolution::Mine);
    assert_eq!((asked.len(), wounds(&phone, "wren")), (1, 10));
}

#[test]
fn a_higher_maximum_in_arcade_is_no_wound() {
    let tamsin = Document::from(Character { id: "tamsin".into(), ..character("Tamsin") });
    let [mut phone, mut tablet] = [(); 2].map(|()| library_with(tamsin.clone().into()));
    edit_arcade(&mut phone, "tamsin", |sheet| sheet.health = Some(20));
    play(&mut phone, "tamsin", |sheet| sheet.hurt(5));
    receive_unasked(&mut tablet, link_from(&phone, "tamsin"));

    edit_arcade(&mut phone, "tamsin", |sheet| sheet.health = Some(30));
    play(&mut tablet, "tamsin", |sheet| sheet.hurt(3));
    receive_unasked(&mut tablet, link_from(&phone, "tamsin"));
    assert_eq!(held(&tablet, "tamsin").sheet.health().unwrap().to_string(), "22 of 30");
}

#[test]
fn undoing_an_import_that_raised_the_maximum_in_arcade_heals_nothing() {
    for (wound, left) in [(3, "2 of 5"), (12, "0 of 5")] {
        let tamsin = Document::from(Character { id: "tamsin".into(), ..character("Tamsin") });
        let [mut phone, mut tablet] = [(); 2].map(|()| library_with(tamsin.clone().into()));
        for maximum in [5, 20] {
            edit_arcade(&mut phone, "tamsin", |sheet| sheet.health = Some(maximum));
            receive_unasked(&mut tablet, link_from(&phone, "tamsin"));
        }
        play(&mut tablet, "tamsin", |sheet| sheet.hurt(wound));
        tablet.undo(&"tamsin".into()).unwrap();
        assert_eq!(held(&tablet, "tamsin").sheet.health().unwrap().to_string(), left);

        tablet.redo(&"tamsin".into()).unwrap();
        assert_eq!(held(&tablet, "tamsin").sheet.health().unwrap().now, 20 - wound);
    }
}

#[test]
fn wounds_and_heals_still_travel_after_undo_has_lowered_the_maximum_in_arcade() {
    for (is_wound_sent, heal, left) in
        [(true, 10, "30 of 50"), (false, 10, "30 of 50"), (false, 0, "20 of 50")]
    {
        let tamsin = Document::from(Character { id: "tamsin".into(), ..character("Tamsin") });
        let [mut phone, mut tablet] = [(); 2].map(|()| library_with(tamsin.clone().into()));
        for maximum in [30, 50] {
            edit_arcade(&mut phone, "tamsin", |sheet| sheet.health = Some(maximum));
            receive_unasked(&mut tablet, link_from(&phone, "tamsin"));
        }
        play(&mut tablet, "tamsin", |sheet| sheet.hurt(42));
        if is_wound_sent {
            receive_unasked(&mut phone, link_from(&tablet, "tamsin"));
        }
        tablet.undo(&"tamsin".into()).unwrap();
        play(&mut tablet, "tamsin", |sheet| sheet.heal(heal));

        receive_unasked(&mut phone, link_from(&tablet, "tamsin"));
        receive_unasked(&mut tablet, link_from(&phone, "tamsin"));
        for library in [&phone, &tablet] {
            assert_eq!(held(library, "tamsin").sheet.health().unwrap().to_string(), left);
        }
    }
}

#[test]
fn a_rest_on_both_devices_counts_once_and_the_wounds_after_it_both_count() {
    for (on_phone, on_tablet) in [(25, 1), (5, 3), (30, 21)] {
        let (mut phone, mut tablet) = wounded();
        for (library, wound) in [(&mut phone, on_phone), (&mut tablet, on_tablet)] {
            heal(library, 20);
            hurt(library, wound);
        }
        receive(&mut tablet, link_from(&phone, "wren"));
        assert_eq!(cross(&mut phone, &mut tablet), [on_phone + on_tablet; 2]);
    }
}

#[test]
fn a_rest_that_was_undone_heals_nothing() {
    let (mut phone, mut tablet) = wounded();
    let before = held(&phone, "wren").sheet;
    heal(&mut phone, 20);
    let after = held(&phone, "wren").sheet;
    phone.undo_play(&sheet_of("wren"), &"wren".into(), [&before, &after]).unwrap();
    hurt(&mut phone, 3);
    heal(&mut tablet, 20);
    hurt(&mut tablet, 1);
    receive_resolving(&mut tablet, link_from(&phone, "wren"), Resolution::Both);
    assert_eq!(wounds(&tablet, "wren"), 4);
}

#[test]
fn answers_that_were_given_apart_about_other_wounds_are_not_added_up_wrongly() {
    let (mut phone, mut tablet) = two_with_wren();
    let [mut laptop, mut spare] = [(); 2].map(|()| library_with(link_from(&phone, "wren")));
    for wound in [7, 2] {
        hurt(&mut phone, wound);
        hurt(&mut tablet, wound);
        receive(&mut phone, link_from(&tablet, "wren"));
        receive_unasked(&mut tablet, link_from(&phone, "wren"));
    }
    hurt(&mut laptop, 3);
    hurt(&mut spare, 3);
    receive(&mut laptop, link_from(&spare, "wren"));
    let asked = receive_resolving(&mut phone, link_from(&laptop, "wren"), Resolution::Mine);
    assert_eq!(
        (asked, wounds(&phone, "wren")),
        (vec![(Conflict::UnrelatedPlay, Resolution::Later)], 9)
    );
}

#[test]
fn an_old_rest_brings_no_healed_wound_back_when_links_go_only_one_way() {
    for (gm_entered_it_too, by_gm_later) in [(false, 0), (false, 2), (true, 0)] {
        let (mut phone, mut tablet) = two_with_wren();
        for library in [&mut phone, &mut tablet] {
            hurt(library, 20);
            heal(library, 20);
        }
        receive(&mut tablet, link_from(&phone, "wren"));
        hurt(&mut phone, 40);
        if gm_entered_it_too {
            hurt(&mut tablet, 40);
        }
        receive(&mut tablet, link_from(&phone, "wren"));
        heal(&mut phone, 40);
        hurt(&mut phone, 3);
        hurt(&mut tablet, by_gm_later);
        receive(&mut tablet, link_from(&phone, "wren"));
        assert_eq!(wounds(&tablet, "wren"), 3 + by_gm_later, "{gm_entered_it_too}");
    }
}

#[test]
fn a_partial_rest_on_both_devices_counts_once_by_default() {
    for (on_phone, on_tablet) in [(9, 0), (2, 0), (4, 3)] {
        let (mut phone, mut tablet) = wounded();
        for (library, wound) in [(&mut phone, on_phone), (&mut tablet, on_tablet)] {
            heal(library, 8);
            hurt(library, wound);
        }
        receive(&mut phone, link_from(&tablet, "wren"));
        assert_eq!(cross(&mut phone, &mut tablet), [12 + on_phone + on_tablet; 2]);
    }
}

#[test]
fn undoing_a_second_rest_does_not_make_the_first_count_twice() {
    let (mut phone, mut tablet) = wounded();
    heal(&mut phone, 20);
    heal(&mut tablet, 20);
    hurt(&mut phone, 30);
    hurt(&mut tablet, 4);
    let before = held(&phone, "wren").sheet;
    heal(&mut phone, 30);
    let after = held(&phone, "wren").sheet;
    phone.undo_play(&sheet_of("wren"), &"wren".into(), [&before, &after]).unwrap();
    receive(&mut phone, link_from(&tablet, "wren"));
    assert_eq!(wounds(&phone, "wren"), 34);
}

#[test]
fn two_heals_of_the_same_size_can_both_count() {
    for (answer, lost) in [(Resolution::Both, 11), (Resolution::BothHealedOnce, 19)] {
        let (mut phone, mut tablet) = wounded();
        for (library, wound) in [(&mut phone, 4), (&mut tablet, 3)] {
            heal(library, 8);
            hurt(library, wound);
        }
        let asked = receive_resolving(&mut phone, link_from(&tablet, "wren"), answer);
        assert_eq!(asked, [(Conflict::Amounts, Resolution::BothHealedOnce)]);
        assert_eq!(cross(&mut phone, &mut tablet), [lost; 2]);
    }
}
