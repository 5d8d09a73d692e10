//! Building and rolling one Atomic character.

use crate::support::{bjorn, chance, mara, strings};
use skillwright::{
    format::examples,
    rules::{
        atomic::{
            Bonus, BonusKind, Call, Difficulty, HouseRule, LadderStep, Points, Settings, Sheet,
            Skill::{self, *},
            Style, TargetChoice, Trait, Traits, aid,
            modifier::Modifier,
        },
        check::{Check, Outcome},
        names::Named,
    },
};

fn at_level(level: i32) -> Sheet {
    Sheet { level, ..Sheet::new(Settings::default()) }
}

fn check(sheet: &Sheet, skill: Skill, target: TargetChoice) -> Check {
    sheet.check(&Call { skill, or: None, target })
}

fn with_rule(mut sheet: Sheet, rule: HouseRule) -> Sheet {
    sheet.settings.switch(rule, true);
    sheet
}

#[test]
fn level_sets_tier_and_budgets() {
    for (level, expected) in [
        (1, [1, 12, 9, 2]),
        (4, [1, 15, 12, 8]),
        (5, [2, 16, 12, 10]),
        (9, [3, 20, 16, 18]),
        (17, [5, 28, 22, 34]),
        (21, [6, 32, 25, 42]),
    ] {
        let sheet = at_level(level);
        assert_eq!(
            [sheet.tier(), sheet.trait_budget(), sheet.trait_cap(), sheet.skill_budget()],
            expected,
            "level {level}"
        );
    }
}

#[test]
fn the_worked_characters_have_their_numbers() {
    let cases = [
        (
            mara(),
            2,
            [14, 24, 34],
            vec![(Subterfuge, 24), (Perception, 16), (Social, 8), (Crafting, 5), (Athletics, 3)],
        ),
        (bjorn(), 1, [8, 18, 28], vec![(Athletics, 5), (Nature, 13), (Crafting, 9), (Social, 0)]),
    ];
    for (sheet, tier, targets, bonuses) in cases {
        assert_eq!(sheet.tier(), tier);
        assert_eq!([0, 1, 2].map(|index| sheet.scaled(Difficulty::ALL[index]).total()), targets);
        for (skill, bonus) in bonuses {
            assert_eq!(
                (sheet.bonus(skill).total(), sheet.passive(skill).total()),
                (bonus, bonus + 10),
                "{skill:?}"
            );
        }
        assert_eq!(sheet.problems(), []);
    }
    assert_eq!(
        mara().bonus(Subterfuge).arithmetic(),
        " + 3 Spirit + 7 points + 12 Primary + 2 Neutral"
    );
}

#[test]
fn the_books_example_is_five_or_six_when_neutral() {
    let mut sheet = Sheet { traits: Traits([9, 2, 2]), ..at_level(2) };
    sheet.points[Athletics] = 2;
    assert_eq!(sheet.bonus(Athletics).total(), 5);
    sheet.style = Some(Style::Neutral);
    assert_eq!(sheet.bonus(Athletics).total(), 6);
}

#[test]
fn each_skill_draws_on_its_trait() {
    let sheet = Sheet { traits: Traits([3, 11, 8]), ..at_level(1) };
    let bonuses: Vec<_> = Skill::ALL.iter().map(|&skill| sheet.bonus(skill).total()).collect();
    assert_eq!(bonuses, [1, 3, 2, 2, 3, 3, 2, 2]);
}

#[test]
fn only_the_strongest_bonus_of_a_kind_counts_but_gm_bonuses_stack() {
    use BonusKind::{Gm, Item, Power};
    type Held<'a> = &'a [(BonusKind, i32)];
    let cases: [(Held, i32, usize); 6] = [
        (&[(Item, 2), (Item, 3)], 3, 1),
        (&[(Item, 2), (Item, 2)], 2, 1),
        (&[(Item, 2), (Power, 3)], 5, 0),
        (&[(Item, 4), (Item, -1), (Item, -3)], 1, 1),
        (&[(Gm, 2), (Gm, 2), (Gm, -1), (Gm, -1)], 2, 0),
        (&[], 0, 0),
    ];
    for (held, total, ignored) in cases {
        let mut sheet = at_level(1);
        for &(kind, amount) in held {
            sheet.add_bonus(Bonus { kind, amount, ..Bonus::new("") });
        }
        let terms = sheet.bonus(Social);
        assert_eq!(
            (terms.total(), terms.0.len() - terms.counted().count()),
            (total, ignored),
            "{held:?}"
        );
    }
}

#[test]
fn a_bonus_that_is_off_or_for_another_skill_suppresses_nothing() {
    let mut sheet = at_level(1);
    for (amount, skill, on) in [(9, None, false), (5, Some(Nature), true), (2, None, true)] {
        let id = sheet.add_bonus(Bonus { amount, skill, ..Bonus::new("Ring") });
        sheet.switch(&id, on);
    }
    assert_eq!([Social, Nature].map(|skill| sheet.bonus(skill).total()), [2, 5]);
}

#[test]
fn each_problem_is_named() {
    type Mistake = fn(&mut Sheet);
    let cases: [(Mistake, &str); 12] = [
        (|sheet| sheet.style = None, "Choose a Style"),
        (|sheet| sheet.primary = None, "Choose a Primary"),
        (|sheet| sheet.secondary = sheet.primary, "must be different"),
        (|sheet| sheet.traits = Traits([0, 9, 9]), "Body must be at least 1"),
        (|sheet| sheet.traits = Traits([1, 2, 15]), "no Trait may pass 14"),
        (|sheet| sheet.traits[Trait::Mind] += 2, "2 Trait points too many"),
        (|sheet| sheet.points[Social] -= 1, "1 Skill Point still to spend"),
        (|sheet| sheet.points = Points([8, 6, 0, 0, 0, 0, 0, 0]), "Athletics has 8 points"),
        (|sheet| sheet.languages = strings(&["Elven"]), "1 Skill Point too many"),
        (|sheet| sheet.languages = strings(&["Elven"; 8]), "Language has 8 points"),
        (|sheet| sheet.level = 21, "stops at level 20"),
        (|sheet| sheet.settings.switch(HouseRule::CapTheTotal, true), "7 Skill Points too many"),
    ];
    for (make_mistake, expected) in cases {
        let mut sheet = mara();
        make_mistake(&mut sheet);
        assert!(
            sheet.problems().iter().any(|problem| problem.message.contains(expected)),
            "{expected}: {:?}",
            sheet.problems()
        );
    }
}

#[test]
fn lowering_the_level_keeps_every_point_counting() {
    assert_eq!(Sheet { level: 1, ..mara() }.bonus(Subterfuge).total(), 3 + 7 + 11 + 1);
}

#[test]
fn the_examples_are_finished_and_legal() {
    let examples = examples::all();
    assert_eq!(examples.len(), 2);
    assert!(examples.iter().all(|record| record.character().unwrap().findings().is_empty()));
}

#[test]
fn dice_are_judged_as_the_book_says() {
    let lenient = with_rule(mara(), HouseRule::TotalDecides);
    let (easy, hard) =
        (TargetChoice::Scaled(Difficulty::Easy), TargetChoice::Scaled(Difficulty::Hard));
    let cases = [
        (check(&mara(), Subterfuge, easy), 1, Outcome::Fumble, "95%"),
        (check(&mara(), Subterfuge, hard), 10, Outcome::Success, "55%"),
        (check(&mara(), Subterfuge, hard), 9, Outcome::Failure, "55%"),
        (check(&mara(), Subterfuge, hard), 20, Outcome::CriticalSuccess, "55%"),
        (check(&bjorn(), Athletics, hard), 20, Outcome::Failure, "0%"),
        (check(&lenient, Subterfuge, easy), 1, Outcome::Success, "100%"),
        (check(&lenient, Subterfuge, hard), 1, Outcome::Fumble, "55%"),
    ];
    for (check, die, outcome, odds) in cases {
        assert_eq!(
            (check.resolve(die), chance(&check).as_str()),
            (outcome, odds),
            "{} on a {die}",
            check.what
        );
    }
}

#[test]
fn with_no_target_there_are_no_odds_and_with_a_hidden_one_no_verdict() {
    let open = check(&mara(), Social, TargetChoice::None);
    assert_eq!(
        (open.chance(), open.resolve(1), open.resolve(20)),
        (None, Outcome::Fumble, Outcome::Unjudged)
    );
    assert_eq!(open.hidden().resolve(1), Outcome::Unjudged);
}

#[test]
fn the_ladder_is_fixed_and_never_reads_like_a_scaled_target() {
    assert_eq!(
        LadderStep::ALL.iter().map(|step| step.number()).collect::<Vec<_>>(),
        [5, 10, 15, 20, 30, 40, 50, 65, 80, 95]
    );
    assert_eq!(
        mara().target(TargetChoice::Ladder(LadderStep::Hard)).unwrap().to_string(),
        "Fixed 30 (Hard)"
    );
}

#[test]
fn gm_modifiers_scale_with_tier() {
    assert_eq!(
        Modifier::ALL.iter().map(|modifier| modifier.value(mara().tier())).collect::<Vec<_>>(),
        [2, 4, 10, -2, -4, -10]
    );
}

#[test]
fn aid_moves_the_total_by_the_helpers_tier() {
    let aided =
        check(&bjorn(), Social, TargetChoice::Number(15)).with([aid::term(&bjorn(), 2, true)]);
    assert_eq!((13 + aided.terms.total(), aided.resolve(13)), (15, Outcome::Success));
    assert_eq!(aid::term(&bjorn(), 2, false).value, -2);
    assert_eq!(aid::term(&with_rule(bjorn(), HouseRule::RollersTier), 2, true).value, 1);
}
