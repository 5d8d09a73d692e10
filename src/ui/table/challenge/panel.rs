//! The running challenge, or else the list of those that are prepared.

use super::{
    editor::ChallengeEditor,
    running::{Running, play_again},
};
use crate::{
    play::Challenge,
    rules::id::ChallengeId,
    ui::{prelude::*, table::open::OpenTable},
    wording,
};

#[component]
pub fn ChallengePanel() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let challenges = Memo::new(move |_| open.table.read().challenges.clone());
    let editing = RwSignal::new(None::<ChallengeId>);
    let edited = move || {
        challenges
            .get()
            .into_iter()
            .find(|challenge| Some(&challenge.id) == editing.read().as_ref())
    };
    let add = move || {
        // One that a reload left blank serves again.
        let id = match challenges.get().iter().find(|challenge| challenge.is_blank()) {
            Some(blank) => Some(blank.id.clone()),
            None => {
                open.request(|library, id| library.add_challenge(id, &Challenge::new("new".into())))
            }
        };
        editing.set(id);
    };
    let prepared = Memo::new(move |_| {
        let mut all = challenges.get();
        all.retain(|challenge| !challenge.is_blank());
        all.sort_by_key(|challenge| challenge.progress().ending.is_some());
        all
    });
    let shown = RwSignal::new(25);
    view! {
        <section class="challenge" aria-label="Challenge">
            <Each
                items=move || open.running.get()
                key=|challenge| challenge.id.clone()
                let:challenge
            >
                <Running challenge editing />
            </Each>
            <Show when=move || open.running.read().is_none()>
                <h2>"Challenges"</h2>
                <p class="hint">
                    "A series of checks with stakes. Type its steps ahead and see the odds, or just call a check."
                </p>
                <ul class="step-list">
                    <Each
                        items=move || prepared.get().into_iter().take(shown.get())
                        key=|challenge| challenge.id.clone()
                        let:challenge
                    >
                        <Prepared challenge editing />
                    </Each>
                </ul>
                <ShowMore shown total=move || prepared.read().len() />
            </Show>
            <Button icon=lucide::LuPlus on_press=add>
                "New challenge"
            </Button>
            <Each items=edited key=|challenge| challenge.id.clone() let:challenge>
                <ChallengeEditor challenge on_close=move || editing.set(None) />
            </Each>
        </section>
    }
}

#[component]
fn Prepared(
    challenge: Memo<Arc<Challenge>>,
    editing: RwSignal<Option<ChallengeId>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let title = move || challenge.read().title().to_owned();
    let has_ended = move || challenge.read().progress().ending.is_some();
    let is_new = move || challenge.read().results.is_empty();
    let verb = move || {
        if has_ended() {
            "Replay"
        } else if is_new() {
            "Begin"
        } else {
            "Resume"
        }
    };
    let detail = move || {
        if is_new() {
            count(challenge.read().steps.len(), "step")
        } else {
            wording::challenge::progress(challenge.read().progress())
        }
    };
    let run = move || {
        let challenge = challenge.get();
        if has_ended() {
            play_again(play, messages, challenge);
        } else {
            play.edit(|state| state.run_challenge(&challenge.id));
        }
    };
    view! {
        <li class="row">
            <Button
                class="pick"
                on_press=move || editing.set(Some(challenge.get().id.clone()))
                attr:aria-haspopup="dialog"
            >
                <Titled title detail />
            </Button>
            <Button label=move || format!("{} {}", verb(), title()) on_press=run>
                {move || verb()}
            </Button>
        </li>
    }
}
