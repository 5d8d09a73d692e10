//! The head of a table's screen: its name, its tabs and its invitation.

use super::{
    live::{JoinRequests, LiveButton, LiveTable},
    open::OpenTable,
};
use crate::{
    format::link::Link,
    model::{Document, Invite},
    ui::{
        prelude::*,
        records::{RecordMenu, SaveStatus},
        route::Tab,
        transfer::SharedLink,
    },
};

#[component]
pub fn TableHeader(current: Memo<Tab>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let table = open.table;
    let title = Memo::new(move |_| table.read().title().to_owned());
    let summary = Memo::new(move |_| table.read().summary());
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
                <LiveButton />
                <DialogButton icon=lucide::LuQrCode title="Invite players" content=InviteLink>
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

#[component]
fn InviteLink() -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let heroes = Memo::new(move |_| table.read().premade_heroes());
    let live = expect_context::<LiveTable>().live;
    let access = Memo::new(move |_| live.get().map(|live| live.access.clone()));
    let with_heroes = RwSignal::new(true);
    let with_key = RwSignal::new(true);
    let invite = Memo::new(move |_| Invite {
        heroes: if with_heroes.get() { heroes.get() } else { Vec::new() },
        live: access.get().filter(|_| with_key.get()),
        ..table.read().invite()
    });
    let holds = move || {
        let heroes = if invite.read().heroes.is_empty() { "" } else { ", and its pre-made heroes" };
        let key = if invite.read().live.is_some() {
            " It also holds the live table's key and any password of its relay, so give it only to people you trust."
        } else {
            ""
        };
        format!(
            "The link holds the table's name and settings{heroes}.{key} It never holds players' sheets, notes, NPCs or challenges."
        )
    };
    view! {
        <JoinRequests />
        <Show when=move || access.read().is_some()>
            <Checkbox
                text="Include the live table's key"
                checked=with_key
                on_change=move |on| with_key.set(on)
            />
        </Show>
        <Show when=move || !heroes.read().is_empty()>
            <Checkbox
                text="Offer the pre-made heroes"
                checked=with_heroes
                on_change=move |on| with_heroes.set(on)
            />
        </Show>
        <SharedLink link=move || Link::Invite(invite.get()) holds />
    }
}
