//! A table's screen, with a tab for each job of the GM's.

mod aid;
mod call;
mod challenge;
mod grid;
mod members;
mod notices;
mod open;
mod roll_off;
mod run;
mod setup;

use super::{
    prelude::*,
    records::{RecordMenu, SavedMark},
    roller::Rolling,
    route::Tab,
    screens::DeadEnd,
    transfer::{Intake, SharedLink},
};
use crate::{
    document::{Authored, Table, link::Link},
    library::{Changed, Destination},
    play::Place,
    rules::id::TableId,
};
use grid::PartyGrid;
use members::Members;
use notices::WhoNotices;
use open::OpenTable;
use roll_off::RollOffTab;
use run::RunTab;
use setup::SetupTab;

#[component]
pub fn TableScreen(id: TableId) -> impl IntoView {
    let store = expect_context::<Store>();
    let found = Memo::new(move |_| {
        store.watch(Changed::Record(Place::Table(id.clone())), |library| library.table(&id))
    });
    view! {
        <For each=move || found.get() key=|table| table.settings.game().name() let:first>
            <TableTabs first found />
        </For>
        <Show when=move || found.read().is_none()>
            <DeadEnd
                title="No such table"
                cause="This table is not on this device, or is in the bin. Players need the link behind its Invite button."
            />
        </Show>
    }
}

#[component]
fn TableTabs(first: Arc<Table>, found: Memo<Option<Arc<Table>>>) -> impl IntoView {
    let route = expect_context::<Router>().route;
    let here = Here::new(Place::Table(first.id.clone()))?;
    let is_atomic = first.settings.game() == Game::Atomic;
    let open = OpenTable::new(last_known(first, move || found.get()));
    provide_context(here);
    provide_context(Rolling::new(here));
    provide_context(open);
    let is_offered = move |tab: &Tab| is_atomic || *tab != Tab::RollOff;
    let current = last_known(Tab::Party, move || match route.get() {
        Route::Table(_, tab) => Some(tab).filter(is_offered),
        _ => None,
    });
    let link = move |tab: Tab| {
        view! {
            <a
                href=Route::Table(open.id(), tab).href()
                aria-current=move || (current.get() == tab).then_some("page")
            >
                {tab.name()}
            </a>
        }
    };
    Some(view! {
        <div class="stack">
            <TableHeader />
            <nav class="tabs" aria-label="Table">
                {Tab::ALL.iter().copied().filter(is_offered).map(link).collect_view()}
            </nav>
            <Show when=move || current.get() == Tab::Party>
                <PartyGrid />
                <div class="columns">
                    <Members />
                    <div class="stack">
                        <Show when=move || is_atomic && !open.party.read().is_empty()>
                            <WhoNotices />
                        </Show>
                        <Card title="Gather the party">
                            <p class="hint">
                                "Players send their sheets with Share. One sent again shows what changed."
                            </p>
                            <Intake destination=Destination::Table(open.id()) />
                        </Card>
                    </div>
                </div>
            </Show>
            <Show when=move || current.get() == Tab::Run>
                <RunTab />
            </Show>
            <Show when=move || current.get() == Tab::RollOff>
                <RollOffTab />
            </Show>
            <Show when=move || current.get() == Tab::Setup>
                <SetupTab />
            </Show>
        </div>
    })
}

#[component]
fn TableHeader() -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let invitation = move || {
        view! {
            <SharedLink
                link=move || Link::Invite(table.read().invite())
                holds="The link holds the table's name and settings, and never its party, notes or challenges."
            />
        }
    };
    view! {
        <header class="banner">
            <Crest icon=lucide::LuUsers />
            <div class="banner-title">
                <ScreenTitle text=move || table.read().title().to_owned() />
                <p class="detail">{move || table.read().summary()} " · " <SavedMark /></p>
            </div>
            <div class="banner-tools">
                <Reveal icon=lucide::LuShare title="Invite players" content=invitation>
                    "Invite"
                </Reveal>
                <RecordMenu record=move || Authored::Table(table.get()) />
            </div>
        </header>
    }
}
