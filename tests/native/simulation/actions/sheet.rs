//! A player rolls from their own sheet.

use super::Action;
use crate::{
    simulation::{rolling, world::World},
    support::{
        device::{edit, link_from, seat},
        pictures::portrait,
        state_of_play,
    },
};
use skillwright::{
    model::{
        Character, Gear, KitItem,
        live::PublicFighter,
        setup::{Purpose, RollButton, Subject},
    },
    play::{Defender, RollRequest},
    rules::{
        atomic,
        atomic::{Skill, TargetChoice},
        dice::Dice,
        game::{Game, Sheet},
        id::Id,
        names::Named,
        shelf::Shelf,
    },
};

pub const ACTIONS: &[Action] = &[
    Action::new("tap a skill", 8, tap_a_skill).using_modifiers().only_in(Game::Atomic),
    Action::new("choose what a skill is for", 2, choose_a_purpose).only_in(Game::Atomic),
    Action::new("use a move", 9, use_a_move).using_modifiers(),
    Action::new("roll Reaction", 2, roll_reaction).using_modifiers().only_in(Game::Atomic),
    Action::new("tap a skill or a weapon", 16, tap_a_row).using_modifiers().only_in(Game::Arcade),
    Action::new("switch attacking with skills", 1, switch_attacking).only_in(Game::Arcade),
    Action::new("type a defence", 1, type_a_defence),
    Action::new("roll any dice", 1, roll_any_dice),
    Action::new("take a wound", 1, take_a_wound),
    Action::new("rest", 3, rest),
    Action::new("add to the inventory", 1, add_to_the_inventory),
    Action::new("take a suggestion", 1, take_a_suggestion),
    Action::new("change some gear", 1, change_some_gear),
    Action::new("change the portrait", 1, change_the_portrait),
    Action::new("spend a new point", 1, spend_a_new_point),
    Action::new("undo or redo an edit", 2, undo_or_redo),
    Action::new("send the sheet by link", 1, send_the_sheet),
];

fn tap_a_skill(world: &mut World) -> Option<()> {
    let (player, skill) = (world.any_player(), world.pick(&Skill::ALL[..3])?);
    let request = world.tab(player).sheet_request(|requests| requests.skill(skill));
    rolling::tap(world, player, &RollButton::Skill(skill), &request).map(drop)
}

fn choose_a_purpose(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let sheet = world.tab(player).character().sheet.atomic()?.clone();
    let target = world.pick(&[TargetChoice::Number(18), TargetChoice::None])?;
    let purpose = world.pick(&[
        Purpose::Check,
        Purpose::Aid { target: 15 },
        Purpose::RollOff { against: 5 },
    ])?;
    world.tab(player).set_up(|setup| {
        setup.choose_target(target, &sheet);
        setup.purpose = purpose;
    });
    Some(())
}

/// On a few of the fighters of a live battle, or else on the player themselves or on nobody.
fn use_a_move(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let own = world.tab(player).character();
    let (chosen, _) = world.pick(&[own.sheet.moves(), own.sheet.skill_attacks()].concat())?;
    let fighters = world.tab(player).sheet_request(|requests| {
        Some(
            requests.guest?.battle()?.order.iter().map(PublicFighter::defender).collect::<Vec<_>>(),
        )
    });
    let myself = Defender { character: own.id.clone(), who: own.name.clone(), defence: None };
    let heals = own.sheet.move_roll(&chosen)?.heals();
    let mut targets = fighters.unwrap_or_else(|| heals.then_some(myself).into_iter().collect());
    let odds = if targets.len() > 1 { 4 } else { 2 };
    targets.retain(|_| world.one_in(odds));
    let request = world.tab(player).sheet_request(|requests| requests.of_move(&chosen, targets))?;
    rolling::tap(world, player, &RollButton::Move, &request).map(drop)
}

fn roll_reaction(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let request = world.tab(player).sheet_request(|requests| requests.reaction())?;
    rolling::tap(world, player, &RollButton::Move, &request).map(drop)
}

fn tap_a_row(world: &mut World) -> Option<()> {
    let (player, wants_weapon) = (world.any_player(), world.one_in(2));
    let mut rows = Subject::all(world.tab(player).character().sheet.arcade()?);
    rows.retain(|row| row.is_weapon() == wants_weapon);
    let subject = world.pick(&rows)?;
    let request = world.tab(player).sheet_request(|requests| requests.row(&subject))?;
    rolling::tap(world, player, &RollButton::Row(subject), &request).map(drop)
}

fn switch_attacking(world: &mut World) -> Option<()> {
    let player = world.any_player();
    world.tab(player).set_up(|setup| setup.arcade.attacking = !setup.arcade.attacking);
    Some(())
}

fn type_a_defence(world: &mut World) -> Option<()> {
    let (player, defence) = (world.any_player(), Some(world.face() + 5));
    world.tab(player).set_up(|setup| {
        setup.defense = defence;
        setup.arcade.defence = defence;
    });
    Some(())
}

fn roll_any_dice(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let request =
        RollRequest::free_dice(&world.tab(player).character().actor(), Dice::of(3, 6), "Luck");
    rolling::tap(world, player, &RollButton::Other, &request).map(drop)
}

fn take_a_wound(world: &mut World) -> Option<()> {
    let (player, amount) = (world.any_player(), world.face());
    let phone = world.tab(player);
    phone.library.play(&phone.character_id(), |sheet| sheet.hurt(amount)).ok()
}

fn rest(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let phone = world.tab(player);
    let rest = |sheet: &mut Sheet| {
        sheet.heal(10);
        match sheet {
            Sheet::Atomic(sheet) => sheet.rest(atomic::Rest::Full),
            Sheet::Arcade(sheet) => sheet.regain_mana(3),
        }
    };
    phone.library.play(&phone.character_id(), rest).ok()
}

fn add_to_the_inventory(world: &mut World) -> Option<()> {
    let player = world.any_player();
    edit_own(world, player, |own| _ = own.kit.receive(KitItem::new("Torch", 1)));
    Some(())
}

fn edit_own(world: &mut World, player: usize, change: impl FnOnce(&mut Character)) {
    let phone = world.tab(player);
    let id = phone.character_id();
    edit(&mut phone.library, id.as_str(), change);
}

/// Not one that moves the Hit Points, by which the properties count wounds.
fn take_a_suggestion(world: &mut World) -> Option<()> {
    let (player, shelf) =
        (world.any_player(), world.pick(&[Shelf::Powers, Shelf::Gear, Shelf::Feats])?);
    let game = world.tab(player).character().sheet.game();
    let suggestion = world.pick(&shelf.all(game)).filter(|it| it.name() != "Tough")?;
    edit_own(world, player, |own| own.add_suggestion(suggestion));
    Some(())
}

/// The coins that the GM gives are left alone, since they are counted at the end.
fn change_some_gear(world: &mut World) -> Option<()> {
    let (player, face) = (world.any_player(), world.face());
    let all = world.tab(player).character().gear();
    let gear = world.pick(&all).filter(|gear| gear.name != "Coins")?;
    edit_own(world, player, |own| match face % 4 {
        0 => own.remove_gear(&gear.id),
        1 => _ = own.give_an_effect(&gear.id),
        2 => own.equip_in_kit(&gear.id, !gear.is_equipped),
        _ => own.save_gear(Gear { quantity: face % 3, ..gear }),
    });
    Some(())
}

fn change_the_portrait(world: &mut World) -> Option<()> {
    let (player, face) = (world.any_player(), world.face());
    edit_own(world, player, |own| own.portrait = (face > 5).then(|| portrait(&face.to_string())));
    Some(())
}

fn spend_a_new_point(world: &mut World) -> Option<()> {
    let (player, skill) = (world.any_player(), world.pick(Skill::ALL)?);
    let raised = match world.tab(player).character().sheet.clone() {
        Sheet::Atomic(sheet) => Sheet::Atomic(
            atomic::Sheet { level: sheet.level + 1, ..sheet }.with_skill_point(skill)?,
        ),
        Sheet::Arcade(mut sheet) => {
            sheet.settings.budget = Some(sheet.spent().total() + 1);
            Sheet::Arcade(sheet.with_skill_point(&world.pick(&sheet.skills)?.id)?)
        }
    };
    edit_own(world, player, |own| own.sheet = raised);
    Some(())
}

fn undo_or_redo(world: &mut World) -> Option<()> {
    let (player, wants_redo) = (world.any_player(), world.one_in(2));
    let phone = world.tab(player);
    let before = phone.character();
    match phone.library.undo_and_redo(&before.id) {
        [_, Some(_)] if wants_redo => phone.library.redo(&before.id).unwrap(),
        [Some(_), _] => phone.library.undo(&before.id).unwrap(),
        _ => return None,
    }
    let after = phone.character();
    let mut played_as_before = after.sheet.without_play();
    played_as_before.take_play(&before.sheet);
    assert_eq!(state_of_play(&after.sheet), state_of_play(&played_as_before));
    Some(())
}

fn send_the_sheet(world: &mut World) -> Option<()> {
    let player = world.any_player();
    let phone = world.tab(player);
    let link = link_from(&phone.library, phone.character_id().as_str());
    let order = |world: &mut World| world.gm().play_log().battle.unwrap_or_default().order;
    let before = order(world);
    seat(&mut world.gm().library, link);
    for (old, new) in before.iter().zip(order(world)) {
        world.turns.substitute(&old.character, &new.character);
    }
    Some(())
}
