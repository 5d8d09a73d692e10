//! A table's screen, with a tab for each job of the GM's.

mod battle;
mod battle_odds;
mod challenge;
mod gift;
mod grid;
mod header;
mod invite;
mod live;
mod members;
mod notices;
mod npcs;
mod open;
mod party;
mod prep;
mod run;
mod setup;
mod stat_block;
mod story;
mod thing_form;

use super::{prelude::*, roller::DiceRoller, route::Tab, screens::ErrorScreen};
use crate::{library::Changed, model::Table, play::Place, rules::id::TableId};
use battle::BattleTab;
use header::TableHeader;
use live::{JoinRequests, LiveTable};
use npcs::NpcsTab;
use open::OpenTable;
use party::PartyTab;
use prep::PrepTab;
use run::RunTab;
use setup::SetupTab;
use story::StoryTab;

#[component]
pub fn TableScreen(id: TableId) -> impl IntoView {
    let store = expect_context::<Store>();
    let found = Memo::new(move |_| {
        store.watch(Changed::Record(Place::Table(id.clone())), |library| library.table(&id))
    });
    view! {
        // Keyed by game, since an import can replace a table with one of the other game.
        <Each items=move || found.get() key=|table| table.settings.game() let:table>
            <TableTabs table />
        </Each>
        <Show when=move || found.read().is_none()>
            <ErrorScreen
                title="No such table"
                cause="This table is not on this device, or is in the bin. Players need the link behind its Invite button."
            />
        </Show>
    }
}

#[component]
fn TableTabs(table: Memo<Arc<Table>>) -> impl IntoView {
    let route = expect_context::<Router>().route;
    let play = PlayContext::new(Place::Table(table.read_untracked().id.clone()))?;
    provide_context(play);
    provide_context(DiceRoller::new(play));
    provide_context(LiveTable::new(play));
    let dialogs = expect_context::<Dialogs>();
    provide_context(OpenTable::new(table));
    // The route changes a moment before this screen is removed, and the tab then stays as it was.
    let current = last_known(Tab::Party, move || match route.get() {
        Route::Table(_, tab) => Some(tab),
        Route::PrepItem(..) => Some(Tab::Prep),
        _ => None,
    });
    let page = |tab| match tab {
        Tab::Party => view! { <PartyTab /> }.into_any(),
        Tab::Prep => view! { <PrepTab /> }.into_any(),
        Tab::Run => view! { <RunTab /> }.into_any(),
        Tab::Battle => view! { <BattleTab /> }.into_any(),
        Tab::Npcs => view! { <NpcsTab /> }.into_any(),
        Tab::Story => view! { <StoryTab /> }.into_any(),
        Tab::Setup => view! {
            <div class="pane page">
                <SetupTab />
            </div>
        }
        .into_any(),
    };
    Some(view! {
        <div class="sheet-screen table-screen" data-colour="Teal">
            <TableHeader current />
            <For each=move || [current.get()] key=|tab| *tab children=page />
            <Show when=move || dialogs.are_all_closed()>
                <div class="join-requests">
                    <JoinRequests />
                </div>
            </Show>
        </div>
    })
}
