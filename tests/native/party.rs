//! Questions about a whole party, roll-offs, and checks shown to players.

use crate::support::{chance, character, scene::Scene};
use skillwright::{
    format::link::{Link, SharedCheck},
    model::setup::RollButton,
    play::{
        DiceInput, Opposition, RuleError, call::requests::linked_request,
        challenge::odds::best_roller, party,
    },
    rules::{
        atomic::{Difficulty, HouseRule, Skill, Skill::*, TargetChoice, modifier::Modifier},
        check::Outcome,
        game::{Game, Settings},
    },
    wording,
};

#[test]
fn passive_scores_say_who_notices() {
    let noticed = party::who_notices(&Scene::at_table().party(), Perception, 26);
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
fn the_best_roller_is_the_likeliest_of_those_who_may_try() {
    let mut scene = Scene::at_table();
    let best = |scene: &Scene| {
        let (actor, _) =
            best_roller(&scene.current_call().check, &scene.play_log(), &scene.cast()).unwrap();
        actor.name
    };
    scene.attempt("track them", Nature);
    assert_eq!(best(&scene), "Björn");
    scene.roll("bjorn", 2);
    assert_eq!(best(&scene), "Mara Voss");
}

#[test]
fn a_roll_off_that_a_fumble_decides_says_so() {
    let mut scene = Scene::at_table();
    scene.ask(|call| call.skill = Subterfuge);
    let against = Opposition::of(&scene.actor("Björn"), Skill::Perception);
    scene.call(|current| current.oppose(Some(against)));
    assert_eq!(scene.answer("bjorn").refusal, Some(RuleError::OwnOpponent));
    for (faces, verdict) in
        [([1, 2], "Björn wins, on Mara Voss's fumble"), ([2, 1], "Mara Voss wins")]
    {
        let roll = scene.throw(&RollButton::Answer, &scene.answer("mara"), &faces);
        assert_eq!(wording::roll::verdict(&roll), verdict);
    }
}

#[test]
fn a_player_rolls_a_shown_check_as_the_gm_sees_it() {
    for hidden in [false, true] {
        let mut scene = Scene::at_table();
        scene.attempt("", Subterfuge);
        scene.ask(|call| call.target = TargetChoice::Scaled(Difficulty::Easy));
        scene.toggle_modifier(Modifier::MajorBonus);
        scene.call(|current| current.set_hidden(hidden));
        let table = scene.library.table(scene.place.table().unwrap()).unwrap();
        let link = Link::Check(SharedCheck::new(&table, scene.current_call().check));
        let Ok(Link::Check(shared)) = Link::read(&link.token()) else { panic!("no check") };

        // The player's sheet still has a house rule that the table has dropped.
        let mut mara = character("Mara");
        let Settings::Atomic(mut stale) = mara.sheet.settings() else { panic!("not Atomic") };
        stale.switch(HouseRule::TotalDecides, true);
        mara.sheet.adopt(&Settings::Atomic(stale));
        let log = Scene::on_sheet("mara").play_log();
        let request = linked_request(&log, &shared.actor(&mara), &shared.check);
        let check = request.check().unwrap();
        assert_eq!(check.terms.total(), 28);
        match hidden {
            false => assert_eq!(
                [chance(check), chance(scene.answer("mara").check().unwrap())],
                ["95%", "95%"]
            ),
            true => assert_eq!((check.chance(), check.resolve(1)), (None, Outcome::Unjudged)),
        }
    }
}

#[test]
fn a_player_who_rolled_elsewhere_can_give_a_total_or_a_verdict() {
    let total = |total| DiceInput::Total { total, opposing: None };
    for (told, figure, verdict, tally) in [
        (total(24), "24", "Success, barely", "1 passed, 0 failed"),
        (total(17), "17", "Failure by 7", "0 passed, 1 failed"),
        (total(36), "36", "Success by 12", "1 passed, 0 failed"),
        (DiceInput::Verdict { passed: true }, "–", "Success", "1 passed, 0 failed"),
        (DiceInput::Verdict { passed: false }, "–", "Failure", "0 passed, 1 failed"),
    ] {
        let mut scene = Scene::in_challenge();
        scene.attempt("spot the wire", Skill::Perception);
        let request = scene.answer("mara");
        scene.library.roll(&scene.place, &RollButton::Answer, &request, &told).unwrap();
        scene.reload();
        let roll = scene.play_log().rolls[0].clone();
        assert_eq!(
            [wording::roll::total_text(&roll), wording::roll::verdict(&roll), scene.tally()],
            [figure, verdict, tally]
        );
        assert_eq!(scene.may_roll("mara"), roll.outcome().passes());
    }
}
