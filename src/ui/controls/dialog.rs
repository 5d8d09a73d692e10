//! Modal dialogs. On a phone they slide up from the bottom of the screen.

use super::{
    buttons::{Button, IconButton},
    flow::Show,
    icons::Drawing,
    overlays::{Dialogs, Overlays},
};
use crate::{
    browser::page,
    ui::{
        messages::Messages,
        prelude::{IfSome, Router},
    },
};
use icondata_lu as lucide;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);
    view! {
        <Show when=move || open.get()>
            <Modal title class on_close=move || open.set(false)>
                {children.get_value()()}
            </Modal>
        </Show>
    }
    .into_any()
}

/// A dialog that is open for as long as it is shown.
#[component]
pub fn Modal(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let depth = expect_context::<Dialogs>().enter();
    let dialog = NodeRef::<html::Dialog>::new();
    let heading = NodeRef::<html::H2>::new();
    messages.clear();
    expect_context::<Router>().make_room_for_back();
    dialog.on_load(move |dialog| {
        _ = dialog.show_modal();
        // The focus starts in a form's first text field, so that one can type at once.
        if let Ok(Some(field)) = dialog.query_selector("form input[type=text]") {
            page::focus(field.unchecked_ref());
        } else if let Some(heading) = heading.get_untracked() {
            page::focus(&heading);
        }
    });
    // A dialog that is merely removed does not give the focus back to the button that opened it.
    on_cleanup(move || {
        if let Some(Some(dialog)) = dialog.try_get_untracked() {
            dialog.close();
        }
    });
    // The `close` event can come after the cleanup above, when the callback is already disposed.
    let dismiss = move || {
        if on_close.try_run(()).is_some() {
            messages.clear_failure();
        }
    };
    let dismiss_on_backdrop_click = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            dismiss();
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class=class
            aria-label=title
            on:close=move |_| dismiss()
            on:click=dismiss_on_backdrop_click
        >
            <div class="dialog-frame">
                <header>
                    <h2 node_ref=heading>{title}</h2>
                    <IconButton icon=lucide::LuX label="Close" on_press=dismiss />
                </header>
                <Overlays depth />
                <div class="dialog-body">{children()}</div>
            </div>
        </dialog>
    }
    .into_any()
}

/// A button, and the dialog of `content` that it opens.
#[component]
pub fn DialogButton(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] content: ViewFn,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] icon: Option<Drawing>,
    #[prop(optional, into)] label: Option<Signal<String>>,
    /// For content that closes the dialog itself.
    #[prop(optional)]
    open: RwSignal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <Button
            class
            nostrip:icon=icon
            nostrip:label=label
            on_press=move || open.set(true)
            attr:aria-haspopup="dialog"
        >
            {children.map(|children| children())}
        </Button>
        <Dialog open title>
            {content.run()}
        </Dialog>
    }
    .into_any()
}

/// The button that ends a dialog whose changes are already saved.
#[component]
pub fn Done(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <div class="actions pinned">
            <Button class="button primary" on_press=move || open.set(false)>
                "Done"
            </Button>
        </div>
    }
}

/// The editor of whichever `item` of a list is being edited. It lies outside the rows, which may move.
#[component]
pub fn ItemDialog<T, V>(
    item: impl Fn() -> Option<T> + Send + Sync + 'static,
    title: fn(&T) -> String,
    #[prop(into)] on_close: Callback<()>,
    children: impl Fn(Memo<T>) -> V + Copy + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let editor = move |item: Memo<T>| {
        // Otherwise an item that is removed and put back would come back with its dialog open.
        on_cleanup(move || _ = on_close.try_run(()));
        view! {
            <Modal title=move || title(&item.read()) on_close>
                {children(item)}
                <div class="actions pinned">
                    <Button class="button primary" on_press=on_close>
                        "Done"
                    </Button>
                </div>
            </Modal>
        }
    };
    view! { <IfSome value=item children=editor /> }
}
