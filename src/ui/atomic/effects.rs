//! The editor of what an Item, a Specialty or another bonus adds.

use super::open::OpenSheet;
use crate::{
    rules::atomic::{Bonus, Effect},
    ui::prelude::*,
};

#[component]
pub fn Effects(bonus: Memo<Bonus>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let effects = Memo::new(move |_| bonus.read().effects());
    let set_effects = Callback::new(move |effects: Vec<Effect>| {
        let changed = bonus.get().with_effects(&effects);
        open.edit(&changed.label(), |sheet| sheet.bonuses.replace(changed));
    });
    let add_effect = move || set_effects.run([effects.get(), vec![Effect::default()]].concat());
    view! {
        <For each=move || 0..effects.read().len() key=|index| *index let:index>
            <EffectFields index effects on_change=set_effects />
        </For>
        <Button
            icon=lucide::LuPlus
            idle=move || effects.read().len() == limits::EFFECTS
            on_press=add_effect
        >
            "Add an effect"
        </Button>
    }
}

#[component]
fn EffectFields(
    index: usize,
    effects: Memo<Vec<Effect>>,
    on_change: Callback<Vec<Effect>>,
) -> impl IntoView {
    let effect = move || effects.read().get(index).copied().unwrap_or_default();
    let replace = move |changed: Effect| {
        let mut effects = effects.get();
        if let Some(effect) = effects.get_mut(index) {
            *effect = changed;
        }
        on_change.run(effects);
    };
    let remove = move || {
        let mut effects = effects.get();
        effects.retain(all_but(index));
        on_change.run(effects);
    };
    let subjects = || {
        Effect::blanks()
            .map(|blank| ((blank.skill, blank.stat), blank.subject().to_owned()))
            .collect()
    };
    let label = move |part: &str| format!("Effect {}: {part}", index + 1);
    view! {
        <div class="row ends">
            <Stepper
                label=label("Amount")
                caption="Amount"
                range=limits::MODIFIER
                value=move || effect().amount
                on_change=move |amount| replace(Effect { amount, ..effect() })
            />
            <Select
                label=label("Applies to")
                caption=Some("Applies to")
                options=subjects
                value=move || (effect().skill, effect().stat)
                on_change=move |(skill, stat)| replace(Effect { skill, stat, ..effect() })
            />
            <IconButton
                icon=lucide::LuX
                label=format!("Remove effect {}", index + 1)
                on_press=remove
            />
        </div>
    }
}
