//! A link grows by no more than a tenth for carrying a version of each part.

use crate::support::{
    character,
    device::{Device, add_item, edit, edit_sheet, held, link_from, receive},
    network::Network,
    scene::Scene,
};
use skillwright::{
    format::link::Link,
    library::Library,
    model::{Character, KitItem},
    play::SheetChange,
    rules::{
        atomic::{Condition, Power, Skill, Trait},
        game::{Game, Settings},
        health::Cost,
        id::{ById, Id},
        names::Named,
    },
};
use std::sync::Arc;

const POWERS: [(&str, &str); 8] = [
    ("Shadow step", "Vanish from one patch of darkness and appear in another within sight."),
    ("Cutting remark", "One foe who can hear you has Tactical Disadvantage until your next turn."),
    ("Smoke bomb", "Everyone within two squares has Cover, and nobody can see past the cloud."),
    ("Second wind", "Catch your breath behind a wall, and shrug off a Minor Detriment."),
    ("Forged papers", "Produce a permit that passes any inspection short of a magistrate's."),
    ("Low blow", "If the target has not acted yet this round, they also fall prone."),
    ("Rooftop run", "Move twice your Speed over roofs, ropes and ledges without a check."),
    ("Old debt", "Name someone in this town who owes you. They help once, grudgingly."),
];

const ITEMS: [&str; 11] = [
    "Rope",
    "Healing potion",
    "Lockpicks",
    "Hooded lantern",
    "Chalk",
    "Map of the sewers",
    "Rations",
    "Signet ring",
    "Grappling hook",
    "Flask of oil",
    "Wax and seal",
];

/// The usual link, which has no notes, and the shortest one for a QR code.
fn lengths(character: &Character) -> [usize; 2] {
    let link = Link::Character(Arc::new(character.clone()));
    [0, 1].map(|index| link.shortenings()[index].0.token().len())
}

fn add_power(library: &mut Library, id: &str, (name, text): (&str, &str)) {
    edit_sheet(library, id, |sheet| {
        _ = sheet.add_power(Power::new(name, sheet.archetype.unwrap()))
    });
    edit_sheet(library, id, |sheet| sheet.powers.last_mut().unwrap().text = text.into());
}

/// Wren, entered one field at a time, with the first of `POWERS` and of `ITEMS`.
fn built(powers: usize, items: usize) -> Scene {
    let mut scene = Scene::playing(Character::new(&Settings::new(Game::Atomic)));
    let (id, wren) = (scene.character_id(), character("Wren"));
    let (library, id, model) = (&mut scene.library, id.as_str(), wren.sheet.atomic().unwrap());
    for letter in wren.name.chars() {
        edit(library, id, |own| own.name.push(letter));
    }
    edit(library, id, |own| own.look = wren.look.clone());
    for _ in 1..model.level {
        edit_sheet(library, id, |sheet| sheet.level += 1);
    }
    edit_sheet(library, id, |sheet| {
        (sheet.style, sheet.archetype) = (model.style, model.archetype)
    });
    for &each in Trait::ALL {
        edit_sheet(library, id, |sheet| sheet.traits[each] = model.traits[each]);
    }
    edit_sheet(library, id, |sheet| sheet.make_primary(Skill::Subterfuge));
    edit_sheet(library, id, |sheet| sheet.make_secondary(Skill::Social));
    for &skill in Skill::ALL {
        for _ in 0..model.points[skill] {
            edit_sheet(library, id, |sheet| sheet.points[skill] += 1);
        }
    }
    for &power in &POWERS[..powers] {
        add_power(library, id, power);
    }
    edit(library, id, |own| _ = own.kit.counters.add(KitItem::new("Gold", 14)));
    for name in &ITEMS[..items] {
        add_item(library, id, name);
    }
    scene
}

fn played_for_five_evenings(phone: Scene) -> Character {
    let id = phone.character_id();
    let mut network = Network::of(vec![Scene::demo(Game::Atomic), phone], 0);
    network.go_live();
    network.scan_invitation(1);
    network.join(1);
    network.settle();
    network.admit_all();
    for evening in 0..5 {
        let power =
            Cost::Power(network.tabs[1].character().sheet.atomic().unwrap().powers[0].id.clone());
        let by_gm = [SheetChange::Health(-7), SheetChange::Under(Condition::Cover)];
        let by_player = [SheetChange::Health(-4), SheetChange::Paid(power)];
        if evening > 0 {
            for change in by_gm.iter().chain(&by_player) {
                network.tabs[1].library.play(&id, |sheet| change.inverse().apply(sheet)).unwrap();
            }
            network.settle();
        }
        for (by_gm, by_player) in by_gm.iter().zip(&by_player) {
            network.gm().edit_table(|table| table.play(&id, |sheet| by_gm.apply(sheet)));
            network.settle();
            network.tabs[1].library.play(&id, |sheet| by_player.apply(sheet)).unwrap();
            network.settle();
        }
        let library = &mut network.tabs[1].library;
        edit(library, id.as_str(), |own| own.kit.counters[0].quantity += 9);
        edit(library, id.as_str(), |own| _ = own.kit.inventory.remove(0));
        add_item(library, id.as_str(), &format!("Key {evening}"));
        network.settle();
        network.reload(0);
        network.reload(1);
        network.settle();
    }
    Character::clone(&network.tabs[1].character())
}

fn edited_on_three_devices() -> Character {
    let phone = built(2, 3);
    let id = phone.character_id().to_string();
    let mut devices = [phone.library, Device::default().open(), Device::default().open()];
    for turn in 0..6 {
        let link = link_from(&devices[turn % 3], &id);
        let next = &mut devices[(turn + 1) % 3];
        receive(next, link);
        match turn % 3 {
            0 => edit_sheet(next, &id, |sheet| sheet.level += 1),
            1 => add_item(next, &id, ITEMS[3 + turn]),
            _ => edit(next, &id, |own| own.kit.counters[0].quantity += 9),
        }
    }
    held(&devices[0], &id)
}

fn arcade_hero_on_two_devices() -> Character {
    let mut phone = Scene::playing(character("Tamsin"));
    let (id, mut tablet) = (phone.character_id(), Device::default().open());
    edit(&mut phone.library, id.as_str(), |own| own.name = "Hazel".into());
    add_item(&mut phone.library, id.as_str(), "Bear pelt");
    phone.library.play(&id, |sheet| sheet.hurt(7)).unwrap();
    receive(&mut tablet, link_from(&phone.library, id.as_str()));
    edit(&mut tablet, id.as_str(), |own| own.kit.counters[0].quantity -= 1);
    tablet.play(&id, |sheet| sheet.hurt(4)).unwrap();
    held(&tablet, id.as_str())
}

fn edited_once_since_format_2() -> Character {
    let storage = serde_json::from_str(include_str!("../fixtures/v2/storage.json")).unwrap();
    let mut library = Device::holding(storage).open();
    edit_sheet(&mut library, "bjorn", |sheet| sheet.level += 1);
    held(&library, "bjorn")
}

#[test]
fn links_are_within_a_tenth_of_their_length_with_one_version_for_the_whole_sheet() {
    fn own(scene: Scene) -> Character {
        Character::clone(&scene.character())
    }
    type History = fn() -> Character;
    let histories: [(&str, History, [usize; 2]); 8] = [
        ("an example", || own(Scene::playing(character("Wren"))), [373, 347]),
        ("built", || own(built(2, 3)), [432, 275]),
        ("played", || played_for_five_evenings(built(2, 3)), [457, 305]),
        ("large", || own(built(8, 11)), [938, 353]),
        ("large and played", || played_for_five_evenings(built(8, 11)), [950, 389]),
        ("three devices", edited_on_three_devices, [478, 292]),
        ("Arcade", arcade_hero_on_two_devices, [331, 317]),
        ("format 2", edited_once_since_format_2, [273, 238]),
    ];
    let mut too_long = Vec::new();
    for (history, make, with_one_version) in histories {
        // Random ids move a length by a few characters, so this takes the mean of several.
        let samples: [_; 5] = std::array::from_fn(|_| lengths(&make()));
        let now =
            [0, 1].map(|form| samples.iter().map(|it| it[form]).sum::<usize>() / samples.len());
        println!("{history}: {now:?} characters, against {with_one_version:?}");
        if now.iter().zip(with_one_version).any(|(now, before)| now * 10 > before * 11) {
            too_long.push(history);
        }
    }
    assert!(too_long.is_empty(), "{too_long:?}");
}
