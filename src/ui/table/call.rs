//! The card on which the GM calls a check.

use super::OpenTable;
use crate::{
    document::link::{Link, SharedCheck},
    play::party,
    rules::game::Call,
    ui::{
        arcade::ArcadeCall, atomic::AtomicCall, prelude::*, roller::AttemptField,
        transfer::SharedLink,
    },
};

/// `aided` says that a helper's roll waits for the check.
#[component]
pub fn CallCard(#[prop(into)] aided: Signal<bool>) -> impl IntoView {
    let here = expect_context::<Here>();
    let open = expect_context::<OpenTable>();
    let ask = move |call| here.call(|calling| calling.ask(call));
    let fields = match here.calling.get_untracked().check.call {
        Call::Atomic(first) => {
            let call = last_known(first, move || here.calling.read().check.call.atomic().copied());
            view! { <AtomicCall call on_change=move |call| ask(Call::Atomic(call)) /> }.into_any()
        }
        Call::Arcade(first) => {
            let call = last_known(first, move || here.calling.read().check.call.arcade().cloned());
            let offer = Memo::new(move |_| {
                open.settings
                    .read()
                    .arcade()
                    .map(|settings| party::on_offer(&open.party.read(), settings))
                    .unwrap_or_default()
            });
            view! { <ArcadeCall call offer on_change=move |call| ask(Call::Arcade(call)) /> }
                .into_any()
        }
    };
    let showing = RwSignal::new(false);
    view! {
        <Card title="Call a check">
            <div class="fields">
                <AttemptField aided />
                {fields}
            </div>
            <div class="row apart">
                <HideTarget />
                <Button icon=lucide::LuQrCode on_press=move || showing.set(true)>
                    "Show to players"
                </Button>
            </div>
            <Dialog open=showing title="Show this check" class="opaque">
                <ShownCheck />
            </Dialog>
        </Card>
    }
}

#[component]
fn HideTarget() -> impl IntoView {
    let here = expect_context::<Here>();
    view! {
        <Checkbox
            text="Hide the target"
            checked=move || here.calling.read().check.hidden
            on_change=move |hidden| here.call(|calling| calling.check.hidden = hidden)
        />
    }
}

/// The GM turns this to the players, so it covers the screen and never names the target.
#[component]
fn ShownCheck() -> impl IntoView {
    let here = expect_context::<Here>();
    let table = expect_context::<OpenTable>().table;
    let link = move || Link::Check(SharedCheck::new(&table.read(), here.calling.get().check));
    let holds = move || {
        let mut check = here.calling.get().check;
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
        <SharedLink link holds />
    }
}
