//! Play mode: the sheet, above or beside its roller.

use super::{LeftOutNote, OpenCharacter, health::HealthStrip};
use crate::{
    model::Finding,
    ui::{
        parts::Parts,
        prelude::*,
        route::{BuilderStep, Page},
    },
};

#[component]
pub fn PlayLayout(
    #[prop(into)] skills: ViewFn,
    /// The roller.
    children: Children,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let tab = move |page: Page, text: &'static str, icon: Drawing| {
        view! {
            <a
                href=open.href(page)
                aria-current=move || (open.page.get() == page).then_some("page")
            >
                <Icon icon />
                {text}
            </a>
        }
    };
    let tabs = [
        tab(Page::Skills, "Skills", lucide::LuDices),
        tab(Page::Battle, "Battle", lucide::LuSwords),
        tab(Page::Gear, "Gear", lucide::LuBackpack),
        tab(Page::Story, "Story", lucide::LuScrollText),
    ];
    view! {
        <div class="play">
            <div class="sheet pane">
                <Show when=move || { open.page.get() == Page::Skills }>
                    <HealthStrip />
                    <UnspentPoints />
                    {skills.run()}
                    <UnresolvedProblems />
                </Show>
                <Show when=move || open.page.get() != Page::Skills>
                    <OtherPage />
                </Show>
                <LeftOutNote character=open.character />
            </div>
            <div
                class="dock"
                class:roller-hidden=move || matches!(open.page.get(), Page::Gear | Page::Story)
            >
                {children()}
                <nav class="dock-tabs" aria-label="Sheet">
                    {tabs}
                </nav>
            </div>
        </div>
    }
}

/// Whichever page is open, other than Skills. Their code loads apart from that of the roller.
#[component]
pub fn OtherPage() -> impl IntoView {
    let pages = expect_context::<Parts>().pages;
    let game = expect_context::<OpenCharacter>().character.read_untracked().sheet.game();
    move || pages.get().map(|pages| untrack(|| (pages.of_character)(game)))
}

#[component]
fn UnspentPoints() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let text = Memo::new(move |_| {
        let findings = open.findings.read();
        let unspent = findings.iter().filter(|finding| finding.problem.is_unspent_points());
        unspent.map(|finding| finding.problem.message.as_str()).collect::<Vec<_>>().join(" ")
    });
    view! {
        <Show when=move || !text.read().is_empty()>
            <Note tone="good" text>
                <a class="button primary" href=open.href(Page::LevelUp(None))>
                    "Spend"
                </a>
            </Note>
        </Show>
    }
}

#[component]
fn UnresolvedProblems() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let unresolved = Memo::new(move |_| {
        let is_open = |it: &&Finding| !it.excepted && !it.problem.is_unspent_points();
        open.findings.read().iter().filter(is_open).count()
    });
    view! {
        <Show when=move || unresolved.get() != 0>
            <Note text=move || {
                format!("This sheet has {} to finish or fix.", count(unresolved.get(), "thing"))
            }>
                <a class="button" href=open.href(Page::Build(BuilderStep::Finish))>
                    "Show me"
                </a>
            </Note>
        </Show>
    }
}
