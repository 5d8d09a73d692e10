//! The searchable rules reference. The search is in the address, so it can be bookmarked.

use crate::{
    rules::{
        game::Game,
        reference::{self, Entry, Topic},
    },
    ui::prelude::*,
};

pub fn view() -> View {
    div("stack").child(tag("h1", "Rules")).child(live(results)).child(
        card("Credits")
            .child(p("", "The Atomic RPG System is the work of its authors at atomicrpgsystem.com. Tabletop Arcade is a draft by DecisionParalysis, published on GM Binder."))
            .child(p("", "Skillwright is unofficial. The names and numbers are theirs, and the wording and the rulings are ours.")),
    )
}

fn results() -> View {
    let Route::Rules(only, query) = app().route.get() else { return nothing() };
    let games = Game::ALL.iter().filter(|&&game| only.is_none_or(|only| only == game));
    let found: Vec<_> = games
        .map(|&game| (game, reference::search(game, &query)))
        .filter(|(_, topics)| !topics.is_empty())
        .collect();
    let entries: usize =
        found.iter().flat_map(|(_, topics)| topics).map(|topic| topic.entries.len()).sum();
    let section = |(game, topics): &(Game, Vec<Topic>)| {
        themed("stack", *game)
            .key(game.name())
            .child(el("h2", "game-title").text(game.title()))
            .child(div("topics").children(topics.iter().map(topic)))
    };
    let choices = [None, Some(Game::Atomic), Some(Game::Arcade)];
    let (options, kept) = (
        choices.map(|game| (game.map_or("Both", Named::name).to_owned(), game == only)),
        query.clone(),
    );
    let search = field("Search the rules")
        .placeholder("sneak, lie, aid, critical…")
        .search(&query, move |query| Route::Rules(only, query.into()).rewrite());
    nothing()
        .child(div("row ends").child(search).child(chips("Game", options, move |index| {
            Route::Rules(choices[index], kept.clone()).rewrite()
        })))
        .child(
            p(
                "hint",
                &if entries == 0 {
                    "Nothing matches. Try one short word, such as “climb”.".to_owned()
                } else {
                    format!("{entries} found")
                },
            )
            .attr("role", "status"),
        )
        .children(found.iter().map(section))
}

fn topic(topic: &Topic) -> View {
    let entry = |Entry { term, answer, text }: &Entry| {
        div("")
            .child(
                el("dt", "")
                    .text(term)
                    .text(" ")
                    .maybe((!answer.is_empty()).then(|| badge("", answer))),
            )
            .child(tag("dd", text))
    };
    el("section", "card")
        .child(tag("h3", topic.title))
        .child(el("dl", "").children(topic.entries.iter().map(entry)))
}
