//! Turn Time challenges: prepared ahead or grown roll by roll, with rounds and a tally.

use super::OpenTable;
use crate::{
    library::Library,
    play::{Challenge, Mark, Step},
    rules::id::ChallengeId,
    ui::prelude::*,
};

#[component]
pub fn ChallengeCard() -> impl IntoView {
    let store = expect_context::<Store>();
    let open = expect_context::<OpenTable>();
    let table = open.table;
    let running = Memo::new(move |_| table.read().challenge().cloned());
    let titles = move || {
        table
            .read()
            .challenges
            .iter()
            .map(|each| (each.id.clone(), each.title().to_owned()))
            .collect()
    };
    let start = move || {
        let id: ChallengeId = store.change(Library::new_id);
        open.edit(|table| {
            table.challenges.push(Arc::new(Challenge::new(id.clone())));
            table.running = Some(id);
        });
    };
    view! {
        <Card title="Turn Time challenge">
            <div class="row ends">
                <Show when=move || !table.read().challenges.is_empty()>
                    <Select
                        label="Running now"
                        options=move || or_none("No challenge", titles())
                        value=move || table.read().running.clone()
                        on_change=move |id| open.edit(|table| table.running = id)
                    />
                </Show>
                <Button icon=lucide::LuPlus on_press=start>
                    "New challenge"
                </Button>
            </div>
            <For each=move || running.get() key=|challenge| challenge.id.clone() let:first>
                <UnderWay challenge=last_known(first, move || running.get()) />
            </For>
            <Show when=move || running.read().is_none()>
                <p class="hint">
                    "A series of checks with rounds and a tally. Prepare its checks ahead, or just start rolling."
                </p>
            </Show>
        </Card>
    }
}

fn edit(open: OpenTable, challenge: Memo<Arc<Challenge>>, change: impl FnOnce(&mut Challenge)) {
    let id = challenge.read().id.clone();
    open.edit(|table| table.change_challenge(&id, change));
}

#[component]
fn UnderWay(challenge: Memo<Arc<Challenge>>) -> impl IntoView {
    let here = expect_context::<Here>();
    let open = expect_context::<OpenTable>();
    let confirming = RwSignal::new(false);
    let add_step = move || {
        let is_listed = challenge.read().step(&here.calling.read().check.id).is_some();
        if let Some(step) = here.set_up(|setup| setup.calling.prepare(is_listed)) {
            edit(open, challenge, |challenge| challenge.steps.push(step));
        }
    };
    let discard = move || {
        open.edit(|table| {
            let running = table.running.take();
            table.challenges.retain(|challenge| Some(&challenge.id) != running.as_ref());
        });
    };
    view! {
        <div class="row ends">
            <TextField
                label="Challenge title"
                placeholder="Through the riot"
                value=move || challenge.read().name.clone()
                on_change=move |name| edit(open, challenge, |challenge| challenge.name = name)
            />
            <Stepper
                label="Round"
                range=limits::ROUND
                value=move || challenge.read().round
                on_change=move |round| edit(open, challenge, |challenge| challenge.round = round)
            />
        </div>
        <p class="tally" role="status">
            {move || challenge.read().tally()}
        </p>
        <ol class="rows">
            <For each=move || challenge.read().steps.clone() key=|step| step.id.clone() let:first>
                <StepRow challenge first />
            </For>
        </ol>
        <div class="actions">
            <Button icon=lucide::LuPlus on_press=add_step>
                "Add the called check"
            </Button>
            <Button on_press=move || {
                open.edit(|table| table.running = None)
            }>"End challenge"</Button>
            <IconButton
                icon=lucide::LuTrash2
                label="Delete this challenge"
                on_press=move || confirming.set(true)
            />
        </div>
        <Confirm
            open=confirming
            title=move || format!("Delete {}?", challenge.read().title())
            consequence="Its checks and tally are lost. Its rolls stay in the log."
            verb="Delete challenge"
            on_confirm=discard
        />
    }
}

#[component]
fn StepRow(challenge: Memo<Arc<Challenge>>, first: Step) -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let here = expect_context::<Here>();
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(first.id.clone());
    let step = last_known(first, move || challenge.read().step(&id.get_value()).cloned());
    let times = move |mark, word| match challenge.read().times(&id.get_value(), mark) {
        0 => String::new(),
        times => format!("{times} {word}"),
    };
    let take_up = move || {
        let step = step.get();
        here.call(|calling| calling.take_up(&step));
    };
    let remove = move || {
        let (table, from, mut removed) = (open.id(), challenge.get().id.clone(), None);
        edit(open, challenge, |challenge| removed = challenge.remove_step(&id.get_value()));
        let Some(removed) = removed else { return };
        messages.offer("Removed the step and its results.", "Undo", move || {
            let put_back = |challenge: &mut Challenge| challenge.put_back(removed.clone());
            store.request(|library| {
                library.edit_table(&table, |table| table.change_challenge(&from, put_back))
            });
        });
    };
    view! {
        <li class="row">
            <Button
                class="pick"
                pressed=move || here.calling.read().check.id == id.get_value()
                on_press=take_up
            >
                <Titled
                    title=move || step.read().title()
                    detail=move || {
                        if step.read().name.is_empty() {
                            String::new()
                        } else {
                            step.read().call.summary()
                        }
                    }
                />
            </Button>
            <Badge text=move || times(Mark::Passed, "passed") tone="good" />
            <Badge text=move || times(Mark::Failed, "failed") tone="bad" />
            <IconButton
                icon=lucide::LuTrash2
                label=move || format!("Remove {}", step.read().title())
                on_press=remove
            />
        </li>
    }
}
