//! NPCs' stat blocks, the roster, and pre-made heroes.

use crate::support::{
    character,
    device::{Device, link_from, seat},
    numbers,
    scene::Scene,
};
use skillwright::{
    format::link::Link,
    model::{Character, Invite, Table, counted_name},
    rules::{
        atomic::{Archetype::*, Rank::*, Sheet, Stat, Style::*, Traits},
        game::{Game, Settings},
        names::Named,
    },
};

#[test]
fn the_numbers_match_the_published_npc_sheets() {
    for (rank, level, archetype, style, traits, hit_points, defenses, attacks, effects) in [
        (Grunt, 2, Combatant, Aggressor, [5, 3, 2], "21", [19, 17, 16], [8, 6, 5], [9, 5, 5, 4]),
        (
            Champion,
            11,
            Mystic,
            Aggressor,
            [4, 17, 4],
            "532",
            [22, 35, 22],
            [15, 28, 15],
            [12, 36, 25, 12],
        ),
        (
            Specialist,
            13,
            Generalist,
            Neutral,
            [8, 4, 12],
            "352",
            [31, 27, 35],
            [16, 12, 20],
            [16, 12, 12, 33],
        ),
        (
            Minion,
            1,
            Combatant,
            Aggressor,
            [4, 1, 1],
            "one hit",
            [15, 12, 12],
            [6, 3, 3],
            [6, 2, 2, 2],
        ),
    ] {
        let sheet = Sheet {
            traits: Traits(traits),
            ..Sheet::npc(Default::default(), level, rank, archetype, style)
        };
        let total = |stat| sheet.stat(stat).total();
        assert_eq!(sheet.stat_text(Stat::HitPoints), hit_points);
        assert_eq!(
            (
                Stat::DEFENSES.map(total),
                Stat::ATTACKS.map(total),
                Stat::DAMAGE_AND_HEALING.map(total)
            ),
            (defenses, attacks, effects)
        );
        assert_eq!((total(Stat::Speed), sheet.problems()), (4 + sheet.tier(), Vec::new()));
    }
}

#[test]
fn traits_follow_the_rank_until_they_are_set_by_hand() {
    let mut sheet = Sheet::npc(Default::default(), 4, Grunt, Mystic, Neutral);
    assert_eq!(sheet.traits.0, [3, 6, 3]);
    sheet.edit_npc(|sheet| (sheet.rank, sheet.archetype) = (Some(Boss), Some(Generalist)));
    assert_eq!((sheet.traits.0, sheet.stat(Stat::HitPoints).total()), ([5, 5, 11], 303));
    sheet.traits.0 = [7, 7, 7];
    sheet.edit_npc(|sheet| sheet.level = 9);
    assert_eq!(sheet.traits.0, [7, 7, 7]);
}

#[test]
fn new_npcs_continue_the_numbering_of_those_with_their_name() {
    for (typed, name, number) in [
        ("Goblin ×3", "Goblin", Some(3)),
        ("Goblin×3", "Goblin", Some(3)),
        ("Goblin x 12", "Goblin", Some(12)),
        ("3x Goblin", "Goblin", Some(3)),
        ("Phoenix 2", "Phoenix 2", None),
        ("Max", "Max", None),
    ] {
        assert_eq!(counted_name(typed), (name, number));
    }
    for (typed, name, number) in [
        ("3 goblins", "goblin", Some(3)),
        ("1 Ogre", "Ogre", Some(1)),
        ("4 scrap drones", "scrap drone", Some(4)),
        ("2 wolves", "wolves", Some(2)),
        ("4 goblin", "goblin", Some(4)),
        ("5 undead", "undead", Some(5)),
        ("1 Eye Pete", "1 Eye Pete", None),
        ("7 of Nine", "7 of Nine", None),
    ] {
        assert_eq!(counted_name(typed), (name, number));
    }
    let mut table = Table::new(Settings::new(Game::Arcade));
    for (name, many) in [("Rat", 2), ("Rat", 1), ("Ogre", 1), ("Ogre", 1)] {
        table.add_npcs(
            &Character { name: name.into(), ..Character::npc(&table.settings) },
            many,
            &"npc".into(),
        );
    }
    assert_eq!(
        table.cast().into_iter().map(|npc| npc.name).collect::<Vec<_>>(),
        ["Rat 1", "Rat 2", "Rat 3", "Ogre", "Ogre 2"]
    );
    assert_eq!(table.present(), []);
}

#[test]
fn a_removed_npc_comes_back_to_the_roster_and_not_the_party() {
    let mut scene = Scene::at_table();
    scene.edit_table(|table| _ = table.add_npcs(&character("Wren"), 1, &"wren".into()));
    let binned = scene.library.unseat(&scene.table_id(), &"wren".into()).unwrap();
    scene.reload();
    scene.library.restore(&binned).unwrap();
    assert_eq!((scene.party().len(), scene.actor("Wren Halloway").npc), (2, true));
}

#[test]
fn each_player_who_takes_a_pre_made_hero_gets_a_legal_one_of_their_own() {
    for &game in Game::ALL {
        let mut scene = Scene::demo(game);
        let table = scene.table();
        let token =
            Link::Invite(Invite { heroes: table.premade_heroes(), ..table.invite() }).token();
        let Link::Invite(invite) = Link::read(&token).unwrap() else { panic!("no invitation") };
        assert_eq!(invite.heroes.len(), 4);
        let mut player = Device::default().open();
        for (hero, original) in invite.heroes.iter().zip(table.present()) {
            let own = invite.hero(hero);
            assert_eq!(
                (numbers(&own.sheet), own.findings()),
                (numbers(&original.sheet), Vec::new())
            );
            player.create(own.into(), "").unwrap();
        }
        let taken = player.characters()[0].clone();
        seat(&mut scene.library, link_from(&player, &taken.id.to_string()));
        assert_eq!((scene.party().len(), scene.actor(&taken.name).id), (4, taken.id.clone()));
    }
}

#[test]
fn a_step_follows_the_npc_that_it_names() {
    let mut scene = Scene::demo(Game::Atomic);
    scene.edit_table(|table| {
        table.edit_npc(&"captain".into(), |npc| npc.name = "Major Rusk".into())
    });
    assert_eq!(
        scene.table().challenges[0].steps[4].summary(),
        "Subterfuge vs Major Rusk's Perception"
    );
}
