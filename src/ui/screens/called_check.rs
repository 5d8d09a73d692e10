//! A check that the GM has shown, ready to roll on a player's device.

use crate::{
    document::link::SharedCheck,
    play::{CalledCheck, Modifiers},
    ui::{
        controls::blocks::banner,
        prelude::*,
        records,
        roller::{Roller, attempts, extras},
    },
};

pub fn view(shared: SharedCheck, copy: View) -> View {
    let game = shared.check.call.game();
    let mut candidates = app::read(|library| library.characters());
    candidates.retain(|character| character.sheet.game() == game);
    let chosen =
        State::new(shared.obvious_roller(&candidates).map(|character| character.id.clone()));
    let (call, modifiers) =
        (shared.check.call.summary(), State::new(shared.check.modifiers.clone()));
    let seats: Vec<_> = candidates
        .iter()
        .map(|character| Editor::new(Place::Sheet(character.id.clone())))
        .map(|editor| (editor, Roller::new(editor)))
        .collect();
    seats.iter().for_each(|(_, roller)| roller.freshen());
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
                character.as_ref().is_some_and(|chosen| chosen.id == record.id),
            )
        });
        let ids: Vec<_> = candidates.iter().map(|record| record.id.clone()).collect();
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
        nothing().maybe(who).maybe(character.and_then(|character| {
            let seat = seats
                .iter()
                .find(|(editor, _)| editor.place() == Place::Sheet(character.id.clone()))?;
            Some(tray(*seat, modifiers, &shared, &character))
        }))
    };
    themed("stack narrow", game).child(head).child(live(body)).child(copy)
}

fn tray(
    (editor, roller): (Editor, Roller),
    modifiers: State<Modifiers>,
    shared: &SharedCheck,
    character: &Character,
) -> View {
    let (actor, now) = (shared.actor(character), modifiers.get());
    let ready = editor
        .evening()
        .ready(&actor, &CalledCheck { modifiers: now.clone(), ..shared.check.clone() })
        .for_player();
    let change = move |change: &dyn Fn(&mut Modifiers)| modifiers.update(change);
    let options = nothing()
        .child(extras::modifiers(&now, change, &actor.sheet))
        .maybe(actor.sheet.atomic().map(|sheet| extras::aid(&now, change, sheet)));
    let rolled = ready.clone();
    nothing()
        .child(
            link("", &records::route(editor.place(), false))
                .text(&format!("Rolling as {}", character.title())),
        )
        .child(roller.view(&ready, options, move || roller.roll(rolled.clone())))
        .maybe(attempts::view(editor, &[actor]))
}
