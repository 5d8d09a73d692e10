//! Aid Another at the table: whether help helps, and then the helper's roll ahead of the roller's.

use super::shortlist::Shortlist;
use crate::{
    document::{Aiding, Roll, Table},
    library::Place,
    rules::{
        atomic::aid, breakdown::Breakdown, check::Check, game::Call, odds::Chance,
        order::best_first,
    },
    ui::{
        prelude::*,
        roller::{Ready, odds, result, throw},
    },
};
use std::cmp::Ordering;

/// A helper's own check, for the roll that it would aid.
struct Offer {
    helper: Rc<Character>,
    check: Check,
    ready: Ready,
}

struct Advice<'a> {
    helper: &'a Rc<Character>,
    check: Check,
    chance: Chance,
}

/// The roll among `waiting` that was made for this roller and this check, with what it adds.
fn given<'a>(waiting: &'a [Rc<Roll>], ready: &Ready) -> Option<(&'a Roll, &'a Breakdown)> {
    waiting.iter().find_map(|roll| {
        let aids = roll
            .aids
            .as_ref()
            .filter(|aids| aids.character == ready.character.id && aids.call == ready.call.call)?;
        Some((&**roll, &aids.terms))
    })
}

pub fn with_aid(mut ready: Ready, waiting: &[Rc<Roll>]) -> Ready {
    if let Some((_, terms)) = given(waiting, &ready) {
        ready.check = ready.check.map(|check| check.with(terms.0.clone()));
    }
    ready
}

/// Nothing where aid cannot be weighed: in Arcade, with no target, or with nobody else there.
pub fn view(
    shortlist: Shortlist,
    table: &Table,
    party: &[Rc<Character>],
    ready: &Ready,
    waiting: &[Rc<Roll>],
    chosen: State<Option<String>>,
) -> Option<View> {
    let (roller, check) = (ready.character.sheet.atomic()?, ready.check.as_ref().ok()?);
    let (alone, name) = (check.chance().filter(|_| party.len() > 1)?, ready.character.title());
    let card = card(&format!("Aid for {name}"));
    if let Some((roll, terms)) = given(waiting, ready) {
        let (passed, helper, effect) =
            (roll.outcome.passes(), &roll.throw.who, signed(terms.total()));
        return Some(card.child(note(
            if passed { "good" } else { "bad" },
            &format!("{helper}'s aid gives {effect}. Now roll for {name}."),
        )));
    }
    let advise = |helper: &Character| {
        let Call::Atomic(call) =
            app::read(|library| library.allowed(Place::Table(&table.id), helper, &ready.call))
                .ok()?
        else {
            return None;
        };
        let sheet = helper.sheet.atomic()?;
        Some((aid::helpers_check(sheet, &call, check), aid::chance(roller, check, sheet, &call)))
    };
    let helpers = party.iter().filter(|helper| helper.id != ready.character.id);
    let advice = helpers.filter_map(|helper| {
        advise(helper).map(|(check, chance)| Advice { helper, check, chance })
    });
    let advice = best_first(advice.collect(), |advice| i64::from(advice.chance.in_400()));
    let hint = format!(
        "Alone: {alone}. One helper rolls first, as a Move Action, and must perceive the roller."
    );
    let rows = shortlist
        .view("Helpers", advice.len(), &|index| row(table, ready, &advice[index], alone, chosen));
    Some(card.child(p("hint", &hint)).child(rows))
}

fn row(
    table: &Table,
    ready: &Ready,
    advice: &Advice,
    alone: Chance,
    chosen: State<Option<String>>,
) -> View {
    let Advice { helper, check, chance } = advice;
    let spent = table.challenge().is_some_and(|challenge| challenge.has_aided(&helper.id));
    let (tone, verdict) = match chance.cmp(&alone) {
        _ if spent => ("", "Has aided this round"),
        Ordering::Greater => ("good", "Helps"),
        Ordering::Equal => ("", "No difference"),
        Ordering::Less => ("bad", "Makes it worse"),
    };
    let about = titled(helper.title(), &format!("{} {}", check.what, signed(check.terms.total())))
        .child(badge(tone, verdict));
    let label = format!("Aid with {}", helper.title());
    let offer =
        Rc::new(Offer { helper: Rc::clone(helper), check: check.clone(), ready: ready.clone() });
    let start = move || {
        let offer = offer.clone();
        chosen.set(Some(offer.ready.character.id.clone()));
        throw::d20(&format!("{}: aid", offer.helper.title()), move |die, entered| {
            give(&offer, die, entered)
        });
    };
    el("li", "row")
        .child(about)
        .child(odds::bar(*chance))
        .child(button("", "Aid", start).label(&label).idle_if(spent))
}

fn give(Offer { helper, check, ready }: &Offer, die: i32, entered: bool) {
    let Some((roller, helpers_sheet)) = ready.character.sheet.atomic().zip(helper.sheet.atomic())
    else {
        return;
    };
    let mut roll = Roll { table: ready.table.clone(), ..Roll::new(helper, check, die, entered) };
    roll.throw.what = format!("{} to aid {}", check.what, ready.character.title());
    let terms = Breakdown(vec![aid::term(roller, helpers_sheet.tier(), roll.outcome.passes())]);
    roll.aids = Some(Aiding {
        character: ready.character.id.clone(),
        call: ready.call.call.clone(),
        terms,
    });
    if let Some(roll) = app::write(|library| library.log_aid(roll, &ready.call)) {
        result::announce(&roll);
    }
}
