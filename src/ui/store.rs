//! The library, with a trigger for each thing that it reports as changed.

use super::messages::Messages;
use crate::{
    browser::storage,
    library::{Changed, Library, LibraryError, Notice, Saving},
};
use leptos::{prelude::*, task::spawn_local};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Store {
    library: StoredValue<Library, LocalStorage>,
    triggers: StoredValue<HashMap<Changed, ArcTrigger>>,
    /// For lists, which follow all but what changes in play.
    any_record: Trigger,
    anything: Trigger,
    messages: Messages,
    /// Counts the times that a field was left, and so numbers each spell of typing.
    spell: StoredValue<u32>,
    in_keystroke: StoredValue<bool>,
    pub saving: RwSignal<Saving>,
    /// What the library did unasked. It stays until it is dismissed.
    pub notice: RwSignal<Option<Notice>>,
    /// Whether the browser has promised to keep our data, once that was asked of it.
    promised: RwSignal<Option<bool>>,
}

impl Store {
    pub fn open(messages: Messages) -> Self {
        let library = Library::open(storage::open(), storage::environment());
        let store = Self {
            saving: RwSignal::new(library.saving()),
            library: StoredValue::new_local(library),
            triggers: StoredValue::default(),
            any_record: Trigger::new(),
            anything: Trigger::new(),
            messages,
            spell: StoredValue::default(),
            in_keystroke: StoredValue::default(),
            notice: RwSignal::default(),
            promised: RwSignal::default(),
        };
        storage::watch(move |key| {
            store.change(|library| match key {
                Some(key) => library.refresh(&key),
                None => library.refresh_all(),
            });
        });
        store
    }

    /// Reads something that changes only with `what`.
    pub fn watch<T>(self, what: Changed, read: impl FnOnce(&Library) -> T) -> T {
        self.triggers.write_value().entry(what).or_default().track();
        self.peek(read)
    }

    pub fn watch_lists<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        self.any_record.track();
        self.peek(read)
    }

    pub fn watch_everything(self) {
        self.anything.track();
    }

    pub fn peek<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.library.read_value())
    }

    /// `change` holds the library, so it must read no signal that is derived from it.
    pub fn change<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.library.write_value());
        self.publish();
        result
    }

    /// Makes a change, or shows why the library refuses it.
    pub fn request<T>(
        self,
        change: impl FnOnce(&mut Library) -> Result<T, LibraryError>,
    ) -> Option<T> {
        self.change(change).map_err(|library_error| self.messages.fail(library_error)).ok()
    }

    fn publish(self) {
        let mut library = self.library.write_value();
        let (changes, notice, saving) =
            (library.take_changes(), library.take_notices().pop(), library.saving());
        drop(library);
        for what in changes {
            self.triggers.read_value().get(&what).into_iter().for_each(Notify::notify);
            self.anything.notify();
            if !matches!(what, Changed::Log(_) | Changed::Setup(_) | Changed::Live(_)) {
                self.any_record.notify();
            }
        }
        if notice.is_some() {
            self.notice.set(notice);
        }
        if saving != self.saving.get_untracked() {
            self.saving.set(saving);
        }
    }

    /// Marks the edits that `save` makes as keystrokes, which Undo takes back together.
    pub fn keystroke(self, save: impl FnOnce()) {
        self.in_keystroke.set_value(true);
        save();
        self.in_keystroke.set_value(false);
    }

    pub fn end_typing(self) {
        self.spell.update_value(|spell| *spell = spell.wrapping_add(1));
    }

    pub fn typing(self) -> Option<u32> {
        self.in_keystroke.get_value().then(|| self.spell.get_value())
    }

    /// Asks the browser, once a visit, never to evict our data. Some prompt, so this waits until
    /// there is something to keep.
    pub fn ask_to_persist(self) {
        if self.promised.get_untracked().is_none() {
            self.promised.set(Some(false));
            spawn_local(async move { self.promised.set(Some(storage::is_persistent(true).await)) });
        }
    }

    pub fn is_promised(self) -> bool {
        self.promised.get() == Some(true)
    }
}
