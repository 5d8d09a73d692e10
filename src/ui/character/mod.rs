//! A character's screen, in Play or Build mode.

pub mod builder;
pub mod paper;
pub mod problems;

use super::{
    arcade, atomic, controls::blocks::banner, prelude::*, records, roller::Roller, screens,
    transfer::share,
};
use crate::rules::game::Sheet;

pub fn screen(id: String) -> View {
    let editor = Editor::new(Place::Sheet(id.as_str().into()));
    let roller = Roller::new(editor);
    let (atomic_play, arcade_play) =
        (atomic::play::Play::new(editor, roller), arcade::play::Play::new(editor, roller));
    let atomic_build = atomic::build::Build::new(editor);
    live(move || {
        let Some(character) = app::read(|library| library.character(&editor.id())) else {
            return screens::dead_end(
                "No such character",
                "This character is not on this device, or is in the bin. To send one elsewhere, use its Share button.",
            );
        };
        let mode =
            if let Route::Character(_, mode) = app().route.get() { mode } else { Mode::Play };
        let body = match (mode, &character.sheet) {
            (Mode::Play, Sheet::Atomic(sheet)) => atomic_play.view(&character, sheet),
            (Mode::Play, Sheet::Arcade(sheet)) => arcade_play.view(&character, sheet),
            (Mode::Build, Sheet::Atomic(sheet)) => atomic_build.view(&character, sheet),
            (Mode::Build, Sheet::Arcade(sheet)) => arcade::build::view(editor, &character, sheet),
        };
        themed("", character.sheet.game())
            .child(
                div("on-screen")
                    .child(head(&character).child(tools(&character, mode)))
                    .child(body.key(mode.name())),
            )
            .maybe(paper::view(&character))
    })
}

pub fn head(character: &Character) -> View {
    let table =
        character.table.as_ref().map(|table| format!(" · {}", table.name)).unwrap_or_default();
    banner(
        icon::of(character.sheet.game()),
        character.title(),
        &(character.sheet.summary() + &table),
    )
}

fn tools(character: &Arc<Character>, mode: Mode) -> View {
    let switch = |&to: &Mode| {
        let route = Route::Character(character.id.to_string(), to);
        button("", to.name(), move || {
            if to != mode {
                route.clone().go()
            }
        })
        .pressed(to == mode)
    };
    let shared = character.clone();
    div("banner-tools")
        .child(records::saving_state())
        .child(
            div("segments")
                .attr("role", "group")
                .label("Mode")
                .children(Mode::ALL.iter().map(switch)),
        )
        .child(tool("", icon::SHARE, "Share", move || share::character(&shared)))
        .child(records::more(&Authored::Character(character.clone())))
}

/// The whole sheet, with nothing that rolls or edits.
pub fn read_only(character: &Character) -> View {
    let body = match &character.sheet {
        Sheet::Atomic(sheet) => atomic::sheet::view(sheet, None),
        Sheet::Arcade(sheet) => arcade::sheet::view(sheet, None),
    };
    div("sheet").child(body).maybe(problems::digest(character)).maybe(notes(character))
}

pub fn notes(character: &Character) -> Option<View> {
    (!character.notes.is_empty())
        .then(|| card("Notes").child(p("notes", &character.notes).attr("dir", "auto")))
}

/// A sheet in Play mode, beside its tray.
pub fn in_play(character: &Character, sheet: View, tray: View) -> View {
    div("play")
        .child(
            div("sheet").maybe(problems::reminder(character)).child(sheet).maybe(notes(character)),
        )
        .child(tray)
}
