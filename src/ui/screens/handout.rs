//! A note, a recap or a setting pack that a GM has sent as a link.

use super::chooser::choose_character;
use crate::{
    model::{Character, GiftContent, prep::Handout},
    ui::{prelude::*, route::Page},
};

#[component]
pub fn HandoutScreen(handout: Handout) -> impl IntoView {
    let (store, router) = (expect_context::<Store>(), expect_context::<Router>());
    let messages = expect_context::<Messages>();
    let (chosen, choices) =
        choose_character(handout.game, "Who keeps it?", |it| it.plays_at(&handout.table.id));
    let thing = |thing: &GiftContent| {
        view! {
            <li>
                <Titled title=thing.title() detail=thing.text().to_owned() />
            </li>
        }
    };
    let things = handout.things.iter().map(thing).collect_view();
    let (name, text, from) =
        (handout.name.clone(), handout.text.clone(), format!("From {}", handout.table.name));
    let (page, kept) = match handout.things.is_empty() {
        true => (Page::Story, "Kept under Story."),
        false => (
            Page::Gear,
            "Kept. Its things are now offered wherever you add gear, a Power or a feat.",
        ),
    };
    let handouts = StoredValue::new([handout]);
    let keep_button = move |character: Memo<Arc<Character>>| {
        let keep = move || {
            let id = character.get().id.clone();
            if store.request(|library| library.keep_handouts(&id, &handouts.get_value())).is_some()
            {
                router.go(Route::Character(id, page));
                messages.say(kept);
            }
        };
        view! {
            <Button class="button primary" on_press=keep>
                "Keep it for "
                {move || character.read().title().to_owned()}
            </Button>
        }
    };
    view! {
        <div class="stack narrow">
            <header class="banner">
                <EmblemBadge icon=lucide::LuScrollText />
                <div class="banner-title">
                    <ScreenTitle text=name />
                    <p>{from}</p>
                </div>
            </header>
            <Card title="From the GM">
                <Markdown text />
                <ul class="rows">{things}</ul>
            </Card>
            {choices}
            <IfSome value=move || chosen.get() children=keep_button />
        </div>
    }
}
