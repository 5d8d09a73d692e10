//! The GM runs a battle, and looks after those at the table.

use super::Action;
use crate::{
    simulation::{rolling, turns::TurnCount, world::World},
    support::network::GM,
};
use skillwright::{
    model::{Gift, GiftContent, KitItem, PlaceState, setup::RollButton},
    play::{Actor, Battle, Fighter, Modifiers},
    rules::{atomic::modifier::Modifier, game::Game, names::Named},
};

pub const ACTIONS: &[Action] = &[
    Action::new("bring fighters in", 5, bring_fighters_in),
    Action::new("go to the next turn", 16, next_turn),
    Action::new("go back a turn", 2, previous_turn),
    Action::new("move a fighter", 4, move_a_fighter),
    Action::new("type a Reaction", 2, type_a_reaction).only_in(Game::Atomic),
    Action::new("take a fighter out", 2, take_a_fighter_out),
    Action::new("end the battle", 1, end_the_battle),
    Action::new("set the attack's modifier", 1, set_a_modifier).using_modifiers(),
    Action::new("attack or heal", 10, attack_or_heal).using_modifiers(),
    Action::new("apply a roll", 8, apply_a_roll),
    Action::new("hurt or heal by hand", 3, hurt_or_heal),
    Action::new("mark someone absent or present", 2, switch_absence),
    Action::new("remove an NPC and undo that", 1, remove_an_npc_and_undo),
    Action::new("give an item", 1, give_an_item),
    Action::new("remove a gift, and perhaps undo that", 1, remove_a_gift),
];

fn fighters(world: &mut World) -> Option<Vec<Actor>> {
    let table = world.gm().table();
    Some(table.battle.as_ref()?.fighters(&table.cast()).cloned().collect())
}

fn any_fighter(world: &mut World) -> Option<Actor> {
    let fighters = fighters(world)?;
    world.pick(&fighters)
}

fn bring_fighters_in(world: &mut World) -> Option<()> {
    let mut chosen = world.gm().cast();
    chosen.retain(|_| !world.one_in(3));
    let gm = world.gm();
    gm.library.join_battle(&gm.table_id(), &chosen).ok()
}

fn next_turn(world: &mut World) -> Option<()> {
    let ending = TurnCount::observe(world).filter(|battle| !battle.able.is_empty())?;
    world.turns.end_turn(ending.turn);
    world.gm().change(PlaceState::next_turn);
    Some(())
}

fn previous_turn(world: &mut World) -> Option<()> {
    let from = TurnCount::observe(world)?.turn;
    world.gm().change(PlaceState::previous_turn);
    let to = TurnCount::observe(world)?;
    world.turns.go_back(&from, &to);
    Some(())
}

/// Once the battle has begun, no edit to the order takes the turn from the fighter who has it.
fn edit_the_order(world: &mut World, change: impl FnOnce(&mut Battle, &[Actor])) -> Option<()> {
    let before = TurnCount::observe(world)?.turn;
    let has_begun = world.gm().battle().has_begun();
    world.gm().change(|state| state.edit_battle(change))?;
    if has_begun {
        assert_eq!(TurnCount::observe(world).unwrap().turn, before);
    }
    Some(())
}

fn move_a_fighter(world: &mut World) -> Option<()> {
    let (fighter, by) = (any_fighter(world)?, world.pick(&[-1, 1])?);
    edit_the_order(world, |battle, cast| battle.shift(&fighter.id, by, cast))
}

fn type_a_reaction(world: &mut World) -> Option<()> {
    let fighter =
        Fighter { character: any_fighter(world)?.id, reaction: Some(world.face()), roll: None };
    edit_the_order(world, |battle, cast| battle.set_reaction(fighter, cast))
}

fn take_a_fighter_out(world: &mut World) -> Option<()> {
    let id = any_fighter(world)?.id;
    let (order, turn) =
        (world.gm().battle().order, TurnCount::observe(world).map(|battle| battle.turn));
    let (place, fighter) =
        world.gm().change(|state| state.edit_battle(|battle, cast| battle.leave(&id, cast)))??;
    if world.one_in(2) {
        world.gm().change(|state| {
            state.edit_battle(|battle, cast| battle.put_back(place, fighter, cast))
        });
        assert_eq!(world.gm().battle().order, order);
        assert_eq!(TurnCount::observe(world).map(|battle| battle.turn), turn);
    }
    Some(())
}

fn end_the_battle(world: &mut World) -> Option<()> {
    fighters(world)?;
    world.turns = TurnCount::default();
    let now = world.gm().library.now();
    world.gm().change(|state| state.end_battle(now));
    Some(())
}

fn set_a_modifier(world: &mut World) -> Option<()> {
    let mut modifiers = Modifiers::default();
    match world.scenario.game {
        Game::Atomic => modifiers.toggle(world.pick(Modifier::ALL)?),
        Game::Arcade => modifiers.extra = 2,
    }
    world.gm().set_up(|setup| setup.attack.modifiers = modifiers);
    Some(())
}

fn attack_or_heal(world: &mut World) -> Option<()> {
    let attacker = any_fighter(world)?;
    let (chosen, _) = world.pick(&attacker.sheet.moves())?;
    let mut targets = fighters(world)?;
    targets.retain(|_| world.one_in(4));
    world.gm().set_up(|setup| {
        setup.attack.start_next(Some(attacker.id.clone()));
        setup.attack.chosen = Some(chosen);
        for target in &targets {
            setup.toggle_target(target.id.clone());
        }
    });
    let request = world.gm().setup().attack.request(&attacker, &targets)?;
    let roll = rolling::tap(world, GM, &RollButton::Attack, &request)?;
    assert!(attacker.sheet.health_status().is_up(), "one of the fallen made {roll:?}");
    Some(())
}

fn apply_a_roll(world: &mut World) -> Option<()> {
    let roll = world.gm().rolls().into_iter().find(|roll| roll.is_pending())?;
    world.gm().apply(&roll).unwrap();
    assert!(world.gm().apply(&roll).is_err(), "it was applied twice");
    Some(())
}

fn hurt_or_heal(world: &mut World) -> Option<()> {
    let cast = world.gm().cast();
    let (actor, amount, heals) = (world.pick(&cast)?, world.face(), !world.one_in(3));
    world.gm().edit_table(|table| {
        table.play(&actor.id, |sheet| if heals { sheet.heal(amount) } else { sheet.hurt(amount) })
    });
    Some(())
}

fn switch_absence(world: &mut World) -> Option<()> {
    let table = world.gm().table();
    let (member, absent) = (world.pick(&table.party)?, world.one_in(3));
    world
        .gm()
        .edit_table(|table| table.change_seat(&member.character.id, |seat| seat.absent = absent));
    Some(())
}

fn remove_an_npc_and_undo(world: &mut World) -> Option<()> {
    let before = world.gm().table();
    let npc = world.pick(&before.npcs)?;
    let binned = world.gm().library.unseat(&before.id, &npc.character.id).unwrap();
    world.gm().library.restore(&binned).unwrap();
    assert_eq!(world.gm().table().battle, before.battle);
    Some(())
}

fn give_an_item(world: &mut World) -> Option<()> {
    let gm = world.gm();
    let (table, now) = (gm.table(), gm.library.now());
    let gift = Gift {
        id: gm.library.new_id(),
        table: table.reference(),
        game: table.settings.game(),
        to: None,
        content: GiftContent::Item(KitItem::new("Rope", 1)),
    };
    gm.edit_table(|table| table.give(gift, now));
    Some(())
}

fn remove_a_gift(world: &mut World) -> Option<()> {
    let before = world.gm().table();
    let gift = world.pick(&before.gifts().collect::<Vec<_>>())?;
    let mut removed = None;
    world.gm().edit_table(|table| removed = table.forget_gift(&gift.id));
    if world.one_in(2) {
        world.gm().edit_table(|table| table.put_back_event(removed.unwrap()));
        assert_eq!(world.gm().table().events, before.events);
    }
    Some(())
}
