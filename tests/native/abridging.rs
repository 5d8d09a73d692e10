//! A QR code that leaves text out, and how it merges with full copies.

use crate::support::{
    arbitrary, character,
    device::{Device, edit, edit_sheet, held, receive},
    linked, numbers, seeded,
};
use proptest::prelude::*;
use skillwright::{
    library::Library,
    model::{Character, Document, KitItem},
};

const POWER_TEXT: &str = "They lose the thread of what they were doing.";

fn send(character: &Character, to: &mut Library) {
    receive(to, Document::from(linked(character)).into());
}

fn library_with(character: &Character) -> Library {
    let mut library = Device::default().open();
    send(character, &mut library);
    library
}

fn wren() -> Character {
    Character { id: "wren".into(), ..character("Wren") }
}

/// The level, the first Power's text and the inventory of the only character there is.
fn level_text_and_inventory(library: &Library) -> (i32, String, Vec<String>) {
    assert_eq!(library.characters().len(), 1);
    let wren = held(library, "wren");
    let sheet = wren.sheet.atomic().unwrap();
    (
        sheet.level,
        sheet.powers[0].text.clone(),
        wren.kit.inventory.iter().map(|item| item.name.clone()).collect(),
    )
}

#[test]
fn a_qr_code_never_erases_text_and_the_full_link_brings_the_new_text() {
    let (mut phone, mut tablet) = (library_with(&wren()), library_with(&wren()));
    send(&wren().abridged(), &mut tablet);
    assert_eq!(held(&tablet, "wren"), wren());
    edit_sheet(&mut phone, "wren", |sheet| {
        (sheet.level, sheet.powers[0].text) = (7, "Rewritten".into())
    });
    send(&held(&phone, "wren").abridged(), &mut tablet);
    assert_eq!(
        level_text_and_inventory(&tablet),
        (7, POWER_TEXT.into(), vec!["Sealed letter".into()])
    );
    send(&held(&phone, "wren"), &mut tablet);
    assert_eq!(level_text_and_inventory(&tablet), level_text_and_inventory(&phone));
    assert!(!held(&tablet, "wren").is_abridged);
}

#[test]
fn a_copy_from_a_qr_code_can_be_edited_sent_back_and_filled_in_later() {
    let (mut phone, mut tablet) = (library_with(&wren()), library_with(&wren().abridged()));
    assert_eq!(level_text_and_inventory(&tablet), (6, String::new(), Vec::new()));
    edit_sheet(&mut tablet, "wren", |sheet| sheet.level = 7);
    edit(&mut tablet, "wren", |wren| wren.kit.inventory.push(KitItem::new("Rope", 1)));
    let whole = (7, POWER_TEXT.into(), vec!["Sealed letter".into(), "Rope".into()]);
    send(&held(&tablet, "wren"), &mut phone);
    assert_eq!(level_text_and_inventory(&phone), whole);
    send(&wren(), &mut tablet);
    assert_eq!(level_text_and_inventory(&tablet), whole);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_qr_code_holds_every_number_and_a_full_copy_fills_in_its_text(whole in arbitrary::character()) {
        let mut library = library_with(&whole.abridged());
        prop_assert_eq!(numbers(&held(&library, "someone").sheet), numbers(&whole.sheet));
        send(&whole, &mut library);
        let filled = held(&library, "someone");
        prop_assert_eq!((library.characters().len(), filled.sheet, filled.kit, filled.notes), (1, whole.sheet, whole.kit, whole.notes));
    }
}
