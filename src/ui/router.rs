//! The present address, and the static page around the screen, which follows it.

use super::{messages::Messages, route::Route};
use crate::browser::{device, page};
use leptos::{ev, prelude::*};

#[derive(Clone, Copy)]
pub struct Router {
    pub route: RwSignal<Route>,
    messages: Messages,
}

impl Router {
    pub fn new(messages: Messages) -> Self {
        let router = Self { route: RwSignal::new(Route::Start), messages };
        let arrive = move || router.show(Route::parse(&page::fragment()), !page::is_revisit());
        window_event_listener(ev::hashchange, move |_| arrive());
        arrive();
        router
    }

    pub fn go(self, route: Route) {
        page::set_fragment(&route.href(), false);
        self.show(route, !page::is_revisit());
    }

    /// Goes there without leaving the present address for Back to return to.
    pub fn replace(self, route: Route) {
        page::set_fragment(&route.href(), true);
        self.show(route, true);
    }

    /// Changes a detail of the present address, and nothing else on the screen.
    pub fn rewrite(self, route: Route) {
        page::set_fragment(&route.href(), true);
        self.route.set(route);
    }

    fn show(self, route: Route, from_top: bool) {
        self.messages.clear();
        device::keep_awake(route.is_in_play());
        dress_page(&route);
        self.route.set(route);
        page::find(".pane").iter().for_each(|pane| pane.set_scroll_top(0));
        if from_top {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
}

fn dress_page(route: &Route) {
    let kind = match route {
        Route::Start => "start",
        Route::Character(..) | Route::New(_) | Route::Table(..) => "sheet",
        _ => "other",
    };
    page::mark("data-screen", kind);
    if let Some(link) = page::find(".site-nav [aria-current]") {
        _ = link.remove_attribute("aria-current");
    }
    let link_to = |section: Route| page::find(&format!(".site-nav [href='{}']", section.href()));
    if let Some(link) = route.section().and_then(link_to) {
        _ = link.set_attribute("aria-current", "page");
    }
}
