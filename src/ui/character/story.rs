//! Who a character is, apart from their numbers.

use super::OpenCharacter;
use crate::{model::Character, ui::prelude::*};

/// "Played by Sam", or an empty string if no player is named.
pub fn played_by(character: &Character) -> String {
    match character.look.player.as_str() {
        "" => String::new(),
        player => format!("Played by {player}"),
    }
}

#[component]
pub fn Story() -> impl IntoView {
    let character = expect_context::<OpenCharacter>().character;
    view! {
        <section class="card portrait">
            <EmblemBadge icon=move || drawing(character.read().emblem()) />
            <h2 dir="auto">
                {move || or(&character.read().look.concept, "A story yet to be told").to_owned()}
            </h2>
            <p class="hint">
                {move || joined(
                    &[&character.read().sheet.summary(), &played_by(&character.read())],
                    " · ",
                )}
            </p>
            <HowToPlay game=character.read_untracked().sheet.game() />
        </section>
        <CharacterNotes />
    }
}

#[component]
pub fn CharacterNotes() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    view! {
        <Card title="Notes">
            <NotesField
                label="Notes"
                caption=""
                key=open.id().to_string()
                owner=move || open.character.read().title().to_owned()
                value=move || open.character.read().notes.clone()
                on_change=move |notes| open.edit("Notes", |character| character.notes = notes)
            />
        </Card>
    }
}
