//! The result of a player who rolled elsewhere: their die, their total, or just how it went.

use crate::{
    model::entry,
    play::{Die, RollRequest, Told},
    rules::dice::D20,
    ui::{prelude::*, roller::DiceRoller},
};

#[component]
pub fn EnterResult(
    #[prop(into)] name: Signal<String>,
    request: Memo<RollRequest>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = RwSignal::new(false);
    let ask = move || {
        request
            .read()
            .rule_error()
            .map_or_else(|| open.set(true), |rule_error| messages.fail(rule_error))
    };
    view! {
        <Button
            label=move || format!("Enter a result for {}", name.get())
            on_press=ask
            attr:aria-haspopup="dialog"
        >
            "Enter"
        </Button>
        <Dialog open title=move || format!("{}: {}", name.get(), request.read().summary())>
            <Ways open request />
        </Dialog>
    }
}

#[component]
fn Ways(open: RwSignal<bool>, request: Memo<RollRequest>) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let messages = expect_context::<Messages>();
    let total = RwSignal::new(String::new());
    let tell = move |told| {
        open.set(false);
        roller.tell(&request.get(), told);
    };
    let tell_total = move || {
        entry::number(&total.get(), &limits::TERM)
            .map_or_else(|error| messages.fail(error), |total| tell(Told::Total(total)))
    };
    let die = move |face| {
        open.set(false);
        roller.ask(request.get(), vec![Die::entered(face)]);
    };
    view! {
        <Fieldset legend="Their die" class="faces">
            {D20
                .map(|face| view! { <Button on_press=move || die(face)>{face}</Button> })
                .collect_view()}
        </Fieldset>
        <Form on_submit=tell_total>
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
            <Button icon=lucide::LuCheck on_press=move || tell(Told::Passed)>
                "Passed"
            </Button>
            <Button icon=lucide::LuX on_press=move || tell(Told::Failed)>
                "Failed"
            </Button>
        </Fieldset>
    }
}
