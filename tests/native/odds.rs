//! Odds and breakdowns against brute force that shares no code with them.

use crate::support::{arbitrary, refs, seeded};
use proptest::prelude::*;
use skillwright::rules::{
    arcade,
    atomic::{
        Call, Condition::*, HouseRule, Settings, Sheet, Skill, Style, aid, roll_off::RollOff,
    },
    check::{Check, Outcome},
    id::Listed,
};

fn best_bonus(sheet: &Sheet, call: &Call) -> i32 {
    let under = |condition| i32::from(sheet.play.conditions.contains(&condition));
    let detriment = (under(MinorDetriment) + 2 * under(ModerateDetriment)) * sheet.tier();
    call.skills().into_iter().map(|skill| sheet.bonus(skill).total()).max().unwrap() - detriment
}

fn passes(sheet: &Sheet, die: i32, bonus: i32, target: i32) -> bool {
    die + bonus >= target && (die != 1 || sheet.settings.uses(HouseRule::TotalDecides))
}

fn pairs() -> impl Iterator<Item = (i32, i32)> {
    (0..400).map(|index| (index / 20 + 1, index % 20 + 1))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_bonus_is_the_books_formula(sheet in arbitrary::atomic_sheet(), skill in arbitrary::any_of::<Skill>()) {
        let tier = (f64::from(sheet.level) / 4.0).ceil() as i32;
        let score = skill.fixed_trait().map_or(*sheet.traits.0.iter().max().unwrap(), |source| sheet.traits[source]);
        let rank = if sheet.primary == Some(skill) { 10 + tier } else if sheet.secondary == Some(skill) { 5 + tier } else { 0 };
        let neutral = if sheet.style == Some(Style::Neutral) { tier } else { 0 };
        let named: i32 = (0..5).map(|kind| {
            let amounts = sheet.bonuses.iter().filter(|bonus| sheet.play.is_on(&bonus.id) && bonus.kind as usize == kind )
                .flat_map(|bonus| bonus.effects()).filter(|effect| effect.stat.is_none() && effect.skill.unwrap_or(skill) == skill).map(|effect| effect.amount);
            if kind == 4 { amounts.sum() } else { amounts.clone().fold(0, i32::max) + amounts.fold(0, i32::min) }
        }).sum();
        prop_assert_eq!(sheet.bonus(skill).total(), score / 3 + sheet.points[skill] + rank + neutral + named);
    }

    #[test]
    fn a_checks_odds_count_its_passing_faces(sheet in arbitrary::atomic_sheet(), call in arbitrary::atomic_call()) {
        let target = sheet.target(call.target).unwrap().number;
        let faces = (1..=20).filter(|&die| passes(&sheet, die, best_bonus(&sheet, &call), target)).count();
        prop_assert_eq!(sheet.check(&call).chance().unwrap().to_string(), format!("{}%", faces * 5));
    }

    #[test]
    fn aid_agrees_with_brute_force(roller in arbitrary::atomic_sheet(), helper in arbitrary::atomic_sheet(), call in arbitrary::atomic_call()) {
        let target = roller.target(call.target).unwrap().number;
        let tier = if roller.settings.uses(HouseRule::RollersTier) { roller.tier() } else { helper.tier() };
        let (helpers, rollers) = (best_bonus(&helper, &call), best_bonus(&roller, &call));
        let ways = pairs().filter(|&(first, second)| {
            let swing = if passes(&helper, first, helpers, target) { tier } else { -tier };
            passes(&roller, second, rollers + swing, target)
        });
        let helpers_check = Check { target: roller.target(call.target), ..helper.check(&call) };
        prop_assert_eq!(aid::chance(&roller, &roller.check(&call), &helpers_check, helper.tier()).in_400(), ways.count() as i32);
    }

    #[test]
    fn roll_offs_agree_with_brute_force(mine in -5..30, theirs in -5..30, total_decides: bool) {
        let mut settings = Settings::default();
        settings.switch(HouseRule::TotalDecides, total_decides);
        let wins = |bonus: i32, against: i32| pairs().filter(|&(die, other)| match (die, other) {
            (1, 2..) if !total_decides => false,
            (2.., 1) if !total_decides => true,
            _ => die + bonus > other + against,
        }).count() as i32;
        let (won, lost) = (wins(mine, theirs), wins(theirs, mine));
        let roll_off = RollOff::new([mine, theirs], &settings);
        prop_assert_eq!([Outcome::Win, Outcome::Tie, Outcome::Loss].map(|outcome| roll_off.chance(outcome).in_400()), [won, 400 - won - lost, lost]);
    }

    #[test]
    fn arcade_odds_count_their_passing_faces(mut sheet in arbitrary::arcade_sheet(), dc in 0..40) {
        sheet.feats.clear();
        let call = arcade::Call { attributes: refs(&["Wisdom"]), skills: sheet.skills.iter().map(Listed::reference).collect(), dc: Some(dc) };
        let bonus = 2 * sheet.attributes[4].modifier + sheet.skills.iter().map(|skill| skill.bonus).max().unwrap_or(0);
        let in_400 = |passes: &dyn Fn(i32) -> bool| (1..=20).filter(|&die| passes(die)).count() as i32 * 20;
        let checks = in_400(&|die| if sheet.settings.criticals && [1, 20].contains(&die) { die == 20 } else { die + bonus >= dc });
        let hits = in_400(&|die| die > 1 && (die >= sheet.critical_threshold || die + bonus >= dc));
        prop_assert_eq!([sheet.check(&call), sheet.skill_attack(&call)].map(|check| check.chance().unwrap().in_400()), [checks, hits]);
    }
}
