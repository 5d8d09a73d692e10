//! The condition that a Power's hit leaves.

use crate::{
    rules::{
        atomic::{Condition, Power},
        condition::{AnyCondition, HitDuration, OnHit},
        names::check_distinct,
    },
    ui::prelude::*,
};

const DURATIONS: [HitDuration; 6] = [
    HitDuration::TheirNextTurn,
    HitDuration::Rounds(1),
    HitDuration::Rounds(2),
    HitDuration::Rounds(3),
    HitDuration::Rounds(5),
    HitDuration::Battle,
];

#[component]
pub fn OnHitFields(power: Memo<Power>, on_change: Callback<Power>) -> impl IntoView {
    let set = move |on_hit| on_change.run(Power { on_hit, ..power.get() });
    let condition = move || power.get().on_hit.map(|it| it.condition);
    let tag = move || match condition() {
        Some(AnyCondition::Tag(tag)) => Some(tag),
        _ => None,
    };
    let lasts = move || power.get().on_hit.map_or(HitDuration::Rounds(1), |it| it.lasts);
    let set_condition = move |condition: Option<AnyCondition>| {
        set(condition.map(|condition| OnHit { condition, lasts: lasts() }))
    };
    let conditions = move || {
        let own =
            Condition::ALL.iter().map(|&it| (AnyCondition::Condition(it), it.name().to_owned()));
        let tag = AnyCondition::Tag(tag().unwrap_or("Stunned".to_owned()));
        or_none("Nothing", own.chain([(tag, "A tag of your own".to_owned())]).collect())
    };
    let durations = move || {
        let own = Some(lasts()).filter(|own| !DURATIONS.contains(own));
        DURATIONS.into_iter().chain(own).map(|it| (it, it.text())).collect()
    };
    view! {
        <Select label="A hit gives" options=conditions value=condition on_change=set_condition />
        <IfSome value=tag let:tag>
            <NameField
                label="Tag"
                value=tag
                check=|name: String| check_distinct(&name, &[""; 0])
                on_change=move |name| set_condition(Some(AnyCondition::Tag(name)))
            />
        </IfSome>
        <Show when=move || condition().is_some()>
            <Select
                label="It lasts"
                options=durations
                value=lasts
                on_change=move |lasts| set(condition().map(|condition| OnHit { condition, lasts }))
            />
        </Show>
    }
}
