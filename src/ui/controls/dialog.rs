//! Modal dialogs. On a phone they slide up from the bottom of the screen.

use super::{
    buttons::{Button, IconButton},
    flow::Show,
    icons::Drawing,
    overlays::{Dialogs, Overlays},
};
use crate::{browser::page, ui::messages::Messages};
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

/// The dialog of one item of a list, which the list opens by naming it in `editing`.
#[component]
pub fn ItemDialog<I: Clone + PartialEq + Send + Sync + 'static>(
    id: I,
    editing: RwSignal<Option<I>>,
    #[prop(into)] title: Signal<String>,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);
    let close = move || editing.set(None);
    // Otherwise an item that is removed and put back would come back with its dialog open.
    let own_id = id.clone();
    on_cleanup(move || {
        editing.maybe_update(|editing| editing.take_if(|id| *id == own_id).is_some());
    });
    view! {
        <Show when=move || editing.read().as_ref() == Some(&id)>
            <Modal title on_close=close>
                {children.get_value()()}
                <div class="actions pinned">
                    <Button class="button primary" on_press=close>
                        "Done"
                    </Button>
                </div>
            </Modal>
        </Show>
    }
}
