//! The Party tab: the grid, the members, and adding more.

use super::{grid::PartyGrid, members::Members, notices::WhoNotices, open::OpenTable};
use crate::{
    format::file::File,
    library::Destination,
    model::{Character, Document},
    ui::{
        import::{ImportForm, PreviewDialog, Previewed},
        prelude::*,
        records::RecordButton,
    },
};

#[component]
pub fn PartyTab() -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let previewed = RwSignal::new(None);
    let seat = move |character| {
        let file = Arc::new(File::from(Document::Character(character)));
        let preview =
            open.request(|library, id| library.preview(&Destination::Table(id.clone()), file));
        let Some(import) = preview else { return };
        // The preview is shown only for a character who is seated already, and so needs a choice.
        if import.candidates.iter().any(|candidate| candidate.held().is_some()) {
            previewed.set(Some(Previewed::from(import)));
        } else if let Some(summary) = store.request(|library| library.import(&import)) {
            messages.say(summary);
        }
    };
    let has_passive_scores = match open.game() {
        Game::Atomic => true,
        Game::Arcade => false,
    };
    view! {
        <div class="pane page">
            <PartyGrid />
            <div class="columns">
                <Members />
                <div class="stack">
                    <Show when=move || has_passive_scores && !open.party.read().is_empty()>
                        <WhoNotices />
                    </Show>
                    <Card title="Gather the party">
                        <p class="hint">
                            "Players send their sheets with Share. If they send one again, you see what changed."
                        </p>
                        <ImportForm destination=Destination::Table(open.id()) />
                        <PickFromLibrary text="Add one of my characters" on_pick=seat />
                    </Card>
                </div>
            </div>
            <PreviewDialog previewed />
        </div>
    }
}

/// Offers this device's own characters of the table's game.
#[component]
pub fn PickFromLibrary(
    text: &'static str,
    #[prop(into)] on_pick: Callback<Arc<Character>>,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let game = expect_context::<OpenTable>().game();
    let open = RwSignal::new(false);
    let characters = move || store.watch_lists(|library| library.characters_of(game));
    let tile = move |character: Arc<Character>| {
        let record = Document::Character(character.clone());
        let pick = move || {
            open.set(false);
            on_pick.run(character.clone());
        };
        view! { <RecordButton record on_press=pick /> }
    };
    view! {
        <Button icon=lucide::LuLibrary on_press=move || open.set(true) attr:aria-haspopup="dialog">
            {text}
        </Button>
        <Dialog open title=text>
            <ul class="tiles">
                <For each=characters key=|character| character.id.clone() children=tile />
            </ul>
            <Show when=move || characters().is_empty()>
                <p class="empty">
                    {format!("There is no {} character on this device yet.", game.name())}
                </p>
            </Show>
        </Dialog>
    }
}
