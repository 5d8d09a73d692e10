//! The card on which the GM calls a check.

use super::step::StepControls;
use crate::{
    format::link::{Link, SharedCheck},
    play::{CurrentCall, RuleError, party},
    ui::{
        arcade::ArcadeCall, atomic::AtomicCall, prelude::*, roller::AttemptField,
        table::open::OpenTable, transfer::SharedLink,
    },
};

#[component]
pub fn CallCard() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let step = Memo::new(move |_| {
        let call = play.call.read();
        open.running.read().as_ref()?.step(&call.check.id).filter(|_| call.is_step).cloned()
    });
    let with_goal = move || open.running.get().filter(|running| running.to_win.is_some());
    let own_check = move || {
        view! {
            <AttemptField caption="" />
            <IconButton
                icon=lucide::LuX
                label="New check"

                on_press=move || play.edit_call(CurrentCall::start_new_check)
            />
        }
    };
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
                <IfSome value=move || step.get() fallback=own_check let:step>
                    <div class="titled">
                        <h2 dir="auto">{move || step.read().title()}</h2>
                        <p class="detail notes" dir="auto">
                            {move || step.get().notes}
                        </p>
                    </div>
                    <Button
                        class="button quiet"
                        label="Leave this step for another check"
                        on_press=move || play.edit_call(CurrentCall::start_new_check)
                    >
                        "Leave"
                    </Button>
                </IfSome>
                <HideTarget />
                <Checkbox
                    text="Roll in secret"
                    checked=move || play.call.read().check.secret
                    on_change=move |secret| play.edit_call(|call| call.set_secret(secret))
                />
            </div>
            <IfSome value=with_goal let:challenge>
                <StepControls challenge step />
            </IfSome>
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
            checked=move || play.call.read().check.hidden
            on_change=move |hidden| play.edit_call(|call| call.set_hidden(hidden))
        />
    }
}

#[component]
pub fn ShowToPlayers(
    /// Leaves only its icon in view.
    brief: Memo<bool>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let showing = RwSignal::new(false);
    let show = move || {
        if play.call.read().check.secret {
            messages.fail(RuleError::SecretCall);
        } else {
            showing.set(true);
        }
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
    let shared =
        Memo::new(move |_| SharedCheck::new(&table.read(), play.call.read().check_to_roll()));
    let holds = move || {
        let mut check = shared.get().check;
        check.call.remove_target();
        let sees = if check.hidden {
            "Players see only their total."
        } else {
            "Players see their own target and odds."
        };
        format!(
            "The link holds the table's name and the check: {}. {sees}",
            joined(&[&check.name, &check.call.summary()], ", ")
        )
    };
    view! {
        <HideTarget />
        <SharedLink link=move || Link::Check(shared.get()) holds />
    }
}
