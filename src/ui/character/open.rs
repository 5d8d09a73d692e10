//! The character that the screen shows.

use crate::{
    library::{Changed, Edit, Library},
    model::{Character, Document, Finding},
    play::{Actor, Place, Roll, StateChange},
    rules::{
        game::Sheet,
        id::{CharacterId, RollId, TableId},
    },
    ui::{
        prelude::*,
        route::{BuilderStep, Page},
    },
};

/// A change to the state of play, such as a wound or a spent Power, which Undo can take back.
#[derive(Clone)]
enum PlayChange {
    ByHand {
        what: String,
        before: Arc<Sheet>,
        after: Arc<Sheet>,
    },
    /// A roll that cost something, or healed its roller. Undo strikes it out.
    ByRoll {
        what: String,
        roll: RollId,
    },
}

#[derive(Clone, Copy)]
pub struct OpenCharacter {
    store: Store,
    messages: Messages,
    /// The table that holds the sheet. `None` for one of the user's own characters.
    table: StoredValue<Option<TableId>>,
    play_changes: RwSignal<Vec<PlayChange>>,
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
            play_changes: RwSignal::default(),
            character,
            actor: Memo::new(move |_| character.read().actor()),
            findings: Memo::new(move |_| character.read().findings()),
            page,
        }
    }

    /// A character that a table holds. Only an NPC's build can be edited there.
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
        let id = self.id();
        let edit = Edit { what, typing: self.store.typing() };
        self.store.request(|library| match self.table.get_value() {
            Some(table) => library.edit_table(&table, |table| table.edit_npc(&id, change)),
            None => library.edit_character(&id, edit, change),
        });
    }

    /// An edit that takes something away. Play has no Undo button, so the message offers one.
    pub fn remove(self, what: &str, change: impl FnOnce(&mut Character)) {
        let before = self.character.get();
        self.edit(&format!("removing {what}"), change);
        let after = self.character.get();
        // The message may outlive this screen, so its button holds values and not signals.
        let Self { store, messages, .. } = self;
        let table = self.table.get_value();
        messages.offer(format!("Removed {what}."), "Put it back", move || {
            let is_unchanged_since = |library: &Library| match &table {
                Some(table) => library
                    .table(table)
                    .and_then(|table| table.actor(&after.id))
                    .is_some_and(|now| *now.sheet == after.sheet),
                None => library.character(&after.id).is_some_and(|now| {
                    !Document::Character(now).differs_from(&Document::Character(after.clone()))
                }),
            };
            if !store.peek(is_unchanged_since) {
                return messages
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
        let after = self.actor.get().sheet;
        if before != after {
            self.play_changes.write().push(PlayChange::ByHand { what, before, after });
        }
    }

    /// Lets Undo strike `roll` out, if it changed the sheet. One that went to a live table is the GM's.
    pub fn note_roll(self, roll: &Roll) {
        let changes_sheet = StateChange::all_of(roll)
            .iter()
            .any(|change| matches!(change, StateChange::Sheet { .. }));
        if changes_sheet && !roll.was_sent() {
            self.play_changes
                .write()
                .push(PlayChange::ByRoll { what: roll.what.to_string(), roll: roll.id.clone() });
        }
    }

    /// The latest change that still stands, and its index. A roll may have been struck out in the log.
    fn last_change(self) -> Option<(usize, PlayChange)> {
        let place = Place::Sheet(self.id());
        let stands = |change: &PlayChange| match change {
            PlayChange::ByHand { .. } => true,
            PlayChange::ByRoll { roll, .. } => {
                self.store.watch(Changed::Log(place.clone()), |library| {
                    library.play_log(&place).roll(roll).is_some_and(|roll| roll.stands())
                })
            }
        };
        let changes = self.play_changes.read();
        let index = changes.iter().rposition(stands)?;
        Some((index, changes[index].clone()))
    }

    /// What Undo would take back. Nothing, once another tab has changed the same thing.
    pub fn last_play(self) -> Option<String> {
        match self.last_change()?.1 {
            PlayChange::ByHand { what, before, after } => {
                // While "One wound or two?" is open, the change may be the one that counts for both.
                let character = self.character.read();
                (character.disputes().is_empty()
                    && character.sheet.can_undo_change(&before, &after))
                .then_some(what)
            }
            PlayChange::ByRoll { what, .. } => Some(what),
        }
    }

    pub fn undo_play(self) {
        let Some((index, change)) = self.last_change() else { return };
        self.play_changes.write().truncate(index);
        match change {
            PlayChange::ByHand { before, after, .. } => {
                let id = self.id();
                let place = self.table.get_value().map_or(Place::Sheet(id.clone()), Place::Table);
                self.store.request(|library| library.undo_play(&place, &id, [&before, &after]));
            }
            PlayChange::ByRoll { roll, .. } => {
                let place = Place::Sheet(self.id());
                self.store
                    .request(|library| library.edit_place(&place, |state, _| state.strike(&roll)));
            }
        }
    }

    /// Changes the state of play. That is no step of the builder's Undo.
    pub fn play(self, change: impl FnOnce(&mut Sheet)) {
        let id = self.id();
        self.store.request(|library| match self.table.get_value() {
            Some(table) => library.edit_table(&table, |table| table.play(&id, change)),
            None => library.play(&id, change),
        });
    }
}
