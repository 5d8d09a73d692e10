//! The one list that is the order, everyone's health and the targets.

use super::{
    ConfirmDamage, drag::Drag, ending::EndBattle, fight::Fight, fighter_sheet::FighterSheet,
    pick_fighters::PickFighters, row::OrderRow, several::HurtSeveral,
};
use crate::{
    browser::timers,
    model::PlaceState,
    play::Actor,
    ui::{prelude::*, table::open::OpenTable},
    wording,
};
use std::time::Duration;

#[component]
pub fn TurnOrder() -> impl IntoView {
    let fight = expect_context::<Fight>();
    provide_context(Drag::default());
    let rows = as_signal(Memo::new(move |_| {
        let (battle, fighters, turn) =
            (fight.battle.read(), fight.fighters.read(), fight.turn.get());
        let is_shown = |actor: &Actor| {
            actor.takes_turns() || turn.as_ref().is_some_and(|it| it.character == actor.id)
        };
        let rows = battle
            .rows(&fighters)
            .into_iter()
            .map(|row| row.into_iter().cloned().collect::<Vec<_>>());
        let (standing, fallen): (Vec<_>, Vec<_>) = rows.partition(|row| row.iter().any(is_shown));
        (standing, fallen)
    }));
    let fallen_names = Memo::new(move |_| {
        let names = rows.with(|(_, fallen)| {
            fallen
                .iter()
                .map(|row| wording::battle::row_name(&row[0].name, row.len()))
                .collect::<Vec<_>>()
        });
        names.join(", ")
    });
    let shows_fallen = RwSignal::new(false);
    let round =
        Memo::new(move |_| fight.turn.get().map_or(fight.battle.read().round, |turn| turn.round));
    let whose_turn = Memo::new(move |_| {
        let acting = fight.acting.read();
        Some(wording::battle::whose_turn(&acting.first()?.name, acting.len()))
    });
    let ended = Memo::new(move |_| {
        let (battle, turn) = (fight.battle.read(), fight.turn.get()?);
        let words = battle.timers_ended_at(&turn).filter_map(|timer| {
            Some(format!(
                "{} has ended for {}.",
                timer.condition.name(),
                fight.fighter(&timer.character)?.name
            ))
        });
        Some(words.collect::<Vec<_>>().join(" "))
    });
    // A dialog inside a row would be torn from its place as the row moves.
    let inspected = move || fight.fighter(&fight.inspected.get()?);
    view! {
        <section class="turns" aria-label="Turns">
            <div class="row">
                <div class="titled" role="status">
                    <h2>"Round " {round} " · " <span>{whose_turn}</span></h2>
                    " "
                    <p class="detail ended">{ended}</p>
                </div>
                <TurnButtons />
            </div>
            <div class="order-rows">
                <ol class="step-list" aria-label="Turn order">
                    <Each items=move || rows.read().0.clone() key=|row| row[0].id.clone() let:row>
                        <OrderRow row />
                    </Each>
                </ol>
                <Show when=move || !fallen_names.read().is_empty()>
                    <Button
                        class="button quiet"
                        icon=lucide::LuChevronDown
                        on_press=move || shows_fallen.update(|shown| *shown = !*shown)
                        attr:aria-expanded=move || shows_fallen.get().to_string()
                    >
                        <span>"Fallen: " {fallen_names}</span>
                    </Button>
                </Show>
                <Show when=shows_fallen>
                    <ul class="step-list fallen" aria-label="Fallen">
                        <Each
                            items=move || rows.read().1.clone()
                            key=|row| row[0].id.clone()
                            let:row
                        >
                            <OrderRow row />
                        </Each>
                    </ul>
                </Show>
            </div>
            <BattleActions />
            <Each items=inspected key=|actor| actor.id.clone() let:actor>
                <FighterSheet actor />
            </Each>
        </section>
    }
}

/// How long Next turn waits after a player has ended their own.
const TIME_TO_NOTICE: Duration = Duration::from_millis(700);

/// When a player and the GM end one turn at the same moment, the GM's tap must not end the next.
#[component]
fn TurnButtons() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let table = expect_context::<OpenTable>().table;
    let progress =
        Memo::new(move |_| table.read().battle.as_ref().map(|it| (it.round, it.acted.clone())));
    let noticed = RwSignal::new(progress.get_untracked());
    let is_noticed = Memo::new(move |_| *noticed.read() == *progress.read());
    let step = move |change: fn(&mut PlaceState)| {
        play.edit(change);
        noticed.set(progress.get_untracked());
    };
    Effect::new(move || {
        let latest = progress.get();
        if !is_noticed.get_untracked() {
            timers::after(TIME_TO_NOTICE, move || {
                if progress.try_get_untracked().as_ref() == Some(&latest) {
                    noticed.set(latest);
                }
            });
        }
    });
    view! {
        <IconButton
            icon=lucide::LuUndo2
            label="Back a turn"
            on_press=move || step(PlaceState::previous_turn)
        />
        <Button
            class="button primary"
            idle=move || !is_noticed.get()
            on_press=move || step(PlaceState::next_turn)
        >
            "Next turn"
        </Button>
    }
}

#[component]
fn BattleActions() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let (adding, has_options_open) = (RwSignal::new(false), RwSignal::new(false));
    let reroll = move || {
        has_options_open.set(false);
        open.request(|library, id| library.reroll_reactions(id));
    };
    let options = move || {
        view! {
            <ConfirmDamage />
            <Show when=open.game() == Game::Atomic>
                <Button icon=lucide::LuDices on_press=reroll>
                    "Reroll Reaction for all"
                </Button>
                <p class="hint">"A new order ends any ambush."</p>
            </Show>
        }
    };
    let joiners = move || view! { <PickFighters verb="Add to the battle" on_done=move || adding.set(false) /> };
    view! {
        <div class="actions">
            <DialogButton
                icon=lucide::LuPlus
                label="Add fighters"
                title="Who joins?"
                open=adding
                content=joiners
            >
                "Add"
            </DialogButton>
            <HurtSeveral />
            <DialogButton title="Battle options" open=has_options_open content=options>
                "Options"
            </DialogButton>

            <EndBattle />
        </div>
    }
}
