//! What is chosen for one row of an Arcade sheet belongs to that row.

use crate::support::{
    character,
    device::{edit_arcade, held, receive, sheet_of},
    ids, linked, numbers,
    scene::Scene,
};
use skillwright::{
    model::{Character, Document},
    play::{ArcadeSetup, Die, Ready, Roll, RollRequest, Row, Subject},
    rules::{arcade::Grip, id::ById},
};
use std::sync::Arc;

fn skill(id: &str) -> Subject {
    Subject::Skill { skill: id.into() }
}

fn handaxe() -> Subject {
    Subject::Weapon { weapon: "handaxe".into(), grip: Grip::Wielded }
}

fn tamsin() -> Scene {
    let mut scene = Scene::on_sheet("tamsin");
    receive(
        &mut scene.library,
        Document::from(Character { id: "tamsin".into(), ..character("Tamsin") }).into(),
    );
    scene
}

fn set_up(scene: &mut Scene, change: impl FnOnce(&mut ArcadeSetup)) {
    scene.library.set_up(&sheet_of("tamsin"), |setup| change(&mut setup.arcade)).unwrap();
}

fn choose(scene: &mut Scene, subject: &Subject, change: impl FnOnce(&mut Row)) {
    set_up(scene, |setup| setup.change_row(subject, change));
}

fn ready(scene: &Scene, subject: &Subject) -> Ready {
    let setup = scene.library.setup(&scene.place).unwrap();
    setup.arcade.ready(&scene.party()[0], &setup.calling.check, subject)
}

fn bonus(scene: &Scene, subject: &Subject) -> i32 {
    ready(scene, subject).check.unwrap().terms.total()
}

fn roll(scene: &mut Scene, subject: &Subject, face: i32) -> Arc<Roll> {
    set_up(scene, |setup| setup.subject = subject.clone());
    let action = RollRequest::from(ready(scene, subject))
        .action(&[Die::entered(face)], scene.library.dice());
    scene.act(action).unwrap().unwrap()
}

#[test]
fn a_choice_for_one_row_sways_no_other() {
    let mut scene = tamsin();
    choose(&mut scene, &skill("primal"), |row| {
        (row.attributes, row.also) = (ids(&["Charisma"]), ids(&["Axes"]))
    });
    choose(&mut scene, &handaxe(), |row| row.close = Some("survival".into()));
    let rolled = [handaxe(), skill("athletics")]
        .map(|subject| roll(&mut scene, &subject, 10).throw.terms.total());
    assert_eq!((rolled, bonus(&scene, &skill("primal"))), ([8, 6], 2));
    let sent = linked(&held(&scene.library, "tamsin"));
    let (before, after) = (numbers(&character("Tamsin").sheet), numbers(&sent.sheet));
    assert_eq!(
        before.iter().zip(&after).filter(|(was, is)| was != is).collect::<Vec<_>>(),
        [(&6, &0)]
    );
}

#[test]
fn attributes_that_a_skill_is_rolled_with_become_its_own_and_travel() {
    let (mut scene, athletics) = (tamsin(), skill("athletics"));
    choose(&mut scene, &athletics, |row| {
        (row.attributes, row.also) = (ids(&["Dexterity", "Charisma"]), ids(&["Axes"]))
    });
    assert_eq!(roll(&mut scene, &athletics, 10).throw.terms.total(), 4);
    let own = held(&scene.library, "tamsin");
    assert_eq!(
        (bonus(&scene, &athletics), numbers(&linked(&own.without_notes()).sheet)[1]),
        (2, 2)
    );
}

#[test]
fn a_spell_keeps_its_dice_and_the_defence_outlasts_a_reload() {
    let (mut scene, spell) = (tamsin(), skill("primal"));
    set_up(&mut scene, |setup| (setup.attacking, setup.defence) = (true, Some(14)));
    choose(&mut scene, &spell, |row| row.dice = "3d4 thorns".parse().ok());
    roll(&mut scene, &spell, 10);
    roll(&mut scene, &handaxe(), 10);
    scene.reload();
    let critical = roll(&mut scene, &spell, 20);
    assert_eq!(
        (critical.damage.as_ref().unwrap().dice[0].faces.len(), critical.matchup().as_str()),
        (6, "Primal vs Defence 14")
    );
    assert_eq!(ready(&scene, &skill("axes")).damage, None);
}

#[test]
fn a_modifier_is_in_every_rows_bonus_for_one_roll() {
    let mut scene = tamsin();
    scene.call(|calling| calling.check.modifiers.extra = -3);
    assert_eq!(
        [
            bonus(&scene, &handaxe()),
            roll(&mut scene, &handaxe(), 10).throw.terms.total(),
            bonus(&scene, &handaxe())
        ],
        [5, 5, 8]
    );
}

#[test]
fn a_removed_row_takes_its_choices_with_it() {
    let mut scene = tamsin();
    roll(&mut scene, &skill("primal"), 10);
    choose(&mut scene, &skill("primal"), |row| row.dice = "d4".parse().ok());
    edit_arcade(&mut scene.library, "tamsin", |sheet| sheet.skills.remove_id(&"primal".into()));
    assert_eq!(scene.library.setup(&scene.place).unwrap().arcade, ArcadeSetup::default());
}
