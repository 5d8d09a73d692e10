//! Hurting or healing several fighters at once.

use super::fight::Fight;
use crate::{
    play::Actor,
    rules::{game::Sheet, id::CharacterId},
    ui::prelude::*,
};

/// Changes the sheets of `characters`, and says `what` was done, with an Undo.
pub fn change_with_undo(
    play: PlayContext,
    messages: Messages,
    what: String,
    characters: &[CharacterId],
    change: &dyn Fn(&mut Sheet),
) {
    if let Some(changes) = play.try_edit(|state, _| Ok(state.change_sheets(characters, change))) {
        let undo = play.undo_action(move |state, _| {
            state.undo_sheet_changes(&changes);
            Ok(())
        });
        messages.offer(what, "Undo", undo);
    }
}

#[component]
pub fn HurtSeveral() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <DialogButton
            title="Hurt or heal several"
            open
            content=move || view! { <SeveralFields open /> }
        >
            "Hurt several"
        </DialogButton>
    }
}

#[component]
fn SeveralFields(open: RwSignal<bool>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let fighters = expect_context::<Fight>().fighters;
    let (ticked, amount) = (RwSignal::new(Vec::<CharacterId>::new()), RwSignal::new(None::<i32>));
    let checkbox = move |actor: Memo<Actor>| {
        let tick = move |is_ticked: bool| {
            let id = actor.get().id;
            ticked.write().retain(|other| *other != id);
            ticked.write().extend(is_ticked.then_some(id));
        };
        view! {
            <Checkbox
                text=move || actor.get().name
                hint=move || {
                    actor
                        .read()
                        .sheet
                        .health()
                        .map_or(
                            "No health entered".to_owned(),
                            |_| actor.read().sheet.brief_state(),
                        )
                }
                checked=move || ticked.read().contains(&actor.read().id)
                disabled=move || actor.read().sheet.health().is_none()
                on_change=tick
            />
        }
    };
    let button =
        move |verb: &'static str, done: &'static str, class, change: fn(&mut Sheet, i32)| {
            let press = move || {
                let (ticked, amount) = (ticked.get(), amount.get().unwrap_or(0));
                open.set(false);
                let what = format!("{done} {} by {amount}.", count(ticked.len(), "fighter"));
                change_with_undo(play, messages, what, &ticked, &|sheet| change(sheet, amount));
            };
            view! {
                <Button
                    class
                    idle=move || ticked.read().is_empty() || amount.read().is_none()
                    on_press=press
                >
                    {verb}
                </Button>
            }
        };
    view! {
        <OptionalStepper
            label="Amount"
            range=limits::POOL
            value=amount
            on_change=move |typed| amount.set(typed)
        />
        <Fieldset legend="Who?" class="switches">
            <Each items=move || fighters.get() key=|actor| actor.id.clone() children=checkbox />
        </Fieldset>
        <div class="actions pinned">
            {button("Hurt them", "Hurt", "button danger", |sheet, amount| sheet.hurt(amount))}
            {button("Heal them", "Healed", "button", |sheet, amount| sheet.heal(amount))}
        </div>
    }
}
