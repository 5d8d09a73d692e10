//! The goal planner and its chart.

use super::call;
use crate::{
    rules::{
        atomic::{
            Sheet, TOP_LEVEL,
            plan::{Goal, Plan, Spending, Step},
        },
        names::count,
    },
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct Planner {
    editor: Editor,
    /// Plans are worked out only while they are on show.
    open: State<bool>,
}

impl Planner {
    pub fn new(editor: Editor) -> Self {
        Self { editor, open: State::new(false) }
    }

    fn set(self, goal: Goal) {
        self.editor.set_up(&|setup| setup.goal = goal);
    }

    pub fn view(self, sheet: &Sheet) -> View {
        let toggled =
            move |event| self.open.set(crate::ui::view::control(&event).has_attribute("open"));
        folded("Plan a goal")
            .on("toggle", toggled)
            .maybe(self.open.get().then(|| self.plans(sheet)))
    }

    fn plans(self, sheet: &Sheet) -> View {
        let goal = self.editor.setup().goal;
        let [alone, both] = [Spending::SkillPoints, Spending::SkillAndTraitPoints]
            .map(|spending| goal.plan(sheet, spending));
        let fields = div("fields")
            .child(field("Goal skill").pick("", Some(goal.skill), move |skill| {
                self.set(Goal { skill: skill.unwrap_or(goal.skill), ..goal })
            }))
            .child(call::aim("Goal target", goal.target, false, move |target| {
                self.set(Goal { target, ..goal })
            }))
            .child(field("Chance in percent").stepper(
                goal.percent,
                limits::PERCENT,
                move |percent| self.set(Goal { percent, ..goal }),
            ));
        let routes = nothing().child(route("On Skill Points alone", &alone, goal, sheet)).maybe(
            (both.level != alone.level).then(|| {
                route(
                    &format!("With new Trait points in {}", both.source.name()),
                    &both,
                    goal,
                    sheet,
                )
            }),
        );
        nothing()
            .child(fields)
            .child(div("stack").attr("role", "status").child(routes))
            .child(chart(&alone, &both, goal.percent))
    }
}

fn route(title: &str, plan: &Plan, goal: Goal, sheet: &Sheet) -> View {
    let answer = match plan.level {
        None => format!("no level up to {} reaches it", TOP_LEVEL.max(sheet.level)),
        Some(_) if plan.steps.is_empty() && plan.level == Some(sheet.level) => {
            "you are there already".to_owned()
        }
        Some(level) => format!("level {level}"),
    };
    let alike = |a: &Step, b: &Step| {
        (a.level + 1, a.skill_points, a.trait_points) == (b.level, b.skill_points, b.trait_points)
    };
    let stretch = |steps: &[Step]| {
        let step = &steps[0];
        let gains =
            [(step.skill_points, goal.skill.name()), (step.trait_points, plan.source.name())];
        let gains: Vec<_> = gains
            .iter()
            .filter(|(points, _)| *points > 0)
            .map(|(points, name)| format!("{} in {name}", count(*points, "point")))
            .collect();
        let when = match steps.len() as i32 {
            1 => format!("Level {}", step.level),
            levels => format!("Levels {} to {}, each", step.level, step.level + levels - 1),
        };
        tag("li", &format!("{when}: {}", gains.join(", ")))
    };
    div("")
        .child(el("p", "").text(title).text(": ").child(tag("strong", &answer)))
        .child(el("ul", "detail").children(plan.steps.chunk_by(alike).map(stretch)))
}

const WIDTH: i32 = 300;
const LEFT: i32 = 34;
const FLOOR: i32 = 110;

/// The best chance at each level as bars, with the goal as a line across them.
fn chart(alone: &Plan, both: &Plan, percent: i32) -> View {
    let pitch = ((WIDTH - LEFT) / both.chances.len().max(1) as i32).min(40);
    let left_of = |index: usize| LEFT + index as i32 * pitch;
    let bars = |class, plan: &Plan| {
        let bar = |(index, (_, chance)): (usize, &(i32, crate::rules::odds::Chance))| {
            format!(
                "M{} {FLOOR}v-{}h{}V{FLOOR}z",
                left_of(index) + 1,
                chance.in_400() / 4,
                pitch - 2
            )
        };
        el("path", class).attr("d", &plan.chances.iter().enumerate().map(bar).collect::<String>())
    };
    let text = |x: i32, y: i32, text: &str| {
        tag("text", text).attr("x", &x.to_string()).attr("y", &y.to_string())
    };
    let levels = both.chances.iter().enumerate().map(|(index, (level, _))| {
        text(left_of(index) + pitch / 2, FLOOR + 12, &level.to_string())
    });
    let words: Vec<_> =
        both.chances.iter().map(|(level, chance)| format!("level {level} {chance}")).collect();
    let picture = el("svg", "chart")
        .attr("viewBox", "0 0 300 126")
        .attr("role", "img")
        .label(&format!("Best odds: {}", words.join(", ")))
        .child(bars("with-traits", both))
        .child(bars("alone", alone))
        .child(el("path", "axis").attr("d", &format!("M{LEFT} {FLOOR}H{WIDTH}")))
        .child(el("path", "goal").attr("d", &format!("M{LEFT} {}H{WIDTH}", FLOOR - percent)))
        .child(text(LEFT / 2, FLOOR - percent + 3, &format!("{percent}%")))
        .children(levels);
    el("figure", "").child(picture).child(
        el("figcaption", "hint")
            .text("Odds by level. Solid: Skill Points alone. Outlined: with Trait points too."),
    )
}
