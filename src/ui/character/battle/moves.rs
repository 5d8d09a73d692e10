//! Choosing a move.

use crate::{
    play::{Actor, RollRequest, SheetChange},
    rules::{
        game::{Move, MoveEntry},
        health::Cost,
    },
    ui::prelude::*,
    wording,
};

/// `request_for` gives what a move would roll, before it has a target.
#[component]
pub fn MovePicker(
    actor: Memo<Actor>,
    chosen: Memo<Option<Move>>,
    request_for: Callback<Move, Option<RollRequest>>,
    /// Shows the text of every move, and not just that of the chosen one.
    #[prop(optional)]
    with_texts: bool,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let entries = Memo::new(move |_| actor.read().sheet.move_entries());
    let choose = move |chosen: Option<Move>| play.set_up(|setup| setup.attack.chosen = chosen);
    let tile = move |entry: Memo<MoveEntry>| {
        let can_pay =
            move || entry.read().cost.as_ref().is_none_or(|it| actor.read().sheet.can_pay(it));
        let detail = Memo::new(move |_| {
            let MoveEntry { id, cost, .. } = entry.get();
            let roll = match request_for.run(id) {
                Some(request) => wording::request::brief(&request),
                None if can_pay() => "No roll".to_owned(),
                None => "Spent".to_owned(),
            };
            let cost = match cost.filter(|_| can_pay()) {
                Some(Cost::Mana(mana)) => format!("{mana} mana"),
                Some(Cost::Power(_)) => "once".to_owned(),
                None => String::new(),
            };
            joined(&[&roll, &cost], " · ")
        });
        view! {
            <Button
                class="choice"
                pressed=move || chosen.get() == Some(entry.get().id)
                on_press=move || choose(Some(entry.get().id))
                attr:data-spent=move || !can_pay()
            >
                <Titled title=move || entry.get().name detail>
                    {with_texts
                        .then(|| {
                            view! {
                                " "
                                <span class="detail notes" dir="auto">
                                    {move || entry.get().text}
                                </span>
                            }
                        })}
                </Titled>
            </Button>
        }
    };
    let skills = Memo::new(move |_| {
        let skills = actor.read().sheet.skill_attacks().into_iter();
        skills.map(|(id, name)| (id, name.to_string())).collect::<Vec<_>>()
    });
    let chosen_skill =
        move || chosen.get().filter(|it| skills.read().iter().any(|(id, _)| id == it));
    view! {
        <div class="choices moves" role="group" aria-label="Moves">
            <Each items=move || entries.get() key=|entry| entry.id.clone() children=tile />
            <Show when=move || !skills.read().is_empty()>
                <Select
                    label="Attack with a skill"
                    caption=Some("")
                    options=move || or_none("With a skill…", skills.get())
                    value=chosen_skill
                    on_change=choose
                />
            </Show>
        </div>
    }
}

/// Spends a Power that takes no roll, or recharges one that is spent.
#[component]
pub fn MoveCost(
    actor: Memo<Actor>,
    chosen: Memo<Option<Move>>,
    #[prop(into)] on_change: Callback<(String, SheetChange)>,
) -> impl IntoView {
    let action = Memo::new(move |_| {
        let (sheet, chosen) = (actor.get().sheet, chosen.get()?);
        let MoveEntry { name, cost, .. } =
            sheet.move_entries().into_iter().find(|it| it.id == chosen)?;
        match cost? {
            cost @ Cost::Power(_) if !sheet.can_pay(&cost) => {
                Some((format!("Recharge {name}"), SheetChange::Repaid(cost)))
            }
            cost if sheet.move_roll(&chosen).is_none() => {
                Some((format!("Use {name}"), SheetChange::Paid(cost)))
            }
            _ => None,
        }
    });
    view! {
        <IfSome value=move || action.get() let:action>
            <Button on_press=move || on_change.run(action.get())>{move || action.get().0}</Button>
        </IfSome>
    }
}
