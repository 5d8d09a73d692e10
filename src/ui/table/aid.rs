//! Aid Another at the table: whether help helps, and then the helper's roll ahead of the roller's.

use super::shortlist::Shortlist;
use crate::{
    document::{NamedCall, Roll, Table},
    library::Place,
    rules::{atomic::aid, check::Check, game::Call, odds::Chance, order::best_first},
    ui::{
        prelude::*,
        roller::{Ready, odds, result, throw},
    },
};
use std::cmp::Ordering;

/// A helper's roll for one roller and one check.
#[derive(Clone)]
struct Given {
    roller: String,
    check: NamedCall,
    roll: Rc<Roll>,
    helpers_tier: i32,
    /// The id of the roll that used it.
    spent_on: String,
}

#[derive(Clone, Copy)]
pub struct Aid {
    given: State<Option<Rc<Given>>>,
    shortlist: Shortlist,
}

struct Advice<'a> {
    helper: &'a Rc<Character>,
    check: Check,
    chance: Chance,
}

impl Aid {
    pub fn new() -> Self {
        Self { given: State::new(None), shortlist: Shortlist::new() }
    }

    /// Aid that awaits this roller's die. Striking out either roll is reversed here.
    fn pending(self, ready: &Ready) -> Option<Rc<Given>> {
        let struck =
            |id: &str| app::read(|library| library.roll(id)).is_some_and(|roll| roll.struck);
        let given = self
            .given
            .get()
            .filter(|given| given.roller == ready.character.id && given.check == ready.call)?;
        (!struck(&given.roll.id) && (given.spent_on.is_empty() || struck(&given.spent_on)))
            .then_some(given)
    }

    pub fn apply(self, mut ready: Ready) -> Ready {
        if let Some((given, sheet)) = self.pending(&ready).zip(ready.character.sheet.atomic()) {
            ready.check = ready.check.map(|check| {
                check.with([aid::term(sheet, given.helpers_tier, given.roll.outcome.passes())])
            });
        }
        ready
    }

    pub fn spend(self, roll: &Roll) {
        if let Some(given) = self.given.get().filter(|given| given.roller == roll.character) {
            let still_stands = app::read(|library| library.roll(&given.spent_on))
                .is_some_and(|earlier| !earlier.struck);
            if !still_stands {
                self.given.set(Some(Rc::new(Given {
                    spent_on: roll.id.clone(),
                    ..Given::clone(&given)
                })));
            }
        }
    }

    /// Nothing where aid cannot be weighed: in Arcade, with no target, or with nobody else there.
    pub fn view(
        self,
        table: &Table,
        party: &[Rc<Character>],
        ready: &Ready,
        chosen: State<String>,
    ) -> Option<View> {
        let (roller, check) = (ready.character.sheet.atomic()?, ready.check.as_ref().ok()?);
        let (alone, name) = (check.chance().filter(|_| party.len() > 1)?, ready.character.title());
        let card = card(&format!("Aid for {name}"));
        if let Some(given) = self.pending(ready) {
            let (passed, helper) = (given.roll.outcome.passes(), &given.roll.throw.who);
            let effect = signed(aid::term(roller, given.helpers_tier, passed).value);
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
            Some((
                aid::helpers_check(sheet, &call, check),
                aid::chance(roller, check, sheet, &call),
            ))
        };
        let helpers = party.iter().filter(|helper| helper.id != ready.character.id);
        let advice = helpers.filter_map(|helper| {
            advise(helper).map(|(check, chance)| Advice { helper, check, chance })
        });
        let advice = best_first(advice.collect(), |advice| i64::from(advice.chance.in_400()));
        let hint = format!(
            "Alone: {alone}. One helper rolls first, as a Move Action, and must perceive the roller."
        );
        let rows = self.shortlist.view("Helpers", advice.len(), &|index| {
            self.row(table, ready, &advice[index], alone, chosen)
        });
        Some(card.child(p("hint", &hint)).child(rows))
    }

    fn row(
        self,
        table: &Table,
        ready: &Ready,
        advice: &Advice,
        alone: Chance,
        chosen: State<String>,
    ) -> View {
        let Advice { helper, check, chance } = advice;
        let spent = table.challenge().is_some_and(|challenge| challenge.has_aided(&helper.id));
        let (tone, verdict) = match chance.cmp(&alone) {
            _ if spent => ("", "Has aided this round"),
            Ordering::Greater => ("good", "Helps"),
            Ordering::Equal => ("", "No difference"),
            Ordering::Less => ("bad", "Makes it worse"),
        };
        let about =
            titled(helper.title(), &format!("{} {}", check.what, signed(check.terms.total())))
                .child(badge(tone, verdict));
        let (label, roll) = (
            format!("Aid with {}", helper.title()),
            Rc::new((Rc::clone(helper), check.clone(), ready.clone())),
        );
        let give = move || {
            let roll = roll.clone();
            chosen.set(roll.2.character.id.clone());
            throw::d20(&format!("{}: aid", roll.0.title()), move |die, entered| {
                self.give(&roll.0, &roll.1, &roll.2, die, entered)
            });
        };
        el("li", "row")
            .child(about)
            .child(odds::bar(*chance))
            .child(button("", "Aid", give).label(&label).idle_if(spent))
    }

    fn give(self, helper: &Character, check: &Check, ready: &Ready, die: i32, entered: bool) {
        let mut roll =
            Roll { table: ready.table.clone(), ..Roll::new(helper, check, die, entered) };
        roll.throw.what = format!("{} to aid {}", check.what, ready.character.title());
        if let Some((roll, sheet)) =
            app::write(|library| library.log_aid(roll, &ready.call)).zip(helper.sheet.atomic())
        {
            result::announce(&roll);
            let given = Given {
                roller: ready.character.id.clone(),
                check: ready.call.clone(),
                roll,
                helpers_tier: sheet.tier(),
                spent_on: String::new(),
            };
            self.given.set(Some(Rc::new(given)));
        }
    }
}
