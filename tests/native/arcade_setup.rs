//! What is chosen for one row of an Arcade sheet belongs to that row.

use crate::support::{
    character,
    device::{edit_arcade, receive},
    ids, linked, numbers,
    scene::Scene,
};
use skillwright::{
    model::{
        Character, Document,
        setup::{ArcadeSetup, RollButton, Row, Subject},
    },
    play::{Modifiers, Roll, RollRequest},
    rules::{arcade, arcade::Grip, id::ById},
    wording,
};

fn skill(id: &str) -> Subject {
    Subject::Skill { skill: id.into() }
}

fn handaxe() -> Subject {
    Subject::Weapon { weapon: "handaxe".into(), grip: Grip::Wielded }
}

fn tamsin() -> Scene {
    let mut scene = Scene::on_sheet("tamsin");
    let tamsin = Character { id: "tamsin".into(), ..character("Tamsin") };
    receive(&mut scene.library, Document::from(tamsin).into());
    scene
}

/// Makes a choice for the next roll of `subject`.
fn choose(scene: &mut Scene, subject: &Subject, change: impl FnOnce(&mut Row)) {
    let mut row = scene.setup().arcade.row(subject);
    change(&mut row);
    scene.set_up(|setup| setup.arcade.set_row(row));
}

fn set_attributes(scene: &mut Scene, subject: &Subject, names: &[&str]) {
    edit_arcade(&mut scene.library, "tamsin", |sheet| subject.set_attributes(sheet, ids(names)));
}

fn request(scene: &Scene, subject: &Subject) -> RollRequest {
    scene.sheet_request(|requests| requests.row(subject)).unwrap()
}

fn bonus(scene: &Scene, subject: &Subject) -> i32 {
    request(scene, subject).terms().total()
}

fn roll(scene: &mut Scene, subject: &Subject, face: i32) -> Roll {
    scene.throw(&RollButton::Row(subject.clone()), &request(scene, subject), &[face])
}

fn rolled_bonus(scene: &mut Scene, subject: &Subject) -> i32 {
    roll(scene, subject, 10).throw().unwrap().terms.total()
}

#[test]
fn a_choice_for_one_row_sways_no_other() {
    let mut scene = tamsin();
    set_attributes(&mut scene, &skill("primal"), &["Charisma"]);
    choose(&mut scene, &skill("primal"), |row| row.also = ids(&["Axes"]));
    choose(&mut scene, &handaxe(), |row| row.close = Some("survival".into()));
    let rolled = [handaxe(), skill("athletics")].map(|subject| rolled_bonus(&mut scene, &subject));
    assert_eq!((rolled, bonus(&scene, &skill("primal"))), ([8, 6], 2));

    let before = numbers(&character("Tamsin").sheet);
    let after = numbers(&linked(&scene.character()).sheet);
    assert_eq!(
        before.iter().zip(&after).filter(|(was, is)| was != is).collect::<Vec<_>>(),
        [(&6, &0)]
    );
}

#[test]
fn a_skills_attributes_last_and_travel_but_another_allowed_skill_is_for_one_roll() {
    let (mut scene, athletics) = (tamsin(), skill("athletics"));
    set_attributes(&mut scene, &athletics, &["Dexterity", "Charisma"]);
    choose(&mut scene, &athletics, |row| row.also = ids(&["Axes"]));
    assert_eq!(rolled_bonus(&mut scene, &athletics), 4);
    let sent = linked(&scene.character().without_notes());
    assert_eq!((bonus(&scene, &athletics), numbers(&sent.sheet)[1]), (2, 2));
}

#[test]
fn a_spell_keeps_its_dice_and_the_defence_outlasts_a_reload() {
    let (mut scene, spell) = (tamsin(), skill("primal"));
    scene.set_up(|setup| (setup.arcade.attacking, setup.arcade.defence) = (true, Some(14)));
    edit_arcade(&mut scene.library, "tamsin", |sheet| {
        spell.set_damage(sheet, "3d4 thorns".parse().ok(), Vec::new());
    });
    roll(&mut scene, &spell, 10);
    roll(&mut scene, &handaxe(), 10);
    scene.reload();
    let critical = roll(&mut scene, &spell, 20);
    assert_eq!(critical.dice().unwrap().dice[0].faces.len(), 6);
    assert_eq!(wording::roll::matchup(&critical), "Primal vs Defence 14");
    assert_eq!(request(&scene, &skill("axes")).dice(), None);
}

#[test]
fn a_modifier_is_in_every_rows_bonus_for_one_roll() {
    let mut scene = tamsin();
    scene.call(|current| current.set_modifiers(Modifiers { extra: -3, ..Modifiers::default() }));
    let axe = handaxe();
    assert_eq!(
        [bonus(&scene, &axe), rolled_bonus(&mut scene, &axe), bonus(&scene, &axe)],
        [5, 5, 8]
    );
}

#[test]
fn a_removed_row_takes_its_choices_with_it() {
    let mut scene = tamsin();
    roll(&mut scene, &skill("primal"), 10);
    choose(&mut scene, &skill("primal"), |row| row.also = ids(&["Axes"]));
    edit_arcade(&mut scene.library, "tamsin", |sheet| sheet.skills.remove_id(&"primal".into()));
    assert_eq!(scene.setup().arcade, ArcadeSetup::default());
}

#[test]
fn a_tables_own_skill_is_rolled_with_the_attributes_that_the_table_gives_it() {
    let own = |attributes: &[&str]| arcade::Skill {
        attributes: ids(attributes),
        ..arcade::Skill::titled("Haggling")
    };
    for (by_table, by_player, used) in [
        (&["Charisma"][..], &[][..], "charisma"),
        (&["Charisma"], &["Strength"], "strength"),
        (&["Luck"], &[], "wisdom"),
    ] {
        let settings = arcade::Settings { skills: vec![own(by_table)], ..Default::default() };
        assert_eq!(arcade::Sheet::new(settings).usual_attributes(&own(by_player)), [used.into()]);
    }
}
