//! Holds docs/skillwright.schema.json to the reader and the writer.

use crate::support::{BACKUP, BACKUP_1, BACKUP_2, WORKED_CASES, file};
use serde_json::{Value, json};
use skillwright::{
    format::{Record, examples, file::File},
    model::versions::PartKind,
    play::{Ending, Mark, RollStatus, Rollers, Visibility},
    rules::{arcade, atomic, check::Outcome, label::Word, look, names::Named, problem::Rule},
};
use std::collections::BTreeSet;

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn schema() -> Value {
    parse(include_str!("../../docs/skillwright.schema.json"))
}

fn validator() -> impl Fn(&Value) -> bool {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:skillwright", schema()).unwrap();
    let index = compiler.compile("urn:skillwright", &mut schemas).unwrap();
    move |value| schemas.validate(value, index).is_ok()
}

/// Every value inside `value`, with its JSON pointer.
fn walk(pointer: String, value: &Value) -> Vec<(String, &Value)> {
    let inside: Vec<_> = match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| walk(format!("{pointer}/{key}"), field)).collect()
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(index, item)| walk(format!("{pointer}/{index}"), item))
            .collect(),
        _ => Vec::new(),
    };
    [vec![(pointer, value)], inside].concat()
}

#[test]
fn what_the_app_writes_and_the_docs_show_is_valid() {
    let valid = validator();
    let examples = File {
        records: examples::all().into_iter().map(Record::Document).collect(),
        ..File::default()
    };
    let documented = include_str!("../../docs/formats.md")
        .split("```json")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    for text in [
        WORKED_CASES,
        documented,
        &file(documented).write(),
        BACKUP_1,
        &file(BACKUP_1).write(),
        BACKUP_2,
        &file(BACKUP_2).write(),
        include_str!("../fixtures/v2/file.json"),
        &file(BACKUP).write(),
        &examples.write(),
    ] {
        assert!(valid(&parse(text)), "{text}");
    }
}

#[test]
fn the_schema_has_the_fields_that_the_app_writes_and_no_others() {
    let keys = |objects: Vec<&Value>| {
        objects
            .iter()
            .filter_map(|value| value.as_object())
            .flat_map(|fields| fields.keys().cloned())
            .collect::<BTreeSet<_>>()
    };
    let (schema, written) = (schema(), parse(&file(BACKUP).write()));
    let described = keys(
        walk(String::new(), &schema)
            .into_iter()
            .filter(|(pointer, _)| {
                pointer.ends_with("/properties") && !pointer.contains("/olderRoll/")
            })
            .map(|(_, value)| value)
            .collect(),
    );
    // The keys of these two are the ids of a record's parts.
    let has_fields = |pointer: &str| {
        !pointer.ends_with("/ancestry/parts") && !pointer.ends_with("/ancestry/except")
    };
    let written =
        walk(String::new(), &written).into_iter().filter(|(pointer, _)| has_fields(pointer));
    let written = keys(written.map(|(_, value)| value).collect());
    assert_eq!(
        described.symmetric_difference(&written).collect::<Vec<_>>(),
        ["$schema", "language", "on", "sentAs"]
    );
}

#[test]
fn the_schemas_names_are_the_rules() {
    fn keys<T: Named + serde::Serialize>() -> Value {
        json!(T::ALL)
    }
    let lists = [
        ("skill", keys::<atomic::Skill>()),
        ("style", keys::<atomic::Style>()),
        ("archetype", keys::<atomic::Archetype>()),
        ("rank", keys::<atomic::Rank>()),
        ("ending", keys::<Ending>()),
        ("stat", keys::<atomic::Stat>()),
        ("powerEffect", keys::<atomic::PowerEffect>()),
        ("growth", keys::<atomic::Growth>()),
        ("focus", keys::<atomic::Focus>()),
        ("discipline", keys::<atomic::Discipline>()),
        ("recharge", keys::<atomic::Recharge>()),
        ("condition", keys::<atomic::Condition>()),
        ("bonusKind", keys::<atomic::BonusKind>()),
        ("houseRule", keys::<atomic::HouseRule>()),
        ("difficulty", keys::<atomic::Difficulty>()),
        ("ladderStep", keys::<atomic::LadderStep>()),
        ("category", keys::<arcade::Category>()),
        ("outcome", keys::<Outcome>()),
        ("emblem", keys::<look::Emblem>()),
        ("colour", keys::<look::Colour>()),
        ("mark", keys::<Mark>()),
        ("rollers", keys::<Rollers>()),
        ("visibility", keys::<Visibility>()),
        ("rollStatus", keys::<RollStatus>()),
        ("rule", keys::<Rule>()),
        ("word", keys::<Word>()),
        ("trait", keys::<atomic::Trait>()),
        ("gmModifier", keys::<atomic::modifier::Modifier>()),
    ];
    for (definition, keys) in lists {
        let described = &schema()["$defs"][definition];
        // Format 1's spellings follow those that the app writes.
        assert_eq!(described.pointer("/anyOf/0").unwrap_or(described)["enum"], keys);
    }
}

#[test]
fn the_schema_knows_every_kind_of_part() {
    let kinds: Vec<_> = PartKind::ALL.iter().map(|kind| kind.name()).collect();
    assert_eq!(schema()["$defs"]["partId"]["pattern"], format!("^({})(:|$)", kinds.join("|")));
}

#[test]
fn the_schema_and_the_reader_agree_at_every_limit() {
    let (valid, backup) = (validator(), parse(BACKUP));
    let mut seen = BTreeSet::new();
    for (pointer, value) in walk(String::new(), &backup) {
        let probes: Vec<Value> = match value {
            Value::Number(_) => [
                -10_000, -201, -200, -1, 0, 1, 2, 20, 21, 100, 101, 200, 201, 999, 1_000, 9_999,
                10_000,
            ]
            .map(Value::from)
            .to_vec(),
            Value::String(_) => {
                [80, 81, 250, 251, 20_001].map(|length| "я".repeat(length).into()).to_vec()
            }
            Value::Object(fields) => {
                vec![fields.clone().into_iter().chain([("stray".to_owned(), json!(1))]).collect()]
            }
            // Repeats of these would be refused for being repeats, which a schema cannot say.
            Value::Array(_)
                if pointer.matches('/').count() == 1
                    || pointer.ends_with("/party")
                    || pointer.ends_with("/npcs")
                    || pointer.ends_with("/attributes")
                    || value.pointer("/0/id").is_some() =>
            {
                Vec::new()
            }
            Value::Array(items) => items
                .first()
                .into_iter()
                .flat_map(|item| {
                    [3, 21, 31, 100, 101].map(|length| vec![item.clone(); length].into())
                })
                .collect(),
            _ => vec![json!("yes")],
        };
        // A file may be of any version, but not have the fields of another.
        if pointer == "/version" {
            continue;
        }
        // One probe of a field is enough where a list repeats it.
        if !seen.insert(
            pointer
                .split('/')
                .enumerate()
                .filter(|(depth, step)| *depth < 3 || step.parse::<u8>().is_err())
                .map(|(_, step)| step)
                .collect::<String>(),
        ) {
            continue;
        }
        for probe in probes {
            let mut probed = backup.clone();
            *probed.pointer_mut(&pointer).unwrap() = probe.clone();
            let read = File::read(probed.to_string().as_bytes());
            assert_eq!(
                valid(&probed),
                read.is_ok(),
                "{pointer} = {:.40}: {:?}",
                probe.to_string(),
                read.err()
            );
        }
    }
}
