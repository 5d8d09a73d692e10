//! Links as chat apps, mail and redirects pass them on.

use crate::support::{WORKED_CASES, character, file};
use skillwright::format::{
    Cause,
    link::{Link, MARK},
    paste::Pasted,
};
use std::sync::Arc;

fn address(name: &str) -> String {
    format!("https://example.org/app/{MARK}{}", Link::Character(Arc::new(character(name))).token())
}

fn encoded(address: &str) -> String {
    address.replace('%', "%25").replace('/', "%2F").replace('#', "%23").replace(':', "%3A")
}

fn titles(pasted: &Pasted) -> Vec<String> {
    pasted.links.iter().map(Link::title).collect()
}

#[test]
fn a_link_is_found_however_it_was_passed_on() {
    let link = address("Mara");
    let (start, end) = link.split_at(70);
    let cases = [
        format!("Ana: #general {{waves}} here ({link})."),
        link.replace('#', "%23"),
        format!("{start}\u{200b}{end}"),
        format!("https://scanner.example/?url={}&data=05%7C02", encoded(&link)),
        format!(
            "https://scanner.example/?url={}",
            encoded(&format!("https://r.example/?q={}&sa=D", encoded(&link)))
        ),
        format!("https://defence.example/v3/__{}__;Iw!!abc$", link.replace('#', "*")),
        format!("On Monday, Ana wrote:\r\n> > {start}\r\n> > {end}\r\n"),
        format!("<{link}|{start}…>"),
        format!("[{start}...]({link})"),
        format!("{{\"unrelated\": [1, 2]}} {link} {{\"cut\": "),
        format!("{{\"text\": \"{}\"}}", link.replace('/', "\\/")),
        format!("{link} again: {link} and https://other.example/link/to/a/page"),
    ];
    for text in cases {
        let pasted = Pasted::read(&text).unwrap();
        assert_eq!(
            (titles(&pasted), pasted.broken),
            (vec!["Mara Voss".to_owned()], Vec::new()),
            "{text}"
        );
    }
}

#[test]
fn every_whole_link_and_file_is_taken_and_the_broken_are_named() {
    let [mara, ysolde, wren] = ["Mara", "Ysolde", "Wren"].map(address);
    let chat = format!(
        "{mara}\n{} ok?\n```json\n{WORKED_CASES}```\n{wren}\n{}",
        &ysolde[..90],
        &WORKED_CASES[..60]
    );
    let pasted = Pasted::read(&chat).unwrap();
    assert_eq!(
        (titles(&pasted), pasted.files),
        (vec!["Mara Voss".into(), "Wren Halloway".into()], vec![file(WORKED_CASES)])
    );
    let broken: Vec<_> = pasted.broken.iter().map(ToString::to_string).collect();
    assert!(broken[0].starts_with("JSON block 2: It is cut short"), "{broken:?}");
    assert!(broken[1].starts_with("Link 2: This link is cut short"), "{broken:?}");
}

#[test]
fn text_with_nothing_or_too_much_is_refused() {
    let cause = |text: &str| Pasted::read(text).unwrap_err().cause().clone();
    assert_eq!(cause("hello {\"a\": 1}"), Cause::NothingPasted);
    assert_eq!(cause(&"#/link/2.".repeat(50_000)), Cause::TooMuchPasted);
}
