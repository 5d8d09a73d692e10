//! The present address, and the static page around the screen, which follows it.

use super::{messages::Messages, parts::Parts, route::Route};
use crate::browser::{device, history, page};
use leptos::{ev, prelude::*};

#[derive(Clone, Copy)]
pub struct Router {
    /// The screen that is shown. It stays while the parts of the next one load.
    pub route: RwSignal<Route>,
    /// False until the parts of the first screen have loaded.
    pub has_screen: RwSignal<bool>,
    /// Where the address already points, while its parts load.
    awaited: RwSignal<Option<Route>>,
    parts: Parts,
    messages: Messages,
    /// How many of our history entries lie before the one for `route`.
    depth: StoredValue<u32>,
    /// The route that Back has just left, until another is shown.
    left_by_back: StoredValue<Option<Route>>,
}

impl Router {
    pub fn new(messages: Messages, parts: Parts) -> Self {
        let router = Self {
            route: RwSignal::new(Route::Start),
            has_screen: RwSignal::new(false),
            awaited: RwSignal::default(),
            parts,
            messages,
            depth: StoredValue::default(),
            left_by_back: StoredValue::default(),
        };
        window_event_listener(ev::hashchange, move |_| router.on_hash_change());
        router.show_entry(Route::parse(&history::fragment()));
        Effect::new(move || {
            if let Some(route) = router.awaited.get().filter(|route| parts.are_ready_for(route)) {
                untrack(|| router.draw(route));
                scroll_to_top();
            }
        });
        router
    }

    pub fn go(self, route: Route) {
        history::push(&route.href());
        self.show_entry(route);
    }

    /// Goes there without leaving the present address for Back to return to.
    pub fn replace(self, route: Route) {
        history::replace(&route.href());
        self.show(route);
        scroll_to_top();
    }

    /// Changes a detail of the present address, and nothing else on the screen.
    pub fn rewrite(self, route: Route) {
        if self.awaited.read_untracked().is_none() {
            history::replace(&route.href());
        }
        self.route.set(route);
    }

    /// On the first page of a visit, Back would leave the site with a dialog open. This puts the start
    /// page before it, so that Back closes the dialog as it does anywhere else.
    pub fn make_room_for_back(self) {
        if self.depth.get_value() == 1 {
            let route = self.addressed();
            // It must differ from the start page's own address, or Back would fire no `hashchange`.
            history::replace("#");
            history::push(&route.href());
            self.depth.set_value(2);
            history::set_depth(2);
        }
    }

    pub fn has_gone_back(self) -> bool {
        self.left_by_back.read_value().is_some()
    }

    /// Whether Back has just led here from the screen of `route`.
    pub fn is_back_from(self, route: &Route) -> bool {
        self.left_by_back.read_value().as_ref().is_some_and(|left| left.screen() == route.screen())
    }

    pub fn is_leaving(self) -> bool {
        self.awaited.read().is_some()
    }

    /// Stops waiting for the next screen. With none shown yet, that leaves the start page.
    pub fn stay(self) {
        if self.awaited.read_untracked().is_some() {
            let route = self.route.get_untracked();
            history::replace(&route.href());
            self.draw(route);
        }
    }

    /// While another screen loads, a press on the old one would repeat what led there, and make a
    /// second character. While another page of this screen loads, it means that the user stays.
    pub fn on_press_while_leaving(self, press: &ev::MouseEvent) {
        let Some(awaited) = self.awaited.get_untracked() else { return };
        if awaited.screen() == self.route.read_untracked().screen() {
            self.stay();
        } else {
            press.prevent_default();
            press.stop_propagation();
        }
    }

    fn addressed(self) -> Route {
        self.awaited.get_untracked().unwrap_or_else(|| self.route.get_untracked())
    }

    fn on_hash_change(self) {
        let route = Route::parse(&history::fragment());
        let shown = self.addressed();
        let steps_back =
            history::depth().and_then(|depth| self.depth.get_value().checked_sub(depth));
        match steps_back {
            Some(0) if route == shown => {}
            // Back closes a dialog, as in a phone's own apps. So the step in the history is undone.
            Some(steps @ 1..) if page::close_dialog() => history::forward(steps),
            _ => {
                self.show_entry(route);
                self.left_by_back.set_value(steps_back.map(|_| shown));
            }
        }
    }

    /// Shows the history's present entry, and numbers it if it is new.
    fn show_entry(self, route: Route) {
        let known_depth = history::depth();
        self.depth.update_value(|depth| *depth = known_depth.unwrap_or(depth.saturating_add(1)));
        history::set_depth(self.depth.get_value());
        self.show(route);
        // On an entry that it has seen before, the browser restores the scroll position itself.
        if known_depth.is_none() {
            scroll_to_top();
        }
    }

    fn show(self, route: Route) {
        let shown = self.route.get_untracked();
        if route.page() == shown.page() && route != shown {
            // An Undo that is offered still applies.
            self.messages.clear_failure();
        } else {
            self.messages.clear();
        }
        self.left_by_back.set_value(None);
        // Within one screen, a part that the user has gone on without is asked for only if it is needed.
        if route.screen() != shown.screen() || !untrack(|| self.parts.are_ready_for(&route)) {
            self.parts.retry();
        }
        if untrack(|| self.parts.are_ready_for(&route)) {
            self.draw(route);
        } else {
            self.awaited.set(Some(route));
        }
    }

    fn draw(self, route: Route) {
        self.awaited.set(None);
        self.has_screen.maybe_update(|has_screen| !std::mem::replace(has_screen, true));
        device::keep_awake(route.is_in_play());
        update_static_page(&route);
        self.route.set(route);
        if let Some(pane) = page::find(".pane") {
            pane.set_scroll_top(0);
        }
    }
}

fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Brings the parts that index.html holds, such as the site header, into line with `route`.
fn update_static_page(route: &Route) {
    let kind = match route {
        Route::Start => "start",
        Route::Character(..) | Route::New(_) | Route::Table(..) | Route::PrepItem(..) => "sheet",
        _ => "other",
    };
    page::set_root_attribute("data-screen", kind);
    if let Some(link) = page::find(".site-nav [aria-current]") {
        _ = link.remove_attribute("aria-current");
    }
    let link_to = |section: Route| page::find(&format!(".site-nav [href='{}']", section.href()));
    if let Some(link) = route.section().and_then(link_to) {
        _ = link.set_attribute("aria-current", "page");
    }
}
