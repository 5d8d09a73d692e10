//! The layout of the Battle tab.

use super::{attack::AttackCard, order::TurnOrder, pick_fighters::PickFighters};
use crate::{
    model::setup::RollButton,
    play::{Battle, Modifiers},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        roller::{ModifierOption, Roller},
        table::open::OpenTable,
    },
};

#[component]
pub fn BattleTab() -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let before_battle = || {
        view! {
            <div class="pane page">
                <div class="narrow">
                    <Card title="Who fights?">
                        <PickFighters verb="Start the battle" />
                    </Card>
                </div>
            </div>
        }
    };
    view! {
        <IfSome value=move || table.read().battle.clone() fallback=before_battle let:battle>
            <RunningBattle battle />
        </IfSome>
    }
}

#[component]
fn RunningBattle(battle: Memo<Battle>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let cast = expect_context::<OpenTable>().cast;
    let fighters =
        Memo::new(move |_| battle.read().fighters(&cast.read()).cloned().collect::<Vec<_>>());
    let turn = Memo::new(move |_| battle.read().current_turn(&cast.read()));
    let attack = Memo::new(move |_| play.setup.read().attack.clone());
    let fighter =
        move |id: &CharacterId| fighters.read().iter().find(|actor| actor.id == *id).cloned();
    let attacker = Memo::new(move |_| {
        let chosen = attack.read().attacker.as_ref().and_then(fighter);
        chosen
            .or_else(|| fighter(&turn.get()?.character))
            .or_else(|| fighters.read().first().cloned())
    });
    let request = move || {
        let attack = attack.get();
        let targets: Vec<_> = attack.targets.iter().filter_map(fighter).collect();
        attack.request(&attacker.get()?, &targets)
    };
    let set_modifiers =
        move |modifiers: Modifiers| play.set_up(|setup| setup.attack.modifiers = modifiers);
    view! {
        <div class="play">
            <div class="sheet pane">
                <div class="fight">
                    <TurnOrder battle fighters turn />
                    <IfSome value=move || attacker.get() let:attacker>
                        <AttackCard attack attacker fighters />
                    </IfSome>
                </div>
            </div>
            <div class="dock">
                <IfSome value=request let:request>
                    <Roller request button=RollButton::Attack>
                        <ModifierOption
                            sheet=move || request.read().actor.sheet.clone()
                            modifiers=move || attack.get().modifiers
                            on_change=set_modifiers
                        />
                    </Roller>
                </IfSome>
            </div>
        </div>
    }
}
