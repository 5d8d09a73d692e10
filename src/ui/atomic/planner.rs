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
    let set = move |goal| _ = play.set_up(|setup| setup.goal = goal);
    let [alone, both] = [Spending::SkillPoints, Spending::SkillAndTraitPoints]
        .map(|spending| Memo::new(move |_| goal.get().plan(&sheet.read(), spending)));
    view! {
        <div class="fields">
            <Select
                label="Goal skill"
                options=all_named
                value=move || goal.get().skill
                on_change=move |skill| set(Goal { skill, ..goal.get() })
            />
            <AimFields
                label="Goal target"
                aim=move || goal.get().target
                on_change=move |target| set(Goal { target, ..goal.get() })
            />
            <Stepper
                label="Chance in percent"
                range=limits::PERCENT
                value=move || goal.get().percent
                on_change=move |percent| set(Goal { percent, ..goal.get() })
            />
        </div>
        <div class="stack" role="status">
            <Advice title="On Skill Points alone" plan=alone goal />
            <Show when=move || both.read().level != alone.read().level>
                <Advice
                    title=move || format!("With new Trait points in {}", both.read().source.name())
                    plan=both
                    goal
                />
            </Show>
        </div>
        <Chart alone both percent=move || goal.get().percent />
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

const WIDTH: i32 = 300;
const LEFT: i32 = 34;
const FLOOR: i32 = 110;

/// The best chance at each level as bars, with the goal as a line across them.
#[component]
fn Chart(alone: Memo<Plan>, both: Memo<Plan>, #[prop(into)] percent: Signal<i32>) -> impl IntoView {
    let card = move || ((WIDTH - LEFT) / both.read().chances.len().max(1) as i32).min(40);
    let columns = move |plan: Memo<Plan>| {
        (0..).map(move |index| LEFT + index * card()).zip(plan.get().chances)
    };
    let bar = move |(x, (_, chance)): (i32, (i32, Chance))| {
        format!("M{} {FLOOR}v-{}h{}V{FLOOR}z", x + 1, chance.in_400() / 4, card() - 2)
    };
    let bars = move |plan| columns(plan).map(bar).collect::<String>();
    let level = move |(x, (level, _)): (i32, (i32, Chance))| {
        view! {
            <text x={x + card() / 2} y={FLOOR + 12}>
                {level}
            </text>
        }
    };
    let words = move || {
        let each: Vec<_> = both
            .read()
            .chances
            .iter()
            .map(|(level, chance)| format!("level {level} {chance}"))
            .collect();
        format!("Best odds: {}", each.join(", "))
    };
    view! {
        <figure>
            <svg class="chart" viewBox="0 0 300 126" role="img" aria-label=words>
                <path class="with-traits" d=move || bars(both)></path>
                <path class="alone" d=move || bars(alone)></path>
                <path class="axis" d=format!("M{LEFT} {FLOOR}H{WIDTH}")></path>
                <path
                    class="goal"
                    d=move || format!("M{LEFT} {}H{WIDTH}", FLOOR - percent.get())
                ></path>
                <text x={LEFT / 2} y=move || FLOOR - percent.get() + 3>
                    {percent}
                    "%"
                </text>
                {move || columns(both).map(level).collect_view()}
            </svg>
            <figcaption class="hint">
                "Odds by level. Solid: Skill Points alone. Outlined: with Trait points too."
            </figcaption>
        </figure>
    }
}

/// A menu of both scales, and a field for a typed number.
#[component]
fn AimFields(
    label: &'static str,
    #[prop(into)] aim: Signal<TargetChoice>,
    #[prop(into)] on_change: Callback<TargetChoice>,
) -> impl IntoView {
    let typed = last_known(TYPED_AT_FIRST, move || aim.get().number());
    let options = move || {
        TargetChoice::named()
            .into_iter()
            .map(|aim| (aim, aim.label()))
            .chain([(TargetChoice::Number(typed.get()), "A number…".to_owned())])
            .collect()
    };
    view! {
        <Select label options value=move || aim.get() on_change=move |aim| on_change.run(aim) />
        <Show when=move || aim.get().number().is_some()>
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
