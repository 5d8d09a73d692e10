//! What can be done with a whole character or table: list, make, copy and delete it.

use super::{prelude::*, printer::Printer, transfer::Exporter};
use crate::{
    browser::timers,
    format::Kind,
    library::{Changed, Saving},
    live::joining,
    model::{Document, Invite},
    play::Place,
};
use leptos::html;

const TILES_TO_A_FRAME: usize = 12;

/// Adds `record` as a new one of the user's own.
pub fn create(store: Store, record: Document) -> Option<Place> {
    store.ask_to_persist();
    store.request(|library| library.create(record, ""))
}

/// Lets a character who was started from `invite` join its live table with no second scan.
pub fn keep_invitation(store: Store, place: &Place, invite: Option<&Invite>) {
    if let (Place::Sheet(id), Some(invite)) = (place, invite) {
        store.request(|library| joining::keep_invitation(library, id, invite));
    }
}

pub fn colour_of(record: &Document) -> &'static str {
    record.character().map_or("Slate", |character| character.colour().name())
}

/// A record's emblem, name and summary.
#[component]
pub fn RecordSummary(#[prop(into)] record: Signal<Document>) -> impl IntoView {
    let badge = match record.read_untracked().character().cloned() {
        Some(first) => {
            let character = move || record.read().character().unwrap_or(&first).clone();
            view! { <CharacterBadge character /> }.into_any()
        }
        None => view! { <EmblemBadge icon=lucide::LuUsers /> }.into_any(),
    };
    let about = move || match record.read().character() {
        Some(character) => joined(&[&character.look.concept, &character.look.player], " · "),
        None => String::new(),
    };
    view! {
        {badge}
        <Titled
            title=move || record.read().title().to_owned()
            detail=move || record.read().summary()
        >
            <span class="detail flavour">{about}</span>
        </Titled>
    }
    .into_any()
}

/// A record as a tile that is one button.
#[component]
pub fn RecordButton(record: Document, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let colour = colour_of(&record);
    view! {
        <li class="tile" data-colour=colour>
            <Button class="tile-main" on_press>
                <RecordSummary record />
            </Button>
        </li>
    }
}

/// The library's records of `kind`, each a link, or `empty_text` if there are none.
#[component]
pub fn RecordList(kind: Kind, #[prop(optional)] empty_text: &'static str) -> impl IntoView {
    let store = expect_context::<Store>();
    let places = Memo::new(move |_| {
        let records = store.watch_lists(|library| library.list(kind));
        // The bestiary lists the monsters.
        let is_listed =
            |record: &&Document| record.character().is_none_or(|it| it.monster.is_none());
        records.iter().filter(is_listed).map(Document::place).collect::<Vec<_>>()
    });
    // A long list is drawn a screenful to a frame, unless Back is about to scroll into it.
    let is_returning = expect_context::<Router>().has_gone_back();
    let drawn = RwSignal::new(if is_returning { usize::MAX } else { TILES_TO_A_FRAME });
    Effect::new(move || {
        if drawn.get() < places.read().len() {
            timers::next_frame(move || _ = drawn.try_update(|it| *it += TILES_TO_A_FRAME));
        }
    });
    view! {
        <ul class="tiles">
            <For each=move || places.get().into_iter().take(drawn.get()) key=Place::clone let:place>
                <RecordTile place />
            </For>
        </ul>
        <Show when=move || places.read().is_empty()>
            <p class="empty">{empty_text}</p>
        </Show>
    }
}

#[component]
fn RecordTile(place: Place) -> impl IntoView {
    let store = expect_context::<Store>();
    let find = move || {
        store.watch(Changed::Record(place.clone()), |library| library.document(&place).cloned())
    };
    // Not `IfSome`, which costs two more memos and an effect for each of what may be hundreds.
    let record = last_known(untrack(&find)?, find);
    Some(view! {
        <li class="tile" data-colour=move || colour_of(&record.read())>
            <RecordLink record />
            <RecordMenu record />
        </li>
    })
}

#[component]
fn RecordLink(record: Memo<Document>) -> impl IntoView {
    let route = Route::of(record.read_untracked().place());
    let link = NodeRef::<html::A>::new();
    if expect_context::<Router>().is_back_from(&route) {
        link.on_load(|link| _ = link.focus());
    }
    view! {
        <a class="tile-main" href=route.href() node_ref=link>
            <RecordSummary record />
        </a>
    }
}

#[component]
pub fn SaveStatus() -> impl IntoView {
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
    let confirming = RwSignal::new(false);
    let consequence = RwSignal::new(String::new());
    let title = move || record.read().title().to_owned();
    let json = move || {
        let record = record.get();
        store.peek(|library| library.export(record)).write()
    };
    let show_list = move || {
        open.set(false);
        let route = router.route.get();
        if let Some(list) = route.section()
            && list != route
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
        if let Document::Character(character) = record.get() {
            printer.print(character);
        }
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
                consequence.set(format!("It can't go to the bin. {reason} This can't be undone."));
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
            consequence
            on_confirm=delete_for_good
        />
    }
}
