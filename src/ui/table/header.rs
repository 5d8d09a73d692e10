//! The head of a table's screen: its name, its tabs and its invitation.

use super::{invite::InviteLink, live::LiveButton, open::OpenTable, prep::NotesButton};
use crate::{
    model::Document,
    ui::{
        prelude::*,
        records::{RecordMenu, SaveStatus},
        route::Tab,
    },
};

#[component]
pub fn TableHeader(current: Memo<Tab>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let table = open.table;
    let title = Memo::new(move |_| table.read().title().to_owned());
    let summary = Memo::new(move |_| table.read().summary());
    let is_inviting = RwSignal::new(false);
    let tab_link = move |&tab: &Tab| {
        view! {
            <a
                href=Route::Table(open.id(), tab).href()
                aria-current=move || (current.get() == tab).then_some("page")
            >
                {tab.name()}
            </a>
        }
    };
    view! {
        <header class="banner">
            <a class="button quiet square" href=Route::Tables.href() aria-label="All tables">
                <Icon icon=lucide::LuChevronLeft />
            </a>
            <EmblemBadge icon=lucide::LuUsers />
            <div class="banner-title">
                <ScreenTitle text=title />
                <p class="detail">{summary} " · " <SaveStatus /></p>
            </div>
            <nav class="tabs" aria-label="Table">
                {Tab::ALL.iter().map(tab_link).collect_view()}
            </nav>
            <div class="banner-tools">
                <NotesButton />
                <LiveButton is_inviting />
                <DialogButton
                    open=is_inviting
                    icon=lucide::LuQrCode
                    title="Invite players"
                    content=InviteLink
                >
                    "Invite"
                </DialogButton>
                <a
                    class="button quiet square"
                    href=Route::Rules(Some(open.game()), String::new()).href()
                    aria-label="Rules"
                >
                    <Icon icon=lucide::LuBookOpen />
                </a>
                <RecordMenu record=move || Document::Table(table.get()) />
            </div>
        </header>
    }
}
