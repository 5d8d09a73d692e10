//! The notes and recaps that a GM has shown this character's player.

use super::OpenCharacter;
use crate::{
    browser::device, library::Changed, model::prep::KeptHandout, play::Place,
    rules::names::has_words, ui::prelude::*,
};

impl OpenCharacter {
    /// The latest first.
    pub(super) fn handouts(self) -> Memo<Vec<Arc<KeptHandout>>> {
        let (store, id) = (expect_context::<Store>(), self.id());
        Memo::new(move |_| {
            store
                .watch(Changed::Handouts(Place::Sheet(id.clone())), |library| library.handouts(&id))
        })
    }
}

#[component]
pub fn Handouts() -> impl IntoView {
    let all = expect_context::<OpenCharacter>().handouts();
    let notes = Memo::new(move |_| {
        all.get().into_iter().filter(|it| !it.handout.text.is_empty()).collect::<Vec<_>>()
    });
    let (typed, shown) = (RwSignal::new(String::new()), RwSignal::new(5));
    let found = Memo::new(move |_| {
        let matches =
            |it: &Arc<KeptHandout>| has_words(&[&it.handout.name, &it.handout.text], &typed.read());
        notes.get().into_iter().filter(matches).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !notes.read().is_empty()>
            <Card title="From the GM">
                <Show when=move || { notes.read().len() > 5 || !typed.read().is_empty() }>
                    <TextField
                        label="Search what the GM has shown"
                        kind="search"
                        value=typed
                        on_change=move |text| typed.set(text)
                    />
                </Show>
                <ul class="step-list" aria-label="From the GM">
                    <Each
                        items=move || found.get().into_iter().take(shown.get())
                        key=|it| (it.handout.table.id.clone(), it.handout.id.clone())
                        let:kept
                    >
                        <HandoutRow kept />
                    </Each>
                </ul>
                <ShowMore shown total=move || found.read().len() />
            </Card>
        </Show>
    }
}

#[component]
fn HandoutRow(kept: Memo<Arc<KeptHandout>>) -> impl IntoView {
    let (store, messages) = (expect_context::<Store>(), expect_context::<Messages>());
    let title = move || kept.read().handout.name.clone();
    let detail = move || {
        kept.with(|it| format!("{} · {}", it.handout.table.name, device::date(it.handout.at)))
    };
    let remove = move || {
        let gone = kept.get();
        if store.request(|library| library.remove_handout(&gone)).is_some() {
            messages.offer(format!("Removed {}.", gone.handout.name), "Undo", move || {
                store.request(|library| {
                    library.keep_handouts(&gone.character, std::slice::from_ref(&gone.handout))
                });
            });
        }
    };
    let content = move || {
        view! {
            <Markdown text=move || kept.read().handout.text.clone() />
            <Button class="button quiet" icon=lucide::LuTrash2 on_press=remove>
                "Remove from my story"
            </Button>
        }
    };
    view! {
        <li>
            <DialogButton class="pick" title content>
                <Titled title detail />
            </DialogButton>
        </li>
    }
}
