//! The goal planner and its chart.

use super::{call::TYPED_AT_FIRST, open::OpenSheet};
use crate::{
    rules::{
        atomic::{
            TargetChoice,
            plan::{Goal, Plan, Spending},
        },
        odds::Chance,
    },
    ui::prelude::*,
};

#[component]
pub fn Planner() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let goal = Memo::new(move |_| play.setup.read().goal);
    let set_goal = move |goal| play.set_up(|setup| setup.goal = goal);
    let plan = move |spending| Memo::new(move |_| goal.get().plan(&sheet.read(), spending));
    let skill_only = plan(Spending::SkillPoints);
    let with_traits = plan(Spending::SkillAndTraitPoints);
    view! {
        <div class="fields">
            <Select
                label="Goal skill"
                options=all_named
                value=move || goal.get().skill
                on_change=move |skill| set_goal(Goal { skill, ..goal.get() })
            />
            <TargetFields
                label="Goal target"
                target=move || goal.get().target
                on_change=move |target| set_goal(Goal { target, ..goal.get() })
            />
            <Stepper
                label="Chance in percent"
                range=limits::PERCENT
                value=move || goal.get().percent
                on_change=move |percent| set_goal(Goal { percent, ..goal.get() })
            />
        </div>
        <div class="stack" role="status">
            <Advice title="On Skill Points alone" plan=skill_only goal />
            <Show when=move || with_traits.read().level != skill_only.read().level>
                <Advice
                    title=move || {
                        format!("With new Trait points in {}", with_traits.read().source.name())
                    }
                    plan=with_traits
                    goal
                />
            </Show>
        </div>
        <Chart skill_only with_traits percent=move || goal.get().percent />
    }
}

#[component]
fn Advice(
    #[prop(into)] title: Signal<String>,
    plan: Memo<Plan>,
    goal: Memo<Goal>,
) -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let answer = Memo::new(move |_| plan.read().answer(sheet.read().level));
    let advice = Memo::new(move |_| plan.read().advice(goal.get().skill));
    view! {
        <div>
            <p>{title} ": " <strong>{answer}</strong></p>
            <ul class="detail">
                {move || {
                    advice.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()
                }}
            </ul>
        </div>
    }
}

// The chart's layout, in the units of its viewBox. One unit of height is one percent.
const WIDTH: i32 = 300;
const LEFT: i32 = 34;
const BASELINE: i32 = 110;

struct Column {
    x: i32,
    level: i32,
    chance: Chance,
}

/// The best chance at each level as bars, with the goal as a line across them.
#[component]
fn Chart(
    skill_only: Memo<Plan>,
    with_traits: Memo<Plan>,
    #[prop(into)] percent: Signal<i32>,
) -> impl IntoView {
    let column_width =
        move || ((WIDTH - LEFT) / with_traits.read().chances.len().max(1) as i32).min(40);
    let columns = move |plan: Memo<Plan>| {
        let mut columns = Vec::new();
        for (index, (level, chance)) in (0..).zip(plan.get().chances) {
            columns.push(Column { x: LEFT + index * column_width(), level, chance });
        }
        columns
    };
    let bar = move |Column { x, chance, .. }| {
        let height = chance.in_400() / 4;
        format!("M{} {BASELINE}v-{height}h{}V{BASELINE}z", x + 1, column_width() - 2)
    };
    let bars = move |plan| columns(plan).into_iter().map(bar).collect::<String>();
    let level_label = move |Column { x, level, .. }| {
        view! {
            <text x={x + column_width() / 2} y={BASELINE + 12}>
                {level}
            </text>
        }
    };
    let description = move || {
        let levels: Vec<_> = with_traits
            .read()
            .chances
            .iter()
            .map(|(level, chance)| format!("level {level} {chance}"))
            .collect();
        format!("Best odds: {}", levels.join(", "))
    };
    view! {
        <figure>
            <svg class="chart" viewBox="0 0 300 126" role="img" aria-label=description>
                <path class="with-traits" d=move || bars(with_traits)></path>
                <path class="skill-only" d=move || bars(skill_only)></path>
                <path class="axis" d=format!("M{LEFT} {BASELINE}H{WIDTH}")></path>
                <path
                    class="goal"
                    d=move || format!("M{LEFT} {}H{WIDTH}", BASELINE - percent.get())
                ></path>
                <text x={LEFT / 2} y=move || BASELINE - percent.get() + 3>
                    {percent}
                    "%"
                </text>
                {move || columns(with_traits).into_iter().map(level_label).collect_view()}
            </svg>
            <figcaption class="hint">
                "Odds by level. Solid: Skill Points alone. Outlined: with Trait points too."
            </figcaption>
        </figure>
    }
}

/// A menu of the scaled and the fixed difficulties, and a field for a typed number.
#[component]
fn TargetFields(
    label: &'static str,
    #[prop(into)] target: Signal<TargetChoice>,
    #[prop(into)] on_change: Callback<TargetChoice>,
) -> impl IntoView {
    // The number is remembered while a named difficulty is chosen.
    let typed = last_known(TYPED_AT_FIRST, move || target.get().number());
    let options = move || {
        TargetChoice::named()
            .into_iter()
            .map(|target| (target, target.label()))
            .chain([(TargetChoice::Number(typed.get()), "A number…".to_owned())])
            .collect()
    };
    view! {
        <Select
            label
            options
            value=move || target.get()
            on_change=move |target| on_change.run(target)
        />
        <Show when=move || target.get().number().is_some()>
            <Stepper
                label=format!("{label} number")
                caption="Number"
                range=limits::TARGET
                value=typed
                on_change=move |number| on_change.run(TargetChoice::Number(number))
            />
        </Show>
    }
}
