//! A table's notes and recaps, in a drawer that opens from any tab.

use super::{
    item::{DeleteItem, Planning, TitleField},
    text::{PrepText, ShowToPlayers},
};
use crate::{
    model::prep::{PrepContent, PrepItem, PrepKind},
    rules::id::PrepId,
    ui::{
        prelude::*,
        table::{open::OpenTable, setup::GmNotes},
    },
    wording,
};

#[component]
pub fn NotesButton() -> impl IntoView {
    let is_open = RwSignal::new(false);
    // These outlast the drawer, so that it opens where it was.
    let (selected, typed) = (RwSignal::new(None), RwSignal::new(String::new()));
    view! {
        <IconButton
            icon=lucide::LuNotebookPen
            label="Notes"
            on_press=move || is_open.set(true)
            attr:aria-haspopup="dialog"
        />
        <Dialog open=is_open title="Notes" class="drawer tall">
            <Drawer selected typed />
        </Dialog>
    }
}

#[component]
fn Drawer(selected: RwSignal<Option<PrepId>>, typed: RwSignal<String>) -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let item = Memo::new(move |_| table.read().prep_item(&selected.get()?).cloned());
    view! {
        <Each items=move || item.get() key=|item| item.id().clone() let:item>
            <Button
                class="button quiet"
                icon=lucide::LuChevronLeft
                on_press=move || selected.set(None)
            >
                "All notes"
            </Button>
            <TitleField item />
            <PrepText item label="Text" />
            <ShowToPlayers item />
            <Show when=item.read_untracked().content.is_note()>
                <Planning item />
                <DeleteItem item />
            </Show>
        </Each>
        <Show when=move || item.read().is_none()>
            <NoteList selected typed />
        </Show>
    }
}

#[component]
fn NoteList(selected: RwSignal<Option<PrepId>>, typed: RwSignal<String>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let found = Memo::new(move |_| open.table.read().find_notes(&typed.read()));
    let shown = RwSignal::new(20);
    let add = move || {
        let mut added = None;
        open.request(|library, id| {
            let note = PrepContent::new(library.new_id(), PrepKind::Note);
            library.edit_table(id, |table| added = Some(table.add_prep(note, None)))
        });
        selected.set(added);
    };
    let row = move |item: Memo<Arc<PrepItem>>| {
        let detail = move || {
            let content = &item.read().content;
            let kind = if content.is_note() { "" } else { content.kind.noun() };
            joined(
                &[kind, wording::prep::shown(content), &wording::prep::excerpt(&content.text)],
                " · ",
            )
        };
        view! {
            <li>
                <Button class="pick" on_press=move || selected.set(Some(item.get().id().clone()))>
                    <Titled title=move || item.read().content.title().to_owned() detail />
                </Button>
            </li>
        }
    };
    view! {
        <div class="row ends">
            <TextField
                label="Search the notes"
                kind="search"
                value=typed
                on_change=move |text| typed.set(text)
            />
            <Button icon=lucide::LuPlus on_press=add>
                "New note"
            </Button>
        </div>
        <ul class="step-list" aria-label="Notes">
            <Each
                items=move || found.get().into_iter().take(shown.get())
                key=|it| it.id().clone()
                children=row
            />
        </ul>
        <ShowMore shown total=move || found.read().len() />
        <p class="empty" role="status" hidden=move || !found.read().is_empty()>
            {move || {
                if typed.read().is_empty() {
                    "No notes yet. Keep people, places and secrets here."
                } else {
                    "No note has those words."
                }
            }}
        </p>
        <GmNotes />
    }
}
