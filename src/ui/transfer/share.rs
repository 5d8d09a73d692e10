//! The dialog that shows any link: to copy, to send and to scan.

use super::export;
use crate::{
    browser::{clipboard, device, page},
    document::{
        NamedCall, Table,
        link::{Link, MARK, SharedCheck},
    },
    ui::{controls::qr, prelude::*},
};

/// The longest message that Discord takes.
const CHAT_LIMIT: usize = 2_000;

pub fn address(link: &Link) -> String {
    [&page::address(), MARK, &link.token()].concat()
}

pub fn character(character: &Rc<Character>) {
    let character = character.clone();
    open(&format!("Share {}", character.title()), "Include my notes", move |with_notes| {
        let notes = if with_notes { "your notes too" } else { "no notes" };
        let holds = format!(
            "Anyone with the link sees this sheet as it is now, with {notes}. It holds no rolls or failed attempts."
        );
        (Link::Character(Rc::new(character.for_link(with_notes))), holds)
    });
}

pub fn invitation(table: &Table) {
    let invite = table.invite();
    open("Invite players", "", move |_| {
        (Link::Invite(invite.clone()), "The link holds the table's name and settings, and never its party, notes or challenges.".into())
    });
}

pub fn check(table: &Table, check: &NamedCall) {
    let (table, check) = (table.invite().table, check.clone());
    open("Show this check", "Hide the target", move |hidden| {
        let shared = SharedCheck::new(table.clone(), check.clone(), hidden);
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
