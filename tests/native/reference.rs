//! The rules search and the skill picker.

use skillwright::rules::{
    arcade::Settings,
    game::Game,
    id::Listed,
    reference::{search, skill_offers, topics},
};

fn terms(game: Game, query: &str) -> Vec<String> {
    search(game, query)
        .into_iter()
        .flat_map(|topic| topic.entries)
        .map(|entry| entry.term)
        .collect()
}

fn offers(typed: &str) -> Vec<String> {
    skill_offers(&Settings::default(), typed, None).listed.iter().map(Listed::title).collect()
}

#[rustfmt::skip]
const TASKS: &[(&str, &str, &str)] = &[
    ("climb a wall", "Athletics", "Athletics"),
    ("what do I roll to sneak past a guard?", "Subterfuge", "Stealth"),
    ("tell a lie", "Subterfuge", "Social checks"),
    ("lying", "Subterfuge", "Social checks"),
    ("swim across a river", "Athletics", "Athletics"),
    ("search a room", "Perception", "Investigation"),
    ("calm a horse", "Nature", "Animal Handling"),
    ("calm the crowd", "Social", "Social checks"),
    ("track", "Nature", "Survival"),
    ("initiative", "Turn order", "Turn order"),
    ("who goes first", "Turn order", "Turn order"),
    ("tell if someone is lying", "Social", "Social checks"),
    ("follow someone", "Subterfuge", "Stealth"),
    ("grab someone", "Athletics", "Unarmed"),
    ("tracking a wolf", "Nature", "Survival"),
    ("find food", "Nature", "Survival"),
    ("haggle", "Social", "Appraisal"),
    ("listen at the door", "Perception", "Investigation"),
    ("bandage", "Scholar", "Medicine"),
    ("first aid", "Scholar", "Medicine"),
    ("heal", "Scholar", "Medicine"),
    ("defense", "Defenses", "Attacks"),
    (" HIDING ", "Subterfuge", "Stealth"),
    ("pick a lock", "Subterfuge", "Infiltration"),
    ("pick his pocket", "Subterfuge", "Sleight of Hand"),
    ("steal a horse", "Subterfuge", "Sleight of Hand"),
    ("bribe the guard", "Social", "Social checks"),
    ("disarm the trap", "Subterfuge", "Infiltration"),
    ("jump over the chasm", "Athletics", "Athletics"),
    ("kick down the door", "Athletics", "Brawn"),
    ("ride a camel", "Nature", "Animal Handling"),
    ("sing for my supper", "Social", "Instrument"),
    ("light a fire", "Nature", "Survival"),
    ("forge a sword", "Crafting", "Professional"),
    ("forge a letter", "Subterfuge", "Linguistics"),
    ("pray for guidance", "Religion", "Religion"),
    ("remember an old legend", "Scholar", "History"),
    ("we are lost in the woods", "Nature", "Navigation"),
    ("walk a tightrope", "Athletics", "Acrobatics"),
    ("how much is this gem worth", "Scholar", "Appraisal"),
    ("spot a lie", "Social", "Social checks"),
    ("identify a magic item", "Scholar", "Arcana"),
];

#[test]
fn the_skill_to_roll_comes_first() {
    let first = |game, query| terms(game, query).first().cloned().unwrap_or_default();
    let found: Vec<_> = TASKS
        .iter()
        .map(|(query, ..)| (*query, first(Game::Atomic, query), first(Game::Arcade, query)))
        .collect();
    let wrong: Vec<_> = found
        .iter()
        .zip(TASKS)
        .filter(|(found, task)| (found.1.as_str(), found.2.as_str()) != (task.1, task.2))
        .collect();
    assert_eq!(wrong, []);
}

#[test]
fn the_picker_uses_the_same_search() {
    for (query, _, skill) in
        TASKS.iter().filter(|task| !["Social checks", "Attacks", "Turn order"].contains(&task.2))
    {
        assert!(offers(query)[0].starts_with(skill), "{query}: {:?}", offers(query));
    }
}

#[test]
fn names_and_rules_are_found_too() {
    assert_eq!(terms(Game::Atomic, "sneak")[..2], ["Subterfuge", "Athletics"]);
    assert_eq!(terms(Game::Arcade, "quarterstaff"), ["Blunt Weapons", "Polearms"]);
    for (query, term) in [
        ("aid", "Aid Another"),
        ("crit", "Critical success"),
        ("percep", "Perception"),
        ("fumble", "Fumble"),
    ] {
        assert_eq!(terms(Game::Atomic, query)[0], term);
    }
    assert_eq!(terms(Game::Atomic, "zeppelin"), [""; 0]);
    assert_eq!(search(Game::Arcade, " "), topics(Game::Arcade));
}

#[test]
fn the_picker_reads_subtypes_and_offers_a_custom_skill() {
    for typed in ["Professional smith", "professional (smith)", "smith"] {
        assert_eq!(offers(typed)[0], "Professional (smith)", "{typed}");
    }
    assert_eq!(offers("Culture: river folk")[0], "Culture (river folk)");
    let custom =
        |typed| skill_offers(&Settings::default(), typed, None).custom.map(|skill| skill.name);
    assert_eq!(
        [custom("Heraldry"), custom("stealth"), custom("")],
        [Some("Heraldry".into()), None, None]
    );
    assert_eq!(offers("").len(), 44);
}
