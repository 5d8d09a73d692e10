//! The GM's list of tables.

use crate::{
    document::{Kind, Table},
    rules::game::{Game, Settings},
    ui::{prelude::*, records},
};

pub fn view() -> View {
    let new = |&game: &Game| {
        let start = move || records::create_and_open(Table::new(Settings::new(game)).into(), true);
        tool("primary", icon::of(game), &format!("New {} table", game.name()), start)
            .attr("data-game", game.name())
    };
    div("stack")
        .child(tag("h1", "Tables"))
        .child(p("lead", "For the GM: invite players with one link, see who should roll, and know the odds before they do."))
        .child(div("actions").children(Game::ALL.iter().map(new)))
        .child(live(|| records::list(Kind::Table, "No tables yet. Make one, then send its link to your players.")))
}
