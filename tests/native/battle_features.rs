//! Groups, ambushes, hidden fighters, durations, and damage that applies by itself.

use crate::support::{network::Network, scene::Scene};
use skillwright::{
    model::{
        Character, Entrance, PlaceState,
        live::{OwnTurn, Wounds},
        setup::RollButton,
    },
    play::{
        Actor, Roll, RuleError,
        battle::{Duration, Side},
    },
    rules::{
        arcade::Defence,
        atomic::Condition,
        condition::{AnyCondition, HitDuration, OnHit},
        game::{Game, Move, Sheet},
        id::Id,
    },
    wording,
};

/// A battle of `names`. Arcade rolls no order, so there they keep this one.
fn battle_of(game: Game, names: &[&str], entrance: &Entrance) -> Scene {
    let mut scene = Scene::demo(game);
    let fighters: Vec<_> = names.iter().map(|name| scene.actor(name)).collect();
    scene.change(|state| state.join_battle(&fighters, entrance, 0));
    scene
}

fn in_groups() -> Entrance {
    Entrance { groups_alike: true, ..Entrance::default() }
}

fn names(actors: &[&Actor]) -> String {
    actors.iter().map(|actor| actor.name.as_str()).collect::<Vec<_>>().join(" and ")
}

fn rows(scene: &Scene) -> Vec<String> {
    scene.battle().rows(&scene.cast()).iter().map(|row| names(row)).collect()
}

fn acting(scene: &Scene) -> String {
    names(&scene.battle().acting(&scene.cast()))
}

fn hit(
    scene: &mut Scene,
    attacker: &str,
    chosen: Option<Move>,
    target: &str,
    dice: &[i32],
) -> Roll {
    let request = scene.attack(attacker, chosen, &[target]);
    scene.throw(&RollButton::Attack, &request, dice)
}

fn stunned() -> AnyCondition {
    AnyCondition::Tag("Stunned".into())
}

const WATCH: &str = "Watchman 1 and Watchman 2";

#[test]
fn a_group_takes_one_turn_moves_as_one_and_can_be_split() {
    let mut scene =
        battle_of(Game::Atomic, &["Watchman 1", "Sable", "Watchman 2", "Hound"], &in_groups());
    assert_eq!(rows(&scene), [WATCH, "Sable", "Hound"]);
    assert_eq!(acting(&scene), WATCH);
    scene.change(PlaceState::next_turn);
    assert_eq!(acting(&scene), "Sable");
    scene.change(PlaceState::previous_turn);
    assert_eq!(acting(&scene), WATCH);

    let [second, hound] = ["Watchman 2", "Hound"].map(|name| scene.actor(name).id);
    scene.change(|state| state.edit_battle(|battle, cast| battle.move_row(&second, &hound, cast)));
    assert_eq!(rows(&scene), ["Sable", "Hound", WATCH]);
    scene.change(|state| state.edit_battle(|battle, cast| battle.split_group(&second, cast)));
    assert_eq!(rows(&scene), ["Sable", "Hound", "Watchman 1", "Watchman 2"]);
}

#[test]
fn a_group_stops_attacking_once_its_target_has_fallen() {
    let mut scene = battle_of(Game::Atomic, &["Watchman 1", "Watchman 2", "Sable"], &in_groups());
    scene.hurt("Sable", scene.health("Sable"));
    let requests = ["Watchman 1", "Watchman 2"].map(|name| scene.attack(name, None, &["Sable"]));
    let rolls = scene.library.attack_together(&scene.table_id(), &requests).unwrap();
    assert_eq!(
        (rolls.len(), scene.setup().attack.attacker),
        (1, Some(scene.actor("Watchman 2").id))
    );
}

#[test]
fn a_groups_hits_are_halved_and_undone_together_even_if_the_last_met_the_end_of_health() {
    let ghouls = ["Marsh ghoul 1", "Marsh ghoul 2"];
    let mut scene = battle_of(Game::Arcade, &[ghouls[0], ghouls[1], "Osk"], &in_groups());
    let first = hit(&mut scene, ghouls[0], None, "Osk", &[19, 4]);
    let damage = first.amount().unwrap();
    scene.hurt("Osk", scene.health("Osk") - (damage - 1));
    let second = hit(&mut scene, ghouls[1], None, "Osk", &[19, 4]);
    let (ids, before) = ([first.id, second.id], 2 * damage - 1);
    let rolls: Vec<_> = scene.rolls().into_iter().rev().collect();
    let result = wording::group::result(&rolls);
    assert_eq!(
        (result.verdict, result.targets),
        ("2 of 2 hit".into(), format!("Osk: 2 hits, −{before}"))
    );

    scene.edit(|state, _| state.set_all_halved(&ids, true)).unwrap();
    assert_eq!(scene.health("Osk"), before - 2 * (damage / 2));
    scene.edit(|state, _| state.set_all_halved(&ids, false)).unwrap();
    assert_eq!(scene.health("Osk"), 0);
    scene.edit(|state, _| state.strike_all(&ids)).unwrap();
    assert_eq!(scene.health("Osk"), before);
    scene.edit(|state, _| state.restore_all(&ids)).unwrap();
    assert_eq!(scene.health("Osk"), 0);
}

#[test]
fn a_groups_confirmed_hits_stop_once_the_target_has_fallen() {
    let ghouls = ["Marsh ghoul 1", "Marsh ghoul 2"];
    let mut scene = battle_of(Game::Arcade, &[ghouls[0], ghouls[1], "Osk"], &in_groups());
    scene.set_up(|setup| setup.confirms_damage = true);
    scene.hurt("Osk", scene.health("Osk") - 1);
    let ids = ghouls.map(|name| hit(&mut scene, name, None, "Osk", &[19, 4]).id);
    scene.edit(|state, _| state.apply_all(&ids)).unwrap();
    let standing: Vec<_> = scene.rolls().iter().map(|roll| roll.stands()).collect();
    assert_eq!((scene.health("Osk"), standing), (0, vec![false, true]));
    assert_eq!(scene.setup().attack.attacker, Some(scene.actor(ghouls[1]).id));
}

#[test]
fn ambushers_go_first_whatever_their_reaction_until_it_is_rerolled() {
    let mut scene = Scene::demo(Game::Atomic);
    let ambush = Entrance { ambush: Some(Side::Foes), ..in_groups() };
    scene.library.join_battle(&scene.table_id(), &scene.cast(), &ambush).unwrap();
    let standings = |scene: &Scene| {
        let (battle, cast) = (scene.battle(), scene.cast());
        let standing =
            |actor: &Actor| (actor.npc, battle.fighter(&actor.id).unwrap().reaction.unwrap());
        battle.fighters(&cast).map(standing).collect::<Vec<_>>()
    };
    assert!(standings(&scene).is_sorted_by(|one, other| one >= other));
    scene.library.reroll_reactions(&scene.table_id()).unwrap();
    assert!(standings(&scene).is_sorted_by(|one, other| one.1 >= other.1));
}

#[test]
fn damage_applies_by_itself_and_can_be_halved_and_undone() {
    let mut scene = battle_of(Game::Atomic, &["Orrin", "Watchman 1"], &Entrance::default());
    let roll =
        hit(&mut scene, "Orrin", Some(Move::Power("haymaker".into())), "Watchman 1", &[19, 3, 4]);
    assert_eq!((scene.health("Watchman 1"), roll.is_pending()), (21 - 17, false));
    for (is_halved, left) in [(true, 21 - 8), (false, 21 - 17), (true, 21 - 8)] {
        scene.edit(|state, _| state.set_halved(&roll.id, is_halved)).unwrap();
        scene.reload();
        assert_eq!(scene.health("Watchman 1"), left);
    }
    scene.strike(&roll).unwrap();
    assert_eq!(scene.health("Watchman 1"), 21);
}

#[test]
fn a_condition_ends_when_its_time_is_up_and_comes_back_with_that_turn() {
    let order = ["Sable", "Orrin", "Hound"];
    let until = |name| Duration::UntilNextTurnOf(Scene::demo(Game::Atomic).actor(name).id);
    // It is given on Orrin's turn in round 1.
    let cases = [
        (Duration::Rounds(1), 3),
        (Duration::Rounds(2), 6),
        (until("Hound"), 1),
        (until("Sable"), 2),
        (until("Orrin"), 3),
    ];
    for (lasts, turns) in cases {
        let mut scene = battle_of(Game::Atomic, &order, &Entrance::default());
        let sable = scene.actor("Sable").id;
        scene.change(PlaceState::next_turn);
        scene
            .edit(|state, ids| {
                state.give_condition(&sable, &stunned(), Some(lasts.clone()), ids.roll_id())
            })
            .unwrap();
        let is_stunned = |scene: &Scene| stunned().is_on(&scene.actor("Sable").sheet);
        for _ in 0..turns {
            assert!(is_stunned(&scene), "{lasts:?}");
            scene.change(PlaceState::next_turn);
            scene.reload();
        }
        assert!(!is_stunned(&scene), "{lasts:?}");
        scene.change(PlaceState::previous_turn);
        assert!(is_stunned(&scene), "{lasts:?}");
        scene.change(|state| state.end_battle(0));
        assert!(!is_stunned(&scene) && scene.setup().tags == ["Stunned"]);
    }
}

#[test]
fn a_hit_gives_its_condition_and_a_strike_out_restores_the_one_it_replaced() {
    let mut scene = battle_of(Game::Atomic, &["Captain Rusk", "Sable"], &Entrance::default());
    let [captain, sable] = ["Captain Rusk", "Sable"].map(|name| scene.actor(name).id);
    let teach = |npc: &mut Character| {
        let Sheet::Atomic(sheet) = &mut npc.sheet else { panic!("not Atomic") };
        let condition = AnyCondition::Condition(Condition::Disadvantage);
        let mut power = sheet.blank_power("Shove");
        power.on_hit = Some(OnHit { condition, lasts: HitDuration::Rounds(1) });
        sheet.add_power(power);
    };
    scene.edit_table(|table| table.edit_npc(&captain, teach));
    let advantage = AnyCondition::Condition(Condition::Advantage);
    scene.edit(|state, ids| state.give_condition(&sable, &advantage, None, ids.roll_id())).unwrap();
    let conditions = |scene: &Scene| scene.actor("Sable").sheet.conditions();

    let roll = hit(&mut scene, "Captain Rusk", Some(Move::Power("shove".into())), "Sable", &[20]);
    assert_eq!(conditions(&scene), ["Tactical Disadvantage"]);
    scene.strike(&roll).unwrap();
    assert_eq!(conditions(&scene), ["Tactical Advantage"]);
    scene.restore(&roll).unwrap();
    scene.change(PlaceState::next_turn);
    scene.change(PlaceState::next_turn);
    assert_eq!(conditions(&scene), [""; 0]);
}

#[test]
fn a_battle_does_not_inherit_a_power_that_was_spent_in_practice() {
    let mut scene = Scene::demo(Game::Atomic);
    let haymaker = |scene: &Scene| scene.attack("Orrin", Some(Move::Power("haymaker".into())), &[]);
    scene.throw(&RollButton::Attack, &haymaker(&scene), &[1]);
    assert_eq!(haymaker(&scene).refusal, Some(RuleError::Spent));
    scene.start_battle();
    assert_eq!(haymaker(&scene).refusal, None);

    scene.throw(&RollButton::Attack, &haymaker(&scene), &[1]);
    let orrin = scene.actor("Orrin");
    scene.change(|state| state.edit_battle(|battle, cast| battle.leave(&orrin.id, cast)));
    scene.reload();
    scene.change(|state| state.join_battle(std::slice::from_ref(&orrin), &in_groups(), 0));
    assert_eq!(haymaker(&scene).refusal, Some(RuleError::Spent), "coming back recharges nothing");
}

#[test]
fn players_receive_nothing_of_a_hidden_fighter_until_it_is_revealed() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let gm = network.gm();
    let captain = gm.actor("Captain Rusk");
    let entrance =
        Entrance { hidden: vec![captain.id.clone()], ambush: Some(Side::Foes), groups_alike: true };
    let fighters = [captain.clone(), gm.actor("Player 1")];
    let sent_before = network.messages().len();
    let gm = network.gm();
    gm.library.join_battle(&gm.table_id(), &fighters, &entrance).unwrap();
    let full = gm.health("Player 1");
    hit(gm, "Captain Rusk", None, "Player 1", &[20]);
    hit(gm, "Player 1", None, "Captain Rusk", &[20]);
    network.settle();
    assert!(network.tabs[1].health("Player 1") < full);
    let received = format!("{:?}", &network.messages()[sent_before..]).to_lowercase();
    assert!(!received.contains("captain") && !network.gm().recap().contains("Captain"));

    network.gm().change(|state| state.edit_battle(|battle, _| battle.set_hidden(&captain, false)));
    network.settle();
    let guest = network.tabs[1].guest();
    let seen = guest.battle().unwrap().fighter(&captain.id).unwrap();
    assert_eq!((seen.wounds, &seen.hero), (Wounds::Hurt, &None));
}

#[test]
fn a_turn_ends_once_when_its_player_and_the_gm_both_end_it() {
    let mut network = Network::seated(Game::Arcade, 2, 0);
    let fighters = ["Player 1", "Player 2", "Vesper"].map(|name| network.gm().actor(name));
    network.gm().change(|state| state.join_battle(&fighters, &Entrance::default(), 0));
    network.settle();
    let turns = |network: &Network| {
        [1, 2].map(|it| network.tabs[it].guest().own_turn(&fighters[it - 1].id).unwrap())
    };
    assert_eq!(turns(&network), [OwnTurn::Now, OwnTurn::Next]);

    network.tabs[1].edit(|state, ids| state.end_own_turn(ids.roll_id())).unwrap();
    assert_eq!(turns(&network), [OwnTurn::Later, OwnTurn::Next]);
    network.gm().change(PlaceState::next_turn);
    network.settle();
    assert_eq!(turns(&network), [OwnTurn::Later, OwnTurn::Now]);
}

#[test]
fn a_hit_on_a_player_says_who_with_what_and_how_much() {
    let mut network = Network::seated(Game::Arcade, 1, 0);
    network.gm().start_battle();
    network.settle();
    let roll = hit(network.gm(), "Marsh ghoul 1", None, "Player 1", &[19, 4]);
    network.settle();
    let guest = network.tabs[1].guest();
    let public = &guest.view.as_ref().unwrap().feed[0];
    let damage = roll.amount().unwrap();
    assert_eq!(wording::battle::headline(public, "Player 1"), "Marsh ghoul 1 hit you");
    assert_eq!(wording::battle::detail(public), format!("{} · {damage} damage", roll.what));
    assert_eq!((guest.hit_by(public).unwrap().health, public.total()), (-damage, None));

    for _ in 0..20 {
        hit(network.gm(), "Marsh ghoul 2", None, "Player 1", &[1]);
    }
    network.settle();
    let hits = network.tabs[1].guest().new_hits("Player 1");
    assert_eq!(hits.iter().map(|(it, _)| &it.id).collect::<Vec<_>>(), [&roll.id]);
}

#[test]
fn damage_waits_for_health_that_the_gm_enters_and_the_player_is_offered() {
    let mut hero = Character::new(&Scene::demo(Game::Arcade).table().settings);
    (hero.id, hero.name) = ("pip".into(), "Pip".into());
    let mut network = Network::inviting(Scene::demo(Game::Arcade), vec![hero], 0);
    network.admit_all();
    let gm = network.gm();
    let id = gm.actor("Pip").id;
    gm.start_battle();
    assert_eq!(gm.attack("Pip", None, &["Marsh ghoul 1"]).refusal, None);
    let roll = hit(gm, "Marsh ghoul 1", None, "Pip", &[15, 4]);
    assert_eq!(gm.apply(&roll), Err(RuleError::NoHealth("Pip".into()).into()));

    let defence = Defence { id: Id::of_name("Guard"), name: "Guard".into(), score: Some(13) };
    gm.edit_table(|table| table.fill_in_scores(&id, Some(20), &[defence]));
    gm.apply(&roll).unwrap();
    let left = 20 - roll.amount().unwrap();
    let next = gm.attack("Marsh ghoul 1", None, &["Pip"]);
    assert_eq!(
        (gm.health("Pip"), next.check().unwrap().target.as_ref().unwrap().to_string()),
        (left, "Guard 13".to_owned())
    );

    network.settle();
    assert_eq!(network.tabs[1].character().sheet.health(), None);
    network.answer_everything(1);
    network.settle();
    assert_eq!(network.tabs[1].health("Pip"), left);
}

#[test]
fn an_npc_whose_name_ends_in_a_number_is_counted_on_from_that() {
    let mut scene = Scene::demo(Game::Atomic);
    for (name, count) in [("Newt 1", 2), ("Newt 3", 1), ("Newt 3", 1)] {
        let template = Character { name: name.into(), ..Character::npc(&scene.table().settings) };
        scene.edit_table(|table| _ = table.add_npcs(&template, count, &"newt".into()));
    }
    let newts: Vec<_> =
        scene.cast().into_iter().map(|it| it.name).filter(|it| it.starts_with("Newt")).collect();
    assert_eq!(newts, ["Newt 1", "Newt 2", "Newt 3", "Newt 4"]);
}

#[test]
fn a_copied_result_is_one_line_whose_names_stay_text() {
    let mut scene = battle_of(Game::Atomic, &["Orrin", "Hound"], &Entrance::default());
    let roll = hit(&mut scene, "Orrin", Some(Move::Power("haymaker".into())), "Hound", &[10, 3, 4]);
    let line = wording::roll::chat_line(&Roll { who: "@everyone *Orrin*".into(), ..roll });
    assert!(
        line.starts_with("**@\u{200b}everyone \\*Orrin\\*** Haymaker vs Body Defense"),
        "{line}"
    );
    assert!(line.contains("17 damage (10 + ") && !line.contains('\n'), "{line}");
}
