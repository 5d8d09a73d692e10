//! Play mode: the sheet, above or beside its roller.

use super::{OpenCharacter, health::HealthStrip, kit::KitLists, live::FightTargets, story::Story};
use crate::ui::{
    prelude::*,
    route::{BuilderStep, Page},
};

#[component]
pub fn PlayLayout(
    #[prop(into)] skills: ViewFn,
    #[prop(into)] battle: ViewFn,
    /// What the game adds to the Gear tab.
    #[prop(into)]
    gear: ViewFn,
    /// What the game adds to the Story tab.
    #[prop(into)]
    story: ViewFn,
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
                    {skills.run()}
                    <UnresolvedProblems />
                </Show>
                <Show when=move || open.page.get() == Page::Battle>
                    <FightTargets />
                    {battle.run()}
                </Show>
                <Show when=move || open.page.get() == Page::Gear>{gear.run()} <KitLists /></Show>
                <Show when=move || open.page.get() == Page::Story>
                    <Story />
                    {story.run()}
                </Show>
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

#[component]
fn UnresolvedProblems() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let unresolved =
        Memo::new(move |_| open.findings.read().iter().filter(|finding| !finding.excepted).count());
    view! {
        <Show when=move || unresolved.get() != 0>
            <Note text=move || {
                format!("This sheet has {} to settle.", count(unresolved.get(), "thing"))
            }>
                <a class="button" href=open.href(Page::Build(BuilderStep::Finish))>
                    "See what"
                </a>
            </Note>
        </Show>
    }
}
