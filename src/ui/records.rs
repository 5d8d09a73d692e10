//! What can be done with a whole character or table: list, make, copy and delete it.

use super::{character::Printer, prelude::*, transfer::Exporter};
use crate::{
    format::{Kind, file::File},
    library::{Changed, Saving},
    model::{Document, Invite},
    play::Place,
};
use leptos::html;

/// Adds `record` as a new one of the user's own.
pub fn create(store: Store, record: Document) -> Option<Place> {
    store.ask_to_persist();
    store.request(|library| library.create(record, ""))
}

/// Lets a character who was started from `invite` join its live table with no second scan.
pub fn keep_invitation(store: Store, place: &Place, invite: Option<&Invite>) {
    if let (Place::Sheet(id), Some(invite)) = (place, invite) {
        store.request(|library| library.keep_invitation(id, invite));
    }
}

pub fn colour_of(record: &Document) -> &'static str {
    record.character().map_or("Slate", |character| character.colour().name())
}

/// A record's emblem, name and summary.
#[component]
pub fn RecordFace(#[prop(into)] record: Signal<Document>) -> impl IntoView {
    let icon = move || {
        record.read().character().map_or(lucide::LuUsers, |character| drawing(character.emblem()))
    };
    let about = move || {
        record
            .read()
            .character()
            .map(|it| joined(&[&it.look.concept, &it.look.player], " · "))
            .unwrap_or_default()
    };
    view! {
        <EmblemBadge icon />
        <Titled
            title=move || record.read().title().to_owned()
            detail=move || record.read().summary()
        >
            <span class="detail flavour" dir="auto">
                {about}
            </span>
        </Titled>
    }
    .into_any()
}

/// A record that is taken with a tap.
#[component]
pub fn RecordButton(record: Document, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let colour = colour_of(&record);
    view! {
        <li class="tile" data-colour=colour>
            <Button class="tile-main" on_press>
                <RecordFace record />
            </Button>
        </li>
    }
}

/// The library's records of `kind`, each a link, or `otherwise` as advice.
#[component]
pub fn RecordList(kind: Kind, #[prop(optional)] otherwise: &'static str) -> impl IntoView {
    let store = expect_context::<Store>();
    let places = Memo::new(move |_| {
        store
            .watch_lists(|library| library.list(kind))
            .iter()
            .map(Document::place)
            .collect::<Vec<_>>()
    });
    view! {
        <ul class="tiles">
            <For each=move || places.get() key=Place::clone let:place>
                <RecordTile place />
            </For>
        </ul>
        <Show when=move || places.read().is_empty()>
            <p class="empty">{otherwise}</p>
        </Show>
    }
}

#[component]
fn RecordTile(place: Place) -> impl IntoView {
    let store = expect_context::<Store>();
    let route = Route::of(place.clone());
    let link = NodeRef::<html::A>::new();
    if expect_context::<Router>().is_back_from(&route) {
        link.on_load(|link| _ = link.focus());
    }
    let find = move || {
        store.watch(Changed::Record(place.clone()), |library| library.document(&place).cloned())
    };
    let record = last_known(untrack(&find)?, find);
    Some(view! {
        <li class="tile" data-colour=move || colour_of(&record.read())>
            <a class="tile-main" href=route.href() node_ref=link>
                <RecordFace record />
            </a>
            <RecordMenu record />
        </li>
    })
}

#[component]
pub fn SavedMark() -> impl IntoView {
    let saving = expect_context::<Store>().saving;
    view! {
        <span class="saved">
            {move || if saving.get() == Saving::Saved { "Saved" } else { "Not saving" }}
        </span>
    }
}

#[component]
pub fn RecordMenu(#[prop(into)] record: Signal<Document>) -> impl IntoView {
    let open = RwSignal::new(false);
    let title = move || record.read().title().to_owned();
    view! {
        <IconButton
            icon=lucide::LuEllipsisVertical
            label=move || format!("More for {}", title())
            on_press=move || open.set(true)
        />
        <Dialog open title>
            <RecordActions record open />
        </Dialog>
    }
    .into_any()
}

#[component]
fn RecordActions(record: Signal<Document>, open: RwSignal<bool>) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let exporter = expect_context::<Exporter>();
    let printer = expect_context::<Printer>();
    let (confirming, library_error) = (RwSignal::new(false), RwSignal::new(String::new()));
    let title = move || record.read().title().to_owned();
    let json = move || File::from(record.get()).write();
    let show_list = move || {
        open.set(false);
        if let Some(list) = router.route.get().section().filter(|list| *list != router.route.get())
        {
            router.go(list);
        }
    };
    let duplicate = move || {
        let original = record.get();
        if store.request(|library| library.create(original, " (copy)")).is_some() {
            show_list();
            messages.say(format!("Made a copy of {}.", title()));
        }
    };
    let print = move || {
        open.set(false);
        record
            .get()
            .character()
            .cloned()
            .into_iter()
            .for_each(|character| printer.print(character));
    };
    let delete = move || {
        let place = record.read().place();
        match store.change(|library| library.delete(&place)) {
            Ok(binned) => {
                show_list();
                let undo = move || _ = store.request(|library| library.restore(&binned));
                messages.offer(format!("{} is in the bin, under Backup.", title()), "Undo", undo);
            }
            Err(reason) => {
                library_error
                    .set(format!("It can't go to the bin. {reason} This can't be undone."));
                confirming.set(true);
            }
        }
    };
    let delete_for_good = move || {
        let key = record.read().place().key();
        store.request(|library| library.delete_for_good(&[key]));
        show_list();
    };
    view! {
        <div class="menu">
            <Button icon=lucide::LuCopyPlus on_press=duplicate>
                "Duplicate"
            </Button>
            <Button icon=lucide::LuDownload on_press=move || exporter.download(&title(), &json())>
                "Export file"
            </Button>
            <Button icon=lucide::LuCopy on_press=move || exporter.copy(&json())>
                "Copy as JSON"
            </Button>
            <Show when=move || record.read().character().is_some()>
                <Button icon=lucide::LuPrinter on_press=print>
                    "Print"
                </Button>
            </Show>
            <Show when=move || !record.read().notes().is_empty()>
                <p class="hint">"A file, a copy and a print hold the notes too."</p>
            </Show>
            <Button class="button danger" icon=lucide::LuTrash2 on_press=delete>
                "Delete"
            </Button>
        </div>
        <Confirm
            open=confirming
            title=move || format!("Delete {} for good?", title())
            consequence=library_error
            on_confirm=delete_for_good
        />
    }
}
