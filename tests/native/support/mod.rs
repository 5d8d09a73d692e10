pub mod arbitrary;
pub mod device;

use proptest::test_runner::{Config, RngSeed};
use skillwright::{
    document::{Character, Record, file::File},
    rules::{arcade, atomic, check::Check},
};
use std::rc::Rc;

pub const WORKED_CASES: &str = include_str!("../../fixtures/worked-cases.json");

/// A backup that uses every field of format 1.
pub const BACKUP: &str = include_str!("../../fixtures/v1/file.json");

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

/// A character of the worked cases, by the start of its name.
pub fn character(name: &str) -> Rc<Character> {
    let records = file(WORKED_CASES).records;
    records
        .iter()
        .filter_map(Record::character)
        .find(|found| found.name.starts_with(name))
        .unwrap()
        .clone()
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

pub fn chance(check: &Check) -> String {
    check.chance().unwrap().to_string()
}

pub fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| (*text).to_owned()).collect()
}

/// Random words that make dice of `sides` show `faces`, in order.
pub fn showing(sides: u32, faces: &[u32]) -> impl FnMut() -> u32 + use<> {
    let words: Vec<_> = faces.iter().map(|face| (face - 1) * (u32::MAX / sides)).collect();
    let mut words = words.into_iter();
    move || words.next().expect("more dice were rolled than scripted")
}
