//! A check that the GM has shown, ready to roll on a player's device.

use super::chooser::choose_character;
use crate::{
    format::link::SharedCheck,
    library::Changed,
    model::{Character, setup::RollButton},
    play::{CalledCheck, Modifiers, Place, call::requests::linked_request},
    ui::{
        prelude::*,
        roller::{AidOption, Attempts, DiceRoller, ModifierOption, Roller},
    },
};

#[component]
pub fn CalledCheckScreen(shared: SharedCheck) -> impl IntoView {
    let (chosen, who) =
        choose_character(shared.check.call.game(), "Which character rolls?", |character| {
            character.plays_at(&shared.table.id)
        });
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
                <IfSome
                    value=move || chosen.get()
                    fallback=|| view! { <EmblemBadge icon=lucide::LuDices /> }
                    let:character
                >
                    <CharacterBadge character />
                </IfSome>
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
    let play = PlayContext::new(place.clone())?;
    provide_context(play);
    provide_context(DiceRoller::without_last_roll(play));
    let character = last_known(first, move || {
        store.watch(Changed::Record(play.place()), |library| library.character(&id))
    });
    let modifiers = RwSignal::new(shared.check.modifiers.clone());
    let on_change = Callback::new(move |changed: Modifiers| modifiers.set(changed));
    let called = shared.check.clone();
    let actor = Memo::new(move |_| shared.actor(&character.read()));
    let request = Memo::new(move |_| {
        let called = CalledCheck { modifiers: modifiers.get(), ..called.clone() };
        linked_request(&play.log.read(), &actor.read(), &called)
    });
    Some(view! {
        <Roller
            request=move || Some(request.get())
            button=RollButton::Other
            modifier=move || {
                view! { <ModifierOption sheet=move || actor.get().sheet modifiers on_change /> }
            }
        >
            <IfSome value=move || actor.read().sheet.atomic().cloned() let:sheet>
                <AidOption sheet modifiers on_change />
            </IfSome>
        </Roller>
        <a class="button quiet" href=Route::of(place).href()>
            "Rolling as "
            {move || character.read().title().to_owned()}
            ": open the sheet"
        </a>
        <Attempts actors=move || vec![actor.get()] />
    })
}
