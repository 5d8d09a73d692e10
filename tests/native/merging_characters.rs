//! A character on two devices merges part by part, and its state of play is among the parts.

use crate::support::{
    character,
    device::{
        Device, add_item, backup_from, edit, edit_arcade, edit_sheet, file_from, held, inventory,
        level, library_with, link_from, play, preview, receive, receive_unasked, remove_item,
        two_with_wren, wounds,
    },
    state_of_play,
};
use skillwright::{
    format::{Kind, file::File},
    library::{Choice, ImportStatus, Library},
    model::{Character, Document, setup::Subject},
    play::SheetChange,
    rules::{atomic::Condition, health::Cost, id::Id},
};

fn spend_a_power(library: &mut Library) {
    play(library, "wren", |sheet| sheet.pay(&Cost::Power(Id::of_name("Chin up"))));
}

fn spent_powers(library: &Library) -> usize {
    held(library, "wren").sheet.atomic().unwrap().play.spent.len()
}

fn go_back_to(library: &mut Library, file: File) {
    let mut import = preview(library, file);
    assert_eq!(import.candidates[0].status, ImportStatus::Older);
    import.candidates[0].choice = Choice::GoBack;
    library.import(&import).unwrap();
}

#[test]
fn changes_to_different_parts_all_count_with_no_question() {
    let (mut phone, mut tablet) = two_with_wren();
    edit_sheet(&mut phone, "wren", |sheet| sheet.level = 7);
    add_item(&mut phone, "wren", "Rope");
    play(&mut phone, "wren", |sheet| sheet.hurt(7));
    edit_sheet(&mut tablet, "wren", |sheet| sheet.powers[0].text = "Rewritten".into());
    edit(&mut tablet, "wren", |wren| wren.name = "Nell".into());
    remove_item(&mut tablet, "wren", "Sealed letter");
    play(&mut tablet, "wren", |sheet| SheetChange::Under(Condition::Cover).apply(sheet));

    assert_eq!(receive_unasked(&mut phone, link_from(&tablet, "wren")), ImportStatus::BothChanged);
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
    for library in [&phone, &tablet] {
        let wren = held(library, "wren");
        let sheet = wren.sheet.atomic().unwrap();
        assert_eq!(
            (wren.name.as_str(), sheet.level, sheet.powers[0].text.as_str()),
            ("Nell", 7, "Rewritten")
        );
        assert_eq!(inventory(library, "wren"), ["Rope"]);
        assert_eq!((wounds(library, "wren"), wren.sheet.conditions()), (7, vec!["Cover".into()]));
    }
}

#[test]
fn a_copy_that_was_never_played_takes_each_newer_state_of_play() {
    let (mut phone, _) = two_with_wren();
    play(&mut phone, "wren", |sheet| sheet.hurt(20));
    spend_a_power(&mut phone);
    let mut tablet = library_with(link_from(&phone, "wren"));
    assert_eq!((wounds(&tablet, "wren"), spent_powers(&tablet)), (20, 1));

    play(&mut phone, "wren", |sheet| {
        sheet.heal(20);
        sheet.repay(&Cost::Power(Id::of_name("Chin up")));
    });
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
    assert_eq!((wounds(&tablet, "wren"), spent_powers(&tablet), tablet.bin().len()), (0, 0, 0));
}

#[test]
fn an_earlier_link_or_backup_neither_heals_nor_wounds() {
    let (mut phone, _) = two_with_wren();
    play(&mut phone, "wren", |sheet| sheet.hurt(20));
    let earlier = [link_from(&phone, "wren"), backup_from(&mut phone)];
    play(&mut phone, "wren", |sheet| sheet.heal(15));
    spend_a_power(&mut phone);
    for file in earlier {
        assert_eq!(receive(&mut phone, file), (ImportStatus::Older, Choice::Skip));
    }
    assert_eq!((wounds(&phone, "wren"), spent_powers(&phone)), (5, 1));
}

#[test]
fn going_back_travels_as_an_edit_and_leaves_the_state_of_play() {
    let (mut phone, mut tablet) = two_with_wren();
    let backup = backup_from(&mut phone);
    edit_sheet(&mut phone, "wren", |sheet| sheet.level = 9);
    remove_item(&mut phone, "wren", "Sealed letter");
    add_item(&mut phone, "wren", "Rope");
    play(&mut phone, "wren", |sheet| sheet.hurt(7));
    receive(&mut tablet, link_from(&phone, "wren"));

    go_back_to(&mut phone, backup);
    assert_eq!(receive(&mut phone, link_from(&tablet, "wren")).0, ImportStatus::Older);
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
    for library in [&phone, &tablet] {
        assert_eq!((level(library, "wren"), wounds(library, "wren")), (6, 7));
        assert_eq!(inventory(library, "wren"), ["Sealed letter"]);
    }
}

#[test]
fn the_damage_dice_of_an_arcade_skill_are_in_links_and_backups() {
    let tamsin = Character { id: "tamsin".into(), ..character("Tamsin") };
    let mut phone = library_with(Document::from(tamsin).into());
    edit_arcade(&mut phone, "tamsin", |sheet| {
        Subject::Skill { skill: "primal".into() }.set_damage(
            sheet,
            "3d4 thorns".parse().ok(),
            Vec::new(),
        );
    });
    for file in [link_from(&phone, "tamsin"), backup_from(&mut phone)] {
        let arrived = held(&library_with(file), "tamsin");
        let primal = arrived.sheet.arcade().unwrap().skills.last().unwrap();
        assert_eq!(primal.damage.as_ref().unwrap().to_string(), "3d4 thorns");
    }
}

#[test]
fn a_character_started_from_a_friends_has_neither_their_name_nor_their_wounds() {
    let (mut friend, _) = two_with_wren();
    edit(&mut friend, "wren", |wren| wren.look.player = "Sam".into());
    play(&mut friend, "wren", |sheet| sheet.hurt(20));
    spend_a_power(&mut friend);

    let mut phone = Device::default().open();
    phone.create(held(&friend, "wren").for_another_player().into(), "").unwrap();
    let own = phone.characters().remove(0);
    assert_eq!(own.look.player, "");
    assert_eq!(state_of_play(&own.sheet), state_of_play(&character("Wren").sheet.without_play()));
    receive(&mut phone, file_from(&friend, "wren"));
    assert_eq!(phone.count(Kind::Character), 2);
}
