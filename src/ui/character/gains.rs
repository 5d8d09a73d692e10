//! What new levels bring, in a sentence that goes before a list of all that changes.

use crate::{model::Character, ui::prelude::*};

fn gains(before: &Character, after: &Character) -> Option<String> {
    let (before, after) = before.sheet.atomic().zip(after.sheet.atomic())?;
    let gains = after.gains_since(before.before_level_up());
    let words: Vec<_> = gains.iter().map(|gain| format!("{} {}", gain.what, gain.amount)).collect();
    (!words.is_empty())
        .then(|| format!("Gains: {}. There are points to spend, too.", words.join(", ")))
}

#[component]
pub fn GainsNote(before: Arc<Character>, after: Arc<Character>) -> impl IntoView {
    gains(&before, &after).map(|text| view! { <Note tone="good" text /> })
}
