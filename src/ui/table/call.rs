//! The card on which the GM calls a check.

use crate::{
    document::Table,
    play::{Actor, CalledCheck, party},
    rules::game::{Call, Settings},
    ui::{self, prelude::*, transfer::share},
};

pub fn view(editor: Editor, table: &Arc<Table>, present: &[Actor], check: &CalledCheck) -> View {
    let ask = move |call: Call| editor.call(&|calling| calling.ask(call.clone()));
    let fields = match (&check.call, &table.settings) {
        (Call::Atomic(call), _) => {
            ui::atomic::call::fields(*call, Rc::new(move |call| ask(Call::Atomic(call))))
        }
        (Call::Arcade(call), Settings::Arcade(settings)) => ui::arcade::call::fields(
            call,
            party::on_offer(present, settings),
            Rc::new(move |call| ask(Call::Arcade(call))),
        ),
        _ => nothing(),
    };
    let (table, shown) = (table.clone(), check.clone());
    let name = field("Attempt")
        .placeholder("climb the city wall")
        .text(&check.name, move |name| editor.call(&|calling| calling.rename(name)));
    let show = tool("", icon::SHARE, "Show to players", move || share::check(&table, &shown));
    el("section", "card")
        .child(div("row apart").child(tag("h2", "Call a check")).child(show))
        .child(div("fields").child(name).child(fields))
}
