//! Who a character is, apart from their numbers.

use super::{OpenCharacter, PortraitButtons, handouts::Handouts};
use crate::{
    model::{Character, StoryPrompt, entry},
    ui::prelude::*,
};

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
            <CharacterBadge character />
            <h2 dir="auto">
                {move || or(&character.read().look.concept, character.read().title()).to_owned()}
            </h2>
            <p class="hint">
                {move || joined(
                    &[&character.read().sheet.summary(), &played_by(&character.read())],
                    " · ",
                )}
            </p>
            <PortraitButtons />
        </section>
        <Handouts />
        <CharacterNotes />
        <HowToPlay game=character.read_untracked().sheet.game() />
    }
}

#[component]
pub fn CharacterNotes() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let prompt_button = move |&prompt: &StoryPrompt| {
        view! { <PromptButton prompt /> }
    };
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
            <Fieldset legend="Need ideas? Answer a question">
                {StoryPrompt::ALL.iter().map(prompt_button).collect_view()}
            </Fieldset>
        </Card>
    }
}

/// Asks one question, and adds the answer to the notes.
#[component]
fn PromptButton(prompt: StoryPrompt) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let (asking, answer) = (RwSignal::new(false), RwSignal::new(String::new()));
    let add = move || {
        asking.set(false);
        let (typed, before) = (answer.get(), open.character.get());
        if !typed.is_empty() {
            open.edit("Notes", |character| character.answer_prompt(prompt, &typed));
        }
        // An answer that the notes had no room for is still there at the next try.
        if open.character.read().notes != before.notes {
            answer.set(String::new());
        }
    };
    view! {
        <Button class="button chip" icon=lucide::LuPlus on_press=move || asking.set(true)>
            {prompt.name()}
        </Button>
        <Dialog open=asking title=prompt.name()>
            <Form on_submit=add>
                <TextField
                    label=prompt.question()
                    read=|typed| entry::line(typed, limits::TEXT)
                    value=answer
                    on_change=move |typed| answer.set(typed)
                />
                <button class="button primary">"Add to my notes"</button>
            </Form>
        </Dialog>
    }
}
