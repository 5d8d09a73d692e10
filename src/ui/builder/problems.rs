//! What is unfinished or against the rules, shown beside its cause.

use crate::{
    model::Finding,
    rules::problem::Part,
    ui::{
        character::{FindingStyle, OpenCharacter},
        prelude::*,
        route::{BuilderStep, Page},
    },
};

/// Where a part of the sheet is edited.
pub fn step_of(part: &Part, game: Game) -> BuilderStep {
    match part {
        Part::Identity => BuilderStep::Who,
        Part::Traits => BuilderStep::Traits,
        Part::PrimaryAndSecondary => BuilderStep::Skills,
        Part::Skills | Part::Skill(_) => match game {
            Game::Atomic => BuilderStep::Points,
            Game::Arcade => BuilderStep::Skills,
        },
        Part::Weapon(_) => BuilderStep::Combat,
        Part::Power(_) | Part::Specialties => BuilderStep::Powers,
        Part::Languages => BuilderStep::Extras,
    }
}

/// The problems of one `part`. Without a part it lists them all, each with a link to its step.
#[component]
pub fn Problems(#[prop(optional)] part: Option<Part>) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let links_to_step = part.is_none();
    let findings = move || {
        let mut findings = open.findings.get();
        findings.retain(|finding| part.as_ref().is_none_or(|part| finding.problem.part == *part));
        findings
    };
    view! {
        <ul class="problems">
            <Each
                items=findings
                key=|finding| (finding.problem.violation.clone(), finding.problem.message.clone())
                let:finding
            >
                <ProblemLine finding links_to_step />
            </Each>
        </ul>
    }
    .into_any()
}

#[component]
fn ProblemLine(finding: Memo<Finding>, links_to_step: bool) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let problem = StoredValue::new(finding.get_untracked().problem);
    let verb = move || if finding.read().excepted { "Withdraw" } else { "GM allows it" };
    let toggle_exception = move || {
        let Finding { problem, excepted } = finding.get();
        open.edit("GM's exception", |character| {
            character.set_exception(&problem.violation, !excepted)
        });
    };
    let step = step_of(&problem.read_value().part, open.character.read_untracked().sheet.game());
    view! {
        <li class=move || FindingStyle::of(&finding.read()).class>
            <p>
                <strong>{move || FindingStyle::of(&finding.read()).heading}</strong>
                " "
                {problem.get_value().message}
            </p>
            <Show when=move || finding.read().excepted || problem.read_value().breaks_rule>
                <Button
                    label=move || format!("{}: {}", verb(), problem.read_value().message)
                    on_press=toggle_exception
                >
                    {verb}
                </Button>
            </Show>
            {links_to_step
                .then(|| {
                    view! {
                        <a class="button quiet" href=open.href(Page::Build(step))>
                            "Go to "
                            {step.name()}
                        </a>
                    }
                })}
        </li>
    }
}
