//! Building and rolling an Arcade character.

use crate::support::{chance, character, ids, linked, refs, showing, strings, ysolde};
use skillwright::{
    model::Character,
    rules::{
        arcade::{
            Call, Category, Grip, NoSkill, Sheet, Skill, Weapon,
            catalogue::{SAMPLES, Sample},
        },
        check::Outcome,
        game,
        id::{AttributeId, Listed},
        names::Named,
    },
};

fn call(attributes: &[&str], skills: &[&str], dc: i32) -> Call {
    Call { attributes: refs(attributes), skills: refs(skills), dc: Some(dc) }
}

fn weapon(name: &str) -> Weapon {
    let strength = ids(&["Strength"]);
    Weapon {
        damage: "2d6+1".parse().ok(),
        attributes: strength.clone(),
        damage_attributes: strength,
        ..Weapon::named(name)
    }
}

fn skill(title: &str, bonus: i32) -> Skill {
    Skill { bonus, ..Skill::titled(title) }
}

#[test]
fn the_catalogue_has_all_the_books_lists() {
    let in_category =
        |category: &Category| SAMPLES.iter().filter(|sample| sample.category == *category).count();
    assert_eq!(Category::ALL.iter().map(in_category).collect::<Vec<_>>(), [8, 10, 5, 10, 11]);
    assert_eq!(
        ["Culture", "Gaming", "Instrument", "Professional"]
            .map(|name| Sample::named(name).unwrap().subtypes().len()),
        [4, 3, 6, 38]
    );
    let weapons: Vec<_> =
        SAMPLES.iter().map(|sample| sample.weapons().len()).filter(|count| *count > 0).collect();
    assert_eq!(weapons, [3, 7, 7, 2, 3, 2, 8, 2, 8, 2]);
}

#[test]
fn a_general_skill_costs_double_and_the_table_decides_which_are_general() {
    let mut sheet = ysolde();
    assert_eq!((sheet.spent().total(), sheet.problems().len()), (14, 0));
    sheet.settings.skills.push(Skill { general: true, ..skill("polearms", 0) });
    sheet.settings.skills.push(Skill { general: true, ..skill("Professional (tinkerer)", 0) });
    assert_eq!(sheet.spent().total(), 15);
}

#[test]
fn checks_add_attributes_and_the_best_skill() {
    let cases = [
        (call(&["Strength"], &["Professional (smith)"], 15), false, 8, "70%"),
        (call(&["Strength", "Dexterity"], &[], 25), false, 1, "0%"),
        (call(&["Strength", "Dexterity"], &[], 25), true, 1, "5%"),
        (call(&["Dexterity"], &[], 10), false, -2, "45%"),
        (call(&["strength"], &["Polearms", "Education", "Stealth"], 5), false, 6, "100%"),
        (call(&["Strength"], &["Professional (baker)"], 5), true, 4, "95%"),
        (call(&["Luck", "Strength"], &["Dwarven"], 10), false, 2, "65%"),
    ];
    for (call, criticals, bonus, odds) in cases {
        let mut sheet = Sheet { critical_threshold: 15, ..ysolde() };
        sheet.settings.criticals = criticals;
        let check = sheet.check(&call);
        assert_eq!((check.terms.total(), chance(&check).as_str()), (bonus, odds), "{call:?}");
    }
}

#[test]
fn a_weapon_uses_the_best_skill_that_applies() {
    let mut sheet = ysolde();
    let gladiator = Skill {
        category: Some(Category::Combat),
        weapons: strings(&["Nets", "sling"]),
        ..skill("Gladiator", 6)
    };
    sheet.skills.extend([skill("Thrown Weapons", 5), gladiator]);
    let close = |name| Weapon { close: Some("bluntweapons".into()), ..weapon(name) };
    let cases = [
        (weapon("Quarterstaff"), Grip::Wielded, 3),
        (close("Morningstar"), Grip::Wielded, 1),
        (close("Mace"), Grip::Wielded, 3),
        (weapon("Morningstar"), Grip::Wielded, 0),
        (weapon("spear"), Grip::Wielded, 1),
        (weapon("spear"), Grip::Thrown, 5),
        (weapon("Net"), Grip::Thrown, 6),
        (Weapon { kind: "maul".into(), ..weapon("Old Faithful") }, Grip::Wielded, 3),
        (Weapon { skill: Some("gladiator".into()), ..weapon("Cestus") }, Grip::Wielded, 6),
    ];
    for (weapon, grip, bonus) in cases {
        let totals = (
            sheet.weapon_skills(&weapon, grip).total(),
            sheet.weapon_attack(&weapon, grip, None).terms.total(),
        );
        assert_eq!(totals, (bonus, bonus + 4), "{} {grip:?}", weapon.name);
    }
    assert_eq!(["Dart", "Dagger", "Maul"].map(|name| weapon(name).grips().len()), [1, 2, 1]);
    assert_eq!(weapon("Dart").grips(), [Grip::Thrown]);
}

#[test]
fn the_threshold_always_hits_and_a_one_always_misses() {
    let attack = |critical_threshold, defence| {
        Sheet { critical_threshold, ..ysolde() }.weapon_attack(
            &weapon("Quarterstaff"),
            Grip::Wielded,
            Some(defence),
        )
    };
    assert_eq!(
        [chance(&attack(19, 30)), attack(19, 30).critical_chance().to_string()],
        ["10%", "10%"]
    );
    assert_eq!(
        [1, 2].map(|die| attack(1, 0).resolve(die)),
        [Outcome::CriticalMiss, Outcome::CriticalHit]
    );
}

#[test]
fn a_critical_hit_doubles_every_die_and_nothing_else() {
    let cases = [
        (
            "2d6+1",
            Outcome::CriticalHit,
            &[(6, 1), (6, 6), (6, 3), (6, 4)][..],
            17,
            "4d6 (1 + 6 + 3 + 4) + 2 Strength + 1 flat",
        ),
        (
            "1d8+1d6",
            Outcome::CriticalHit,
            &[(8, 8), (8, 1), (6, 2), (6, 3)],
            16,
            "2d8 (8 + 1) + 2d6 (2 + 3) + 2 Strength",
        ),
        ("1d8-1d4", Outcome::Hit, &[(8, 5), (4, 3)], 4, "1d8 (5) − 1d4 (3) + 2 Strength"),
        ("1", Outcome::CriticalHit, &[], 3, "2 Strength + 1 flat"),
        ("d4-9", Outcome::Hit, &[(4, 4)], 0, "1d4 (4) + 2 Strength − 9 flat"),
    ];
    for (dice, outcome, faces, total, arithmetic) in cases {
        let damage = ysolde()
            .weapon_damage(&Weapon { damage: dice.parse().ok(), ..weapon("Maul") })
            .unwrap();
        let mut source = showing(faces);
        let mut face = |sides| skillwright::rules::dice::roll(&mut source, sides);
        let rolled = damage.roll(outcome, &mut face).unwrap();
        assert_eq!((rolled.total(), rolled.arithmetic().as_str()), (total, arithmetic));
        assert_eq!(damage.roll(Outcome::Miss, &mut face), None);
    }
}

#[test]
fn each_problem_is_named() {
    type Mistake = fn(&mut Sheet);
    let cases: [(Mistake, &str); 7] = [
        (|sheet| sheet.settings.cap = Some(3), "over the cap of +3"),
        (|sheet| sheet.settings.cap = Some(1), "languages stop at +1"),
        (|sheet| sheet.languages[0].bonus = 5, "languages stop at +4"),
        (|sheet| sheet.settings.budget = Some(12), "2 points over budget"),
        (|sheet| sheet.skills.push(skill("Gaming", 1)), "Gaming needs a subtype"),
        (|sheet| sheet.skills.push(skill("professional (SMITH)", 1)), "listed twice"),
        (
            |sheet| sheet.weapons.push(Weapon { attributes: ids(&["Luck"]), ..weapon("Axe") }),
            "uses “luck”",
        ),
    ];
    for (make_mistake, expected) in cases {
        let mut sheet = ysolde();
        make_mistake(&mut sheet);
        assert!(
            sheet.problems().iter().any(|problem| problem.message.contains(expected)),
            "{expected}: {:?}",
            sheet.problems()
        );
    }
}

/// Ysolde, whose first skill and whose rolls with no skill both deal damage.
fn with_damage() -> Sheet {
    let mut sheet = ysolde();
    sheet.add_attribute("Charisma");
    sheet.skills[0].damage = "1d6".parse().ok();
    sheet.skills[0].damage_attributes = ids(&["Strength", "Dexterity", "Charisma"]);
    sheet.no_skill = NoSkill {
        attributes: ids(&["Charisma"]),
        damage: "1d2".parse().ok(),
        damage_attributes: ids(&["Charisma"]),
    };
    sheet
}

#[test]
fn a_skills_damage_and_the_choices_for_no_skill_travel_with_the_sheet() {
    let before = character("Ysolde");
    let after = Character { sheet: game::Sheet::Arcade(with_damage()), ..before.clone() };
    assert_eq!(linked(&after), after);
    let changed: Vec<_> = before.changes_to(&after).into_iter().map(|each| each.label).collect();
    for label in ["Professional (smith) damage", "No skill is rolled with", "No skill damage"] {
        assert!(changed.iter().any(|other| other == label), "{label}");
    }
}

#[test]
fn removing_an_attribute_also_moves_skill_damage_and_unskilled_rolls() {
    let mut sheet = with_damage();
    let [charisma, strength] = ["charisma", "strength"].map(AttributeId::from);
    let skill_damage = format!("{} (damage)", sheet.skills[0].title());
    assert_eq!(sheet.dependents(&charisma), [skill_damage.as_str(), "No skill"]);

    sheet.remove_attribute(&charisma, &strength);
    assert_eq!(sheet.skills[0].damage_attributes, ids(&["Strength", "Dexterity"]));
    assert_eq!(sheet.no_skill_attributes(), [strength]);
    let added = |skill| sheet.skill_damage(skill).unwrap().modifiers.total();
    assert_eq!([added(Some(&sheet.skills[0])), added(None)], [1, 2]);
}

#[test]
fn an_unskilled_roll_uses_the_first_attribute_until_another_is_chosen() {
    let mut sheet = Sheet::new(Default::default());
    let [strength, wisdom] = ["strength", "wisdom"].map(AttributeId::from);
    assert_eq!(sheet.dependents(&strength), ["No skill"]);
    sheet.remove_attribute(&strength, &wisdom);
    assert_eq!(sheet.no_skill_attributes(), [wisdom]);
}

#[test]
fn a_weapon_with_no_skill_keeps_none_in_a_copy_that_has_no_history() {
    let mut sheet = ysolde();
    let kind = sheet.skills[0].title();
    sheet.weapons = vec![Weapon { kind, ..weapon("Wand") }];
    let copy =
        Character { sheet: skillwright::rules::game::Sheet::Arcade(sheet), ..character("Ysolde") };
    assert_eq!(linked(&copy).sheet, copy.sheet);
}
