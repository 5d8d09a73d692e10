//! Adding a Power, a piece of gear or a feat: one of our suggestions, or a blank.

use super::OpenCharacter;
use crate::{
    rules::{
        game::Sheet,
        shelf::{Shelf, ShelfSearch, Suggestion},
    },
    ui::prelude::*,
};

#[component]
pub fn ShelfButton(
    #[prop(into)] text: Signal<String>,
    shelf: Shelf,
    /// The name of a blank, if the player has typed none.
    blank_name: &'static str,
    #[prop(into)] on_blank: Callback<String>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button icon=lucide::LuPlus on_press=move || open.set(true) attr:aria-haspopup="dialog">
            {text}
        </Button>
        <Dialog open title=text class="tall">
            <ShelfPicker open shelf blank_name on_blank />
        </Dialog>
    }
}

#[component]
fn ShelfPicker(
    open: RwSignal<bool>,
    shelf: Shelf,
    blank_name: &'static str,
    on_blank: Callback<String>,
) -> impl IntoView {
    let character = expect_context::<OpenCharacter>().character;
    let search = ShelfSearch::new(shelf, &character.read_untracked().sheet);
    let typed = RwSignal::new(String::new());
    let found = Memo::new(move |_| search.find(&typed.read()));
    let add_blank = move || {
        let name = or(&typed.read(), blank_name).to_owned();
        open.set(false);
        on_blank.run(name);
    };
    let blank_text = move || match typed.get() {
        name if name.is_empty() => "Start from blank".to_owned(),
        name => format!("Start from blank, named “{name}”"),
    };
    view! {
        <TextField
            label="Search, or name your own"
            kind="search"
            value=typed
            on_change=move |text| typed.set(text)
        />
        <Button icon=lucide::LuPencil on_press=add_blank>
            {blank_text}
        </Button>
        <p class="hint" role="status">
            {move || match found.read().len() {
                0 => "None of our suggestions matches.",
                _ => {
                    "These are our suggestions, not the book's. Check with your GM, and change what you like."
                }
            }}
        </p>
        <ul class="shelf" aria-label="Our suggestions">
            <For each=move || found.get() key=|suggestion| suggestion.name() let:suggestion>
                <ShelfEntry open suggestion />
            </For>
        </ul>
    }
}

#[component]
fn ShelfEntry(open: RwSignal<bool>, suggestion: Suggestion) -> impl IntoView {
    let owner = expect_context::<OpenCharacter>();
    let messages = expect_context::<Messages>();
    let character = owner.character.get_untracked();
    let is_held = character.has_suggestion(suggestion);
    let outlook = match (suggestion, &character.sheet) {
        _ if is_held => "On your sheet".to_owned(),
        (Suggestion::Power(power), Sheet::Atomic(sheet)) => sheet.power_outlook(&power.power()),
        _ => String::new(),
    };
    let add = move |_| {
        let name = suggestion.name();
        open.set(false);
        owner.edit(&format!("adding {name}"), |character| character.add_suggestion(suggestion));
        if owner.character.read().has_suggestion(suggestion) {
            messages.say(format!("Added {name}."));
        }
    };
    // Plain elements, since a shelf draws dozens of these at once and none of them changes.
    view! {
        <li>
            <button type="button" class="choice" disabled=is_held on:click=add>
                <strong>{suggestion.name()}</strong>
                " "
                <span class="detail">{suggestion.text()}</span>
                " "
                <span class="detail figures">{suggestion.summary(&character.sheet)}</span>
                " "
                <span class="detail figures">{outlook}</span>
            </button>
        </li>
    }
}

/// Marks something that came from a shelf, until its player has renamed or described it anew.
#[component]
pub fn OurSuggestion(
    shelf: Shelf,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] text: Signal<String>,
) -> impl IntoView {
    let game = expect_context::<OpenCharacter>().character.read_untracked().sheet.game();
    let is_ours = Memo::new(move |_| shelf.has(game, &name.read(), &text.read()));
    view! {
        <span class="ours" hidden=move || !is_ours.get()>
            " Our suggestion"
        </span>
    }
}
