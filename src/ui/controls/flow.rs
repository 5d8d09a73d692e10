//! Control flow in views. `Show` and `For` take the props of Leptos's own, which are compiled anew
//! for every use; these hand them one set of types, to keep the wasm small.

use leptos::{control_flow, prelude::*};
use std::{
    collections::HashMap,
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

/// An item's key, and how to draw it should it be new.
type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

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
        let row = |item| -> Row {
            let draw = children.clone();
            (hashed(key(&item)), Box::new(move || draw(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn keyed(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <control_flow::For each=rows key=|row| row.0 children=|row| row.1() /> }.into_any()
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
        let mut list = KeyedItems { keys: Vec::new(), items: HashMap::new() };
        for item in items() {
            let key = hashed(key(&item));
            list.keys.push(key);
            list.items.insert(key, item);
        }
        list
    });
    let row = move |key: u64| {
        let find = move || list.read().items.get(&key).cloned();
        Some(children(last_known(untrack(find)?, find)))
    };
    view! { <For each=move || list.read().keys.clone() key=|key| *key children=row /> }
}

#[derive(PartialEq)]
struct KeyedItems<T> {
    keys: Vec<u64>,
    items: HashMap<u64, T>,
}

/// The view's `if let Some(..)`. Its child gets a memo, and stays while the value changes.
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

/// Follows something that can be removed. It keeps its last value while its view is taken down.
pub fn last_known<T: Clone + PartialEq + Send + Sync + 'static>(
    first: T,
    find: impl Fn() -> Option<T> + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |last| find().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

fn hashed(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}
