//! What people type into fields.

use skillwright::{
    format::file::name_for,
    model::{entry, entry::Typing},
    rules::bidi,
};

#[test]
fn numbers_are_read_as_people_type_them() {
    for (typed, number) in [
        (" 9 ", 9),
        ("+2", 2),
        ("−1", -1),
        ("- 3", -3),
        ("007", 7),
        ("５", 5),
        ("－２", -2),
        ("\u{a0}4", 4),
    ] {
        assert_eq!(entry::number(typed, &(-5..=10)), Ok(number));
    }
    for typed in ["", "-", "11", "-6", "1.5", "1e1", "1 0", "--1", "+-1", "nine", "99999999999999"]
    {
        assert_eq!(
            entry::number(typed, &(-5..=10)).unwrap_err().to_string(),
            "Enter a whole number from −5 to 10.",
            "{typed}"
        );
    }
}

#[test]
fn thousands_may_be_set_apart_but_not_by_a_dot() {
    let read = |typed| entry::number(typed, &(-9_999_999..=9_999_999)).ok();
    for (typed, number) in
        [("1,200", 1_200), ("-12 000", -12_000), ("1\u{202f}200\u{202f}000", 1_200_000)]
    {
        assert_eq!(read(typed), Some(number));
    }
    for unclear in ["1.200", "1,2", "1,2000", ",200", "1200,000", "0,500", "1,"] {
        assert_eq!(read(unclear), None, "{unclear}");
    }
}

#[test]
fn the_last_good_value_is_the_one_before_a_run_of_keystrokes() {
    let cases: [(&[&str], &str); 4] = [
        (&["1", "10", "100", "1000"], "12"),
        (&["1", ""], "12"),
        (&["9", ""], "9"),
        (&["9", "junk"], "9"),
    ];
    for (texts, kept) in cases {
        let (mut saved, mut run) = ("12".to_owned(), None);
        for text in texts {
            let next = Typing::next(run.as_ref(), &saved, text);
            saved = entry::number(text, &(1..=100))
                .map_or(next.last_good.clone(), |number| number.to_string());
            run = Some(next);
        }
        assert_eq!(saved, kept, "{texts:?}");
    }
}

#[test]
fn a_file_name_holds_only_the_words_of_a_title() {
    for (title, name) in [
        ("Mara Voss", "Mara-Voss"),
        ("../../etc/<b>", "etc-b"),
        ("Жанна 李", "Жанна-李"),
        ("a\u{202e}gnp.exe", "a-gnp-exe"),
    ] {
        assert_eq!(name_for(title), format!("skillwright-{name}.json"));
    }
}

#[test]
fn a_combat_styles_weapons_can_be_typed_as_a_sentence() {
    let weapons = entry::weapons("Hand crossbows, javelins, spears, and nets; slings & darts.");
    assert_eq!(
        weapons.unwrap(),
        ["Hand crossbows", "javelins", "spears", "nets", "slings", "darts"]
    );
}

#[test]
fn a_name_cannot_reverse_or_scramble_the_numbers_beside_it() {
    assert_eq!(entry::name("\u{202e}Sable\u{2067}").unwrap(), "Sable");
    assert_eq!(bidi::isolated("טיפוס +11", ""), "טיפוס\u{200e} +11");
}
