//! Where merging asks nothing, it is commutative, associative and idempotent.

use super::{
    actions, seeds,
    world::{DEVICES, GMS, PHONES, World},
};
use skillwright::{
    model::{
        Document,
        merge::Merge,
        parts::Part,
        versions::{PartEdit, PartId, Versions},
    },
    rules::{game::Game, health::Pool},
};
use std::collections::BTreeMap;

const ACTIONS: usize = 90;
const TRIPLES: usize = 60;

/// A copy without the order of its lists, and without the times at which it was edited or received.
#[derive(Debug, PartialEq)]
struct Contents {
    parts: BTreeMap<PartId, Part>,
    sheets: BTreeMap<PartId, Contents>,
    lost: [i32; 2],
    edits: BTreeMap<PartId, Vec<PartEdit>>,
    /// All else that its history holds.
    seen: Versions,
}

impl Contents {
    fn of(document: &Document) -> Self {
        let (mut parts, mut sheets) = (BTreeMap::new(), BTreeMap::new());
        for (id, part) in document.parts().iter().cloned() {
            match part.member() {
                Some(it) => {
                    _ = sheets.insert(id, Self::of(&Document::Character(it.character.clone())))
                }
                None => _ = parts.insert(id, part),
            }
        }
        let lost = |pool: Option<Pool>| pool.map_or(0, |pool| pool.max - pool.now);
        let sheet = document.character().map(|character| &character.sheet);
        let mut seen = Versions::clone(&document.versions());
        let versions = std::mem::take(&mut seen.parts);
        Self {
            parts,
            sheets,
            lost: sheet.map_or([0, 0], |sheet| [lost(sheet.health()), lost(sheet.mana())]),
            edits: versions.iter().map(|(id, it)| (id.clone(), it.edits().to_vec())).collect(),
            seen,
        }
    }

    /// An undo is no change, so a real edit replaces it. Whether it is listed again after that edit
    /// is undone too depends on the order of the merges.
    fn without_undos(mut self) -> Self {
        for edits in self.edits.values_mut() {
            edits.retain(|edit| edit.reversals.is_empty());
        }
        self.sheets = self.sheets.into_iter().map(|(id, it)| (id, it.without_undos())).collect();
        self
    }

    fn assert_same(&self, other: &Self, law: &str) {
        for id in self.parts.keys().chain(other.parts.keys()) {
            assert_eq!(self.parts.get(id), other.parts.get(id), "{law}: {id}");
        }
        assert!(self.sheets.keys().eq(other.sheets.keys()), "{law}: who is at the table");
        for (id, sheet) in &self.sheets {
            sheet.assert_same(&other.sheets[id], &format!("{law}: {id}"));
        }
        assert_eq!(self.lost, other.lost, "{law}: pools");
        for (id, edits) in &self.edits {
            assert_eq!(Some(edits), other.edits.get(id), "{law}: the version of {id}");
        }
        assert_eq!(self.seen, other.seen, "{law}");
    }
}

/// `None` if it asks something.
fn merged(mine: &Document, theirs: &Document) -> Option<Document> {
    let merge = Merge::new(mine, theirs);
    merge.conflicts().is_empty().then(|| merge.preview(&|difference| difference.default))
}

fn assert_same(one: &Document, other: &Document, law: &str) {
    Contents::of(one).assert_same(&Contents::of(other), law);
}

/// Gives `None` if a question kept it from checking all three laws.
fn check_laws([a, b, c]: [&Document; 3]) -> Option<()> {
    assert_same(&merged(a, a).expect("a copy conflicts with itself"), a, "with itself");

    let (ab, ba) = (merged(a, b), merged(b, a));
    assert_eq!(ab.is_some(), ba.is_some(), "only one way round asks");
    let ab = ab?;
    assert_same(&ab, &ba?, "commutative");
    for again in [a, b] {
        assert_same(&merged(&ab, again).expect("the second time asks"), &ab, "idempotent");
    }

    let [left, right] = [merged(&ab, c)?, merged(a, &merged(b, c)?)?]
        .map(|document| Contents::of(&document).without_undos());
    left.assert_same(&right, "associative");
    Some(())
}

/// Every copy of the hero, or of the table, that was sent or is held after a run.
pub fn copies(world: &World) -> [Vec<Document>; 2] {
    let sent = world.parcels.iter().flat_map(|parcel| parcel.file.documents().cloned());
    let all: Vec<_> = sent.chain(DEVICES.map(|device| world.document(device))).collect();
    [PHONES[0], GMS[0]].map(|device| {
        let place = &world.network.tabs[device].place;
        all.iter().filter(|document| document.place() == *place).cloned().collect()
    })
}

pub fn after_a_run(game: Game, seed: u64) -> World {
    let mut world = World::new(game, seed);
    for _ in 0..ACTIONS {
        actions::take_one(&mut world);
    }
    world
}

fn check_copies_of(game: Game) {
    let mut checked = [0, 0];
    for seed in seeds() {
        let mut world = after_a_run(game, seed);
        for (copies, checked) in copies(&world).iter().zip(&mut checked) {
            for _ in 0..TRIPLES {
                let triple = [(); 3].map(|()| &copies[world.random.below(copies.len())]);
                *checked += usize::from(check_laws(triple).is_some());
            }
        }
    }
    let enough = seeds().count() * TRIPLES / 4;
    assert!(checked.iter().all(|count| *count >= enough), "only {checked:?} asked nothing");
}

#[test]
fn atomic_heroes_and_tables_merge_alike_in_any_order() {
    check_copies_of(Game::Atomic);
}

#[test]
fn arcade_heroes_and_tables_merge_alike_in_any_order() {
    check_copies_of(Game::Arcade);
}
