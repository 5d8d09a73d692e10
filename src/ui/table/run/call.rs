//! The card on which the GM calls a check.

use crate::{
    format::link::{Link, SharedCheck},
    play::{CurrentCall, party},
    ui::{
        arcade::ArcadeCall, atomic::AtomicCall, prelude::*, roller::AttemptField,
        table::open::OpenTable, transfer::SharedLink,
    },
};

/// `aided` says that a helper's roll waits for the check.
#[component]
pub fn CallCard(#[prop(into)] aided: Signal<bool>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let step = Memo::new(move |_| {
        let calling = play.calling.read();
        open.running.read().as_ref()?.step(&calling.check.id).filter(|_| calling.on_step).cloned()
    });
    let notes = move || step.get().map(|step| step.notes).unwrap_or_default();
    let tiles = match open.game() {
        Game::Atomic => view! { <AtomicCall cast=open.cast /> }.into_any(),
        Game::Arcade => {
            let offer = Memo::new(move |_| {
                open.settings
                    .read()
                    .arcade()
                    .map(|settings| party::call_options(&open.party.read(), settings))
                    .unwrap_or_default()
            });
            view! { <ArcadeCall offer /> }.into_any()
        }
    };
    view! {
        <section class="card call" aria-label="Call a check">
            <div class="row">
                <Show
                    when=move || step.read().is_some()
                    fallback=move || view! { <AttemptField aided caption="" /> }
                >
                    <div class="titled">
                        <h2 dir="auto">{move || step.get().map(|step| step.title())}</h2>
                        <p class="detail notes" dir="auto">
                            {notes}
                        </p>
                    </div>
                    <IconButton
                        icon=lucide::LuX
                        label="Leave this step for another check"
                        on_press=move || play.call(CurrentCall::something_else)
                    />
                </Show>
                <HideTarget />
                <Checkbox
                    text="Roll in secret"
                    checked=move || play.calling.read().check.secret
                    on_change=move |secret| play.call(|calling| calling.check.secret = secret)
                />
            </div>
            {tiles}
        </section>
    }
}

#[component]
fn HideTarget() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    view! {
        <Checkbox
            text="Hide the target"
            checked=move || play.calling.read().check.hidden
            on_change=move |hidden| play.call(|calling| calling.check.hidden = hidden)
        />
    }
}

#[component]
pub fn ShowToPlayers(
    /// Leaves only its icon in view.
    brief: Memo<bool>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let showing = RwSignal::new(false);
    let show = move || {
        play.call(|calling| calling.note_sent());
        showing.set(true);
    };
    view! {
        <Button icon=lucide::LuQrCode on_press=show>
            <span class:unseen=brief>"Show to players"</span>
        </Button>
        <Dialog open=showing title="Show this check" class="opaque">
            <ShownCheck />
        </Dialog>
    }
}

/// The GM turns this to the players, so it covers the screen and never names the target.
#[component]
fn ShownCheck() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let table = expect_context::<OpenTable>().table;
    let shared = Memo::new(move |_| SharedCheck::new(&table.read(), play.calling.get().check));
    let holds = move || {
        let mut check = shared.get().check;
        check.call.remove_target();
        let sees = if check.hidden {
            "Players see only their total."
        } else {
            "Players see their own target and odds."
        };
        format!("The link holds the table's name and the check: {}. {sees}", check.call.summary())
    };
    view! {
        <HideTarget />
        <SharedLink link=move || Link::Check(shared.get()) holds />
    }
}
