//! Finding the held version that each incoming character or table is to be merged with.

use super::ImportCandidate;
use crate::{
    model::{Document, limits, merge::Merge, versions::VersionOrder},
    play::Place,
    rules::names::same,
};
use std::collections::{HashMap, HashSet};

/// `incoming`, with the versions that have one id merged wherever that needs no question.
pub fn latest(incoming: Vec<Document>) -> Vec<Document> {
    let mut kept: Vec<Document> = Vec::new();
    let mut indexes_by_id: HashMap<Place, Vec<usize>> = HashMap::new();
    for version in incoming {
        let same_id = indexes_by_id.entry(version.place()).or_default();
        let mut merges = same_id
            .iter()
            .take(limits::LIST)
            .map(|&index| (index, Merge::new(&kept[index], &version)));
        let is_older = |merge: &Merge| merge.order() == VersionOrder::Older;
        match merges.find(|(_, merge)| is_older(merge) || merge.conflicts().is_empty()) {
            Some((_, merge)) if is_older(&merge) => {}
            Some((index, merge)) => kept[index] = merge.preview(&|it| it.default),
            None => {
                same_id.push(kept.len());
                kept.push(version);
            }
        }
    }
    kept
}

/// How badly a held version fits an incoming one. Each field outweighs those after it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    is_other_game: bool,
    has_conflict: bool,
    /// Another incoming version has the id of the held one.
    is_spoken_for: bool,
    order: VersionOrder,
    has_other_name: bool,
    has_other_id: bool,
}

impl Misfit {
    fn of(merge: &Merge, incoming_ids: &HashSet<Place>) -> Self {
        let (held, incoming) = (merge.mine(), merge.theirs());
        let has_other_id = held.id() != incoming.id();
        Self {
            is_other_game: held.game() != incoming.game(),
            has_conflict: merge.conflicts().iter().any(|it| !it.is_play()),
            is_spoken_for: has_other_id && incoming_ids.contains(&held.place()),
            order: merge.order(),
            has_other_name: !same(held.title(), incoming.title()),
            has_other_id,
        }
    }
}

/// Pairs incoming versions with `held` versions of the same record, the best fits first. Each is in
/// at most one pair.
pub fn candidates(incoming: Vec<Document>, held: Vec<Document>) -> Vec<ImportCandidate> {
    let incoming = latest(incoming);
    let incoming_ids: HashSet<_> = incoming.iter().map(Document::place).collect();
    let mut families: HashMap<Place, Vec<Document>> = HashMap::new();
    let mut by_id = HashMap::new();
    for version in held {
        by_id.insert(version.place(), version.clone());
        families.entry(version.original_id()).or_default().push(version);
    }

    let mut pairs = Vec::new();
    for (index, version) in incoming.iter().enumerate() {
        let family = families.get(&version.original_id()).into_iter().flatten();
        let relatives = family.filter(|other| other.id() != version.id()).take(limits::SHORT_LIST);
        for other in by_id.get(&version.place()).into_iter().chain(relatives) {
            let merge = Merge::new(other, version);
            pairs.push((Misfit::of(&merge, &incoming_ids), index, merge));
        }
    }
    pairs.sort_by(|one, other| one.0.cmp(&other.0));
    let (mut matches, mut taken) = (HashMap::new(), HashSet::new());
    for (_, index, merge) in pairs {
        if !matches.contains_key(&index) && taken.insert(merge.mine().place()) {
            matches.insert(index, merge);
        }
    }

    let mut candidates = Vec::new();
    for (index, version) in incoming.into_iter().enumerate() {
        candidates.push(match (matches.remove(&index), by_id.get(&version.place())) {
            (Some(merge), _) => ImportCandidate::beside_held(merge),
            (None, Some(other)) => ImportCandidate::second_in_import(Merge::new(other, &version)),
            (None, None) => ImportCandidate::new_to_us(version.clone()),
        });
        by_id.entry(version.place()).or_insert(version);
    }
    candidates
}
