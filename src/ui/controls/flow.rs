//! Leptos's `Show` and `For`, with the same props. The originals are compiled anew for every use,
//! and these hand them one set of types.

use leptos::{control_flow, prelude::*};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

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
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    keyed(Box::new(move || {
        let row = |item| -> Row {
            let draw = children.clone();
            (hasher.hash_one(key(&item)), Box::new(move || draw(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn keyed(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <control_flow::For each=rows key=|row| row.0 children=|row| row.1() /> }.into_any()
}
