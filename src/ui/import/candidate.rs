//! One character or table in a preview: what an update would change, and what it has to ask.

use super::conflict::ConflictCard;
use crate::{
    browser::device,
    library::{Choice, Destination, Import, ImportCandidate, ImportStatus},
    model::{
        Document,
        merge::{Difference, Resolution},
    },
    play::{FailedTask, Place},
    ui::{
        prelude::*,
        records::{RecordSummary, colour_of},
        roller::Reopened,
    },
    wording,
    wording::merge::OtherCopy,
};

#[component]
pub fn CandidateTile(
    import: RwSignal<Import>,
    index: usize,
    /// Leaves out the choices for the record as a whole, which no other device would follow.
    #[prop(optional)]
    always_merges: bool,
) -> impl IntoView {
    let candidate = import.read_untracked().candidates.get(index)?.clone();
    let needs_care = candidate.status == ImportStatus::Older || !candidate.conflicts().is_empty();
    let comparison = candidate.held().cloned().map(
        |held| view! { <Comparison import index candidate=candidate.clone() held always_merges /> },
    );
    Some(view! {
        <li class="tile" data-colour=colour_of(&candidate.incoming)>
            <div class="tile-main">
                <RecordSummary record=candidate.incoming.clone() />
                <Badge text=candidate.status.name() tone=if needs_care { "bad" } else { "" } />
            </div>
            {comparison}
        </li>
    })
}

#[component]
fn Comparison(
    import: RwSignal<Import>,
    index: usize,
    candidate: ImportCandidate,
    held: Document,
    always_merges: bool,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let destination = import.read_untracked().destination.clone();
    let choice = Memo::new(move |_| Some(import.read().candidates.get(index)?.choice));
    let radio_button = |option: Choice| {
        let choose = move |_: bool| {
            if let Some(candidate) = import.write().candidates.get_mut(index) {
                candidate.choice = option;
            }
        };
        view! {
            <Checkbox
                group=format!("choice-{index}")
                text=wording::merge::choice(option, &candidate, &destination)
                checked=move || choice.get() == Some(option)
                on_change=choose
            />
        }
    };
    let choices = candidate.choices().into_iter().map(radio_button).collect_view();

    let reopened = match (&destination, held.character().zip(candidate.incoming.character())) {
        (Destination::Table(id), Some((before, after))) => {
            let log = store.peek(|library| library.play_log(&Place::Table(id.clone())));
            FailedTask::reopened_between(&log, &before.actor(), &after.actor())
        }
        _ => Vec::new(),
    };
    let conflict = |(number, difference): (usize, &Difference)| {
        let group = format!("conflict-{index}-{number}");
        view! { <Question import index group difference=difference.clone() /> }
    };
    let conflicts = candidate.conflicts().into_iter().enumerate().map(conflict).collect_view();

    let questions = candidate.conflicts().len();
    let (legend_class, legend) = match questions {
        0 => ("unseen", candidate.incoming.title().to_owned()),
        _ => ("", format!("For {} as a whole", candidate.incoming.title())),
    };
    let dated = |whose: &str, record: &Document| match record.edited() {
        0 => whose.to_owned(),
        time => format!("{whose}, {}", device::date(time)),
    };
    let is_merge =
        candidate.status == ImportStatus::BothChanged && candidate.choice == Choice::Update;
    let after = match candidate.choice {
        Choice::Add => dated("Incoming", &candidate.incoming),
        Choice::Update | Choice::GoBack => "After".to_owned(),
        Choice::Skip => "If you go back".to_owned(),
    };
    let outcome = move || match choice.get() {
        Some(Choice::Update) if is_merge => "Your own changes are kept.",
        Some(Choice::GoBack) => {
            "The version that you hold now goes to the bin. Wounds stay as they are."
        }
        _ => "",
    };
    view! {
        <p class="hint" hidden=!candidate.is_second_in_import>
            "This import has another version of it too, so this one can only be added beside it."
        </p>
        <Changes before=dated("Yours", &held) after changes=candidate.changes() />
        <div class="conflicts" hidden=move || choice.get() != Some(Choice::Update)>
            <h3 hidden=questions == 0>{count(questions, "question")}</h3>
            {conflicts}
        </div>
        <Reopened names=reopened />
        <fieldset class="chips" hidden=always_merges>
            <legend class=legend_class>{legend}</legend>
            {choices}
        </fieldset>
        <p class="hint" hidden=move || outcome().is_empty()>
            {outcome}
        </p>
    }
}

/// `group` names its radio buttons.
#[component]
fn Question(
    import: RwSignal<Import>,
    index: usize,
    group: String,
    difference: Difference,
) -> impl IntoView {
    let merge = import.read_untracked().candidates.get(index)?.merge.clone()?;
    let answers = wording::merge::answers(&merge, &difference, OtherCopy::Import);
    let asked = StoredValue::new(difference.clone());
    let chosen = Memo::new(move |_| {
        Some(import.read().candidates.get(index)?.resolution(&asked.read_value()))
    });
    let radio_button = move |(resolution, text): (Resolution, String)| {
        let choose = move |_: bool| {
            if let Some(candidate) = import.write().candidates.get_mut(index) {
                candidate.resolutions.insert(asked.get_value().path, resolution);
            }
        };
        let checked = move || chosen.get() == Some(resolution);
        view! { <Checkbox group=group.clone() text checked on_change=choose /> }
    };
    Some(view! {
        <ConflictCard merge difference theirs="Theirs">
            {answers.into_iter().map(radio_button).collect_view()}
        </ConflictCard>
    })
}
