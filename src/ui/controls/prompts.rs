//! Dialogs that ask one question.

use super::{buttons::Button, dialog::Dialog, fields::TextField};
use crate::{
    rules::names::{NameError, check_distinct},
    ui::messages::Messages,
};
use leptos::{ev::SubmitEvent, prelude::*};
use web_sys::Element;

/// Asks before something that cannot be taken back.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    #[prop(into, default = "This can't be undone.".into())] consequence: Signal<String>,
    #[prop(default = "Delete for good")] verb: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let confirm = move || {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Dialog open title>
            <p>{consequence}</p>
            <div class="actions">
                <Button class="button danger" on_press=confirm>
                    {verb}
                </Button>
                <Button on_press=move || open.set(false)>"Cancel"</Button>
            </div>
        </Dialog>
    }
}

/// A button that asks for the name of something new.
#[component]
pub fn AddNamed(
    text: &'static str,
    label: &'static str,
    /// By default, any name but a blank one.
    #[prop(optional, into)]
    check: Option<Callback<String, Result<(), NameError>>>,
    #[prop(into)] on_add: Callback<String>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = RwSignal::new(false);
    let name = RwSignal::new(String::new());
    let check_name = move |name: String| match check {
        Some(check) => check.run(name),
        None => check_distinct(&name, &[""; 0]),
    };
    let add = move || match check_name(name.get()) {
        Ok(()) => {
            open.set(false);
            messages.clear();
            on_add.run(std::mem::take(&mut name.write()));
        }
        Err(error) => messages.fail(error),
    };
    view! {
        <Button icon=icondata_lu::LuPlus on_press=move || open.set(true)>
            {text}
        </Button>
        <Dialog open title=text>
            <Form on_submit=add>
                <TextField label value=name on_change=move |typed| name.set(typed) />
                <button class="button primary">"Add"</button>
            </Form>
        </Dialog>
    }
}

/// Fields that Enter submits, unless one of them is invalid.
#[component]
pub fn Form(#[prop(into)] on_submit: Callback<()>, children: Children) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        // An invalid field has kept an older value, which is not what the user means to submit.
        if let Ok(None) = event_target::<Element>(&event).query_selector("[aria-invalid]") {
            on_submit.run(());
        }
    };
    view! {
        <form class="stack" on:submit=submit>
            {children()}
        </form>
    }
}
