//! The dice tray: odds beforehand, the roll, its result and the log. Both games and the GM use it.

pub mod attempts;
pub mod extras;
pub mod log;
pub mod odds;
pub mod result;
pub mod throw;

use super::{controls::terms, prelude::*};
use crate::{
    document::{NamedCall, Roll, Time},
    library::{Place, Refusal},
    rules::{arcade::damage::Damage, check::Check, names::joined},
};
use extras::Extras;

/// A roll as it stands before the die is thrown.
#[derive(Clone)]
pub struct Ready {
    pub character: Rc<Character>,
    /// The table that it is rolled at. Empty on a player's own sheet.
    pub table: String,
    pub call: NamedCall,
    /// The check, or why the character may not try it.
    pub check: Result<Check, Refusal>,
    pub damage: Option<Damage>,
}

impl Ready {
    /// `character`'s side of `call`, with the skills that are still open to them.
    pub fn new(character: &Rc<Character>, table: &str, call: NamedCall, extras: &Extras) -> Self {
        let allowed =
            app::read(|library| library.allowed(Place::of(table, &character.id), character, &call));
        let check = allowed.and_then(|allowed| {
            character
                .sheet
                .check(&allowed)
                .ok_or_else(|| "This check is for the other game.".to_owned())
        });
        let check = check.map(|check| check.with(extras.terms(&character.sheet)));
        Self { character: character.clone(), table: table.to_owned(), call, check, damage: None }
    }

    fn log(&self, check: &Check, die: i32, entered: bool) -> Option<Rc<Roll>> {
        app::write(|library| {
            let mut roll = Roll {
                table: self.table.clone(),
                ..Roll::new(&self.character, check, die, entered)
            };
            roll.damage =
                self.damage.as_ref().and_then(|damage| damage.roll(roll.outcome, library.dice()));
            library.log_check(roll, &self.character, &self.call)
        })
    }
}

#[derive(Clone, Copy)]
pub struct Roller {
    pub extras: State<Extras>,
    /// On a phone, whether the tray has risen over the sheet.
    risen: State<bool>,
    log_length: State<usize>,
    /// Rolls before this time are only in the log.
    since: Time,
}

impl Roller {
    pub fn new() -> Self {
        Self {
            extras: State::new(Extras::default()),
            risen: State::new(false),
            log_length: State::new(log::FIRST_PAGE),
            since: 0,
        }
    }

    /// A roller that shows no result until it has rolled, so that none is taken for its answer.
    pub fn fresh() -> Self {
        Self { since: app::quietly(|library| library.now()), ..Self::new() }
    }

    /// Rolls, logs and announces. One-roll modifiers clear, and `then` gets the roll.
    pub fn roll(self, ready: Ready, then: impl Fn(&Roll) + 'static) {
        self.roll_then(ready, Rc::new(then));
    }

    fn roll_then(self, ready: Ready, then: Rc<dyn Fn(&Roll)>) {
        let check = match ready.check.clone() {
            Ok(check) => check,
            Err(refusal) => return message::fail(&refusal),
        };
        throw::d20(&format!("{}: {}", ready.character.title(), check.what), move |die, entered| {
            if let Some(roll) = ready.log(&check, die, entered) {
                self.extras.set(Extras::default());
                result::announce(&roll);
                then(&roll);
            }
        });
    }

    /// The tray for `ready`, with the screen's own `options` and its way to `roll`.
    pub fn view(self, ready: &Ready, options: View, roll: impl Fn() + 'static) -> View {
        self.tray(ready, options, tool("primary", icon::DIE, "Roll d20", roll))
    }

    fn tray(self, ready: &Ready, options: View, roll: View) -> View {
        let place = Place::of(&ready.table, &ready.character.id);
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
                            .child(heading(ready))
                            .child(roll)
                            .child(div("tray-rise").child(rise)),
                    )
                    .child(
                        ready
                            .check
                            .as_ref()
                            .map_or_else(|refusal| p("refusal", refusal), odds::strip),
                    )
                    .child(result::latest(place, self.since)),
            )
            .child(
                div("tray-more")
                    .child(options)
                    .child(throw::own_dice())
                    .child(log::view(place, self.log_length)),
            )
    }
}

fn heading(ready: &Ready) -> View {
    let who = if ready.table.is_empty() { "" } else { ready.character.title() };
    let context = joined(&[who, &ready.call.name], " · ");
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
pub fn roll_button(what: &str, bonus: i32, ready: &Ready, roll: impl Fn() + 'static) -> View {
    let chance = match &ready.check {
        Ok(check) => check.chance().map(|chance| chance.to_string()).unwrap_or_default(),
        Err(_) => "closed".to_owned(),
    };
    let button = tool("roll", icon::DIE, &signed(bonus), roll)
        .label(&format!("Roll {what} {}", signed(bonus)));
    div("rolling").child(span("chance", &chance)).child(button)
}
