//! What a player's next roll is against.

use super::{call::TYPED_AT_FIRST, open::OpenSheet, summary::TargetTerms};
use crate::{
    model::setup::Purpose,
    play::Opposition,
    rules::atomic::{Difficulty, LadderStep, TargetChoice},
    ui::prelude::*,
};

#[component]
pub fn Targets() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let target = Memo::new(move |_| play.setup.read().chosen_target(&sheet.read()));
    let choose_target = move |target| {
        let sheet = sheet.get();
        play.set_up(|setup| setup.choose_target(target, &sheet));
    };
    let scaled = move |&difficulty: &Difficulty| {
        let own = TargetChoice::Scaled(difficulty);
        view! {
            <Button
                class="target"
                pressed=move || target.get() == Some(own)
                on_press=move || choose_target(own)
            >
                <Stat
                    label=difficulty.name()
                    value=move || plain(sheet.read().scaled(difficulty).total())
                />
            </Button>
        }
    };
    view! {
        <div class="targets" role="group" aria-label="Target">
            {Difficulty::ALL.iter().map(scaled).collect_view()}
            <OtherTargets target choose_target />
        </div>
    }
}

/// The fixed ladder, a typed number, no target at all, and a roll-off.
#[component]
fn OtherTargets(
    target: Memo<Option<TargetChoice>>,
    #[prop(into)] choose_target: Callback<TargetChoice>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let open = RwSignal::new(false);
    let typed = last_known(TYPED_AT_FIRST, move || target.get()?.number());
    let against =
        last_known(Opposition::default().bonus, move || match play.setup.read().purpose {
            Purpose::RollOff { against } => Some(against),
            _ => None,
        });
    let roll_off = move |against| play.set_up(|setup| setup.purpose = Purpose::RollOff { against });
    // Reading both here keeps them current while the dialog is shut.
    let shown = move || match (target.get(), typed.get(), against.get()) {
        (Some(TargetChoice::Scaled(_)), ..) => String::new(),
        (Some(TargetChoice::Ladder(step)), ..) => plain(step.number()),
        (Some(TargetChoice::Number(_)), typed, _) => plain(typed),
        (Some(TargetChoice::None), ..) => "None".to_owned(),
        (None, _, against) => format!("vs {}", signed(against)),
    };
    let chip = move |own: TargetChoice, text: String| {
        let choose = move || {
            choose_target.run(own);
            open.set(false);
        };
        view! { <Chip text pressed=move || target.get() == Some(own) on_press=choose /> }
    };
    let step = move |&step: &LadderStep| {
        chip(TargetChoice::Ladder(step), format!("{} · {}", step.number(), step.name()))
    };
    view! {
        <Button
            class="target other"
            icon=lucide::LuEllipsis
            label=move || joined(&["Other targets", &shown()], ": ")
            pressed=move || !shown().is_empty()
            on_press=move || open.set(true)
        >
            <strong>{shown}</strong>
        </Button>
        <Dialog open title="Other targets">
            <div class="row ends apart">
                <Chip
                    text="A number"
                    pressed=move || target.get().and_then(TargetChoice::number).is_some()
                    on_press=move || choose_target.run(TargetChoice::Number(typed.get()))
                />
                <Stepper
                    label="Target number"
                    range=limits::TARGET
                    value=typed
                    on_change=move |number| choose_target.run(TargetChoice::Number(number))
                />
            </div>
            <div class="row ends apart">
                <Chip
                    text="Roll-off"
                    pressed=move || target.get().is_none()
                    on_press=move || roll_off(against.get())
                />
                <Stepper
                    label="Their bonus"
                    range=limits::MODIFIER
                    value=against
                    on_change=roll_off
                />
            </div>
            <div class="chips">{chip(TargetChoice::None, "No target".to_owned())}</div>
            <Fieldset legend="The fixed ladder, the same for everyone">
                {LadderStep::ALL.iter().map(step).collect_view()}
            </Fieldset>
            <DialogButton title="Tier and targets" content=move || view! { <TargetTerms sheet /> }>
                "How targets are worked out"
            </DialogButton>
            <Done open />
        </Dialog>
    }
}
