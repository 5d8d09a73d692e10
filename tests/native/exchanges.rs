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
enum Move {
    EditBuild,
    EditNotes,
    /// Sends a link without notes, or a file, which may arrive at any later time.
    Send {
        with_notes: bool,
    },
    Open(Index),
    Reload,
    /// Moves to a new browser by a backup, which starts a new line of edits.
    Restore,
    SetClock(i64),
}

fn moves() -> impl Strategy<Value = Move> {
    prop_oneof![
        4 => Just(Move::EditBuild),
        2 => Just(Move::EditNotes),
        4 => any::<bool>().prop_map(|with_notes| Move::Send { with_notes }),
        6 => any::<Index>().prop_map(Move::Open),
        1 => Just(Move::Reload),
        1 => Just(Move::Restore),
        1 => (-400_000_000_000..400_000_000_000_i64).prop_map(Move::SetClock),
    ]
}

/// Each edit leaves a mark of its own. The bin does not count as keeping one.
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
    fn taking_each_default_loses_no_edit(moves in vec((0..3_usize, any::<Index>(), moves()), 1..60)) {
        let mut devices = [0, 86_400_000, -90_000_000_000].map(|skew| {
            let device = Device::default();
            device.skew.set(skew);
            let mut library = device.open();
            receive(&mut library, Document::from(character("Mara")).into());
            (device, library)
        });
        let mut sent = vec![link_from(&devices[0].1, "mara")];
        for (turn, (who, version, step)) in moves.into_iter().enumerate() {
            let (device, library) = &mut devices[who];
            let (mut expected, id) = (held_edits(library), version.get(&library.characters()).id.to_string());
            match step {
                Move::EditBuild => edit_sheet(library, &id, |sheet| sheet.languages.push(format!("build{turn}"))),
                Move::EditNotes => edit(library, &id, |mara| mara.notes += &format!("\nnote{turn}")),
                Move::Send { with_notes } => sent.push(if with_notes { file_from(library, &id) } else { link_from(library, &id) }),
                Move::Open(which) => {
                    let arriving = which.get(&sent).clone();
                    expected.extend(edits(arriving.document()));
                    receive(library, arriving.clone());
                    let count = library.characters().len();
                    receive(library, arriving);
                    prop_assert_eq!(library.characters().len(), count, "opening it twice adds nothing");
                }
                Move::Reload => *library = device.open(),
                Move::Restore => {
                    let backup = file(&library.backup().write());
                    *device = Device::default();
                    *library = device.open();
                    receive(library, backup);
                }
                Move::SetClock(skew) => device.skew.set(skew),
            }
            let lost: Vec<_> = expected.difference(&held_edits(&device.open())).cloned().collect();
            prop_assert!(lost.is_empty(), "turn {} lost {:?}", turn, lost);
        }
    }
}
