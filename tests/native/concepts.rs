//! Ready-made concepts, and spending the rest.

use crate::support::{arbitrary, mara, seeded};
use proptest::prelude::*;
use skillwright::{
    model::Character,
    rules::{
        arcade::{self, catalogue, suggestions},
        atomic::{self, Skill::*},
        concept::Concept,
        game::{Game, Settings, Sheet},
        id::Ref,
    },
};

fn problems(character: &Character) -> Vec<String> {
    character.findings().into_iter().map(|finding| finding.problem.message).collect()
}

#[test]
fn every_atomic_concept_is_legal_at_every_level_under_any_house_rule() {
    for house_rules in [vec![], vec![atomic::HouseRule::CapTheTotal]] {
        let settings = Settings::Atomic(atomic::Settings { house_rules, ..Default::default() });
        for concept in Concept::all(Game::Atomic) {
            for level in 1..=20 {
                let character = Character::from_concept(concept, &settings, level);
                assert_eq!(problems(&character), [""; 0], "{} at {level}", character.name);
                let sheet = character.sheet.atomic().unwrap();
                assert_eq!(
                    sheet.points.0.iter().max(),
                    Some(&sheet.points[sheet.primary.unwrap()])
                );
            }
        }
    }
}

#[test]
fn every_arcade_concept_is_legal_and_has_a_skilled_weapon_under_a_tables_settings() {
    let general = arcade::Skill { general: true, ..arcade::Skill::titled("Stealth") };
    let tables = [
        arcade::Settings::default(),
        arcade::Settings {
            cap: Some(2),
            budget: Some(41),
            skills: vec![general],
            ..Default::default()
        },
        arcade::Settings {
            attributes: vec![Ref::named("Might"), Ref::named("Wits")],
            budget: Some(12),
            ..Default::default()
        },
    ];
    for settings in &tables {
        for concept in Concept::all(Game::Arcade) {
            let character =
                Character::from_concept(concept, &Settings::Arcade(settings.clone()), 1);
            let sheet = character.sheet.arcade().unwrap();
            assert_eq!(
                (problems(&character), sheet.points_to_spend()),
                (vec![], 0),
                "{}",
                character.name
            );
            let weapon = &sheet.weapons[0];
            assert!(
                weapon.grips().iter().any(|&grip| sheet.weapon_skills(weapon, grip).total() > 0),
                "{}",
                character.name
            );
        }
    }
}

#[test]
fn a_level_up_follows_the_concept_or_else_the_choices_so_far() {
    let mut burglar = Character::from_concept(
        Concept::named(Game::Atomic, "burglar").unwrap(),
        &Settings::new(Game::Atomic),
        1,
    );
    let Sheet::Atomic(sheet) = &mut burglar.sheet else { panic!("not Atomic") };
    sheet.level = 5;
    burglar.spend_the_rest();
    assert_eq!(
        [Subterfuge, Athletics, Perception, Religion].map(|skill| burglar
            .sheet
            .atomic()
            .unwrap()
            .points[skill]),
        [5, 3, 1, 0]
    );
    let mut own = atomic::Sheet { level: 8, ..mara() };
    own.spend_the_rest(None);
    assert_eq!((own.problems(), own.points[Religion]), (vec![], 0));
}

#[test]
fn every_weapon_of_the_book_has_suggested_dice() {
    assert_eq!(
        catalogue::weapons()
            .into_iter()
            .filter(|kind| suggestions::dice_for(kind).is_none())
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn spending_the_rest_takes_nothing_back_and_breaks_no_rule(before in arbitrary::character()) {
        let mut after = before.clone();
        after.spend_the_rest();
        let broken = |character: &Character| character.sheet.problems().into_iter().filter(|problem| problem.breaks_rule).map(|problem| problem.violation).collect::<Vec<_>>();
        prop_assert!(broken(&after).iter().all(|violation| broken(&before).contains(violation)));
        let scores = |character: &Character| match &character.sheet {
            Sheet::Atomic(sheet) => [&sheet.traits.0[..], &sheet.points.0[..]].concat(),
            Sheet::Arcade(sheet) => sheet.skills.iter().map(|skill| skill.bonus).collect(),
        };
        prop_assert!(scores(&before).iter().zip(scores(&after)).all(|(was, is)| *was <= is));
    }
}
