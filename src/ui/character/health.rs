//! Hit Points or health: at a glance, and with the buttons that change them.

use super::OpenCharacter;
use crate::{
    rules::{
        health::{Pool, Standing},
        names::check_distinct,
    },
    ui::prelude::*,
};

fn follow_health() -> Memo<(Option<Pool>, Standing)> {
    let character = expect_context::<OpenCharacter>().character;
    Memo::new(move |_| {
        character.with(|character| (character.sheet.health(), character.sheet.standing()))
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

/// One line for the other tabs, with all that the character is under.
#[component]
pub fn HealthStrip() -> impl IntoView {
    let character = expect_context::<OpenCharacter>().character;
    let health = follow_health();
    let words = Memo::new(move |_| character.read().sheet.brief_state());
    view! {
        <p
            class="health-strip"
            data-standing=move || health.get().1.name()
            hidden=move || words.read().is_empty()
        >
            <PoolBar pool=move || health.get().0 />
            <Icon icon=lucide::LuHeart />
            <span class="unseen">{move || character.read().sheet.health_name()} " "</span>
            <span class="words">{words}</span>
        </p>
    }
}

/// `content` explains the maximum. `children` stand beside Undo, and `below` comes and goes.
#[component]
pub fn HealthCard(
    #[prop(into)] content: ViewFn,
    #[prop(optional, into)] below: ViewFn,
    children: Children,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let health = follow_health();
    let name = open.character.read_untracked().sheet.health_name();
    let pool = move || health.get().0.unwrap_or(Pool::new(None, 0));
    let standing = move || health.get().1;
    let hurt =
        move |amount| open.play_with_undo(format!("Hurt {amount}"), |sheet| sheet.hurt(amount));
    let heal =
        move |amount| open.play_with_undo(format!("Heal {amount}"), |sheet| sheet.heal(amount));
    view! {
        <section class="card health" data-standing=move || standing().name()>
            <AmountButton verb="Hurt" class="button danger" on_enter=hurt />
            <DialogButton class="pool" title=name content>
                <span class="stat-label">{name}</span>
                " "
                <span>
                    <strong>{move || plain(pool().now)}</strong>
                    " of "
                    {move || pool().most}
                </span>
            </DialogButton>
            <AmountButton
                verb="Heal"
                class="button healing"
                idle=move || standing() == Standing::Dead
                on_enter=heal
            />
            <div class="track">
                <PoolBar pool=move || health.get().0 />
            </div>
            <div class="row wide">
                <strong class="standing" role="status">
                    {move || standing().name()}
                </strong>
                {children()}
                <Button
                    class="button quiet undo"
                    icon=lucide::LuUndo2
                    label=move || joined(&["Undo", &open.last_play().unwrap_or_default()], " ")
                    idle=move || open.last_play().is_none()
                    repeats=true
                    on_press=move || open.undo_play()
                >
                    <span>{move || open.last_play().unwrap_or_else(|| "Undo".to_owned())}</span>
                </Button>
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

/// How much of `pool` a rest gives back, which no rule that we know of says.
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

/// Conditions of the player's own, each a chip that ends it.
#[component]
pub fn Tags() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let tags = move || open.character.read().sheet.tags().to_vec();
    let chip = move |tag: String| {
        let ended = tag.clone();
        let end = move || open.play(|sheet| sheet.tags_mut().retain(|other| *other != ended));
        view! {
            <Button
                class="button chip set"
                icon=lucide::LuX
                label=format!("End {tag}")
                on_press=end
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
