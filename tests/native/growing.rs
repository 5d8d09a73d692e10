//! Powers that grow, their limits, and levelling up.

use crate::support::{bjorn, scene::Scene, ysolde};
use skillwright::{
    model::Character,
    play::RuleError,
    rules::{
        atomic::{Archetype, Discipline, Growth, Power, Sheet, Skill, Trait},
        concept::Concept,
        game::{self, Game, Move, Settings},
        id::Id,
        problem::Rule,
    },
};

fn power(dice: &str, grows: Option<Growth>) -> Power {
    Power { dice: dice.parse().ok(), grows, ..Power::new("Smash", Archetype::Combatant) }
}

fn bruiser(level: i32) -> Sheet {
    let concept = Concept::named(Game::Atomic, "Bruiser").unwrap();
    let hero = Character::from_concept(concept, &Settings::new(Game::Atomic), level);
    hero.sheet.atomic().unwrap().clone()
}

fn broken(sheet: &Sheet) -> Vec<(Rule, i32)> {
    let problems = sheet.problems().into_iter().filter(|problem| problem.breaks_rule);
    problems.map(|problem| (problem.violation.rule, problem.violation.by)).collect()
}

#[test]
fn a_power_gains_dice_with_the_level() {
    for (dice, grows, level, expected) in [
        ("1d8", None, 9, "1d8"),
        ("1d8+2 fire", Some(Growth::EveryLevel), 9, "9d8+2 fire"),
        ("1d6", Some(Growth::EverySecondLevel), 2, "1d6"),
        ("1d6", Some(Growth::EverySecondLevel), 3, "2d6"),
        ("1d8+1d4", Some(Growth::EveryLevel), 100, "49d8+1d4"),
        ("5", Some(Growth::EveryLevel), 4, "5"),
    ] {
        assert_eq!(power(dice, grows).dice_at(level).unwrap().to_string(), expected);
    }
}

#[test]
fn more_dice_than_the_level_are_a_problem() {
    for (dice, grows, over) in [
        ("2d12+9", None, None),
        ("10d12", None, Some(8)),
        ("2d6+1d4", None, Some(1)),
        ("2d6", Some(Growth::EveryLevel), Some(1)),
    ] {
        let mut sheet = bjorn();
        sheet.add_power(power(dice, grows));
        assert_eq!(broken(&sheet), Vec::from_iter(over.map(|by| (Rule::PowerDice, by))), "{dice}");
    }
}

#[test]
fn a_power_is_measured_against_an_even_foe() {
    // A level 1 Specialist has Traits of 6, 3 and 3, and so Defenses of 18, 15 and 15.
    let sheet = bruiser(1);
    assert_eq!(sheet.even_foes_defense(), 16);
    // The attack is +7, so a 9 hits. The damage is 1d10, Body 6, level 1 and a Specialty's 1.
    assert_eq!(
        sheet.power_outlook(&sheet.powers[0]),
        "60% to hit an even foe · 13.5 damage on average"
    );
}

#[test]
fn a_power_takes_no_more_targets_than_it_says() {
    let mut scene = Scene::demo(Game::Atomic);
    let names: Vec<_> = scene.cast().into_iter().map(|actor| actor.name).collect();
    let npc = scene.cast().into_iter().find(|actor| actor.npc).unwrap();
    for (targets, refusal) in
        [(Some(1), Some(RuleError::TooManyTargets(1))), (Some(2), None), (None, None)]
    {
        scene.edit_table(|table| {
            table.edit_npc(&npc.id, |npc| {
                let game::Sheet::Atomic(sheet) = &mut npc.sheet else { panic!("not Atomic") };
                sheet.powers = vec![Power { targets, ..power("1d6", None) }];
            })
        });
        let request = scene.attack(
            &npc.name,
            Some(Move::Power(Id::of_name("Smash"))),
            &[&names[0], &names[1]],
        );
        assert_eq!(request.refusal, refusal);
    }
}

#[test]
fn the_first_discipline_matches_the_archetype_and_none_changes_a_number() {
    let plain = bruiser(3);
    let with =
        |disciplines: &[Discipline]| Sheet { disciplines: disciplines.to_vec(), ..plain.clone() };
    let legal = with(&[Discipline::DefensiveCombatant, Discipline::OffensiveMystic]);
    assert_eq!((broken(&legal), legal.hit_points()), (vec![], plain.hit_points()));
    assert_eq!(broken(&with(&[Discipline::OffensiveMystic])), [(Rule::Discipline, 0)]);
}

#[test]
fn a_level_up_lists_what_was_gained() {
    let gains = |level, spent: Option<Trait>| {
        let before = bruiser(level);
        let mut after = Sheet { level: level + 1, ..before.clone() };
        if let Some(source) = spent {
            after = after.with_trait_point(source).unwrap();
        }
        let gains = after.gains_since(before.before_level_up());
        assert_eq!(
            gains[0].amount,
            format!("+{}", after.hit_points().max - before.hit_points().max)
        );
        gains.into_iter().map(|gain| format!("{} {}", gain.amount, gain.what)).collect::<Vec<_>>()
    };
    let at_level_2 = [
        "+12 Hit Points",
        "+1 Combatant Damage",
        "+1 Specialty",
        "2d10 Haymaker",
        "2d8 Second wind",
    ];
    assert_eq!(gains(1, None), at_level_2);
    assert_eq!(gains(1, Some(Trait::Body))[1], "+2 Combatant Damage");
    assert_eq!(gains(1, Some(Trait::Mind)).len(), at_level_2.len());
    assert_eq!(gains(4, None)[3..5], ["+1 Tier", "2d6 Basic Attacks"]);
    assert_eq!(bruiser(2).gains_since(bruiser(2).before_level_up()), []);
}

#[test]
fn only_legal_points_are_offered() {
    let mut sheet = Sheet { level: 2, ..bruiser(1) };
    let before = sheet.chance_at_moderate(Skill::Nature).in_400();
    sheet = sheet.with_skill_point(Skill::Nature).unwrap();
    assert_eq!(sheet.chance_at_moderate(Skill::Nature).in_400(), before + 20);
    assert_eq!(sheet.with_skill_point(Skill::Nature), None, "it is at the level");
    sheet = sheet.with_skill_point(Skill::Social).unwrap().with_trait_point(Trait::Mind).unwrap();
    assert_eq!(
        (sheet.with_skill_point(Skill::Religion), sheet.with_trait_point(Trait::Body)),
        (None, None)
    );
    assert_eq!(sheet.problems(), []);

    let mut smith = ysolde();
    let (id, spent) = (smith.skills[0].id.clone(), smith.spent().total());
    for (cap, budget, is_offered) in [
        (None, None, true),
        (None, Some(spent + 1), true),
        (None, Some(spent), false),
        (Some(smith.skills[0].bonus), None, false),
    ] {
        (smith.settings.cap, smith.settings.budget) = (cap, budget);
        assert_eq!(smith.with_skill_point(&id).is_some(), is_offered);
    }
}
