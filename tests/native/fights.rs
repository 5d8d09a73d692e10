//! Attacks, Powers, rests and free dice, through the library.

use crate::support::{
    device::{edit_sheet, held},
    scene::Scene,
    showing,
};
use skillwright::{
    play::{Die, Handful, Move, Roll, RollRequest, RuleError},
    rules::{
        atomic::{Archetype::*, Power, PowerEffect, Recharge, Rest, modifier::Modifier},
        game::Sheet,
        names::Named,
    },
};
use std::sync::Arc;

fn request(scene: &Scene, chosen: &Move) -> RollRequest {
    scene.library.setup(&scene.place).unwrap().battle_prospect(&scene.party()[0], chosen).unwrap()
}

fn roll(scene: &mut Scene, request: &RollRequest, faces: &[i32]) -> Arc<Roll> {
    let dice: Vec<_> = faces.iter().map(|&face| Die { face, entered: false }).collect();
    assert_eq!(request.wanted(&dice), None);
    scene.act(request.action(&dice, &mut showing(&[]))).unwrap().unwrap()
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
    scene.library.set_up(&scene.place, |setup| setup.defense = Some(15)).unwrap();
    let attack = request(&scene, &Move::Basic(Combatant));
    assert_eq!(attack.summary(), "Combatant Basic Attack +10 vs Body Defense 15");
    assert_eq!(attack.odds(), "80% to hit, on 5 or more · 5% critical");
    for (faces, verdict, upshot) in [
        (&[5, 2][..], "Hit, just", Some("11 damage")),
        (&[4], "Miss by 1", None),
        (&[1], "Critical miss", None),
        (&[20], "Critical hit", Some("13 damage")),
    ] {
        let roll = roll(&mut scene, &attack, faces);
        assert_eq!((roll.verdict().as_str(), roll.upshot().as_deref()), (verdict, upshot));
    }
}

#[test]
fn a_reaction_is_only_a_total_and_uses_up_the_modifier_but_not_the_attempt() {
    let mut scene = Scene::on_sheet("bjorn");
    scene
        .library
        .set_up(&scene.place, |setup| {
            setup.calling.rename("climb");
            setup.calling.check.modifiers.toggle(Modifier::MajorBonus);
        })
        .unwrap();
    let reaction = request(&scene, &Move::Reaction);
    let roll = roll(&mut scene, &reaction, &[1]);
    assert_eq!((roll.verdict().as_str(), roll.can_be_marked()), ("Total 12", false));
    let check = scene.library.setup(&scene.place).unwrap().calling.check;
    assert_eq!(
        (check.name.as_str(), check.modifiers, scene.play_log().attempts.len()),
        ("climb", Default::default(), 0)
    );
}

#[test]
fn a_power_is_spent_by_its_roll_which_is_no_edit_and_cannot_be_made_twice() {
    let (mut scene, surge) = with_power(PowerEffect::Healing, Recharge::Battle);
    let (before, healing) = (held(&scene.library, "bjorn").versions, request(&scene, &surge));
    assert_eq!(healing.odds(), "4 to 14, average 9");
    assert_eq!(
        roll(&mut scene, &healing, &[3, 4]).as_line(),
        "Björn: Healing: Surge. Total 9. 2d6 (3 + 4) + 2 Generalist Healing = 9"
    );
    assert!(scene.act(healing.action(&[], &mut showing(&[(6, 1), (6, 1)]))).is_err());
    scene.reload();
    assert_eq!(request(&scene, &surge).rule_error(), Some(RuleError::Spent));
    assert_eq!(
        (held(&scene.library, "bjorn").versions, scene.play_log().rolls[0].total()),
        (before, 9)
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
        assert_eq!(roll(&mut scene, &attack, &[9, 1, 2]).upshot().unwrap(), "3 damage if it hits");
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
    assert!(!hurt_again.take_back(&before, &after));
    assert_eq!(hurt_again.state(), "Hit Points 24 of 43 · Hurt");
    assert!(now.take_back(&before, &after));
    assert_eq!((now.health(), now.atomic().unwrap().play.spent.len()), (before.health(), 1));
}

#[test]
fn free_dice_give_their_range_and_average_and_may_be_real() {
    let mut scene = Scene::on_sheet("mara");
    let actor = scene.party()[0].clone();
    let free = |dice: &str| {
        RollRequest::Dice(Box::new(Handful::free(actor.clone(), dice.parse().unwrap())))
    };
    for (dice, spread) in [
        ("3d6+2", "5 to 20, average 12.5"),
        ("d4 - d6", "−5 to 3, average −1"),
        ("d2-2", "−1 to 0, average −0.5"),
        ("7", "7 to 7, average 7"),
    ] {
        assert_eq!(free(dice).odds(), spread);
    }
    let mixed = free("d4 - d6");
    assert_eq!(
        mixed.wanted(&[Die::entered(1)]).map(|wanted| (wanted.title, wanted.sides)),
        Some(("Die 2 of 2".into(), 6))
    );
    scene.act(mixed.action(&[Die::entered(1)], &mut showing(&[(6, 5)]))).unwrap();
    scene.reload();
    assert_eq!(scene.play_log().rolls[0].arithmetic(), ["1d4 (1) − 1d6 (5) (real dice) = −4"]);
}
