//! An Atomic character's Battle tab.

use super::{
    moves::{ChosenMove, battle_prospect},
    open::OpenSheet,
    powers::PowerCards,
    stats::{StatScore, StatTerms},
};
use crate::{
    play::Move,
    rules::{
        atomic,
        atomic::{Archetype, Condition, Rest, Stat},
        health::Standing,
    },
    ui::{
        character::{HealthCard, OpenCharacter, Regained, Tags, TargetDefence},
        prelude::*,
        roller::{DiceRoller, RollTile},
        route::{BuilderStep, Page},
    },
};

#[component]
pub fn Battle() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let owner = expect_context::<OpenCharacter>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let scores = move |stats: &[Stat]| {
        stats.iter().map(|&stat| view! { <StatScore sheet stat /> }).collect_view()
    };
    let others: Vec<_> = Stat::shown()
        .filter(|stat| {
            ![Stat::HitPoints, Stat::Reaction].contains(stat) && !Stat::Defenses.covers(*stat)
        })
        .collect();
    view! {
        <Health />
        <TargetDefence
            title="Attack"
            label="Target's Defense"
            value=move || play.setup.read().defense
            on_change=move |defense| _ = play.set_up(|setup| setup.defense = defense)
        />
        <ul class="roll-tiles" aria-label="Attacks">
            <MoveTile own=Move::Basic(Archetype::Combatant) name="Combatant Basic Attack" />
            <MoveTile own=Move::Basic(Archetype::Mystic) name="Mystic Basic Attack" />
            <MoveTile own=Move::Reaction name="Reaction" />
        </ul>
        <Show when=move || sheet.read().archetype.is_none()>
            <Note text="You have no Archetype yet. One adds your level to your damage or your healing.">
                <a class="button" href=owner.href(Page::Build(BuilderStep::Who))>
                    "Choose one"
                </a>
            </Note>
        </Show>
        <PowerCards />
        <Conditions />
        <div class="scores three">{scores(&others)}</div>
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
pub fn AtomicVitals(first: atomic::Sheet) -> impl IntoView {
    provide_context(OpenSheet::new(expect_context(), first));
    view! {
        <Health />
        <Conditions />
    }
}

#[component]
fn MoveTile(own: Move, name: &'static str) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let ChosenMove(chosen) = expect_context();
    let sheet = expect_context::<OpenSheet>().sheet;
    let is_attack = own != Move::Reaction;
    let own = StoredValue::new(own);
    let found = battle_prospect(move || own.get_value());
    let request = last_known(found.get_untracked()?, move || found.get());
    let detail = move || {
        request.read().dice().map_or("for turn order".to_owned(), |dice| {
            format!("{} · range {}", dice.brief(), sheet.read().basic_range())
        })
    };
    let about = move || match request.read().dice() {
        Some(dice) => format!(
            "Damage {}: {}. Range {} spaces.",
            dice.summary(),
            dice.spread(),
            sheet.read().basic_range()
        ),
        None => Stat::Reaction.meaning().to_owned(),
    };
    let roll = move || {
        if is_attack {
            chosen.set(own.get_value());
        }
        roller.roll(request.get());
    };
    Some(view! {
        <RollTile name detail request chosen=move || chosen.get() == own.get_value() on_roll=roll>
            <p class="hint">{about}</p>
        </RollTile>
    })
}

#[component]
fn Dying() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let standing = Memo::new(move |_| open.sheet.read().standing());
    let rate = move || open.sheet.read().stat(Stat::DyingRate).total();
    let worsen = move || {
        let rate = rate();
        open.play_with_undo("Dying Rate", |sheet| sheet.hurt(rate));
    };
    view! {
        <Show when=move || !matches!(standing.get(), Standing::Unhurt | Standing::Hurt)>
            <div class="actions">
                <Button idle=move || standing.get() != Standing::Dying on_press=worsen>
                    "Dying Rate: lose "
                    {rate}
                </Button>
                <Button on_press=move || {
                    open.play_with_undo("Revive", |sheet| sheet.revive())
                }>"Revive"</Button>
                <p class="hint wide" hidden=move || standing.get() != Standing::Dead>
                    "The dead are past healing. Your GM says whether you can be revived."
                </p>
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
            <Show when=move || rest == Rest::Full && open.sheet.read().standing() != Standing::Dead>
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
fn Conditions() -> impl IntoView {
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
        <h2>"Conditions"</h2>
        <div class="choices">{Condition::ALL.iter().map(tile).collect_view()}</div>
        <div class="chips">
            <Tags />
        </div>
    }
}
