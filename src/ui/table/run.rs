//! The Run tab: a called check, everyone's odds best first, and the tray.

use super::{aid, call, challenge, shortlist::Shortlist};
use crate::{
    document::Table,
    play::Ready,
    ui::{
        controls::buttons::pick,
        prelude::*,
        roller::{Roller, attempts, extras, odds},
    },
};

#[derive(Clone, Copy)]
pub struct Run {
    editor: Editor,
    roller: Roller,
    rollers: Shortlist,
    helpers: Shortlist,
}

impl Run {
    pub fn new(editor: Editor) -> Self {
        Self {
            editor,
            roller: Roller::new(editor),
            rollers: Shortlist::new(),
            helpers: Shortlist::new(),
        }
    }

    pub fn view(self, table: &Arc<Table>) -> View {
        let (editor, party, calling) = (self.editor, table.present(), self.editor.setup().calling);
        let ranked = editor.evening().ranked(&party, &calling.check);
        let chosen = ranked
            .iter()
            .find(|ready| Some(&ready.actor.id) == calling.roller.as_ref())
            .or(ranked.first());
        let rows = self.rollers.view("Odds, best first", ranked.len(), &|index| {
            self.row(&ranked[index], chosen == Some(&ranked[index]))
        });
        let main = div("sheet")
            .child(call::view(editor, table, &party, &calling.check))
            .child(card("Who should roll?").maybe(party.is_empty().then(super::nobody)).child(rows))
            .maybe(chosen.and_then(|ready| aid::view(editor, self.helpers, &party, ready)))
            .child(challenge::view(editor, table, &calling.check))
            .maybe(attempts::view(editor, &party));
        let tray = chosen.map(|ready| {
            let (rolled, options) = (
                ready.clone(),
                extras::modifiers(
                    &calling.check.modifiers,
                    extras::in_hand(editor),
                    &ready.actor.sheet,
                ),
            );
            self.roller.view(ready, options, move || self.roller.roll(rolled.clone()))
        });
        div("play").child(main).maybe(tray)
    }

    fn row(self, ready: &Ready, chosen: bool) -> View {
        let (id, name, rolled) = (ready.actor.id.clone(), &ready.actor.name, ready.clone());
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
                pick(chosen, move || {
                    self.editor.call(&|calling| calling.roller = Some(id.clone()))
                })
                .child(titled(name, &detail)),
            )
            .maybe(ready.check.as_ref().ok().and_then(|check| check.chance()).map(odds::bar))
            .child(
                tool("roll", icon::DIE, "Roll", move || self.roller.roll(rolled.clone()))
                    .label(&format!("Roll for {name}")),
            )
    }
}
