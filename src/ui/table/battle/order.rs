//! The order of turns, with how everyone is holding up.

use super::{Vitals, muster::Muster};
use crate::{
    library::Library,
    play::{Actor, Battle},
    ui::{
        prelude::*,
        table::open::{HealthBar, MemberCrest, OpenTable},
    },
};

fn edit(open: OpenTable, change: impl FnOnce(&mut Battle)) {
    open.edit(|table| _ = table.battle.as_mut().map(change));
}

#[component]
pub fn TurnOrder(battle: Memo<Battle>, fighters: Memo<Vec<Actor>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let pass = move |by| _ = open.request(|library, id| library.pass_turn(id, by));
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
                    <FighterRow battle actor=open.follow(first) />
                </For>
            </ol>
            <div class="actions">
                <Reveal
                    icon=lucide::LuPlus
                    title="Who joins?"
                    open=adding
                    content=move || {
                        view! { <Muster verb="Bring them in" on_done=move || adding.set(false) /> }
                    }
                >
                    "Add fighters"
                </Reveal>
                <Button on_press=move || ending.set(true)>"End the battle"</Button>
            </div>
            <Confirm
                open=ending
                title="End the battle?"
                consequence="The order is forgotten, and wounds stay. In Atomic, Battle Powers recharge, and advantage and cover end."
                verb="End it"
                on_confirm=move || _ = open.request(Library::end_battle)
            />
        </section>
    }
}

#[component]
fn FighterRow(battle: Memo<Battle>, actor: Memo<Actor>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(actor.get_untracked().id);
    let name = move || actor.get().name;
    let reaction = Memo::new(move |_| {
        battle.with(|battle| battle.order[battle.place_of(&id.get_value())?].reaction)
    });
    let sheet = move || {
        view! {
            <Vitals id=id.get_value() />
            <div class="row ends apart">
                <Show when=open.game() == Game::Atomic>
                    <OptionalStepper
                        label="Reaction roll"
                        range=limits::TERM
                        value=reaction
                        on_change=move |total| edit(
                            open,
                            |battle| battle.react(&id.get_value(), total),
                        )
                    />
                </Show>
                <Button
                    class="button danger"
                    on_press=move || edit(open, |battle| battle.leave(&id.get_value()))
                >
                    "Leave the battle"
                </Button>
            </div>
        }
    };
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
            <Reveal class="pick" title=name content=sheet>
                <MemberCrest id=id.get_value() />
                <Titled title=name detail=move || actor.read().sheet.brief_state()>
                    <HealthBar actor />
                </Titled>
                " "
                <span class="detail">{move || reaction.get().map(plain)}</span>
            </Reveal>
            {mover(lucide::LuArrowUp, "earlier", -1)}
            {mover(lucide::LuArrowDown, "later", 1)}
        </li>
    }
}
