//! The root: what outlives any one screen, and the screen for the present address.

use super::{
    connections::Connections,
    prelude::*,
    printer::Printer,
    read_only::PrintedSheet,
    screens::{
        BackupScreen, CharacterScreen, ErrorScreen, FirstExample, LinkScreen, NewCharacterScreen,
        RulesScreen, StartScreen, TablesScreen,
    },
    tab_title::TabTitle,
    table::TableScreen,
    transfer::{CopyByHand, Exporter},
    warnings::Warnings,
};
use crate::browser::device;

#[component]
pub fn App() -> impl IntoView {
    let messages = Messages::new();
    let router = Router::new(messages);
    provide_context(messages);
    provide_context(router);
    let store = Store::open(messages);
    provide_context(store);
    provide_context(TabTitle::new(store));
    provide_context(Connections::new());
    provide_context(Exporter::new());
    provide_context(Printer::new());
    provide_context(DoubleTapGuard::install());
    provide_context(Dialogs::default());
    provide_context(UnsavedNotes::default());
    view! {
        <div class="on-screen">
            <Warnings />
            <For each=move || [router.route.get()] key=Route::screen let:route>
                <Screen route />
            </For>
            <Footer />
            <CopyByHand />
            <Overlays depth=0 />
        </div>
        <PrintedSheet />
    }
}

#[component]
fn Screen(route: Route) -> impl IntoView {
    match route {
        Route::Start => view! { <StartScreen /> }.into_any(),
        Route::New(game) => view! { <NewCharacterScreen game /> }.into_any(),
        Route::Example => view! { <FirstExample /> }.into_any(),
        Route::Character(id, _) => view! { <CharacterScreen id /> }.into_any(),
        Route::Tables => view! { <TablesScreen /> }.into_any(),
        Route::Table(id, _) => view! { <TableScreen id /> }.into_any(),
        Route::Rules(..) => view! { <RulesScreen /> }.into_any(),
        Route::Backup => view! { <BackupScreen /> }.into_any(),
        Route::Link(token) => view! { <LinkScreen token /> }.into_any(),
        Route::Unknown => view! {
            <ErrorScreen
                title="Nothing at this address"
                cause="This address is not one of Skillwright's. If it was a shared link, it was cut or altered: ask for it again."
            />
        }
        .into_any(),
    }
}

#[component]
fn Footer() -> impl IntoView {
    let exporter = expect_context::<Exporter>();
    view! {
        <footer class="site-footer">
            <Show when=device::is_insecure>
                <Note text="On this network address Skillwright can't be installed or used offline, and a new address starts an empty library. Download a backup to keep your characters.">
                    <Button on_press=move || exporter.download_backup()>"Download a backup"</Button>
                </Note>
            </Show>
            <p>
                "An unofficial aid for the Atomic RPG System and for Tabletop Arcade by DecisionParalysis. Your data stays on this device."
            </p>
        </footer>
    }
}
