//! A check that the GM has shown, ready to roll on a player's device.

use crate::{
    document::{Kind, Record, link::SharedCheck},
    library::Place,
    rules::check::Check,
    ui::{
        controls::blocks::banner,
        prelude::*,
        records,
        roller::{Ready, Roller, attempts, extras},
    },
};

pub fn view(shared: SharedCheck, copy: View) -> View {
    let (game, roller) = (shared.check.call.game(), Roller::fresh());
    let mut candidates = app::read(|library| library.list(Kind::Character));
    candidates.retain(|record| record.game() == Some(game));
    let chosen = State::new(obvious(&candidates, &shared.table.id));
    let call = shared.check.call.summary().replace(", no target", "");
    let head = banner(
        icon::DIE,
        crate::rules::names::or(&shared.check.name, "Your roll"),
        &format!("{} calls for {call}", shared.table.name),
    );
    let body = move || {
        let character = chosen.get().and_then(|id| app::read(|library| library.character(&id)));
        let options = candidates.iter().map(|record| {
            (
                record.title().to_owned(),
                character.as_ref().is_some_and(|chosen| chosen.id == record.id()),
            )
        });
        let ids: Vec<_> = candidates.iter().map(|record| record.id().to_owned()).collect();
        let who = match candidates.len() {
            0 => Some(
                note("", &format!("There is no {} character on this device yet.", game.name()))
                    .child(link("button", &Route::New(Some(game))).text("Make one")),
            ),
            1 => None,
            _ => Some(chips("Which character rolls?", options, move |index| {
                chosen.set(Some(ids[index].clone()))
            })),
        };
        nothing().maybe(who).maybe(character.map(|character| tray(roller, &shared, &character)))
    };
    themed("stack narrow", game).child(head).child(live(body)).child(copy)
}

/// The only character who plays at that table, or else the only one of the game.
fn obvious(candidates: &[Record], table: &str) -> Option<String> {
    let seated: Vec<_> = candidates
        .iter()
        .filter(|record| {
            record
                .character()
                .and_then(|character| character.table.as_ref())
                .is_some_and(|at| at.id == table)
        })
        .collect();
    match (seated.as_slice(), candidates) {
        (&[only], _) | (_, [only]) => Some(only.id().to_owned()),
        _ => None,
    }
}

fn tray(roller: Roller, shared: &SharedCheck, character: &Rc<Character>) -> View {
    let mut ready = Ready::new(character, "", shared.check.clone(), &roller.extras.get());
    if shared.hidden {
        ready.check = ready.check.map(Check::hidden);
    }
    let options = nothing()
        .child(extras::modifiers(roller.extras, &character.sheet))
        .maybe(character.sheet.atomic().map(|sheet| extras::aid(roller.extras, sheet)));
    let rolled = ready.clone();
    nothing()
        .child(
            link("", &records::home(&Record::Character(character.clone())))
                .text(&format!("Rolling as {}", character.title())),
        )
        .child(roller.view(&ready, options, move || roller.roll(rolled.clone(), |_| ())))
        .maybe(attempts::view(Place::Sheet(&character.id), std::slice::from_ref(character)))
}
