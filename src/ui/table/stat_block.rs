//! A foe on one screen: what it does first, and then what it takes to beat it.

use crate::{
    model::Character,
    rules::{
        atomic::Stat as AtomicStat,
        game::{MoveEntry, MoveRoll, Sheet},
    },
    ui::prelude::*,
    wording,
};

fn numbers(sheet: &Sheet, entry: &MoveEntry) -> String {
    match sheet.move_roll(&entry.id) {
        Some(MoveRoll::Attack { check, damage, .. }) => {
            let damage = damage.map(|it| format!("{} damage", it.brief())).unwrap_or_default();
            joined(&[&format!("{} to hit", signed(check.terms.total())), &damage], " · ")
        }
        Some(MoveRoll::Healing { dice, .. }) => format!("Heals {}", dice.brief()),
        None => String::new(),
    }
}

#[component]
pub fn StatBlock(character: Arc<Character>) -> impl IntoView {
    let sheet = &character.sheet;
    let attack = |entry: MoveEntry| {
        view! {
            <li>
                <strong dir="auto">{entry.name.clone()}</strong>
                " "
                {numbers(sheet, &entry)}
                " "
                <span class="detail">{entry.text}</span>
            </li>
        }
    };
    let mut scores = Vec::new();
    scores.extend(sheet.health().map(|health| (sheet.health_name().to_owned(), plain(health.max))));
    scores.extend(sheet.defences().into_iter().map(|it| (it.label.to_string(), plain(it.number))));
    scores.extend(sheet.mana().map(|mana| ("Mana".to_owned(), plain(mana.max))));
    if let Sheet::Atomic(sheet) = sheet {
        scores.extend(
            [AtomicStat::Reaction, AtomicStat::Speed]
                .map(|it| (it.name().to_owned(), sheet.stat_text(it))),
        );
    }
    let score = |(label, value): (String, String)| {
        view! {
            <div class="score">
                <Stat label value />
            </div>
        }
    };
    let level = if sheet.game() == Game::Atomic {
        wording::prep::strength(&character)
    } else {
        String::new()
    };
    view! {
        <section class="stack stat-block" aria-label="Stat block">
            <p class="detail">{joined(&[&level, &character.monster_tags().join(", ")], " · ")}</p>
            <ul class="rows" aria-label="Attacks">
                {sheet.move_entries().into_iter().map(attack).collect_view()}
            </ul>
            <p class="notes" dir="auto" hidden=character.notes.is_empty()>
                {character.notes.clone()}
            </p>
            <div class="scores three">{scores.into_iter().map(score).collect_view()}</div>
        </section>
    }
}
