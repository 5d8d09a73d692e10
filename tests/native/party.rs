//! Questions about a whole party, roll-offs, and checks shown to players.

use crate::support::{chance, character, scene::Scene};
use skillwright::{
    format::link::{Link, SharedCheck},
    play::{Opposition, PassiveCheck, RuleError, Told, party},
    rules::{
        atomic::{
            Difficulty, HouseRule,
            Skill::{self, *},
            TargetChoice,
            modifier::Modifier,
        },
        check::Outcome,
        game::{Game, Settings},
    },
};

#[test]
fn passive_scores_say_who_notices() {
    let noticed = party::who_notices(
        &Scene::at_table().party(),
        PassiveCheck { skill: Perception, number: 26 },
    );
    assert_eq!(
        [noticed.by, noticed.missed_by],
        [vec![("Mara Voss".into(), 26)], vec![("Björn".into(), 10)]]
    );
}

#[test]
fn coverage_names_what_nobody_has_trained() {
    assert_eq!(
        party::uncovered(&Scene::at_table().party(), &Settings::new(Game::Atomic)),
        ["Religion", "Scholar"]
    );
    let heroes = ["Ysolde", "Tamsin"].map(|name| character(name).actor());
    let gaps = party::uncovered(&heroes, &Settings::new(Game::Arcade));
    assert_eq!(
        ["Stealth", "Professional", "Axes"].map(|name| gaps.iter().any(|gap| gap == name)),
        [true, false, false]
    );
    let compared = party::compare(&heroes);
    assert_eq!(
        (&compared.attributes[1].scores, compared.attributes[1].best),
        (&vec![Some(-1), Some(1)], 1)
    );
    assert_eq!(compared.skills[0].scores, [Some(4), None]);
}

#[test]
fn the_best_odds_come_first_and_those_who_may_not_try_last() {
    let mut scene = Scene::at_table();
    let order = |scene: &Scene| {
        scene
            .party()
            .into_iter()
            .max_by_key(|actor| scene.answer(&actor.id.to_string()).promise())
            .unwrap()
            .name
    };
    scene.attempt("track them", Nature);
    assert_eq!(order(&scene), "Björn");
    scene.roll("bjorn", 2);
    assert_eq!(order(&scene), "Mara Voss");
}

#[test]
fn a_roll_off_that_a_fumble_decides_says_so() {
    let mut scene = Scene::at_table();
    scene.ask(|call| call.skill = Subterfuge);
    let against = Opposition::of(&scene.actor("Björn"), Skill::Perception);
    scene.call(|calling| calling.oppose(against));
    assert_eq!(scene.answer("bjorn").rule_error(), Some(RuleError::OwnOpponent));
    for (faces, verdict) in
        [([1, 2], "Björn wins, on Mara Voss's fumble"), ([2, 1], "Mara Voss wins")]
    {
        assert_eq!(scene.throw(&scene.answer("mara"), &faces).verdict(), verdict);
    }
}

#[test]
fn a_player_rolls_a_shown_check_as_the_gm_sees_it() {
    for hidden in [false, true] {
        let mut scene = Scene::at_table();
        scene.attempt("", Subterfuge);
        scene.ask(|call| call.target = TargetChoice::Scaled(Difficulty::Easy));
        scene.call(|calling| {
            calling.check.modifiers.toggle(Modifier::MajorBonus);
            calling.check.hidden = hidden;
        });
        let table = scene.library.table(scene.place.table().unwrap()).unwrap();
        let link = Link::Check(SharedCheck::new(&table, scene.calling().check));
        let Ok(Link::Check(shared)) = Link::read(&link.token()) else { panic!("no check") };

        // The player's sheet still has a house rule that the table has dropped.
        let mut mara = character("Mara");
        let Settings::Atomic(mut stale) = mara.sheet.settings() else { panic!("not Atomic") };
        stale.switch(HouseRule::TotalDecides, true);
        mara.sheet.adopt(&Settings::Atomic(stale));
        let check = Scene::on_sheet("mara")
            .play_log()
            .ready(&shared.actor(&mara), &shared.check)
            .for_player()
            .check
            .unwrap();
        assert_eq!(check.terms.total(), 28);
        match hidden {
            false => assert_eq!(
                [chance(&check), chance(&scene.ready("mara").check.unwrap())],
                ["95%", "95%"]
            ),
            true => assert_eq!((check.chance(), check.resolve(1)), (None, Outcome::Unjudged)),
        }
    }
}

#[test]
fn a_player_who_rolled_elsewhere_can_give_a_total_or_a_verdict() {
    for (told, figure, verdict, tally) in [
        (Told::Total(24), "24", "Success, just", "1 passed, 0 failed"),
        (Told::Total(17), "17", "Failure by 7", "0 passed, 1 failed"),
        (Told::Total(36), "36", "Success by 12", "1 passed, 0 failed"),
        (Told::Passed, "–", "Success", "1 passed, 0 failed"),
        (Told::Failed, "–", "Failure", "0 passed, 1 failed"),
    ] {
        let mut scene = Scene::in_challenge();
        scene.attempt("spot the wire", Skill::Perception);
        let action = scene.answer("mara").told(told, scene.library.dice()).unwrap();
        scene.act(action).unwrap();
        scene.reload();
        let roll = scene.play_log().rolls[0].clone();
        assert_eq!([roll.figure(), roll.verdict(), scene.tally()], [figure, verdict, tally]);
        assert_eq!(scene.may_roll("mara"), roll.outcome.passes());
    }
}

#[test]
fn a_modifier_serves_everyone_who_answers_the_call_and_ends_with_it() {
    let mut scene = Scene::at_table();
    scene.call(|calling| calling.check.modifiers.toggle(Modifier::MajorBonus));
    scene.roll("mara", 10);
    assert_eq!(scene.bonus("bjorn"), 2);
    scene.call(|calling| calling.turn_to(calling.check.call.clone()));
    assert_eq!(scene.bonus("bjorn"), 0);
    assert_eq!(scene.play_log().answer_of(&"mara".into(), &scene.calling().check.id), None);
}
