//! One chance only.

use crate::support::{
    device::{edit, edit_sheet, held, link_from, seat, sheet_of},
    scene::Scene,
};
use skillwright::{
    library::Choice,
    play::{Action, CurrentCall, FailedTaskState, Modifiers, ToldAid},
    rules::atomic::{Skill::*, TargetChoice, modifier::Modifier},
};

fn failed_wall(mut scene: Scene) -> Scene {
    scene.attempt("climb the wall", Athletics);
    scene.roll("bjorn", 2);
    scene
}

fn states(scene: &Scene) -> Vec<FailedTaskState> {
    scene.failed_tasks().into_iter().map(|task| task.state).collect()
}

fn train(scene: &mut Scene) {
    edit_sheet(&mut scene.library, "bjorn", |sheet| sheet.points[Athletics] += 1);
}

fn reopen(scene: &mut Scene) {
    let attempts = scene.failed_tasks().remove(0).attempts;
    scene.act(Action::Reopened { attempts, changed: true }).unwrap();
}

#[test]
fn a_failure_lasts_across_evenings_where_it_was_rolled() {
    let mut scene = failed_wall(Scene::at_table());
    scene.reload();
    assert_eq!([scene.may_roll("bjorn"), scene.may_roll("mara")], [false, true]);
    assert_eq!(scene.library.play_log(&sheet_of("bjorn")).attempts, []);
    reopen(&mut scene);
    assert!(scene.may_roll("bjorn"));
}

#[test]
fn a_failure_closes_every_skill_that_it_offered_under_any_spelling() {
    let mut scene = Scene::at_table();
    scene.attempt("Track the raiders", Perception);
    scene.ask(|call| call.or = Some(Nature));
    scene.roll("bjorn", 2);
    scene.call(|calling| calling.something_else());
    scene.attempt(" track the  RAIDERS!", Nature);
    assert!(scene.ready("bjorn").check.unwrap_err().to_string().contains("Perception or Nature"));
    scene.ask(|call| call.or = Some(Scholar));
    assert_eq!(scene.ready("bjorn").check.unwrap().what.to_string(), "Scholar");
}

#[test]
fn only_training_reopens_it_and_undo_takes_that_back() {
    let mut scene = failed_wall(Scene::on_sheet("bjorn"));
    let before = held(&scene.library, "bjorn").actor();
    edit_sheet(&mut scene.library, "bjorn", |sheet| sheet.level += 4);
    assert!(!scene.may_roll("bjorn"));
    train(&mut scene);
    assert_eq!(scene.play_log().reopened(&before, &scene.party()[0]), ["climb the wall"]);
    scene.library.undo(&"bjorn".into()).unwrap();
    assert!(!scene.may_roll("bjorn"));
}

#[test]
fn failing_twice_is_one_row_with_one_state_and_passing_ends_it() {
    let mut scene = failed_wall(Scene::on_sheet("bjorn"));
    train(&mut scene);
    assert_eq!(states(&scene), [FailedTaskState::Trained]);
    scene.roll("bjorn", 2);
    assert_eq!(states(&scene), [FailedTaskState::Closed]);
    train(&mut scene);
    let passed = scene.roll("bjorn", 19);
    assert_eq!(states(&scene), []);
    scene.strike(&passed, true).unwrap();
    assert_eq!(states(&scene), [FailedTaskState::Trained]);
    reopen(&mut scene);
    assert_eq!(states(&scene), []);
}

#[test]
fn a_renamed_sheet_keeps_its_seat_and_its_failures() {
    let mut scene = failed_wall(Scene::at_table());
    edit(&mut scene.library, "bjorn", |bjorn| bjorn.name = "Bear".into());
    let link = link_from(&scene.library, "bjorn");
    seat(&mut scene.library, link, Choice::Skip);
    assert_eq!(
        (scene.party().len(), scene.failed_tasks()[0].who.as_str(), scene.may_roll("bjorn")),
        (2, "Bear", false)
    );
}

#[test]
fn a_name_outlasts_a_reload_and_its_failure_is_remembered() {
    let mut scene = Scene::on_sheet("bjorn");
    scene.call(|calling| calling.rename("climb the wall"));
    scene.library.set_up(&scene.place, |setup| setup.real_die = true).unwrap();
    scene.reload();
    scene.call(|calling| calling.choose(Athletics));
    scene.roll("bjorn", 2);
    assert!(!scene.may_roll("bjorn") && scene.library.setup(&scene.place).unwrap().real_die);
}

#[test]
fn another_attempt_inherits_no_second_skill_modifier_or_roller() {
    let mut scene = Scene::at_table();
    scene.ask(|call| call.or = Some(Nature));
    let mut scene = failed_wall(scene);
    scene.call(|calling| calling.check.modifiers.toggle(Modifier::MajorBonus));
    scene.call(|calling| calling.rename("s"));
    let calling = scene.calling();
    assert_eq!(
        (calling.check.call.summary().as_str(), calling.check.modifiers, calling.roller),
        ("Athletics, Moderate", Default::default(), None)
    );
}

#[test]
fn something_else_frees_the_skill_and_try_again_calls_the_attempt_back() {
    let mut scene = Scene::on_sheet("bjorn");
    scene.ask(|call| call.or = Some(Nature));
    let mut scene = failed_wall(scene);
    let tapped = |scene: &Scene, skill| {
        scene.play_log().ready_with(&scene.party()[0], &scene.calling(), skill).check.is_ok()
    };
    assert_eq!(
        [Athletics, Nature, Social].map(|skill| tapped(&scene, skill)),
        [false, false, true]
    );
    scene.call(|calling| calling.something_else());
    assert!(tapped(&scene, Athletics));
    let task = scene.failed_tasks().remove(0);
    scene.call(|calling| calling.retry(&task));
    assert_eq!(
        (scene.calling().check.call.summary().as_str(), scene.may_roll("bjorn")),
        ("Athletics or Nature, Moderate", false)
    );
}

#[test]
fn an_attempt_with_no_target_is_rolled_once_and_then_marked() {
    let mut scene = Scene::in_challenge();
    scene.ask(|call| call.target = TargetChoice::None);
    scene.attempt("read the captain", Social);
    let roll = scene.roll("bjorn", 12);
    assert_eq!(
        (states(&scene), scene.may_roll("bjorn")),
        (vec![FailedTaskState::Unjudged(roll.clone())], false)
    );
    for (passed, tally, listed) in [
        (false, "0 passed, 1 failed", 1),
        (true, "1 passed, 0 failed", 0),
        (false, "0 passed, 1 failed", 1),
    ] {
        scene.act(Action::Marked { roll: roll.clone(), passed }).unwrap();
        assert_eq!(
            (scene.tally().as_str(), scene.failed_tasks().len(), scene.may_roll("bjorn")),
            (tally, listed, passed)
        );
    }
}

#[test]
fn a_failure_is_not_brought_back_over_its_retry() {
    let mut scene = Scene::at_table();
    scene.attempt("climb the wall", Athletics);
    let failed = scene.roll("bjorn", 2);
    scene.strike(&failed, true).unwrap();
    scene.roll("bjorn", 19);
    assert_eq!(
        scene.strike(&failed, false).unwrap_err(),
        "Björn has rolled this since. Strike that out first."
    );
}

#[test]
fn a_modifier_ends_with_a_call_that_players_rolled_elsewhere() {
    let mut scene = Scene::at_table();
    scene.attempt("spot the ambush", Perception);
    scene.call(|calling| calling.check.modifiers.toggle(Modifier::MajorBonus));
    scene.call(CurrentCall::note_sent);
    scene.ask(|call| call.target = TargetChoice::Number(30));
    assert_ne!(scene.calling().check.modifiers, Modifiers::default(), "that was a correction");
    scene.attempt("bribe the guard", Social);
    assert_eq!(scene.calling().check.modifiers, Modifiers::default());
}

#[test]
fn a_used_modifier_ends_with_its_call_unless_it_was_replaced_for_the_next() {
    use Modifier::{MajorBonus, MinorBonus};
    let only =
        |gm: &[Modifier]| Modifiers { gm: gm.iter().copied().collect(), ..Modifiers::default() };
    for (changed_to, left) in
        [(only(&[MajorBonus, MinorBonus]), only(&[])), (only(&[MinorBonus]), only(&[MinorBonus]))]
    {
        let mut scene = Scene::at_table();
        scene.call(|calling| calling.modify(only(&[MajorBonus])));
        scene.roll("bjorn", 12);
        scene.call(|calling| calling.modify(changed_to));
        scene.ask(|call| call.skill = Crafting);
        assert_eq!(scene.calling().check.modifiers, left);
    }
}

#[test]
fn aid_that_a_player_was_told_of_stays_with_its_attempt() {
    let mut scene = Scene::on_sheet("bjorn");
    let aid = Some(ToldAid { tier: 2, passed: true });
    scene.attempt("climb the wall", Athletics);
    scene.call(|calling| calling.modify(Modifiers { aid, ..Modifiers::default() }));
    scene.reload();
    assert_eq!(scene.calling().check.modifiers.aid, aid);
    scene.attempt("swim the moat", Athletics);
    assert_eq!(scene.calling().check.modifiers.aid, None);
}
