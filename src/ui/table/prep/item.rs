//! The prepared item that is open: what every kind has, around the editor of its own kind.

use super::{
    encounter::EncounterEditor,
    loot::LootEditor,
    open::{OpenPrep, Undoable},
    session::SessionEditor,
    sessions::verb_and_icon,
    text::{PrepText, ShowToPlayers},
};
use crate::{
    browser::page,
    model::prep::{PrepItem, PrepKind},
    ui::{
        prelude::*,
        table::{challenge::ChallengeEditor, open::OpenTable},
    },
};
use leptos::html;

#[component]
pub fn ItemEditor(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let prep = expect_context::<OpenPrep>();
    let kind = item.read_untracked().content.kind.clone();
    let (verb, icon) = verb_and_icon(&kind);
    let is_session = matches!(kind, PrepKind::Session);
    let can_start = matches!(kind, PrepKind::Encounter(_) | PrepKind::Challenge { .. });
    let has_own_name = !matches!(kind, PrepKind::Challenge { .. });
    let title = Memo::new(move |_| prep.open.table.read().prep_title(&item.read()).to_owned());
    let body = match kind {
        PrepKind::Session => view! { <SessionEditor item /> }.into_any(),
        PrepKind::Encounter(_) => view! { <EncounterEditor item /> }.into_any(),
        PrepKind::Challenge { .. } => view! { <PlannedChallenge item /> }.into_any(),
        PrepKind::Loot { .. } => view! { <LootEditor item /> }.into_any(),
        PrepKind::Note | PrepKind::Pack(_) => view! {
            <PrepText item label="Text" />
            <ShowToPlayers item />
        }
        .into_any(),
    };
    // On a phone it takes the place of the list, where the focus was.
    let heading = NodeRef::<html::H2>::new();
    heading.on_load(|heading| page::focus(&heading));
    view! {
        <section class="card" aria-label=title>
            <div class="row">
                <IconButton
                    icon=lucide::LuChevronLeft
                    label="Back to the game sessions"
                    on_press=move || prep.close_item()
                />
                <h2 class="grows" dir="auto" node_ref=heading>
                    {title}
                </h2>
                <Show when=can_start>
                    <Button class="button primary" icon on_press=move || prep.start(&item.get())>
                        {verb}
                    </Button>
                </Show>
            </div>
            <Show when=has_own_name>
                <TitleField item />
            </Show>
            {body}
            <Show when=!is_session>
                <Planning item />
            </Show>
            <div class="actions">
                <Reorder item />
                <DeleteItem item />
            </div>
        </section>
    }
}

#[component]
pub fn TitleField(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    view! {
        <TextField
            label="Title"
            value=move || item.read().content.name.clone()
            on_change=move |name| open.edit_prep(item.get().id(), |content| content.name = name)
        />
    }
}

#[component]
fn PlannedChallenge(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let challenge = move || table.read().challenge_of(&item.read()).cloned();
    let is_editing = RwSignal::new(untrack(challenge).is_some_and(|it| it.is_blank()));
    let steps = move || {
        challenge()
            .iter()
            .flat_map(|it| &it.steps)
            .map(|step| view! { <li>{step.line()}</li> })
            .collect_view()
    };
    view! {
        <ol class="rows" aria-label="Steps">
            {steps}
        </ol>
        <Button
            icon=lucide::LuPencil
            on_press=move || is_editing.set(true)
            attr:aria-haspopup="dialog"
        >
            "Edit the challenge"
        </Button>
        <Each
            items=move || challenge().filter(|_| is_editing.get())
            key=|it| it.id.clone()
            let:challenge
        >
            <ChallengeEditor challenge on_close=move || is_editing.set(false) />
        </Each>
    }
}

/// The game session that an item is in, and whether it has been reached.
#[component]
pub fn Planning(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let session = Memo::new(move |_| open.table.read().session_of(&item.read()));
    let sessions = Memo::new(move |_| {
        let mut all = open.table.read().game_sessions();
        all.retain(|it| !it.has_ended() || session.read().as_ref() == Some(it.id()));
        all.iter().map(|it| (it.id().clone(), it.content.title().to_owned())).collect::<Vec<_>>()
    });
    let set_reached = move |is_reached| {
        let item = item.get();
        open.edit_now(|table, now| {
            if is_reached { table.reach(item.id(), now) } else { table.unreach(item.id()) }
        });
    };
    view! {
        <div class="row ends">
            <Select
                label="Game session"
                options=move || or_none("None", sessions.get())
                value=move || session.get()
                on_change=move |chosen| {
                    let item = item.get();
                    open.edit(|table| table.move_prep(item.id(), chosen.as_ref()))
                }
            />
            <Show when=move || session.read().is_some()>
                <Checkbox
                    text="Played"
                    checked=move || item.read().is_reached()
                    on_change=set_reached
                />
            </Show>
        </div>
    }
}

#[component]
fn Reorder(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let shift = move |by| {
        let item = item.get();
        open.edit(|table| table.shift_prep(item.id(), by));
    };
    view! {
        <Button icon=lucide::LuArrowUp repeats=true on_press=move || shift(-1)>
            "Earlier"
        </Button>
        <Button icon=lucide::LuArrowDown repeats=true on_press=move || shift(1)>
            "Later"
        </Button>
    }
}

#[component]
pub fn DeleteItem(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let (undoable, table) = (Undoable::new(), expect_context::<OpenTable>().table);
    let is_asking = RwSignal::new(false);
    let title = move || table.read().prep_title(&item.read()).to_owned();
    let delete = move || {
        let (item, message) = (item.get(), format!("Deleted {}.", title()));
        undoable.edit(message, |table, _| table.remove_prep(item.id()));
    };
    let consequence = match item.read_untracked().content.kind {
        PrepKind::Session => {
            "Its recap is deleted. What is planned for it stays, in no game session."
        }
        PrepKind::Challenge { .. } => "It leaves this game session, and stays under Run.",
        _ => "It does not go to the bin. Players keep what they have been given.",
    };
    view! {
        <Button
            class="button danger"
            icon=lucide::LuTrash2
            on_press=move || {
                if item.get().content.is_blank() { delete() } else { is_asking.set(true) }
            }
        >
            "Delete"
        </Button>
        <Confirm
            open=is_asking
            title=move || format!("Delete {}?", title())
            consequence
            verb="Delete it"
            on_confirm=delete
        />
    }
}
