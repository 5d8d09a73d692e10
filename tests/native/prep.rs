//! Game sessions, notes, loot and setting packs, on the GM's devices and on the players'.

use crate::support::{
    device::{Device, backup_from, library_with, receive, receive_unasked},
    file,
    network::Network,
    one_player::another_device,
    prep::thing,
    scene::Scene,
    sync::sync,
};
use skillwright::{
    format::link::Link,
    live::joining,
    model::{
        Character, GiftContent, Table,
        prep::{LootThing, PrepChange, PrepContent, PrepKind},
    },
    rules::{
        atomic::{Archetype, Power, Skill, SkillName},
        game::{Game, Settings},
        id::{PrepId, Ref},
    },
    wording::journal,
};

fn two_sessions() -> Scene {
    let mut scene = Scene::demo(Game::Atomic);
    scene.add_session("one");
    scene.add_session("two");
    for (name, session) in
        [("Office", "one"), ("Dock", "one"), ("Vault", "one"), ("Reactor", "two")]
    {
        scene.plan(name, PrepKind::Note, Some(session));
    }
    scene
}

fn write(scene: &mut Scene, id: &str, text: &str) {
    scene.edit_table(|table| table.edit_prep(&id.into(), |note| note.text = text.to_owned()));
}

fn reach(scene: &mut Scene, id: &str) {
    let now = scene.library.now();
    scene.edit_table(|table| table.reach(&id.into(), now));
}

fn show(scene: &mut Scene, id: &str) {
    let now = scene.library.now();
    scene.edit_table(|table| table.show_to_players(&id.into(), now));
}

fn text(scene: &Scene, id: &str) -> String {
    scene.table().prep_item(&id.into()).unwrap().content.text.clone()
}

fn kept(phone: &Scene) -> Vec<String> {
    phone.library.handouts(&phone.character_id()).iter().map(|it| it.handout.text.clone()).collect()
}

#[test]
fn what_is_not_reached_moves_on_and_the_recap_outlives_the_log() {
    let mut scene = two_sessions();
    scene.roll("Sable", 20);
    reach(&mut scene, "Dock");
    write(&mut scene, "one", "It rained.");
    let before = scene.table();
    scene.end_session("one");
    assert_eq!(
        [scene.planned(Some("one")), scene.planned(Some("two"))],
        [vec!["Dock"], vec!["Office", "Vault", "Reactor"]]
    );
    let recap = text(&scene, "one");
    assert!(
        recap.starts_with("It rained.\n\n### ") && recap.contains("### Criticals\n\n- Sable"),
        "{recap}"
    );

    let mut undone = Table::clone(&scene.table());
    PrepChange::between(&before, &scene.table()).undo(&mut undone);
    assert_eq!(PrepChange::between(&before, &undone), PrepChange::default());

    scene.end_session("one");
    reach(&mut scene, "Vault");
    scene.end_session("two");
    scene.reload();
    assert_eq!((text(&scene, "one"), text(&scene, "two")), (recap, String::new()));
    let third = scene.table().current_session().unwrap();
    assert_eq!(
        (third.content.title(), scene.table().planned_for(Some(third.id())).len()),
        ("Session 3", 2)
    );
}

#[test]
fn items_are_reordered_and_outlast_their_session() {
    let mut scene = two_sessions();
    scene.edit_table(|table| table.shift_prep(&"Vault".into(), -1));
    scene.edit_table(|table| table.shift_prep(&"Office".into(), -1));
    assert_eq!(scene.planned(Some("one")), ["Office", "Vault", "Dock"]);
    reach(&mut scene, "Office");
    reach(&mut scene, "Reactor");
    assert_eq!(scene.planned(Some("one")), ["Office", "Vault", "Dock", "Reactor"]);
    scene.plan("Chest", PrepKind::Loot { loot: Vec::new() }, Some("two"));
    scene.edit_table(|table| table.remove_prep(&"two".into()));
    assert_eq!(scene.planned(None), ["Chest"]);
}

#[test]
fn one_device_prepares_while_another_plays_and_an_edit_writes_only_its_item() {
    let mut laptop = two_sessions();
    let backup = backup_from(&mut laptop.library);
    let mut tablet = another_device(&laptop, backup);
    let before = laptop.device.snapshot();
    write(&mut laptop, "Office", "Okoro lies.");
    let written =
        laptop.device.snapshot().into_iter().filter(|(key, text)| before.get(key) != Some(text));
    assert_eq!(written.count(), 2);
    laptop.plan("Bridge", PrepKind::Note, Some("two"));
    reach(&mut tablet, "Dock");
    tablet.end_session("one");
    receive_unasked(&mut laptop.library, backup_from(&mut tablet.library));
    receive_unasked(&mut tablet.library, backup_from(&mut laptop.library));
    for scene in [&laptop, &tablet] {
        assert_eq!(scene.planned(Some("two")), ["Office", "Vault", "Reactor", "Bridge"]);
        assert_eq!(text(scene, "Office"), "Okoro lies.");
    }

    write(&mut laptop, "Vault", "Gold");
    write(&mut tablet, "Vault", "Silver");
    assert_eq!(sync(&mut laptop.library, &mut tablet.library), 1);
    assert!(["gold", "silver"].iter().all(|word| tablet.table().find_notes(word).len() == 1));
}

#[test]
fn players_get_a_note_as_it_was_shown_and_keep_it_in_a_backup() {
    let mut network = Network::seated(Game::Atomic, 2, 1);
    network.set_offline(2, true);
    for name in ["Map", "Plot"] {
        network.gm().plan(name, PrepKind::Note, None);
        write(network.gm(), name, &format!("The {name}"));
    }
    show(network.gm(), "Map");
    write(network.gm(), "Map", "The Map is forged");
    network.set_offline(2, false);
    (0..4).for_each(|_| network.settle());
    assert!(network.players().all(|phone| kept(&network.tabs[phone]) == ["The Map"]));
    let said = format!("{:?}", network.messages());
    assert!(said.contains("The Map") && !said.contains("forged") && !said.contains("Plot"));

    let backup = backup_from(&mut network.tabs[1].library);
    let mut new_phone = another_device(&network.tabs[1], backup);
    assert_eq!(kept(&new_phone), ["The Map"]);
    show(network.gm(), "Map");
    network.settle();
    assert_eq!(kept(&network.tabs[1]), ["The Map is forged"]);
    receive(&mut new_phone.library, backup_from(&mut network.tabs[1].library));
    assert_eq!(kept(&new_phone), ["The Map is forged"]);
}

#[test]
fn a_long_journal_and_a_note_from_another_device_reach_a_phone() {
    let mut network = Network::seated(Game::Arcade, 1, 1);
    let backup = backup_from(&mut network.gm().library);
    let mut laptop = another_device(network.gm(), backup);
    laptop.plan("Early", PrepKind::Note, None);
    show(&mut laptop, "Early");
    for number in 0..12 {
        let id = network.gm().plan(&format!("note{number}"), PrepKind::Note, None).to_string();
        write(network.gm(), &id, &"語".repeat(20_000));
        show(network.gm(), &id);
    }
    (0..4).for_each(|_| network.settle());
    assert_eq!(kept(&network.tabs[1]).len(), 12);
    receive(&mut network.gm().library, backup_from(&mut laptop.library));
    (0..4).for_each(|_| network.settle());
    assert_eq!(kept(&network.tabs[1]).len(), 13);
}

#[test]
fn loot_is_secret_until_it_is_handed_out_and_each_thing_goes_once() {
    let mut network = Network::seated(Game::Atomic, 2, 1);
    let first = Ref { id: network.tabs[1].character_id(), name: "Player 1".into() };
    let power = GiftContent::Power(Power::new("Starfall", Archetype::Mystic));
    let loot =
        vec![LootThing { content: power, to: Some(first), ..thing("scroll") }, thing("Crown")];
    let id = network.gm().plan("Chest", PrepKind::Loot { loot }, None);
    network.settle();
    assert!(!format!("{:?}", network.messages()).contains("Crown"));
    for _ in 0..2 {
        network.gm().edit_table(|table| table.hand_out_loot(&id, 1));
    }
    network.settle();
    for phone in network.players() {
        let crown = network.tabs[phone].guest().loot_to_claim().remove(0).id;
        network.tabs[phone]
            .edit(|state, sources| state.ask_for_loot(&crown, sources.roll_id()))
            .unwrap();
    }
    network.settle();
    let mut offered = Vec::new();
    for phone in &network.tabs[1..] {
        assert_eq!(phone.guest().loot_to_claim(), []);
        offered.extend(phone.guest().offers(&phone.character()));
    }
    assert_eq!(
        offered
            .iter()
            .map(|it| it.title())
            .filter(|it| !it.contains("settings"))
            .collect::<Vec<_>>(),
        ["Starfall", "Crown"]
    );
    let mut hero = Character::clone(&network.tabs[1].character());
    offered[0].apply(&mut hero);
    assert_eq!(hero.sheet.atomic().unwrap().powers.last().unwrap().name, "Starfall");
}

#[test]
fn a_pack_reaches_players_without_its_monsters_and_another_gm_whole() {
    let mut scene = Scene::demo(Game::Atomic);
    let monster = scene.library.add_monster(&scene.bestiary().find("Ogre")[0], " king").unwrap();
    scene.edit_table(|table| {
        let Settings::Atomic(settings) = &mut table.settings else { panic!() };
        settings.add_skill_name(SkillName { name: "Piloting".into(), skill: Skill::Athletics });
        table.edit_pack(1, |pack| {
            pack.add_thing(thing("Vacuum suit").content);
            pack.monsters.push(monster.clone());
        });
    });
    scene.plan("Secret", PrepKind::Note, None);
    assert_eq!(
        scene.vocabulary().read("Dock: piloting 20"),
        scene.vocabulary().read("Dock: Athletics 20")
    );

    let Ok(Link::Invite(invite)) =
        Link::read(&Link::Invite(scene.table().invitation(None)).token())
    else {
        panic!()
    };
    assert!(!format!("{invite:?}").contains(&monster.to_string()));
    let (_, mut phone) = Device::with_party();
    joining::accept_invitation(&mut phone, &"mara".into(), &invite).unwrap();
    assert_eq!(phone.handouts(&"mara".into())[0].handout.things[0].name(), "Vacuum suit");

    let exported = scene.library.export(scene.table().pack_as_table(2).into()).write();
    assert!(!exported.contains("Secret") && !exported.contains("challenges"));
    let other = library_with(file(&exported));
    let pack = other.table(&crate::support::device::table_id(&other)).unwrap();
    let mut own = Table::new(Settings::new(Game::Atomic));
    (0..2).for_each(|_| own.add_pack_of(&pack, 3));
    assert_eq!((own.pack(), own.premade_heroes().len()), (scene.table().pack(), 4));
    assert_eq!(own.settings.atomic().unwrap().other_names(Skill::Athletics), "Piloting");
    assert_eq!(other.monsters(Game::Atomic)[0].name, "Ogre king");
}

#[test]
fn the_journal_holds_every_session_and_note_as_text() {
    let mut scene = two_sessions();
    scene.plan("<b>Rumours</b>", PrepKind::Note, None);
    let encounter = scene.foes("2 goblins");
    scene.plan("Ambush", PrepKind::Encounter(encounter), Some("two"));
    write(&mut scene, "one", "We **won**. ![spy](https://e.org/i.png)");
    let written = journal::markdown(&scene.table(), &|_| String::new());
    for part in [
        "## Session 1",
        "We **won**. !&#91;spy]",
        "### Note: Dock",
        "### Encounter: Ambush\n\n- Goblin x2",
        r"\<b\>Rumours",
    ] {
        assert!(written.contains(part), "{part} in {written}");
    }
    assert_eq!(scene.table().find_notes("WON")[0].id(), &PrepId::from("one"));
}

#[test]
fn reading_ahead_starts_no_game_session() {
    let mut scene = two_sessions();
    scene.edit_table(|table| table.read_note(&"Reactor".into(), 5));
    assert!(scene.table().prep.iter().all(|item| !item.is_reached()));
    scene.edit_table(|table| table.read_note(&"Dock".into(), 5));
    assert!(
        scene
            .table()
            .current_session()
            .is_some_and(|it| it.is_reached() && it.id() == &"one".into())
    );
}

#[test]
fn an_item_that_arrives_for_an_ended_game_session_belongs_to_the_next() {
    let mut scene = two_sessions();
    let (one, two, extra) = ("one".into(), "two".into(), "Extra".into());
    let end = |table: &mut skillwright::model::Table, recap: &skillwright::model::prep::Recap| {
        table.end_session(&one, recap)
    };
    let id = scene.table().id.clone();
    scene.library.edit_sessions(&id, |_| String::new(), end).unwrap();
    scene.plan("Extra", PrepKind::Note, Some("one"));
    let is_in = |scene: &Scene, session| {
        scene.table().planned_for(Some(session)).iter().any(|item| item.id() == &extra)
    };
    assert_eq!((is_in(&scene, &one), is_in(&scene, &two)), (false, true));
    scene.edit_table(|table| table.reach(&extra, 5));
    assert_eq!((is_in(&scene, &one), is_in(&scene, &two)), (false, true));
}

#[test]
fn undo_restores_a_deleted_game_session_whose_number_a_new_one_has_taken() {
    let mut table = Table::new(Settings::new(Game::Atomic));
    let first = table.add_next_session();
    table.edit_prep(&first, |session| session.name = "The heist".into());
    let before = table.clone();
    table.remove_prep(&first);
    let deletion = PrepChange::between(&before, &table);
    assert_eq!(table.add_next_session(), first);

    deletion.undo(&mut table);
    let sessions = table.game_sessions();
    let names: Vec<_> = sessions.iter().map(|session| session.content.title()).collect();
    assert_eq!(names, ["The heist", "Session 1"]);
    assert_eq!(sessions[0].id(), &first);
}

#[test]
fn a_new_game_session_and_a_deleted_one_each_keep_their_own_items() {
    for deleted_items in [vec![], vec!["lair"]] {
        let mut table = Table::new(Settings::new(Game::Atomic));
        let add_note = |table: &mut Table, name: &str, session| {
            let content = PrepContent::new(name.into(), PrepKind::Note);
            table.add_prep(PrepContent { name: name.into(), ..content }, Some(&session));
        };
        let first = table.add_next_session();
        deleted_items.iter().for_each(|name| add_note(&mut table, name, first.clone()));
        let before = table.clone();
        table.remove_prep(&first);
        let deletion = PrepChange::between(&before, &table);
        let second = table.add_next_session();
        assert!(table.planned_for(Some(&second)).is_empty());
        add_note(&mut table, "clue", second);

        deletion.undo(&mut table);
        let names_in = |session: &PrepId| -> Vec<_> {
            table.planned_for(Some(session)).iter().map(|it| it.content.name.clone()).collect()
        };
        let planned: Vec<_> = table.game_sessions().iter().map(|it| names_in(it.id())).collect();
        assert_eq!(planned, [deleted_items, vec!["clue"]]);
    }
}

#[test]
fn a_concept_that_differs_from_a_packs_is_kept_and_named() {
    let mut pack = Scene::demo(Game::Atomic).table().pack_as_table(1);
    let mut own = Table::new(Settings::new(Game::Atomic));
    own.add_pack_of(&pack, 2);
    assert!(own.concepts_unlike_those_of(&pack).is_empty());

    let member = std::sync::Arc::make_mut(&mut pack.party[0]);
    let changed = std::sync::Arc::make_mut(&mut member.character);
    changed.sheet = own.party[1].character.sheet.clone();
    let (name, before) = (changed.name.clone(), own.party.clone());
    own.add_pack_of(&pack, 3);
    assert_eq!((own.concepts_unlike_those_of(&pack), own.party), (vec![name], before));
}
