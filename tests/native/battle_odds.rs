//! The estimated odds of a battle, against exact sums and against fights through the real resolver.

use crate::support::{prep::odds_of, scene::Scene, seeded};
use proptest::prelude::*;
use skillwright::{
    model::{
        Character, Document, PlaceState, Table,
        prep::{
            Encounter, Foe,
            balance::{Threat, balance},
        },
        setup::{RollButton, Setup},
    },
    play::{
        Actor, Attack, Battle, DiceInput, PlayLog, Stamp,
        battle::{
            Side,
            odds::{BattlePlan, MARGIN, TurnOrder},
            requests::reaction_request,
        },
    },
    rules::{
        arcade::NpcBonus,
        breakdown::Breakdown,
        check::Outcome,
        damage::{Critical, Damage},
        game::{Game, MoveRoll, Reach, Settings, Sheet},
        health::HealthStatus,
        names::Named,
    },
};
use std::{
    pin::pin,
    sync::Arc,
    task::{Context, Poll, Waker},
};

/// An Arcade fighter with a Defence of 12, who deals 1d4, or 2d4 on a natural 20.
fn duellist(npc: bool, health: i32, bonus: i32) -> Actor {
    let mut sheet = Character::npc(&Settings::new(Game::Arcade)).sheet;
    let Sheet::Arcade(arcade) = &mut sheet else { panic!() };
    arcade.health = Some(health);
    arcade.weapons[0].damage = "1d4".parse().ok();
    arcade.set_npc_bonus(NpcBonus::Attacks, bonus);
    Actor {
        id: if npc { "foe" } else { "hero" }.into(),
        name: "Duellist".into(),
        sheet: Arc::new(sheet),
        npc,
    }
}

/// The chance that whoever strikes next wins, worked out by hand. Each has their health and their bonus.
fn exact(own: (i32, i32), other: (i32, i32)) -> f64 {
    let after_a_hit = |striker: (i32, i32), struck: (i32, i32)| {
        let ordinary =
            f64::from((2..20).filter(|face| face + striker.1 >= 12).count() as i32) / 20.0;
        let wins = |damage: i32| {
            if damage >= struck.0 {
                1.0
            } else {
                1.0 - exact((struck.0 - damage, struck.1), striker)
            }
        };
        let by_one: f64 = (1..=4).map(|die| wins(die) / 4.0).sum();
        let by_two: f64 =
            (1..=4).flat_map(|a| (1..=4).map(move |b| a + b)).map(|sum| wins(sum) / 16.0).sum();
        (ordinary + 0.05, ordinary * by_one + 0.05 * by_two)
    };
    let ((hits, wins), (other_hits, other_wins)) =
        (after_a_hit(own, other), after_a_hit(other, own));
    // Two misses leave everything as it was.
    (wins + (1.0 - hits) * (other_hits - other_wins)) / (1.0 - (1.0 - hits) * (1.0 - other_hits))
}

#[test]
fn duels_agree_with_exact_calculation_within_the_stated_margin() {
    for (hero, foe) in [((1, 0), (1, 0)), ((3, 5), (2, -2)), ((2, 1), (4, 6)), ((3, -3), (3, 9))] {
        for ambush in [None, Some(Side::Foes)] {
            let cast = [duellist(false, hero.0, hero.1), duellist(true, foe.0, foe.1)];
            let mut battle = Battle { ambush, ..Battle::default() };
            cast.iter().for_each(|actor| battle.join(&actor.id, &cast));
            let odds = odds_of(BattlePlan::new(&battle, &cast, TurnOrder::ToBeRolled).unwrap());
            let expected = if ambush.is_some() { 1.0 - exact(foe, hero) } else { exact(hero, foe) };
            assert!(
                (odds.win - expected).abs() * 100.0 <= MARGIN,
                "{hero:?} {foe:?}: {} for {expected}",
                odds.win
            );
            assert!((odds.someone_falls + odds.win - 1.0).abs() < 1e-9);
        }
    }
}

fn is_up(actor: &Actor) -> bool {
    actor.sheet.health_status().is_up()
}

/// What the stated tactics have `actor` do, from the requests that the GM's screen would show.
fn choose(actor: &Actor, cast: &[Actor]) -> Option<(MoveRoll, Vec<Actor>)> {
    let mut rolls: Vec<_> =
        actor.sheet.moves().iter().filter_map(|(id, _)| actor.sheet.move_roll(id)).collect();
    rolls.retain(|it| {
        it.reach() != Reach::OnlyItsUser && it.cost().is_none_or(|cost| actor.sheet.can_pay(cost))
    });
    rolls.sort_by_key(|roll| roll.cost().is_some());
    let most =
        |roll: &MoveRoll| if let Reach::AtMost(most) = roll.reach() { most as usize } else { 1 };
    let fallen = cast.iter().filter(|it| {
        it.npc == actor.npc && !is_up(it) && it.sheet.health_status() != HealthStatus::Dead
    });
    if let Some(heal) = rolls.iter().find(|roll| roll.heals() && fallen.clone().next().is_some()) {
        return Some((heal.clone(), fallen.take(most(heal)).cloned().collect()));
    }
    let mut options = Vec::new();
    for roll in rolls.iter().filter(|roll| !roll.heals()) {
        let mut targets = Vec::new();
        for foe in cast.iter().filter(|it| it.npc != actor.npc && is_up(it)) {
            let request =
                Attack::default().request_with(actor, roll.clone(), std::slice::from_ref(foe));
            let health = f64::from(foe.sheet.health()?.now);
            let taken = f64::from(request.chance()?.in_400()) / 400.0
                * request.dice()?.average().min(health);
            targets.push((taken / health, taken, foe.clone()));
        }
        targets.sort_by(|a, b| b.0.total_cmp(&a.0));
        targets.truncate(most(roll));
        options.push((
            targets[0].1 * targets.len() as f64,
            roll.clone(),
            targets.into_iter().map(|it| it.2).collect(),
        ));
    }
    options.into_iter().min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, roll, targets)| (roll, targets))
}

/// Whether the party wins, and in which round it ends.
fn real_fight(scene: &mut Scene, encounter: &Encounter) -> (bool, i32) {
    let lineup = encounter.lineup(&scene.table(), &scene.bestiary()).unwrap();
    let mut table =
        Table { party: scene.table().party.clone(), ..Table::new(scene.table().settings.clone()) };
    for foe in lineup.fighters.iter().filter(|it| it.npc) {
        let character = Character {
            name: foe.name.clone(),
            sheet: Sheet::clone(&foe.sheet),
            ..Character::npc(&table.settings)
        };
        table.add_npcs(&character, 1, &foe.id);
    }
    let setup = Setup::new(scene.place.clone(), &table.settings, "tab".into());
    let log =
        PlayLog { rolls: Vec::new(), challenges: Vec::new(), running: None, ..scene.play_log() };
    let mut state = PlaceState::new(Document::from(table), log, setup, None);
    let mut rolls = 0;
    let mut roll = |state: &mut PlaceState, button, request| {
        rolls += 1;
        let input = DiceInput::complete(&request, &[], scene.library.dice());
        state
            .roll(
                &button,
                &request,
                &input,
                Stamp { id: format!("{rolls:05}").as_str().into(), at: 1 },
            )
            .unwrap();
    };
    let cast = state.cast().present();
    state.join_battle(&cast, &lineup.entrance, 1);
    for row in state.log.battle.clone().unwrap().rows(&cast) {
        if let Some(request) = reaction_request(row[0], &Default::default()) {
            roll(&mut state, RollButton::Other, request);
        }
    }
    loop {
        let (battle, cast) = (state.log.battle.clone().unwrap(), state.cast().present());
        for id in battle.acting(&cast).iter().map(|it| &it.id) {
            let (actor, cast) = (state.cast().actor(id).unwrap(), state.cast().present());
            if let Some((mut chosen, targets)) = choose(&actor, &cast).filter(|_| is_up(&actor)) {
                // The estimate says that it ignores these.
                if let MoveRoll::Attack { on_hit, .. } = &mut chosen {
                    *on_hit = None;
                }
                roll(
                    &mut state,
                    RollButton::Attack,
                    Attack::default().request_with(&actor, chosen, &targets),
                );
            }
            let standing: Vec<_> = state.cast().present().into_iter().filter(is_up).collect();
            if standing.iter().all(|it| it.npc == standing[0].npc) {
                return (!standing[0].npc, battle.round);
            }
        }
        state.next_turn();
    }
}

fn balanced(scene: &Scene, encounter: &Encounter, threat: Threat) -> Encounter {
    let (table, bestiary) = (scene.table(), scene.bestiary());
    let level_of = |foe: &Foe| Some(foe.character(&table, &bestiary)?.sheet.atomic()?.level);
    let search =
        balance(encounter, threat, level_of, async |trial| Some(scene.odds(trial).ok()?.win));
    let Poll::Ready(found) = pin!(search).poll(&mut Context::from_waker(Waker::noop())) else {
        panic!()
    };
    found.unwrap()
}

#[test]
fn whole_encounters_agree_with_fights_played_through_the_real_resolver() {
    const PLAYED: i32 = 400;
    for &game in Game::ALL {
        let mut scene = Scene::demo(game);
        let encounter =
            balanced(&scene, &scene.foes("2 wolves\nCultist\nHedge witch"), Threat::Deadly);
        let odds = scene.odds(&encounter).unwrap();
        let fights: Vec<_> = (0..PLAYED).map(|_| real_fight(&mut scene, &encounter)).collect();
        let won = fights.iter().filter(|(is_won, _)| *is_won).count() as f64 / f64::from(PLAYED);
        let rounds =
            f64::from(fights.iter().map(|(_, rounds)| rounds).sum::<i32>()) / f64::from(PLAYED);
        println!("{game:?} {:?}: {odds:?}, and really {won} in {rounds} rounds", encounter.lines());
        // Three standard errors of the difference between 400 fights and 2,000.
        assert!((odds.win - won).abs() < 0.08 && (odds.rounds / rounds - 1.0).abs() < 0.08);
    }
}

#[test]
fn an_encounter_is_made_easy_fair_or_deadly_and_its_npcs_stay_as_they_are() {
    for (game, lines) in [
        (Game::Atomic, "4 scrap drones\n2 enforcers"),
        (Game::Atomic, "Ogre\n2 goblins"),
        (Game::Arcade, "3 goblins\nWolf"),
    ] {
        let scene = Scene::demo(game);
        for &threat in Threat::ALL {
            let found = balanced(&scene, &scene.foes(lines), threat);
            let percent = scene.odds(&found).unwrap().win * 100.0;
            println!("{threat:?} {:?}: {percent}", found.lines());
            assert!(
                (percent - f64::from(threat.percent_to_win())).abs() <= 10.0,
                "{}: {percent}",
                found.lines()
            );
        }
    }
    let scene = Scene::demo(Game::Arcade);
    let person = scene.foes("The Sexton");
    assert_eq!(balanced(&scene, &person, Threat::Deadly), person);
}

#[test]
fn the_odds_follow_wounds_an_ambush_and_the_running_battle_and_say_what_they_lack() {
    let mut scene = Scene::demo(Game::Arcade);
    let mut encounter = balanced(&scene, &scene.foes("3 bandits"), Threat::Fair);
    let fair = scene.odds(&encounter).unwrap();
    assert_eq!(scene.odds(&encounter).unwrap(), fair);
    encounter.ambush = Some(Side::Foes);
    let ambushed = scene.odds(&encounter).unwrap();
    scene.hurt("Nettle", 99);
    let wounded = scene.odds(&encounter).unwrap();
    assert!(fair.win > ambushed.win && ambushed.win > wounded.win);

    let id = scene.plan("Road", skillwright::model::prep::PrepKind::Encounter(encounter), None);
    scene.start_encounter(&id);
    let running = |scene: &Scene| {
        BattlePlan::new(&scene.battle(), &scene.cast(), TurnOrder::AsItStands).map(odds_of)
    };
    assert_eq!(running(&scene).unwrap(), wounded);
    scene.change(PlaceState::next_turn);
    assert!(running(&scene).unwrap().win > wounded.win);

    let blank = Character { name: "Blank".into(), ..Character::new(&scene.table().settings) };
    scene.edit_table(|table| _ = table.add_npcs(&blank, 1, &"blank".into()));
    assert_eq!(
        scene.odds(&scene.foes("Blank")).unwrap_err(),
        "Blank has no health entered, so the odds are unknown."
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_total_is_that_of_the_recorded_roll(dice in "[1-4]d(4|6)(kh1|kl1)?(x2)?([+-][1-3]d8)?([+-][0-9])?", seed: u64, outcome in 0..2_usize, critical in 0..2_usize) {
        let Ok(dice) = dice.parse() else { return Ok(()) };
        let damage = Damage { dice, modifiers: Breakdown::default(), critical: Critical::ALL[critical] };
        let outcome = [Outcome::Hit, Outcome::CriticalHit][outcome];
        let faces = || {
            let mut random = fastrand::Rng::with_seed(seed);
            move |sides| random.i32(1..=sides)
        };
        prop_assert_eq!(damage.total(outcome, &mut faces()), damage.roll(outcome, &mut faces()).unwrap().total());
    }
}
