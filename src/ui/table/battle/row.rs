//! One row of the order: who it is, how they are holding up, and the button that targets them.

use super::{
    drag::{Drag, DragHandle},
    fight::Fight,
};
use crate::{
    model::live::TimedCondition,
    play::Actor,
    rules::{id::Id, names::split_number},
    ui::{
        character::ConditionBadges,
        prelude::*,
        table::{
            live::PhoneStatus,
            open::{HealthBar, MemberEmblem},
        },
    },
    wording,
};

#[component]
pub fn OrderRow(row: Memo<Vec<Actor>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let fight = expect_context::<Fight>();
    let drag = expect_context::<Drag>();
    let first = Memo::new(move |_| row.read()[0].clone());
    let id = StoredValue::new(first.get_untracked().id);
    let is_group = Memo::new(move |_| row.read().len() > 1);
    let name = Memo::new(move |_| wording::battle::row_name(&first.read().name, row.read().len()));
    let is_acting = Memo::new(move |_| {
        fight.turn.get().is_some_and(|turn| row.read().iter().any(|it| it.id == turn.character))
    });
    let is_hidden =
        Memo::new(move |_| row.read().iter().any(|it| fight.battle.read().hides(&it.id)));
    let health = Memo::new(move |_| wording::battle::row_health(&row.read()));
    let progress = Memo::new(move |_| {
        let battle = fight.battle.read();
        let is_same_round = fight.turn.get().is_some_and(|turn| turn.round == battle.round);
        match row.read().iter().any(|it| battle.acted.contains(&it.id)) {
            _ if is_acting.get() => "their turn",
            true if is_same_round => "acted",
            _ => "",
        }
    });
    let conditions = Memo::new(move |_| {
        let mut all = Vec::new();
        for actor in row.read().iter().filter(|actor| actor.takes_turns()) {
            let own = TimedCondition::all_of(actor, &fight.battle.read());
            all.extend(own.into_iter().filter(|it| !all.contains(it)).collect::<Vec<_>>());
        }
        all
    });
    let reveal = move || {
        let row = row.get();
        play.edit(|state| {
            state.edit_battle(|battle, _| {
                row.iter().for_each(|actor| battle.set_hidden(actor, false))
            });
        });
    };
    let inspect = move || {
        let standing = row.get().into_iter().find(Actor::takes_turns);
        fight.inspected.set(Some(standing.map_or(id.get_value(), |actor| actor.id)));
    };
    view! {
        <li
            class="fighter"
            class:foe=first.read_untracked().npc
            class:dragged=move || drag.is_dragged(&id.read_value())
            class:drop-here=move || drag.is_over(&id.read_value())
            aria-current=move || is_acting.get().then_some("true")
            data-row=id.read_value().as_str().to_owned()
        >
            <DragHandle id=id.get_value() name />
            <Button class="pick" on_press=inspect attr:aria-haspopup="dialog">
                <MemberEmblem id=id.get_value() />
                <span class="titled">
                    <span class="line">
                        <strong>{name}</strong>
                        " "
                        <Badge text=move || if is_hidden.get() { "Hidden" } else { "" } />
                        " "
                        <ConditionBadges conditions />
                        <PhoneStatus id=id.get_value() />
                        " "
                        <span class="detail">{health}</span>
                    </span>
                    <span class="bars">
                        <Each items=move || row.get() key=|actor| actor.id.clone() let:actor>
                            <HealthBar actor />
                        </Each>
                    </span>
                </span>
            </Button>
            " "
            <div class="row-actions">
                <span class="detail progress">{progress}</span>
                <Show when=is_hidden>
                    <Button label=move || format!("Reveal {}", name.get()) on_press=reveal>
                        "Reveal"
                    </Button>
                </Show>
                <Each items=move || row.get() key=|actor| actor.id.clone() let:target>
                    <TargetButton target is_group />
                </Each>
            </div>
        </li>
    }
}

/// A target's button in words.
#[derive(Clone, PartialEq)]
struct Offer {
    /// "70%".
    figure: String,
    /// "vs 15".
    beside: String,
    label: String,
}

/// It stays on the page while it is hidden, which makes a new turn quick to draw.
#[component]
fn TargetButton(target: Memo<Actor>, is_group: Memo<bool>) -> impl IntoView {
    let fight = expect_context::<Fight>();
    let id = StoredValue::new(target.get_untracked().id);
    let offer = Memo::new(move |_| {
        let target = target.read();
        let (request, name) = (fight.request_on(&target)?, &target.name);
        let defence = request.check().and_then(|check| check.target.as_ref());
        let (figure, beside, label) = match request.chance().zip(defence) {
            Some((chance, defence)) => (
                chance.to_string(),
                format!("vs {}", defence.number),
                format!("Attack {name}: {chance} vs {defence}"),
            ),
            None if request.check().is_none() => {
                ("Heal".to_owned(), String::new(), format!("Heal {name}"))
            }
            None => (
                "Roll".to_owned(),
                "no defence".to_owned(),
                format!("Attack {name}: no defence entered"),
            ),
        };
        let number = split_number(name).1.map(|number| format!("#{number}")).unwrap_or_default();
        let beside = if is_group.get() { number } else { beside };
        Some(Offer { figure, beside, label })
    });
    let text = move |part: fn(Offer) -> String| move || offer.get().map(part);
    view! {
        <button
            type="button"
            class="button primary aim"
            hidden=move || offer.read().is_none()
            aria-label=text(|offer| offer.label)
            aria-pressed=move || {
                fight
                    .aiming
                    .is_picking()
                    .then(|| fight.aiming.has_picked(&id.read_value()).to_string())
            }
            on:click=move |_| fight.aiming.tap(id.get_value())
        >
            <strong>{text(|offer| offer.figure)}</strong>
            <span>{text(|offer| offer.beside)}</span>
        </button>
    }
}
