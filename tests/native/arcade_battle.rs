//! Arcade's health, mana, defences, feats and spells.

use crate::support::{character, tamsin, ysolde};
use skillwright::{
    model::Character,
    play::{ArcadeSetup, CalledCheck, RuleError, Subject},
    rules::{
        arcade::{Defence, Feat, Grip, Settings, Sheet},
        game::{self, Call},
        health::Standing,
    },
};

fn bonuses(sheet: &Sheet) -> [i32; 4] {
    let skill = |id: &str| Subject::Skill { skill: id.into() };
    let axe = Subject::Weapon { weapon: "handaxe".into(), grip: Grip::Wielded };
    [skill("athletics"), skill("axes"), Subject::NoSkill, axe]
        .map(|subject| ArcadeSetup::default().roll_of(sheet, &subject).0.terms.total())
}

#[test]
fn a_feat_changes_the_chosen_rolls_while_it_is_on() {
    let blank = || Feat { amount: 2, ..Feat::new("Knack", false) };
    for (feat, changes) in [
        (blank(), [0, 0, 0, 0]),
        (Feat { checks: true, ..blank() }, [2, 2, 2, 0]),
        (Feat { attacks: true, ..blank() }, [0, 0, 0, 2]),
        (Feat { skills: vec!["axes".into()], ..blank() }, [0, 2, 0, 2]),
        (Feat { weapons: vec!["handaxe".into()], attacks: true, ..blank() }, [0, 0, 0, 2]),
    ] {
        let (mut sheet, before) = (tamsin(), bonuses(&tamsin()));
        let id = sheet.add_feat(feat);
        assert_eq!(std::array::from_fn(|index| bonuses(&sheet)[index] - before[index]), changes);
        sheet.switch(&id, false);
        assert_eq!(bonuses(&sheet), before);
    }
}

#[test]
fn health_stops_at_zero_where_the_character_is_down() {
    let mut sheet = tamsin();
    sheet.hurt(99);
    assert_eq!((sheet.standing(), sheet.health().unwrap().now), (Standing::Down, 0));
    sheet.heal(99);
    assert_eq!((sheet.standing(), sheet.play.health), (Standing::Unhurt, None));
}

#[test]
fn a_spell_counts_as_the_best_magic_and_needs_its_mana() {
    let mut sheet = Sheet { mana: Some(3), ..tamsin() };
    sheet.add_spell("Thorn whip");
    sheet.weapons[1].mana = 2;
    let cast = |sheet: &Sheet| {
        let actor =
            Character { sheet: game::Sheet::Arcade(sheet.clone()), ..character("Tamsin") }.actor();
        let called = CalledCheck::new("call".into(), Call::new(&actor.sheet.settings()));
        let spell = Subject::Weapon { weapon: "thornwhip".into(), grip: Grip::Wielded };
        ArcadeSetup::default()
            .ready(&actor, &called, &spell)
            .check
            .map(|check| check.terms.arithmetic())
    };
    assert_eq!(cast(&sheet).unwrap(), " + 4 Wisdom (2 doubled) + 2 Primal");
    sheet.spend_mana(2);
    assert_eq!(cast(&sheet), Err(RuleError::NoMana(2)));
}

#[test]
fn a_table_names_the_defences_and_scores_follow_a_rename() {
    let (mut sheet, mut settings) = (tamsin(), Settings::default());
    ["armour", "Will"].into_iter().for_each(|name| settings.add_defence(name));
    sheet.adopt(settings.clone());
    settings.defences[0].name = "Guard".into();
    sheet.adopt(settings);
    let scores: Vec<_> =
        sheet.defences.iter().map(|Defence { name, score, .. }| (name.as_str(), *score)).collect();
    assert_eq!(scores, [("Guard", Some(14)), ("Will", None)]);
}

#[test]
fn only_a_poorly_known_language_brings_a_reminder() {
    assert!(ysolde().language_reminder("Dwarven").unwrap().contains("simple sentences"));
    assert_eq!(["Common", ""].map(|language| tamsin().language_reminder(language)), [None, None]);
}
