//! The character that the screen shows.

use crate::{
    library::{Edit, Library},
    model::{Character, Finding},
    play::Actor,
    rules::{
        game::Sheet,
        id::{CharacterId, TableId},
    },
    ui::{
        prelude::*,
        route::{BuilderStep, Page},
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
    /// Where the sheet is kept, unless it is one of the library's own.
    table: StoredValue<Option<TableId>>,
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
            table: StoredValue::default(),
            played: RwSignal::default(),
            character,
            actor: Memo::new(move |_| character.read().actor()),
            findings: Memo::new(move |_| character.read().findings()),
            page,
        }
    }

    /// Someone at a table. Only an NPC's build can be edited there.
    pub fn at_table(table: TableId, character: Memo<Arc<Character>>) -> Self {
        Self {
            table: StoredValue::new(Some(table)),
            ..Self::new(character, Memo::new(|_| Page::Build(BuilderStep::Who)))
        }
    }

    pub fn id(self) -> CharacterId {
        self.character.read_untracked().id.clone()
    }

    pub fn href(self, page: Page) -> String {
        Route::Character(self.id(), page).href()
    }

    /// The builder's step, in Build mode.
    pub fn step(self) -> Option<BuilderStep> {
        if let Page::Build(step) = self.page.get() { Some(step) } else { None }
    }

    /// `what` is how Undo names the edit.
    pub fn edit(self, what: &str, change: impl FnOnce(&mut Character)) {
        let (id, edit) = (self.id(), Edit { what, typing: self.store.typing() });
        self.store.request(|library| match self.table.get_value() {
            Some(table) => library.edit_table(&table, |table| table.edit_npc(&id, change)),
            None => library.edit_character(&id, edit, change),
        });
    }

    /// An edit that takes something away. Play has no Undo button, so the message offers one.
    pub fn remove(self, what: &str, change: impl FnOnce(&mut Character)) {
        let before = self.character.get();
        self.edit(&format!("removing {what}"), change);
        let (store, table, after) = (self.store, self.table.get_value(), self.character.get());
        self.messages.offer(format!("Removed {what}."), "Put it back", move || {
            let is_last = |library: &Library| match &table {
                Some(table) => library
                    .table(table)
                    .and_then(|table| table.actor(&after.id))
                    .is_some_and(|now| *now.sheet == after.sheet),
                None => {
                    library.character(&after.id).is_some_and(|now| now.versions == after.versions)
                }
            };
            if !store.peek(is_last) {
                return self
                    .messages
                    .fail("The sheet was edited since. Undo, in Build, goes back step by step.");
            }
            store.request(|library| match &table {
                Some(table) => library.edit_table(table, |table| {
                    table.edit_npc(&after.id, |npc| npc.clone_from(&before))
                }),
                None => library.undo(&after.id),
            });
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
        self.store.request(|library| match self.table.get_value() {
            Some(table) => library.edit_table(&table, |table| table.play(&id, change)),
            None => library.play(&id, change),
        });
    }
}
