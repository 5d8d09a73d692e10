//! The steps of a challenge as they were read, to reorder, annotate and remove.

use super::draft::Draft;
use crate::{
    play::{Step, Task},
    ui::{prelude::*, table::open::OpenTable},
    wording,
};

#[component]
pub fn StepList(draft: Draft) -> impl IntoView {
    view! {
        <div class="stack">
            <div class="row apart">
                <h3>"Preview"</h3>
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
                <Each
                    items=move || draft.challenge.read().steps.clone()
                    key=|step| step.id.clone()
                    let:step
                >
                    <StepRow draft step />
                </Each>
            </ol>
            <Show when=move || draft.challenge.read().steps.is_empty()>
                <p class="empty">
                    "Type or paste a line for each step. With no steps, the challenge just counts the checks that you call."
                </p>
            </Show>
        </div>
    }
}

#[component]
fn StepRow(draft: Draft, step: Memo<Step>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let cast = expect_context::<OpenTable>().cast;
    let id = StoredValue::new(step.get_untracked().id);
    let title = move || step.read().title();
    let place = Memo::new(move |_| {
        draft.challenge.read().steps.iter().position(|other| other.id == id.get_value())
    });
    let reason = move || match &step.read().task {
        Task::Unread { line } => draft.vocabulary.read().read(line).err().map_or(
            "This line can be understood now. Type it again to use it.".to_owned(),
            |why| why.to_string(),
        ),
        Task::Check { .. } => String::new(),
    };
    let detail = Memo::new(move |_| {
        let (step, cast) = (step.read(), cast.read());
        let best =
            wording::challenge::step_odds(&draft.challenge.read(), &step, &play.log.read(), &cast);
        let summary = (!step.name.is_empty()).then(|| step.summary());
        let absence =
            step.against().and_then(|against| wording::challenge::missing_opponent(against, &cast));
        [summary, absence, best].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let mover = move |icon, way: &'static str, by: isize| {
        let swap = move || {
            let count = draft.challenge.read().steps.len();
            let from = place.get()?;
            Some((from, from.checked_add_signed(by).filter(|to| *to < count)?))
        };
        let on_press = move || {
            if let Some((from, to)) = swap() {
                draft.change_steps(|steps| steps.swap(from, to));
            }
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
            if let Some(step) = challenge.step_mut(&id.read_value()) {
                step.notes = notes;
            }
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
