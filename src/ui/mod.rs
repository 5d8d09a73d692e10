//! Screens and their controls. A view is a function of the library and of a few signals.

mod app;
mod arcade;
mod atomic;
mod character;
mod controls;
mod editor;
mod frame;
mod records;
mod roller;
mod route;
mod screens;
mod state;
mod table;
mod transfer;
mod view;

use crate::browser::{device, page};

/// What nearly every view needs.
mod prelude {
    pub(super) use super::{
        app::{self, app},
        controls::{
            blocks::{badge, card, empty, folded, note, themed, titled},
            buttons::{button, icon_button, link, tool},
            choices::{checkbox, chips},
            dialog,
            field::field,
            icon::{self, icon},
            message,
        },
        editor::{Editor, at, remove},
        route::{Mode, Route, Tab},
        state::State,
        view::{View, div, el, live, nothing, p, span, tag},
    };
    pub use crate::{
        document::{Authored, Character, limits},
        play::Place,
        rules::{
            breakdown::{plain, signed},
            id::{ById, Listed},
            names::Named,
        },
    };
    pub use std::{rc::Rc, sync::Arc};
}

pub fn start() {
    // The loader watches for this mark, and then offers the stored data as a download.
    std::panic::set_hook(Box::new(|_| page::mark("data-app", "failed")));
    let Some(root) = page::find("#screen") else { return };
    let mounted = leptos::mount::mount_to_renderer(&root, || {
        route::follow_address();
        frame::view()
    });
    mounted.forget();
    app::follow_other_tabs();
    page::on_printing(|printing| app::app().printing.set(printing));
    page::on_shown(device::renew_wake_lock);
    page::mark("data-app", "ready");
}
