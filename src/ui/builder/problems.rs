//! What is unfinished or against the rules, shown beside its cause.

use crate::{
    model::Finding,
    rules::problem::Part,
    ui::{
        character::{OpenCharacter, finding_look},
        prelude::*,
        route::{BuilderStep, Page},
    },
};

/// Where a part of the sheet is edited.
pub fn step_of(part: &Part, game: Game) -> BuilderStep {
    match (part, game) {
        (Part::Identity, _) => BuilderStep::Who,
        (Part::Traits, _) => BuilderStep::Traits,
        (Part::Skills | Part::Skill(_), Game::Atomic) => BuilderStep::Points,
        (Part::Skills | Part::Skill(_) | Part::PrimaryAndSecondary, _) => BuilderStep::Skills,
        (Part::Weapon(_), _) => BuilderStep::Combat,
        (Part::Languages, _) => BuilderStep::Extras,
    }
}

/// Those of one `part`, or else all of them, each with a way to its step.
#[component]
pub fn Problems(#[prop(optional)] part: Option<Part>) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let linked = part.is_none();
    let findings = move || {
        let mut findings = open.findings.get();
        findings.retain(|finding| part.as_ref().is_none_or(|part| finding.problem.part == *part));
        findings
    };
    view! {
        <ul class="problems">
            <For
                each=findings
                key=|finding| (finding.problem.violation.clone(), finding.problem.message.clone())
                let:first
            >
                <ProblemLine first linked />
            </For>
        </ul>
    }
    .into_any()
}

#[component]
fn ProblemLine(first: Finding, linked: bool) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let problem = StoredValue::new(first.problem.clone());
    let finding = last_known(first, move || {
        open.findings.get().into_iter().find(|each| each.problem == problem.get_value())
    });
    let verb = move || if finding.read().excepted { "Withdraw" } else { "GM allows it" };
    let toggle = move || {
        let Finding { problem, excepted } = finding.get();
        open.edit("GM's exception", |character| character.except(&problem.violation, !excepted));
    };
    let step = step_of(&problem.read_value().part, open.character.read_untracked().sheet.game());
    view! {
        <li class=move || finding_look(&finding.read()).0>
            <p>
                <strong>{move || finding_look(&finding.read()).1}</strong>
                " "
                {problem.get_value().message}
            </p>
            <Show when=move || finding.read().excepted || problem.read_value().breaks_rule>
                <Button
                    label=move || format!("{}: {}", verb(), problem.read_value().message)
                    on_press=toggle
                >
                    {verb}
                </Button>
            </Show>
            {linked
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
