//! Things are known by their ids, so a name can change and no number does.

use crate::support::{
    WORKED_CASES, arbitrary, chance, character,
    device::{Device, edit, edit_arcade, edit_sheet, held, link_from, receive, seat},
    file, ids, linked, numbers, refs, seeded, tamsin, ysolde,
};
use proptest::{prelude::*, sample::Index};
use skillwright::{
    library::Library,
    model::{Character, Document, Table},
    play::{Actor, CalledCheck, Challenge, Step},
    rules::{
        arcade,
        arcade::{Call, Grip, Sheet, Skill},
        atomic::Skill::Scholar,
        game,
        game::{Game, Settings},
        id::{AttributeId, ById, Listed, TableId},
    },
};
use std::sync::Arc;

/// Renames one thing as the builder would, unless it would refuse the name.
fn rename(sheet: &mut game::Sheet, which: Index, name: &str) {
    match sheet {
        game::Sheet::Atomic(sheet) if sheet.bonuses.is_empty() => sheet.crafting_type = name.into(),
        game::Sheet::Atomic(sheet) => which.get_mut(&mut sheet.bonuses).name = name.into(),
        game::Sheet::Arcade(sheet) => rename_in_arcade(sheet, which, name),
    }
}

fn rename_in_arcade(sheet: &mut Sheet, which: Index, name: &str) {
    let (attributes, skills) = (sheet.attributes.len(), sheet.skills.len());
    let at = which.index(attributes + skills + sheet.weapons.len());
    if at < attributes {
        if sheet.check_attribute_name(Some(&sheet.attributes[at].id), name).is_ok() {
            sheet.attributes[at].name = name.into();
        }
    } else if let Some(skill) = sheet.skills.get(at - attributes) {
        if sheet.check_skill_name(skill, name).is_ok() {
            sheet.skills[at - attributes].name = name.into();
        }
    } else {
        sheet.weapons[at - attributes - skills].name = name.into();
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 400, ..seeded() })]

    #[test]
    fn renaming_anything_never_changes_a_number(model in arbitrary::character(), renames in proptest::collection::vec((any::<Index>(), arbitrary::name()), 1..6)) {
        let device = Device::default();
        let mut library = device.open();
        receive(&mut library, Document::from(linked(&model)).into());
        let before = numbers(&held(&library, "someone").sheet);
        for (which, name) in renames {
            edit(&mut library, "someone", |character| rename(&mut character.sheet, which, &name));
            let reloaded = held(&device.open(), "someone");
            prop_assert_eq!([numbers(&reloaded.sheet), numbers(&linked(&reloaded).sheet)], [before.clone(), before.clone()]);
        }
    }

    #[test]
    fn renaming_a_tables_attributes_and_skills_never_changes_a_number(mut table in arbitrary::table(), renames in proptest::collection::vec((any::<Index>(), arbitrary::name()), 1..6)) {
        let rolls = |table: &Table| table.present().iter().map(|actor| numbers(&actor.sheet)).collect::<Vec<_>>();
        let before = rolls(&table);
        for (which, name) in renames {
            let old = table.settings.clone();
            let Settings::Arcade(settings) = &mut table.settings else { break };
            let id = which.get(&settings.attributes).id.clone();
            if settings.check_attribute_name(Some(&id), &name).is_ok() {
                settings.rename_attribute(&id, &name);
            }
            if let Some(own) = settings.skills.first().filter(|own| own.sample().is_none() && which.index(2) == 0).cloned() {
                settings.skills[0].name = format!("Own {}", own.id);
            }
            table.update_for_settings(&old);
            prop_assert_eq!(rolls(&table), before.clone());
        }
    }
}

fn usual_chance(sheet: &Sheet, title: &str) -> String {
    let skill = sheet.skill(&refs(&[title])[0]).unwrap();
    let attributes = sheet.attribute_refs(&sheet.usual_attributes(skill));
    chance(&sheet.check(&Call { attributes, skills: vec![skill.reference()], dc: Some(15) }))
}

fn ysolde_with_stealth() -> Sheet {
    let mut sheet = ysolde();
    sheet.attributes[0].modifier = 3;
    sheet.skills.add(Skill::titled("Stealth"));
    sheet
}

#[test]
fn a_renamed_attribute_still_serves_its_skills_and_later_weapons() {
    let mut sheet = ysolde_with_stealth();
    sheet.attributes[1].name = "Agility".into();
    let bow = sheet.add_weapon("longbow");
    assert_eq!(usual_chance(&sheet, "Stealth"), "25%");
    assert_eq!(sheet.weapons.by_id(&bow).unwrap().attributes, ids(&["Dexterity"]));
}

#[test]
fn removing_an_attribute_names_what_depends_on_it_and_moves_that_as_asked() {
    let mut sheet = ysolde_with_stealth();
    sheet.add_weapon("longbow");
    let [dexterity, intelligence] = ["dexterity", "intelligence"].map(AttributeId::from);
    assert_eq!(sheet.dependents(&dexterity), ["Stealth", "Longbow"]);
    sheet.remove_attribute(&dexterity, &intelligence);
    assert_eq!(
        (usual_chance(&sheet, "Stealth").as_str(), &sheet.weapons[0].attributes),
        ("45%", &vec![intelligence])
    );
    sheet.add_attribute("Dexterity");
    assert_eq!(usual_chance(&sheet, "Stealth"), "45%");
}

#[test]
fn a_weapon_follows_its_skill_or_lists_a_problem() {
    let mut sheet = ysolde();
    let hammer = sheet.add_weapon("Tongs");
    sheet.weapons.change(&hammer, |weapon| {
        (weapon.close, weapon.damage) = (Some("professional(smith)".into()), "d4".parse().ok())
    });
    sheet.skills[0].subtype = "farrier".into();
    assert_eq!(
        sheet.weapon_skills(&sheet.weapons[0], Grip::Wielded).arithmetic(),
        " + 2 half of Professional (farrier) (close)"
    );
    sheet.weapons[0].skill = Some("education".into());
    sheet.skills.remove_id(&"education".into());
    assert_eq!(sheet.problems()[0].message, "Tongs counts as a skill that is not on your sheet.");
}

#[test]
fn a_weapon_that_counts_as_a_skill_takes_its_attributes() {
    let mut sheet = tamsin();
    sheet.skills.add(Skill::titled("Evocation"));
    let mut bolt = arcade::Weapon {
        damage_attributes: ids(&["Strength"]),
        ..arcade::Weapon::named("Fire bolt")
    };
    sheet.count_as(&mut bolt, &"evocation".into());
    assert_eq!(
        [bolt.attributes, bolt.damage_attributes],
        [ids(&["Intelligence"]), ids(&["Intelligence"])]
    );
}

#[test]
fn a_call_for_one_subtype_never_allows_another() {
    let mut sheet = ysolde();
    sheet.skills[0].subtype = "baker".into();
    let call = Call { attributes: Vec::new(), skills: refs(&["Professional (smith)"]), dc: None };
    assert_eq!(sheet.check(&call).terms.total(), 0);
}

fn edit_settings(library: &mut Library, id: &TableId, change: impl FnOnce(&mut arcade::Settings)) {
    let edit = |table: &mut Table| {
        let Settings::Arcade(settings) = &mut table.settings else { panic!("not Arcade") };
        change(settings);
    };
    library.edit_table(id, edit).unwrap();
}

#[test]
fn a_tables_renamed_attribute_keeps_its_modifiers_at_the_table_and_on_the_sheets() {
    let (mut gm, mut player) = (Device::default().open(), Device::default().open());
    let mut table = Table::new(Settings::Arcade(Default::default()));
    let mut heist = Challenge::new("heist".into());
    heist
        .steps
        .push(Step::from(&CalledCheck::new("lift".into(), game::Call::new(&table.settings))));
    table.challenges.push(Arc::new(heist));
    let id = gm.create(table.into(), "").unwrap().table().unwrap().clone();
    edit_settings(&mut gm, &id, |settings| settings.rename_attribute(&"strength".into(), "Might"));
    // This sheet's Might was never the table's Strength, so only the name ties them.
    let mighty =
        file(&WORKED_CASES.replace("Strength", "Might")).documents().nth(2).unwrap().clone();
    let ysolde = mighty.id().to_owned();
    receive(&mut player, mighty.into());
    seat(&mut gm, link_from(&player, &ysolde));
    edit(&mut player, &ysolde, |character| character.join(&gm.table(&id).unwrap().invite()));

    edit_settings(&mut gm, &id, |settings| settings.rename_attribute(&"strength".into(), "Power"));
    let table = gm.table(&id).unwrap();
    edit(&mut player, &ysolde, |character| character.join(&table.invite()));
    let call = &table.challenges[0].steps[0].called().unwrap().call;
    assert_eq!(call.summary(), "Power, DC 15");
    for sheet in [&*table.present()[0].sheet, &held(&player, &ysolde).sheet] {
        assert_eq!(sheet.check(call).unwrap().terms.arithmetic(), " + 4 Power (2 doubled)");
        assert_eq!(sheet.arcade().unwrap().attributes.len(), 6);
    }
}

#[test]
fn a_renamed_attribute_that_is_removed_has_one_name_and_comes_back_with_its_numbers() {
    let mut gm = Device::default().open();
    let id = gm.create_demo(Game::Arcade).unwrap();
    let wisdom = AttributeId::from("wisdom");
    let steps = |gm: &Library| gm.table(&id).unwrap().challenges[0].lines();
    let original = steps(&gm);
    assert!(original.contains("Wisdom"));
    edit_settings(&mut gm, &id, |settings| settings.rename_attribute(&wisdom, "Wits"));
    let renamed = gm.table(&id).unwrap();
    edit_settings(&mut gm, &id, |settings| settings.remove_attribute(&wisdom));
    assert_eq!(steps(&gm), original, "the sheets call it Wisdom again");

    // Once a sheet has taken the new name, that name means the old attribute.
    gm.edit_table(&id, |table| {
        let member = Arc::make_mut(&mut table.party[1]);
        Arc::make_mut(&mut member.character).sheet.adopt(&renamed.settings);
    })
    .unwrap();
    edit_settings(&mut gm, &id, |settings| settings.add_attribute("Wits"));
    let attributes = |table: &Table| {
        let of = |actor: Actor| actor.sheet.arcade().unwrap().attributes.clone();
        table.cast().into_iter().map(of).collect::<Vec<_>>()
    };
    assert_eq!(attributes(&gm.table(&id).unwrap()), attributes(&renamed));
    assert_eq!(steps(&gm), renamed.challenges[0].lines());
}

#[test]
fn a_table_keeps_its_last_attribute() {
    let mut settings = arcade::Settings::default();
    for attribute in settings.attributes.clone() {
        settings.remove_attribute(&attribute.id);
    }
    assert_eq!(settings.attributes.len(), 1);
}

#[test]
fn undoing_a_weapons_rename_changes_only_its_name() {
    let mut library = Device::default().open();
    receive(
        &mut library,
        Document::from(Character { id: "t".into(), ..character("Tamsin") }).into(),
    );
    edit_arcade(&mut library, "t", |sheet| sheet.weapons[0].name = "Longbow".into());
    assert_eq!(numbers(&held(&library, "t").sheet), numbers(&character("Tamsin").sheet));
    library.undo(&"t".into()).unwrap();
    assert_eq!(held(&library, "t").sheet, character("Tamsin").sheet);
}

#[test]
fn an_exception_allows_one_violation_and_ends_with_it() {
    let (_, mut library) = Device::with_party();
    let excepted = |library: &Library| {
        let broken =
            held(library, "mara").findings().into_iter().find(|found| found.problem.breaks_rule);
        broken.unwrap().excepted
    };
    edit_sheet(&mut library, "mara", |sheet| sheet.points[Scholar] = 1);
    edit(&mut library, "mara", |mara| {
        mara.set_exception(&mara.findings()[0].problem.violation.clone(), true)
    });
    assert!(excepted(&library));
    edit_sheet(&mut library, "mara", |sheet| sheet.points[Scholar] = 5);
    assert!(!excepted(&library));
    library.undo(&"mara".into()).unwrap();
    assert!(excepted(&library));
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 8);
    edit_sheet(&mut library, "mara", |sheet| sheet.points[Scholar] = 3);
    assert!(!excepted(&library));
}
