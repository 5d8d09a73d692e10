//! The bar that is always in view: what is left to spend, Undo, and the way on.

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
    let messages = expect_context::<Messages>();
    let spend = move || {
        open.edit("spending the rest", |character| character.spend_the_rest());
        messages.say("Spent for you. Undo takes it all back.");
    };
    view! {
        <div class="builder-bar">
            <div class="budgets">{children()}</div>
            <History />
            <Button
                icon=lucide::LuWandSparkles
                idle=move || !open.character.read().sheet.is_unfinished()
                on_press=spend
            >
                "Spend the rest for me"
            </Button>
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

/// What is left of a budget, or by how much it is overspent.
#[component]
pub fn Budget(
    #[prop(into)] unit: Signal<String>,
    #[prop(into)] left: Signal<i32>,
) -> impl IntoView {
    let over = move || left.get().is_negative();
    view! {
        <div class:over=over>
            <Stat
                label=move || format!("{} {}", unit.get(), if over() { "over" } else { "left" })
                value=move || plain(left.get().abs())
            />
        </div>
    }
}

type Travel = fn(&mut Library, &CharacterId) -> Result<(), LibraryError>;

#[component]
fn History() -> impl IntoView {
    let store = expect_context::<Store>();
    let open = expect_context::<OpenCharacter>();
    let messages = expect_context::<Messages>();
    let steps = Memo::new(move |_| {
        let id = open.id();
        store.watch(Changed::Record(Place::Sheet(id.clone())), |library| library.undo_and_redo(&id))
    });
    let button = move |index: usize, icon, verb: &'static str, travel: Travel| {
        let what = move || steps.read()[index].clone();
        let label = move || joined(&[verb, &what().unwrap_or_default()], " ");
        let on_press = move || {
            let (said, id) = (what().unwrap_or_default(), open.id());
            if store.request(|library| travel(library, &id)).is_some() {
                messages.say(format!("{}: {said}", ["Undone", "Redone"][index]));
            }
        };
        view! { <IconButton icon label idle=move || what().is_none() repeats=true on_press /> }
    };
    view! {
        <div class="history">
            {button(0, lucide::LuUndo2, "Undo", Library::undo)}
            {button(1, lucide::LuRedo2, "Redo", Library::redo)}
        </div>
    }
}
