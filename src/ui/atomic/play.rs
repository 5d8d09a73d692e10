//! Rolling from an Atomic sheet.

use super::{
    battle::Battle,
    bonuses::{BonusSwitches, Bonuses},
    moves::{ChosenMove, battle_prospect},
    open::OpenSheet,
    skills::skill_icon,
    summary::{Background, TraitScores},
    targets::Targets,
};
use crate::{
    play::{Modifiers, Move, Prospect, Purpose},
    rules::atomic::{Aim, Call, Difficulty, Skill},
    ui::{
        character::{OpenCharacter, PlayLayout},
        prelude::*,
        roller::{
            AidOption, AttemptField, Attempts, FreeRoller, ModifierOption, RollTile, Roller,
            Rolling, Setting,
        },
        route::Page,
    },
};

fn call(here: Here) -> Call {
    here.calling.read().check.call.atomic().copied().unwrap_or_default()
}

/// What a tap on `skill` would roll.
fn prospect(skill: impl Fn() -> Skill + Send + Sync + 'static) -> Memo<Prospect> {
    let here = expect_context::<Here>();
    let actor = expect_context::<OpenCharacter>().actor;
    Memo::new(move |_| here.setup.read().prospect(&here.evening.read(), &actor.read(), skill()))
}

/// What the tray shows: in Battle the last move that can be made again, and elsewhere the last skill.
fn next_roll() -> Signal<Prospect> {
    let here = expect_context::<Here>();
    let page = expect_context::<OpenCharacter>().page;
    let sheet = expect_context::<OpenSheet>().sheet;
    let usual = move || Move::usual(&sheet.read());
    let chosen = RwSignal::new(untrack(usual));
    provide_context(ChosenMove(chosen));
    let skill = prospect(move || call(here).skill);
    let (last, basic) = (battle_prospect(move || chosen.get()), battle_prospect(usual));
    let attack =
        move || last.get().filter(|last| last.objection().is_none()).or_else(|| basic.get());
    Signal::derive(move || {
        (page.get() == Page::Battle).then(attack).flatten().unwrap_or_else(|| skill.get())
    })
}

#[component]
pub fn AtomicPlay() -> impl IntoView {
    let here = expect_context::<Here>();
    let actor = expect_context::<OpenCharacter>().actor;
    let sheet = expect_context::<OpenSheet>().sheet;
    let modifiers = Memo::new(move |_| here.calling.read().check.modifiers.clone());
    let on_change =
        Callback::new(move |modifiers: Modifiers| here.call(|calling| calling.modify(modifiers)));
    let helping = move || matches!(here.setup.read().purpose, Purpose::Aid { .. });
    let next = next_roll();
    let skills = move || {
        view! {
            <Targets />
            <ul class="roll-tiles" aria-label="Skills">
                {Skill::ALL.iter().map(|&skill| view! { <SkillTile skill /> }).collect_view()}
            </ul>
            <BonusSwitches />
            <Attempts actors=move || vec![actor.get()] />
            <TraitScores sheet />
        }
    };
    view! {
        <PlayLayout skills battle=Battle gear=Bonuses story=move || view! { <Background sheet /> }>
            <Roller prospect=next>
                <ModifierOption sheet=move || actor.get().sheet modifiers on_change />
                <AidOption sheet modifiers on_change helping>
                    <Helping />
                </AidOption>
                <AttemptOption />
                <FreeRoller actor />
            </Roller>
        </PlayLayout>
    }
}

#[component]
fn SkillTile(skill: Skill) -> impl IntoView {
    let here = expect_context::<Here>();
    let rolling = expect_context::<Rolling>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let prospect = prospect(move || skill);
    let passive = move || plain(sheet.read().passive(skill).total());
    let roll = move || {
        here.call(|calling| calling.choose(skill));
        rolling.roll(prospect.get());
    };
    view! {
        <RollTile
            name=skill.name()
            icon=skill_icon(skill)
            rank=move || sheet.read().focus(skill).map(|(rank, _)| rank)
            detail=move || format!("passive {}", passive())
            prospect
            usual=move || sheet.read().bonus(skill)
            chosen=move || call(here).skill == skill
            on_roll=roll
        >
            <Titled title=move || sheet.read().title(skill) detail=skill.uses() />
            <p class="hint">{move || sheet.read().workings(skill)}</p>
            <p class="hint" hidden={skill != Skill::Crafting}>
                {move || sheet.read().crafting_note()}
            </p>
            <Titled
                title=move || format!("Passive score {}", passive())
                detail=Jargon::Passive.meaning()
            />
        </RollTile>
    }
}

/// Rolling as someone else's helper.
#[component]
fn Helping() -> impl IntoView {
    let here = expect_context::<Here>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let theirs = Memo::new(move |_| {
        if let Purpose::Aid { target } = here.setup.read().purpose { Some(target) } else { None }
    });
    let set = move |target: Option<i32>| {
        _ = here.set_up(|setup| {
            setup.purpose = target.map_or(Purpose::Check, |target| Purpose::Aid { target })
        })
    };
    let own = move || {
        let sheet = sheet.read();
        sheet
            .target(call(here).target)
            .or(sheet.target(Aim::Scaled(Difficulty::Moderate)))
            .map(|target| target.number)
    };
    view! {
        <Checkbox
            text="I am the helper"
            hint="Your next roll says what it gives your friend."
            checked=move || theirs.get().is_some()
            on_change=move |on: bool| set(own().filter(|_| on))
        />
        <Show when=move || theirs.get().is_some()>
            <Stepper
                label="Their target"
                range=limits::TARGET
                value=move || theirs.get().unwrap_or(0)
                on_change=move |target| set(Some(target))
            />
        </Show>
    }
}

#[component]
fn AttemptOption() -> impl IntoView {
    let here = expect_context::<Here>();
    let open = RwSignal::new(false);
    let value = move || {
        let second = call(here).or.map(|skill| format!("or {}", skill.name())).unwrap_or_default();
        joined(&[&here.calling.read().check.name, &second], ", ")
    };
    view! {
        <Setting name="Attempt" icon=lucide::LuTag value open>
            <p class="hint">
                "You get one chance at a task. Name it, and a failure is remembered, for a second skill too if the GM offered one."
            </p>
            <Form on_submit=move || open.set(false)>
                <AttemptField aided=move || here.calling.read().check.modifiers.aid.is_some() />
                <Select
                    label="Second skill"
                    options=|| or_none("None", all_named())
                    value=move || call(here).or
                    on_change=move |or| here.call(|calling| calling.ask_atomic(|call| call.or = or))
                />
            </Form>
        </Setting>
    }
}
