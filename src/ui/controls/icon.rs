//! Line icons on a 24-unit grid, each one path.

use crate::{
    rules::game::Game,
    ui::view::{View, el},
};

pub type Icon = &'static str;

pub const ATOM: Icon = "M12 11.2v1.6M4.3 4.3c2.2-2.2 7.4-.5 11.7 3.7s5.9 9.5 3.7 11.7-7.4.5-11.7-3.7S2.1 6.5 4.3 4.3zM19.7 4.3c2.2 2.2.5 7.4-3.7 11.7s-9.5 5.9-11.7 3.7S3.8 12.3 8 8s9.5-5.9 11.7-3.7z";
pub const SWORD: Icon = "M20 4v4.5L10.5 18 6 13.5 15.5 4zM4 12l8 8M8 16l-4 4";
pub const PARTY: Icon = "M9 4.5a3.2 3.2 0 1 0 .01 0zM2.5 20c.5-4 3-6 6.5-6s6 2 6.5 6M16 5a3 3 0 0 1 0 6M18 14.5c2 .9 3.2 2.7 3.5 5.5";
pub const DIE: Icon =
    "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 7l5 8.5H7zM12 2v5M20.7 17 17 15.5M3.3 17 7 15.5";
pub const PLUS: Icon = "M12 5v14M5 12h14";
pub const MINUS: Icon = "M5 12h14";
pub const CLOSE: Icon = "M6 6l12 12M18 6 6 18";
pub const CHECK: Icon = "M5 12.5l4.5 4.5L19 7.5";
pub const MORE: Icon = "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0";
pub const SHARE: Icon = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const DOWNLOAD: Icon = "M12 3v12M8 11l4 4 4-4M5 16v4h14v-4";
pub const COPY: Icon = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const PRINT: Icon = "M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z";
pub const BIN: Icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
pub const UNDO: Icon = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2";
pub const REDO: Icon = "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2";
pub const UP: Icon = "M6 12l6-6 6 6M6 18l6-6 6 6";
pub const SLIDERS: Icon = "M4 7h16M4 17h16M9 4v6M15 14v6";
pub const STRIKE: Icon = "M12 3a9 9 0 1 0 .01 0zM5.6 18.4 18.4 5.6";

pub fn of(game: Game) -> Icon {
    match game {
        Game::Atomic => ATOM,
        Game::Arcade => SWORD,
    }
}

pub fn icon(path: Icon) -> View {
    el("svg", "icon")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .child(el("path", "").attr("d", path))
}
