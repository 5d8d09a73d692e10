//! Picking an attacker, a move and targets, each with the odds of a hit.

use crate::{
    play::{Actor, Attack, RollRequest, party},
    rules::game::Move,
    ui::{
        prelude::*,
        table::{
            live::PhoneStatus,
            open::{HealthBar, OpenTable},
        },
    },
    wording,
};

#[component]
pub fn AttackCard(
    attack: Memo<Attack>,
    attacker: Memo<Actor>,
    fighters: Memo<Vec<Actor>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let moves = Memo::new(move |_| {
        let moves = attacker.read().sheet.moves();
        moves.into_iter().map(|(own, label)| (own, label.to_string())).collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| attack.read().move_of(&attacker.read()));
    let move_button = move |(own, title): (Move, String)| {
        let own = StoredValue::new(own);
        let detail = Memo::new(move |_| {
            let alone = Attack { chosen: Some(own.get_value()), ..Attack::default() };
            alone
                .request(&attacker.read(), &[])
                .as_ref()
                .map(wording::request::brief)
                .unwrap_or_default()
        });
        view! {
            <Button
                class="choice"
                pressed=move || chosen.get() == Some(own.get_value())
                on_press=move || play.set_up(|setup| setup.attack.chosen = Some(own.get_value()))
            >
                <Titled title detail />
            </Button>
        }
    };
    let defences = Memo::new(move |_| party::defences(&fighters.read()));
    view! {
        <section class="card" aria-label="Attack">
            <Select
                label="Attacker"
                options=move || {
                    fighters.get().into_iter().map(|actor| (actor.id, actor.name)).collect()
                }
                value=move || attacker.get().id
                on_change=move |id| play.set_up(|setup| setup.attack.start_next(Some(id)))
            />
            <Fieldset legend="With" class="choices">
                <For each=move || moves.get() key=Clone::clone children=move_button />
            </Fieldset>
            <Show when=move || moves.read().is_empty()>
                <p class="empty">
                    "This sheet has no weapon. Tap someone in the order to enter their wounds by hand."
                </p>
            </Show>
            <Show when=move || { defences.read().len() > 1 }>
                <Select
                    label="Against their"
                    options=move || or_none("First defence", all_listed(defences.get()))
                    value=move || attack.get().defence
                    on_change=move |defence| play.set_up(|setup| setup.attack.defence = defence)
                />
            </Show>
            <Fieldset legend="Targets" class="choices">
                <Each items=move || fighters.get() key=|actor| actor.id.clone() let:target>
                    <TargetTile attack attacker target />
                </Each>
            </Fieldset>
        </section>
    }
}

#[component]
fn TargetTile(attack: Memo<Attack>, attacker: Memo<Actor>, target: Memo<Actor>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let id = StoredValue::new(target.get_untracked().id);
    let colour = expect_context::<OpenTable>().colour(id.get_value());
    let detail = Memo::new(move |_| {
        let request = attack.read().request(&attacker.read(), &[target.get()]);
        match request.as_ref().filter(|request| request.is_allowed()).and_then(RollRequest::check) {
            Some(check) => match check.chance().zip(check.target.as_ref()) {
                Some((chance, defence)) => format!("{chance} vs {defence}"),
                None => "No such defence".to_owned(),
            },
            None => target.read().sheet.brief_state(),
        }
    });
    view! {
        <Button
            class="choice"
            pressed=move || attack.read().targets.contains(&id.read_value())
            on_press=move || play.set_up(|setup| setup.toggle_target(id.get_value()))
            attr:data-colour=colour
        >
            <Titled title=move || target.get().name detail>
                <PhoneStatus id=id.get_value() />
                <HealthBar actor=target />
            </Titled>
        </Button>
    }
}
