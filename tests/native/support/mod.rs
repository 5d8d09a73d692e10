pub mod arbitrary;
pub mod brokers;
pub mod device;
pub mod network;
pub mod one_player;
pub mod pictures;
pub mod prep;
pub mod scene;
pub mod sync;

use proptest::test_runner::{Config, RngSeed};
use skillwright::{
    format::{examples, file::File, link::Link},
    model::{
        Character, Document, Table,
        setup::{Setup, SheetRequests, Subject},
    },
    play::{Place, PlayLog},
    rules::{
        arcade, atomic,
        check::Check,
        fact::Facts,
        game::Sheet,
        id::{Id, Ref},
        names::Named,
    },
};
use std::{collections::BTreeSet, sync::Arc};

pub const WORKED_CASES: &str = include_str!("../../fixtures/worked-cases.json");

/// A backup that uses every field of format 1.
pub const BACKUP_1: &str = include_str!("../../fixtures/v1/file.json");

/// A backup that format 2 made of an evening's play.
pub const BACKUP_2: &str = include_str!("../../fixtures/v2/backup.json");

/// A backup that uses every field of the present format.
pub const BACKUP: &str = include_str!("../../fixtures/every-field.json");

pub fn seeded() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn file(text: &str) -> File {
    File::read(text.as_bytes()).unwrap()
}

/// A character of the worked cases or the examples, by the start of its name.
pub fn character(name: &str) -> Character {
    let mut all = examples::all();
    all.extend(file(WORKED_CASES).documents().cloned());
    Character::clone(
        all.iter()
            .filter_map(Document::character)
            .find(|found| found.name.starts_with(name))
            .unwrap(),
    )
}

pub fn table() -> Table {
    Table::clone(file(BACKUP).documents().find_map(Document::table).unwrap())
}

pub fn mara() -> atomic::Sheet {
    character("Mara").sheet.atomic().unwrap().clone()
}

pub fn bjorn() -> atomic::Sheet {
    character("Björn").sheet.atomic().unwrap().clone()
}

pub fn ysolde() -> arcade::Sheet {
    character("Ysolde").sheet.arcade().unwrap().clone()
}

pub fn tamsin() -> arcade::Sheet {
    character("Tamsin").sheet.arcade().unwrap().clone()
}

/// `character` after a trip through a link.
pub fn linked(character: &Character) -> Character {
    match Link::read(&Link::Character(Arc::new(character.clone())).token()).unwrap() {
        Link::Character(arrived) => Arc::unwrap_or_clone(arrived),
        other => panic!("{other:?}"),
    }
}

/// Every roll on a sheet, as its bonus and then the modifier to its damage, if any.
pub fn numbers(sheet: &Sheet) -> Vec<i32> {
    match sheet {
        Sheet::Atomic(sheet) => {
            let skills = atomic::Skill::ALL.iter().map(|&skill| sheet.bonus(skill).total());
            skills.chain(atomic::Stat::shown().map(|stat| sheet.stat(stat).total())).collect()
        }
        Sheet::Arcade(own) => {
            let character = Character { sheet: sheet.clone(), ..Character::new(&sheet.settings()) };
            let actor = character.actor();
            let place = Place::Sheet(actor.id.clone());
            let setup = Setup::new(place.clone(), &sheet.settings(), "call".into());
            let log = PlayLog {
                place,
                rolls: Vec::new(),
                attempts: Vec::new(),
                challenges: Vec::new(),
                running: None,
                battle: None,
            };
            let requests = SheetRequests { setup: &setup, log: &log, actor: &actor, guest: None };
            let mut numbers = Vec::new();
            for subject in Subject::all(own) {
                let request = requests.row(&subject).unwrap();
                numbers.push(request.terms().total());
                numbers.extend(request.dice().map(|damage| damage.modifiers.total()));
            }
            numbers.push(own.spent().total());
            numbers
        }
    }
}

pub fn chance(check: &Check) -> String {
    check.chance().unwrap().to_string()
}

pub fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| (*text).to_owned()).collect()
}

pub fn ids<I: Id>(names: &[&str]) -> Vec<I> {
    names.iter().map(|name| I::of_name(name)).collect()
}

pub fn refs<I: Id>(names: &[&str]) -> Vec<Ref<I>> {
    names.iter().map(|name| Ref::named(name)).collect()
}

/// Random words that make dice show the given faces, each as `(sides, face)`.
pub fn showing(dice: &[(u32, u32)]) -> impl FnMut() -> u32 + use<> {
    let words: Vec<_> = dice.iter().map(|(sides, face)| (face - 1) * (u32::MAX / sides)).collect();
    let mut words = words.into_iter();
    move || words.next().expect("more dice were rolled than scripted")
}

/// Wounds, conditions and what is spent. Two devices may list tags in different orders.
pub fn state_of_play(sheet: &Sheet) -> BTreeSet<(String, String)> {
    let (mut untagged, mut facts) = (sheet.clone(), Facts::default());
    for tag in std::mem::take(untagged.tags_mut()) {
        facts.add("Tag", &tag);
    }
    untagged.describe_play(&mut facts);
    facts.into_lines().collect()
}
