//! The fields of one Power, and what they come to.

use super::{on_hit::OnHitFields, open::OpenSheet};
use crate::{
    rules::{
        atomic::{Power, PowerEffect, Recharge},
        problem::Part,
    },
    ui::{builder::Problems, character::DescribeOrRemove, prelude::*},
};

#[component]
pub fn PowerFields(power: Memo<Power>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let id = power.get_untracked().id;
    let title = move || power.read().title();
    let save = move |changed| open.edit(&title(), |sheet| sheet.powers.replace(changed));
    view! {
        <div class="fields pairs">
            <TextField
                label="Power's name"
                value=move || power.get().name
                on_change=move |name| save(Power { name, ..power.get() })
            />
            <PowerNumbers power on_change=Callback::new(save) />
        </div>
        <Problems part=Part::Power(id.clone()) />
        <Outlook power />
        <DescribeOrRemove
            label="What it does"
            key=format!("power {id}")
            title
            description=move || power.get().text
            on_describe=move |text| save(Power { text, ..power.get() })
            on_remove=move || open.remove(&title(), |sheet| sheet.powers.remove_id(&id))
        />
    }
}

/// All of a Power but its name and its text.
#[component]
pub fn PowerNumbers(power: Memo<Power>, on_change: Callback<Power>) -> impl IntoView {
    let save = move |changed| on_change.run(changed);
    let recharges = || Recharge::ALL.iter().map(|&each| (each, each.choice().to_owned())).collect();
    view! {
        <Select
            label="Recharges"
            options=recharges
            value=move || power.read().recharge
            on_change=move |recharge| save(Power { recharge, ..power.get() })
        />
        <Select
            label="Effect"
            options=all_named
            value=move || power.read().does
            on_change=move |does| save(Power { does, ..power.get() })
        />
        <Show when=move || power.read().does != PowerEffect::Other>
            <RollFields power on_change />
        </Show>
        <OptionalStepper
            label="Range in spaces"
            range=limits::RANGE
            value=move || power.read().range
            on_change=move |range| save(Power { range, ..power.get() })
        />
        <OptionalStepper
            label="Targets"
            placeholder="any"
            range=limits::SEVERAL
            value=move || power.read().targets
            on_change=move |targets| save(Power { targets, ..power.get() })
        />
        <Show when=move || power.read().does == PowerEffect::Attack>
            <OnHitFields power on_change />
        </Show>
    }
}

#[component]
fn RollFields(power: Memo<Power>, #[prop(into)] on_change: Callback<Power>) -> impl IntoView {
    let dice_label = move || {
        let Power { does, grows, .. } = power.get();
        let noun = if does == PowerEffect::Healing { "Healing dice" } else { "Damage dice" };
        joined(&[noun, grows.map_or("", |_| "at level 1")], " ")
    };
    view! {
        <Select
            label="Kind"
            options=all_named
            value=move || power.read().kind
            on_change=move |kind| on_change.run(Power { kind, ..power.get() })
        />
        <DiceField
            label=dice_label
            value=move || power.get().dice
            on_change=move |dice| on_change.run(Power { dice, ..power.get() })
        />
        <Select
            label="Gains a die"
            options=|| or_none("Never", all_named())
            value=move || power.read().grows
            on_change=move |grows| on_change.run(Power { grows, ..power.get() })
        />
    }
}

#[component]
fn Outlook(power: Memo<Power>) -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let foe = move || {
        let sheet = sheet.read();
        format!(
            "An even foe is a typical level {} enemy, with a Defense of about {}.",
            sheet.level,
            sheet.even_foes_defense()
        )
    };
    view! {
        <div class="entry" role="status">
            <Titled
                title=move || sheet.read().power_outlook(&power.read())
                detail=move || sheet.read().power_summary(&power.read())
            />
            <p class="hint" hidden=move || power.read().does != PowerEffect::Attack>
                {foe}
            </p>
        </div>
    }
}
