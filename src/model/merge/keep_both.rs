//! Keeping both values of a part within one record.

use crate::{
    model::{
        Document, KitItem, Member, Seat,
        digest::digest,
        entry, limits,
        parts::{ChallengePart, Part},
        prep::PrepContent,
        versions::{PartId, PartKind},
    },
    play::Challenge,
    rules::names::joined,
};
use std::{collections::BTreeSet, sync::Arc};

const SUFFIX: &str = " (other version)";

/// `mine`, and then the lines of `theirs` that it lacks. `None` if that is too long, or if the part
/// is no such text. Where one side has only added to the end of a line, the longer line alone is
/// kept, so that repeated exchanges make no duplicates.
pub fn joined_text(id: &PartId, mine: &Part, theirs: &Part) -> Option<Part> {
    let most = match id.kind {
        PartKind::Notes | PartKind::SeatNotes => limits::NOTES,
        PartKind::Description => limits::TEXT,
        PartKind::Pitch => limits::PITCH,
        _ => return None,
    };
    let (mine, theirs) = (mine.text(), theirs.text());
    let [own, other] =
        [mine, theirs].map(|text| text.lines().map(str::trim).collect::<BTreeSet<_>>());
    let has_longer = |lines: &BTreeSet<&str>, line: &str| {
        let start = format!("{} ", line.trim());
        !lines.contains(line.trim())
            && lines.range(start.as_str()..).next().is_some_and(|next| next.starts_with(&start))
    };
    let kept: Vec<_> = mine.lines().filter(|line| !has_longer(&other, line)).collect();
    let is_new = |line: &&str| !own.contains(line.trim()) && !has_longer(&own, line);
    let new: Vec<_> = theirs.lines().filter(is_new).collect();
    let text = match kept.concat().trim() {
        "" => theirs.to_owned(),
        _ => joined(&[kept.join("\n").trim_end(), &new.join("\n")], "\n\n"),
    };
    (text.chars().count() <= most).then_some(Part::Text(text))
}

/// Whether `one` is a challenge or a prepared item that has been played further than `other`. That one keeps the id, by
/// which the table runs it and the recap knows it.
pub fn is_further_along(one: Option<&Part>, other: Option<&Part>) -> bool {
    let progress = |part: Option<&Part>| match part {
        Some(Part::Challenge(ChallengePart(challenge))) => {
            (challenge.replays, challenge.results.len())
        }
        Some(Part::Prep(content)) => (
            i32::from(content.shown.is_some()),
            content.loot().iter().filter(|it| it.handed_out).count(),
        ),
        _ => (0, 0),
    };
    progress(one) > progress(other)
}

/// `value` as an item of its own, to be kept beside the one with `id`. Its id comes from its content,
/// so that two devices that both keep it make the same item.
pub fn second_item(id: &PartId, value: &Part) -> Option<(PartId, Part)> {
    let own_id = digest(&(id, value));
    let second = match value {
        Part::Item(item) => Part::Item(KitItem {
            id: own_id.as_str().into(),
            name: entry::with_suffix(&item.name, SUFFIX),
            ..item.clone()
        }),
        Part::Challenge(ChallengePart(challenge)) => {
            Part::Challenge(ChallengePart(Arc::new(Challenge {
                id: own_id.as_str().into(),
                name: entry::with_suffix(challenge.title(), SUFFIX),
                ..Challenge::clone(challenge)
            })))
        }
        Part::Prep(content) => Part::Prep(Arc::new(PrepContent {
            id: own_id.as_str().into(),
            name: entry::with_suffix(content.title(), SUFFIX),
            // Players know nothing by this id, and must not be handed it unasked.
            shown: None,
            ..PrepContent::clone(content)
        })),
        _ => return None,
    };
    Some((PartId::of(id.kind, &own_id), second))
}

/// The id of a seat for another version of someone, which is the same on every device.
fn second_id(sheet: &Document) -> String {
    digest(&(sheet.id(), sheet.build()))
}

/// An NPC of its own, to be kept beside another version of it.
pub fn second_npc(sheet: Document) -> Option<Member> {
    let id = second_id(&sheet);
    Some(Member {
        character: sheet.as_new_copy(&id, SUFFIX).character()?.clone(),
        seat: Seat::default(),
    })
}

impl Member {
    /// A seat for another version of a hero who has one. It is absent, so that it changes no odds, and
    /// it keeps its history, so that later links of that version find it.
    pub fn other_version(sheet: Document) -> Option<Self> {
        let id = second_id(&sheet);
        let character = sheet.as_other_version(&id).character()?.clone();
        Some(Self { character, seat: Seat { absent: true, ..Seat::default() } })
    }
}
