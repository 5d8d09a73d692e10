//! The order of turns, with how everyone is holding up.

use super::{Vitals, pick_fighters::PickFighters};
use crate::{
    library::Library,
    play::{Actor, Battle},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        table::open::{HealthBar, MemberEmblem, OpenTable},
    },
};

fn edit(open: OpenTable, change: impl FnOnce(&mut Battle)) {
    open.edit(|table| _ = table.battle.as_mut().map(change));
}

#[component]
pub fn TurnOrder(battle: Memo<Battle>, fighters: Memo<Vec<Actor>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let pass = move |by| _ = open.request(|library, id| library.pass_turn(id, by));
    // A dialog inside a row would be torn from its place as a new Reaction moves the row.
    let inspected = RwSignal::new(None::<CharacterId>);
    let shown = move || {
        fighters.get().into_iter().find(|actor| Some(&actor.id) == inspected.read().as_ref())
    };
    let (adding, ending) = (RwSignal::new(false), RwSignal::new(false));
    let turn = move || {
        battle
            .read()
            .whose_turn()
            .and_then(|id| open.actor(id))
            .map(|actor| format!("{}'s turn", actor.name))
    };
    view! {
        <section class="card turns" aria-label="Turns">
            <div class="row">
                <div class="titled" role="status">
                    <h2>"Round " {move || battle.read().round}</h2>
                    " "
                    <p class="detail">{turn}</p>
                </div>
                <IconButton icon=lucide::LuUndo2 label="Back a turn" on_press=move || pass(-1) />
                <Button class="button primary" on_press=move || pass(1)>
                    "Next turn"
                </Button>
            </div>
            <ol class="step-list" aria-label="Turn order">
                <For each=move || fighters.get() key=|actor| actor.id.clone() let:first>
                    <FighterRow battle actor=open.follow(first) inspected />
                </For>
            </ol>
            <div class="actions">
                <DialogButton
                    icon=lucide::LuPlus
                    title="Who joins?"
                    open=adding
                    content=move || {
                        view! {
                            <PickFighters verb="Bring them in" on_done=move || adding.set(false) />
                        }
                    }
                >
                    "Add fighters"
                </DialogButton>
                <Button on_press=move || ending.set(true)>"End the battle"</Button>
            </div>
            <For each=shown key=|actor| actor.id.clone() let:actor>
                <Modal title=actor.name on_close=move || inspected.set(None)>
                    <FighterSheet battle id=actor.id inspected />
                </Modal>
            </For>
            <Confirm
                open=ending
                title="End the battle?"
                consequence=match open.game() {
                    Game::Atomic => {
                        "The order is forgotten, and wounds stay. Battle Powers recharge, and advantage and cover end."
                    }
                    Game::Arcade => "The order is forgotten, and wounds stay.",
                }
                verb="End it"
                on_confirm=move || _ = open.request(Library::end_battle)
            />
        </section>
    }
}

#[component]
fn FighterSheet(
    battle: Memo<Battle>,
    id: CharacterId,
    inspected: RwSignal<Option<CharacterId>>,
) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(id);
    let react = move |total: Option<i32>| edit(open, |battle| battle.react(&id.get_value(), total));
    let leave = move || {
        edit(open, |battle| battle.leave(&id.get_value()));
        inspected.set(None);
    };
    view! {
        <Vitals id=id.get_value() />
        <div class="row ends apart">
            <Show when=open.game() == Game::Atomic>
                <OptionalStepper
                    label="Reaction roll"
                    range=limits::TERM
                    value=move || battle.read().reaction_of(&id.get_value())
                    on_change=react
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
    actor: Memo<Actor>,
    inspected: RwSignal<Option<CharacterId>>,
) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(actor.get_untracked().id);
    let name = move || actor.get().name;
    let mover = move |icon, way: &'static str, by| {
        view! {
            <IconButton
                icon
                label=move || format!("Move {} {way}", name())
                on_press=move || edit(open, |battle| battle.shift(&id.get_value(), by))
            />
        }
    };
    view! {
        <li
            class="fighter"
            aria-current=move || {
                (battle.read().whose_turn() == Some(&id.get_value())).then_some("true")
            }
        >
            <Button
                class="pick"
                on_press=move || inspected.set(Some(id.get_value()))
                attr:aria-haspopup="dialog"
            >
                <MemberEmblem id=id.get_value() />
                <Titled title=name detail=move || actor.read().sheet.brief_state()>
                    <HealthBar actor />
                </Titled>
                " "
                <span class="detail">
                    {move || battle.read().reaction_of(&id.get_value()).map(plain)}
                </span>
            </Button>
            {mover(lucide::LuArrowUp, "earlier", -1)}
            {mover(lucide::LuArrowDown, "later", 1)}
        </li>
    }
}
