//! The searchable rules reference. The search is in the address, so it can be bookmarked.

use crate::{
    rules::reference::{self, Entry, Topic},
    ui::prelude::*,
};

#[component]
pub fn RulesScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let search = move || match router.route.get() {
        Route::Rules(only, query) => Some(Search { only, query }),
        _ => None,
    };
    view! {
        <IfSome value=search let:search>
            <RulesSearch search />
        </IfSome>
    }
}

#[derive(Clone, PartialEq)]
struct Search {
    /// `None` to search every game.
    only: Option<Game>,
    query: String,
}

#[component]
fn RulesSearch(search: Memo<Search>) -> impl IntoView {
    let router = expect_context::<Router>();
    let only = move || search.read().only;
    let query = move || search.get().query;
    let found = Memo::new(move |_| {
        let mut found = Vec::new();
        for &game in Game::ALL {
            if only().is_none_or(|only| only == game) {
                found.push((game, reference::search(game, &query())));
            }
        }
        found.retain(|(_, topics)| !topics.is_empty());
        found
    });
    let result_count = move || {
        let found = found.read();
        let topics = found.iter().flat_map(|(_, topics)| topics);
        match topics.map(|topic| topic.entries.len()).sum::<usize>() {
            0 => "Nothing matches. Try one short word, such as “climb”.".to_owned(),
            entries => format!("{entries} found"),
        }
    };
    let chip = move |game: Option<Game>| {
        view! {
            <Chip
                text=game.map_or("Both", Named::name)
                pressed=move || only() == game
                on_press=move || router.rewrite(Route::Rules(game, query()))
            />
        }
    };
    view! {
        <div class="stack">
            <ScreenTitle text="Rules" />
            <div class="row ends">
                <TextField
                    label="Search the rules"
                    kind="search"
                    placeholder="sneak, lie, aid, critical…"
                    value=query
                    on_change=move |query| router.rewrite(Route::Rules(only(), query))
                />
                <div class="chips" role="group" aria-label="Game">
                    {chip(None)}
                    {Game::ALL.iter().map(|&game| chip(Some(game))).collect_view()}
                </div>
            </div>
            <p class="hint" role="status">
                {result_count}
            </p>
            <For
                each=move || found.get()
                key=Clone::clone
                children=|(game, topics)| view! { <GameTopics game topics /> }
            />
            <Card title="Credits">
                <p>
                    "The Atomic RPG System is the work of its authors at atomicrpgsystem.com. Tabletop Arcade is a draft by DecisionParalysis, published on GM Binder."
                </p>
                <p>
                    "Skillwright is unofficial. The names and numbers are theirs, and the wording and the rulings are ours. The icons are Lucide's."
                </p>
            </Card>
        </div>
    }
}

#[component]
fn GameTopics(game: Game, topics: Vec<Topic>) -> impl IntoView {
    let entry = |Entry { term, answer, text }| {
        view! {
            <div>
                <dt>
                    {term} " "
                    {(!answer.is_empty()).then(|| view! { <span class="badge">{answer}</span> })}
                </dt>
                <dd>{text}</dd>
            </div>
        }
    };
    let topic = move |Topic { title, entries }| {
        view! {
            <section class="card">
                <h3>{title}</h3>
                <dl>{entries.into_iter().map(entry).collect_view()}</dl>
            </section>
        }
    };
    let colour = match game {
        Game::Atomic => "Teal",
        Game::Arcade => "Rose",
    };
    view! {
        <div class="stack" data-colour=colour>
            <div class="row apart">
                <h2 class="game-title">{game.title()}</h2>
                <HowToPlay game />
            </div>
            <div class="topics">{topics.into_iter().map(topic).collect_view()}</div>
        </div>
    }
}
