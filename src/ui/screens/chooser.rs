//! Which of a player's characters a link is for.

use crate::{model::Character, ui::prelude::*};

/// The chosen character, and the view that chooses. At first it is the only one that `fits`, or else
/// the only one there is.
pub fn choose_character(
    game: Game,
    legend: &'static str,
    fits: impl Fn(&Character) -> bool,
) -> (RwSignal<Option<Arc<Character>>>, AnyView) {
    let candidates = expect_context::<Store>().peek(|library| library.characters_of(game));
    let chosen = RwSignal::new(Character::only_match(&candidates, fits).cloned());
    let chip = move |character: Arc<Character>| {
        let (text, id) = (character.title().to_owned(), character.id.clone());
        let pressed = move || chosen.get().is_some_and(|chosen| chosen.id == id);
        view! { <Chip text pressed on_press=move || chosen.set(Some(character.clone())) /> }
    };
    let choices = match candidates.len() {
        0 => view! {
            <Note text=format!("There is no {} character on this device yet.", game.name())>
                <a class="button" href=Route::New(game).href()>
                    "Make one"
                </a>
            </Note>
        }
        .into_any(),
        1 => ().into_any(),
        _ => {
            view! { <Fieldset legend>{candidates.into_iter().map(chip).collect_view()}</Fieldset> }
                .into_any()
        }
    };
    (chosen, choices)
}
