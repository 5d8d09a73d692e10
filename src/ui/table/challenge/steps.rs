//! The steps of a challenge as they were read, to reorder, annotate and remove.

use super::draft::Draft;
use crate::{
    play::{Step, Task},
    ui::{prelude::*, table::open::OpenTable},
};

#[component]
pub fn StepList(draft: Draft) -> impl IntoView {
    view! {
        <div class="stack">
            <div class="row apart">
                <h3>"How it reads"</h3>
                <Button
                    class="button quiet"
                    icon=lucide::LuUndo2
                    idle=move || !draft.can_undo()
                    repeats=true
                    on_press=move || draft.undo()
                >
                    "Undo"
                </Button>
            </div>
            <ol class="rows" aria-label="Prepared steps">
                <For
                    each=move || draft.challenge.read().steps.clone()
                    key=|step| step.id.clone()
                    let:first
                >
                    <StepRow draft first />
                </For>
            </ol>
            <Show when=move || draft.challenge.read().steps.is_empty()>
                <p class="empty">
                    "Type or paste a line for each step. With none, every check that you call joins a tally."
                </p>
            </Show>
        </div>
    }
}

#[component]
fn StepRow(draft: Draft, first: Step) -> impl IntoView {
    let cast = expect_context::<OpenTable>().cast;
    let id = StoredValue::new(first.id.clone());
    let step = last_known(first, move || draft.challenge.read().step(&id.get_value()).cloned());
    let title = move || step.read().title();
    let place = Memo::new(move |_| {
        draft.challenge.read().steps.iter().position(|other| other.id == id.get_value())
    });
    let reason = move || match &step.read().task {
        Task::Unread { line } => draft
            .vocabulary
            .read()
            .read(line)
            .err()
            .map_or("Retype it, and it can be read now.".to_owned(), |why| why.to_string()),
        Task::Check { .. } => String::new(),
    };
    let detail = Memo::new(move |_| {
        let (step, cast) = (step.read(), cast.read());
        let best = step
            .best(&cast)
            .map(|(actor, chance)| format!("{} {}%", actor.name, (chance * 100.0).round() as i32));
        let summary = (!step.name.is_empty()).then(|| step.summary());
        let absence = step.against().and_then(|against| against.absence(&cast));
        [summary, absence, best].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let mover = move |icon, way: &'static str, by: isize| {
        let swap = move || {
            let count = draft.challenge.read().steps.len();
            let from = place.get()?;
            Some((from, from.checked_add_signed(by).filter(|to| *to < count)?))
        };
        let on_press = move || {
            swap()
                .into_iter()
                .for_each(|(from, to)| draft.change_steps(|steps| steps.swap(from, to)))
        };
        view! {
            <IconButton
                icon
                label=move || format!("Move {} {way}", title())
                idle=move || swap().is_none()
                on_press
            />
        }
    };
    let noting = RwSignal::new(false);
    let note = move |notes| {
        draft.edit(|challenge| {
            _ = challenge
                .steps
                .iter_mut()
                .find(|own| own.id == id.get_value())
                .map(|own| own.notes = notes)
        })
    };
    let begin_notes = move || {
        draft.checkpoint();
        noting.set(true);
    };
    view! {
        <li class="row">
            <Titled title detail>
                <span class="field-error">{reason}</span>
                <span class="detail notes clipped" dir="auto">
                    {move || step.get().notes}
                </span>
            </Titled>
            <div class="tools">
                {mover(lucide::LuArrowUp, "up", -1)} {mover(lucide::LuArrowDown, "down", 1)}
                <IconButton
                    icon=lucide::LuNotebookPen
                    label=move || format!("Notes on {}", title())
                    on_press=begin_notes
                />
                <IconButton
                    icon=lucide::LuTrash2
                    label=move || format!("Remove {}", title())
                    on_press=move || {
                        draft.change_steps(|steps| steps.retain(|other| other.id != id.get_value()))
                    }
                />
            </div>
            <Dialog open=noting title>
                <NotesField
                    label="Your notes"
                    most=limits::TEXT
                    key=format!("step {}", id.get_value())
                    owner=title
                    value=move || step.get().notes
                    on_change=note
                />
                <Done open=noting />
            </Dialog>
        </li>
    }
}
