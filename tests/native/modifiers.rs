//! A modifier, or aid that a player was told of, stays until its roll uses it or someone clears it.

use crate::support::scene::Scene;
use skillwright::{
    play::{CurrentCall, EnteredAid, Modifiers},
    rules::atomic::{
        Skill::{Athletics, Crafting, Nature, Perception, Social},
        TargetChoice,
        modifier::Modifier::{self, MajorBonus, MajorPenalty, MinorBonus},
    },
};

fn only(gm: &[Modifier]) -> Modifiers {
    Modifiers { gm: gm.iter().copied().collect(), ..Modifiers::default() }
}

fn modifiers(scene: &Scene) -> Modifiers {
    scene.current_call().check.modifiers
}

#[test]
fn a_modifier_serves_everyone_who_answers_the_call_and_ends_with_it() {
    let mut scene = Scene::at_table();
    scene.toggle_modifier(MajorBonus);
    scene.roll("mara", 10);
    assert_eq!(scene.bonus("bjorn"), 2);
    scene.call(|current| current.call_skill(current.check.call.clone()));
    assert_eq!(scene.bonus("bjorn"), 0);
    assert_eq!(scene.play_log().answer_of(&"mara".into(), &scene.current_call().check.id), None);
}

#[test]
fn a_modifier_that_no_roll_has_used_outlasts_any_change_to_the_call() {
    let mut scene = Scene::at_table();
    scene.attempt("spot the ambush", Perception);
    scene.toggle_modifier(MajorBonus);
    scene.ask(|call| call.target = TargetChoice::Number(30));
    scene.attempt("bribe the guard", Social);
    scene.call(CurrentCall::start_new_check);
    assert_eq!(modifiers(&scene), only(&[MajorBonus]));
    scene.toggle_modifier(MajorBonus);
    assert_eq!(modifiers(&scene), only(&[]));
}

#[test]
fn a_used_modifier_ends_with_its_call_and_one_set_since_goes_on_to_the_next() {
    for changed_to in [only(&[MajorBonus, MinorBonus]), only(&[MinorBonus])] {
        let mut scene = Scene::at_table();
        scene.toggle_modifier(MajorBonus);
        scene.roll("bjorn", 12);
        scene.call(|current| current.set_modifiers(changed_to));
        scene.ask(|call| call.skill = Crafting);
        assert_eq!(modifiers(&scene), only(&[MinorBonus]));
    }
}

#[test]
fn a_penalty_set_after_a_failure_is_in_the_next_attempt_or_the_second_try() {
    type NextCall = fn(&mut Scene);
    let name_another: NextCall = |scene| scene.attempt("swim the moat", Athletics);
    let try_again: NextCall = |scene| {
        let task = scene.failed_tasks().remove(0);
        scene.change_situation();
        scene.call(|current| current.retry(&task, None));
    };
    for next_call in [name_another, try_again] {
        for mut scene in [Scene::at_table(), Scene::on_sheet("bjorn")] {
            scene.attempt("climb the wall", Athletics);
            scene.roll("bjorn", 2);
            scene.toggle_modifier(MajorPenalty);
            next_call(&mut scene);
            let roll = scene.roll("bjorn", 14);
            assert_eq!((roll.total(), roll.outcome().fails()), (Some(17), true));
            scene.call(CurrentCall::start_new_check);
            assert_eq!(modifiers(&scene), only(&[]));
        }
    }
}

#[test]
fn another_attempt_keeps_an_unused_modifier_but_no_second_skill() {
    let mut scene = Scene::at_table();
    scene.ask(|call| call.or = Some(Nature));
    scene.attempt("climb the wall", Athletics);
    scene.roll("bjorn", 2);
    scene.toggle_modifier(MajorBonus);
    scene.call(|current| current.rename("s"));
    assert_eq!(scene.current_call().check.call.summary(), "Athletics, Moderate");
    assert_eq!(modifiers(&scene), only(&[MajorBonus]));
}

#[test]
fn aid_that_a_player_was_told_of_waits_for_a_skill_check() {
    let mut scene = Scene::on_sheet("bjorn");
    let aid = Some(EnteredAid { tier: 2, passed: true });
    scene.attempt("climb the wall", Athletics);
    scene.call(|current| current.set_modifiers(Modifiers { aid, ..Modifiers::default() }));
    scene.reload();
    scene.call(|current| current.rename("climb the north wall"));

    let totals = [scene.roll_attack(10).total(), scene.roll_reaction(10).total()];
    assert_eq!((totals, modifiers(&scene).aid), ([Some(20), Some(19)], aid));
    assert_eq!(scene.roll_skill(Athletics, 10).total(), Some(17));
    assert_eq!(modifiers(&scene).aid, None);
}
