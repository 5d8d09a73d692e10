//! What people do. Each action gives `None` if it was not possible.

use super::{
    edits,
    exchange::{self, Choices, Parcel},
    live,
    values::{COINS, HEALTH, MANA},
    world::{DEVICES, GMS, PHONES, World},
};
use crate::support::device::{Device, edit};
use skillwright::{
    format::link::Link,
    model::{Character, Document, Gift, GiftContent, KitItem, Table, limits, versions::Section},
    rules::{
        game::Sheet,
        id::{Id, Ref},
    },
};

/// Its name, how often it is chosen against the others, who does it, and what it does.
type Action = (&'static str, usize, &'static [usize], fn(&mut World, usize) -> Option<()>);

const ACTIONS: &[Action] = &[
    ("edit the sheet", 16, &PHONES, edit_the_sheet),
    ("edit the sheet and undo that", 3, &PHONES, edit_and_undo),
    ("undo or redo", 4, &PHONES, undo_or_redo),
    ("edit the table", 16, &GMS, edit_the_table),
    ("remove someone and undo that", 2, &GMS, unseat_and_undo),
    ("play", 20, &DEVICES, play),
    ("spend or find coins", 6, &PHONES, spend_or_find_coins),
    ("give a gift", 2, &GMS, give_a_gift),
    ("send a link", 8, &DEVICES, send_a_link),
    ("send a file", 10, &DEVICES, send_a_file),
    ("make a backup", 2, &DEVICES, make_a_backup),
    ("open something", 26, &DEVICES, open_something),
    ("start again on a wiped device", 1, &DEVICES, wipe),
    ("run out of storage", 2, &DEVICES, fill_storage),
    ("free some storage", 4, &DEVICES, free_storage),
    ("reload", 4, &DEVICES, reload),
    ("sit down at a live table", 5, &PHONES, live::sit_down),
    ("end the evening", 1, &GMS, live::end_the_evening),
    ("lose the network", 3, &DEVICES, live::lose_the_network),
    ("get the network back", 5, &DEVICES, live::get_the_network_back),
    ("answer a question", 6, &PHONES, live::answer_a_question),
    ("take the table's newer sheet", 4, &PHONES, live::take_the_newer_sheet),
    ("accept a gift", 5, &PHONES, live::accept_a_gift),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ACTIONS.iter().map(|action| action.0)
}

/// Someone does something, messages travel, and all is checked. Gives the name of what was done.
pub fn take_one(world: &mut World) -> Option<&'static str> {
    let tickets = ACTIONS.iter().flat_map(|action| std::iter::repeat_n(action, action.1));
    let &(name, _, devices, take) = world.random.pick(tickets)?;
    let device = world.any_of(devices);
    world.story.push(format!("{device}: {name}"));
    let taken = take(world, device);
    world.check();
    world.step();
    world.check();
    taken.map(|()| name)
}

/// Most edits wait for the one before, so that the ledger can say just how most fields must end.
fn goes_ahead(world: &mut World, device: usize, after: &Document) -> Option<()> {
    let contested =
        world.ledger.would_contest(device, &world.values(device), &world.values_of(after));
    let is_a_pool = |group: &String| [HEALTH, MANA, COINS].contains(&group.as_str());
    let is_allowed = contested.is_empty()
        || (!world.is_orderly && (contested.iter().all(is_a_pool) || world.random.one_in(2)));
    is_allowed.then_some(())
}

fn edited_sheet(world: &mut World, phone: usize) -> Option<Character> {
    let before = world.sheet(phone);
    let mut after = Character::clone(&before);
    edits::edit_character(&mut after, &mut world.random);
    (after != *before).then_some(after)
}

fn save_sheet(world: &mut World, phone: usize, sheet: Character) {
    let id = sheet.id.clone();
    edit(&mut world.tab(phone).library, id.as_str(), |held| *held = sheet);
}

fn edit_the_sheet(world: &mut World, phone: usize) -> Option<()> {
    let after = edited_sheet(world, phone)?;
    goes_ahead(world, phone, &after.clone().into())?;
    // Whoever removes a Power after a shortened code removes a text that they have not seen.
    let before = world.document(phone);
    let versions = before.versions();
    let powers = |sheet: &Sheet| match sheet {
        Sheet::Atomic(sheet) => sheet.powers.len(),
        Sheet::Arcade(sheet) => sheet.feats.len(),
    };
    if *versions.seen_in(Section::Details) != versions.seen
        && powers(&after.sheet) < powers(&world.sheet(phone).sheet)
    {
        world.ledger.note_choice("hero build".to_owned());
    }
    world.edit(phone, |world| save_sheet(world, phone, after));
    Some(())
}

fn spend_or_find_coins(world: &mut World, phone: usize) -> Option<()> {
    let mut after = Character::clone(&world.sheet(phone));
    let coins = after.kit.inventory.iter_mut().find(|item| item.name == "Coins")?;
    coins.quantity += world.random.pick([-3, -2, -1, 2])?;
    goes_ahead(world, phone, &after.clone().into())?;
    world.edit(phone, |world| save_sheet(world, phone, after));
    Some(())
}

/// That is no change, so the ledger does not hear of it.
fn edit_and_undo(world: &mut World, phone: usize) -> Option<()> {
    let (after, id) = (edited_sheet(world, phone)?, world.hero.clone());
    world.story.push(format!("  {:?}", world.document(phone).changes_to(&after.clone().into())));
    save_sheet(world, phone, after);
    let tab = world.tab(phone);
    tab.library.undo(&id).unwrap();
    // A reload would bring back an edit that fitted in storage, if its undo did not.
    if !tab.library.is_saved(&tab.place) {
        let quota = tab.device.quota.take();
        tab.library.save_after_clearing();
        tab.device.quota.set(quota.map(|_| tab.device.used()));
    }
    Some(())
}

fn undo_or_redo(world: &mut World, phone: usize) -> Option<()> {
    let id = world.hero.clone();
    let [undo, redo] = world.tab(phone).library.undo_and_redo(&id);
    let is_redo = redo.is_some() && world.random.one_in(2);
    let what = if is_redo { redo } else { undo }?;
    world.story.push(format!("  {} {what}", if is_redo { "redo" } else { "undo" }));
    let step = |world: &mut World| {
        let library = &mut world.tab(phone).library;
        if is_redo { library.redo(&id) } else { library.undo(&id) }.unwrap();
    };
    // Undoing a merge only forgets what it brought, which will come again.
    if what.starts_with("Update from") {
        step(world);
        world.forget_progress(phone);
    } else {
        world.edit(phone, step);
    }
    Some(())
}

fn edit_the_table(world: &mut World, gm: usize) -> Option<()> {
    let mut after = Table::clone(&world.tab(gm).table());
    edits::edit_table(&mut after, &world.hero, &mut world.random);
    goes_ahead(world, gm, &after.clone().into())?;
    world.edit(gm, |world| world.tab(gm).edit_table(|table| *table = after));
    Some(())
}

fn unseat_and_undo(world: &mut World, gm: usize) -> Option<()> {
    let table = world.tab(gm).table();
    let id = &world.random.pick(table.npcs.iter().chain(table.member(&world.hero)))?.character.id;
    world.story.push(format!("  {id}"));
    let tab = world.tab(gm);
    if tab.device.quota.get().is_some() {
        return None;
    }
    let binned = tab.library.unseat(&table.id, id).unwrap();
    tab.library.restore(&binned).unwrap();
    Some(())
}

fn play(world: &mut World, device: usize) -> Option<()> {
    let before = world.sheet(device);
    let mut after = Character::clone(&before);
    edits::play(&mut after.sheet, &mut world.random);
    if !stays_within_bounds(world, &before.sheet, &after.sheet) {
        return None;
    }
    let id = world.hero.clone();
    let played = |sheet: &mut Sheet| sheet.take_play(&after.sheet);
    match world.document(device) {
        Document::Character(_) => {
            goes_ahead(world, device, &after.clone().into())?;
            world.edit(device, |world| world.tab(device).library.play(&id, played).unwrap());
        }
        Document::Table(table) => {
            let mut table = Table::clone(&table);
            table.play(&id, played);
            goes_ahead(world, device, &table.clone().into())?;
            world.edit(device, |world| world.tab(device).edit_table(|held| *held = table));
        }
    }
    Some(())
}

/// Whether no merge can take a pool above its maximum, or in Arcade below 0, so that it is a plain sum.
fn stays_within_bounds(world: &World, before: &Sheet, after: &Sheet) -> bool {
    let pools = [(HEALTH, before.health(), after.health()), (MANA, before.mana(), after.mana())];
    pools.into_iter().all(|(name, before, after)| {
        let Some((before, after)) = before.zip(after) else { return true };
        let amounts = world.ledger.amounts(name);
        let taken: i32 = amounts.iter().filter(|amount| **amount > 0).sum();
        let given_back = taken - amounts.iter().sum::<i32>();
        match before.now - after.now {
            0 => true,
            ..0 => given_back <= after.max - after.now,
            more => world.sheet(GMS[0]).sheet.atomic().is_some() || taken + more <= after.max,
        }
    })
}

fn give_a_gift(world: &mut World, gm: usize) -> Option<()> {
    let name = format!("Gift {}", world.random.unique_word());
    let (table, now) = (world.tab(gm).table(), world.tab(gm).library.now());
    if table.gifts().count() >= limits::SHORT_LIST / 2 {
        return None;
    }
    let gift = Gift {
        id: world.tab(gm).library.new_id(),
        table: table.reference(),
        game: table.settings.game(),
        to: Some(Ref { id: world.hero.clone(), name: String::new() }),
        content: GiftContent::Item(KitItem::new(&name, 1)),
    };
    world.edit(gm, |world| world.tab(gm).edit_table(|table| table.give(gift, now)));
    Some(())
}

/// A whole link, or one of the shorter ones that fit in a QR code.
fn send_a_link(world: &mut World, device: usize) -> Option<()> {
    let whole = Link::Character(world.sheet(device));
    let (link, left_out) =
        world.random.pick(whole.shortenings().into_iter().chain([(whole, "")]))?;
    world.story.push(format!("  as {}, without [{left_out}]", world.parcels.len()));
    world.parcels.push(Parcel::link(&link));
    world.may_have_shared[device] = true;
    Some(())
}

fn send_a_file(world: &mut World, device: usize) -> Option<()> {
    world.story.push(format!("  as {}", world.parcels.len()));
    world.parcels.push(Parcel::file(world.document(device)));
    world.ledger.note_safe(device);
    Some(())
}

fn make_a_backup(world: &mut World, device: usize) -> Option<()> {
    exchange::send_backup(world, device);
    Some(())
}

/// Mostly something recent, and now and then something from long ago.
fn choose_parcel(world: &mut World, fits: impl Fn(&Parcel) -> bool) -> Option<Parcel> {
    let latest = if world.random.one_in(4) { usize::MAX } else { 3 };
    let fitting = world.parcels.iter().enumerate().rev().filter(|(_, parcel)| fits(parcel));
    let (index, parcel) = world.random.pick(fitting.take(latest))?;
    world.story.push(format!("  opens {index}"));
    Some(parcel.clone())
}

fn open_something(world: &mut World, device: usize) -> Option<()> {
    let parcel = choose_parcel(world, |parcel| parcel.can_be_opened_on(device))?;
    exchange::open(world, device, &parcel, Choices::Default)
}

/// Its last backup may turn up only later.
fn wipe(world: &mut World, device: usize) -> Option<()> {
    exchange::send_backup(world, device);
    let parcel = choose_parcel(world, |parcel| parcel.can_start(device))?;
    world.tab(device).device = Device::default();
    world.network.reload(device);
    world.forget_progress(device);
    exchange::open(world, device, &parcel, Choices::Default)
}

fn fill_storage(world: &mut World, device: usize) -> Option<()> {
    let room = world.random.pick([0, 0, 40, 400])?;
    world.tab(device).device.leave_room(room);
    Some(())
}

fn free_storage(world: &mut World, device: usize) -> Option<()> {
    world.tab(device).device.quota.take().map(drop)
}

/// Unsaved edits are lost if they have reached nobody. If it is not clear which have, a backup is
/// made first, which may turn up only later.
fn reload(world: &mut World, device: usize) -> Option<()> {
    let tab = world.tab(device);
    if !tab.library.is_saved(&tab.place) {
        if !world.may_have_shared[device] {
            world.story.push("  loses what is unsaved".to_owned());
            world.ledger.drop_unsaved(device);
        } else if has_all_reached_another_device(world, device) {
            world.ledger.note_safe(device);
        } else {
            exchange::send_backup(world, device);
        }
        world.forget_progress(device);
    }
    world.network.reload(device);
    Some(())
}

fn has_all_reached_another_device(world: &World, device: usize) -> bool {
    let has_saved_it = |other: usize| {
        let tab = &world.network.tabs[other];
        tab.library.is_saved(&tab.place)
            && world.sheet(other).shared_digest() == world.sheet(device).shared_digest()
    };
    world.ledger.unsaved_fields(device).all(|field| field.is_shared_with_gm())
        && DEVICES.into_iter().any(has_saved_it)
}
