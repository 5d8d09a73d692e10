//! The layout of the Battle tab.

use super::{
    active::ActiveFighter, fight::Fight, order::TurnOrder, pick_fighters::PickFighters,
    rest::RestParty,
};
use crate::{
    play::{Battle, Modifiers},
    ui::{
        prelude::*,
        roller::{FreeRoller, ModifierOption, Roller},
        table::open::OpenTable,
    },
};

#[component]
pub fn BattleTab() -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let before_battle = || {
        view! {
            <div class="pane page">
                <div class="narrow stack">
                    <Card title="Who fights?">
                        <PickFighters verb="Start the battle" />
                    </Card>
                    <RestParty />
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
    let fight = Fight::new(battle);
    provide_context(fight);
    let attacker = Memo::new(move |_| fight.attackers.read().first().cloned());
    let set_modifiers =
        move |modifiers: Modifiers| play.set_up(|setup| setup.attack.modifiers = modifiers);
    let modifier = move || {
        view! {
            <IfSome value=move || attacker.get() let:attacker>
                <ModifierOption
                    sheet=move || attacker.get().sheet
                    modifiers=move || fight.attack.get().modifiers
                    on_change=set_modifiers
                />
            </IfSome>
        }
    };
    view! {
        <div class="play battle">
            <div class="sheet pane">
                <div class="fight">
                    <TurnOrder />
                    <IfSome value=move || attacker.get() let:actor>
                        <ActiveFighter actor />
                    </IfSome>
                </div>
            </div>
            <div class="dock">
                <Roller modifier has_brief_log=true>
                    <IfSome value=move || attacker.get() let:actor>
                        <FreeRoller actor />
                    </IfSome>
                </Roller>
            </div>
        </div>
    }
}

#[component]
pub fn ConfirmDamage() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    view! {
        <Checkbox
            text="Confirm each hit"
            hint="Damage and healing wait until you tap Apply."
            checked=move || play.setup.read().confirms_damage
            on_change=move |on| play.set_up(|setup| setup.confirms_damage = on)
        />
    }
}
