//! Picking an attacker, a move and targets, each with the odds of a hit.

use crate::{
    play::{Actor, Attack, Modifiers, Move, RollRequest},
    ui::{
        prelude::*,
        table::open::{HealthBar, OpenTable},
    },
};

fn change(play: PlayContext, change: impl FnOnce(&mut Attack)) {
    play.set_up(|setup| change(&mut setup.attack));
}

#[component]
pub fn AttackCard(
    attack: Memo<Attack>,
    attacker: Memo<Actor>,
    fighters: Memo<Vec<Actor>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let moves = Memo::new(move |_| Move::all(&attacker.read().sheet));
    let chip = move |(own, title): (Move, String)| {
        let own = StoredValue::new(own);
        let request = Memo::new(move |_| {
            own.read_value().request(&attacker.read(), &Modifiers::default(), None)
        });
        let detail = move || request.get().map(|request| request.brief()).unwrap_or_default();
        view! {
            <Button
                class="choice"
                pressed=move || attack.read().chosen(&attacker.read()) == Some(own.get_value())
                on_press=move || change(play, |attack| attack.chosen = own.read_value().key())
            >
                <Titled title detail />
            </Button>
        }
    };
    let defences = Memo::new(move |_| crate::play::party::defences(&fighters.read()));
    view! {
        <section class="card" aria-label="Attack">
            <Select
                label="Attacker"
                options=move || {
                    fighters.get().into_iter().map(|actor| (actor.id, actor.name)).collect()
                }
                value=move || attacker.get().id
                on_change=move |id| change(play, |attack| *attack = attack.by(Some(id)))
            />
            <Fieldset legend="With" class="choices">
                <For each=move || moves.get() key=Clone::clone children=chip />
            </Fieldset>
            <Show when=move || moves.read().is_empty()>
                <p class="empty">
                    "This sheet has no weapon. Tap someone in the order to enter their wounds by hand."
                </p>
            </Show>
            <Show when=move || defences.read().len().gt(&1)>
                <Select
                    label="Against their"
                    options=move || or_none("First defence", all_listed(defences.get()))
                    value=move || attack.get().defence
                    on_change=move |defence| change(play, |attack| attack.defence = defence)
                />
            </Show>
            <Fieldset legend="Targets" class="choices">
                <For each=move || fighters.get() key=|actor| actor.id.clone() let:first>
                    <TargetTile attack attacker target=open.follow(first) />
                </For>
            </Fieldset>
        </section>
    }
}

#[component]
fn TargetTile(attack: Memo<Attack>, attacker: Memo<Actor>, target: Memo<Actor>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let id = StoredValue::new(target.get_untracked().id);
    let colour = expect_context::<OpenTable>().colour(id.get_value());
    let odds = move || match attack.read().request(&attacker.read(), &[target.get()]) {
        Some(RollRequest::Check(ready)) => {
            match ready.check.map(|check| check.chance().zip(check.target)) {
                Ok(Some((chance, target))) => format!("{chance} vs {target}"),
                Ok(None) => "No such defence".to_owned(),
                Err(_) => String::new(),
            }
        }
        _ => target.read().sheet.brief_state(),
    };
    let toggle = move || {
        change(play, |attack| attack.targets = toggled(attack.targets.clone(), id.get_value()))
    };
    view! {
        <Button
            class="choice"
            pressed=move || attack.read().targets.contains(&id.get_value())
            on_press=toggle
            attr:data-colour=colour
        >
            <Titled title=move || target.get().name detail=odds>
                <HealthBar actor=target />
            </Titled>
        </Button>
    }
}
