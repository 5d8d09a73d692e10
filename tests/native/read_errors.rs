//! Every refusal names its cause and its place.

use crate::support::{WORKED_CASES, character};
use skillwright::{
    format::{file::File, link::Link},
    model::{Character, limits},
};
use std::sync::Arc;

#[test]
fn a_faulty_file_is_refused_with_the_cause_and_the_place() {
    let long = format!("\"{}\"", "я".repeat(81));
    let too_many = format!("\"languages\": [{}\"x\"], \"level\": 7", "\"x\",".repeat(100));
    let cases = [
        (
            "\"level\": 7",
            "\"levle\": 7",
            "At characters[0], in “Mara Voss”: There is no field “levle”. Did you mean “level”?",
        ),
        ("\"game\": \"arcade\"", "\"gaem\": \"arcade\"", "Did you mean “game”?"),
        (
            "\"level\": 2",
            "\"level\": \"two\"",
            "At characters[1].level, in “Björn”: Expected a whole number from 1 to 100, but found the text “two”.",
        ),
        ("\"level\": 2", "\"level\": 2.5", "found a fraction"),
        ("\"level\": 2", "\"level\": 1e30", "characters[1].level"),
        ("\"level\": 2", "\"level\": 2, \"Level\": 3", "given twice"),
        ("\"social\": 3", "\"sociall\": 3", "characters[0].points"),
        ("\"social\": 3", "\"social\": -3", "found -3"),
        (
            "\"primary\": \"nature\"",
            "\"primary\": \"language\"",
            "Expected one of Athletics, Crafting",
        ),
        (
            "\"bonus\": 3",
            "\"bonus\": true",
            "At characters[2].skills[1].bonus, in “Ysolde the Smith”",
        ),
        ("\"Dexterity\"", "\"strength\"", "characters[2].attributes[1]"),
        ("\"Björn\"", &long, "81 characters, and the limit is 80"),
        ("\"level\": 7", &too_many, "lists 101, and the limit is 100"),
        ("\"id\": \"bjorn\"", "\"id\": \"mara\"", "“mara” is used twice"),
        ("\"bjorn\"]", "\"bjarne\"]", "tables[0].party[1]"),
        ("\"bjorn\"]", "\"Ysolde the Smith\"]", "the table plays Atomic"),
        ("\"version\": 1", "\"version\": 99, \"spells\": []", "newer version"),
        ("\"skillwright\"", "\"excalidraw\"", "not a Skillwright file"),
        ("\"level\": 7,", "\"level\": 7", "line 7"),
        ("\"version\": 1,", "\"version\": 1},", "more text after the end, at line 3"),
    ];
    for (clean, faulty, expected) in cases {
        let error =
            File::read(WORKED_CASES.replace(clean, faulty).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{faulty}: {error}");
    }
}

#[test]
fn other_kinds_of_file_are_refused() {
    let (huge, deep) = (vec![b' '; limits::FILE_BYTES + 1], vec![b'['; 100_000]);
    let cases: [(&[u8], &str); 6] = [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b"name,level", "not valid JSON"),
        (b"[]", "not a Skillwright file"),
        (&huge, "32 MB"),
        (&deep, "recursion limit"),
    ];
    for (bytes, expected) in cases {
        assert!(File::read(bytes).unwrap_err().to_string().contains(expected), "{expected}");
    }
}

#[test]
fn links_that_are_newer_or_too_large_are_refused() {
    let token =
        |notes: String| Link::Character(Arc::new(Character { notes, ..character("Mara") })).token();
    assert!(
        Link::read(&token(String::new()).replacen('.', "9.", 1))
            .unwrap_err()
            .to_string()
            .contains("newer version")
    );
    assert!(
        Link::read(&token("a".repeat(limits::INFLATED_LINK_BYTES)))
            .unwrap_err()
            .to_string()
            .contains("4 MB")
    );
}

#[test]
fn points_in_language_become_languages_to_name() {
    let read =
        File::read(WORKED_CASES.replace("\"social\": 3", "\"language\": 3").as_bytes()).unwrap();
    let sheet =
        read.documents().next().unwrap().character().unwrap().sheet.atomic().unwrap().clone();
    assert_eq!((sheet.languages.len(), sheet.skill_points_left()), (3, 0));
}
