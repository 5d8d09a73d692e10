//! What outlives any one screen: the library, and the signals of the frame around the screens.

use super::{
    controls::{dialog::Content, entry::Drafts, message, message::Message},
    route::Route,
    state::State,
};
use crate::{
    browser::{page, storage},
    library::{Library, Notice, Refusal, Saving},
    rules::names::count,
};
use std::cell::{Cell, RefCell};

#[derive(Clone, Copy)]
pub struct App {
    /// Signals any change to the library.
    library: State<()>,
    pub route: State<Route>,
    /// The route as of the last change of screen. Tabs and modes within a screen leave it be.
    pub screen: State<Route>,
    pub dialog: State<Option<Content>>,
    pub message: State<Option<Message>>,
    /// What the library did unasked. It stays until dismissed.
    pub notice: State<String>,
    pub announcement: State<(u32, String)>,
    pub drafts: State<Drafts>,

    pub printing: State<bool>,
    pub persistent: State<bool>,
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::new(Library::open(storage::open(), storage::surroundings()));
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
    static APP: App = App {
        library: State::new(()),
        route: State::new(Route::Start),
        screen: State::new(Route::Start),
        dialog: State::new(None),
        message: State::new(None),
        notice: State::new(String::new()),
        announcement: State::new((0, String::new())),
        drafts: State::new(Drafts::default()),

        printing: State::new(false),
        persistent: State::new(false),
    };
}

/// The first call must come from the root, which then owns the signals.
pub fn app() -> App {
    APP.with(|app| *app)
}

/// Reads the library. A live view that does so follows its changes.
pub fn read<T>(reader: impl FnOnce(&Library) -> T) -> T {
    app().library.get();
    quietly(|library| reader(library))
}

/// Uses the library for something that no view needs to follow, such as dice or a preview.
pub fn quietly<T>(user: impl FnOnce(&mut Library) -> T) -> T {
    let (mut user, mut result) = (Some(user), None);
    with_library(&mut |library| result = user.take().map(|user| user(library)));
    result.unwrap_or_else(|| unreachable!("the library is lent once"))
}

fn with_library(user: &mut dyn FnMut(&mut Library)) {
    LIBRARY.with_borrow_mut(user);
}

/// Changes the library, and shows the reason if it refuses.
pub fn write<T>(writer: impl FnOnce(&mut Library) -> Result<T, Refusal>) -> Option<T> {
    let result = quietly(writer);
    changed();
    result.map_err(|refusal| message::fail(&refusal.to_string())).ok()
}

pub fn changed() {
    app().library.set(());
    quietly(Library::take_changes);
    for notice in quietly(Library::take_notices) {
        app().notice.set(match notice {
            Notice::Dropped { rolls, versions } => format!(
                "Storage is nearly full, so the oldest rolls and replaced versions made room: {} and {} dropped.",
                count(rolls, "roll"), count(versions, "version")
            ),
Notice::KeptCopy(title) => format!(
                "Two tabs made changes at once. Both are kept: see “{title}” on the start page."
            ),
            Notice::UndoRestarted(title) => {
                format!("{title} was changed in another tab, so Undo starts again from here.")
            }
        });
    }
}

pub fn follow_other_tabs() {
    storage::watch(|key| {
        let changes = quietly(|library| {
            match &key {
                Some(key) => library.refresh(key),
                None => library.refresh_all(),
            }
            (library.take_changes(), library.saving())
        });
        if !changes.0.is_empty() || changes.1 == Saving::Cleared {
            changed();
        }
    });
}

/// Asks the browser, once a visit, never to evict our data. Some prompt, so this waits until
/// there is something to keep.
pub fn ask_to_persist() {
    if !ASKED_TO_PERSIST.replace(true) {
        page::spawn(async { app().persistent.set(storage::is_persistent(true).await) });
    }
}
