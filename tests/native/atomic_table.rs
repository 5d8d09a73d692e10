//! Atomic's rules for more than one character or more than one evening.

use crate::support::{arbitrary, bjorn, chance, mara, seeded};
use proptest::prelude::*;
use skillwright::rules::{
    atomic::{
        Bonus, BonusKind, Call, Difficulty, Settings,
        Skill::*,
        TargetChoice, aid,
        plan::{Goal, Spending},
        roll_off::RollOff,
    },
    check::{Check, Outcome},
};

const MODERATE: TargetChoice = TargetChoice::Scaled(Difficulty::Moderate);
const EITHER: Call = Call { skill: Perception, or: Some(Nature), target: MODERATE };

#[test]
fn help_can_help_or_hurt() {
    let cases = [
        (bjorn(), mara(), EITHER, "Nature", "80%", "89%"),
        (mara(), bjorn(), Call { or: None, ..EITHER }, "Perception", "65%", "60%"),
    ];
    for (roller, helper, call, skill, alone, aided) in cases {
        let check = roller.check(&call);
        let helpers_check = Check { target: check.target.clone(), ..helper.check(&call) };
        assert_eq!(
            [
                check.what.to_string(),
                chance(&check),
                aid::chance(&roller, &check, &helpers_check, helper.tier()).to_string()
            ],
            [skill, alone, aided]
        );
    }
}

#[test]
fn a_fumble_loses_a_roll_off_to_any_other_die() {
    let roll_off = RollOff::new([24, 5], &Settings::default());
    for (dice, outcome) in
        [([1, 2], Outcome::Loss), ([1, 1], Outcome::Win), ([2, 20], Outcome::Win)]
    {
        assert_eq!(roll_off.resolve(dice), outcome, "{dice:?}");
    }
    assert_eq!(RollOff::new([3, 5], &Settings::default()).resolve([12, 10]), Outcome::Tie);
    assert_eq!(roll_off.chance(Outcome::Loss).to_string(), "4.75%");
}

#[test]
fn a_plan_counts_only_the_bonuses_that_last() {
    let goal = Goal { skill: Nature, target: TargetChoice::Number(30), percent: 50 };
    for (kind, level) in [(BonusKind::Environment, 7), (BonusKind::Gm, 7), (BonusKind::Item, 9)] {
        let mut sheet = bjorn();
        sheet.add_bonus(Bonus { kind, amount: -3, ..Bonus::new("Thick fog") });
        assert_eq!(goal.plan(&sheet, Spending::SkillPoints).level, Some(level), "{kind:?}");
    }
}

#[test]
fn the_planner_finds_when_bjorn_passes_thirty_half_the_time() {
    let goal = Goal { skill: Nature, target: TargetChoice::Number(30), percent: 50 };
    assert_eq!(goal.plan(&bjorn(), Spending::SkillPoints).level, Some(7));
    let plan = goal.plan(&bjorn(), Spending::SkillAndTraitPoints);
    assert_eq!(plan.level, Some(6));
    let steps: Vec<_> =
        plan.steps.iter().map(|step| (step.level, step.skill_points, step.trait_points)).collect();
    assert_eq!(steps, [(3, 1, 1), (4, 1, 0), (5, 1, 0), (6, 1, 0)]);
    assert_eq!(
        Goal { target: TargetChoice::Number(95), ..goal }
            .plan(&bjorn(), Spending::SkillAndTraitPoints)
            .level,
        None
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn following_a_plan_reaches_its_goal(mut sheet in arbitrary::atomic_sheet(), call in arbitrary::atomic_call(), percent in 1..101) {
        let plan = Goal { skill: call.skill, target: call.target, percent }.plan(&sheet, Spending::SkillAndTraitPoints);
        prop_assert_eq!(plan.level.is_some(), plan.chances.iter().any(|(_, chance)| chance.reaches_percent(percent)));
        if let Some(level) = plan.level {
            for step in &plan.steps {
                sheet.level = step.level;
                sheet.points[call.skill] += step.skill_points;
                sheet.traits[plan.source] += step.trait_points;
                prop_assert!(step.skill_points == 0 || (sheet.skill_points_left() >= 0 && sheet.points[call.skill] <= step.level));
                prop_assert!(step.trait_points == 0 || (sheet.trait_points_left() >= 0 && sheet.traits[plan.source] <= sheet.trait_cap()));
            }
            sheet.level = level;
            sheet.bonuses.retain(|bonus| bonus.kind.lasts());
            let reached = sheet.without_conditions().check(&Call { or: None, ..call }).chance().unwrap();
            prop_assert!(reached.reaches_percent(percent));
        }
    }
}
