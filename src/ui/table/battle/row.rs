//! One row of the order: who it is, how they are holding up, and the button that targets them.

use super::{
    drag::{Drag, DragHandle},
    fight::Fight,
};
use crate::{
    model::live::TimedCondition,
    play::{Actor, Battle, Turn},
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

/// What the battle says of a row.
#[derive(Clone, PartialEq)]
struct RowStatus {
    is_acting: bool,
    has_acted: bool,
    is_hidden: bool,
    conditions: Vec<TimedCondition>,
}

impl RowStatus {
    fn of(row: &[Actor], battle: &Battle, turn: Option<&Turn>) -> Self {
        let mut conditions = Vec::new();
        for actor in row {
            for condition in TimedCondition::all_of(actor, battle) {
                if actor.takes_turns() && !conditions.contains(&condition) {
                    conditions.push(condition);
                }
            }
        }
        let is_same_round = turn.is_some_and(|turn| turn.round == battle.round);
        Self {
            is_acting: turn.is_some_and(|turn| row.iter().any(|it| it.id == turn.character)),
            has_acted: is_same_round && row.iter().any(|it| battle.acted.contains(&it.id)),
            is_hidden: row.iter().any(|it| battle.hides(&it.id)),
            conditions,
        }
    }

    fn progress(&self) -> &'static str {
        match self {
            Self { is_acting: true, .. } => "their turn",
            Self { has_acted: true, .. } => "acted",
            _ => "",
        }
    }
}

#[component]
pub fn OrderRow(row: Memo<Vec<Actor>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let fight = expect_context::<Fight>();
    let drag = expect_context::<Drag>();
    let first = Memo::new(move |_| row.read()[0].clone());
    let id = StoredValue::new(first.get_untracked().id);
    let is_group = Memo::new(move |_| row.read().len() > 1);
    let name = Memo::new(move |_| wording::battle::row_name(&first.read().name, row.read().len()));
    let health = Memo::new(move |_| wording::battle::row_health(&row.read()));
    let status = Memo::new(move |_| {
        RowStatus::of(&row.read(), &fight.battle.read(), fight.turn.read().as_ref())
    });
    let is_hidden = move || status.read().is_hidden;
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
            class:group=is_group
            class:foe=first.read_untracked().npc
            class:dragged=move || drag.is_dragged(&id.read_value())
            class:drop-here=move || drag.is_over(&id.read_value())
            aria-current=move || status.read().is_acting.then_some("true")
            data-row=id.read_value().as_str().to_owned()
        >
            <DragHandle id=id.get_value() name />
            <Button class="pick" on_press=inspect attr:aria-haspopup="dialog">
                <MemberEmblem id=id.get_value() />
                <span class="titled">
                    <span class="line">
                        <strong>{name}</strong>
                        " "
                        <Badge text=move || if is_hidden() { "Hidden" } else { "" } />
                        " "
                        <ConditionBadges conditions=move || status.get().conditions />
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
                <span class="detail progress">{move || status.read().progress()}</span>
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
    /// "#2", in a group.
    number: String,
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
                format!("Attack {name}: {chance} vs {}, {}", defence.number, defence.label),
            ),
            None if request.check().is_none() => {
                ("Heal".to_owned(), String::new(), format!("Heal {name}"))
            }
            None => (
                "Roll".to_owned(),
                "no defence".to_owned(),
                format!("Attack {name}: roll, no defence entered"),
            ),
        };
        let number = split_number(name).1.map(|number| format!("#{number}")).unwrap_or_default();
        Some(match is_group.get() {
            true if request.check().is_none() => {
                Offer { number, figure: "+".to_owned(), beside: String::new(), label }
            }
            true => Offer { number, figure, beside: String::new(), label },
            false => Offer { number: String::new(), figure, beside, label },
        })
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
            <span>{text(|offer| offer.number)}</span>
            " "
            <strong>{text(|offer| offer.figure)}</strong>
            " "
            <span>{text(|offer| offer.beside)}</span>
        </button>
    }
}
