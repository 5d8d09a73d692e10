//! Adding a Power, a piece of gear or a feat: one of our suggestions, or a blank.

use super::OpenCharacter;
use crate::{
    model::GiftContent,
    rules::{
        game::Sheet,
        names::has_words,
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
        <FromTheTable open shelf typed />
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
    let details = [suggestion.text().to_owned(), suggestion.summary(&character.sheet), outlook];
    let add = move || {
        add_from_shelf(owner, messages, open, GiftContent::suggested(suggestion, &character.sheet))
    };
    view! { <ShelfChoice name=suggestion.name() details is_held on_pick=add /> }
}

fn add_from_shelf(
    owner: OpenCharacter,
    messages: Messages,
    open: RwSignal<bool>,
    thing: GiftContent,
) {
    let (name, before) = (thing.name().to_owned(), owner.character.get());
    open.set(false);
    owner.edit(&format!("adding {name}"), |character| character.add_from_shelf(thing));
    if owner.character.get() != before {
        messages.say(format!("Added {name}."));
    }
}

/// What the setting packs of the character's tables have for `shelf`.
#[component]
fn FromTheTable(open: RwSignal<bool>, shelf: Shelf, typed: RwSignal<String>) -> impl IntoView {
    let (owner, messages) = (expect_context::<OpenCharacter>(), expect_context::<Messages>());
    let handouts = owner.handouts();
    let things = Memo::new(move |_| {
        let mut things: Vec<_> =
            handouts.read().iter().flat_map(|it| it.handout.things.clone()).collect();
        things.retain(|it| {
            it.shelf() == Some(shelf) && has_words(&[it.name(), it.text()], &typed.read())
        });
        things
    });
    let choice = move |thing: GiftContent| {
        let character = owner.character.get_untracked();
        let (name, is_held) =
            (thing.name().to_owned(), character.has_from_shelf(shelf, thing.name()));
        let numbers = match (&thing, &character.sheet) {
            (GiftContent::Power(power), Sheet::Atomic(sheet)) => sheet.power_summary(power),
            _ => Some(thing.title()).filter(|title| *title != name).unwrap_or_default(),
        };
        let details = [
            thing.text().to_owned(),
            numbers,
            if is_held { "On your sheet" } else { "" }.to_owned(),
        ];
        view! {
            <ShelfChoice
                name
                details
                is_held
                on_pick=move || add_from_shelf(owner, messages, open, thing.clone())
            />
        }
    };
    view! {
        <Show when=move || !things.read().is_empty()>
            <h3>"From your table's setting"</h3>
            <ul class="shelf" aria-label="From your table's setting">
                {move || things.get().into_iter().map(choice).collect_view()}
            </ul>
        </Show>
    }
}

/// Plain elements, since a shelf draws dozens of these at once and none of them changes.
#[component]
pub fn ShelfChoice(
    #[prop(into)] name: String,
    /// Its description, and two lines of figures.
    details: [String; 3],
    #[prop(optional)] is_held: bool,
    #[prop(into)] on_pick: Callback<()>,
) -> impl IntoView {
    let [text, numbers, outlook] = details;
    view! {
        <li>
            <button type="button" class="choice" disabled=is_held on:click=move |_| on_pick.run(())>
                <strong>{name}</strong>
                " "
                <span class="detail">{text}</span>
                " "
                <span class="detail figures">{numbers}</span>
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
