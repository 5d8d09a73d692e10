//! Conditions in a battle, where each can last for a time.

use crate::{
    model::live::TimedCondition,
    play::{Actor, battle::Duration},
    rules::{condition::AnyCondition, id::CharacterId, names::check_distinct},
    ui::prelude::*,
    wording,
};

const ROUNDS: [i32; 6] = [1, 2, 3, 4, 5, 10];

#[component]
pub fn ConditionBadges(#[prop(into)] conditions: Signal<Vec<TimedCondition>>) -> impl IntoView {
    view! {
        <For each=move || conditions.get() key=Clone::clone let:timed>
            <span class="badge condition">{wording::battle::condition(&timed)}</span>
            " "
        </For>
    }
}

fn durations(fighters: Vec<(CharacterId, String)>) -> Vec<(Option<Duration>, String)> {
    let mut all = vec![(Some(Duration::Battle), "Until the battle ends".to_owned())];
    all.extend(ROUNDS.map(|rounds| (Some(Duration::Rounds(rounds)), count(rounds, "round"))));
    for (id, name) in fighters {
        all.push((Some(Duration::UntilNextTurnOf(id)), format!("Until {name}'s next turn")));
    }
    all.push((None, "Until someone ends it".to_owned()));
    all
}

/// Gives and ends the conditions of `actor`. Any of `fighters` can have the turn that ends one.
#[component]
pub fn TimedConditions(
    actor: Memo<Actor>,
    held: Memo<Vec<TimedCondition>>,
    #[prop(into)] fighters: Signal<Vec<(CharacterId, String)>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let lasts = RwSignal::new(Some(Duration::Battle));
    let give = move |condition: AnyCondition| {
        let id = actor.get().id;
        play.try_edit(|state, sources| {
            state.give_condition(&id, &condition, lasts.get(), sources.roll_id())
        });
    };
    let offered = Memo::new(move |_| {
        let sheet = actor.get().sheet;
        let mut all = AnyCondition::of_game(&sheet);
        let tags = play.setup.read().tags.iter().chain(sheet.tags()).cloned().collect::<Vec<_>>();
        // In order of name, so that no chip moves as it is used.
        let tags = tags.into_iter().collect::<std::collections::BTreeSet<_>>();
        all.extend(tags.into_iter().map(AnyCondition::Tag));
        all
    });
    let chip = move |condition: AnyCondition| {
        let own = StoredValue::new(condition);
        let timed = move || held.get().into_iter().find(|it| it.condition == *own.read_value());
        let text = move || {
            timed().map_or(own.read_value().name().to_owned(), |it| wording::battle::condition(&it))
        };
        let toggle = move || match timed() {
            Some(timed) => {
                let id = actor.get().id;
                play.edit(|state| state.end_condition(&id, &timed.condition));
            }
            None => give(own.get_value()),
        };
        view! { <Chip text pressed=move || timed().is_some() on_press=toggle /> }
    };
    let held_names =
        move || held.get().into_iter().map(|it| it.condition.name().to_owned()).collect::<Vec<_>>();
    view! {
        <Select
            label="A new one lasts"
            options=move || durations(fighters.get())
            value=move || lasts.get()
            on_change=move |chosen| lasts.set(chosen)
        />
        <div class="chips" role="group" aria-label="Conditions">
            <For each=move || offered.get() key=Clone::clone children=chip />
            <AddNamed
                text="Tag"
                label="A condition of your own"
                check=move |name: String| check_distinct(&name, &held_names())
                on_add=move |name: String| give(AnyCondition::named(&name, &actor.get().sheet))
            />
        </div>
    }
}
