//! The present address, and the static page around the screen, which follows it.

use super::{messages::Messages, route::Route};
use crate::browser::{device, history, page};
use leptos::{ev, prelude::*};

#[derive(Clone, Copy)]
pub struct Router {
    pub route: RwSignal<Route>,
    messages: Messages,
    /// That of the history's entry for `route`.
    depth: StoredValue<u32>,
    /// The route that Back last left, until anything else is shown.
    left: StoredValue<Option<Route>>,
}

impl Router {
    pub fn new(messages: Messages) -> Self {
        let (depth, left) = Default::default();
        let router = Self { route: RwSignal::new(Route::Start), messages, depth, left };
        window_event_listener(ev::hashchange, move |_| router.follow_history());
        router.arrive(Route::parse(&history::fragment()));
        router
    }

    pub fn go(self, route: Route) {
        history::push(&route.href());
        self.arrive(route);
    }

    /// Goes there without leaving the present address for Back to return to.
    pub fn replace(self, route: Route) {
        history::replace(&route.href());
        self.show(route, true);
    }

    /// Changes a detail of the present address, and nothing else on the screen.
    pub fn rewrite(self, route: Route) {
        history::replace(&route.href());
        self.route.set(route);
    }

    /// Whether Back has just led here from the screen of `route`.
    pub fn is_back_from(self, route: &Route) -> bool {
        self.left.read_value().as_ref().is_some_and(|left| left.screen() == route.screen())
    }

    fn follow_history(self) {
        let (route, shown) = (Route::parse(&history::fragment()), self.route.get_untracked());
        match history::depth().and_then(|depth| self.depth.get_value().checked_sub(depth)) {
            Some(0) if route == shown => {}
            // Back closes a dialog, as in a phone's own apps, so the step is taken again.
            Some(steps @ 1..) if page::close_dialog() => history::forward(steps),
            steps => {
                self.arrive(route);
                self.left.set_value(steps.map(|_| shown));
            }
        }
    }

    /// On an entry that it has seen before, the browser restores the scroll.
    fn arrive(self, route: Route) {
        let known = history::depth();
        self.depth.update_value(|depth| *depth = known.unwrap_or(depth.saturating_add(1)));
        history::mark_depth(self.depth.get_value());
        self.show(route, known.is_none());
    }

    fn show(self, route: Route, from_top: bool) {
        self.messages.clear();
        self.left.set_value(None);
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
