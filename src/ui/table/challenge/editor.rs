//! Preparing a challenge: its steps as lines, its goal, and the odds that follow.

use super::{draft::Draft, steps::StepList};
use crate::{
    format::{
        file::File,
        link::{Link, SharedChallenge},
    },
    model::Document,
    play::{Challenge, challenge::odds::chance_of_winning},
    ui::{
        prelude::*,
        table::open::OpenTable,
        transfer::{Exporter, SharedLink},
    },
    wording,
};

#[component]
pub fn ChallengeEditor(
    challenge: Memo<Arc<Challenge>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let draft = Draft::new(challenge);
    let id = StoredValue::new(challenge.get_untracked().id.clone());
    let odds = Memo::new(move |_| {
        chance_of_winning(&challenge.read(), &play.log.read(), &open.cast.read(), None)
    });
    let odds_text = move || match odds.get() {
        Ok(chance) => wording::challenge::odds(chance),
        Err(reason) => reason.to_string(),
    };
    let is_running = move || open.running.get().is_some_and(|running| running.id == id.get_value());
    let was_on_step = play.call.read_untracked().is_step;
    let close = move || {
        let edited = challenge.get();
        let is_running = is_running();
        // If the step that was being called has been removed, the next one takes its place.
        if is_running && was_on_step && !play.call.read().is_step {
            play.edit(|state| state.run_challenge(&edited.id));
        }
        on_close.run(());
        if edited.is_blank() && !is_running {
            open.edit(|table| table.challenges.retain(|other| other.id != edited.id));
        }
    };
    let start = move || {
        let own = id.get_value();
        on_close.run(());
        open.request(|library, table| library.start_challenge(table, &own));
    };
    view! {
        <Modal title="Prepare a challenge" class="broad tall" on_close=close>
            <div class="columns">
                <div class="stack">
                    <TextField
                        label="Challenge title"
                        placeholder="The vault job"
                        value=move || challenge.read().name.clone()
                        on_change=move |name| draft.edit(|own| own.name = name)
                    />
                    <Lines draft />
                    <div class="fields">
                        <OptionalStepper
                            label="Successes to win"
                            range=limits::SEVERAL
                            value=move || challenge.read().to_win
                            on_change=move |goal| draft.edit(|own| own.to_win = goal)
                        />
                        <OptionalStepper
                            label="Failures to lose"
                            range=limits::SEVERAL
                            value=move || challenge.read().to_lose
                            on_change=move |goal| draft.edit(|own| own.to_lose = goal)
                        />
                    </div>
                    <p class="tally" class:hint=move || odds.read().is_err() role="status">
                        {odds_text}
                    </p>
                    <p class="hint">
                        <Definition of=GlossaryEntry::Goal text="Optional rule" />
                        ". The odds are for the best character rolling each step once, unaided. End a line with “everyone” and the whole party rolls it."
                    </p>
                </div>
                <StepList draft />
            </div>
            <div class="actions">
                <Export challenge />
                <Delete challenge />
            </div>
            <div class="actions pinned">
                <Button on_press=close>"Done"</Button>
                <Show when=move || !is_running()>
                    <Button
                        class="button primary"
                        icon=lucide::LuPlay
                        idle=move || draft.error().is_some()
                        on_press=start
                    >
                        "Start"
                    </Button>
                </Show>
            </div>
        </Modal>
    }
}

#[component]
fn Lines(draft: Draft) -> impl IntoView {
    let example = match expect_context::<OpenTable>().game() {
        Game::Atomic => {
            "Calm the hounds: Nature or Social, Moderate\nCrack the vault: Subterfuge 30\nSlip out: Subterfuge vs +12"
        }
        Game::Arcade => "Slip past: Dexterity + Stealth, DC 15\nForce the gate: Brawn, Hard",
    };
    view! {
        <FieldFrame
            id="steps".to_owned()
            label="Steps, one a line".into()
            caption=None
            error=move || draft.error()
        >
            <textarea
                id="steps"
                rows="7"
                dir="auto"
                placeholder=example
                aria-invalid=move || draft.error().map(|_| "true")
                prop:value=move || draft.lines()
                on:input=move |event| draft.type_lines(event_target_value(&event))
                on:blur=move |_| draft.end_typing()
            ></textarea>
        </FieldFrame>
    }
}

#[component]
fn Export(challenge: Memo<Arc<Challenge>>) -> impl IntoView {
    let exporter = expect_context::<Exporter>();
    let table = expect_context::<OpenTable>().table;
    let shared = move || SharedChallenge::new(&table.read(), &challenge.read());
    let save = move || {
        exporter.download(
            challenge.get().title(),
            &File::from(Document::from(shared().as_table())).write(),
        )
    };
    let content = move || {
        view! {
            <SharedLink
                link=move || Link::Challenge(shared())
                holds="It holds the steps, your notes on them and the goal, and no results. Keep it from your players."
            >
                <Button icon=lucide::LuDownload on_press=save>
                    "Save as a file"
                </Button>
            </SharedLink>
        }
    };
    view! {
        <DialogButton icon=lucide::LuShare title="For another GM" content>
            "Export for another GM"
        </DialogButton>
    }
}

#[component]
fn Delete(challenge: Memo<Arc<Challenge>>) -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let confirming = RwSignal::new(false);
    let delete = move || {
        let (table, gone) = (open.id(), challenge.get());
        open.edit(|table| {
            table.challenges.retain(|other| other.id != gone.id);
            table.running.take_if(|running| *running == gone.id);
        });
        messages.offer(format!("Deleted {}.", gone.title()), "Undo", move || {
            store.request(|library| {
                library.edit_table(&table, |table| table.challenges.push(gone.clone()))
            });
        });
    };
    view! {
        <Button class="button danger" icon=lucide::LuTrash2 on_press=move || confirming.set(true)>
            "Delete this challenge"
        </Button>
        <Confirm
            open=confirming
            title=move || format!("Delete {}?", challenge.read().title())
            consequence="Its steps and notes are deleted. Its rolls stay in the log."
            verb="Delete challenge"
            on_confirm=delete
        />
    }
}
