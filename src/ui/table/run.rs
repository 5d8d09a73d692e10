//! The Run tab: a called check, everyone's odds best first, and the tray.

use super::{
    aid::{self, with_aid},
    call, challenge,
    shortlist::Shortlist,
};
use crate::{
    browser::storage,
    document::{NamedCall, Table},
    library::Place,
    rules::{game::Call, order::best_first},
    ui::{
        controls::buttons::pick,
        prelude::*,
        roller::{Ready, Roller, attempts, extras, odds},
    },
};

#[derive(Clone, Copy)]
pub struct Run {
    editor: Editor,
    roller: Roller,
    check: State<Option<NamedCall>>,
    /// The id of the chosen roller. Until there is one, it is whoever was just aided or has the best
    /// odds.
    chosen: State<Option<String>>,
    rollers: Shortlist,
    helpers: Shortlist,
}

impl Run {
    pub fn new(editor: Editor) -> Self {
        Self {
            editor,
            roller: Roller::new(),
            check: State::new(storage::check_in_hand(&editor.id())),
            chosen: State::new(None),
            rollers: Shortlist::new(),
            helpers: Shortlist::new(),
        }
    }

    pub fn view(self, table: &Rc<Table>) -> View {
        let check = self.check.get().filter(|check| check.call.game() == table.settings.game());
        let check = check
            .unwrap_or_else(|| NamedCall { name: String::new(), call: Call::new(&table.settings) });
        let set: Rc<dyn Fn(NamedCall)> = Rc::new(move |check| {
            storage::keep_in_hand(&self.editor.id(), &check);
            self.check.set(Some(check));
        });
        let (party, extras) = (table.present(), self.roller.extras.get());
        let waiting = app::read(|library| library.waiting_aid(&table.id));
        let ready = |character: &Rc<Character>| {
            with_aid(Ready::new(character, &table.id, check.clone(), &extras), &waiting)
        };
        let ranked = best_first(party.iter().map(ready).collect(), prospects);
        let aided =
            waiting.last().and_then(|roll| roll.aids.as_ref()).map(|aids| aids.character.clone());
        let chosen_id = self.chosen.get().or(aided).unwrap_or_default();
        let chosen = ranked.iter().find(|ready| ready.character.id == chosen_id).or(ranked.first());
        let rows = self.rollers.view("Odds, best first", ranked.len(), &|index| {
            let ready = &ranked[index];
            self.row(ready, chosen.is_some_and(|chosen| chosen.character.id == ready.character.id))
        });
        let main = div("sheet")
            .child(call::view(table, &check, set.clone()))
            .child(card("Who should roll?").maybe(party.is_empty().then(super::nobody)).child(rows))
            .maybe(chosen.and_then(|ready| {
                aid::view(self.helpers, table, &party, ready, &waiting, self.chosen)
            }))
            .child(challenge::view(self.editor, table, &check, &set))
            .maybe(attempts::view(Place::Table(&table.id), &party));
        let tray = chosen.map(|ready| {
            let rolled = ready.clone();
            self.roller.view(
                ready,
                extras::modifiers(self.roller.extras, &ready.character.sheet),
                move || self.roll(&rolled),
            )
        });
        div("play").child(main).maybe(tray)
    }

    fn roll(self, ready: &Ready) {
        self.chosen.set(Some(ready.character.id.clone()));
        self.roller.roll(ready.clone(), |_| ());
    }

    fn row(self, ready: &Ready, chosen: bool) -> View {
        let (id, name, rolled) =
            (ready.character.id.clone(), ready.character.title(), ready.clone());
        let detail = match &ready.check {
            Ok(check) => {
                let against = check
                    .target
                    .as_ref()
                    .map(|target| format!(" vs {}", target.label))
                    .unwrap_or_default();
                format!("{} {}{against}", check.what, signed(check.terms.total()))
            }
            Err(_) => "Already failed this".to_owned(),
        };
        el("li", "row")
            .child(
                pick(chosen, move || self.chosen.set(Some(id.clone())))
                    .child(titled(name, &detail)),
            )
            .maybe(ready.check.as_ref().ok().and_then(|check| check.chance()).map(odds::bar))
            .child(
                tool("roll", icon::DIE, "Roll", move || self.roll(&rolled))
                    .label(&format!("Roll for {name}")),
            )
    }
}

/// Orders rollers by their chance and then by their bonus, with those who may not try last.
fn prospects(ready: &Ready) -> i64 {
    ready.check.as_ref().map_or(i64::MIN, |check| {
        (i64::from(check.chance().map_or(0, |chance| chance.in_400())) << 32)
            + i64::from(check.terms.total())
    })
}
