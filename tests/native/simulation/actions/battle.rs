//! The GM runs a battle, and looks after those at the table.

use super::Action;
use crate::{
    simulation::{rolling, turns::TurnCount, world::World},
    support::network::GM,
};
use skillwright::{
    model::{
        Entrance, Gift, GiftContent, KitItem, PlaceState, live::PublicBattle, setup::RollButton,
    },
    play::{
        Actor, Battle, Fighter, Modifiers, RollRequest,
        battle::{Duration, Side},
    },
    rules::{atomic::modifier::Modifier, condition::AnyCondition, game::Game, names::Named},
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
    Action::new("switch confirming each hit", 2, switch_confirming),
    Action::new("attack as a group", 6, attack_as_a_group).using_modifiers(),
    Action::new("halve a hit, or stop halving it", 3, switch_half),
    Action::new("drag a row", 2, drag_a_row),
    Action::new("group or split like NPCs", 2, group_or_split),
    Action::new("hide or reveal someone", 2, hide_or_reveal),
    Action::new("reroll Reaction for all", 1, reroll_reactions).only_in(Game::Atomic),
    Action::new("give or end a condition", 4, give_or_end_a_condition),
    Action::new("hurt several, and perhaps undo that", 1, hurt_several),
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
    let hidden = chosen.iter().filter(|_| world.one_in(5)).map(|actor| actor.id.clone()).collect();
    let is_start = world.gm().table().battle.is_none();
    let ambush =
        world.pick(&[None, None, Some(Side::Foes), Some(Side::Party)])?.filter(|_| is_start);
    let entrance = Entrance { groups_alike: !world.one_in(3), hidden, ambush };
    let gm = world.gm();
    gm.library.join_battle(&gm.table_id(), &chosen, &entrance).ok()
}

fn next_turn(world: &mut World) -> Option<()> {
    let ending = TurnCount::observe(world).filter(|battle| !battle.able.is_empty())?;
    world.turns.end_turn(&ending);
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
    world.turns.start_again();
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

fn switch_confirming(world: &mut World) -> Option<()> {
    world.gm().set_up(|setup| setup.confirms_damage = !setup.confirms_damage);
    Some(())
}

fn attack_as_a_group(world: &mut World) -> Option<()> {
    let (target, gm) = (any_fighter(world)?, world.gm());
    let (battle, cast, attack) = (gm.battle(), gm.cast(), gm.setup().attack);
    let group = battle.rows(&cast).into_iter().find(|row| row.len() > 1)?;
    let requests =
        group.iter().filter_map(|actor| attack.request(actor, std::slice::from_ref(&target)));
    let requests: Vec<_> = requests.filter(RollRequest::is_allowed).collect();
    let rolls = gm.library.attack_together(&gm.table_id(), &requests).unwrap();
    for (roll, request) in rolls.iter().zip(&requests) {
        rolling::check_as_shown(roll, request);
    }
    let ids: Vec<_> = rolls.iter().map(|roll| roll.id.clone()).collect();
    // The last digit of a roll's total stands in for the GM's whim.
    _ = gm.edit(|state, _| match rolls.first().and_then(|roll| roll.total()).unwrap_or(0) % 10 {
        1 => state.set_all_halved(&ids, true),
        2 => state.strike_all(&ids),
        3 => state.strike_all(&ids).and_then(|()| state.restore_all(&ids)),
        4 => state.apply_all(&ids),
        _ => Ok(()),
    });
    rolls.first().map(drop)
}

fn switch_half(world: &mut World) -> Option<()> {
    let gm = world.gm();
    let roll = gm.rolls().into_iter().find(|roll| roll.can_be_halved())?;
    gm.edit(|state, _| state.set_halved(&roll.id, !roll.is_halved())).ok()
}

fn drag_a_row(world: &mut World) -> Option<()> {
    let (fighter, other) = (any_fighter(world)?, any_fighter(world)?);
    edit_the_order(world, |battle, cast| battle.move_row(&fighter.id, &other.id, cast))
}

fn group_or_split(world: &mut World) -> Option<()> {
    let (fighter, fighters, splits) = (any_fighter(world)?, fighters(world)?, world.one_in(2));
    edit_the_order(world, |battle, cast| match splits {
        true => battle.split_group(&fighter.id, cast),
        false => battle.group_alike(&fighters, cast),
    })
}

fn hide_or_reveal(world: &mut World) -> Option<()> {
    let fighter = any_fighter(world)?;
    edit_the_order(world, |battle, _| battle.set_hidden(&fighter, !battle.hides(&fighter.id)))?;
    let table = world.gm().table();
    let public = PublicBattle::new(&table, table.battle.as_ref()?, &table.cast(), 0);
    let named = public.order.iter().map(|it| &it.character).chain(&public.turn).chain(&public.next);
    assert!(named.into_iter().all(|id| !table.battle.as_ref().unwrap().hides(id)));
    Some(())
}

fn reroll_reactions(world: &mut World) -> Option<()> {
    fighters(world)?;
    let gm = world.gm();
    gm.library.reroll_reactions(&gm.table_id()).ok()
}

fn give_or_end_a_condition(world: &mut World) -> Option<()> {
    let (fighter, other) = (any_fighter(world)?, any_fighter(world)?);
    let tag = AnyCondition::Tag(world.pick(&["Prone", "Stunned"])?.to_owned());
    if tag.is_on(&fighter.sheet) {
        world.gm().change(|state| state.end_condition(&fighter.id, &tag));
        return Some(());
    }
    let lasts =
        world.pick(&[Duration::Rounds(1), Duration::UntilNextTurnOf(other.id), Duration::Battle]);
    world
        .gm()
        .edit(|state, sources| state.give_condition(&fighter.id, &tag, lasts, sources.roll_id()))
        .ok()
}

fn hurt_several(world: &mut World) -> Option<()> {
    let before = fighters(world)?;
    let ids: Vec<_> =
        before.iter().filter(|_| world.one_in(3)).map(|actor| actor.id.clone()).collect();
    let changes = world.gm().change(|state| state.change_sheets(&ids, &|sheet| sheet.hurt(3)));
    if world.one_in(2) {
        world.gm().change(|state| state.undo_sheet_changes(&changes));
        assert_eq!(fighters(world)?, before);
    }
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
