//! The list of changes that a preview shows.

use crate::support::{
    character,
    device::{
        backup_from, edit, edit_arcade, edit_sheet, held, library_with, link_from, play, preview,
        receive, two_with_wren,
    },
    scene::Scene,
};
use skillwright::{
    format::file::File,
    library::Library,
    model::{Character, Document, Table},
    rules::{fact::Change, game::Game},
};

fn line(change: &Change) -> String {
    format!("{}: {} → {}", change.label, change.before, change.after)
}

fn lines(library: &mut Library, file: File) -> Vec<String> {
    preview(library, file).candidates[0].changes().iter().map(line).collect()
}

fn hit_points(library: &Library) -> String {
    let pool = held(library, "wren").sheet.health().unwrap();
    format!("{} of {}", pool.now, pool.max)
}

#[test]
fn a_level_up_leads_with_level_tier_targets_skills_hit_points_and_gear() {
    let (mut phone, mut tablet) = two_with_wren();
    edit_sheet(&mut phone, "wren", |sheet| sheet.level = 9);
    edit(&mut phone, "wren", |wren| wren.kit.counters[0].quantity = 40);
    let changes = preview(&mut tablet, link_from(&phone, "wren")).candidates[0].changes();
    let labels: Vec<_> = changes.iter().map(|change| change.label.as_str()).collect();
    assert_eq!(labels[..2], ["Level", "Tier"]);
    let place =
        |label| labels.iter().position(|it| *it == label).unwrap_or_else(|| panic!("{labels:?}"));
    let places =
        ["Moderate target", "Subterfuge", "Hit Points", "Gear: Gold", "Body Defense"].map(place);
    assert!(places.is_sorted(), "{labels:?}");
    assert!(!labels.contains(&"Dying Rate"));
}

#[test]
fn the_hit_points_in_a_preview_are_those_before_and_after_the_merge() {
    let (mut phone, mut tablet) = two_with_wren();
    edit_sheet(&mut phone, "wren", |sheet| sheet.level = 9);
    play(&mut tablet, "wren", |sheet| sheet.hurt(20));
    let (shown, before) = (lines(&mut tablet, link_from(&phone, "wren")), hit_points(&tablet));
    receive(&mut tablet, link_from(&phone, "wren"));
    let expected = format!("Hit Points: {before} → {}", hit_points(&tablet));
    assert!(shown.contains(&expected), "{expected} in {shown:?}");
}

#[test]
fn a_conflict_shows_just_its_part_and_is_not_among_the_other_changes() {
    let (mut phone, mut tablet) = two_with_wren();
    edit(&mut phone, "wren", |wren| {
        wren.kit.counters[0].quantity = 40;
        wren.kit.inventory[0].quantity = 2;
    });
    edit(&mut tablet, "wren", |wren| wren.kit.counters[0].quantity = 9);
    let candidate = preview(&mut tablet, link_from(&phone, "wren")).candidates.remove(0);
    let sides = candidate.merge.as_ref().unwrap().side_by_side(candidate.conflicts()[0]);
    assert_eq!(sides.iter().map(line).collect::<Vec<_>>(), ["Gear: Gold: 9 → 40"]);
    assert_eq!(
        candidate.changes().iter().map(line).collect::<Vec<_>>(),
        ["Gear: Sealed letter: 3 → 2"]
    );
}

#[test]
fn renamed_gear_and_powers_read_as_renames() {
    let (mut phone, mut tablet) = two_with_wren();
    edit(&mut phone, "wren", |wren| wren.kit.inventory[0].name = "Opened letter".into());
    edit_sheet(&mut phone, "wren", |sheet| {
        sheet.bonuses[0].name = "Black cloak".into();
        sheet.powers[0].name = "Patter".into();
    });
    let mut shown = lines(&mut tablet, link_from(&phone, "wren"));
    shown.sort();
    assert_eq!(
        shown,
        [
            "Renamed: Dazzling patter → Patter",
            "Renamed: Grey cloak (Item) → Black cloak (Item)",
            "Renamed: Sealed letter → Opened letter"
        ]
    );
}

#[test]
fn a_renamed_skill_or_weapon_reads_as_a_rename() {
    let tamsin = File::from(Document::from(Character { id: "t".into(), ..character("Tamsin") }));
    let [mut phone, mut tablet] = [tamsin.clone(), tamsin].map(library_with);
    edit_arcade(&mut phone, "t", |sheet| {
        sheet.skills[2].name = "Woodcraft".into();
        sheet.weapons[0].name = "Splitter".into();
    });
    assert_eq!(
        lines(&mut tablet, link_from(&phone, "t")),
        ["Renamed: Survival → Woodcraft", "Renamed: Handaxe → Splitter"]
    );
}

/// What a second device lists once the GM has made `change` on the first, which has a Troll.
fn lines_after(change: impl FnOnce(&mut Table)) -> Vec<String> {
    let mut laptop = Scene::demo(Game::Atomic);
    laptop.edit_table(|table| {
        let troll = Character { name: "Troll".into(), ..Character::npc(&table.settings) };
        table.add_npcs(&troll, 1, &"troll".into());
    });
    let mut tablet = library_with(backup_from(&mut laptop.library));
    laptop.edit_table(change);
    lines(&mut tablet, backup_from(&mut laptop.library))
}

#[test]
fn a_renamed_npc_reads_as_a_rename() {
    assert_eq!(
        lines_after(|table| table.edit_npc(&"troll".into(), |troll| troll.name = "Ogre".into())),
        ["Renamed: Troll → Ogre"]
    );
}

#[test]
fn a_renamed_challenge_reads_as_a_rename_though_it_is_running() {
    assert_eq!(
        lines_after(
            |table| table.change_challenge(&"ledger".into(), |it| it.name = "The heist".into())
        ),
        ["Renamed: Steal the toll ledger → The heist"]
    );
}
