//! Round trips through every format, and readers fed with damaged input.

use crate::support::{BACKUP, WORKED_CASES, arbitrary, character, file, mara, seeded, strings};
use proptest::{prelude::*, sample::Index};
use skillwright::{
    document::{
        Character, NamedCall, Record, Table,
        file::File,
        link::{Link, MARK, SharedCheck},
        paste::Pasted,
        stored::Stored,
    },
    rules::{
        arcade::{self, catalogue::SAMPLES},
        atomic::{self, Bonus, Points, Traits},
        game::{Call, Sheet},
    },
};
use std::rc::Rc;

fn link(character: &Character) -> Link {
    Link::Character(Rc::new(character.clone()))
}

fn table() -> Rc<Table> {
    file(BACKUP).records.iter().find_map(Record::table).unwrap().clone()
}

/// Uses all that the app would do with whatever a reader let in.
fn exercise(records: &[Record]) {
    for record in records {
        assert!(!record.title().is_empty() || !record.is_authored());
        record.facts();
        record.summary();
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_character_survives_every_format(character in arbitrary::character()) {
        let record = Record::Character(Rc::new(character.clone()));
        let written = File::of(record.clone());
        prop_assert_eq!(File::read(written.write().as_bytes()), Ok(written));
        let stored = Stored::revised(record.clone(), "tab", None);
        prop_assert_eq!(Stored::read(&record.key(), &stored.write()), Ok(stored));
        prop_assert_eq!(Link::read(&link(&character).token()), Ok(link(&character)));
    }

    #[test]
    fn invitations_and_checks_survive_a_link(character in arbitrary::character(), call in arbitrary::atomic_call(), hidden: bool) {
        let invite = Table { name: character.name.clone(), ..Table::new(character.sheet.settings()) }.invite();
        let check = SharedCheck::new(invite.table.clone(), NamedCall { name: character.name, call: Call::Atomic(call) }, hidden);
        for link in [Link::Invite(invite), Link::Check(check)] {
            prop_assert_eq!(Link::read(&link.token()), Ok(link));
        }
    }

    #[test]
    fn a_cut_or_altered_link_is_refused(character in arbitrary::character(), at: Index, letter in "[a-zA-Z0-9_.-]") {
        let mut token = link(&character).token();
        let at = at.index(token.len());
        prop_assert!(Link::read(&token[..at]).unwrap_err().contains("cut"));
        prop_assume!(token[at..=at] != letter);
        token.replace_range(at..=at, &letter);
        prop_assert!(Link::read(&token).is_err());
    }

    #[test]
    fn damaged_files_and_records_never_panic(at: Index, length in 0..9_usize, junk in "[-0-9\"\\[\\]{},:a-zé\\\\]{0,12}", which: Index) {
        let record = which.get(&file(BACKUP).records).clone();
        let damaged = |text: &str| {
            let (mut bytes, at) = (text.as_bytes().to_vec(), at.index(text.len() - 1));
            bytes.splice(at..(at + length).min(text.len()), junk.bytes());
            (String::from_utf8_lossy(&bytes).into_owned(), String::from_utf8_lossy(&text.as_bytes()[..at]).into_owned())
        };
        let (mutated, cut) = damaged(BACKUP);
        prop_assert!(File::read(cut.as_bytes()).is_err() && Pasted::read(&cut).is_err());
        File::read(mutated.as_bytes()).iter().for_each(|file| exercise(&file.records));
        Pasted::read(&mutated).into_iter().for_each(|pasted| exercise(&pasted.sorted().0.records));
        let (mutated, cut) = damaged(&Stored::revised(record.clone(), "tab", None).write());
        prop_assert!(Stored::read(&record.key(), &cut).is_err());
        Stored::read(&record.key(), &mutated).into_iter().for_each(|stored| exercise(&[stored.record]));
    }
}

#[test]
fn a_whole_backup_survives_a_file() {
    assert_eq!(file(&file(BACKUP).write()), file(BACKUP));
}

#[test]
fn links_are_short_and_safe_in_chat() {
    let cloak = Bonus {
        name: "Cloak of the Drowned Moon".into(),
        amount: 3,
        skill: Some(atomic::Skill::Subterfuge),
        ..Bonus::default()
    };
    let veteran = atomic::Sheet {
        level: 20,
        traits: Traits([7, 9, 15]),
        points: Points([3, 2, 4, 9, 1, 2, 5, 12]),
        languages: strings(&["Undercommon", "Old Imperial"]),
        bonuses: vec![cloak],
        ..mara()
    };
    let mut scholar = skillwright::document::examples::all()[1]
        .character()
        .unwrap()
        .sheet
        .arcade()
        .unwrap()
        .clone();
    let custom = [
        "Professional (glassworker)",
        "Instrument (hurdy-gurdy)",
        "Culture (river folk)",
        "Siegecraft",
        "Heraldry",
        "Fast Talk",
    ];
    let titles = SAMPLES.iter().step_by(3).take(14).map(|sample| sample.name).chain(custom);
    scholar.skills = titles
        .zip((1..6).cycle())
        .map(|(title, bonus)| arcade::Skill { bonus, ..arcade::Skill::titled(title) })
        .collect();
    assert_eq!((scholar.skills.len(), scholar.weapons.len()), (20, 1));
    for (sheet, most) in [(Sheet::Atomic(veteran), 400), (Sheet::Arcade(scholar), 600)] {
        let who = Character {
            id: "q7x0zk3m9w".into(),
            edited: 1_798_712_345_678,
            name: "Isaura Thistlewood-Varga".into(),
            table: Some(table().invite().table),
            sheet,
            ..Character::clone(&character("Mara"))
        };
        let fragment = MARK.to_owned() + &link(&who).token();
        assert!(fragment.len() <= most, "{} characters", fragment.len());
        assert!(
            fragment.ends_with(|c: char| c.is_ascii_alphanumeric())
                && fragment.split('.').all(|run| run.len() <= 120)
        );
    }
}

#[test]
fn a_link_holds_only_what_it_says() {
    let noted = Character { notes: "A secret".into(), ..Character::clone(&character("Mara")) };
    assert_eq!([false, true].map(|ticked| noted.for_link(ticked).notes), ["", "A secret"]);
    let invite = serde_json::to_value(table().invite()).unwrap();
    assert_eq!(
        invite.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["game", "id", "name", "settings"]
    );
    let hidden = SharedCheck::new(
        table().invite().table,
        NamedCall { name: String::new(), call: Call::Atomic(atomic::Call::default()) },
        true,
    );
    assert_eq!(
        serde_json::to_value(hidden).unwrap()["call"].to_string(),
        r#"{"game":"atomic","skill":"perception"}"#
    );
}

#[test]
fn case_spacing_line_ends_and_a_byte_order_mark_make_no_difference() {
    let typed = [
        ("\"atomic\"", "\"Atomic RPG System\""),
        ("\"neutral\"", "\" NEUTRAL\""),
        ("\"social\"", "\"Social\""),
        ("Blunt Weapons", "blunt  weapons"),
        ("Mara Voss", " Mara Voss "),
        (": 7,", ": 7.0,"),
        ("\n", "\r\n"),
        (r#""Professional", "subtype": "smith""#, r#""professional (smith)""#),
    ];
    let messy = typed
        .iter()
        .fold(format!("\u{feff}{WORKED_CASES}"), |text, (clean, messy)| text.replace(clean, messy));
    assert_eq!(file(&messy), file(WORKED_CASES));
}

#[test]
fn links_and_json_are_found_amid_chat() {
    let [first, second] = ["Mara", "Ysolde"]
        .map(|name| format!("https://example.org/app/{MARK}{}", link(&character(name)).token()));
    let (start, end) = second.split_at(70);
    let chat = format!(
        "Ana: #general {{waves}} here ({first}).\r\nBo: ```json\n{WORKED_CASES}``` and <{start}\r\n{end}>, see you!"
    );
    let pasted = Pasted::read(&chat).unwrap();
    assert_eq!(
        pasted.links.iter().map(Link::title).collect::<Vec<_>>(),
        ["Mara Voss", "Ysolde the Smith"]
    );
    assert_eq!(pasted.files, [file(WORKED_CASES)]);
    assert!(
        Pasted::read(&format!("{first} {start} ok?"))
            .unwrap_err()
            .starts_with("Link 2: This link is cut short")
    );
}
