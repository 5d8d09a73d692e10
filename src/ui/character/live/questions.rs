//! What a player is asked before their sheet and the table's copy can agree.

use crate::{
    live::tables_copy,
    model::{
        live::GuestState,
        merge::{Conflict, Difference, Merge, PartPath, Resolution},
        versions::{Dispute, PartKind},
    },
    ui::{character::OpenCharacter, import::ConflictCard, prelude::*},
    wording,
    wording::merge::OtherCopy,
};
use std::sync::Arc;

#[component]
pub fn Questions(guest: Memo<GuestState>, details: RwSignal<bool>) -> impl IntoView {
    let character = expect_context::<OpenCharacter>().character;
    let merge = Memo::new(move |_| guest.read().waiting_merge(&character.read()).map(Arc::new));
    // With the last answer the dialog closes, so that the sheet shows what came of it.
    let is_asking = Memo::new(move |_| guest.read().open_question(&character.read()).is_some());
    Effect::watch(
        move || is_asking.get(),
        move |is_asking, _, _| {
            if !is_asking {
                details.set(false);
            }
        },
        false,
    );
    let about_the_copy = move || {
        let merge = merge.get()?;
        let question = |difference: &Difference| {
            view! { <Question merge=merge.clone() difference=difference.clone() /> }
        };
        let conflicts = merge.conflicts().into_iter().map(question).collect_view();
        Some(view! {
            {conflicts}
            <NewerAtTable merge=merge.clone() />
        })
    };
    view! {
        <Each items=move || character.read().disputes() key=|(pool, _)| *pool let:dispute>
            <OneOrTwo dispute />
        </Each>
        {about_the_copy}
    }
}

/// Whether what the player and the GM both entered was one change or two.
#[component]
fn OneOrTwo(dispute: Memo<(PartKind, Dispute)>) -> impl IntoView {
    let store = expect_context::<Store>();
    let open = expect_context::<OpenCharacter>();
    let messages = expect_context::<Messages>();
    let (pool, _) = dispute.get_untracked();
    let button = move |answer: Memo<(Resolution, String)>| {
        let settle = move || {
            let (id, (resolution, text)) = (open.id(), answer.get());
            if store.request(|library| library.settle_dispute(&id, pool, resolution)).is_some() {
                messages.announce(text);
            }
        };
        view! { <Button on_press=settle>{move || answer.get().1}</Button> }
    };
    let answers = move || wording::dispute::answers(&open.character.get(), pool, dispute.get().1);
    view! {
        <fieldset class="conflict">
            <legend>{move || wording::dispute::title(pool, dispute.get().1)}</legend>
            <p>{move || wording::dispute::what_happened(pool, dispute.get().1)}</p>
            <div class="chips">
                <Each items=answers key=|(resolution, _)| *resolution children=button />
            </div>
        </fieldset>
    }
}

#[component]
fn Question(merge: Arc<Merge>, difference: Difference) -> impl IntoView {
    let mut answers = wording::merge::answers(&merge, &difference, OtherCopy::Table);
    // The table needs one answer. The version that is given up goes to the bin.
    let has_two_copies = difference.conflict() == Some(Conflict::Records);
    answers
        .retain(|(it, _)| *it != Resolution::Later && !(has_two_copies && *it == Resolution::Both));
    let paths = vec![difference.path.clone()];
    let button = move |(resolution, text): (Resolution, String)| {
        view! { <Button on_press=answer(paths.clone(), resolution)>{text}</Button> }
    };
    view! {
        <ConflictCard merge difference theirs="The GM's">
            {answers.into_iter().map(button).collect_view()}
        </ConflictCard>
    }
}

/// All that has changed only in the table's copy, as one offer.
#[component]
fn NewerAtTable(merge: Arc<Merge>) -> impl IntoView {
    let paths: Vec<_> = merge.offered().into_iter().map(|it| it.path.clone()).collect();
    if paths.is_empty() {
        return None;
    }
    let changes = merge.mine().changes_to(&merge.preview(&Difference::unless_in_conflict));
    let confirming = RwSignal::new(false);
    let (update, keep_mine) =
        (answer(paths.clone(), Resolution::Theirs), answer(paths, Resolution::Mine));
    Some(view! {
        <Card title="The GM has a newer copy of your sheet">
            <div class="actions">
                <Button class="button primary" on_press=update>
                    "Update my sheet"
                </Button>
                <Button on_press=move || confirming.set(true)>"Keep mine…"</Button>
            </div>
            <Changes before="Now" after="If you update" changes />
        </Card>
        <Confirm
            open=confirming
            title="Change the GM's copy to match yours?"
            consequence="The GM's copy loses these changes. That version goes to your bin, under Backup."
            verb="Change the GM's copy"
            on_confirm=keep_mine
        />
    })
}

/// The action of a button that settles the parts at `paths`.
fn answer(paths: Vec<PartPath>, resolution: Resolution) -> impl Fn() + Send + Sync + 'static {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let id = expect_context::<OpenCharacter>().id();
    move || {
        if store.request(|library| tables_copy::answer(library, &id, &paths, resolution)).is_some()
        {
            messages.say(match resolution {
                Resolution::Mine => "Kept yours. The GM's copy will follow.",
                _ => "Your sheet is updated.",
            });
        }
    }
}
