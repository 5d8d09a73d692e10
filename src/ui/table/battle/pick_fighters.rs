//! Choosing who joins a battle.

use crate::{
    model::Entrance,
    play::Actor,
    rules::id::CharacterId,
    ui::{prelude::*, route::Tab, table::open::OpenTable},
};
use std::collections::HashMap;

#[component]
pub fn PickFighters(
    verb: &'static str,
    #[prop(optional, into)] on_done: Option<Callback<()>>,
) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let outside = Memo::new(move |_| {
        let battle = open.table.read().battle.clone().unwrap_or_default();
        let mut cast = open.cast.get();
        cast.retain(|actor| battle.fighter(&actor.id).is_none());
        cast
    });
    let heroes = Memo::new(move |_| {
        outside.get().into_iter().filter(|actor| !actor.npc).collect::<Vec<_>>()
    });
    let npcs =
        Memo::new(move |_| outside.get().into_iter().filter(|actor| actor.npc).collect::<Vec<_>>());
    // Only the GM's own choices are kept, so a hero who arrives meanwhile is ticked like the others.
    let choices = RwSignal::new(HashMap::<CharacterId, bool>::new());
    let is_ticked = move |actor: &Actor| {
        choices.read().get(&actor.id).copied().unwrap_or(!actor.npc && actor.takes_turns())
    };
    let chosen =
        Memo::new(move |_| outside.get().into_iter().filter(is_ticked).collect::<Vec<_>>());
    let checkbox = move |actor: Memo<Actor>| {
        view! {
            <Checkbox
                text=move || actor.get().name
                hint=move || actor.read().sheet.state()
                checked=move || is_ticked(&actor.read())
                on_change=move |ticked: bool| _ = choices.write().insert(actor.get().id, ticked)
            />
        }
    };
    let side = move |legend, actors: Memo<Vec<Actor>>| {
        view! {
            <Fieldset legend class="switches">
                <Each items=move || actors.get() key=|actor| actor.id.clone() children=checkbox />
            </Fieldset>
        }
    };
    let tick_npcs = move || {
        for npc in npcs.get().into_iter().filter(Actor::takes_turns) {
            choices.write().insert(npc.id, true);
        }
    };
    let entrance = RwSignal::new(Entrance { groups_alike: true, ..Entrance::default() });
    let is_start = open.table.read_untracked().battle.is_none();
    let chosen_npcs = move || chosen.get().into_iter().filter(|actor| actor.npc);
    let hide_chip = move |npc: Memo<Actor>| {
        let is_hidden = move || entrance.read().hidden.contains(&npc.read().id);
        let toggle = move || match is_hidden() {
            true => entrance.write().hidden.retain(|id| *id != npc.read().id),
            false => entrance.write().hidden.push(npc.get().id),
        };
        view! {
            <Button
                class="button chip"
                label=move || format!("Hide {}", npc.get().name)
                pressed=is_hidden
                on_press=toggle
            >
                {move || npc.get().name}
            </Button>
        }
    };
    let join = move || {
        let entrance = entrance.get();
        let fighters = chosen.get();
        if let Some(on_done) = on_done {
            on_done.run(());
        }
        open.request(|library, id| library.join_battle(id, &fighters, &entrance));
    };
    let how_order_is_set = match open.game() {
        Game::Atomic => {
            "Each rolls Reaction for their place. You can enter a player's own roll afterwards."
        }
        Game::Arcade => "Arcade rolls no turn order, so you arrange it by hand.",
    };
    view! {
        {side("The party", heroes)}
        {side("NPCs", npcs)}
        <div class="actions">
            <Button idle=move || !npcs.read().iter().any(Actor::takes_turns) on_press=tick_npcs>
                "Tick every NPC"
            </Button>
            <a class="button quiet" href=Route::Table(open.id(), Tab::Npcs).href()>
                "Make an NPC"
            </a>
        </div>
        <Show when=move || chosen_npcs().next().is_some()>
            <Fieldset legend="Hidden until you reveal them">
                <Each items=chosen_npcs key=|npc| npc.id.clone() children=hide_chip />
            </Fieldset>
        </Show>
        <div class="row ends entrance">
            <Checkbox
                text="Like NPCs take one turn together"
                checked=move || entrance.read().groups_alike
                on_change=move |on| entrance.write().groups_alike = on
            />
            <Show when=is_start>
                <Select
                    label="Ambush by"
                    options=|| or_none("Nobody", all_named())
                    value=move || entrance.read().ambush
                    on_change=move |side| entrance.write().ambush = side
                />
            </Show>
        </div>
        <p class="hint">{how_order_is_set}</p>
        <Button
            class="button primary"
            icon=lucide::LuSwords
            idle=move || chosen.read().is_empty()
            on_press=join
        >
            {verb}
        </Button>
    }
}
