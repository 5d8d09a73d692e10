//! Three devices with wrong clocks edit and exchange one character in any order.

use crate::support::{
    character,
    device::{Device, edit, edit_sheet, file_from, link_from, receive},
    file, seeded,
};
use proptest::{collection::vec, prelude::*, sample::Index};
use skillwright::{library::Library, model::Document};
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
enum Action {
    EditBuild,
    EditNotes,
    /// Sends a link without notes, or a file, which may arrive at any later time.
    Send {
        with_notes: bool,
    },
    Open(Index),
    Reload,
    /// Moves to a new browser by a backup, which makes it a new writer.
    Restore,
    SetClock(i64),
}

fn actions() -> impl Strategy<Value = Action> {
    prop_oneof![
        4 => Just(Action::EditBuild),
        2 => Just(Action::EditNotes),
        4 => any::<bool>().prop_map(|with_notes| Action::Send { with_notes }),
        6 => any::<Index>().prop_map(Action::Open),
        1 => Just(Action::Reload),
        1 => Just(Action::Restore),
        1 => (-400_000_000_000..400_000_000_000_i64).prop_map(Action::SetClock),
    ]
}

/// The unique word that each edit left in `versions`, as a language or in the notes.
fn edits<'a>(versions: impl Iterator<Item = &'a Document>) -> BTreeSet<String> {
    let marks = |version: &Document| {
        let languages = version.character().unwrap().sheet.atomic().unwrap().languages.clone();
        version.notes().split_whitespace().map(str::to_owned).chain(languages).collect::<Vec<_>>()
    };
    versions.flat_map(marks).collect()
}

fn held_edits(library: &Library) -> BTreeSet<String> {
    edits(library.list(skillwright::format::Kind::Character).iter())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn accepting_every_default_import_choice_loses_no_edit(actions in vec((0..3_usize, any::<Index>(), actions()), 1..60)) {
        let mut devices = [0, 86_400_000, -90_000_000_000].map(|skew| {
            let device = Device::default();
            device.skew.set(skew);
            let mut library = device.open();
            receive(&mut library, Document::from(character("Mara")).into());
            (device, library)
        });
        let mut sent = vec![link_from(&devices[0].1, "mara")];
        for (turn, (who, version, step)) in actions.into_iter().enumerate() {
            let (device, library) = &mut devices[who];
            let (mut expected, id) = (held_edits(library), version.get(&library.characters()).id.to_string());
            match step {
                Action::EditBuild => edit_sheet(library, &id, |sheet| sheet.languages.push(format!("build{turn}"))),
                Action::EditNotes => edit(library, &id, |mara| mara.notes += &format!("\nnote{turn}")),
                Action::Send { with_notes } => sent.push(if with_notes { file_from(library, &id) } else { link_from(library, &id) }),
                Action::Open(which) => {
                    let arriving = which.get(&sent).clone();
                    expected.extend(edits(arriving.documents()));
                    receive(library, arriving.clone());
                    let count = library.characters().len();
                    receive(library, arriving);
                    prop_assert_eq!(library.characters().len(), count, "opening it twice adds nothing");
                }
                Action::Reload => *library = device.open(),
                Action::Restore => {
                    let backup = file(&library.backup().write());
                    *device = Device::default();
                    *library = device.open();
                    receive(library, backup);
                }
                Action::SetClock(skew) => device.skew.set(skew),
            }
            let lost: Vec<_> = expected.difference(&held_edits(&device.open())).cloned().collect();
            prop_assert!(lost.is_empty(), "turn {} lost {:?}", turn, lost);
        }
    }
}
