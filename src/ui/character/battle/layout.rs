//! A player's Battle tab. In a live battle, what this turn needs comes before all else.

use super::{
    ConditionBadges, TimedConditions, feed::NewHits, off_turn::OffTurn, own_turn::OwnMoves,
};
use crate::{
    model::live::{OwnTurn, PublicBattle, TimedCondition},
    rules::condition::AnyCondition,
    ui::{
        character::{LiveSeat, OpenCharacter, health::HealthStrip},
        prelude::*,
    },
};

/// `conditions` are the game's own controls, which a live battle replaces with ones that keep time.
#[component]
pub fn BattleLayout(
    #[prop(into)] health: ViewFn,
    #[prop(into)] conditions: ViewFn,
    children: Children,
) -> impl IntoView {
    let battle = expect_context::<LiveSeat>().battle;
    view! {
        <IfSome value=move || battle.get() let:battle>
            <LiveBattle battle />
        </IfSome>
        {health.run()}
        <Show when=move || battle.read().is_none()>
            <OwnMoves />
        </Show>
        <h2>"Conditions"</h2>
        <IfSome value=move || battle.get() fallback=conditions let:battle>
            <OwnConditions battle />
        </IfSome>
        {children()}
    }
}

#[component]
fn LiveBattle(battle: Memo<PublicBattle>) -> impl IntoView {
    let turn = expect_context::<LiveSeat>().own_turn;
    let is_own_turn = Memo::new(move |_| turn.get() == Some(OwnTurn::Now));
    let acts_out_of_turn = RwSignal::new(false);
    Effect::new(move || {
        is_own_turn.track();
        acts_out_of_turn.set(false);
    });
    view! {
        <div class="live-battle">
            <div class="own-state">
                <HealthStrip />
                <ConditionBadges conditions=own_conditions(battle) />
                <Show when=is_own_turn>
                    <NewHits battle />
                </Show>
            </div>
            <Show
                when=move || is_own_turn.get() || acts_out_of_turn.get()
                fallback=move || view! { <OffTurn battle /> }
            >
                <OwnMoves />
            </Show>
            <Show when=move || !is_own_turn.get()>
                <Button
                    pressed=acts_out_of_turn
                    on_press=move || acts_out_of_turn.update(|it| *it = !*it)
                >
                    "Act out of turn"
                </Button>
            </Show>
        </div>
    }
}

/// The conditions on the player's own sheet, with what the table says is left of each.
fn own_conditions(battle: Memo<PublicBattle>) -> Memo<Vec<TimedCondition>> {
    let actor = expect_context::<OpenCharacter>().actor;
    Memo::new(move |_| {
        let (actor, battle) = (actor.read(), battle.read());
        let at_table = battle.fighter(&actor.id).and_then(|fighter| fighter.hero.as_ref());
        let timed = |condition: AnyCondition| {
            let known = at_table
                .and_then(|hero| hero.conditions.iter().find(|it| it.condition == condition));
            known.cloned().unwrap_or(TimedCondition { condition, rounds: None })
        };
        AnyCondition::all_on(&actor.sheet).into_iter().map(timed).collect()
    })
}

#[component]
fn OwnConditions(battle: Memo<PublicBattle>) -> impl IntoView {
    let actor = expect_context::<OpenCharacter>().actor;
    let fighters = move || {
        battle.get().order.into_iter().map(|it| (it.character, it.name)).collect::<Vec<_>>()
    };
    view! { <TimedConditions actor held=own_conditions(battle) fighters /> }
}
