//! Ending a battle, with a summary of it.

use super::fight::Fight;
use crate::{
    play::battle::summary::{Tally, tallies},
    ui::{prelude::*, table::open::OpenTable},
    wording,
};

#[component]
pub fn EndBattle() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let fight = expect_context::<Fight>();
    let open = RwSignal::new(false);
    let consequence = match expect_context::<OpenTable>().game() {
        Game::Atomic => {
            "Wounds stay. Battle Powers recharge. Advantage, cover and every condition with a duration end."
        }
        Game::Arcade => "Wounds stay. Every tag with a duration ends.",
    };
    let (table, messages, router) = (
        expect_context::<OpenTable>().table,
        expect_context::<Messages>(),
        expect_context::<Router>(),
    );
    let end = move || {
        open.set(false);
        let (table, latest) = (table.get(), fight.battle.get().encounter);
        let of_foes = table.npcs.iter().filter_map(|npc| npc.seat.encounter.as_ref());
        let mut encounters = latest.iter().chain(of_foes).filter_map(|id| table.prep_item(id));
        if let Some(item) = encounters.find(|it| it.content.has_loot_left()) {
            let prep = Route::PrepItem(table.id.clone(), item.id().clone());
            messages.news(
                format!("The loot of {} waits under Prep.", item.content.title()),
                "Open",
                move || router.go(prep.clone()),
            );
        }
        play.try_edit(|state, sources| {
            state.end_battle(sources.now());
            Ok(())
        });
    };
    let line = |tally: Tally| {
        view! {
            <li>
                <Titled title=tally.actor.name.clone() detail=wording::battle::tally(&tally) />
            </li>
        }
    };
    let content = move || {
        let all = move || tallies(&fight.battle.read(), &play.log.read(), &fight.fighters.read());
        view! {
            <p>{move || format!("It has taken {}.", count(fight.battle.read().round, "round"))}</p>
            <ul class="fields" aria-label="Summary">
                {move || all().into_iter().map(line).collect_view()}
            </ul>
            <p class="hint">{consequence}</p>
            <div class="actions pinned">
                <Button class="button danger" on_press=end>
                    "End it"
                </Button>
                <Button on_press=move || open.set(false)>"Cancel"</Button>
            </div>
        }
    };
    view! {
        <DialogButton title="End the battle?" open content>
            "End the battle"
        </DialogButton>
    }
}
