//! The Setup tab: a table's name, notes and settings.

use super::OpenTable;
use crate::{
    rules::{arcade, game::Settings},
    ui::{
        arcade::{ArcadeSettings, TableLists},
        atomic::AtomicSettings,
        prelude::*,
    },
};

#[component]
pub fn SetupTab() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let table = open.table;
    let save = move |settings| open.edit(|table| table.settings = settings);
    let settings = move || match open.settings.get_untracked() {
        Settings::Atomic(first) => {
            let settings = last_known(first, move || open.settings.read().atomic().cloned());
            view! {
                <AtomicSettings
                    settings
                    on_change=move |changed| save(Settings::Atomic(changed))
                    for_table=true
                />
            }
            .into_any()
        }
        Settings::Arcade(first) => {
            let settings = last_known(first, move || open.settings.read().arcade().cloned());
            let on_change =
                Callback::new(move |changed: arcade::Settings| save(Settings::Arcade(changed)));
            view! {
                <ArcadeSettings settings on_change />
                <TableLists settings on_change />
            }
            .into_any()
        }
    };
    view! {
        <div class="columns">
            <Card title="The table">
                <TextField
                    label="Name"
                    placeholder="Friday Night"
                    value=move || table.read().name.clone()
                    on_change=move |name| open.edit(|table| table.name = name)
                />
                <NotesField
                    label="GM's notes"
                    key=open.id().to_string()
                    owner=move || table.read().title().to_owned()
                    value=move || table.read().notes.clone()
                    on_change=move |notes| open.edit(|table| table.notes = notes)
                />
                <p class="hint">
                    "When the settings are right, tap Invite and send the link. Send it again after any change."
                </p>
            </Card>
            <Card title="Settings and house rules">{settings()}</Card>
        </div>
    }
}
