//! A table's link, as a player sees it.

use super::concepts::ConceptPicker;
use crate::{
    document::{Authored, Character, Invite},
    library::Edit,
    play::Place,
    rules::fact::Facts,
    ui::{
        character::Findings,
        prelude::*,
        records::{RecordButton, create},
    },
};

#[component]
pub fn Invitation(invite: Invite) -> impl IntoView {
    let game = invite.settings.game();
    let mut facts = Facts::default();
    invite.settings.describe(&mut facts);
    let fact = |(title, detail): (String, String)| {
        view! {
            <li>
                <Titled title detail />
            </li>
        }
    };
    let held = expect_context::<Store>().peek(|library| library.characters_of(game));
    let offers = held
        .into_iter()
        .map(|character| view! { <Bring character invite=invite.clone() /> })
        .collect_view();
    view! {
        <header class="banner">
            <Crest icon=lucide::LuUsers />
            <div class="banner-title">
                <ScreenTitle text=invite.table.name.clone() />
                <p class="detail">{format!("You are invited to play {}", game.title())}</p>
            </div>
        </header>
        <Heroes invite=invite.clone() />
        <Card title="The table's settings">
            <ul class="spread">{facts.0.into_iter().map(fact).collect_view()}</ul>
            <HowToPlay game />
        </Card>
        {(!offers.is_empty())
            .then(|| {
                view! {
                    <Card title="Bring a character">
                        <div class="menu">{offers}</div>
                    </Card>
                }
            })}
        <h2>"Start a character for this table"</h2>
        <div>
            <ConceptPicker settings=invite.settings.clone() invite=invite.clone() />
        </div>
    }
}

#[component]
fn Bring(character: Arc<Character>, invite: Invite) -> impl IntoView {
    let title = character.title().to_owned();
    let content = move || view! { <Joining before=character.clone() invite=invite.clone() /> };
    view! {
        <Reveal title=format!("What changes for {title}") content>
            "Apply to "
            {title}
        </Reveal>
    }
}

#[component]
fn Joining(before: Arc<Character>, invite: Invite) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let mut after = Character::clone(&before);
    after.join(&invite);
    let changes = before.changes_to(&after);
    let apply = move || {
        let joined = store.request(|library| {
            library.edit_character(&before.id, Edit::new("joining a table"), |character| {
                character.join(&invite)
            })
        });
        if joined.is_some() {
            router.go(Route::editing(Place::Sheet(before.id.clone())));
        }
    };
    view! {
        <p hidden=!changes.is_empty()>"Nothing changes."</p>
        <Changes before="Now" after="At this table" changes=changes.clone() />
        <Findings findings=after.findings() />
        <div class="actions pinned">
            <Button class="button primary" on_press=apply>
                "Apply these settings"
            </Button>
        </div>
    }
}

/// Each player who takes one gets a character of their own.
#[component]
fn Heroes(invite: Invite) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let tile = |hero: &Arc<Character>| {
        let record = Authored::from(invite.hero(hero));
        let model = record.clone();
        let take = move || {
            create(store, model.clone()).into_iter().for_each(|place| router.go(Route::of(place)))
        };
        view! { <RecordButton record on_press=take /> }
    };
    let tiles = invite.heroes.iter().map(tile).collect_view();
    (!tiles.is_empty()).then(|| {
        view! {
            <h2>"Take a pre-made hero"</h2>
            <ul class="tiles">{tiles}</ul>
        }
    })
}
