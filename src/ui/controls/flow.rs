//! Control flow in views. `Show` and `For` take the props of Leptos's own, which are compiled anew
//! for every use; these hand them one set of types, to keep the wasm small.
//!
//! A closure in a view that reads a memo, and then the memo that the first is derived from, can miss
//! a change of the second. That holds for the memos of [`Each`] and [`IfSome`] too, so read the
//! source first, or make the closure a memo.

use leptos::{control_flow, prelude::*};
use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

#[component]
pub fn Show(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <control_flow::Show when=move || when.get() fallback>
            {children()}
        </control_flow::Show>
    }
    .into_any()
}

/// A row of a list, with its item's type erased.
struct Row {
    key: u64,
    /// Called only if no row with this key is on the page yet.
    draw: Box<dyn FnOnce() -> AnyView + Send>,
}

/// A keyed list whose rows are drawn once, from the item as it first was. For items that change,
/// use [`Each`].
#[component]
pub fn For<I, K, V>(
    each: impl Fn() -> I + Send + 'static,
    key: impl Fn(&I::Item) -> K + Send + 'static,
    children: impl Fn(I::Item) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    I: IntoIterator<Item: Send + 'static>,
    K: Hash,
    V: IntoView + 'static,
{
    keyed(Box::new(move || {
        let mut keys = UniqueKeys::default();
        let mut rows = Vec::new();
        for item in each() {
            let children = children.clone();
            rows.push(Row {
                key: keys.claim(hashed(key(&item))),
                draw: Box::new(move || children(item).into_any()),
            });
        }
        rows
    }))
}

fn keyed(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    // Untracked, so that a signal which a row reads as it is drawn does not rerun the whole list.
    let draw = |row: Row| untrack(row.draw);
    view! { <control_flow::For each=rows key=|row| row.key children=draw /> }.into_any()
}

/// Leptos loses track of rows that share a key, so a repeated key is moved on to a free one.
#[derive(Default)]
struct UniqueKeys(HashSet<u64>);

impl UniqueKeys {
    fn claim(&mut self, mut key: u64) -> u64 {
        while !self.0.insert(key) {
            key = key.wrapping_add(1);
        }
        key
    }
}

/// A keyed list that hands each row a memo of its item, so that a row stays while its item changes.
#[component]
pub fn Each<I, T, K, V>(
    items: impl Fn() -> I + Send + Sync + 'static,
    key: impl Fn(&T) -> K + Send + Sync + 'static,
    children: impl Fn(Memo<T>) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    I: IntoIterator<Item = T>,
    T: Clone + PartialEq + Send + Sync + 'static,
    K: Hash,
    V: IntoView + 'static,
{
    let list = Memo::new(move |_| {
        let items: Vec<T> = items().into_iter().collect();
        let index = KeyIndex::new(items.iter().map(|item| hashed(key(item))).collect());
        KeyedItems { index, items }
    });
    let row = move |key: u64| {
        let find = move || list.read().get(key).cloned();
        Some(children(last_known(untrack(find)?, find)).into_any())
    };
    // A memo, so that the rows are compared only when one is added, removed or moved.
    let keys = Memo::new(move |_| list.read().index.keys.clone());
    view! { <For each=move || keys.get() key=|key| *key children=row /> }
}

#[derive(PartialEq)]
struct KeyedItems<T> {
    index: KeyIndex,
    items: Vec<T>,
}

impl<T> KeyedItems<T> {
    fn get(&self, key: u64) -> Option<&T> {
        self.items.get(*self.index.positions.get(&key)?)
    }
}

/// A list's keys in order, and the position of each.
#[derive(PartialEq)]
struct KeyIndex {
    keys: Vec<u64>,
    positions: HashMap<u64, usize>,
}

impl KeyIndex {
    fn new(mut keys: Vec<u64>) -> Self {
        let mut unique = UniqueKeys::default();
        let mut positions = HashMap::new();
        for (position, key) in keys.iter_mut().enumerate() {
            *key = unique.claim(*key);
            positions.insert(*key, position);
        }
        Self { keys, positions }
    }
}

/// The view's `if let Some(..)`. Its child gets a memo, and stays while the value changes. A child
/// that must start afresh for another value, such as another character, needs [`Each`] and a key.
#[component]
pub fn IfSome<T, V>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: impl Fn(Memo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = Memo::new(move |_| value());
    let child = move || {
        let first = value.get_untracked()?;
        Some(untrack(|| children(last_known(first, move || value.get())).into_any()))
    };
    view! {
        <Show when=move || value.read().is_some() fallback>
            {child()}
        </Show>
    }
}

/// A memo of something that can be removed, which then keeps its last value. A row's effects and
/// handlers may still run between the removal of its item and that of the row.
pub fn last_known<T: Clone + PartialEq + Send + Sync + 'static>(
    first: T,
    find: impl Fn() -> Option<T> + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |last| find().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

/// `memo` as a signal, which follows it before the page is drawn. Leptos wakes a memo's readers once
/// for each path from a change to that memo, and a signal's only once.
pub fn as_signal<T: Clone + PartialEq + Send + Sync + 'static>(memo: Memo<T>) -> ReadSignal<T> {
    let (signal, write) = signal(memo.get_untracked());
    Effect::new(move || {
        if *memo.read() != *signal.read_untracked() {
            write.set(memo.get());
        }
    });
    signal
}

fn hashed(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}
