//! Hit Points or health: at a glance, and with the buttons that change them.

use super::OpenCharacter;
use crate::{
    rules::{
        health::{HealthStatus, Pool},
        names::check_distinct,
    },
    ui::prelude::*,
};

#[derive(Clone, Copy, PartialEq)]
struct Health {
    /// `None` for an Arcade character whose maximum has not been entered.
    pool: Option<Pool>,
    status: HealthStatus,
}

fn watch_health() -> Memo<Health> {
    let character = expect_context::<OpenCharacter>().character;
    Memo::new(move |_| {
        let sheet = &character.read().sheet;
        Health { pool: sheet.health(), status: sheet.health_status() }
    })
}

#[component]
pub fn PoolBar(#[prop(into)] pool: Signal<Option<Pool>>) -> impl IntoView {
    view! {
        <span
            class="pool-bar"
            style:width=move || format!("{}%", pool.get().map_or(0, Pool::percent))
        ></span>
    }
}

/// Health and conditions in one line, for the Skills tab.
#[component]
pub fn HealthStrip() -> impl IntoView {
    let character = expect_context::<OpenCharacter>().character;
    let health = watch_health();
    let state = Memo::new(move |_| character.read().sheet.brief_state());
    view! {
        <p
            class="health-strip"
            data-standing=move || health.get().status.name()
            hidden=move || state.read().is_empty()
        >
            <PoolBar pool=move || health.get().pool />
            <Icon icon=lucide::LuHeart />
            <span class="unseen">{move || character.read().sheet.health_name()} " "</span>
            <span class="state">{state}</span>
        </p>
    }
}

/// `content` explains the maximum, in a dialog. `children` go beside Undo, and `below` comes last, so
/// that it can appear without moving the buttons.
#[component]
pub fn HealthCard(
    #[prop(into)] content: ViewFn,
    #[prop(optional, into)] below: ViewFn,
    children: Children,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let health = watch_health();
    let name = open.character.read_untracked().sheet.health_name();
    let pool = move || health.get().pool.unwrap_or(Pool::new(None, 0));
    let status = move || health.get().status;
    let hurt =
        move |amount| open.play_with_undo(format!("Hurt {amount}"), |sheet| sheet.hurt(amount));
    let heal =
        move |amount| open.play_with_undo(format!("Heal {amount}"), |sheet| sheet.heal(amount));
    view! {
        <section class="card health" data-standing=move || status().name()>
            <AmountButton verb="Hurt" class="button danger" on_enter=hurt />
            <DialogButton class="pool" title=name content>
                <span class="stat-label">{name}</span>
                " "
                <span>
                    <strong>{move || plain(pool().now)}</strong>
                    " of "
                    {move || pool().max}
                </span>
            </DialogButton>
            <AmountButton
                verb="Heal"
                class="button healing"
                idle=move || status() == HealthStatus::Dead
                on_enter=heal
            />
            <div class="track">
                <PoolBar pool=move || health.get().pool />
            </div>
            <div class="row wide">
                <strong class="standing" role="status">
                    {move || status().name()}
                </strong>
                {children()}
                <UndoPlayButton />
            </div>
            {below.run()}
        </section>
    }
}

#[component]
pub fn AmountButton(
    verb: &'static str,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional, into)] idle: Signal<bool>,
    #[prop(into)] on_enter: Callback<i32>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let enter = move |amount| {
        open.set(false);
        on_enter.run(amount);
    };
    view! {
        <Button class idle on_press=move || open.set(true) attr:aria-haspopup="dialog">
            {verb}
        </Button>
        <Dialog open title=format!("{verb}: how much?")>
            <AmountPad verb on_enter=enter />
        </Dialog>
    }
}

/// Asks how much of `pool` a rest gives back, since the published rules don't say.
#[component]
pub fn Regained(
    label: &'static str,
    #[prop(into)] pool: Signal<Option<Pool>>,
    amount: RwSignal<i32>,
) -> impl IntoView {
    let missing = move || pool.get().map_or(0, Pool::missing);
    view! {
        <div class="row ends">
            <Stepper
                label
                range=limits::QUANTITY
                value=amount
                on_change=move |chosen| amount.set(chosen)
            />
            <Button
                label=move || format!("All {}: {label}", missing())
                on_press=move || amount.set(missing())
            >
                "All "
                {missing}
            </Button>
        </div>
    }
}

/// Conditions of the player's own, each as a chip that removes it.
#[component]
pub fn Tags() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let tags = move || open.character.read().sheet.tags().to_vec();
    let chip = move |tag: String| {
        let removed = tag.clone();
        let remove = move || open.play(|sheet| sheet.tags_mut().retain(|other| *other != removed));
        view! {
            <Button
                class="button chip set"
                icon=lucide::LuX
                label=format!("End {tag}")
                on_press=remove
            >
                {tag}
            </Button>
        }
    };
    view! {
        <For each=tags key=String::clone children=chip />
        <AddNamed
            text="Tag"
            label="A condition of your own"
            check=move |name: String| check_distinct(&name, &tags())
            on_add=move |name| open.play(|sheet| sheet.tags_mut().push(name))
        />
    }
}

#[component]
pub fn UndoPlayButton() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let last = Memo::new(move |_| open.last_play());
    view! {
        <Button
            class="button quiet undo"
            icon=lucide::LuUndo2
            label=move || joined(&["Undo", &last.get().unwrap_or_default()], " ")
            idle=move || last.read().is_none()
            repeats=true
            on_press=move || open.undo_play()
        >
            <span>{move || last.get().unwrap_or_else(|| "Undo".to_owned())}</span>
        </Button>
    }
}
