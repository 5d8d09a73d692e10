//! The tiles with which a GM calls an Atomic check.

use super::skills::skill_icon;
use crate::{
    play::{Actor, Opposition},
    rules::{
        atomic::{
            Call, Difficulty, LadderStep, SITUATIONS, Situation, Skill, TargetChoice, either,
            modifier::Modifier,
        },
        game,
        id::CharacterId,
        reference,
    },
    ui::prelude::*,
};

pub const TYPED_AT_FIRST: i32 = 20;

fn call(play: PlayContext) -> Call {
    play.call.read().check.call.atomic().copied().unwrap_or_default()
}

fn call_skill(play: PlayContext, skill: Skill, or: Option<Skill>) {
    let call = game::Call::Atomic(Call { skill, or, ..call(play) });
    play.edit_call(|current| current.call_skill(call));
}

fn choose_target(play: PlayContext, target: TargetChoice) {
    play.edit_call(|current| current.choose_target(target));
}

/// A roll-off may be against any of `cast`.
#[component]
pub fn AtomicCall(cast: Memo<Vec<Actor>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let call = Memo::new(move |_| call(play));
    let skill = move |&skill: &Skill| {
        let add = move || {
            play.edit_call(|current| {
                current.ask_atomic(|call| call.or = Some(skill).filter(|_| call.or != Some(skill)))
            })
        };
        view! {
            <SplitTile
                name=skill.name()
                icon=skill_icon(skill)
                chosen=move || call.get().skill == skill
                added=move || call.get().or == Some(skill)
                on_choose=move || call_skill(play, skill, None)
                on_add=add
            />
        }
    };
    let difficulty = move |&difficulty: &Difficulty| {
        view! {
            <Button
                class="target"
                pressed=move || call.get().target == TargetChoice::Scaled(difficulty)
                on_press=move || choose_target(play, TargetChoice::Scaled(difficulty))
            >
                {difficulty.name()}
            </Button>
        }
    };
    let modifier = move |&modifier: &Modifier| {
        let modifiers = move || play.call.read().check_to_roll().modifiers;
        let toggle = move || {
            let mut changed = modifiers();
            changed.toggle(modifier);
            play.edit_call(|call| call.set_modifiers(changed));
        };
        let icon = if modifier.per_tier() > 0 { lucide::LuPlus } else { lucide::LuMinus };
        view! {
            <Button
                class="target slight"
                icon
                label=modifier.name()
                pressed=move || modifiers().gm.contains(&modifier)
                on_press=toggle
            >
                {modifier.name().split(' ').next()}
            </Button>
        }
    };
    view! {
        <div class="splits" role="group" aria-label="Skill">
            {Skill::ALL.iter().map(skill).collect_view()}
        </div>
        <div class="targets" role="group" aria-label="Difficulty">
            {Difficulty::ALL.iter().map(difficulty).collect_view()}
            <Ladder call />
            <RollOffButton cast />
            <Situations />
        </div>
        <div class="targets" role="group" aria-label="Modifier">
            {Modifier::ALL.iter().map(modifier).collect_view()}
        </div>
    }
}

/// The fixed ladder with its examples, a typed number, or no target.
#[component]
fn Ladder(call: Memo<Call>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = RwSignal::new(false);
    let typed = last_known(TYPED_AT_FIRST, move || call.get().target.number());
    let shown = Memo::new(move |_| match (call.get().target, typed.get()) {
        (TargetChoice::Ladder(step), _) => Some(format!("Fixed {}", step.number())),
        (TargetChoice::Number(_), typed) => Some(format!("Target {typed}")),
        (TargetChoice::None, _) if play.call.read().check.against.is_none() => {
            Some("No target".to_owned())
        }
        _ => None,
    });
    let choice = move |target: TargetChoice, title: String, detail: String| {
        let choose = move || {
            choose_target(play, target);
            open.set(false);
        };
        view! {
            <Button class="choice" pressed=move || call.get().target == target on_press=choose>
                <Titled title detail />
            </Button>
        }
    };
    let step = move |step: &LadderStep| {
        choice(
            TargetChoice::Ladder(*step),
            format!("{} · {}", step.number(), step.name()),
            reference::ladder(step).text,
        )
    };
    view! {
        <Button
            class="target"
            pressed=move || shown.get().is_some()
            on_press=move || open.set(true)
            attr:aria-haspopup="dialog"
        >
            {move || shown.get().unwrap_or_else(|| "Fixed…".to_owned())}
        </Button>
        <Dialog open title="The fixed ladder, the same for everyone">
            <div class="choices slots">{LadderStep::ALL.iter().map(step).collect_view()}</div>
            <div class="row ends">
                <Stepper
                    label="Any number"
                    range=limits::TARGET
                    value=typed
                    on_change=move |number| choose_target(play, TargetChoice::Number(number))
                />
                {move || choice(
                    TargetChoice::Number(typed.get()),
                    format!("Use {}", typed.get()),
                    String::new(),
                )}
                {choice(TargetChoice::None, "No target".to_owned(), String::new())}
            </div>
        </Dialog>
    }
}

#[component]
fn RollOffButton(cast: Memo<Vec<Actor>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = RwSignal::new(false);
    let called = Memo::new(move |_| play.call.get().check.against);
    let against = last_known(Opposition::default(), move || called.get());
    let oppose = move |against| play.edit_call(|call| call.oppose(Some(against)));
    let choose = move |who: Option<CharacterId>, skill: Option<Skill>| {
        let actor = cast.get().into_iter().find(|actor| Some(&actor.id) == who.as_ref());
        oppose(actor.map_or_else(Opposition::default, |actor| {
            Opposition::of(&actor, skill.unwrap_or(Skill::Perception))
        }));
    };
    let begin = move || {
        oppose(against.get());
        open.set(true);
    };
    let bonus = move || {
        view! {
            <Stepper
                label="Their bonus"
                range=limits::MODIFIER
                value=move || against.read().bonus
                on_change=move |bonus| oppose(Opposition {
                    bonus,
                    ..against.get()
                })
            />
        }
    };
    view! {
        <Button
            class="target"
            pressed=move || called.read().is_some()
            on_press=begin
            attr:aria-haspopup="dialog"
        >
            "Roll-off…"
        </Button>
        <Dialog open title="Roll-off">
            <p class="hint">
                "Both sides roll, and the higher total wins. A tie stays a tie, and a challenge's step is then rolled again."
            </p>
            <Select
                label="Against"
                options=move || or_none(
                    "Just a bonus",
                    cast.get().into_iter().rev().map(|actor| (actor.id, actor.name)).collect(),
                )
                value=move || against.get().character
                on_change=move |who| choose(who, against.get().skill)
            />
            <Show when=move || against.read().character.is_some() fallback=bonus>
                <Select
                    label="Opposing skill"
                    options=all_named
                    value=move || against.read().skill.unwrap_or(Skill::Perception)
                    on_change=move |skill| choose(against.get().character, Some(skill))
                />
            </Show>
            <Done open />
        </Dialog>
    }
}

/// The tasks for which the book offers two skills.
#[component]
fn Situations() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = RwSignal::new(false);
    let choice = move |&Situation(title, skill, or): &Situation| {
        let choose = move || {
            call_skill(play, skill, Some(or));
            open.set(false);
        };
        view! {
            <Button class="choice" on_press=choose>
                <Titled title detail=either(&[skill, or]) />
            </Button>
        }
    };
    let content = move || view! { <div class="choices slots">{SITUATIONS.iter().map(choice).collect_view()}</div> };
    view! {
        <DialogButton class="target slight" title="Situations with two skills" open content>
            "Situations"
        </DialogButton>
    }
}
