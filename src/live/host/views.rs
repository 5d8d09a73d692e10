//! What each player may be told. Nothing reaches a player's device that is not put together here.

use crate::{
    library::Library,
    model::{
        Character, Table,
        live::{Admitted, Person, PublicBattle, PublicFighter, View},
    },
    play::{Battle, Fighter, Place},
    rules::id::{CharacterId, DeviceId, TableId},
};
use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

/// How many rolls the feed holds, and how many of a player's own are ruled on.
const FEED: usize = 12;
const RULINGS: usize = 30;

/// The character and the view of each of the devices that are `here` and have a seat.
pub fn views(
    library: &Library,
    id: &TableId,
    here: &[DeviceId],
) -> Option<BTreeMap<DeviceId, (CharacterId, Arc<View>)>> {
    let place = Place::Table(id.clone());
    let (table, live, play_log) =
        (library.table(id)?, library.live(&place)?, library.play_log(&place));
    let hosting = live.hosting()?;
    let seats: Vec<_> = hosting
        .seats
        .iter()
        .filter_map(|seat| Some((seat, &table.member(&seat.character)?.character)))
        .collect();
    let people: Vec<_> = seats
        .iter()
        .map(|(seat, character)| Person {
            name: character.title().to_owned(),
            here: here.contains(&seat.device),
        })
        .collect();
    let feed: Vec<_> =
        play_log.rolls.iter().filter_map(|roll| roll.headline()).take(FEED).collect();
    let fight = table.battle.as_ref().map(|battle| fight(battle, &table));
    let mut asked = HashMap::new();
    if let Some(sent_call) = hosting.open_call() {
        let party = table.present();
        asked.extend(
            party.iter().map(|actor| actor.id.clone()).zip(play_log.asked(sent_call, &party)),
        );
    }
    let view = |(seat, character): &(&Admitted, &Arc<Character>)| {
        let view = View {
            invite: table.invite(),
            revision: seat.revision,
            sheet: seat.sheet.clone(),
            cursor: seat.cursor.clone(),
            orders: seat.orders.clone(),
            gifts: table
                .gifts()
                .filter(|gift| seat.gifts.contains(&gift.id) && !character.has_accepted(gift))
                .cloned()
                .collect(),
            asked: asked.remove(&seat.character).flatten(),
            feed: feed.clone(),
            rulings: play_log.rulings(&seat.character).take(RULINGS).collect(),
            people: people.clone(),
            fight: fight.clone(),
        };
        (seat.device.clone(), (seat.character.clone(), Arc::new(view)))
    };
    Some(seats.iter().filter(|(seat, _)| here.contains(&seat.device)).map(view).collect())
}

fn fight(battle: &Battle, table: &Table) -> PublicBattle {
    let combatant = |fighter: &Fighter| {
        let character = &table.member(&fighter.character)?.character;
        Some(PublicFighter {
            character: character.id.clone(),
            name: character.title().to_owned(),
            down: !character.sheet.standing().is_up(),
        })
    };
    PublicBattle {
        round: battle.round,
        turn: battle.whose_turn().cloned(),
        order: battle.order.iter().filter_map(combatant).collect(),
    }
}
