//! The dice tray: odds beforehand, the roll, its result and the log. Both games and the GM use it.

pub mod attempts;
pub mod extras;
pub mod log;
pub mod odds;
pub mod result;
pub mod throw;

use super::{controls::terms, prelude::*};
use crate::{
    play::{Action, Ready},
    rules::{id::RollId, names::joined},
};

#[derive(Clone, Copy)]
pub struct Roller {
    editor: Editor,
    /// On a phone, whether the tray has risen over the sheet.
    risen: State<bool>,
    log_length: State<usize>,
    /// A roll that is only in the log.
    old: State<Option<RollId>>,
}

impl Roller {
    pub fn new(editor: Editor) -> Self {
        Self {
            editor,
            risen: State::new(false),
            log_length: State::new(log::FIRST_PAGE),
            old: State::new(None),
        }
    }

    /// Shows no result until it has rolled, so that none is taken for its answer.
    pub fn freshen(self) {
        self.old.set(self.editor.evening().rolls.first().map(|roll| roll.id.clone()));
    }

    /// Rolls, logs and announces.
    pub fn roll(self, ready: Ready) {
        let whose = match &ready.check {
            Ok(check) => format!("{}: {}", ready.actor.name, check.what),
            Err(objection) => return message::fail(&objection.to_string()),
        };
        throw::d20(self.editor, &whose, move |die| {
            let action = app::quietly(|library| Action::rolled(ready.clone(), die, library.dice()));
            self.editor.act(&action).iter().for_each(|roll| result::announce(roll));
        });
    }

    /// The tray for `ready`, with the screen's own `options` and its way to `roll`.
    pub fn view(self, ready: &Ready, options: View, roll: impl Fn() + 'static) -> View {
        self.tray(ready, options, tool("primary", icon::DIE, "Roll d20", roll))
    }

    fn tray(self, ready: &Ready, options: View, roll: View) -> View {
        let editor = self.editor;
        let risen = self.risen.get();
        let rise =
            icon_button(icon::SLIDERS, "Roll options and log", move || self.risen.set(!risen))
                .attr("aria-expanded", if risen { "true" } else { "false" });
        el("aside", if risen { "tray risen" } else { "tray" })
            .label("Roller")
            .child(
                div("tray-top")
                    .child(
                        div("tray-head")
                            .child(heading(editor, ready))
                            .child(roll)
                            .child(div("tray-rise").child(rise)),
                    )
                    .child(ready.check.as_ref().map_or_else(
                        |objection| {
                            nothing().child(p("refusal", &objection.to_string())).child(button(
                                "",
                                "Something else",
                                move || editor.call(&|calling| calling.something_else()),
                            ))
                        },
                        odds::strip,
                    ))
                    .child(result::latest(editor, self.old.get().as_ref())),
            )
            .child(
                div("tray-more")
                    .child(options)
                    .child(throw::own_dice(editor))
                    .child(log::view(editor, self.log_length)),
            )
    }
}

fn heading(editor: Editor, ready: &Ready) -> View {
    let who = if editor.is_table() { ready.actor.name.as_str() } else { "" };
    let context = joined(&[who, &ready.called.name], " · ");
    let heading = el("h2", "").maybe((!context.is_empty()).then(|| span("detail", &context)));
    let Ok(check) = ready.check.clone() else {
        return heading.text("No second try");
    };
    let (text, against) = (
        format!("{} {}", check.what, signed(check.terms.total())),
        check.target.as_ref().map(|target| format!("vs {}", target.label)),
    );
    let open = move || {
        terms::explain(
            &check.what,
            vec![terms::Sum::bonus("Added to the die", check.terms.clone())],
            String::new(),
        )
    };
    heading.child(
        terms::explained("", open)
            .child(span("", &text))
            .text(" ")
            .maybe(against.map(|text| span("against", &text))),
    )
}

/// The button that rolls `what` in one tap, with the odds beside it.
pub fn roll_button(what: &str, usual: i32, ready: &Ready, roll: impl Fn() + 'static) -> View {
    let chance = match &ready.check {
        Ok(check) => check.chance().map(|chance| chance.to_string()).unwrap_or_default(),
        Err(_) => "closed".to_owned(),
    };
    let bonus = ready.check.as_ref().map_or(usual, |check| check.terms.total());
    let button = tool("roll", icon::DIE, &signed(bonus), roll)
        .label(&format!("Roll {what} {}", signed(bonus)));
    div("rolling").child(span("chance", &chance)).child(button)
}
