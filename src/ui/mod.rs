//! The screens, as Leptos components: a folder for each, and the controls that they share.
//!
//! Folders import one way, each only from those before it: `controls`, `transfer`, `roller`,
//! `connections`, `import`, `sync`, `character`, `builder`, `atomic` and `arcade`, `read_only`, `screens`, `table`. The exception is
//! `parts`, whose entry points lead into all of them.

mod app;
mod arcade;
mod atomic;
mod builder;
mod character;
mod connections;
mod controls;
mod import;
mod messages;
mod notifications;
mod parts;
mod play_context;
mod printer;
mod read_only;
mod records;
mod roller;
mod route;
mod router;
mod screens;
mod store;
mod sync;
mod tab_title;
mod table;
mod transfer;
mod warnings;

/// What nearly every component needs.
mod prelude {
    pub(super) use super::{
        controls::{For, Show, *},
        messages::Messages,
        play_context::PlayContext,
        route::Route,
        router::Router,
        store::Store,
    };
    pub(super) use crate::{
        model::limits,
        rules::{
            breakdown::{plain, signed},
            game::Game,
            id::{ById, Listed},
            names::{Named, count, joined, or},
            reference::{GlossaryEntry, hint},
        },
    };
    pub(super) use icondata_lu as lucide;
    pub(super) use leptos::prelude::*;
    pub(super) use std::sync::Arc;
}

use crate::browser::{device, page, text_direction, translation};
use std::sync::Once;

pub fn start() {
    // The loader watches for these attributes, and then offers the stored data as a download.
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        // Later panics follow from the first, and would hide it.
        static FIRST: Once = Once::new();
        FIRST.call_once(|| page::set_root_attribute("data-cause", &panic.to_string()));
        page::set_root_attribute("data-app", "failed");
    }));
    let Some(root) = page::find("#screen") else { return };
    _ = text_direction::isolate_names_in(&root);
    leptos::mount::mount_to(root, app::App).forget();
    _ = translation::keep_text_current();
    device::keep_asking_for_wake_lock();
    page::follow_visible_height();
}
