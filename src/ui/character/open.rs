//! The character that the screen shows.

use crate::{
    document::{Character, Finding},
    library::{Edit, Library},
    play::Actor,
    rules::{game::Sheet, id::CharacterId},
    ui::{
        prelude::*,
        route::{Page, Step},
    },
};

/// A change to the wounds or the charges, which can be taken back.
#[derive(Clone)]
struct Played {
    what: String,
    before: Arc<Sheet>,
    after: Arc<Sheet>,
}

#[derive(Clone, Copy)]
pub struct OpenCharacter {
    store: Store,
    messages: Messages,
    played: RwSignal<Vec<Played>>,
    pub character: Memo<Arc<Character>>,
    pub actor: Memo<Actor>,
    pub findings: Memo<Vec<Finding>>,
    pub page: Memo<Page>,
}

impl OpenCharacter {
    pub fn new(character: Memo<Arc<Character>>, page: Memo<Page>) -> Self {
        Self {
            store: expect_context(),
            messages: expect_context(),
            played: RwSignal::default(),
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

    /// An edit that takes something away. Play has no Undo button, so the message offers one.
    pub fn remove(self, what: &str, change: impl FnOnce(&mut Character)) {
        self.edit(&format!("removing {what}"), change);
        let (store, id, after) = (self.store, self.id(), self.character.get());
        self.messages.offer(format!("Removed {what}."), "Put it back", move || {
            let is_last = |library: &Library| {
                library.character(&id).is_some_and(|now| now.lineage == after.lineage)
            };
            match store.peek(is_last) {
                true => _ = store.request(|library| library.undo(&id)),
                false => self
                    .messages
                    .fail("The sheet was edited since. Undo, in Build, goes back step by step."),
            }
        });
    }

    pub fn play_with_undo(self, what: String, change: impl FnOnce(&mut Sheet)) {
        let before = self.actor.get().sheet;
        self.play(change);
        self.note_play(what, before);
    }

    /// Lets Undo take the sheet back to `before`.
    pub fn note_play(self, what: String, before: Arc<Sheet>) {
        let after = self.actor.get().sheet;
        if before != after {
            self.played.write().push(Played { what, before, after });
        }
    }

    /// What Undo would take back. Nothing, once another tab has changed the same thing.
    pub fn last_play(self) -> Option<String> {
        let Played { what, before, after } = self.played.read().last()?.clone();
        self.character.read().sheet.clone().take_back(&before, &after).then_some(what)
    }

    pub fn undo_play(self) {
        let last = self.played.write().pop();
        if let Some(Played { before, after, .. }) = last {
            self.play(|sheet| _ = sheet.take_back(&before, &after));
        }
    }

    /// Changes the state of play, which is no edit.
    pub fn play(self, change: impl FnOnce(&mut Sheet)) {
        let id = self.id();
        self.store.request(|library| library.play(&id, change));
    }
}
