//! The Setup tab: a table's name, notes and settings.

use super::{battle::ConfirmDamage, invite::PitchField, open::OpenTable, prep::SettingPack};
use crate::{
    rules::game::Settings,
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
    let save_atomic = move |changed| save(Settings::Atomic(changed));
    let save_arcade = move |changed| save(Settings::Arcade(changed));
    let settings = move || match open.game() {
        Game::Atomic => view! {
            <IfSome value=move || open.settings.read().atomic().cloned() let:settings>
                <AtomicSettings settings on_change=save_atomic for_table=true />
            </IfSome>
        }
        .into_any(),
        Game::Arcade => view! {
            <IfSome value=move || open.settings.read().arcade().cloned() let:settings>
                <ArcadeSettings settings on_change=save_arcade />
                <TableLists settings on_change=save_arcade />
            </IfSome>
        }
        .into_any(),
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
                <PitchField />
                <GmNotes />
                <p class="hint">
                    "When the settings are right, tap Invite and send the link. Send it again after any change."
                </p>
            </Card>
            <Card title="Settings and house rules">{settings()}<ConfirmDamage /></Card>
            <SettingPack />
        </div>
    }
}

#[component]
pub fn GmNotes() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    view! {
        <NotesField
            label="GM's notes"
            key=open.id().to_string()
            owner=move || open.table.read().title().to_owned()
            value=move || open.table.read().notes.clone()
            on_change=move |notes| open.edit(|table| table.notes = notes)
        />
    }
}
