//! What both games' level-up screens share.

use super::bar::{SpendTheRest, UndoAndRedo};
use crate::{
    rules::odds::Chance,
    ui::{character::OpenCharacter, prelude::*, route::Page},
};

#[component]
pub fn LevelUpLayout(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] news: Signal<String>,
    children: Children,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    view! {
        <div class="level-up pane">
            <header class="portrait">
                <CharacterBadge character=open.character />
                <ScreenTitle text=title />
                <p class="hint" role="status">
                    {news}
                </p>
            </header>
            {children()}
        </div>
        <div class="builder-bar level-up-bar">
            <UndoAndRedo />
            <SpendTheRest />
            <a class="button primary" href=open.href(Page::Skills)>
                "Done"
            </a>
        </div>
    }
}

/// "85 → 90%", or just "85%" where a point would change nothing or can't be spent.
pub fn change_of_odds(now: Chance, raised: Option<Chance>) -> String {
    match raised.filter(|raised| *raised != now) {
        Some(raised) => format!("{} → {raised}", now.to_string().trim_end_matches('%')),
        None => now.to_string(),
    }
}

/// A skill, what one more point would do to its odds, and the button that spends one.
#[component]
pub fn SkillToRaise(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] bonus: Signal<i32>,
    #[prop(optional, into)] detail: Signal<String>,
    #[prop(into)] chance: Signal<Chance>,
    /// `None` where it can't be raised.
    raised_chance: Memo<Option<Chance>>,
    #[prop(into)] on_raise: Callback<()>,
) -> impl IntoView {
    view! {
        <li class="raise">
            <Titled title=move || format!("{} {}", name.get(), signed(bonus.get())) detail />
            <span class="odds" class:better=move || { raised_chance.get() > Some(chance.get()) }>
                {move || change_of_odds(chance.get(), raised_chance.get())}
            </span>
            <Button
                class="button square"
                icon=lucide::LuPlus
                label=move || format!("Raise {}", name.get())
                idle=move || raised_chance.read().is_none()
                repeats=true
                on_press=on_raise
            />
        </li>
    }
}

/// "Skill Points · 2 left".
pub fn points_heading(unit: &str, left: i32) -> String {
    format!("{unit} · {} {}", left.abs(), if left < 0 { "too many" } else { "left" })
}
