//! What each player may be told. Nothing reaches a player's device that is not put together here.

use crate::{
    library::Library,
    model::{
        Character, limits,
        live::{
            AppliedRoll, Person, PublicBattle, PublicKey, RuledAnswer, RuledTarget, Ruling, View,
        },
    },
    play::{
        Attempt, Battle, Origin, Place, PlayLog, PlayerCall, PublicRoll, Roll, RollKind,
        TargetResult, public_view,
    },
    rules::id::{CharacterId, TableId},
};
use std::{
    cell::LazyCell,
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

const FEED_LENGTH: usize = 12;
/// How many of a player's own rolls are ruled on, and how many answers with their terms.
const RULINGS: usize = 30;
const RULED_ANSWERS: usize = 3;

/// The table's copy of the sheet, and the view, of each of the devices that are `here` and have a seat.
pub fn views(
    library: &Library,
    id: &TableId,
    here: &[PublicKey],
) -> BTreeMap<PublicKey, (Arc<Character>, View)> {
    let place = Place::Table(id.clone());
    let (live, log) = (library.live(&place), library.play_log(&place));
    let mut views = BTreeMap::new();
    let (Some(table), Some(setup), Some(host)) =
        (library.table(id), library.setup_for(&log), live.as_ref().and_then(|live| live.host()))
    else {
        return views;
    };
    let mut seats = Vec::new();
    let mut people = Vec::new();
    for seat in &host.seats {
        if let Some(member) = table.member(&seat.character) {
            let device = seat.holder.key().filter(|key| here.contains(key));
            seats.extend(device.map(|device| (device, seat, &member.character)));
            people
                .push(Person { name: member.character.title().to_owned(), here: device.is_some() });
        }
    }
    let cast = LazyCell::new(|| table.cast());
    let feed: Vec<_> =
        log.rolls.iter().filter_map(|roll| public_view(roll)).take(FEED_LENGTH).collect();
    let battle = table.battle.as_ref().map(|battle| {
        let is_in_battle =
            |it: &&PublicRoll| log.roll(&it.id).is_some_and(|roll| battle.includes(roll));
        PublicBattle::new(&table, battle, &cast, feed.iter().take_while(is_in_battle).count())
    });
    let loot = table.claimable();
    let mut calls = match setup.call.on_devices() {
        Some(sent) => PlayerCall::for_each_hero(sent, &log, &cast),
        None => HashMap::new(),
    };
    for (device, seat, character) in seats {
        let (mut feed, mut battle) = (feed.clone(), battle.clone());
        if let Some((public, own)) = battle.as_mut().zip(table.battle.as_ref()) {
            let hits = earlier_hits(&log, own, &seat.character, &feed);
            public.rolls += hits.len();
            feed.extend(hits);
        }
        let view = View {
            invite: table.invite(),
            session: host.session,
            cursor: seat.cursor.clone(),
            received: None,
            applied: applied_rolls(&log, &seat.character),
            gifts: table.gifts_waiting_for(character, &seat.gifts),
            loot: loot.clone(),
            call: calls.remove(&seat.character),
            feed,
            rulings: rulings(&log, &seat.character),
            people: people.clone(),
            battle,
        };
        views.insert(device, (character.clone(), view));
    }
    views
}

/// The hits on `character` since their last move that a long turn has pushed out of `feed`.
fn earlier_hits(
    log: &PlayLog,
    battle: &Battle,
    character: &CharacterId,
    feed: &[PublicRoll],
) -> Vec<PublicRoll> {
    let is_hurt = |it: &TargetResult| {
        it.defender.character == *character && it.applied.is_some_and(|health| health < 0)
    };
    let is_own_move = |roll: &Roll| roll.character == *character && !roll.targets().is_empty();
    let new = log.rolls.iter().take_while(|roll| battle.includes(roll) && !is_own_move(roll));
    new.filter(|roll| roll.targets().iter().any(is_hurt) && feed.iter().all(|it| it.id != roll.id))
        .filter_map(|roll| public_view(roll))
        .take(limits::SHORT_LIST - FEED_LENGTH)
        .collect()
}

/// Of each it gives only what the player sees on their own sheet.
fn applied_rolls(log: &PlayLog, character: &CharacterId) -> Vec<AppliedRoll> {
    let applied = |roll: &Arc<Roll>| {
        let target = roll.targets().iter().find(|it| it.defender.character == *character)?;
        let health = target.applied.filter(|health| *health != 0)?;
        Some(AppliedRoll {
            roll: roll.id.clone(),
            health: if roll.stands() { health } else { -health },
        })
    };
    log.rolls.iter().filter_map(applied).take(limits::SHORT_LIST).collect()
}

/// The table's word on the rolls that `character`'s device made, and on the attempts that the GM
/// rolled for them. A roll with no public view has none.
fn rulings(log: &PlayLog, character: &CharacterId) -> Vec<Ruling> {
    let mut rulings: Vec<Ruling> = Vec::new();
    for roll in log.rolls.iter().filter(|roll| roll.character == *character) {
        if rulings.len() == RULINGS {
            break;
        }
        let attempt =
            log.attempt(&roll.id).map(|attempt| Attempt { revision: 0, ..Attempt::clone(attempt) });
        let id = match &roll.origin {
            Origin::Player(id) => id,
            _ if attempt.is_some() => &roll.id,
            _ => continue,
        };
        let Some(public) = public_view(roll) else { continue };
        let has_room =
            rulings.iter().filter(|ruling| ruling.answer.is_some()).count() < RULED_ANSWERS;
        let is_for_call = roll.occasion().is_some_and(|occasion| occasion.call.is_some());
        let answer =
            roll.throw().filter(|_| has_room && is_for_call && roll.origin != Origin::Here);
        let on_target = |target: &TargetResult| RuledTarget {
            character: target.defender.character.clone(),
            outcome: target.outcome,
        };
        rulings.push(Ruling {
            roll: id.clone(),
            outcome: public.outcome,
            marked: matches!(roll.kind, RollKind::Check { marked: true, .. }),
            status: public.status,
            targets: roll.targets().iter().map(on_target).collect(),
            answer: answer.map(|throw| RuledAnswer {
                terms: throw.terms.clone(),
                target: public.target().cloned(),
            }),
            attempt,
        });
    }
    rulings
}
