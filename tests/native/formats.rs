//! Round trips through every format, and readers fed with damaged input.

use crate::support::{
    BACKUP, WORKED_CASES, arbitrary, character,
    device::{Device, edit, held, receive},
    file, linked, mara, numbers, seeded, strings, table, tamsin,
};
use proptest::{prelude::*, sample::Index};
use skillwright::{
    format::{
        Cause, Record,
        file::File,
        link::{Link, MARK, SharedCheck},
        paste::Pasted,
        stored::Stored,
    },
    model::{Character, Document, Table},
    play::CalledCheck,
    rules::{
        arcade::{self, catalogue::SAMPLES},
        atomic::{self, Bonus, Points, Traits},
        game::{Call, Sheet},
    },
};
use std::{collections::HashMap, sync::Arc};

fn link(character: &Character) -> Link {
    Link::Character(Arc::new(character.clone()))
}

fn through_storage(record: &Record) -> Record {
    let writes = Stored::revised(record.clone(), None, "tab", None).writes(None).unwrap();
    let texts: HashMap<_, _> = writes.into_iter().map(|(key, text)| (key, text.unwrap())).collect();
    Stored::read(&record.key(), &texts[&record.key()], &|key| texts.get(key).cloned())
        .unwrap()
        .record
}

/// Whatever a reader lets in can be shown, rolled from, written and read again.
fn assert_usable(file: &File) {
    for document in file.documents() {
        assert!(document.changes_to(document).is_empty() && !document.summary().is_empty());
        if let Some(character) = document.character() {
            assert!(!numbers(&character.sheet).is_empty());
        }
    }
    assert_eq!(&File::read(file.write().as_bytes()).unwrap(), file);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_link_a_file_and_storage_give_the_same_number_for_every_roll(character in arbitrary::character()) {
        let mut library = Device::default().open();
        let id = library.create(character.into(), "").unwrap().key().replace("skillwright:character:", "");
        edit(&mut library, &id, |character| character.name = "Edited".into());
        let sent = held(&library, &id);
        let (record, exported) = (Record::Document(sent.clone().into()), File::from(Document::from(sent.clone())));
        prop_assert_eq!(numbers(&linked(&sent.without_notes()).sheet), numbers(&sent.sheet));
        prop_assert_eq!(&linked(&sent), &sent);
        prop_assert_eq!(file(&exported.write()), exported);
        prop_assert_eq!(through_storage(&record), record);
    }

    #[test]
    fn a_table_survives_a_file_and_storage(table in arbitrary::table()) {
        let once = file(&File::from(Document::from(table.clone())).write());
        let arrived = once.documents().find_map(Document::table).unwrap();
        let rolls = |table: &Table| table.present().iter().map(|actor| numbers(&actor.sheet)).collect::<Vec<_>>();
        prop_assert_eq!((rolls(arrived), &arrived.challenges), (rolls(&table), &table.challenges));
        prop_assert_eq!(&through_storage(&once.records[0]), &once.records[0]);
        assert_usable(&once);
    }

    #[test]
    fn invitations_and_checks_survive_a_link(table in arbitrary::table(), call in arbitrary::atomic_call(), modifier in arbitrary::any_of(), hidden: bool) {
        let mut called = CalledCheck { name: table.name.clone(), hidden, ..CalledCheck::new("call".into(), Call::Atomic(call)) };
        called.modifiers.toggle(modifier);
        for link in [Link::Invite(table.invite()), Link::Check(SharedCheck::new(&table, called))] {
            prop_assert_eq!(Link::read(&link.token()), Ok(link));
        }
    }

    #[test]
    fn a_cut_or_altered_link_is_refused(character in arbitrary::character(), at: Index, letter in "[a-zA-Z0-9_-]") {
        let mut token = link(&character).token();
        let (at, payload) = (at.index(token.len()), token.match_indices('.').nth(1).unwrap().0);
        let cause = |token: &str| Link::read(token).unwrap_err().cause().clone();
        prop_assert_eq!(cause(&token[..at]), Cause::LinkCut);
        prop_assume!(token[at..=at] != letter && at > payload);
        token.replace_range(at..=at, &letter);
        prop_assert_eq!(cause(&token), Cause::LinkAltered);
    }

    #[test]
    fn damaged_files_and_records_are_refused_or_usable(at: Index, length in 0..9_usize, junk in "[-0-9\"\\[\\]{},:a-zé\\\\]{0,12}", which: Index) {
        let record = which.get(&file(BACKUP).records).clone();
        let damaged = |text: &str| {
            let (mut bytes, at) = (text.as_bytes().to_vec(), at.index(text.len() - 1));
            bytes.splice(at..(at + length).min(text.len()), junk.bytes());
            (String::from_utf8_lossy(&bytes).into_owned(), String::from_utf8_lossy(&text.as_bytes()[..at]).into_owned())
        };
        let (mutated, cut) = damaged(BACKUP);
        prop_assert!(File::read(cut.as_bytes()).is_err());
        prop_assert!(Pasted::read(&cut).map_or(true, |pasted| pasted.files.is_empty()));
        if let Ok(file) = File::read(mutated.as_bytes()) {
            assert_usable(&file);
        }
        for file in Pasted::read(&mutated).unwrap_or_default().files {
            assert_usable(&file);
        }
        let (mutated, cut) = damaged(&Stored::revised(record.clone(), None, "tab", None).text());
        prop_assert!(Stored::read(&record.key(), &cut, &|_| None).is_err());
        if let Ok(stored) = Stored::read(&record.key(), &mutated, &|_| None) {
            assert_usable(&File { records: vec![stored.record], ..File::default() });
        }
    }
}

#[test]
fn a_backup_with_every_field_is_written_as_it_was_read() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&file(BACKUP).write()), json(BACKUP));
}

#[test]
fn links_are_short_and_safe_in_chat() {
    let mut veteran = atomic::Sheet {
        level: 20,
        traits: Traits([7, 9, 15]),
        points: Points([3, 2, 4, 9, 1, 2, 5, 12]),
        languages: strings(&["Undercommon", "Old Imperial"]),
        ..mara()
    };
    let skill = Some(atomic::Skill::Subterfuge);
    veteran.add_bonus(Bonus { amount: 3, skill, ..Bonus::new("Cloak of the Drowned Moon") });
    let custom = [
        "Professional (glassworker)",
        "Instrument (hurdy-gurdy)",
        "Culture (river folk)",
        "Siegecraft",
        "Heraldry",
        "Fast Talk",
    ];
    let titles = SAMPLES.iter().step_by(3).take(14).map(|sample| sample.name).chain(custom);
    let skills = titles
        .zip((1..6).cycle())
        .map(|(title, bonus)| arcade::Skill { bonus, ..arcade::Skill::titled(title) });
    let scholar = arcade::Sheet { skills: skills.collect(), ..tamsin() };
    assert_eq!((scholar.skills.len(), scholar.weapons.len()), (20, 1));
    for (sheet, most) in [(Sheet::Atomic(veteran), 450), (Sheet::Arcade(scholar), 650)] {
        let mut who = Character {
            id: "q7x0zk3m9w".into(),
            table: Some(table().invite().table),
            sheet,
            ..character("Mara")
        };
        // Each of three devices adds a writer to the version history.
        for name in ["Isa", "Isaura", "Isaura Thistlewood-Varga"] {
            let mut library = Device::default().open();
            receive(&mut library, Document::from(who).into());
            edit(&mut library, "q7x0zk3m9w", |character| character.name = name.into());
            who = held(&library, "q7x0zk3m9w");
        }
        let fragment = MARK.to_owned() + &link(&who).token();
        assert!(fragment.len() <= most, "{} characters", fragment.len());
        assert!(fragment.ends_with(|c: char| c.is_ascii_alphanumeric()));
        assert!(fragment.split('.').all(|run| run.len() <= 120));
    }
}

#[test]
fn a_link_leaves_out_notes_and_secrets() {
    assert_eq!(linked(&character("Wren").without_notes()).notes, "");
    let invite = serde_json::to_value(table().invite()).unwrap();
    assert_eq!(
        invite.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["game", "id", "name", "settings"]
    );
    let called = CalledCheck {
        hidden: true,
        ..CalledCheck::new("call".into(), Call::Atomic(Default::default()))
    };
    let hidden = serde_json::to_value(SharedCheck::new(&table(), called)).unwrap();
    assert_eq!(hidden["call"].to_string(), r#"{"game":"atomic","skill":"perception"}"#);
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_or_saved() {
    let typed = [
        ("\"atomic\"", "\"Atomic RPG System\""),
        ("\"neutral\"", "\" NEUTRAL\""),
        ("\"social\"", "\"Social\""),
        ("Blunt Weapons", "blunt  weapons"),
        ("Mara Voss", " Mara Voss "),
        (": 7,", ": 7.0,"),
        ("\"level\": 2", "\"level\": \"2\""),
        ("\"bonus\": 3", "\"bonus\": \"+３\""),
        ("true", "\"TRUE\""),
        ("\"version\": 1", "\"version\": 2"),
        ("\n", "\r\n"),
        (r#""Professional", "subtype": "smith""#, r#""professional (smith)""#),
    ];
    let fenced = format!("\u{feff}```json\n{WORKED_CASES}```\n");
    let messy = typed.iter().fold(fenced, |text, (clean, messy)| text.replace(clean, messy));
    assert_eq!(file(&messy), file(WORKED_CASES));
}
