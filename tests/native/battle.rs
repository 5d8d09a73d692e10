//! Atomic's battle numbers.

use crate::support::{arbitrary, character, linked, mara, seeded};
use proptest::prelude::*;
use skillwright::{
    model::Character,
    play::party,
    rules::{
        atomic::{
            Archetype::*, Bonus, BonusKind, Call, Condition, Effect, Sheet, Skill, Stat, Style::*,
            Traits,
        },
        game,
        health::HealthStatus,
        names::Named,
    },
};

fn published() -> Sheet {
    Sheet {
        style: Some(Aggressor),
        archetype: Some(Mystic),
        traits: Traits([2, 8, 2]),
        ..Sheet::new(Default::default())
    }
}

fn totals<const N: usize>(sheet: &Sheet, stats: [Stat; N]) -> [i32; N] {
    stats.map(|stat| sheet.stat(stat).total())
}

fn bonus(name: &str, kind: BonusKind, amount: i32, stat: Stat) -> Bonus {
    Bonus { kind, amount, stat: Some(stat), ..Bonus::new(name) }
}

#[test]
fn the_numbers_match_the_published_player_sheet() {
    let sheet = published();
    assert_eq!(
        totals(&sheet, [Stat::HitPoints, Stat::DeathLimit, Stat::DyingRate, Stat::Revived]),
        [30, -10, 3, 7]
    );
    assert_eq!(totals(&sheet, Stat::DEFENSES), [12, 18, 12]);
    assert_eq!(totals(&sheet, Stat::ATTACKS), [3, 9, 3]);
    assert_eq!(totals(&sheet, Stat::DAMAGE_AND_HEALING), [2, 9, 8, 2]);
    assert_eq!(totals(&sheet, [Stat::Reaction, Stat::Speed]), [8, 4]);
    assert_eq!((sheet.basic_dice().to_string().as_str(), sheet.basic_range()), ("1d4", 2));
}

#[test]
fn a_protector_defends_and_heals_better_and_an_archetype_is_optional() {
    let sheet = Sheet { style: Some(Protector), ..published() };
    assert_eq!(
        (totals(&sheet, Stat::DEFENSES), totals(&sheet, Stat::DAMAGE_AND_HEALING)),
        ([13, 19, 13], [2, 8, 9, 2])
    );
    assert_eq!((mara().archetype, mara().problems()), (None, Vec::new()));
    assert_eq!(Sheet { level: 20, ..published() }.basic_dice().to_string(), "5d12");
}

#[test]
fn conditions_change_what_the_rules_say() {
    let watched = [
        Stat::BodyAttack,
        Stat::MindDefense,
        Stat::Reaction,
        Stat::Speed,
        Stat::MysticDamage,
        Stat::HitPoints,
    ];
    for (condition, changes, roll) in [
        (Condition::Advantage, [2, 0, 0, 0, 0, 0], 0),
        (Condition::Disadvantage, [-2, 0, 0, 0, 0, 0], 0),
        (Condition::Cover, [0, 2, 0, 0, 0, 0], 0),
        (Condition::MajorCover, [0, 4, 0, 0, 0, 0], 0),
        (Condition::MinorDetriment, [-2, -2, -2, -2, 0, 0], -2),
        (Condition::ModerateDetriment, [-4, -4, -4, -4, -14, -14], -4),
    ] {
        let (before, mut after) = (mara(), mara());
        after.toggle(condition);
        assert_eq!(
            watched.map(|stat| after.stat(stat).total() - before.stat(stat).total()),
            changes,
            "{condition:?}"
        );
        let rolled = |sheet: &Sheet| sheet.check(&Call::default()).terms.total();
        assert_eq!(rolled(&after) - rolled(&before), roll);
        assert_eq!(after.passive(Skill::Perception), before.passive(Skill::Perception));
    }
    let mut sheet = mara();
    sheet.toggle(Condition::Cover);
    sheet.toggle(Condition::MajorCover);
    assert_eq!(Vec::from_iter(sheet.play.conditions), [Condition::MajorCover]);
}

#[test]
fn wounds_run_from_unhurt_to_dead_and_healing_counts_from_zero() {
    use HealthStatus::*;
    for (damage, standing, healed) in [
        (0, Unhurt, 30),
        (29, Hurt, 6),
        (30, Unconscious, 5),
        (31, Dying, 5),
        (40, Dying, 5),
        (41, Dead, -11),
    ] {
        let mut sheet = published();
        sheet.hurt(damage);
        assert_eq!(sheet.health_status(), standing);
        sheet.heal(5);
        assert_eq!(sheet.hit_points().now, healed);
    }
    let mut sheet = published();
    sheet.hurt(i32::MAX);
    sheet.revive();
    assert_eq!(sheet.hit_points().to_string(), "7 of 30");
}

#[test]
fn a_bonus_to_hit_points_moves_the_death_limit_and_not_the_dying_rate() {
    let mut sheet = published();
    let id = sheet.add_bonus(bonus("Belt", BonusKind::Item, 30, Stat::HitPoints));
    assert_eq!(
        totals(&sheet, [Stat::HitPoints, Stat::DeathLimit, Stat::DyingRate, Stat::Revived]),
        [60, -20, 3, 15]
    );
    sheet.switch(&id, false);
    assert_eq!(sheet.hit_points().to_string(), "30 of 30");
}

#[test]
fn a_specialty_is_linked_to_crafting_by_its_name() {
    let mut sheet = Sheet { crafting_type: "Potions".into(), ..mara() };
    assert_eq!(
        sheet.crafting_note(),
        "Making Potions needs a Specialty with that word in its name."
    );
    sheet.add_bonus(bonus("Potion making", BonusKind::Specialty, 0, Stat::Speed));
    assert_eq!(sheet.crafting_note(), "“Potion making” lets you make Potions.");
}

#[test]
fn more_specialties_than_levels_is_a_problem_that_the_gm_can_allow() {
    let mut bjorn = character("Björn");
    let add_specialty = |character: &mut Character| {
        let game::Sheet::Atomic(sheet) = &mut character.sheet else { panic!("not Atomic") };
        sheet.add_bonus(bonus("Tracker", BonusKind::Specialty, 0, Stat::Speed));
        character.findings()
    };
    assert_eq!([add_specialty(&mut bjorn), add_specialty(&mut bjorn)], [[], []]);

    let problem = add_specialty(&mut bjorn).remove(0).problem;
    assert_eq!(problem.message, "You have 3 Specialties, and level 2 gives 2.");
    assert!(problem.breaks_rule);
    bjorn.set_exception(&problem.violation, true);
    assert!(linked(&bjorn).findings()[0].excepted);
    assert!(!add_specialty(&mut bjorn)[0].excepted, "allowing a third does not allow a fourth");
}

#[test]
fn a_point_of_damage_or_healing_is_worth_one_under_a_detriment() {
    let full = mara().hit_points().max;
    for (damage_before, change, damage_after) in [(0, -1, 1), (20, -1, 21), (20, 1, 19), (1, 1, 0)]
    {
        let mut sheet = mara();
        sheet.hurt(damage_before);
        sheet.toggle(Condition::ModerateDetriment);
        assert_eq!(sheet.hit_points().now, full - 14 - damage_before);
        if change < 0 {
            sheet.hurt(-change)
        } else {
            sheet.heal(change)
        }

        let mut sheet = as_received(sheet);
        sheet.toggle(Condition::ModerateDetriment);
        assert_eq!(sheet.hit_points().now, full - damage_after);
    }
}

#[test]
fn hit_points_follow_their_maximum_through_an_item_and_a_level() {
    let mut sheet = published();
    sheet.hurt(4);
    let belt = sheet.add_bonus(bonus("Belt", BonusKind::Item, 30, Stat::HitPoints));
    assert_eq!(sheet.hit_points().to_string(), "56 of 60");
    sheet.switch(&belt, false);
    assert_eq!(as_received(sheet.clone()).hit_points().to_string(), "26 of 30");
    sheet.level += 1;
    assert_eq!(sheet.hit_points().missing(), 4);
}

#[test]
fn a_link_and_the_party_grid_give_the_numbers_under_a_detriment_and_name_it() {
    let mut sheet = mara();
    assert_eq!(sheet.conditions_note(), None);
    sheet.toggle(Condition::MinorDetriment);
    let received = as_received(sheet);
    let shown = received.roll_bonus(Skill::Perception);
    assert_eq!((shown.total(), received.passive(Skill::Perception).total()), (14, 26));
    assert!(shown.arithmetic().contains("Minor Detriment"));
    assert_eq!(
        received.conditions_note().unwrap(),
        "These numbers include Minor Detriment (−2 to every d20, Defenses and Speed)."
    );
    let actor = Character { sheet: game::Sheet::Atomic(received), ..character("Mara") }.actor();
    assert_eq!(party::best_at(&[actor], Skill::Perception), Some(14));
}

/// `sheet` after a trip through a link.
fn as_received(sheet: Sheet) -> Sheet {
    let sent = Character { sheet: game::Sheet::Atomic(sheet), ..character("Mara") };
    linked(&sent).sheet.atomic().unwrap().clone()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_kind_gives_its_greatest_bonus_and_its_worst_penalty(sheet in arbitrary::atomic_sheet(), stat in arbitrary::any_of::<Stat>()) {
        let on = || sheet.bonuses.iter().filter(|bonus| sheet.play.is_on(&bonus.id));
        let of_kind = |&kind: &BonusKind| {
            let applies = |effect: &Effect| effect.stat.is_some_and(|own| own.covers(stat));
            let amounts = || on().filter(move |bonus| bonus.kind == kind).flat_map(Bonus::effects).filter(applies).map(|effect| effect.amount).chain([0]);
            if kind == BonusKind::Gm { amounts().sum() } else { amounts().max().unwrap() + amounts().min().unwrap() }
        };
        let terms = sheet.stat(stat);
        let from_bonuses = terms.counted().filter(|term| on().any(|bonus| bonus.label() == term.label.to_string()));
        prop_assert_eq!(from_bonuses.map(|term| term.value).sum::<i32>(), BonusKind::ALL.iter().map(of_kind).sum::<i32>());
    }

    #[test]
    fn every_number_has_named_terms_and_keeps_its_floor(sheet in arbitrary::atomic_sheet()) {
        for stat in Stat::shown() {
            let terms = sheet.stat(stat).0;
            prop_assert!(!terms.is_empty() && terms.iter().all(|term| !term.label.to_string().is_empty()));
        }
        let pool = sheet.hit_points();
        prop_assert!(pool.max >= 1 && pool.now <= pool.max && sheet.stat(Stat::Speed).total() >= 0);
    }
}
