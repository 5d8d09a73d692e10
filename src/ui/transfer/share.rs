//! The dialog that shows any link: to copy, to send and to scan.

use super::export;
use crate::{
    browser::{clipboard, device, page},
    document::{
        Table,
        file::File,
        link::{Link, MARK, SharedCheck},
    },
    play::CalledCheck,
    ui::{controls::qr, prelude::*},
};

/// The longest message that Discord takes.
const CHAT_LIMIT: usize = 2_000;

pub fn address(link: &Link) -> String {
    [&page::address(), MARK, &link.token()].concat()
}

pub fn character(character: &Arc<Character>) {
    let shown = character.clone();
    let make = move |with_notes| {
        let character = app::read(|library| library.character(&shown.id)).unwrap_or(shown.clone());
        let notes = if with_notes { "your notes too" } else { "no notes" };
        let holds = format!(
            "Anyone with the link or the file sees this sheet as it is now, with {notes}. It holds no rolls or failed attempts."
        );
        (
            Link::Character(if with_notes {
                character
            } else {
                Arc::new(character.without_notes())
            }),
            holds,
        )
    };
    open(&format!("Share {}", character.title()), "Include my notes", make);
}

pub fn invitation(table: &Table) {
    let invite = table.invite();
    open("Invite players", "", move |_| {
        (Link::Invite(invite.clone()), "The link holds the table's name and settings, and never its party, notes or challenges.".into())
    });
}

pub fn check(table: &Table, check: &CalledCheck) {
    let (table, check) = (table.clone(), check.clone());
    open("Show this check", "Hide the target", move |hidden| {
        let shared = SharedCheck::new(&table, CalledCheck { hidden, ..check.clone() });
        let sees = if hidden {
            "Players see only their total."
        } else {
            "Players see their own target and odds."
        };
        let holds = format!(
            "The link holds the table's name and the check: {}. {sees}",
            shared.check.call.summary()
        );
        (Link::Check(shared), holds)
    });
}

/// `make` gives the link and says what it holds, for whether the `option` is ticked.
fn open(title: &str, option: &'static str, make: impl Fn(bool) -> (Link, String) + 'static) {
    show(title, option, Rc::new(make));
}

fn show(title: &str, option: &'static str, make: Rc<dyn Fn(bool) -> (Link, String)>) {
    dialog::open(title, move || {
        let (ticked, make) = (State::new(false), make.clone());
        live(move || {
            let (link, holds) = make(ticked.get());
            let (address, title) = (address(&link), link.title());
            let (copied, sent) = (address.clone(), address.clone());
            let local = "This page is on localhost, so other devices can't open the link. They can paste it into their own Skillwright, or you can host the page or run “scripts/serve --lan”.";
            nothing()
                .child(qr::code(&address).unwrap_or_else(|| {
                    note("", "This is too large for a QR code. The link still holds all of it.")
                }))
                .child(field("Link").readonly(&address))
                .child(
                    div("actions")
                        .child(tool("primary", icon::COPY, "Copy", move || export::copy(&copied)))
                        .maybe(if let Link::Character(character) = link {
                            Some(tool("", icon::DOWNLOAD, "Save as a file", move || {
                                export::download(
                                    character.title(),
                                    &File::from(Authored::Character(character.clone())).write(),
                                )
                            }))
                        } else {
                            None
                        })
                        .maybe(clipboard::can_share().then(|| {
                            tool("", icon::SHARE, "Send with an app", move || {
                                clipboard::share(&title, &sent)
                            })
                        })),
                )
                .maybe(
                    (!option.is_empty())
                        .then(|| checkbox(option, "", ticked.get(), move |on| ticked.set(on))),
                )
                .child(p("hint", &holds))
                .maybe(
                    (address.len() > CHAT_LIMIT)
                        .then(|| note("", "Some chat apps cut a link this long. A file is safer.")),
                )
                .maybe(device::is_localhost().then(|| note("", local)))
        })
    });
}
