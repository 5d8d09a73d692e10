//! Choosing who joins a battle.

use crate::{
    play::Actor,
    ui::{prelude::*, route::Tab, table::open::OpenTable},
};

#[component]
pub fn PickFighters(
    verb: &'static str,
    #[prop(optional, into)] on_done: Option<Callback<()>>,
) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let outside = Memo::new(move |_| {
        let battle = open.table.read().battle.clone().unwrap_or_default();
        open.cast
            .get()
            .into_iter()
            .filter(|actor| battle.place_of(&actor.id).is_none())
            .collect::<Vec<_>>()
    });
    let ids = move |npc: bool| {
        outside.get().into_iter().filter(move |actor| actor.npc == npc).map(|actor| actor.id)
    };
    let chosen = RwSignal::new(untrack(|| ids(false).collect::<Vec<_>>()));
    let tick = move |actor: Actor| {
        let id = StoredValue::new(actor.id);
        view! {
            <Checkbox
                text=actor.name
                hint=actor.sheet.state()
                checked=move || chosen.read().contains(&id.get_value())
                on_change=move |_: bool| chosen.set(toggled(chosen.get(), id.get_value()))
            />
        }
    };
    let side = move |legend, npc: bool| {
        view! {
            <Fieldset legend class="switches">
                <For
                    each=move || outside.get().into_iter().filter(move |actor| actor.npc == npc)
                    key=|actor| actor.id.clone()
                    children=tick
                />
            </Fieldset>
        }
    };
    let join = move || {
        let fighters: Vec<_> =
            outside.get().into_iter().filter(|actor| chosen.read().contains(&actor.id)).collect();
        on_done.iter().for_each(|on_done| on_done.run(()));
        open.request(|library, id| library.join_battle(id, &fighters));
    };
    let order = match open.game() {
        Game::Atomic => {
            "Each rolls Reaction for their place. You can enter a player's own roll afterwards."
        }
        Game::Arcade => "Arcade rolls no turn order, so you arrange it by hand.",
    };
    view! {
        {side("The party", false)}
        {side("NPCs", true)}
        <div class="actions">
            <Button
                idle=move || ids(true).next().is_none()
                on_press=move || chosen.write().extend(ids(true))
            >
                "Tick every NPC"
            </Button>
            <a class="button quiet" href=Route::Table(open.id(), Tab::Npcs).href()>
                "Make an NPC"
            </a>
        </div>
        <p class="hint">{order}</p>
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
