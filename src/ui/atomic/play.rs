//! Rolling from an Atomic sheet.

use super::{
    bonuses::BonusSwitches, level::LevelUpButton, open::OpenSheet, skills::skill_icon,
    summary::TraitScores, targets::Targets,
};
use crate::{
    model::setup::{Purpose, RollButton},
    play::{Modifiers, RollRequest},
    rules::atomic::{Call, Difficulty, Skill, TargetChoice},
    ui::{
        character::{OpenCharacter, PlayLayout},
        prelude::*,
        roller::{
            AidOption, AttemptField, Attempts, DiceRoller, FreeRoller, ModifierOption, RollTile,
            Roller, Setting,
        },
        route::Page,
    },
};

fn call(play: PlayContext) -> Call {
    play.call.read().check.call.atomic().copied().unwrap_or_default()
}

/// What a tap on `skill` would roll.
fn request(skill: impl Fn() -> Skill + Send + Sync + 'static) -> Memo<RollRequest> {
    let play = expect_context::<PlayContext>();
    let actor = expect_context::<OpenCharacter>().actor;
    Memo::new(move |_| {
        let skill = skill();
        play.with_requests(&actor.read(), |requests| requests.skill(skill))
    })
}

#[component]
pub fn AtomicPlay() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let actor = expect_context::<OpenCharacter>().actor;
    let sheet = expect_context::<OpenSheet>().sheet;
    let modifiers = Memo::new(move |_| play.call.read().check.modifiers.clone());
    let on_change = Callback::new(move |modifiers: Modifiers| {
        play.edit_call(|call| call.set_modifiers(modifiers))
    });
    let helping = move || matches!(play.setup.read().purpose, Purpose::Aid { .. });
    let page = expect_context::<OpenCharacter>().page;
    let last_skill = Memo::new(move |_| call(play).skill);
    let next_skill = request(move || last_skill.get());
    let next = move || (page.get() != Page::Battle).then(|| next_skill.get());
    let modifier =
        move || view! { <ModifierOption sheet=move || actor.get().sheet modifiers on_change /> };
    let skills = move || {
        view! {
            <Targets />
            <ul class="roll-tiles" aria-label="Skills">
                {Skill::ALL.iter().map(|&skill| view! { <SkillTile skill /> }).collect_view()}
            </ul>
            <BonusSwitches />
            <Attempts actors=move || vec![actor.get()] />
            <TraitScores sheet />
            <LevelUpButton />
        }
    };
    view! {
        <PlayLayout skills>
            <Roller request=next modifier>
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
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let request = request(move || skill);
    let passive = move || plain(sheet.read().passive(skill).total());
    let roll = move || roller.roll(RollButton::Skill(skill), request.get());
    view! {
        <RollTile
            name=skill.name()
            icon=skill_icon(skill)
            rank=move || sheet.read().primary_or_secondary(skill).map(|(rank, _)| rank.name())
            detail=move || joined(
                &[&sheet.read().settings.other_names(skill), &format!("passive {}", passive())],
                " · ",
            )
            request

            chosen=move || call(play).skill == skill
            on_roll=roll
        >
            <Titled title=move || sheet.read().title(skill) detail=skill.uses() />
            <p class="hint">{move || sheet.read().explain_bonus(skill)}</p>
            <p class="hint" hidden={skill != Skill::Crafting}>
                {move || sheet.read().crafting_note()}
            </p>
            <Titled
                title=move || format!("Passive score {}", passive())
                detail=GlossaryEntry::Passive.meaning()
            />
        </RollTile>
    }
}

/// Rolling as someone else's helper.
#[component]
fn Helping() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let theirs = Memo::new(move |_| {
        if let Purpose::Aid { target } = play.setup.read().purpose { Some(target) } else { None }
    });
    let set = move |target: Option<i32>| {
        play.set_up(|setup| {
            setup.purpose = target.map_or(Purpose::Check, |target| Purpose::Aid { target })
        })
    };
    let own = move || {
        let sheet = sheet.read();
        sheet
            .target(call(play).target)
            .or(sheet.target(TargetChoice::Scaled(Difficulty::Moderate)))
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
    let play = expect_context::<PlayContext>();
    let open = RwSignal::new(false);
    let value = move || {
        let second = call(play).or.map(|skill| format!("or {}", skill.name())).unwrap_or_default();
        joined(&[&play.call.read().check.name, &second], ", ")
    };
    view! {
        <Setting name="Attempt" icon=lucide::LuTag value open>
            <p class="hint">
                "You get one chance at a task. Name it, and a failure is remembered, for a second skill too if the GM offered one."
            </p>
            <Form on_submit=move || open.set(false)>
                <AttemptField />
                <Select
                    label="Second skill"
                    options=|| or_none("None", all_named())
                    value=move || call(play).or
                    on_change=move |or| {
                        play.edit_call(|current| current.ask_atomic(|call| call.or = or))
                    }
                />
            </Form>
        </Setting>
    }
}
