//! The Battle tab: turn order, everyone's wounds, and attacks against real defences.

mod attack;
mod order;
mod pick_fighters;
mod vitals;

pub use vitals::Vitals;

use super::open::OpenTable;
use crate::{
    play::{Battle, Modifiers, RollRequest},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        roller::{ModifierOption, Roller},
    },
};
use attack::AttackCard;
use order::TurnOrder;
use pick_fighters::PickFighters;

#[component]
pub fn BattleTab() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let battle = Memo::new(move |_| open.table.read().battle.clone());
    view! {
        <For each=move || battle.get() key=|_| () let:first>
            <Fight battle=last_known(first, move || battle.get()) />
        </For>
        <Show when=move || battle.read().is_none()>
            <div class="pane page">
                <div class="narrow">
                    <Card title="Who fights?">
                        <PickFighters verb="Start the battle" />
                    </Card>
                </div>
            </div>
        </Show>
    }
}

#[component]
fn Fight(battle: Memo<Battle>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let fighters = Memo::new(move |_| battle.read().fighters(&open.cast.read()));
    let attack = Memo::new(move |_| play.setup.read().attack.clone());
    let find = move |id: Option<&CharacterId>| {
        fighters.read().iter().find(|each| Some(&each.id) == id).cloned()
    };
    let attacker = Memo::new(move |_| {
        find(attack.read().attacker.as_ref())
            .or_else(|| find(battle.read().whose_turn()))
            .or_else(|| fighters.read().first().cloned())
    });
    let request = Memo::new(move |_| {
        let targets: Vec<_> =
            attack.read().targets.iter().filter_map(|id| find(Some(id))).collect();
        attack.read().request(&attacker.get()?, &targets)
    });
    let tray = move |first: RollRequest| {
        let sheet =
            last_known(attacker.get_untracked()?.sheet, move || Some(attacker.get()?.sheet));
        let on_change =
            move |modifiers: Modifiers| _ = play.set_up(|setup| setup.attack.modifiers = modifiers);
        Some(view! {
            <Roller request=last_known(first, move || request.get()) rolls=true>
                <ModifierOption sheet modifiers=move || attack.get().modifiers on_change />
            </Roller>
        })
    };
    view! {
        <div class="play">
            <div class="sheet pane">
                <div class="fight">
                    <TurnOrder battle fighters />
                    <For each=move || attacker.get() key=|_| () let:first>
                        <AttackCard
                            attack
                            attacker=last_known(first, move || attacker.get())
                            fighters
                        />
                    </For>
                </div>
            </div>
            <div class="dock">
                <For each=move || request.get() key=|_| () children=tray />
            </div>
        </div>
    }
}
