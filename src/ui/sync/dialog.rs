//! A sync under way: its code, its progress, its questions and its result.

use super::syncing::Syncing;
use crate::{
    format::link::Link,
    library::SyncPlan,
    live::{
        RelayStatus,
        sync::{SyncStage, SyncStatus},
    },
    ui::{import::CandidateTile, prelude::*, transfer::SharedLink},
    wording,
};

#[component]
pub fn SyncDialog(
    syncing: Syncing,
    #[prop(optional, into)] on_finished: Option<Callback<()>>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let close = move || {
        let Some(status) = syncing.status.get_untracked() else { return };
        syncing.stop();
        if status.stage.is_under_way() {
            let left = wording::sync::still_to_do(&status);
            messages.say(format!("The sync has stopped. {left} Sync again to finish."));
        } else if let (SyncStage::Finished, Some(on_finished)) = (status.stage, on_finished) {
            on_finished.run(());
        }
    };
    view! {
        <IfSome value=move || syncing.status.get() let:status>
            <Modal title="Sync with another device" on_close=close>
                <Progress syncing status on_close=close />
            </Modal>
        </IfSome>
    }
}

#[component]
fn Progress(
    syncing: Syncing,
    status: Memo<SyncStatus>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let stage = Memo::new(move |_| status.read().stage.clone());
    let sentence = Memo::new(move |_| wording::sync::stage(&status.read(), &syncing.relays.read()));
    let is_finished = move || stage.get() == SyncStage::Finished;
    let has_failed = Memo::new(move |_| {
        let is_cut = stage.get() == SyncStage::Cut;
        !is_finished() && (is_cut || matches!(*syncing.relays.read(), RelayStatus::Failed(_)))
    });
    let code = move || match stage.get() {
        SyncStage::ShowingCode(code) if syncing.relays.read().is_open() => Some(code),
        _ => None,
    };
    let bytes = move || match stage.get() {
        SyncStage::Sending { done, total } => Some((done, total)),
        _ => None,
    };
    let questions = move || match stage.get() {
        SyncStage::Asking(plan) => Some(plan),
        _ => None,
    };
    let changes = Memo::new(move |_| wording::sync::changes(&status.read()));
    let left_out =
        move || Some(wording::sync::left_out(&status.read())).filter(|text| !text.is_empty());
    view! {
        <Show when=has_failed fallback=move || view! { <p role="status">{sentence}</p> }>
            <Note tone="bad" role="alert" text=sentence />
            <p hidden=move || {
                !stage.read().is_under_way()
            }>{move || wording::sync::still_to_do(&status.read())}</p>
        </Show>
        <IfSome value=code let:code>
            <SharedLink
                link=move || Link::Pairing(code.get())
                holds="Whoever opens it can only ask. Nothing is sent until you confirm here."
            />
        </IfSome>
        <Show when=move || matches!(*stage.read(), SyncStage::Confirming { .. })>
            <div class="actions start">
                <Button
                    class="button primary"
                    on_press=move || syncing.change(|sync, _| sync.confirm())
                >
                    "Confirm"
                </Button>
                <Button on_press=move || {
                    syncing.change(|sync, _| sync.turn_away())
                }>"Turn away"</Button>
            </div>
        </Show>
        <IfSome value=bytes let:bytes>
            <progress
                aria-label="Sync"
                value=move || bytes.get().0
                max=move || bytes.get().1
            ></progress>
        </IfSome>
        <For each=questions key=|plan| Arc::as_ptr(plan).addr() let:plan>
            <Questions syncing plan />
        </For>
        <p hidden=move || changes.read().is_empty()>{changes}</p>
        <IfSome value=left_out let:text>
            <Note tone="bad" role="alert" text />
        </IfSome>
        <Show when=is_finished>
            <div class="actions pinned">
                <Button class="button primary" on_press=on_close>
                    "Done"
                </Button>
            </div>
        </Show>
    }
}

#[component]
fn Questions(syncing: Syncing, plan: Arc<SyncPlan>) -> impl IntoView {
    let import = RwSignal::new(plan.import.clone());
    let tile = move |index| view! { <CandidateTile import index always_merges=true /> };
    let tiles = plan.questions().into_iter().map(tile).collect_view();
    let merge = move || {
        let answered = SyncPlan { import: import.get(), deleted: plan.deleted.clone() };
        syncing.change(|sync, library| sync.answer(library, &answered));
    };
    view! {
        <ul class="import-candidates">{tiles}</ul>
        <div class="actions pinned">
            <Button class="button primary" on_press=merge>
                "Merge"
            </Button>
        </div>
    }
}
