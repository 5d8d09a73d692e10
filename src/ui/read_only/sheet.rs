//! A whole character: its game's summary, and the parts that both games share.

use crate::{
    model::Character,
    rules::game::Sheet,
    ui::{
        arcade::ArcadeSummary,
        atomic::AtomicSummary,
        character::{Findings, GearSummary, LeftOutNote, played_by},
        prelude::*,
    },
};

#[component]
pub fn ReadOnlySheet(
    character: Arc<Character>,
    /// An NPC has no budgets to keep to, so its sheet lists no problems.
    #[prop(optional)]
    npc: bool,
) -> impl IntoView {
    let about = joined(&[&character.look.concept, &played_by(&character)], " · ");
    let about = (!about.is_empty()).then(|| view! { <p class="lead">{about}</p> });
    let summary = match character.sheet.clone() {
        Sheet::Atomic(sheet) => view! { <AtomicSummary sheet /> }.into_any(),
        Sheet::Arcade(sheet) => view! { <ArcadeSummary sheet /> }.into_any(),
    };
    let state = character.sheet.state();
    let state = (!state.is_empty()).then(|| {
        view! {
            <Card title="Now">
                <p class="play-state">{state}</p>
            </Card>
        }
    });
    let findings = if npc { Vec::new() } else { character.findings() };
    let notes = character.notes.clone();
    let notes = (!notes.is_empty()).then(|| {
        view! {
            <Card title="Notes">
                <p class="notes" dir="auto">
                    {notes}
                </p>
            </Card>
        }
    });
    view! {
        <div class="sheet" data-colour=character.colour().name()>
            {about}
            {summary}
            <GearSummary character=character.clone() />
            {state}
            <LeftOutNote character=character.clone() />
            <Findings findings />
            {notes}
        </div>
    }
}
