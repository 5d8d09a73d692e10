use skillwright::rules::{game::Game, reference::search};

fn terms(game: Game, query: &str) -> Vec<String> {
    search(game, query)
        .into_iter()
        .flat_map(|topic| topic.entries)
        .map(|entry| entry.term)
        .collect()
}

#[test]
fn a_search_says_what_to_roll() {
    assert_eq!(terms(Game::Atomic, " SNEAK "), ["Athletics", "Subterfuge"]);
    assert_eq!(terms(Game::Arcade, "sneak"), ["Stealth"]);
    assert_eq!(
        terms(Game::Atomic, "lie"),
        ["Subterfuge", "Lie convincingly", "Fixed 20 (Difficult)"]
    );
    assert_eq!(terms(Game::Arcade, "quarterstaff"), ["Blunt Weapons", "Polearms"]);
    assert_eq!(terms(Game::Atomic, "zeppelin"), [""; 0]);
}

#[test]
fn ordinary_words_find_their_skill() {
    let cases = [
        ("sneaking", "Subterfuge", "Stealth"),
        ("hiding", "Subterfuge", "Stealth"),
        ("lying", "Subterfuge", "Social checks"),
        ("pick a lock", "Subterfuge", "Infiltration"),
        ("steal", "Subterfuge", "Sleight of Hand"),
        ("bribe", "Social", "Social checks"),
        ("climbing", "Athletics", "Athletics"),
    ];
    for (query, atomic, arcade) in cases {
        for (game, term) in [(Game::Atomic, atomic), (Game::Arcade, arcade)] {
            assert!(terms(game, query).iter().any(|found| found == term), "{query}");
        }
    }
}
