//! Addresses within the app. They live in the fragment, so that any static host serves them.

use super::{
    app::app,
    controls::{dialog, message},
};
use crate::{
    browser::{device, page},
    document::link::MARK,
    rules::{
        game::Game,
        names::{Named, named, same},
    },
};
use leptos::prelude::{document, window};

named! {
    Mode { Play = "Play", Build = "Build" }
}

named! {
    Tab { Party = "Party", Run = "Run", RollOff = "Roll-off", Setup = "Setup" }
}

#[derive(Clone, PartialEq)]
pub enum Route {
    Start,
    /// Makes a character and moves on to it, so that the static first screen can link here.
    New(Option<Game>),
    Character(String, Mode),
    Tables,
    Table(String, Tab),
    Rules(Option<Game>, String),
    Backup,
    Link(String),
    Unknown,
}

fn pick<T: Named>(name: &str) -> Option<T> {
    T::ALL.iter().copied().find(|member| same(member.name(), name))
}

fn decode(part: &str) -> String {
    js_sys::decode_uri_component(part).map_or_else(|_| part.to_owned(), String::from)
}

impl Route {
    fn parse(fragment: &str) -> Self {
        if let Some(token) = fragment.strip_prefix(MARK) {
            return Self::Link(decode(token));
        }
        let mut parts = fragment.trim_start_matches(['#', '/']).split('/').map(decode);
        let mut next = || parts.next().unwrap_or_default();
        match next().as_str() {
            "" => Self::Start,
            "new" => Self::New(pick(&next())),
            "character" => Self::Character(next(), pick(&next()).unwrap_or(Mode::Play)),
            "tables" => Self::Tables,
            "table" => Self::Table(next(), pick(&next()).unwrap_or(Tab::Party)),
            "rules" => Self::Rules(pick(&next()), next()),
            "backup" => Self::Backup,
            _ => Self::Unknown,
        }
    }

    pub fn href(&self) -> String {
        let lower = |name: &str| name.to_ascii_lowercase();
        let game = |game: &Option<Game>, otherwise| lower(game.map_or(otherwise, Named::name));
        let (screen, parts) = match self {
            Self::Start | Self::Unknown => ("", Default::default()),
            Self::New(which) => ("new", [game(which, "example"), String::new()]),
            Self::Character(id, mode) => ("character", [id.clone(), lower(mode.name())]),
            Self::Tables => ("tables", Default::default()),
            Self::Table(id, tab) => ("table", [id.clone(), lower(tab.name())]),
            Self::Rules(which, query) => ("rules", [game(which, "both"), query.clone()]),
            Self::Backup => ("backup", Default::default()),
            Self::Link(token) => return [MARK, token].concat(),
        };
        let parts = parts.iter().filter(|part| !part.is_empty());
        parts.fold(format!("#/{screen}"), |href, part| {
            href + "/" + &String::from(js_sys::encode_uri_component(part))
        })
    }

    /// The link of the static header that this falls under.
    fn section(&self) -> Option<Self> {
        match self {
            Self::Start | Self::Character(..) => Some(Self::Start),
            Self::Tables | Self::Table(..) => Some(Self::Tables),
            Self::Rules(..) => Some(Self::Rules(None, String::new())),
            Self::Backup => Some(Self::Backup),
            _ => None,
        }
    }

    fn shares_screen_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Character(a, _), Self::Character(b, _))
            | (Self::Table(a, _), Self::Table(b, _)) => a == b,
            (Self::Rules(..), Self::Rules(..)) => true,
            _ => self == other,
        }
    }

    pub fn go(self) {
        page::set_fragment(&self.href(), false);
        arrive();
    }

    /// Goes there without leaving the present address for Back to return to.
    pub fn replace(self) {
        page::set_fragment(&self.href(), true);
        self.show(true);
    }

    /// Changes a detail of the present address, and nothing else on the screen.
    pub fn rewrite(self) {
        page::set_fragment(&self.href(), true);
        app().route.set(self);
    }

    fn show(self, from_top: bool) {
        let app = app();
        let new_screen = !self.shares_screen_with(&app.screen.get());
        dialog::close();
        message::clear();
        app.drafts.set(Default::default());
        page::mark("data-screen", if self == Self::Start { "start" } else { "other" });
        device::keep_awake(matches!(
            self,
            Self::Character(_, Mode::Play)
                | Self::Table(_, Tab::Party | Tab::Run | Tab::RollOff)
                | Self::Link(_)
        ));
        if let Some(link) = page::find(".site-nav [aria-current]") {
            _ = link.remove_attribute("aria-current");
        }
        if let Some(link) = self
            .section()
            .and_then(|section| page::find(&format!(".site-nav [href='{}']", section.href())))
        {
            _ = link.set_attribute("aria-current", "page");
        }
        if new_screen {
            app.screen.set(self.clone());
            page::after_render(move || present(from_top));
        }
        app.route.set(self);
    }
}

/// Names the new screen, and starts the reader at its heading.
fn present(from_top: bool) {
    let heading = page::find("#screen h1");
    let title = heading.as_ref().and_then(|heading| heading.text_content());
    document().set_title(&title.map_or("Skillwright".to_owned(), |title| title + " · Skillwright"));
    if let Some(heading) = heading.or_else(|| page::find("h1")) {
        page::focus(&heading);
    }
    if from_top {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

fn arrive() {
    Route::parse(&page::fragment()).show(!page::is_revisit());
}

pub fn follow_address() {
    page::listen("hashchange", |_| arrive());
    arrive();
}
