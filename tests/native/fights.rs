//! Attacks, Powers, rests and free dice, through the library.

use crate::support::{
    device::{edit_sheet, held},
    scene::Scene,
    showing,
};
use skillwright::{
    model::setup::RollButton,
    play::{Defender, DiceInput, Die, NextDie, Roll, RollRequest, RuleError},
    rules::{
        atomic::{Archetype::*, Power, PowerEffect, Recharge, Rest, modifier::Modifier},
        game::{Move, Sheet},
        names::Named,
    },
    wording,
};

fn request(scene: &Scene, chosen: &Move) -> RollRequest {
    scene.sheet_request(|requests| requests.of_move(chosen, Vec::new())).unwrap()
}

/// Rolls `request` with exactly the dice that show `faces`.
fn roll(scene: &mut Scene, request: &RollRequest, faces: &[i32]) -> Roll {
    let dice: Vec<_> = faces.iter().map(|&face| Die { face, entered: false }).collect();
    assert_eq!(NextDie::of(request, &dice), None);
    scene.library.roll(&scene.place, &RollButton::Move, request, &DiceInput::Faces(dice)).unwrap()
}

fn with_power(does: PowerEffect, recharge: Recharge) -> (Scene, Move) {
    let mut scene = Scene::on_sheet("bjorn");
    let power =
        Power { does, recharge, dice: "2d6".parse().ok(), ..Power::new("Surge", Generalist) };
    edit_sheet(&mut scene.library, "bjorn", |sheet| sheet.powers.push(power));
    (scene, Move::Power("surge".into()))
}

#[test]
fn a_basic_attack_hits_on_a_tie_misses_on_a_1_and_gives_its_maximum_on_a_20() {
    let mut scene = Scene::on_sheet("bjorn");
    scene.set_up(|setup| setup.defense = Some(15));
    let attack = request(&scene, &Move::BasicAttack(Combatant));
    assert_eq!(wording::request::summary(&attack), "Combatant Basic Attack +10 vs Body Defense 15");
    assert_eq!(wording::request::odds(&attack), "80% to hit, on 5 or more · 5% critical");
    for (faces, verdict, effect) in [
        (&[5, 2][..], "Barely hit", Some("11 damage")),
        (&[4], "Miss by 1", None),
        (&[1], "Critical miss", None),
        (&[20], "Critical hit", Some("13 damage")),
    ] {
        let roll = roll(&mut scene, &attack, faces);
        assert_eq!(wording::roll::verdict(&roll), verdict);
        assert_eq!(wording::roll::effect(&roll).as_deref(), effect);
    }
}

#[test]
fn a_reaction_is_only_a_total_and_uses_up_the_modifier_but_not_the_attempt() {
    let mut scene = Scene::on_sheet("bjorn");
    scene.call(|current| current.rename("climb"));
    scene.toggle_modifier(Modifier::MajorBonus);
    let reaction = scene.sheet_request(|requests| requests.reaction()).unwrap();
    let roll = roll(&mut scene, &reaction, &[1]);
    assert_eq!((wording::roll::verdict(&roll).as_str(), roll.can_be_marked()), ("Total 12", false));
    let check = scene.current_call().check;
    assert_eq!(
        (check.name.as_str(), check.modifiers, scene.play_log().attempts.len()),
        ("climb", Default::default(), 0)
    );
}

#[test]
fn a_power_is_spent_by_its_roll_which_is_no_step_of_undo_and_cannot_be_made_twice() {
    let (mut scene, surge) = with_power(PowerEffect::Healing, Recharge::Battle);
    let healing = request(&scene, &surge);
    assert_eq!(wording::request::odds(&healing), "4 to 14, average 9");
    assert_eq!(
        wording::roll::line(&roll(&mut scene, &healing, &[3, 4])),
        "Björn: Healing: Surge. Total 9. 2d6 (3 + 4) + 2 Generalist Healing = 9"
    );
    assert_eq!(scene.tap(&RollButton::Move, &healing, &[1, 1]), Err(RuleError::Spent.into()));
    scene.reload();
    assert_eq!(request(&scene, &surge).refusal, Some(RuleError::Spent));
    assert_eq!(
        (scene.library.undo_and_redo(&"bjorn".into()), scene.play_log().rolls[0].total()),
        ([None, None], Some(9))
    );
}

#[test]
fn each_rest_recharges_the_right_powers() {
    for (recharge, ready) in [
        (Recharge::AtWill, [true; 3]),
        (Recharge::Battle, [true; 3]),
        (Recharge::Turn, [false, true, true]),
        (Recharge::Real, [false, false, true]),
    ] {
        let (mut scene, surge) = with_power(PowerEffect::Attack, recharge);
        let attack = request(&scene, &surge);
        assert_eq!(
            wording::roll::effect(&roll(&mut scene, &attack, &[9, 1, 2])).unwrap(),
            "3 damage if it hits"
        );
        let used = held(&scene.library, "bjorn").sheet.atomic().unwrap().clone();
        assert_eq!(used.is_spent(&used.powers[0]), recharge != Recharge::AtWill);
        let after = |&rest: &Rest| {
            let mut sheet = used.clone();
            sheet.rest(rest);
            !sheet.is_spent(&sheet.powers[0])
        };
        assert_eq!(Rest::ALL.iter().map(after).collect::<Vec<_>>(), ready, "{recharge:?}");
    }
}

#[test]
fn undoing_a_wound_leaves_a_power_spent_since_and_never_a_later_wound() {
    let (scene, _) = with_power(PowerEffect::Other, Recharge::Real);
    let before = held(&scene.library, "bjorn").sheet;
    let mut after = before.clone();
    after.hurt(12);
    let mut now = after.clone();
    if let Sheet::Atomic(sheet) = &mut now {
        sheet.spend(&"surge".into());
    }
    let mut hurt_again = now.clone();
    hurt_again.hurt(7);
    assert!(!hurt_again.undo_change(&before, &after));
    assert_eq!(hurt_again.state(), "Hit Points 24 of 43 · Hurt");
    assert!(now.undo_change(&before, &after));
    assert_eq!((now.health(), now.atomic().unwrap().play.spent.len()), (before.health(), 1));
}

#[test]
fn free_dice_give_their_range_and_average_and_may_be_real() {
    let mut scene = Scene::on_sheet("mara");
    let actor = scene.party()[0].clone();
    let free = |dice: &str| RollRequest::free_dice(&actor, dice.parse().unwrap(), "");
    for (dice, spread) in [
        ("3d6+2", "5 to 20, average 12.5"),
        ("d4 - d6", "−5 to 3, average −1"),
        ("d2-2", "−1 to 0, average −0.5"),
        ("7", "7 to 7, average 7"),
    ] {
        assert_eq!(wording::request::odds(&free(dice)), spread);
    }
    let mixed = free("d4 - d6");
    let thrown = [Die::entered(1)];
    let next = NextDie::of(&mixed, &thrown).unwrap();
    assert_eq!(
        (wording::request::die_title(&mixed, next).as_str(), next.sides()),
        ("Die 2 of 2", 6)
    );
    let input = DiceInput::complete(&mixed, &thrown, &mut showing(&[(6, 5)]));
    scene.library.roll(&scene.place, &RollButton::Other, &mixed, &input).unwrap();
    scene.reload();
    assert_eq!(
        wording::roll::arithmetic(&scene.rolls()[0]),
        ["1d4 (1) − 1d6 (5) (real dice) = −4"]
    );
}

#[test]
fn a_healing_power_on_a_sheet_moves_its_hit_points_only_if_it_is_for_its_roller() {
    for (healed, gain) in [("bjorn", 9), ("mara", 0)] {
        let (mut scene, surge) = with_power(PowerEffect::Healing, Recharge::Battle);
        scene.library.play(&"bjorn".into(), |sheet| sheet.hurt(20)).unwrap();
        let wounded = scene.health("bjorn");
        let target = Defender { character: healed.into(), who: healed.into(), defence: None };
        let healing =
            scene.sheet_request(|requests| requests.of_move(&surge, vec![target])).unwrap();
        let roll = roll(&mut scene, &healing, &[3, 4]);
        assert_eq!(scene.health("bjorn"), wounded + gain);
        scene.strike(&roll).unwrap();
        assert_eq!((scene.health("bjorn"), request(&scene, &surge).refusal), (wounded, None));
    }
}
