//! An evening's recap, made from the table's events and the public views of its rolls.

use super::{challenge, public};
use crate::{
    format::markdown::escaped,
    model::{Evening, EventKind},
    rules::names::{count, or},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub heading: &'static str,
    pub lines: Vec<String>,
}

pub fn sections(session: &Evening) -> Vec<Section> {
    let (mut outcomes, mut loot) = (Vec::new(), Vec::new());
    for event in &session.events {
        match event {
            // Format 2 noted the ending of a challenge that was rolled wholly in secret.
            EventKind::Challenge { progress, .. } if progress.is_empty() => {}
            EventKind::Challenge { name, progress, .. } => {
                outcomes.push(format!(
                    "{}. {}",
                    or(name, "A series of checks"),
                    challenge::progress(*progress)
                ));
            }
            EventKind::Battle { rounds, fallen } => outcomes.push(battle(*rounds, fallen)),
            EventKind::Gift { gift, .. } => loot.push(gift.summary()),
        }
    }
    let (mut criticals, mut fumbles) = (Vec::new(), Vec::new());
    for roll in session.public_rolls().iter().filter(|roll| roll.status.is_standing()) {
        let line = || format!("{}: {}", roll.who, public::matchup(roll));
        if roll.outcome.is_critical() {
            criticals.push(line());
        } else if roll.outcome.is_fumble() {
            fumbles.push(line());
        }
    }
    let all =
        [("Outcomes", outcomes), ("Criticals", criticals), ("Fumbles", fumbles), ("Loot", loot)];
    let filled = all.into_iter().filter(|(_, lines)| !lines.is_empty());
    filled.map(|(heading, lines)| Section { heading, lines }).collect()
}

fn battle(rounds: i32, fallen: &[String]) -> String {
    let length = format!("A battle of {}", count(rounds, "round"));
    if fallen.is_empty() { length } else { format!("{length}. Fallen: {}", fallen.join(", ")) }
}

/// The recap for chat, under `title`.
pub fn text(session: &Evening, title: &str) -> String {
    let mut text = title.to_owned();
    for Section { heading, lines } in sections(session) {
        text += &format!("\n\n{heading}\n- {}", lines.join("\n- "));
    }
    text
}

/// The same as the start of a game session's recap, which the GM then edits.
pub fn markdown(evening: &Evening) -> String {
    let section = |Section { heading, lines }| {
        let lines: Vec<_> = lines.iter().map(|line| escaped(line)).collect();
        format!("### {heading}\n\n- {}", lines.join("\n- "))
    };
    sections(evening).into_iter().map(section).collect::<Vec<_>>().join("\n\n")
}
