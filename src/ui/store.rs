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
    /// Fires for any record, but not for a log, a roller's set-up or a live table. Lists follow it.
    any_record: Trigger,
    anything: Trigger,
    messages: Messages,
    /// Goes up each time that a field is left. Keystrokes with the same number are one step of Undo.
    typing_run: StoredValue<u32>,
    in_keystroke: StoredValue<bool>,
    pub saving: RwSignal<Saving>,
    /// What the library did unasked. It stays until it is dismissed.
    pub notice: RwSignal<Option<Notice>>,
    /// Whether the browser has promised to keep our data, once that was asked of it.
    is_persistent: RwSignal<Option<bool>>,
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
            typing_run: StoredValue::default(),
            in_keystroke: StoredValue::default(),
            notice: RwSignal::default(),
            is_persistent: RwSignal::default(),
        };
        storage::watch(move |key| {
            store.change(|library| match key {
                Some(key) => library.refresh(&key),
                None => library.refresh_all(),
            });
        });
        store
    }

    /// Makes the calling memo or effect run again when `what` changes.
    pub fn track(self, what: Changed) {
        self.triggers.write_value().entry(what).or_default().track();
    }

    /// Reads something that changes only with `what`.
    pub fn watch<T>(self, what: Changed, read: impl FnOnce(&Library) -> T) -> T {
        self.track(what);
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
        match self.change(change) {
            Ok(result) => Some(result),
            Err(error) => {
                self.messages.fail(error);
                None
            }
        }
    }

    fn publish(self) {
        let mut library = self.library.write_value();
        let changes = library.take_changes();
        let notice = library.take_notices().pop();
        let saving = library.saving();
        // What the triggers wake may read the library, so it is released first.
        drop(library);
        for what in changes {
            if let Some(trigger) = self.triggers.read_value().get(&what) {
                trigger.notify();
            }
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
        self.typing_run.update_value(|run| *run = run.wrapping_add(1));
    }

    /// The number of the present run of typing, if the edit being made is a keystroke.
    pub fn typing(self) -> Option<u32> {
        self.in_keystroke.get_value().then(|| self.typing_run.get_value())
    }

    /// Asks the browser, once a visit, never to evict our data. Some browsers prompt, so this waits until
    /// there is something to keep.
    pub fn ask_to_persist(self) {
        if self.is_persistent.get_untracked().is_none() {
            self.is_persistent.set(Some(false));
            spawn_local(async move {
                self.is_persistent.set(Some(storage::request_persistence().await))
            });
        }
    }

    /// Whether the browser has agreed, during this visit, never to evict our data.
    pub fn is_promised(self) -> bool {
        self.is_persistent.get() == Some(true)
    }
}
