//! All that the GM can change about one fighter, a tap from their row.

use super::{Vitals, fight::Fight};
use crate::{
    model::live::TimedCondition,
    play::{Actor, Battle, Fighter, battle::are_alike},
    ui::{character::TimedConditions, prelude::*},
};

#[component]
pub fn FighterSheet(actor: Memo<Actor>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let fight = expect_context::<Fight>();
    let id = StoredValue::new(actor.get_untracked().id);
    let held = Memo::new(move |_| TimedCondition::all_of(&actor.read(), &fight.battle.read()));
    let fighters =
        move || fight.fighters.get().into_iter().map(|it| (it.id, it.name)).collect::<Vec<_>>();
    let row = Memo::new(move |_| {
        let mut row = fight.fighters.get();
        row.retain(|other| fight.battle.read().are_in_one_row(&id.read_value(), &other.id));
        row
    });
    let member = move |other: Memo<Actor>| {
        view! {
            <Chip
                text=move || joined(&[&other.get().name, &other.read().sheet.brief_state()], " · ")
                pressed=move || other.read().id == *id.read_value()
                on_press=move || fight.inspected.set(Some(other.get().id))
            />
        }
    };
    let act = move || {
        let id = id.get_value();
        fight.inspected.set(None);
        play.set_up(|setup| setup.attack.start_next(Some(id)));
    };
    view! {
        <Modal title=move || actor.get().name on_close=move || fight.inspected.set(None)>
            <Show when=move || { row.read().len() > 1 }>
                <div class="chips" role="group" aria-label="The group">
                    <Each items=move || row.get() key=|other| other.id.clone() children=member />
                </div>
            </Show>
            <Vitals
                id=id.get_value()
                conditions=move || view! { <TimedConditions actor held fighters /> }
            />
            <PlaceInOrder actor row />
            <div class="actions">
                <Button icon=lucide::LuSwords on_press=act>
                    "Act out of turn"
                </Button>
                <LeaveBattle actor />
            </div>
        </Modal>
    }
}

#[component]
fn PlaceInOrder(actor: Memo<Actor>, row: Memo<Vec<Actor>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let fight = expect_context::<Fight>();
    let id = StoredValue::new(actor.get_untracked().id);
    let edit = move |change: &dyn Fn(&mut Battle, &[Actor])| {
        play.edit(|state| _ = state.edit_battle(change))
    };
    let set_reaction = move |reaction: Option<i32>| {
        edit(&|battle, cast| {
            battle.set_reaction(Fighter { character: id.get_value(), reaction, roll: None }, cast)
        })
    };
    let move_button = move |icon, way: &'static str, by| {
        view! {
            <Button
                icon
                label=move || format!("Move {way}: {}", actor.get().name)
                repeats=true
                on_press=move || edit(&|battle, cast| battle.shift(&id.read_value(), by, cast))
            >
                "Move "
                {way}
            </Button>
        }
    };
    let alike = Memo::new(move |_| {
        let mut alike = fight.fighters.get();
        alike.retain(|other| are_alike(other, &actor.read()));
        alike
    });
    let set_hidden = move |is_hidden| {
        let row = row.get();
        edit(&|battle, _| row.iter().for_each(|actor| battle.set_hidden(actor, is_hidden)))
    };
    let set_grouped = move |is_grouped| {
        let alike = alike.get();
        edit(&|battle, cast| match is_grouped {
            true => battle.group_alike(&alike, cast),
            false => battle.split_group(&id.read_value(), cast),
        })
    };
    view! {
        <h2>"In the order"</h2>
        <div class="row ends">
            {move_button(lucide::LuArrowUp, "earlier", -1)}
            {move_button(lucide::LuArrowDown, "later", 1)}
            <Show when=move || actor.read().sheet.reaction().is_some()>
                <OptionalStepper
                    label="Reaction roll"
                    range=limits::TERM
                    value=move || fight.battle.read().fighter(&id.read_value())?.reaction
                    on_change=set_reaction
                />
            </Show>
        </div>
        <div class="switches">
            <Show when=move || actor.read().npc>
                <Checkbox
                    text="Hidden from players"
                    checked=move || fight.battle.read().hides(&id.read_value())
                    on_change=set_hidden
                />
            </Show>
            <Show when=move || { alike.read().len() > 1 || row.read().len() > 1 }>
                <Checkbox
                    text="One turn for all like this"
                    checked=move || { row.read().len() > 1 }
                    on_change=set_grouped
                />
            </Show>
        </div>
    }
}

#[component]
fn LeaveBattle(actor: Memo<Actor>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let inspected = expect_context::<Fight>().inspected;
    let leave = move || {
        let Actor { id, name, .. } = actor.get();
        inspected.set(None);
        let left = play.try_edit(|state, _| {
            Ok(state.edit_battle(|battle, cast| battle.leave(&id, cast)).flatten())
        });
        if let Some(Some((place, fighter))) = left {
            let undo = play.undo_action(move |state, _| {
                state.edit_battle(|battle, cast| battle.put_back(place, fighter.clone(), cast));
                Ok(())
            });
            messages.offer(format!("{name} has left the battle."), "Undo", undo);
        }
    };
    view! {
        <Button class="button danger" on_press=leave>
            "Leave the battle"
        </Button>
    }
}
