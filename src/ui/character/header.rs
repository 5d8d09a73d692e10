//! The head of a character's screen.

use super::{OpenCharacter, live::LiveSeat};
use crate::{
    model::{Character, Document},
    ui::{
        prelude::*,
        records::{RecordMenu, SaveStatus},
        route::{BuilderStep, Page},
        transfer::ShareCharacter,
    },
};

#[component]
pub fn CharacterHeader() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let play = expect_context::<PlayContext>();
    let character = open.character;
    let live_seat = expect_context::<LiveSeat>();
    let last_shared = Memo::new(move |_| play.setup.read().shared.clone());
    let changed_since_shared = Memo::new(move |_| {
        !live_seat.is_live()
            && Document::Character(character.get()).changed_since(last_shared.read().as_deref())
    });
    let building = move || open.step().is_some();
    let other_mode_label = move || {
        let (icon, text) =
            if building() { (lucide::LuDices, "Play") } else { (lucide::LuPencil, "Build") };
        view! {
            <Icon icon />
            {text}
        }
    };
    let other_mode_href =
        move || open.href(if building() { Page::Skills } else { Page::Build(BuilderStep::Who) });
    let sharing = RwSignal::new(false);
    view! {
        <header class="banner">
            <a class="button quiet square" href=Route::Start.href() aria-label="All characters">
                <Icon icon=lucide::LuChevronLeft />
            </a>
            <CharacterHeading character>
                <Show when=move || changed_since_shared.get() || building()>
                    <span class="status">
                        <Show when=move || changed_since_shared.get() fallback=SaveStatus>
                            "Changed since shared"
                        </Show>
                    </span>
                </Show>
            </CharacterHeading>
            <div class="banner-tools">
                <a class="button" href=other_mode_href>
                    {other_mode_label}
                </a>
                <IconButton
                    icon=lucide::LuShare
                    label="Share"
                    on_press=move || sharing.set(true)
                    attr:data-dot=changed_since_shared
                />
                <RecordMenu record=move || Document::Character(character.get()) />
            </div>
            <ShareCharacter open=sharing character />
        </header>
    }
}

/// A character's emblem, name and summary. `children` go before the summary.
#[component]
pub fn CharacterHeading(
    #[prop(into)] character: Signal<Arc<Character>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let summary = move || {
        let character = character.get();
        let table = character.table.as_ref().map_or("", |table| &table.name);
        joined(&[table, &character.sheet.summary()], " · ")
    };
    view! {
        <CharacterBadge character />
        <div class="banner-title">
            <ScreenTitle text=move || character.read().title().to_owned() />
            <p class="detail">{children.map(|children| children())} <span>{summary}</span></p>
        </div>
    }
}
