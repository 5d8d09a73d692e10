//! The list of game sessions, each with what is planned for it.

use super::{encounter::watch_odds, open::OpenPrep};
use crate::{
    browser::device,
    model::prep::{Encounter, PrepItem, PrepKind},
    play::challenge::odds::chance_of_winning,
    rules::id::PrepId,
    ui::{
        prelude::*,
        table::battle_odds::{AT_LEISURE, tone},
        transfer::Exporter,
    },
    wording,
};

#[component]
pub fn SessionList() -> impl IntoView {
    let prep = expect_context::<OpenPrep>();
    let (exporter, table) = (expect_context::<Exporter>(), prep.open.table);
    let all = Memo::new(move |_| table.read().game_sessions());
    let ahead = move || all.get().into_iter().filter(|session| !session.has_ended());
    let ended = move || all.get().into_iter().rev().filter(|session| session.has_ended());
    let (shown_ahead, shown_ended) = (RwSignal::new(4), RwSignal::new(3));
    let loose = Memo::new(move |_| table.read().planned_for(None));
    let add_session = move || {
        let mut added = None;
        let saved = prep.open.request(|library, id| {
            library.edit_table(id, |table| added = Some(table.add_next_session()))
        });
        if let Some(id) = saved.and(added) {
            shown_ahead.set(ahead().count());
            prep.open_item(id);
        }
    };
    let export = move || {
        let title = format!("{} journal", table.read().title());
        exporter
            .download_markdown(&title, &wording::journal::markdown(&table.read(), &device::date));
    };
    view! {
        <section class="stack prep-list" aria-label="Game sessions">
            <div class="prep-adders">
                <Button
                    icon=lucide::LuSwords
                    on_press=move || prep.add(PrepKind::Encounter(Encounter::default()))
                >
                    "New encounter"
                </Button>
                <Button icon=lucide::LuFileText on_press=move || prep.add(PrepKind::Note)>
                    "New note"
                </Button>
                <Button icon=lucide::LuFlag on_press=move || prep.add_challenge()>
                    "New challenge"
                </Button>
                <Button
                    icon=lucide::LuGift
                    on_press=move || prep.add(PrepKind::Loot { loot: Vec::new() })
                >
                    "New loot"
                </Button>
            </div>
            <Each
                items=move || ahead().take(shown_ahead.get())
                key=|it| it.id().clone()
                let:session
            >
                <SessionGroup session />
            </Each>
            <ShowMore shown=shown_ahead total=move || ahead().count() text="Show later sessions" />
            <Button icon=lucide::LuPlus on_press=add_session>
                "New game session"
            </Button>
            <Show when=move || !loose.read().is_empty()>
                <h2>"In no game session"</h2>
                <ItemRows items=loose />
            </Show>
            <Show when=move || ended().next().is_some()>
                <h2>"Played"</h2>
            </Show>
            <Each
                items=move || ended().take(shown_ended.get())
                key=|it| it.id().clone()
                let:session
            >
                <SessionGroup session />
            </Each>
            <ShowMore
                shown=shown_ended
                total=move || ended().count()
                text="Show earlier sessions"
            />
            <Button class="button quiet" icon=lucide::LuDownload on_press=export>
                "Export the journal"
            </Button>
        </section>
    }
}

#[component]
fn SessionGroup(session: Memo<Arc<PrepItem>>) -> impl IntoView {
    let prep = expect_context::<OpenPrep>();
    let id = StoredValue::new(session.read_untracked().id().clone());
    let is_in_focus = Memo::new(move |_| prep.session.get() == Some(id.get_value()));
    let items = Memo::new(move |_| {
        let table = prep.open.table.read();
        let is_listed = !session.read().has_ended() || is_in_focus.get();
        let mut items = table.planned_for(Some(&id.read_value()));
        items.retain(|item| {
            is_listed || item.content.loot().iter().any(|thing| table.gift_of(thing).is_none())
        });
        items
    });
    let title = move || session.read().content.title().to_owned();
    let detail = move || {
        let session = session.get();
        let state = match (session.has_ended(), session.is_reached()) {
            (true, _) => device::date(session.played.started),
            (false, true) => "Being played".to_owned(),
            (false, false) => String::new(),
        };
        let adds_here =
            if is_in_focus.get() && !session.has_ended() { "New items go here" } else { "" };
        joined(&[&state, adds_here], " · ")
    };
    view! {
        <div class="step-list" role="group" aria-label=title>
            <Button
                class="pick session"
                pressed=move || is_selected(prep, &id.read_value())
                on_press=move || prep.open_item(id.get_value())
            >
                <Titled title detail />
            </Button>
            <ItemRows items />
        </div>
    }
}

fn is_selected(prep: OpenPrep, id: &PrepId) -> bool {
    prep.selected.read().as_ref() == Some(id)
}

#[component]
fn ItemRows(items: Memo<Vec<Arc<PrepItem>>>) -> impl IntoView {
    view! {
        <ol class="step-list">
            <Each items=move || items.get() key=|item| item.id().clone() let:item>
                <ItemRow item />
            </Each>
        </ol>
    }
}

/// The word for starting an item of `kind`, and its icon.
pub fn verb_and_icon(kind: &PrepKind) -> (&'static str, Drawing) {
    match kind {
        PrepKind::Encounter(_) => ("Start", lucide::LuSwords),
        PrepKind::Challenge { .. } => ("Start", lucide::LuFlag),
        PrepKind::Loot { .. } => ("Hand out", lucide::LuGift),
        PrepKind::Note | PrepKind::Session | PrepKind::Pack(_) => ("Read", lucide::LuFileText),
    }
}

#[component]
fn ItemRow(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let prep = expect_context::<OpenPrep>();
    let table = prep.open.table;
    let id = StoredValue::new(item.read_untracked().id().clone());
    let (verb, icon) = verb_and_icon(&item.read_untracked().content.kind);
    let title = Memo::new(move |_| table.read().prep_title(&item.read()).to_owned());
    let detail = Memo::new(move |_| wording::prep::summary(&table.read(), &item.read()));
    view! {
        <li class="row prep-row" class:reached=move || item.read().is_reached()>
            <Button
                class="pick"
                pressed=move || is_selected(prep, &id.read_value())
                on_press=move || prep.open_item(id.get_value())
            >
                <Icon icon />
                <Titled title detail />
                " "
                <Show when=move || !item.read().is_reached()>
                    <Chance item />
                </Show>
            </Button>
            <IconButton
                icon=lucide::LuPlay
                label=move || format!("{verb} {}", title.get())
                on_press=move || prep.start(&item.get())
            />
        </li>
    }
}

/// That of winning an encounter or a challenge.
#[component]
fn Chance(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let (prep, play) = (expect_context::<OpenPrep>(), expect_context::<PlayContext>());
    let chance = match item.read_untracked().content.kind {
        PrepKind::Encounter(_) => {
            let odds = watch_odds(prep, item, AT_LEISURE);
            Memo::new(move |_| Some(odds.found()?.win))
        }
        PrepKind::Challenge { .. } => {
            let challenge =
                Memo::new(move |_| prep.open.table.read().challenge_of(&item.read()).cloned());
            Memo::new(move |_| {
                chance_of_winning(
                    &*challenge.get()?,
                    &play.log.read(),
                    &prep.open.cast.read(),
                    None,
                )
                .ok()
            })
        }
        _ => return None,
    };
    Some(view! {
        <strong class=move || {
            chance.get().map_or("", tone)
        }>{move || chance.get().map(wording::prep::percent)}</strong>
    })
}
