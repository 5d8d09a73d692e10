//! The bar that is always in view: what is left to spend, Undo, and Next.

use crate::{
    library::{Changed, Library, LibraryError},
    play::Place,
    rules::id::CharacterId,
    ui::{
        character::OpenCharacter,
        prelude::*,
        route::{BuilderStep, Page},
    },
};

/// `children` are the budgets.
#[component]
pub fn BuilderBar(
    #[prop(into)] next: Signal<Option<BuilderStep>>,
    children: Children,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    view! {
        <div class="builder-bar">
            <div class="budgets">{children()}</div>
            <UndoAndRedo />
            <SpendTheRest />
            <a
                class="button primary"
                href=move || open.href(next.get().map_or(Page::Skills, Page::Build))
            >
                {move || if next.get().is_some() { "Next" } else { "Done" }}
                <Icon icon=lucide::LuChevronRight />
            </a>
        </div>
    }
}

#[component]
pub fn SpendTheRest() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let messages = expect_context::<Messages>();
    let spend = move || {
        open.edit("spending the rest", |character| character.spend_the_rest());
        messages.say("Spent for you. Undo takes it all back.");
    };
    view! {
        <Button
            icon=lucide::LuWandSparkles
            idle=move || !open.character.read().sheet.is_unfinished()
            on_press=spend
        >
            "Spend the rest for me"
        </Button>
    }
}

/// What is left of a budget, or by how much it is overspent.
#[component]
pub fn Budget(
    #[prop(into)] unit: Signal<String>,
    #[prop(into)] left: Signal<i32>,
) -> impl IntoView {
    let over = move || left.get().is_negative();
    view! {
        <div class:overspent=over>
            <Stat
                label=move || format!("{} {}", unit.get(), if over() { "over" } else { "left" })
                value=move || plain(left.get().abs())
            />
        </div>
    }
}

#[component]
pub fn UndoAndRedo() -> impl IntoView {
    let store = expect_context::<Store>();
    let open = expect_context::<OpenCharacter>();
    let edits = Memo::new(move |_| {
        let id = open.id();
        store.watch(Changed::Record(Place::Sheet(id.clone())), |library| library.undo_and_redo(&id))
    });
    let to_undo = move || {
        let [to_undo, _] = edits.get();
        to_undo
    };
    let to_redo = move || {
        let [_, to_redo] = edits.get();
        to_redo
    };
    view! {
        <div class="history">
            <HistoryButton
                icon=lucide::LuUndo2
                verb="Undo"
                done="Undone"
                edit=to_undo
                action=Library::undo
            />
            <HistoryButton
                icon=lucide::LuRedo2
                verb="Redo"
                done="Redone"
                edit=to_redo
                action=Library::redo
            />
        </div>
    }
}

#[component]
fn HistoryButton(
    icon: Drawing,
    verb: &'static str,
    /// The verb's past tense, for the message afterwards.
    done: &'static str,
    /// The name of the edit that a press would undo or redo, if there is one.
    #[prop(into)]
    edit: Signal<Option<String>>,
    action: fn(&mut Library, &CharacterId) -> Result<(), LibraryError>,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let open = expect_context::<OpenCharacter>();
    let messages = expect_context::<Messages>();
    let label = move || joined(&[verb, &edit.get().unwrap_or_default()], " ");
    let on_press = move || {
        let name = edit.get().unwrap_or_default();
        let id = open.id();
        if store.request(|library| action(library, &id)).is_some() {
            messages.say(format!("{done}: {name}"));
        }
    };
    view! { <IconButton icon label idle=move || edit.read().is_none() repeats=true on_press /> }
}
