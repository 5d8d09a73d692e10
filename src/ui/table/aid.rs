//! Aid Another at the table: whether help helps, and then the helper's roll ahead of the roller's.

use super::shortlist::Shortlist;
use crate::{
    play::{Action, Actor, AidOffer, Effect, Ready},
    ui::{
        prelude::*,
        roller::{odds, result, throw},
    },
};

pub fn view(editor: Editor, shortlist: Shortlist, party: &[Actor], ready: &Ready) -> Option<View> {
    let name = &ready.actor.name;
    let card = card(&format!("Aid for {name}"));
    if let Some(aid) = &ready.aid {
        return Some(card.child(note(
            if aid.term.value > 0 { "good" } else { "bad" },
            &format!("{}. Now roll for {name}.", aid.summary()),
        )));
    }
    let offers = editor.evening().aid_offers(party, ready);
    let alone = ready.check.as_ref().ok()?.chance().filter(|_| !offers.is_empty())?;
    let hint = format!(
        "Alone: {alone}. One helper rolls first, as a Move Action, and must perceive the roller."
    );
    Some(
        card.child(p("hint", &hint))
            .child(shortlist.view("Helpers", offers.len(), &|index| row(editor, &offers[index]))),
    )
}

fn row(editor: Editor, offer: &AidOffer) -> View {
    let AidOffer { helper, check, chance, effect, .. } = offer;
    let tone = match effect {
        Effect::Helps => "good",
        Effect::Hurts => "bad",
        Effect::None | Effect::Spent => "",
    };
    let about = titled(&helper.name, &format!("{} {}", check.what, signed(check.terms.total())))
        .child(badge(tone, effect.name()));
    let offer = Box::new(offer.clone());
    let start = move || {
        let given = offer.clone();
        throw::d20(editor, &format!("{}: aid", offer.helper.name), move |die| {
            editor
                .act(&Action::Aided { offer: given.clone(), die })
                .iter()
                .for_each(|roll| result::announce(roll));
        });
    };
    el("li", "row").child(about).child(odds::bar(*chance)).child(
        button("", "Aid", start)
            .label(&format!("Aid with {}", helper.name))
            .idle_if(*effect == Effect::Spent),
    )
}
