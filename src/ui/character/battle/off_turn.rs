//! A live battle while someone else acts: the order, your defences and everyone's rolls.

use super::{ConditionBadges, feed::BattleFeed};
use crate::{
    model::live::{PublicBattle, PublicFighter, Wounds},
    ui::{
        character::{OpenCharacter, PoolBar},
        prelude::*,
    },
    wording,
};

#[component]
pub fn OffTurn(battle: Memo<PublicBattle>) -> impl IntoView {
    let actor = expect_context::<OpenCharacter>().actor;

    let rows = move || battle.read().rows().map(<[_]>::to_vec).collect::<Vec<_>>();
    let defences = move || {
        let defences = actor.read().sheet.defences();
        defences.iter().map(ToString::to_string).collect::<Vec<_>>().join(" · ")
    };
    view! {
        <ol class="order" aria-label="Turn order">
            <Each items=rows key=|row| row[0].character.clone() let:row>
                <OrderCard battle row />
            </Each>
        </ol>
        <p class="detail own-defences">{defences}</p>
        <BattleFeed battle />
    }
}

#[component]
fn OrderCard(battle: Memo<PublicBattle>, row: Memo<Vec<PublicFighter>>) -> impl IntoView {
    let own = expect_context::<OpenCharacter>();
    let first = Memo::new(move |_| row.read()[0].clone());
    let is_own = first.get_untracked().character == own.id();
    let is_acting =
        move || row.read().iter().any(|it| Some(&it.character) == battle.read().turn.as_ref());
    let standing = move || row.read().iter().filter(|it| it.wounds != Wounds::Fallen).count();
    let name = move || match is_own {
        true => "You".to_owned(),
        false => wording::battle::row_name(&first.get().name, row.read().len()),
    };
    let health = move || first.get().hero?.health;
    let state = move || match (health(), row.read().len(), standing()) {
        (_, 2.., left @ 1..) => format!("{left} left"),
        (Some(health), _, 1..) => health.to_string(),
        _ => first.get().wounds.name().to_lowercase(),
    };
    let conditions =
        move || first.get().hero.filter(|_| !is_own).map(|it| it.conditions).unwrap_or_default();
    view! {
        <li
            aria-current=move || is_acting().then_some("true")
            class:foe=move || first.read().hero.is_none()
            class:fallen=move || standing() == 0
            data-colour=move || first.read().colour.name()
            data-standing=move || first.read().wounds.name()
        >
            {match is_own {
                true => view! { <CharacterBadge character=own.character /> }.into_any(),
                false => {
                    view! { <EmblemBadge icon=move || drawing(first.read().emblem) /> }.into_any()
                }
            }}
            <strong>{name}</strong>
            " "
            <span class="detail">{state}</span>
            <span class="track" hidden=move || health().is_none()>
                <PoolBar pool=health />
            </span>
            " "
            <ConditionBadges conditions />
        </li>
    }
}
