//! A whole sheet with nothing that rolls or edits, for a link, a GM and paper.

use super::kit::KitSummary;
use crate::{
    model::{Character, Finding},
    rules::game::Sheet,
    ui::{arcade::ArcadeSummary, atomic::AtomicSummary, prelude::*},
};

#[component]
pub fn ReadOnlySheet(
    character: Arc<Character>,
    /// No budget binds an NPC, so nothing is left to do on its sheet.
    #[prop(optional)]
    npc: bool,
) -> impl IntoView {
    let player = Some(&character.look.player)
        .filter(|name| !name.is_empty())
        .map(|name| format!("Played by {name}"));
    let about = joined(&[&character.look.concept, &player.unwrap_or_default()], " · ");
    let state = Some(character.sheet.state()).filter(|state| !state.is_empty());
    let notes = Some(character.notes.clone()).filter(|notes| !notes.is_empty());
    view! {
        <div class="sheet" data-colour=character.colour().name()>
            {(!about.is_empty())
                .then(|| {
                    view! {
                        <p class="lead" dir="auto">
                            {about}
                        </p>
                    }
                })}
            {match character.sheet.clone() {
                Sheet::Atomic(sheet) => view! { <AtomicSummary sheet /> }.into_any(),
                Sheet::Arcade(sheet) => view! { <ArcadeSummary sheet /> }.into_any(),
            }}
            <KitSummary kit=character.kit.clone() />
            {state
                .map(|state| {
                    view! {
                        <Card title="Now">
                            <p class="now">{state}</p>
                        </Card>
                    }
                })}
            {character
                .is_abridged
                .then(|| {
                    view! {
                        <p class="hint">
                            "This copy came by a QR code that left out descriptions and the inventory. Its full link fills them in."
                        </p>
                    }
                })}
            <Findings findings=if npc { Vec::new() } else { character.findings() } />
            {notes
                .map(|notes| {
                    view! {
                        <Card title="Notes">
                            <p class="notes" dir="auto">
                                {notes}
                            </p>
                        </Card>
                    }
                })}
        </div>
    }
}

/// The class and the opening words of a finding. What is merely not done yet is no warning.
pub fn finding_look(finding: &Finding) -> (&'static str, &'static str) {
    match (finding.excepted, finding.problem.breaks_rule) {
        (true, _) => ("problem excepted", "GM's exception"),
        (false, true) => ("problem broken", "Against the rules"),
        (false, false) => ("problem", "To do"),
    }
}

#[component]
pub fn Findings(findings: Vec<Finding>) -> impl IntoView {
    let line = |finding: Finding| {
        let (class, lead) = finding_look(&finding);
        view! {
            <li class=class>
                <p>
                    <strong>{lead}</strong>
                    " "
                    {finding.problem.message}
                </p>
            </li>
        }
    };
    view! { <ul class="problems">{findings.into_iter().map(line).collect_view()}</ul> }
}
