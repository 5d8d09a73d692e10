//! The bestiary, foes as GMs type them, and the battles that encounters start.

use crate::support::{
    device::{Device, library_with, receive},
    file,
    scene::Scene,
    seeded,
};
use proptest::prelude::*;
use skillwright::{
    library::Edit,
    model::{
        Character, Document, PlaceState,
        prep::{FoeNames, FoeSource, PrepKind},
    },
    play::battle::Side,
    rules::{
        atomic::{Archetype, Power, Rank},
        game::{Game, Sheet},
        names::Named,
    },
};

fn with_rusk(game: Game) -> Scene {
    let mut scene = Scene::demo(game);
    let rusk =
        Character { name: "Rusk, the Captain".into(), ..Character::npc(&scene.table().settings) };
    scene.edit_table(|table| _ = table.add_npcs(&rusk, 1, &"rusk".into()));
    scene
}

fn read(scene: &Scene, line: &str) -> String {
    match FoeNames::new(&scene.table(), &scene.bestiary()).read(line) {
        Ok(foe) if foe.source == (FoeSource::New {}) => format!("new {}", foe.line()),
        Ok(foe) => foe.line(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_line_names_a_monster_an_npc_or_a_new_foe() {
    let scene = with_rusk(Game::Atomic);
    for (line, meaning) in [
        ("4 scrap drones", "Scrap drone x4"),
        ("4 Scrap Drone", "Scrap drone x4"),
        ("Enforcer x2, level 3 grunt", "Enforcer x2, level 3 grunt"),
        ("enforcers ×2 (lvl 3, Boss)", "Enforcer x2, level 3 boss"),
        ("2x Enforcer level 4 hidden", "Enforcer x2, level 4, hidden"),
        ("\u{f0b7}\t3 wolves", "Wolf x3"),
        ("ii. *Ogre*", "Ogre x1"),
        ("1.1 2 zombies - starts hidden", "Zombie x2, hidden"),
        ("| Goblin | 3 | Level 2 |", "Goblin x3, level 2"),
        ("rusk, the captain, hidden", "Rusk, the Captain, hidden"),
        ("3 eels, minions", "new Eel x3, minion"),
        ("2 grunts", "new Grunt x2, grunt"),
        ("T. Rex", "new T. Rex x1"),
        ("Enforcer x2 grunt", "Enforcer x2, grunt"),
        ("3 Fire Eel", "new Fire Eel x3"),
        ("three goblins", "Goblin x3"),
        ("an ogre", "Ogre x1"),
        ("3 zombies.", "Zombie x3"),
        ("2 hidden wolves", "Wolf x2, hidden"),
        ("3 level 2 goblins", "Goblin x3, level 2"),
        ("7 of Nine", "new 7 of Nine x1"),
        ("Wolf – 2", "Wolf x2"),
        ("Ogre — 2", "Ogre x2"),
        ("Goblin = 3", "Goblin x3"),
        ("Wolf [2]", "Wolf x2"),
        ("Ogre [3+]", "Give one count, from 1 to 100."),
        ("T-800 (2)", "new T-800 x2"),
        ("3 T-800s", "new T-800 x3"),
        ("Guard 2, x4", "new Guard 2 x4"),
        ("fifteen goblins", "Goblin x15"),
        ("- 2–4 wolves", "Give one count, from 1 to 100."),
        ("2 - 3 wolves", "Give one count, from 1 to 100."),
        ("wolves x2-3", "Give one count, from 1 to 100."),
        ("3+ wolves", "Give one count, from 1 to 100."),
        ("thirty goblins", "Give one count, from 1 to 100."),
        ("half a dozen wolves", "Give one count, from 1 to 100."),
        ("Wolves 2-3", "Give one count, from 1 to 100."),
        ("wolves x3+", "Give one count, from 1 to 100."),
        ("twenty-five goblins", "Give one count, from 1 to 100."),
        ("twenty five goblins", "Give one count, from 1 to 100."),
        ("up to 4 wolves", "Give one count, from 1 to 100."),
        ("about 5 wolves", "Give one count, from 1 to 100."),
        ("Half Orc", "new Half Orc x1"),
        ("Forty Thieves x2", "new Forty Thieves x2"),
        ("One-eyed Jack", "new One-eyed Jack x1"),
        ("T-800 x2", "new T-800 x2"),
        ("2 or 3 wolves", "Give one count, from 1 to 100."),
        ("a dozen goblins", "Give one count, from 1 to 100."),
        ("Goblins and wolves", "Put each kind of foe on a line of its own."),
        ("1d4 wolves", "Give one count, from 1 to 100."),
        ("4 goblins and 2 wolves", "Put each kind of foe on a line of its own."),
        (
            "Goblin 3",
            "Write “Goblin x3” for that many, or “Goblin 3 x1” for a new foe of this name.",
        ),
        ("Goblin, angry", "“angry” is no count, level or rank, and is not “hidden”."),
        ("0 goblins", "Give one count, from 1 to 100."),
        ("2 goblins, x3", "Give one count, from 1 to 100."),
        ("Goblin, level 0", "Give one level, from 1 to 100."),
        ("x3", "Name the foe, like “4 goblins”."),
    ] {
        assert_eq!(read(&scene, line), meaning, "{line}");
    }
    assert!(read(&scene, "Rusk, the Captain x2").contains("one of this table's NPCs"));
    assert_eq!(
        read(&Scene::demo(Game::Arcade), "Goblin, level 3"),
        "Arcade has no levels or ranks."
    );
}

#[test]
fn a_pasted_table_keeps_its_counts() {
    let scene = Scene::demo(Game::Atomic);
    let names = FoeNames::new(&scene.table(), &scene.bestiary());
    for (pasted, lines) in [
        ("4\tGoblin\n2\tWolf", "Goblin x4\nWolf x2"),
        ("| 4 | Goblin |", "Goblin x4"),
        ("| # | Foe | Count | Level |\n|-|-|-|-|\n| 1 | Goblin | 4 | 3 |", "Goblin x4, level 3"),
        ("## Foes\nWave 1:\n2 wolves", "Wolf x2"),
        ("Qty\tName\tHP\tAC\n4\tGoblin\t7\t15", "Goblin x4"),
        ("Name\tHP\nGoblin\t7", "Goblin x1"),
        ("#\tMonster\n1\tGoblin\n2\tWolf", "Goblin x1\nWolf x1"),
        ("#\tMonster\n3\tWolf", "Wolf x3"),
        ("Monster\tQty.\nGoblin\t4\nTotal\t4", "Goblin x4"),
        ("Creature Name\tNo\tNotes\nGoblin\t4\tangry", "Goblin x4"),
        ("Enemies\tNum\tHidden?\nGoblin\t4\tyes\nWolf\t2\tno", "Goblin x4, hidden\nWolf x2"),
        ("Name\tCount\tMorale\nGoblin\t4\t7", "Goblin x4"),
        ("Foes:\n3 goblins:\nWolves (4):", "Goblin x3\nWolf x4"),
        ("**Wave 1:**\nWave 2 - the bridge:\nRoom 3, north:\nOgre", "Ogre x1"),
        ("Name\tQty\tHidden\nOgre\t1\t✅", "Ogre x1, hidden"),
        ("#\tMonster\tNo.\n1\tGoblin\t4\n2\tWolf\t3", "Goblin x4\nWolf x3"),
        ("Qty\tName\n4\tGoblin\n4\tGrand Total\nTotal: 4", "Goblin x4"),
        ("Goblin x4\nTotal foes: 4\n4 total\n- Total: 4\nTOTAL XP\t50\nTotal 4", "Goblin x4"),
        ("Name\tNotes\tQty\nGoblin\t4 in total\t4", "Goblin x4"),
        ("Name\tType\tCount\nEel\tMonster\t\nWolf\tBeast\t2", "Eel x1\nWolf x2"),
        ("Name\tSide\nGoblin\tEnemy\nEel\tEnemy", "Goblin x1\nEel x1"),
        ("Notes\tName\tQty\n4 in total\tGoblin\t4", "Goblin x4"),
        ("Name\tQty\nGoblin\t4\nCount\tFoe\n2\tWolf", "Goblin x4\nWolf x2"),
        ("1. Ogre\n2. Wolf\nWave 2:\n1. Goblin", "Ogre x1\nWolf x1\nGoblin x1"),
        ("2: Wolf x3\n4) 2 goblins", "Wolf x3\nGoblin x2"),
        ("1 - Goblin\n2 - Wolf", "Goblin x1\nWolf x1"),
        ("Type\tLevel\nGoblin\t3", "Goblin x1, level 3"),
        ("Name\tLv\tQty\nGoblin\t3\t2", "Goblin x2, level 3"),
    ] {
        let encounter = names.encounter(pasted, &Default::default());
        assert_eq!((encounter.lines().as_str(), encounter.unread.len()), (lines, 0), "{pasted}");
    }
    assert_eq!(names.encounter("Goblin\t4\t3", &Default::default()).unread, ["Goblin, x4, x3"]);
}

#[test]
fn a_pasted_line_that_may_mean_two_things_is_left_unread() {
    let scene = Scene::demo(Game::Atomic);
    let names = FoeNames::new(&scene.table(), &scene.bestiary());
    for (pasted, advice) in [
        ("Monster\tAnzahl\nGoblin\t4", "This may be the count."),
        ("No\tMonster\tAnzahl\n1\tGoblin\t4", "This may be the count."),
        ("Monster\tNo. appearing\nGoblin\t2-3", "This may be the count."),
        ("Monster\tNo. appearing\nGoblin\tfour", "This may be the count."),
        ("Monster\tQty\nGoblin\t3+", "Give one count"),
        ("Monster\tQty\nGoblin\t?", "Give one count"),
        ("Name\tGroup size\nGoblin\t3 each", "This may be the count."),
        ("Name\tGroup size\nGoblin\t(2)", "This may be the count."),
        ("3 - Goblin", "This may be the count."),
        ("4 – Goblins", "This may be the count."),
        ("3) Goblins", "This may be the count."),
        ("3-Goblins", "This may be the count."),
        ("Ogre\tMonster", "“monster” is no count"),
        ("3: Goblins", "This may be the count."),
        ("(3) Goblins", "This may be the count."),
        ("Skeleton-4", "Give the count last"),
        ("Ogre*2", "Give the count last"),
        ("x2 sniper", "Give the count last"),
        ("Eel 3", "Give the count last"),
        ("a pack of 6 wolves", "Give the count last"),
        ("[3] Goblins", "Name the foe"),
        ("Goblins:", "If these are foes"),
        ("2 rounds later:", "If these are foes"),
        ("Kraken, hidden:", "If these are foes"),
        ("Kraken x1:", "If these are foes"),
        ("one eel:", "If these are foes"),
    ] {
        let encounter = names.encounter(pasted, &Default::default());
        assert_eq!((encounter.foes.len(), encounter.unread.len()), (0, 1), "{pasted}");
        let error = names.read(&encounter.unread[0]).unwrap_err().to_string();
        assert!(error.starts_with(advice), "{pasted}: {error}");
    }
}

#[test]
fn numbers_that_may_only_number_the_rows_are_left_unread() {
    let scene = Scene::demo(Game::Atomic);
    let names = FoeNames::new(&scene.table(), &scene.bestiary());
    for pasted in [
        "1\tGoblin\n2\tWolf",
        "#\tName\n4\tGoblin\n5\tWolf",
        "3 - Goblin\n2 - Wolf",
        "Room\tType\tQty\nDock\tGoblin\t3",
    ] {
        let encounter = names.encounter(pasted, &Default::default());
        assert_eq!((encounter.foes.len(), encounter.unread.len()), (0, 2), "{pasted}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..seeded() })]

    #[test]
    fn a_line_that_is_read_is_written_so_that_it_reads_the_same(line in "(wolf|Éel|[0-9]{1,3}| level |[ x×,(*_|İ]|hidden|boss){0,8}") {
        thread_local!(static NAMES: FoeNames = {
            let scene = Scene::demo(Game::Atomic);
            FoeNames::new(&scene.table(), &scene.bestiary())
        });
        NAMES.with(|names| {
            let encounter = names.encounter(&line, &Default::default());
            assert_eq!(names.encounter(&encounter.lines(), &encounter).foes, encounter.foes);
        });
    }
}

#[test]
fn each_game_has_two_dozen_monsters_of_ours_that_can_fight_and_be_found() {
    for &game in Game::ALL {
        let scene = Scene::demo(game);
        let bestiary = scene.bestiary();
        assert_eq!(bestiary.all().len(), 24);
        for monster in bestiary.all() {
            let odds = scene.odds(&scene.foes(&format!("3 {}", monster.name))).unwrap();
            assert!(
                monster.is_our_monster() && odds.health_left.iter().any(|(_, left)| *left < 1.0),
                "{}",
                monster.name
            );
        }
        for genre in ["fantasy", "science fiction", "present day"] {
            assert!(bestiary.find(genre).len() >= 7, "{genre}");
        }
        assert_eq!(bestiary.find("wolf")[0].name, "Wolf");
    }
}

#[test]
fn an_atomic_monsters_powers_follow_its_level() {
    let scene = Scene::demo(Game::Atomic);
    let mut ogre = Character::clone(&scene.bestiary().find("Ogre")[0]).as_foe(
        &scene.table().settings,
        Some(2),
        None,
    );
    let Sheet::Atomic(sheet) = &mut ogre.sheet else { panic!() };
    sheet
        .add_power(Power { dice: "2d6+1".parse().ok(), ..Power::new("Own", Archetype::Combatant) });
    let higher = ogre.as_foe(&scene.table().settings, Some(8), Some(Rank::Boss)).sheet;
    let higher = higher.atomic().unwrap();
    let dice: Vec<_> = higher.powers.iter().map(|it| it.dice_at(8).unwrap().to_string()).collect();
    assert_eq!(
        (dice, higher.trait_points_left()),
        (["8d10", "4d6", "8d6+1"].map(String::from).to_vec(), 0)
    );
}

#[test]
fn an_encounter_brings_fresh_copies_which_leave_and_its_npc_keeps_their_wounds() {
    for &game in Game::ALL {
        let mut scene = with_rusk(game);
        let mut encounter = scene.foes("Goblin, hidden\n2 goblins\nRusk, the Captain");
        encounter.ambush = Some(Side::Foes);
        let (id, npcs) =
            (scene.plan("Dock", PrepKind::Encounter(encounter), None), scene.table().npcs.len());
        for wounds in [1, 2] {
            scene.start_encounter(&id);
            scene.reload();
            let (battle, cast) = (scene.battle(), scene.cast());
            let rows: Vec<_> =
                battle.rows(&cast).iter().map(|row| (row[0].npc, row.len())).collect();
            assert!(
                rows[..3].iter().all(|(npc, _)| *npc)
                    && rows.contains(&(true, 2))
                    && rows.len() == 7
            );
            assert_eq!(battle.hidden, [scene.actor("Goblin 3").id]);
            assert_eq!(scene.actor("Goblin 1").sheet.health().unwrap().missing(), 0);
            assert!(!scene.table().member(&battle.hidden[0]).unwrap().character.notes.is_empty());
            scene.hurt("Goblin 1", 1);
            scene.hurt("rusk", 1);
            scene.change(|state| state.end_battle(wounds.into()));
            assert_eq!(
                (scene.table().npcs.len(), scene.actor("rusk").sheet.health().unwrap().missing()),
                (npcs, wounds)
            );
        }
    }
}

#[test]
fn a_monster_is_shared_by_name_and_travels_with_its_table() {
    let mut scene = Scene::demo(Game::Atomic);
    let own = scene.library.add_monster(&scene.bestiary().find("Enforcer")[0], "").unwrap();
    let encounter = scene.foes("2 enforcers\n4 scrap drones\nSniper");
    assert_eq!(encounter.foes[0].source, FoeSource::Monster { monster: own.clone() });
    assert_eq!(encounter.book_cost(&scene.table(), &scene.bestiary()), Some(2 * 5 + 4 * 2 + 10));
    let id = scene.plan("Dock", PrepKind::Encounter(encounter.clone()), None);
    scene.library.edit_character(&own, Edit::new("Name"), |it| it.name = "Bouncer".into()).unwrap();
    assert!(scene.library.characters().is_empty());

    let exported = scene.library.export(Document::Table(scene.table())).write();
    let mut elsewhere = library_with(file(&exported));
    elsewhere.start_encounter(&scene.table_id(), &id).unwrap();
    assert!(
        elsewhere
            .table(&scene.table_id())
            .unwrap()
            .npcs
            .iter()
            .any(|it| it.character.name == "Bouncer 2")
    );

    scene.library.delete(&skillwright::play::Place::Sheet(own)).unwrap();
    let refusal = scene.library.start_encounter(&scene.table_id(), &id).unwrap_err().to_string();
    assert!(
        refusal.starts_with("Enforcer is not in this device's bestiary")
            && scene.table().battle.is_none()
    );
    assert!(scene.odds(&scene.foes("99 goblins\n9 wolves")).unwrap_err().contains("room for 100"));
}

#[test]
fn an_encounter_that_is_being_fought_brings_no_more_foes() {
    let mut scene = Scene::demo(Game::Arcade);
    let npcs = scene.table().npcs.len();
    let [dock, lair] = [("Dock", "2 goblins"), ("Lair", "an ogre")]
        .map(|(name, foes)| scene.plan(name, PrepKind::Encounter(scene.foes(foes)), None));
    for id in [&dock, &dock, &lair, &dock] {
        scene.start_encounter(id);
    }
    assert_eq!(scene.table().npcs.len(), npcs + 3);
}

#[test]
fn a_battle_that_one_device_played_on_keeps_the_foes_that_the_other_ended() {
    let mut tablet = Scene::demo(Game::Arcade);
    let dock = tablet.plan("Dock", PrepKind::Encounter(tablet.foes("3 goblins")), None);
    tablet.start_encounter(&dock);
    let device = Device::default();
    let mut laptop = Scene { library: device.open(), device, place: tablet.place.clone() };
    receive(&mut laptop.library, tablet.library.backup());
    laptop.change(|state| state.end_battle(1));
    tablet.change(PlaceState::next_turn);
    receive(&mut laptop.library, tablet.library.backup());
    receive(&mut tablet.library, laptop.library.backup());
    for scene in [laptop, tablet] {
        let cast = scene.cast();
        assert_eq!(scene.battle().fighters(&cast).filter(|actor| actor.npc).count(), 3);
    }
}
