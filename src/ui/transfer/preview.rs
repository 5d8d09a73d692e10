//! What an import would do, with a choice for each record that is held already.

use crate::{
    browser::device,
    format::link::Link,
    library::{Choice, Destination, Import, ImportCandidate, ImportStatus, ImportSummary},
    model::Document,
    play::Place,
    ui::{
        prelude::*,
        records::{RecordFace, colour_of},
        roller::Reopened,
    },
};

#[derive(Clone)]
pub struct Previewed {
    pub import: Import,
    /// Links that came along, and hold no character.
    pub others: Vec<Link>,
    /// What could not be read, in words.
    pub broken: String,
}

impl From<Import> for Previewed {
    fn from(import: Import) -> Self {
        Self { import, others: Vec::new(), broken: String::new() }
    }
}

#[component]
pub fn PreviewDialog(
    previewed: RwSignal<Option<Previewed>>,
    #[prop(optional, into)] on_done: Option<Callback<()>>,
) -> impl IntoView {
    let done = move || {
        previewed.set(None);
        on_done.iter().for_each(|on_done| on_done.run(()));
    };
    let other = |link: Link| {
        view! {
            <a class="button" href=Route::Link(link.token()).href()>
                {link.title()}
            </a>
        }
    };
    let content = move |Previewed { import, others, broken }| {
        view! {
            {(!broken.is_empty()).then(|| view! { <Note tone="bad" role="alert" text=broken /> })}
            <div class="menu">{others.into_iter().map(other).collect_view()}</div>
            <Preview import name_new=true on_done=done />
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

#[component]
pub fn Preview(
    import: Import,
    /// Lists the records that are not held yet too.
    #[prop(optional)]
    name_new: bool,
    #[prop(optional, into)] on_done: Option<Callback<()>>,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let is_empty = import.candidates.is_empty() && !import.adds();
    let import = RwSignal::new(import);
    // When another tab changes what is held, the preview is made again, and its rows with it.
    let edition = RwSignal::new(0);
    let renew = move || {
        let shown = import.get_untracked();
        if let Some(again) = store.change(|library| library.renewed(&shown)) {
            import.set(again);
            *edition.write() += 1;
        }
    };
    let following = Effect::watch(move || store.watch_lists(|_| ()), move |_, _, _| renew(), false);
    let rows = move || {
        let (edition, import) = (edition.get(), import.read_untracked());
        let shown = import
            .candidates
            .iter()
            .enumerate()
            .filter(|(_, candidate)| name_new || candidate.held.is_some());
        shown.map(|(index, _)| (edition, index)).collect::<Vec<_>>()
    };
    let extras = move || ImportSummary::count_of(&import.read().extras);
    let apply = move || {
        let chosen = import.get();
        match store.change(|library| library.import(&chosen)) {
            Ok(done) => {
                following.stop();
                store.ask_to_persist();
                on_done.iter().for_each(|on_done| on_done.run(()));
                let home = match chosen.destination {
                    Destination::Table(id) => Route::of(Place::Table(id)),
                    Destination::Library => Route::Start,
                };
                if router.route.get() != home {
                    router.go(home);
                }
                if done.falls_short() { messages.fail(done) } else { messages.say(done) }
            }
            Err(library_error) => messages.fail(library_error),
        }
    };
    view! {
        <Show
            when=move || !is_empty
            fallback=|| {
                view! { <p class="hint">"There is nothing here to add to your library."</p> }
            }
        >
            <ul class="arrivals">
                <For each=rows key=|row| *row let:row>
                    <CandidateTile import index=row.1 />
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

#[component]
fn CandidateTile(import: RwSignal<Import>, index: usize) -> impl IntoView {
    let candidate = import.read_untracked().candidates.get(index)?.clone();
    let tone = if matches!(candidate.status, ImportStatus::Older | ImportStatus::BothChanged) {
        "bad"
    } else {
        ""
    };
    Some(view! {
        <li class="tile" data-colour=colour_of(&candidate.incoming)>
            <div class="tile-main">
                <RecordFace record=candidate.incoming.clone() />
                <Badge text=candidate.status.name() tone />
            </div>
            {candidate
                .held
                .clone()
                .map(|held| view! { <Comparison import index candidate=candidate.clone() held /> })}
        </li>
    })
}

#[component]
fn Comparison(
    import: RwSignal<Import>,
    index: usize,
    candidate: ImportCandidate,
    held: Document,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let choice = move || import.read().candidates.get(index)?.choice;
    let change = move |change: &dyn Fn(&mut ImportCandidate)| {
        import.write().candidates.get_mut(index).into_iter().for_each(change)
    };
    let option = move |(own, text): (Choice, &'static str)| {
        view! {
            <Checkbox
                group=format!("choice-{index}")
                text
                checked=move || choice() == Some(own)
                on_change=move |_: bool| change(&|candidate| candidate.choice = Some(own))
            />
        }
    };
    let dated = |whose: &str, record: &Document| match record.edited() {
        0 => whose.to_owned(),
        time => format!("{whose}, {}", device::date(time)),
    };
    let reopened = match (
        &import.read_untracked().destination,
        held.character().zip(candidate.incoming.character()),
    ) {
        (Destination::Table(id), Some((before, after))) => store
            .peek(|library| library.play_log(&Place::Table(id.clone())))
            .reopened(&before.actor(), &after.actor()),
        _ => Vec::new(),
    };
    let played =
        Some(candidate.play_changes()).filter(|changes| !changes.is_empty()).map(|changes| {
            view! {
                <Changes before="Yours in play" after="Incoming in play" changes />
                <Checkbox
                    text="Take their state of play"
                    checked=move || {
                        import
                            .read()
                            .candidates
                            .get(index)
                            .is_some_and(|candidate| candidate.takes_play)
                    }
                    on_change=move |on: bool| change(&|candidate| candidate.takes_play = on)
                />
            }
        });
    view! {
        <p class="hint" hidden=!candidate.rival>
            "Another version is above. It counts as yours here."
        </p>
        <Changes
            before=dated("Yours", &held)
            after=dated("Incoming", &candidate.incoming)
            changes=candidate.changes()
        />
        {played}
        <Reopened names=reopened />
        <fieldset class="chips">
            <legend class="unseen">{candidate.incoming.title().to_owned()}</legend>
            {candidate.choices().into_iter().map(option).collect_view()}
        </fieldset>
        <p class="hint" hidden=move || choice() != Some(Choice::Update)>
            "The version that you hold now goes to the bin."
        </p>
    }
}
