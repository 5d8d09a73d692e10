//! A table's link, as a player sees it.

use super::concepts::ConceptPicker;
use crate::{
    library::Edit,
    model::{Character, Document, Invite},
    play::Place,
    rules::fact::Facts,
    ui::{
        character::{Findings, WhatTheTableSees},
        prelude::*,
        records::{RecordButton, create, keep_invitation},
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
            <EmblemBadge icon=lucide::LuUsers />
            <div class="banner-title">
                <ScreenTitle text=invite.table.name.clone() />
                <p class="detail">{format!("You are invited to play {}", game.title())}</p>
            </div>
        </header>
        <Join invite=invite.clone() />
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
        <DialogButton title=format!("What changes for {title}") content>
            "Apply to "
            {title}
        </DialogButton>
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
        let record = Document::from(invite.hero(hero));
        let model = record.clone();
        let invite = invite.clone();
        let take = move || {
            create(store, model.clone()).into_iter().for_each(|place| {
                keep_invitation(store, &place, Some(&invite));
                router.go(Route::of(place));
            })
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

/// Nothing connects until one of its buttons is tapped.
#[component]
fn Join(invite: Invite) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let relay = invite.live.clone()?.relay;
    let mut held = store.peek(|library| library.characters_of(invite.settings.game()));
    held.sort_by_key(|character| !character.plays_at(&invite.table.id));
    let offer = |character: &Arc<Character>| {
        let (id, invite, text) =
            (character.id.clone(), invite.clone(), format!("Join as {}", character.title()));
        let join = move || {
            if store
                .request(|library| {
                    library.keep_invitation(&id, &invite).and_then(|()| library.join_live(&id))
                })
                .is_some()
            {
                // The address holds the key, so it does not stay in the history.
                router.replace(Route::of(Place::Sheet(id.clone())));
            }
        };
        view! {
            <Button
                class="button primary"
                icon=drawing(character.emblem())
                on_press=join
                attr:data-colour=character.colour().name()
            >
                {text}
            </Button>
        }
    };
    let offers = held.iter().map(offer).collect_view();
    Some(view! {
        <Card title="Join the live table">
            <WhatTheTableSees relay />
            <div class="menu">{offers}</div>
            <p class="hint">"Or start a character below, and join from their sheet."</p>
        </Card>
    })
}
