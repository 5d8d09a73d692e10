//! The only ways into each part. Code that is called from anywhere else lands in the main wasm,
//! which the start page waits for.

use crate::{
    format::paste::Pasted,
    model::Character,
    rules::id::{CharacterId, TableId},
    ui::{
        arcade::ArcadePages,
        atomic::AtomicPages,
        character::LiveStrip,
        connections::{self, Connections},
        import::{ImportReader, Intake, Scanner},
        prelude::*,
        read_only::PrintedSheet,
        screens::{BackupScreen, CharacterScreen, LinkScreen, NewCharacterScreen, RulesScreen},
        table::TableScreen,
    },
};
use leptos::wasm_split::SplitLoaderError;

/// Defines `async fn $name()`, which loads the part of that name and gives its entry points.
macro_rules! part {
    ($name:ident: $type:ty = $entry_points:expr) => {
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($name, fallible, wasm_split_path = ::leptos::wasm_split)]
        pub fn $name() -> Result<$type, SplitLoaderError> {
            Ok($entry_points)
        }

        #[cfg(debug_assertions)]
        pub async fn $name() -> Result<$type, SplitLoaderError> {
            Ok($entry_points)
        }
    };
}

/// A character's screen, with its skills and its roller.
#[derive(Clone, Copy)]
pub struct SheetPart {
    pub screen: fn(CharacterId) -> AnyView,
    pub printed_sheet: fn(Arc<Character>) -> AnyView,
}

part!(sheet: SheetPart = SheetPart {
    screen: |id| view! { <CharacterScreen id /> }.into_any(),
    printed_sheet: |character| view! { <PrintedSheet character /> }.into_any(),
});

/// The other pages of a character: Battle, Gear, Story, the builder and a level-up.
#[derive(Clone, Copy)]
pub struct PagesPart {
    pub new_character: fn(Game) -> AnyView,
    pub of_character: fn(Game) -> AnyView,
}

part!(pages: PagesPart = PagesPart {
    new_character: |game| view! { <NewCharacterScreen game /> }.into_any(),
    of_character: |game| match game {
        Game::Atomic => view! { <AtomicPages /> }.into_any(),
        Game::Arcade => view! { <ArcadePages /> }.into_any(),
    },
});

/// The GM's screen.
#[derive(Clone, Copy)]
pub struct TablePart {
    pub screen: fn(TableId) -> AnyView,
}

part!(table: TablePart = TablePart { screen: |id| view! { <TableScreen id /> }.into_any() });

/// The connections to live tables, and what a player sees of theirs.
#[derive(Clone, Copy)]
pub struct LivePart {
    pub keep_connected: fn(Connections),
    pub strip: fn() -> AnyView,
}

part!(live: LivePart = LivePart {
    keep_connected: connections::keep_connected,
    strip: || view! { <LiveStrip /> }.into_any(),
});

/// Links, importing, backups and the rules.
#[derive(Clone, Copy)]
pub struct ToolsPart {
    pub link: fn(String) -> AnyView,
    pub backup: fn() -> AnyView,
    pub rules: fn() -> AnyView,
    pub import_reader: fn(Intake) -> AnyView,
    pub scanner: fn(Callback<Pasted>) -> AnyView,
    /// A shared sheet can be printed as soon as it is shown.
    pub printed_sheet: fn(Arc<Character>) -> AnyView,
}

part!(tools: ToolsPart = ToolsPart {
    link: |token| view! { <LinkScreen token /> }.into_any(),
    backup: || view! { <BackupScreen /> }.into_any(),
    rules: || view! { <RulesScreen /> }.into_any(),
    import_reader: |intake| view! { <ImportReader intake /> }.into_any(),
    scanner: |on_scan| view! { <Scanner on_scan /> }.into_any(),
    printed_sheet: |character| view! { <PrintedSheet character /> }.into_any(),
});
