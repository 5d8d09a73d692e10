//! A character's screen, in Play or Build mode.

use super::ErrorScreen;
use crate::{
    library::Changed,
    model::Character,
    play::Place,
    rules::{game::Sheet, id::CharacterId},
    ui::{
        arcade::ArcadeCharacter,
        atomic::AtomicCharacter,
        character::{CharacterHeader, LiveSeat, OpenCharacter},
        parts::Parts,
        prelude::*,
        printer::Printer,
        roller::DiceRoller,
        route::Page,
    },
};

#[component]
pub fn CharacterScreen(id: CharacterId) -> impl IntoView {
    let store = expect_context::<Store>();
    let found = Memo::new(move |_| {
        store.watch(Changed::Record(Place::Sheet(id.clone())), |library| library.character(&id))
    });
    view! {
        // Keyed by game, since an import can replace a character with one of the other game.
        <Each items=move || found.get() key=|character| character.sheet.game() let:character>
            <CharacterPages character />
        </Each>
        <Show when=move || found.read().is_none()>
            <ErrorScreen
                title="No such character"
                cause="This character is not on this device, or is in the bin. To send one elsewhere, use its Share button."
            />
        </Show>
    }
}

#[component]
fn CharacterPages(character: Memo<Arc<Character>>) -> impl IntoView {
    let route = expect_context::<Router>().route;
    let first = character.get_untracked();
    let play = PlayContext::new(Place::Sheet(first.id.clone()))?;
    // The route changes a moment before this screen is removed, and the page then stays as it was.
    let page = last_known(Page::Skills, move || match route.get() {
        Route::Character(_, page) => Some(page),
        _ => None,
    });
    let live = expect_context::<Parts>().live;
    provide_context(play);
    let open = OpenCharacter::new(character, page);
    provide_context(open);
    provide_context(LiveSeat::new(play, first.id.clone()));
    provide_context(DiceRoller::new(play).on_roll(move |roll| open.note_roll(&roll)));
    expect_context::<Printer>().set_on_screen(character.into());
    Some(view! {
        <div class="sheet-screen" data-colour=move || character.read().colour().name()>
            <Show when=move || !page.get().is_level_up()>
                <CharacterHeader />
            </Show>
            <Show when=move || {
                page.get().is_play() && play.live.read().is_some()
            }>{move || live.require().map(|live| untrack(live.strip))}</Show>
            {match first.sheet.clone() {
                Sheet::Atomic(first) => view! { <AtomicCharacter first /> }.into_any(),
                Sheet::Arcade(first) => view! { <ArcadeCharacter first /> }.into_any(),
            }}
        </div>
    })
}
