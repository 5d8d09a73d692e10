//! The character that the screen shows.

use crate::{
    document::{Character, Finding},
    library::Edit,
    play::Actor,
    rules::{game::Sheet, id::CharacterId},
    ui::{
        prelude::*,
        route::{Page, Step},
    },
};

#[derive(Clone, Copy)]
pub struct OpenCharacter {
    store: Store,
    pub character: Memo<Arc<Character>>,
    pub actor: Memo<Actor>,
    pub findings: Memo<Vec<Finding>>,
    pub page: Memo<Page>,
}

impl OpenCharacter {
    pub fn new(character: Memo<Arc<Character>>, page: Memo<Page>) -> Self {
        Self {
            store: expect_context(),
            character,
            actor: Memo::new(move |_| character.read().actor()),
            findings: Memo::new(move |_| character.read().findings()),
            page,
        }
    }

    pub fn id(self) -> CharacterId {
        self.character.read_untracked().id.clone()
    }

    pub fn href(self, page: Page) -> String {
        Route::Character(self.id(), page).href()
    }

    /// The builder's step, in Build mode.
    pub fn step(self) -> Option<Step> {
        if let Page::Build(step) = self.page.get() { Some(step) } else { None }
    }

    /// `what` is how Undo names the edit.
    pub fn edit(self, what: &str, change: impl FnOnce(&mut Character)) {
        let (id, edit) = (self.id(), Edit { what, typing: self.store.typing() });
        self.store.request(|library| library.edit_character(&id, edit, change));
    }

    /// Changes the state of play, which is no edit.
    pub fn play(self, change: impl FnOnce(&mut Sheet)) {
        let id = self.id();
        self.store.request(|library| library.play(&id, change));
    }
}
