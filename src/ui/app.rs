//! The root: what outlives any one screen, and the screen for the present address.

use super::{
    connections::Connections,
    parts::{Parts, PartsNotice},
    prelude::*,
    printer::Printer,
    screens::{ErrorScreen, FirstExample, StartScreen, TablesScreen},
    tab_title::TabTitle,
    transfer::{CopyByHand, Exporter},
    warnings::Warnings,
};
use crate::browser::{device, page, timers};
use leptos::task::spawn_local;

#[component]
pub fn App() -> impl IntoView {
    let messages = Messages::new();
    let store = Store::open(messages);
    let parts = Parts::new(store);
    let router = Router::new(messages, parts);
    let printer = Printer::new(parts);
    provide_context(messages);
    provide_context(store);
    provide_context(parts);
    provide_context(router);
    provide_context(printer);
    provide_context(TabTitle::new(store));
    provide_context(Connections::new(store, parts));
    provide_context(Exporter::new());
    provide_context(DoubleTapGuard::install());
    provide_context(Dialogs::default());
    provide_context(UnsavedNotes::default());
    let shown = move || router.has_screen.get().then(|| router.route.get());
    Effect::new(move || {
        if router.has_screen.get() {
            page::set_root_attribute("data-app", "ready");
            timers::next_frame(move || spawn_local(parts.load_in_background()));
        }
    });
    view! {
        <PartsNotice />
        <div class="on-screen" on:click:capture=move |press| router.on_press_while_leaving(&press)>
            <Warnings />
            <For each=shown key=Route::screen let:route>
                <Screen route />
            </For>
            <Show when=router.has_screen>
                <Footer />
            </Show>
            <CopyByHand />
            <Overlays depth=0 />
        </div>
        {move || printer.printed_sheet()}
    }
}

/// The router shows a route only once its parts have loaded.
#[component]
fn Screen(route: Route) -> impl IntoView {
    let Parts { sheet, pages, table, tools, .. } = expect_context();
    Some(match route {
        Route::Start => view! { <StartScreen /> }.into_any(),
        Route::New(game) => (pages.get()?.new_character)(game),
        Route::Example => view! { <FirstExample /> }.into_any(),
        Route::Character(id, _) => (sheet.get()?.screen)(id),
        Route::Tables => view! { <TablesScreen /> }.into_any(),
        Route::Table(id, _) | Route::PrepItem(id, _) => (table.get()?.screen)(id),
        Route::Rules(..) => (tools.get()?.rules)(),
        Route::Backup => (tools.get()?.backup)(),
        Route::Link(token) => (tools.get()?.link)(token),
        Route::Unknown => view! {
            <ErrorScreen
                title="Nothing at this address"
                cause="This address is not one of Skillwright's. If it was a shared link, it was cut or altered: ask for it again."
            />
        }
        .into_any(),
    })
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
            <p class="offline-ready">"All of Skillwright now works offline on this device."</p>
        </footer>
    }
}
