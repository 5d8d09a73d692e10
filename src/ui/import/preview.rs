//! What an import would do, with a choice for each record that is held already.

use super::candidate::CandidateTile;
use crate::{
    format::link::Link,
    library::{Destination, Import, ImportSummary},
    play::Place,
    ui::prelude::*,
};

#[derive(Clone)]
pub struct Previewed {
    pub import: Import,
    /// Links that were pasted too, and hold no character: an invitation, say.
    pub other_links: Vec<Link>,
    /// What could not be read, in words.
    pub broken: String,
}

impl From<Import> for Previewed {
    fn from(import: Import) -> Self {
        Self { import, other_links: Vec::new(), broken: String::new() }
    }
}

#[component]
pub fn PreviewDialog(
    previewed: RwSignal<Option<Previewed>>,
    #[prop(optional, into)] on_done: Option<Callback<()>>,
) -> impl IntoView {
    let done = move || {
        previewed.set(None);
        if let Some(on_done) = on_done {
            on_done.run(());
        }
    };
    let link_button = |link: Link| {
        view! {
            <a class="button" href=Route::Link(link.token()).href()>
                {link.title()}
            </a>
        }
    };
    let content = move |Previewed { import, other_links, broken }| {
        view! {
            {(!broken.is_empty()).then(|| view! { <Note tone="bad" role="alert" text=broken /> })}
            <div class="menu">{other_links.into_iter().map(link_button).collect_view()}</div>
            <Preview import show_new=true on_done=done />
        }
    };
    view! {
        <Show when=move || previewed.read().is_some()>
            <Modal title="Preview" on_close=move || previewed.set(None)>
                {previewed.get_untracked().map(content)}
            </Modal>
        </Show>
    }
}

#[derive(Clone, Copy, Hash)]
struct CandidateKey {
    revision: u32,
    index: usize,
}

#[component]
pub fn Preview(
    import: Import,
    /// Also lists the records that are new to the library, and so need no choice.
    #[prop(optional)]
    show_new: bool,
    #[prop(optional, into)] on_done: Option<Callback<()>>,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let is_empty = import.candidates.is_empty() && !import.adds();
    let misfits: Vec<_> =
        import.misfits.iter().map(|reason| format!("Left out: {reason}")).collect();
    let import = RwSignal::new(import);
    // When another tab changes what is held, the preview is made again, and its rows with it.
    let revision = RwSignal::new(0);
    let refresh = move || {
        let shown = import.get_untracked();
        if let Some(again) = store.change(|library| library.preview_again_if_stale(&shown)) {
            import.set(again);
            messages.say("Your copy has changed, so the preview has started again.");
            *revision.write() += 1;
        }
    };
    let watcher = Effect::watch(move || store.watch_lists(|_| ()), move |_, _, _| refresh(), false);
    let rows = move || {
        let revision = revision.get();
        let mut rows = Vec::new();
        for (index, candidate) in import.read_untracked().candidates.iter().enumerate() {
            if show_new || candidate.held().is_some() {
                rows.push(CandidateKey { revision, index });
            }
        }
        rows
    };
    let extras = move || ImportSummary::count_of(&import.read().extras);
    let apply = move || {
        let chosen = import.get();
        match store.change(|library| library.import(&chosen)) {
            Ok(done) => {
                watcher.stop();
                store.ask_to_persist();
                if let Some(on_done) = on_done {
                    on_done.run(());
                }
                let home = match chosen.destination {
                    Destination::Table(id) => Route::of(Place::Table(id)),
                    Destination::Library => Route::Start,
                };
                if router.route.get() != home {
                    router.go(home);
                }
                if done.needs_attention() { messages.fail(done) } else { messages.say(done) }
            }
            Err(error) => messages.fail(error),
        }
    };
    view! {
        {(!misfits.is_empty())
            .then(|| view! { <Note tone="bad" role="alert" text=misfits.join(" ") /> })}
        <Show
            when=move || !is_empty
            fallback=|| {
                view! { <p class="hint">"There is nothing here to add to your library."</p> }
            }
        >
            <ul class="import-candidates">
                <For each=rows key=|row| *row let:row>
                    <CandidateTile import index=row.index />
                </For>
            </ul>
            <p class="hint" hidden=move || extras().is_empty()>
                "Also: "
                {extras}
                "."
            </p>
            <div class="actions pinned">
                <Button class="button primary" on_press=apply>
                    {move || import.read().verb()}
                </Button>
            </div>
        </Show>
    }
}
