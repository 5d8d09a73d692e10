//! What a GM has prepared, and its odds, in words.

use crate::{
    model::{
        Character, Table,
        prep::{LootThing, PrepContent, PrepItem, PrepKind},
    },
    play::battle::odds::BattleOdds,
    rules::{
        game::Sheet,
        names::{Named, count, joined},
    },
};

/// What an item is, in the list of its game session.
pub fn summary(table: &Table, item: &PrepItem) -> String {
    let content = &item.content;
    let things = || {
        Some(content.loot().len())
            .filter(|it| *it > 0)
            .map(|it| count(it, "thing"))
            .unwrap_or_default()
    };
    let detail = match &content.kind {
        PrepKind::Session | PrepKind::Note | PrepKind::Pack(_) => shown(content).to_lowercase(),
        PrepKind::Challenge { .. } => {
            count(table.challenge_of(item).map_or(0, |it| it.steps.len()), "step")
        }
        PrepKind::Encounter(encounter) => count(encounter.size(), "foe"),
        PrepKind::Loot { .. } => things(),
    };
    let has_loot_left = item.is_reached() && content.has_loot_left();
    let state = match (item.is_reached(), has_loot_left) {
        (_, true) => "loot waits",
        (true, false) => "played",
        (false, false) => "",
    };
    joined(&[content.kind.noun(), &detail, state], " · ")
}

/// Empty for what players have never been shown.
pub fn shown(content: &PrepContent) -> &'static str {
    match &content.shown {
        None => "",
        Some(_) if content.is_shown() => "Shown to players",
        Some(_) => "Edited since it was shown",
    }
}

pub fn loot_state(thing: &LootThing) -> String {
    match (&thing.to, thing.handed_out) {
        (Some(to), true) => format!("given to {}", to.name),
        (Some(to), false) => format!("drafted for {}", to.name),
        (None, true) => "waiting to be claimed".to_owned(),
        (None, false) => "drafted for the party".to_owned(),
    }
}

/// "Level 2 Minion", or "Health 7".
pub fn strength(character: &Character) -> String {
    match &character.sheet {
        Sheet::Atomic(sheet) => {
            joined(&[&format!("Level {}", sheet.level), sheet.rank.map_or("", Named::name)], " ")
        }
        Sheet::Arcade(sheet) => {
            sheet.health.map(|health| format!("Health {health}")).unwrap_or_default()
        }
    }
}

/// A share from 0 to 1, which is 0% or 100% only if it is exactly that.
pub fn percent(share: f64) -> String {
    let rounded = (share * 100.0).round();
    format!("{}%", if share > 0.0 && share < 1.0 { rounded.clamp(1.0, 99.0) } else { rounded })
}

pub fn outlook(odds: &BattleOdds) -> String {
    format!(
        "About {} · someone falls in {} of fights",
        count(odds.rounds.round().max(1.0), "round"),
        percent(odds.someone_falls)
    )
}

/// The start of a note, without its marks.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 70;
    let start: String = text.chars().take(LENGTH).filter(|c| !"#*_>`".contains(*c)).collect();
    let more = if text.chars().nth(LENGTH).is_some() { "…" } else { "" };
    start.split_whitespace().collect::<Vec<_>>().join(" ") + more
}
