//! A live battle while someone else acts: the order, the last hit on you, and everyone's rolls.

use super::{ConditionBadges, layout::own_conditions};
use crate::{
    model::live::{AppliedRoll, ChangeFromGm, PublicBattle, PublicFighter, Wounds},
    play::PublicRoll,
    ui::{
        character::{LiveSeat, OpenCharacter, PoolBar},
        prelude::*,
        roller::tone_for_players,
    },
    wording,
};

/// How many of the latest rolls are listed.
const SHOWN_ROLLS: usize = 5;

#[component]
pub fn OffTurn(battle: Memo<PublicBattle>) -> impl IntoView {
    let actor = expect_context::<OpenCharacter>().actor;
    let view = expect_context::<LiveSeat>().view;
    let rows = move || battle.read().rows().map(<[_]>::to_vec).collect::<Vec<_>>();
    let rolls = move || {
        let feed = view.get().map(|view| view.feed.clone()).unwrap_or_default();
        feed.into_iter().take(battle.read().rolls.min(SHOWN_ROLLS))
    };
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
        <p class="chips">
            <ConditionBadges conditions=own_conditions(battle) />
            <span class="detail">{defences}</span>
        </p>
        <ol class="log battle-feed" aria-label="Rolls at the table">
            <Each items=rolls key=|roll| roll.id.clone() let:roll>
                <FeedEntry roll />
            </Each>
        </ol>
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

#[component]
fn FeedEntry(roll: Memo<PublicRoll>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let character = expect_context::<OpenCharacter>().character;
    let guest = expect_context::<LiveSeat>().guest;
    let hit = Memo::new(move |_| guest.read().as_ref()?.hit_by(&roll.read()));
    let figure = move || match hit.get() {
        Some(hit) => signed(hit.health),
        None => roll.read().total().map(plain).unwrap_or_default(),
    };
    let headline = move || wording::battle::headline(&roll.read(), character.read().title());
    let undo = move |hit: AppliedRoll| {
        let change = ChangeFromGm { changes: Vec::new(), rolls: vec![hit] };
        play.try_edit(|state, sources| {
            state.undo_change_from_gm(&change, &mut || sources.roll_id())
        });
    };
    view! {
        <li
            class:struck=move || !roll.read().status.is_standing()
            class:hit=move || hit.read().is_some()
            data-tone=move || tone_for_players(roll.read().outcome, roll.read().is_by_npc())
        >
            <strong class="total">{figure}</strong>
            " "
            <div>
                <p>
                    <strong>{headline}</strong>
                </p>
                " "
                <p class="detail">{move || wording::battle::detail(&roll.read())}</p>
            </div>
            <IfSome
                value=move || hit.get().filter(|_| character.read().disputes().is_empty())
                let:hit
            >
                <Button
                    label=move || format!("Undo: {}", headline())
                    on_press=move || undo(hit.get())
                >
                    "Undo"
                </Button>
            </IfSome>
        </li>
    }
}
