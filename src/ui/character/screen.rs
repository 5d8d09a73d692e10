//! A character's screen, in Play or Build mode.

use super::{
    OpenCharacter, Printer,
    header::CharacterHeader,
    live::{LiveSeat, LiveStrip},
};
use crate::{
    library::Changed,
    model::Character,
    play::Place,
    rules::{game::Sheet, id::CharacterId},
    ui::{
        arcade::ArcadeCharacter, atomic::AtomicCharacter, prelude::*, roller::DiceRoller,
        route::Page, screens::DeadEnd,
    },
};

#[component]
pub fn CharacterScreen(id: CharacterId) -> impl IntoView {
    let store = expect_context::<Store>();
    let found = Memo::new(move |_| {
        store.watch(Changed::Record(Place::Sheet(id.clone())), |library| library.character(&id))
    });
    view! {
        <For each=move || found.get() key=|character| character.sheet.game().name() let:first>
            <CharacterPages first found />
        </For>
        <Show when=move || found.read().is_none()>
            <DeadEnd
                title="No such character"
                cause="This character is not on this device, or is in the bin. To send one elsewhere, use its Share button."
            />
        </Show>
    }
}

#[component]
fn CharacterPages(first: Arc<Character>, found: Memo<Option<Arc<Character>>>) -> impl IntoView {
    let route = expect_context::<Router>().route;
    let play = PlayContext::new(Place::Sheet(first.id.clone()))?;
    let character = last_known(first.clone(), move || found.get());
    let page = last_known(Page::Skills, move || match route.get() {
        Route::Character(_, page) => Some(page),
        _ => None,
    });
    provide_context(play);
    let open = OpenCharacter::new(character, page);
    provide_context(open);
    provide_context(LiveSeat::new(play.place()));
    provide_context(
        DiceRoller::new(play).reporting(move |what, before| open.note_play(what, before)),
    );
    expect_context::<Printer>().follow(character.into());
    Some(view! {
        <div class="sheet-screen" data-colour=move || character.read().colour().name()>
            <CharacterHeader />
            <Show when=move || open.step().is_none()>
                <LiveStrip />
            </Show>
            {match first.sheet.clone() {
                Sheet::Atomic(first) => view! { <AtomicCharacter first /> }.into_any(),
                Sheet::Arcade(first) => view! { <ArcadeCharacter first /> }.into_any(),
            }}
        </div>
    })
}
