//! An Atomic character's Battle tab.

use super::{
    open::OpenSheet,
    stats::{StatScore, StatTerms},
};
use crate::{
    model::setup::RollButton,
    rules::{
        atomic,
        atomic::{Condition, Rest, Stat},
        health::HealthStatus,
    },
    ui::{
        character::{BattleLayout, HealthCard, OpenCharacter, Regained, Tags},
        prelude::*,
        roller::{DiceRoller, RollTile},
        route::{BuilderStep, Page},
    },
};

#[component]
pub fn Battle() -> impl IntoView {
    let owner = expect_context::<OpenCharacter>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let scores = move |stats: &[Stat]| {
        stats.iter().map(|&stat| view! { <StatScore sheet stat /> }).collect_view()
    };
    let in_view = [&Stat::ATTACKS[..], &Stat::DAMAGE_AND_HEALING, &[Stat::Speed]].concat();
    let more = move || {
        view! {
            <div class="scores three">
                {scores(&Stat::WHEN_FALLEN)} {scores(&[Stat::Durability, Stat::DefenseBonus])}
            </div>
        }
    };
    view! {
        <BattleLayout health=Health conditions=AtomicConditions>
            <ul class="roll-tiles" aria-label="Reaction">
                <ReactionTile />
            </ul>
            <Show when=move || sheet.read().archetype.is_none()>
                <Note text="You have no Archetype yet. One adds your level to your damage or your healing.">
                    <a class="button" href=owner.href(Page::Build(BuilderStep::Who))>
                        "Choose one"
                    </a>
                </Note>
            </Show>
            <a class="button" href=owner.href(Page::Build(BuilderStep::Powers))>
                "Add or change Powers"
            </a>
            <div class="scores three">{scores(&in_view)}</div>
            <DialogButton title="More numbers" content=more>
                "More numbers"
            </DialogButton>
        </BattleLayout>
    }
}

#[component]
fn Health() -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    view! {
        <HealthCard below=Dying content=move || view! { <StatTerms sheet stat=Stat::HitPoints /> }>
            <RestButton />
        </HealthCard>
        <div class="scores shields">
            {Stat::DEFENSES.map(|stat| view! { <StatScore sheet stat /> })}
        </div>
    }
}

/// What a GM changes on someone else's sheet.
#[component]
pub fn AtomicVitals(first: atomic::Sheet, conditions: ViewFn) -> impl IntoView {
    provide_context(OpenSheet::new(expect_context(), first));
    view! {
        <Health />
        <h2>"Conditions"</h2>
        {conditions.run()}
    }
}

#[component]
fn ReactionTile() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let actor = expect_context::<OpenCharacter>().actor;
    let find = move || play.with_requests(&actor.read(), |requests| requests.reaction());
    let request = last_known(untrack(find)?, find);
    let roll = move || roller.roll(RollButton::Move, request.get());
    Some(view! {
        <RollTile name="Reaction" detail="for turn order" request chosen=false on_roll=roll>
            <p class="hint">{Stat::Reaction.meaning()}</p>
        </RollTile>
    })
}

#[component]
fn Dying() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let status = Memo::new(move |_| open.sheet.read().health_status());
    let rate = move || open.sheet.read().stat(Stat::DyingRate).total();
    let worsen = move || {
        let rate = rate();
        open.play_with_undo("Dying Rate", |sheet| sheet.hurt(rate));
    };
    view! {
        <Show when=move || !matches!(status.get(), HealthStatus::Unhurt | HealthStatus::Hurt)>
            <div class="actions">
                <Button idle=move || status.get() != HealthStatus::Dying on_press=worsen>
                    "Dying: lose "
                    {rate}
                </Button>
                <Button on_press=move || {
                    open.play_with_undo("Revive", |sheet| sheet.revive())
                }>"Revive"</Button>
                <p class="hint wide" hidden=move || status.get() != HealthStatus::Dead>
                    "Healing can't bring back the dead. Your GM says whether you can be revived."
                </p>
            </div>
            <div class="scores three wide">
                {Stat::WHEN_FALLEN.map(|stat| view! { <StatScore sheet=open.sheet stat /> })}
            </div>
        </Show>
    }
}

#[component]
fn RestButton() -> impl IntoView {
    let open = expect_context::<OpenSheet>();

    let (resting, healed) = (RwSignal::new(false), RwSignal::new(0));
    let choice = move |&rest: &Rest| {
        let take = move || {
            let amount = if rest == Rest::Full { std::mem::take(&mut *healed.write()) } else { 0 };
            open.play_with_undo(rest.name(), |sheet| {
                sheet.rest(rest);
                sheet.heal(amount);
            });
            resting.set(false);
        };
        view! {
            <Show when=move || {
                rest == Rest::Full && open.sheet.read().health_status() != HealthStatus::Dead
            }>
                <Regained
                    label="A Full Rest heals"
                    pool=move || Some(open.sheet.read().hit_points())
                    amount=healed
                />
            </Show>
            <Button class="choice" on_press=take>
                <Titled title=rest.name() detail=rest.effect() />
            </Button>
        }
    };
    view! {
        <Button on_press=move || resting.set(true)>"Rest"</Button>
        <Dialog open=resting title="Rest and recharge">
            {Rest::ALL.iter().map(choice).collect_view()}
        </Dialog>
    }
}

#[component]
pub fn AtomicConditions() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let tile = move |&condition: &Condition| {
        view! {
            <Button
                class="choice"
                pressed=move || open.sheet.read().play.conditions.contains(&condition)
                on_press=move || open.play(|sheet| sheet.toggle(condition))
            >
                <Titled
                    title=condition.name()
                    detail=move || condition.summary(&open.sheet.read())
                />
            </Button>
        }
    };
    view! {
        <div class="choices">{Condition::ALL.iter().map(tile).collect_view()}</div>
        <div class="chips">
            <Tags />
        </div>
    }
}
