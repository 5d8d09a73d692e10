//! A Leptos signal of any value, compiled once for all of them.

use leptos::prelude::{LocalStorage, RwSignal, Update, With};
use std::{any::Any, marker::PhantomData};

pub struct State<T> {
    signal: Signal,
    holds: PhantomData<T>,
}

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for State<T> {}

impl<T: Clone + 'static> State<T> {
    /// A state that lasts as long as the screen that is being built. Reading it later panics, so
    /// what outlives a screen, such as a message's Undo, must hold values and not states.
    pub fn new(value: T) -> Self {
        Self { signal: RwSignal::new_local(Box::new(value)), holds: PhantomData }
    }

    pub fn get(self) -> T {
        let mut value = None;
        read(self.signal, &mut |held| value = held.downcast_ref().cloned());
        value.unwrap_or_else(|| unreachable!("a state holds its own type"))
    }

    pub fn set(self, value: T) {
        self.update(|held| *held = value);
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut change = Some(change);
        write(self.signal, &mut |held| {
            if let Some((held, change)) = held.downcast_mut().zip(change.take()) {
                change(held);
            }
        });
    }
}

type Signal = RwSignal<Box<dyn Any>, LocalStorage>;

fn read(signal: Signal, reader: &mut dyn FnMut(&dyn Any)) {
    // Handlers read states as views do, and debug builds would warn of each such read.
    let _quiet = leptos::reactive::diagnostics::SpecialNonReactiveZone::enter();
    signal.with(|held| reader(held.as_ref()));
}

fn write(signal: Signal, writer: &mut dyn FnMut(&mut dyn Any)) {
    signal.try_update(|held| writer(held.as_mut()));
}
