//! Arcade's health, mana, defences, feats and spells.

use crate::support::{character, scene::Scene, tamsin, ysolde};
use skillwright::{
    model::{Character, setup::Subject},
    play::{RollRequest, RuleError},
    rules::{
        arcade::{Defence, Feat, Grip, Settings, Sheet},
        game,
        game::GameRules,
        health::HealthStatus,
    },
};

fn request(sheet: &Sheet, subject: &Subject) -> RollRequest {
    let scene = Scene::playing(Character {
        sheet: game::Sheet::Arcade(sheet.clone()),
        ..character("Tamsin")
    });
    scene.sheet_request(|requests| requests.row(subject)).unwrap()
}

fn bonuses(sheet: &Sheet) -> [i32; 4] {
    let skill = |id: &str| Subject::Skill { skill: id.into() };
    let axe = Subject::Weapon { weapon: "handaxe".into(), grip: Grip::Wielded };
    [skill("athletics"), skill("axes"), Subject::NoSkill, axe]
        .map(|subject| request(sheet, &subject).terms().total())
}

#[test]
fn a_feat_changes_the_chosen_rolls_while_it_is_on() {
    let blank = || Feat { amount: 2, ..Feat::new("Knack") };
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
    assert_eq!((sheet.health_status(), sheet.health().unwrap().now), (HealthStatus::Down, 0));
    sheet.heal(99);
    assert_eq!((sheet.health_status(), sheet.play.damage_taken), (HealthStatus::Unhurt, 0));
}

#[test]
fn a_spell_counts_as_the_best_magic_and_needs_its_mana() {
    let mut sheet = Sheet { mana: Some(3), ..tamsin() };
    sheet.add_spell("Thorn whip");
    sheet.weapons[1].mana = 2;
    let spell = Subject::Weapon { weapon: "thornwhip".into(), grip: Grip::Wielded };
    let cast = request(&sheet, &spell);
    assert_eq!(
        (cast.terms().arithmetic().as_str(), cast.refusal),
        (" + 4 Wisdom (2 doubled) + 2 Primal", None)
    );
    sheet.spend_mana(2);
    assert_eq!(request(&sheet, &spell).refusal, Some(RuleError::NotEnoughMana(2)));
}

#[test]
fn a_table_names_the_defences_and_scores_follow_a_rename() {
    let (mut sheet, mut settings) = (tamsin(), Settings::default());
    settings.add_defence("armour");
    settings.add_defence("Will");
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

#[test]
fn a_spell_that_costs_mana_needs_a_maximum_to_be_cast() {
    let mut sheet = Sheet::new(Default::default());
    sheet.add_spell("Spark");
    assert!(!sheet.needs_maximum_mana());
    sheet.weapons[0].mana = 2;
    let cost = sheet.weapons[0].cost().unwrap();
    assert!(sheet.needs_maximum_mana() && !sheet.can_pay(&cost));
    let spark = Subject::Weapon { weapon: "spark".into(), grip: Grip::Wielded };
    assert_eq!(request(&sheet, &spark).refusal, Some(RuleError::NoMaximumMana));
    sheet.mana = Some(3);
    assert!(!sheet.needs_maximum_mana() && sheet.can_pay(&cost));
    sheet.pay(&cost);
    assert!(!sheet.can_pay(&cost));
}

#[test]
fn a_rest_and_its_undo_work_with_mana_and_no_health() {
    let mut tired = Sheet { mana: Some(6), ..Sheet::new(Default::default()) };
    tired.spend_mana(5);
    let mut rested = tired.clone();
    rested.heal(3);
    rested.regain_mana(3);
    assert_eq!((rested.health(), rested.mana().unwrap().now), (None, 4));

    let [tired, rested] = [tired, rested].map(game::Sheet::Arcade);
    let mut undone = rested.clone();
    assert!(undone.undo_change(&tired, &rested));
    assert_eq!(undone, tired);
}
