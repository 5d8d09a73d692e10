//! Random edits to every kind of part. Each that writes anything writes a word of its own.

use super::{
    random::Random,
    values::{is_gift, is_kept_version},
};
use crate::support::pictures::portrait;
use skillwright::{
    model::{
        Character, KitItem, Table,
        prep::{PrepContent, PrepKind},
    },
    play::{Battle, Challenge, SheetChange},
    rules::{
        arcade::Feat,
        atomic::{Archetype, Condition, Power, Recharge},
        game::{Settings, Sheet},
        id::{ById, CharacterId, Id},
        names::Named,
    },
};
use std::sync::Arc;

/// Anything but the state of play.
pub fn edit_character(character: &mut Character, random: &mut Random) {
    let word = random.unique_word();
    match random.below(17) {
        16 => character.portrait = (!random.one_in(4)).then(|| portrait(&word)),
        0 => character.name = word,
        1 => character.look.concept = word,
        2..=3 => character.notes = if random.one_in(4) { String::new() } else { word },
        4..=5 => edit_kit(&mut character.kit.counters, word, random),
        6..=10 => edit_kit(&mut character.kit.inventory, word, random),
        11..=12 => edit_build(&mut character.sheet, word, random),
        _ => describe(&mut character.sheet, word, random),
    }
}

fn edit_kit(items: &mut Vec<KitItem>, word: String, random: &mut Random) {
    let own = items.iter().filter(|item| {
        item.name != "Coins" && !is_gift(&item.name) && !is_kept_version(&item.name)
    });
    match (random.pick(own.map(|item| item.id.clone())), random.below(4)) {
        (Some(id), 0) => items.remove_id(&id),
        (Some(id), 1) => items.change(&id, |item| item.name = word),
        // Two devices may add the same thing, and one may add again what was removed.
        (_, 2) if items.by_id(&Id::of_name("Lamp")).is_none() => {
            items.push(KitItem { name: word, ..KitItem::new("Lamp", 1) })
        }
        _ => items.push(KitItem::new(&word, 1)),
    }
}

fn edit_build(sheet: &mut Sheet, word: String, random: &mut Random) {
    match (sheet, random.below(4)) {
        (Sheet::Atomic(sheet), 0) => sheet.native_language = word,
        (Sheet::Arcade(sheet), 0) => sheet.native_language = word,
        (Sheet::Atomic(sheet), 1) => sheet.powers.truncate(sheet.powers.len().max(2) - 1),
        (Sheet::Arcade(sheet), 1) => sheet.feats.truncate(sheet.feats.len().max(2) - 1),
        (Sheet::Atomic(sheet), _) => {
            let recharge = Recharge::ALL[1];
            sheet.powers.add(Power { recharge, ..Power::new(&word, Archetype::Mystic) });
        }
        (Sheet::Arcade(sheet), _) => _ = sheet.add_feat(Feat::new(&word)),
    }
}

fn describe(sheet: &mut Sheet, word: String, random: &mut Random) {
    let text = match sheet {
        Sheet::Atomic(sheet) => random.pick(sheet.powers.iter_mut().map(|power| &mut power.text)),
        Sheet::Arcade(sheet) => random.pick(sheet.feats.iter_mut().map(|feat| &mut feat.text)),
    };
    if let Some(text) = text {
        *text = word;
    }
}

/// A wound, a heal, a cost, a condition or a tag.
pub fn play(sheet: &mut Sheet, random: &mut Random) {
    let amount = 1 + random.below(3) as i32;
    match (random.below(9), sheet) {
        (0..=2, sheet) => sheet.hurt(amount),
        // Unlike a heal, this gives back just as much to someone who is below 0.
        (3, sheet) => SheetChange::Health(amount).apply(sheet),
        (4, sheet) if sheet.tags().len() > 1 => _ = sheet.tags_mut().remove(0),
        (4, sheet) => sheet.tags_mut().push(random.unique_word()),
        (5..=6, Sheet::Atomic(sheet)) => sheet.toggle(Condition::ALL[random.below(4)]),
        (5..=6, Sheet::Arcade(sheet)) => sheet.spend_mana(amount),
        // The first Power or feat is never removed.
        (_, Sheet::Atomic(sheet)) => {
            if let Some(id) = sheet.powers.first().map(|power| power.id.clone())
                && !sheet.play.spent.remove(&id)
            {
                sheet.play.spent.insert(id);
            }
        }
        (_, Sheet::Arcade(sheet)) => {
            if let Some(id) = sheet.feats.first().map(|feat| feat.id.clone()) {
                sheet.switch(&id, sheet.play.off.contains(&id));
            }
        }
    }
}

/// Anything but the sheet of `hero`, and gifts.
pub fn edit_table(table: &mut Table, hero: &CharacterId, random: &mut Random) {
    let number = random.unique_number();
    let word = format!("#{number}");
    match random.below(23) {
        0 => table.name = word,
        1 => match &mut table.settings {
            Settings::Atomic(settings) => settings.languages = vec![word],
            Settings::Arcade(settings) => settings.budget = Some(number),
        },
        2..=3 => table.notes = if random.one_in(4) { String::new() } else { word },
        4 => table.change_seat(hero, |seat| seat.notes = word),
        5 => table.change_seat(hero, |seat| seat.absent = !seat.absent),
        6 if random.one_in(3) => table.battle = None,
        6 => table.battle = Some(Battle { round: number, ..Battle::default() }),
        7..=11 => edit_challenges(table, word, random),
        18.. => edit_notes(table, word, random),
        _ => edit_npcs(table, word, random),
    }
}

fn edit_challenges(table: &mut Table, word: String, random: &mut Random) {
    let own = table.challenges.iter().filter(|challenge| !is_kept_version(&challenge.name));
    match (random.pick(own.map(|challenge| challenge.id.clone())), random.below(5)) {
        (Some(id), 0) => {
            table.challenges.retain(|challenge| challenge.id != id);
            table.running.take_if(|running| *running == id);
        }
        (Some(id), 1..=2) => table.change_challenge(&id, |challenge| challenge.name = word),
        (Some(id), 3) => table.running = Some(id),
        _ => {
            let new = Challenge::new(Id::of_name(&word));
            table.challenges.push(Arc::new(Challenge { name: word, ..new }));
        }
    }
}

fn edit_notes(table: &mut Table, word: String, random: &mut Random) {
    let own = table.prep.iter().filter(|item| !is_kept_version(&item.content.name));
    match (random.pick(own.map(|item| item.id().clone())), random.below(5)) {
        (Some(id), 0) => table.remove_prep(&id),
        (Some(id), 1..=2) => table.edit_prep(&id, |note| note.name = word),
        (Some(id), 3) => table.reach(&id, random.unique_number().into()),
        _ => {
            let new = PrepContent::new(Id::of_name(&word), PrepKind::Note);
            table.add_prep(PrepContent { name: word, ..new }, None);
        }
    }
}

fn edit_npcs(table: &mut Table, word: String, random: &mut Random) {
    let own = table.npcs.iter().filter(|npc| !is_kept_version(&npc.character.name));
    match (random.pick(own.map(|npc| npc.character.id.clone())), random.below(6)) {
        (Some(id), 0) => table.remove(&id),
        (Some(id), 1) => table.edit_npc(&id, |npc| npc.name = word),
        (Some(id), 2) => table.edit_npc(&id, |npc| npc.look.concept = word),
        (Some(id), 3) => table.change_seat(&id, |seat| seat.notes = word),
        (Some(id), 4) => table.play(&id, |sheet| sheet.hurt(1)),
        _ => {
            let id = Id::of_name(&word);
            table.add_npcs(&Character { name: word, ..Character::npc(&table.settings) }, 1, &id);
        }
    }
}
