//! Build mode: short steps, with progress and the budgets always in view.

mod bar;
mod finish;
mod identity;
mod level_up;
mod problems;

pub use bar::Budget;
pub use identity::{CharacterName, Looks, TableSettingsNote};
pub use level_up::{LevelUpLayout, SkillToRaise, change_of_odds, points_heading};
pub use problems::Problems;

use super::{
    character::OpenCharacter,
    prelude::*,
    route::{BuilderStep, Page},
};
use crate::rules::game::Sheet;
use bar::BuilderBar;
use finish::Finish;

/// `children` are a [`BuildStep`] for each of `steps` but the last, which is always Finish.
#[component]
pub fn Builder(
    steps: &'static [BuilderStep],
    #[prop(into)] budgets: ViewFn,
    children: Children,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let current = Memo::new(move |_| {
        open.step().filter(|step| steps.contains(step)).unwrap_or(BuilderStep::Who)
    });
    let next = move || steps.iter().copied().skip_while(|step| *step != current.get()).nth(1);
    provide_context(CurrentStep(current));
    view! {
        <nav class="steps" aria-label="Steps">
            {steps.iter().map(|&step| view! { <StepLink step /> }).collect_view()}
        </nav>
        <div class="build pane">
            {children()} <BuildStep step=BuilderStep::Finish>
                <Finish />
            </BuildStep>
        </div>
        <BuilderBar next>{budgets.run()}</BuilderBar>
    }
}

#[derive(Clone, Copy)]
struct CurrentStep(Memo<BuilderStep>);

#[component]
pub fn BuildStep(step: BuilderStep, children: ChildrenFn) -> impl IntoView {
    let CurrentStep(current) = expect_context();
    view! { <Show when=move || current.get() == step>{children()}</Show> }
}

/// Whether a step is still blank, although it has no problem to say so.
fn is_blank(step: BuilderStep, sheet: &Sheet) -> bool {
    match sheet {
        // Atomic always has budgets, so whatever is left to do is listed as a problem.
        Sheet::Atomic(_) => false,
        Sheet::Arcade(sheet) => match step {
            BuilderStep::Attributes => !sheet.has_modifiers(),
            BuilderStep::Skills | BuilderStep::Finish => sheet.skills.is_empty(),
            BuilderStep::Combat => !sheet.can_fight(),
            _ => false,
        },
    }
}

#[component]
fn StepLink(step: BuilderStep) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let CurrentStep(current) = expect_context();
    let state = Memo::new(move |_| {
        let game = open.character.read().sheet.game();
        let mut findings = open.findings.get();
        findings.retain(|finding| !finding.excepted);
        // Finish shows the problems of the whole sheet, and every other step only its own.
        if step != BuilderStep::Finish {
            findings.retain(|finding| problems::step_of(&finding.problem.part, game) == step);
        }
        if findings.iter().any(|finding| finding.problem.breaks_rule) {
            "against the rules"
        } else if !findings.is_empty() || is_blank(step, &open.character.read().sheet) {
            "to do"
        } else {
            "done"
        }
    });
    view! {
        <a
            href=open.href(Page::Build(step))
            aria-current=move || (current.get() == step).then_some("step")
            data-state=state
        >
            {step.name()}
            <span class="unseen">", " {state}</span>
        </a>
    }
}
