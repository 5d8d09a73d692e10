//! The Story tab: the log by evening, each with a recap to copy, and the failed attempts.

use super::{
    gift::{GiftLink, GiveButton},
    open::OpenTable,
};
use crate::{
    browser::device,
    model::{Evening, Gift},
    ui::{
        prelude::*,
        roller::{Attempts, RollList},
        transfer::Exporter,
    },
    wording::recap,
};

#[component]
pub fn StoryTab() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let evenings =
        Memo::new(move |_| Evening::all(&play.log.read().rolls, &open.table.read().events));
    let shown = RwSignal::new(3);
    view! {
        <div class="pane page">
            <div class="columns">
                <div class="stack">
                    <Each
                        items=move || evenings.get().into_iter().take(shown.get())
                        key=|session| session.began
                        let:evening
                    >
                        <EveningCard evening />
                    </Each>
                    <ShowMore
                        shown
                        total=move || evenings.read().len()
                        text="Show earlier evenings"
                    />
                    <Show when=move || evenings.read().is_empty()>
                        <p class="empty">
                            "Nothing has happened yet. Call a check under Run, and each evening gets a recap here."
                        </p>
                    </Show>
                </div>
                <div class="stack">
                    <Gifts />
                    <Attempts actors=open.party />
                </div>
            </div>
        </div>
    }
}

#[component]
fn EveningCard(evening: Memo<Evening>) -> impl IntoView {
    let exporter = expect_context::<Exporter>();
    let table = expect_context::<OpenTable>().table;
    let date = device::date(evening.read_untracked().began);
    let heading = StoredValue::new(date.clone());
    let text = move || {
        recap::text(&evening.read(), &format!("{}, {}", table.read().title(), heading.get_value()))
    };
    let part = |recap::Section { heading, lines }| {
        view! {
            <h3>{heading}</h3>
            <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
        }
    };
    let rolls = move || evening.read().rolls.clone();
    view! {
        <Card title=date>
            <div class="recap">
                {move || recap::sections(&evening.read()).into_iter().map(part).collect_view()}
            </div>
            <p class="hint">
                "A recap has outcomes, criticals, fumbles and loot, and never a secret roll or a hidden target."
            </p>
            <div class="actions">
                <Button icon=lucide::LuCopy on_press=move || exporter.copy(&text())>
                    "Copy the recap"
                </Button>
                <DialogButton
                    icon=lucide::LuHistory
                    title=heading.get_value()
                    content=move || view! { <RollList rolls first=25 /> }
                >
                    {move || count(rolls().len(), "roll")}
                </DialogButton>
            </div>
        </Card>
    }
}

#[component]
fn Gifts() -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let gifts = Memo::new(move |_| open.table.read().gifts().rev().cloned().collect::<Vec<_>>());
    let shown = RwSignal::new(5);
    let row = move |gift: Gift| {
        let (title, id) = (gift.summary(), gift.id.clone());
        let removed = format!("Removed {title}.");
        let remove = move || {
            let (table, removed, mut forgotten) = (open.id(), removed.clone(), None);
            open.edit(|table| forgotten = table.forget_gift(&id));
            let Some(event) = forgotten else { return };
            messages.offer(removed, "Undo", move || {
                store.request(|library| {
                    library.edit_table(&table, |table| table.put_back_event(event.clone()))
                });
            });
        };
        view! {
            <li class="row">
                <Titled title=title.clone() />
                <DialogButton
                    label=format!("Link for {title}")
                    title="Gift"
                    content=move || view! { <GiftLink gift=gift.clone() /> }
                >
                    "Link"
                </DialogButton>
                <IconButton
                    icon=lucide::LuX
                    label=format!("Leave out of the recap: {title}")
                    on_press=remove
                />
            </li>
        }
    };
    view! {
        <Card title="Loot">
            <ul class="rows">
                <For
                    each=move || gifts.get().into_iter().take(shown.get())
                    key=|gift| gift.id.clone()
                    children=row
                />
            </ul>
            <div class="actions">
                <GiveButton />
                <ShowMore shown total=move || gifts.read().len() />
            </div>
        </Card>
    }
}
