//! The result of a player who rolled elsewhere: their die, their total, or just how it went.

use crate::{
    model::{entry, setup::RollButton},
    play::{DiceInput, Die, RollRequest},
    rules::dice::D20,
    ui::{prelude::*, roller::DiceRoller},
    wording,
};

#[component]
pub fn EnterResult(
    #[prop(into)] name: Signal<String>,
    request: Memo<RollRequest>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = RwSignal::new(false);
    let ask = move || match request.get().refusal {
        Some(refusal) => messages.fail(refusal),
        None => open.set(true),
    };
    view! {
        <Button
            label=move || format!("Enter a result for {}", name.get())
            on_press=ask
            attr:aria-haspopup="dialog"
        >
            "Enter"
        </Button>
        <Dialog
            open
            title=move || format!("{}: {}", name.get(), wording::request::summary(&request.read()))
        >
            <ResultForm open request />
        </Dialog>
    }
}

#[component]
fn ResultForm(open: RwSignal<bool>, request: Memo<RollRequest>) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let messages = expect_context::<Messages>();
    let total = RwSignal::new(String::new());
    let enter_verdict = move |passed| {
        open.set(false);
        roller.resolve(&RollButton::Answer, &request.get(), |_| DiceInput::Verdict { passed });
    };
    let enter_total = move || match entry::number(&total.get(), &limits::TERM) {
        Ok(total) => {
            open.set(false);
            let request = request.get();
            roller.resolve(&RollButton::Answer, &request, |dice| {
                DiceInput::entered_total(&request, total, dice)
            });
        }
        Err(error) => messages.fail(error),
    };
    let enter_die = move |face| {
        open.set(false);
        roller.ask_for_dice(RollButton::Answer, request.get(), vec![Die::entered(face)]);
    };
    view! {
        <Fieldset legend="Their die" class="faces">
            {D20
                .map(|face| view! { <Button on_press=move || enter_die(face)>{face}</Button> })
                .collect_view()}
        </Fieldset>
        <Form on_submit=enter_total>
            <div class="row ends">
                <TextField
                    label="Or their total"
                    kind="search"
                    value=total
                    on_change=move |typed| total.set(typed)
                />
                <button class="button primary">"Enter the total"</button>
            </div>
        </Form>
        <p class="hint">{hint::NATURALS}</p>
        <Fieldset legend="Or just how it went">
            <Button icon=lucide::LuCheck on_press=move || enter_verdict(true)>
                "Passed"
            </Button>
            <Button icon=lucide::LuX on_press=move || enter_verdict(false)>
                "Failed"
            </Button>
        </Fieldset>
    }
}
