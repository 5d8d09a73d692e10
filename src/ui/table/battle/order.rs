//! The order of turns, with how everyone is holding up.

use super::{Vitals, pick_fighters::PickFighters};
use crate::{
    model::PlaceState,
    play::{Actor, Battle, Fighter, Turn},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        table::{
            live::PhoneStatus,
            open::{HealthBar, MemberEmblem, OpenTable},
        },
    },
};

#[component]
pub fn TurnOrder(
    battle: Memo<Battle>,
    fighters: Memo<Vec<Actor>>,
    turn: Memo<Option<Turn>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    // A dialog inside a row would be torn from its place as a new Reaction moves the row.
    let inspected = RwSignal::new(None::<CharacterId>);
    let inspected_fighter = move || {
        fighters.get().into_iter().find(|actor| Some(&actor.id) == inspected.read().as_ref())
    };
    let adding = RwSignal::new(false);
    let round = Memo::new(move |_| turn.get().map_or(battle.read().round, |turn| turn.round));
    let whose_turn =
        Memo::new(move |_| Some(format!("{}'s turn", open.actor(&turn.get()?.character)?.name)));
    view! {
        <section class="card turns" aria-label="Turns">
            <div class="row">
                <div class="titled" role="status">
                    <h2>"Round " {round}</h2>
                    " "
                    <p class="detail">{whose_turn}</p>
                </div>
                <IconButton
                    icon=lucide::LuUndo2
                    label="Back a turn"
                    on_press=move || play.edit(PlaceState::previous_turn)
                />
                <Button class="button primary" on_press=move || play.edit(PlaceState::next_turn)>
                    "Next turn"
                </Button>
            </div>
            <ol class="step-list" aria-label="Turn order">
                <Each items=move || fighters.get() key=|actor| actor.id.clone() let:actor>
                    <FighterRow battle turn actor inspected />
                </Each>
            </ol>
            <div class="actions">
                <DialogButton
                    icon=lucide::LuPlus
                    title="Who joins?"
                    open=adding
                    content=move || {
                        view! {
                            <PickFighters
                                verb="Add to the battle"
                                on_done=move || adding.set(false)
                            />
                        }
                    }
                >
                    "Add fighters"
                </DialogButton>
                <EndBattle />
            </div>
            <For each=inspected_fighter key=|actor| actor.id.clone() let:actor>
                <Modal title=actor.name.clone() on_close=move || inspected.set(None)>
                    <FighterSheet battle actor inspected />
                </Modal>
            </For>
        </section>
    }
}

#[component]
fn EndBattle() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let confirming = RwSignal::new(false);
    let consequence = match expect_context::<OpenTable>().game() {
        Game::Atomic => {
            "This clears the turn order. Wounds stay. Battle Powers recharge, and advantage and cover end."
        }
        Game::Arcade => "This clears the turn order. Wounds stay.",
    };
    let end = move || {
        play.try_edit(|state, sources| {
            state.end_battle(sources.now());
            Ok(())
        });
    };
    view! {
        <Button on_press=move || confirming.set(true)>"End the battle"</Button>
        <Confirm open=confirming title="End the battle?" consequence verb="End it" on_confirm=end />
    }
}

#[component]
fn FighterSheet(
    battle: Memo<Battle>,
    actor: Actor,
    inspected: RwSignal<Option<CharacterId>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let rolls_reaction = actor.sheet.reaction().is_some();
    let id = StoredValue::new(actor.id);
    let set_reaction = move |reaction: Option<i32>| {
        let fighter = Fighter { character: id.get_value(), reaction, roll: None };
        play.edit(|state| _ = state.edit_battle(|battle, cast| battle.set_reaction(fighter, cast)));
    };
    let leave = move || {
        let id = id.get_value();
        inspected.set(None);
        let left = play.try_edit(|state, _| {
            Ok(state.edit_battle(|battle, cast| battle.leave(&id, cast)).flatten())
        });
        if let Some(Some((place, fighter))) = left {
            let undo = play.undo_action(move |state, _| {
                state.edit_battle(|battle, cast| battle.put_back(place, fighter.clone(), cast));
                Ok(())
            });
            messages.offer(format!("{} has left the battle.", actor.name), "Undo", undo);
        }
    };
    view! {
        <Vitals id=id.get_value() />
        <div class="row ends apart">
            <Show when=rolls_reaction>
                <OptionalStepper
                    label="Reaction roll"
                    range=limits::TERM
                    value=move || battle.read().fighter(&id.read_value())?.reaction
                    on_change=set_reaction
                />
            </Show>
            <Button class="button danger" on_press=leave>
                "Leave the battle"
            </Button>
        </div>
    }
}

#[component]
fn FighterRow(
    battle: Memo<Battle>,
    turn: Memo<Option<Turn>>,
    actor: Memo<Actor>,
    inspected: RwSignal<Option<CharacterId>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let id = StoredValue::new(actor.get_untracked().id);
    let name = move || actor.get().name;
    let is_current =
        Memo::new(move |_| turn.get().is_some_and(|turn| turn.character == *id.read_value()));
    let detail = Memo::new(move |_| {
        let battle = battle.read();
        let is_same_round = turn.get().is_some_and(|turn| turn.round == battle.round);
        let has_acted = is_same_round && battle.acted.contains(&id.read_value());
        joined(
            &[&actor.read().sheet.brief_state(), if has_acted { "has acted" } else { "" }],
            " · ",
        )
    });
    let reaction = move || battle.read().fighter(&id.read_value())?.reaction.map(plain);
    let move_button = move |icon, way: &'static str, by| {
        let shift = move || {
            play.edit(|state| {
                _ = state.edit_battle(|battle, cast| battle.shift(&id.read_value(), by, cast))
            });
        };
        view! { <IconButton icon label=move || format!("Move {} {way}", name()) on_press=shift /> }
    };
    view! {
        <li class="fighter" aria-current=move || is_current.get().then_some("true")>
            <Button
                class="pick"
                on_press=move || inspected.set(Some(id.get_value()))
                attr:aria-haspopup="dialog"
            >
                <MemberEmblem id=id.get_value() />
                <Titled title=name detail>
                    <PhoneStatus id=id.get_value() />
                    <HealthBar actor />
                </Titled>
                " "
                <span class="detail">{reaction}</span>
            </Button>
            {move_button(lucide::LuArrowUp, "earlier", -1)}
            {move_button(lucide::LuArrowDown, "later", 1)}
        </li>
    }
}
