//! An opened link. Nothing is changed until the user asks.

use super::{
    ErrorScreen, called_check::CalledCheckScreen, challenge::ChallengeScreen, gift::GiftScreen,
    handout::HandoutScreen, invitation::Invitation,
};
use crate::{
    format::{Kind, file::File, link::Link},
    library::Destination,
    model::{Character, Document},
    ui::{
        character::CharacterHeading,
        import::{Preview, PreviewDialog, Previewed},
        prelude::*,
        printer::Printer,
        read_only::ReadOnlySheet,
        records::create,
        sync::PairingScreen,
        transfer::{Exporter, address},
    },
};

#[component]
pub fn LinkScreen(token: String) -> impl IntoView {
    let exporter = expect_context::<Exporter>();
    let link = match Link::read(&token) {
        Ok(link) => link,
        Err(cause) => {
            return view! { <ErrorScreen title="This link can't be opened" cause=cause.to_string() /> }
                .into_any();
        }
    };
    view! {
        <div class="stack">
            {match link.clone() {
                Link::Character(character) => view! { <SharedSheet character /> }.into_any(),
                Link::Invite(invite) => view! { <Invitation invite /> }.into_any(),
                Link::Challenge(shared) => view! { <ChallengeScreen shared /> }.into_any(),
                Link::Pairing(code) => view! { <PairingScreen code /> }.into_any(),
                Link::Gift(gift) => view! { <GiftScreen gift /> }.into_any(),
                Link::Handout(handout) => view! { <HandoutScreen handout /> }.into_any(),
                Link::Check(shared) => view! { <CalledCheckScreen shared /> }.into_any(),
            }}
            <Note text="Use the installed app? Copy this link and paste it on the app's start page, or tap Scan a code there.">
                <Button icon=lucide::LuCopy on_press=move || exporter.copy(&address(&link))>
                    "Copy link"
                </Button>
            </Note>
        </div>
    }
    .into_any()
}

#[component]
fn SharedSheet(character: Arc<Character>) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let printer = expect_context::<Printer>();
    let character = Signal::stored(character);
    let record = move || Document::Character(character.get_untracked());
    let file = move || Arc::new(File::from(record()));
    let import = store.change(|library| library.preview(&Destination::Library, file())).ok();
    let table_preview = RwSignal::new(None);
    let seat_button = move |table: Document| {
        let destination = Destination::Table(table.id().into());
        let preview = move || {
            let import = store.request(|library| library.preview(&destination, file()));
            table_preview.set(import.map(Previewed::from));
        };
        view! {
            <Button icon=lucide::LuUsers on_press=preview>
                {format!("Seat at {}", table.title())}
            </Button>
        }
    };
    let mut tables = store.peek(|library| library.list(Kind::Table));
    tables.retain(|table| table.game() == record().game());
    let start_own = move || {
        if let Some(place) = create(store, character.read_untracked().for_another_player().into()) {
            router.go(Route::editing(place));
        }
    };
    printer.set_on_screen(character);
    view! {
        <div class="stack" data-colour=move || character.read().colour().name()>
            <header class="banner">
                <CharacterHeading character />
            </header>
            <div class="shared-sheet">
                <Card title="A shared sheet">
                    <p class="hint">"It is read-only, and nothing is saved until you add it."</p>
                    {import.map(|import| view! { <Preview import /> })}
                    <div class="menu">
                        {tables.into_iter().map(seat_button).collect_view()}
                        <Button icon=lucide::LuCopyPlus on_press=start_own>
                            "Start my own from this"
                        </Button>
                        <Button
                            icon=lucide::LuPrinter
                            on_press=move || printer.print(character.get())
                        >
                            "Print"
                        </Button>
                    </div>
                </Card>
                <ReadOnlySheet character=character.get_untracked() />
            </div>
            <PreviewDialog previewed=table_preview />
        </div>
    }
}
