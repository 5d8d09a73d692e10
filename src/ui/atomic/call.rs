//! The fields that describe an Atomic check, for a GM and for the planner.

use crate::{
    rules::atomic::{Aim, Call, SITUATIONS, Situation},
    ui::prelude::*,
};

pub const TYPED_AT_FIRST: i32 = 20;

#[component]
pub fn AtomicCall(
    #[prop(into)] call: Signal<Call>,
    #[prop(into)] on_change: Callback<Call>,
) -> impl IntoView {
    let situations = || {
        or_none("Presets…", SITUATIONS.iter().map(|each| each.0.to_owned()).enumerate().collect())
    };
    let picked = RwSignal::new(None::<usize>);
    let skills_of =
        |index: usize| SITUATIONS.get(index).map(|&Situation(_, skill, or)| (skill, Some(or)));
    let use_preset = move |index: Option<usize>| {
        picked.set(index);
        if let Some((skill, or)) = index.and_then(skills_of) {
            on_change.run(Call { skill, or, ..call.get() });
        }
    };
    view! {
        <Select
            label="Situation"
            options=situations
            value=move || {
                picked
                    .get()
                    .filter(|index| skills_of(*index) == Some((call.get().skill, call.get().or)))
            }
            on_change=use_preset
        />
        <Select
            label="Skill"
            options=all_named
            value=move || call.get().skill
            on_change=move |skill| on_change.run(Call { skill, ..call.get() })
        />
        <Select
            label="Second skill"
            options=|| or_none("None", all_named())
            value=move || call.get().or
            on_change=move |or| on_change.run(Call { or, ..call.get() })
        />
        <AimFields
            label="Target"
            optional=true
            aim=move || call.get().target
            on_change=move |target| on_change.run(Call { target, ..call.get() })
        />
    }
}

/// A menu of both scales, and a field for a typed number.
#[component]
pub fn AimFields(
    label: &'static str,
    #[prop(into)] aim: Signal<Aim>,
    #[prop(into)] on_change: Callback<Aim>,
    #[prop(optional)] optional: bool,
) -> impl IntoView {
    let typed = last_known(TYPED_AT_FIRST, move || aim.get().number());
    let options = move || {
        let named = Aim::named().into_iter().map(|aim| (aim, aim.label()));
        let none = optional.then(|| (Aim::None, "No target".to_owned()));
        named.chain([(Aim::Number(typed.get()), "A number…".to_owned())]).chain(none).collect()
    };
    view! {
        <Select label options value=move || aim.get() on_change=move |aim| on_change.run(aim) />
        <Show when=move || aim.get().number().is_some()>
            <Stepper
                label=format!("{label} number")
                caption="Number"
                range=limits::TARGET
                value=typed
                on_change=move |number| on_change.run(Aim::Number(number))
            />
        </Show>
    }
}
