//! A check that the GM has shown, ready to roll on a player's device.

use crate::{
    document::{Character, link::SharedCheck},
    library::{Changed, Library},
    play::{CalledCheck, Modifiers, Place, Prospect},
    ui::{
        prelude::*,
        roller::{AidOption, Attempts, ModifierOption, Roller, Rolling},
    },
};

#[component]
pub fn CalledCheckScreen(shared: SharedCheck) -> impl IntoView {
    let game = shared.check.call.game();
    let mut candidates = expect_context::<Store>().peek(Library::characters);
    candidates.retain(|character| character.sheet.game() == game);
    let chosen = RwSignal::new(shared.obvious_roller(&candidates).cloned());
    let chip = move |character: Arc<Character>| {
        let (text, id) = (character.title().to_owned(), character.id.clone());
        let pressed = move || chosen.get().is_some_and(|chosen| chosen.id == id);
        view! { <Chip text pressed on_press=move || chosen.set(Some(character.clone())) /> }
    };
    let who = match candidates.len() {
        0 => view! {
            <Note text=format!("There is no {} character on this device yet.", game.name())>
                <a class="button" href=Route::New(game).href()>
                    "Make one"
                </a>
            </Note>
        }
        .into_any(),
        1 => ().into_any(),
        _ => view! {
            <Fieldset legend="Which character rolls?">
                {candidates.into_iter().map(chip).collect_view()}
            </Fieldset>
        }
        .into_any(),
    };
    let (title, call) = (
        or(&shared.check.name, "Your roll").to_owned(),
        format!("{} calls for {}", shared.table.name, shared.check.call.summary()),
    );
    view! {
        <div
            class="stack narrow"
            data-colour=move || chosen.get().map(|character| character.colour().name())
        >
            <header class="banner">
                <Crest icon=move || {
                    chosen.get().map_or(lucide::LuDices, |character| drawing(character.emblem()))
                } />
                <div class="banner-title">
                    <ScreenTitle text=title />
                    <p>{call}</p>
                </div>
            </header>
            {who}
            <For each=move || chosen.get() key=|character| character.id.clone() let:first>
                <Answer first shared=shared.clone() />
            </For>
        </div>
    }
}

#[component]
fn Answer(first: Arc<Character>, shared: SharedCheck) -> impl IntoView {
    let store = expect_context::<Store>();
    let (id, place) = (first.id.clone(), Place::Sheet(first.id.clone()));
    let here = Here::new(place.clone())?;
    provide_context(here);
    provide_context(Rolling::afresh(here));
    let character = last_known(first, move || {
        store.watch(Changed::Record(here.place()), |library| library.character(&id))
    });
    let modifiers = RwSignal::new(shared.check.modifiers.clone());
    let on_change = Callback::new(move |changed: Modifiers| modifiers.set(changed));
    let called = shared.check.clone();
    let actor = Memo::new(move |_| shared.actor(&character.read()));
    let prospect = Memo::new(move |_| {
        let called = CalledCheck { modifiers: modifiers.get(), ..called.clone() };
        Prospect::from(here.evening.read().ready(&actor.read(), &called).for_player())
    });
    let aid = actor.get_untracked().sheet.atomic().cloned().map(|first| {
        let sheet = last_known(first, move || actor.read().sheet.atomic().cloned());
        view! { <AidOption sheet modifiers on_change /> }
    });
    Some(view! {
        <Roller prospect rolls=true>
            <ModifierOption sheet=move || actor.get().sheet modifiers on_change />
            {aid}
        </Roller>
        <a class="button quiet" href=Route::of(place).href()>
            "Rolling as "
            {move || character.read().title().to_owned()}
            ": open the sheet"
        </a>
        <Attempts actors=move || vec![actor.get()] />
    })
}
