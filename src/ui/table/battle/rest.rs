//! Resting the whole party in one step.

use super::several::change_with_undo;
use crate::{
    rules::{atomic::Rest, game::Sheet, health::POOL_LIMIT},
    ui::{prelude::*, table::open::OpenTable},
};

#[component]
pub fn RestParty() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let table = expect_context::<OpenTable>();
    let open = RwSignal::new(false);
    let (health, mana) = (RwSignal::new(None::<i32>), RwSignal::new(None::<i32>));
    let take = move |rest: Rest| {
        let party: Vec<_> = table.party.get().into_iter().map(|hero| hero.id).collect();
        let [health, mana] = [health, mana].map(|amount| amount.get().unwrap_or(POOL_LIMIT));
        open.set(false);
        change_with_undo(play, messages, "The party has rested.".to_owned(), &party, &|sheet| {
            match sheet {
                Sheet::Atomic(sheet) => {
                    sheet.rest(rest);
                    if rest == Rest::Full {
                        sheet.heal(health);
                    }
                }
                Sheet::Arcade(sheet) => {
                    sheet.heal(health);
                    sheet.regain_mana(mana);
                }
            }
        });
    };
    let regained = move |label, amount: RwSignal<Option<i32>>| {
        view! {
            <OptionalStepper
                label
                placeholder="all"
                range=limits::BUDGET
                value=amount
                on_change=move |typed| amount.set(typed)
            />
        }
    };
    let choice = move |rest: Rest| {
        view! {
            <Button class="choice" on_press=move || take(rest)>
                <Titled title=rest.name() detail=rest.effect() />
            </Button>
        }
    };
    let content = move || match table.game() {
        Game::Atomic => view! {
            {choice(Rest::RealTime)}
            {regained("A Full Rest heals", health)}
            {choice(Rest::Full)}
        }
        .into_any(),
        Game::Arcade => view! {
            <div class="fields">
                {regained("Health regained", health)} {regained("Mana regained", mana)}
            </div>
            <Button class="button primary" on_press=move || take(Rest::Full)>
                "Take the rest"
            </Button>
        }
        .into_any(),
    };
    view! {
        <DialogButton icon=lucide::LuTent title="Rest the party" open content>
            "Rest the party"
        </DialogButton>
    }
}
