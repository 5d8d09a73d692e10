//! A GM's gift, which changes nothing until the player accepts it.

use super::chooser::choose_character;
use crate::{
    library::Edit,
    model::{Character, Gift},
    play::Place,
    ui::{character::GainsNote, prelude::*},
};

#[component]
pub fn GiftScreen(gift: Gift) -> impl IntoView {
    let (chosen, choices) =
        choose_character(gift.game, "Who takes it?", |character| match gift.to {
            Some(_) => gift.may_be_accepted_by(character),
            None => gift.is_meant_for(character),
        });
    let from = format!(
        "From {}, for {}",
        gift.table.name,
        gift.to.as_ref().map_or("everyone", |to| &to.name)
    );
    view! {
        <div class="stack narrow">
            <header class="banner">
                <EmblemBadge icon=lucide::LuGift />
                <div class="banner-title">
                    <ScreenTitle text=gift.content.title() />
                    <p>{from}</p>
                </div>
            </header>
            {choices}
            <For each=move || chosen.get() key=|character| character.id.clone() let:before>
                <GiftPreview before gift=gift.clone() />
            </For>
        </div>
    }
}

#[component]
fn GiftPreview(before: Arc<Character>, gift: Gift) -> impl IntoView {
    if before.has_accepted(&gift) {
        return view! { <Note text=format!("{} has accepted this gift already.", before.title()) /> }
            .into_any();
    }
    let Some(to) = gift.to.as_ref().filter(|_| !gift.may_be_accepted_by(&before)) else {
        return view! { <GiftToAccept before gift /> }.into_any();
    };
    // Nothing links a pre-made hero who was renamed to her gifts, so only her player can say.
    let text = format!("This gift is for {}, not {}.", to.name, before.title());
    let is_claimed = RwSignal::new(false);
    let whose = move || {
        let text = text.clone();
        view! {
            <Note text>
                <Button on_press=move || {
                    is_claimed.set(true)
                }>"That's me, under another name"</Button>
            </Note>
        }
    };
    view! {
        <Show when=move || is_claimed.get() fallback=whose>
            <GiftToAccept before=before.clone() gift=gift.clone() />
        </Show>
    }
    .into_any()
}

#[component]
fn GiftToAccept(before: Arc<Character>, gift: Gift) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let mut after = Character::clone(&before);
    after.accept(&gift);
    let changes = before.changes_to(&after);
    let title = format!("What changes for {}", before.title());
    let gains = view! { <GainsNote before=before.clone() after=Arc::new(after) /> };
    let accept = move || {
        let accepted = store.request(|library| {
            library.edit_character(&before.id, Edit::new("a gift"), |character| {
                character.accept(&gift)
            })
        });
        match accepted {
            Some(_) if gift.content.gives_points() => router.go(Route::level_up(&before)),
            Some(_) => {
                router.go(Route::of(Place::Sheet(before.id.clone())));
                messages.say(format!("Accepted: {}.", gift.content.title()));
            }
            None => {}
        }
    };
    view! {
        <Card title>
            {gains}<Changes before="Now" after="With the gift" changes />
            <Button class="button primary" on_press=accept>
                "Accept"
            </Button>
        </Card>
    }
}
