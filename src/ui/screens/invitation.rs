//! A table's link, as a player sees it.

use crate::{
    document::Invite,
    library::Edit,
    rules::{fact::Facts, game::Sheet},
    ui::{
        character::problems,
        controls::{blocks::banner, changes},
        prelude::*,
        records,
    },
};

pub fn view(invite: Invite) -> View {
    let (game, invite) = (invite.settings.game(), Arc::new(invite));
    let mut facts = Facts::default();
    invite.settings.describe(&mut facts);
    let settings = el("ul", "rows")
        .children(facts.0.iter().map(|(label, value)| el("li", "row").child(titled(label, value))));
    let mut fresh = Character::new(&invite.settings);
    fresh.join(&invite);
    let fresh = Authored::from(fresh);
    let start = tool("primary", icon::PLUS, "Start a character for this table", move || {
        records::create_and_open(fresh.clone(), true)
    });
    let offer = |character: &Arc<Character>| {
        let (chosen, invite) = (character.clone(), invite.clone());
        button("", &format!("Apply to {}", character.title()), move || confirm(&chosen, &invite))
    };
    let held = app::read(|library| library.characters());
    let offers: Vec<_> =
        held.iter().filter(|character| character.sheet.game() == game).map(offer).collect();
    themed("stack narrow", game)
        .child(banner(
            icon::PARTY,
            &invite.table.name,
            &format!("You are invited to play {}", game.title()),
        ))
        .child(card("The table's settings").child(settings).child(start))
        .maybe(
            (!offers.is_empty())
                .then(|| card("Or bring a character").child(div("menu").children(offers))),
        )
}

fn confirm(character: &Arc<Character>, invite: &Arc<Invite>) {
    let (before, invite) = (character.clone(), invite.clone());
    dialog::open(&format!("What changes for {}", character.title()), move || {
        let mut after = Character::clone(&before);
        after.join(&invite);
        let changed = with_budget(&before).changes_to(&with_budget(&after));
        let (id, invite) = (before.id.clone(), invite.clone());
        let apply = move || {
            if app::write(|library| {
                library.edit_character(&id, Edit::new("joining a table"), |character| {
                    character.join(&invite)
                })
            })
            .is_some()
            {
                Route::Character(id.to_string(), Mode::Build).go();
            }
        };
        nothing()
            .child(if changed.is_empty() {
                p("", "Nothing changes.")
            } else {
                changes::table("Now", "At this table", &changed)
            })
            .maybe(problems::digest(&after))
            .child(div("actions pinned").child(button("primary", "Apply these settings", apply)))
    });
}

fn with_budget(character: &Character) -> Facts {
    let mut facts = character.facts();
    match &character.sheet {
        Sheet::Atomic(sheet) => facts.number("Skill Points left", sheet.skill_points_left()),
        Sheet::Arcade(sheet) => facts.number("Points spent", sheet.spent().total()),
    }
    facts
}
