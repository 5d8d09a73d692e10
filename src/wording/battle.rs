//! A battle in words.

use super::public;
use crate::{
    live::BattleNews,
    model::live::{PublicBattle, TimedCondition},
    play::{
        Actor, PublicDetail, PublicRoll, Roll, RollKind, RollStatus, Visibility,
        battle::summary::Tally, public_view,
    },
    rules::{
        breakdown::plain,
        check::Outcome,
        names::{Named, count, joined, split_number},
    },
};

pub fn news(news: BattleNews) -> &'static str {
    match news {
        BattleNews::Started => "A battle has begun.",
        BattleNews::YouAreNext => "You're next.",
        BattleNews::YourTurn => "Your turn.",
        BattleNews::Ended => "The battle is over.",
    }
}

/// "Sable", or "Drone ×3" for a group whose first is "Drone 1".
pub fn row_name(first: &str, fighters: usize) -> String {
    if fighters > 1 { format!("{} ×{fighters}", split_number(first).0) } else { first.to_owned() }
}

/// "Sable's turn", or "Drone group's turn".
pub fn whose_turn(first: &str, fighters: usize) -> String {
    match fighters {
        0 | 1 => format!("{first}'s turn"),
        _ => format!("{} group's turn", split_number(first).0),
    }
}

/// "Round 2 · Sable's turn".
pub fn round_and_turn(battle: &PublicBattle) -> String {
    let row =
        battle.rows().find(|row| row.iter().any(|it| Some(&it.character) == battle.turn.as_ref()));
    let turn = row.map(|row| whose_turn(&row[0].name, row.len())).unwrap_or_default();
    joined(&[&format!("Round {}", battle.round), &turn], " · ")
}

/// "Stunned · 1 round".
pub fn condition(timed: &TimedCondition) -> String {
    let left = match timed.rounds {
        Some(0) => "ends this round".to_owned(),
        Some(rounds) => count(rounds, "round"),
        None => String::new(),
    };
    joined(&[timed.condition.name(), &left], " · ")
}

/// "Enforcer hit you", for the player whose character has the name `own`.
pub fn headline(roll: &PublicRoll, own: &str) -> String {
    let who = if roll.who == own && !roll.is_by_npc() { "You" } else { &roll.who };
    let Some(targets) = roll.targets().filter(|targets| targets.count > 0) else {
        return joined(&[who, &public::verdict(roll)], " · ");
    };
    let name = |name: &String| match name {
        _ if name != own => name.clone(),
        _ if who == "You" => "yourself".to_owned(),
        _ => "you".to_owned(),
    };
    let whom = match targets.names.iter().map(name).collect::<Vec<_>>() {
        names if names.is_empty() => count(targets.count, "target"),
        names => names.join(" and "),
    };
    match roll.outcome {
        Outcome::Total => format!("{who} healed {whom}"),
        Outcome::Unjudged => format!("{who} attacked {whom}"),
        _ if targets.hits == 0 => format!("{who} missed {whom}"),
        _ if targets.hits < targets.count => {
            format!("{who} hit {} of {}", targets.hits, targets.count)
        }
        outcome if outcome.is_critical() => format!("{who} critically hit {whom}"),
        _ => format!("{who} hit {whom}"),
    }
}

/// A headline and its detail, for the GM. `None` for a roll that is no part of the fighting.
pub fn in_brief(roll: &Roll) -> Option<(String, String)> {
    let note = match roll.status {
        RollStatus::Struck => "struck out",
        _ if roll.visibility.is_secret() => "secret",
        _ => "",
    };
    if let RollKind::Reaction { .. } = roll.kind {
        return Some((roll.who.clone(), joined(&[&roll.what.to_string(), note], " · ")));
    }
    let whole = public_view(&Roll { visibility: Visibility::Public, ..roll.clone() })?;
    whole.targets()?;
    Some((headline(&whole, ""), joined(&[&detail(&whole), note], " · ")))
}

/// What goes under its [`headline`]: "Shock baton · 15 damage".
pub fn detail(roll: &PublicRoll) -> String {
    if roll.targets().is_none_or(|targets| targets.count == 0) {
        return public::matchup(roll);
    }
    let damage = match roll.detail {
        PublicDetail::Attack { damage, .. } | PublicDetail::NpcMove { damage, .. } => damage,
        _ => None,
    };
    detail_with(roll, damage)
}

/// The same for an attack, with no `damage` where that is shown beside it.
pub fn detail_with(roll: &PublicRoll, damage: Option<i32>) -> String {
    let damage = damage.map(|it| format!("{it} damage")).unwrap_or_default();
    let given = roll.targets().and_then(|it| it.given.as_ref()).map_or("", |it| it.name());
    joined(&[&roll.what.to_string(), &damage, given], " · ")
}

/// "Dealt 31 · healed 8 · 12 of 46".
pub fn tally(tally: &Tally) -> String {
    let healed = if tally.healed > 0 { format!("healed {}", tally.healed) } else { String::new() };
    joined(&[&format!("Dealt {}", tally.dealt), &healed, &tally.actor.sheet.brief_state()], " · ")
}

/// The largest group whose row has room for each one's health.
const NUMBERED_GROUP: usize = 6;

/// "31 of 46". For a group it is "12 · 0 · 9", or if that is too long, "1 down".
pub fn row_health(row: &[Actor]) -> String {
    let down = row.iter().filter(|actor| !actor.sheet.health_status().is_up()).count();
    match (row, down) {
        ([one], 0) => one.sheet.health().map_or("no health".to_owned(), |pool| pool.to_string()),
        ([one], _) if one.takes_turns() => {
            let left = one.sheet.health().map(|pool| pool.to_string()).unwrap_or_default();
            joined(&[one.sheet.health_status().name(), &left], " · ")
        }
        ([one], _) => one.sheet.health_status().name().to_owned(),
        _ if row.len() <= NUMBERED_GROUP => {
            let left = row.iter().filter_map(|actor| Some(plain(actor.sheet.health()?.now)));
            left.collect::<Vec<_>>().join(" · ")
        }
        (_, 0) => String::new(),
        (_, down) => format!("{down} down"),
    }
}
