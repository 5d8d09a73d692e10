//! A table's link, as a player sees it.

use super::{concepts::ConceptPicker, returning::ReturningPlayer};
use crate::{
    live::joining,
    model::{Character, Document, Invite},
    play::Place,
    rules::fact::Facts,
    ui::{
        character::{Findings, WhatTheTableSees},
        connections::Connections,
        prelude::*,
        records::{RecordButton, create, keep_invitation},
    },
    wording,
};

#[component]
pub fn Invitation(invite: Invite) -> impl IntoView {
    let game = invite.settings.game();
    let mut facts = Facts::default();
    invite.settings.describe(&mut facts);
    let fact_row = |(title, detail): (String, String)| {
        view! {
            <li>
                <Titled title detail />
            </li>
        }
    };
    let characters = expect_context::<Store>().peek(|library| library.characters_of(game));
    let buttons = characters
        .into_iter()
        .filter(|_| invite.live.is_none())
        .map(|character| view! { <ApplySettingsButton character invite=invite.clone() /> })
        .collect_view();
    view! {
        <header class="banner">
            <EmblemBadge icon=lucide::LuUsers />
            <div class="banner-title">
                <ScreenTitle text=invite.table.name.clone() />
                <p class="detail">{format!("You are invited to play {}", game.title())}</p>
            </div>
        </header>
        <p class="pitch" dir="auto" hidden=invite.pitch.is_empty()>
            {invite.pitch.clone()}
        </p>
        <JoinLiveTable invite=invite.clone() />
        <ReturningPlayer invite=invite.clone() />
        <PreMadeHeroes invite=invite.clone() />
        {(!buttons.is_empty())
            .then(|| {
                view! {
                    <Card title="Bring a character">
                        <div class="menu">{buttons}</div>
                    </Card>
                }
            })}
        <h2>"Start a character for this table"</h2>
        <div>
            <ConceptPicker settings=invite.settings.clone() invite=invite.clone() />
        </div>
        <Card title="The table's settings">
            <ul class="spread">{facts.into_lines().map(fact_row).collect_view()}</ul>
            <HowToPlay game />
        </Card>
    }
}

#[component]
fn ApplySettingsButton(character: Arc<Character>, invite: Invite) -> impl IntoView {
    let title = character.title().to_owned();
    let content =
        move || view! { <ApplySettings before=character.clone() invite=invite.clone() /> };
    view! {
        <DialogButton title=format!("What changes for {title}") content>
            "Apply to "
            {title}
        </DialogButton>
    }
}

#[component]
fn ApplySettings(before: Arc<Character>, invite: Invite) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let mut after = Character::clone(&before);
    after.join(&invite);
    let changes = before.changes_to(&after);
    let apply = move || {
        if store
            .request(|library| joining::accept_invitation(library, &before.id, &invite))
            .is_some()
        {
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

/// The heroes that the table offers, and that this device lacks. Each player who takes one gets a copy of their own.
#[component]
fn PreMadeHeroes(invite: Invite) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let tile = |hero: &Arc<Character>| {
        let record = Document::from(invite.hero(hero));
        let template = record.clone();
        let invite = invite.clone();
        let take = move || {
            if let Some(place) = create(store, template.clone()) {
                keep_invitation(store, &place, Some(&invite));
                router.go(Route::of(place));
            }
        };
        view! { <RecordButton record on_press=take /> }
    };
    let own = store.peek(|library| library.characters_of(invite.settings.game()));
    let is_taken = |hero: &Character| {
        invite.live.is_some()
            && own.iter().any(|it| it.plays_at(&invite.table.id) && it.title() == hero.title())
    };
    let tiles = invite.heroes.iter().filter(|hero| !is_taken(hero)).map(tile).collect_view();
    (!tiles.is_empty()).then(|| {
        view! {
            <h2>"Take a pre-made hero"</h2>
            <ul class="tiles">{tiles}</ul>
        }
    })
}

/// A button to join as each of the player's characters. Nothing connects until one is tapped.
#[component]
fn JoinLiveTable(invite: Invite) -> impl IntoView {
    let store = expect_context::<Store>();
    let relays = invite.live.clone()?.room.relays;
    let mut characters = store.peek(|library| library.characters_of(invite.settings.game()));
    characters.sort_by_key(|character| !character.plays_at(&invite.table.id));
    let hint = if characters.is_empty() { "Pick a character below to join." } else { "" };
    let join_button = |character| view! { <JoinButton character invite=invite.clone() /> };
    let buttons = characters.into_iter().map(join_button).collect_view();
    Some(view! {
        <Card title="Join the live table">
            <p hidden=hint.is_empty()>{hint}</p>
            <div class="menu">{buttons}</div>
            <WhatTheTableSees relays />
        </Card>
    })
}

/// With what the table's settings would change, since the tap applies them.
#[component]
fn JoinButton(character: Arc<Character>, invite: Invite) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let mut after = Character::clone(&character);
    after.sheet.adopt(&invite.settings);
    let changes = character.changes_to(&after);
    let id = character.id.clone();
    let place = Place::Sheet(id.clone());
    let guest = store.peek(|library| library.live(&place)?.guest().cloned());
    let is_same_table = guest.as_ref().is_some_and(|guest| guest.table.id == invite.table.id);
    let leaving = guest.filter(|_| !is_same_table).map(|guest| wording::live::leaving(&guest));
    let status = expect_context::<Connections>().status(place);
    let join = move || {
        // The invitation may be an older one, with relays that the table has left.
        let is_there = is_same_table && status.get().is_some_and(|status| status.presence.host);
        if is_there
            || store.request(|library| joining::accept_invitation(library, &id, &invite)).is_some()
        {
            router.replace(Route::of(Place::Sheet(id.clone())));
        }
    };
    let (text, colour) = (format!("Join as {}", character.title()), character.colour().name());
    view! {
        <Button class="button primary" on_press=join attr:data-colour=colour>
            <CharacterBadge character />
            {text}
        </Button>
        {leaving.map(|text| view! { <Note text /> })}
        {(!changes.is_empty())
            .then(|| view! { <Changes before="Now" after="At this table" changes /> })}
    }
}
