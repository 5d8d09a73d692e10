//! Merging the table's copy of a sheet into the player's own.
//!
//! Changes to the state of play are taken at once. A change to anything else waits for the player's
//! word, and so does a part that both have changed. Hit Points and mana never wait.

use crate::{
    library::{Library, LibraryError},
    model::{
        Character, Document,
        merge::{Conflict, Difference, DifferenceKind, Merge, PartPath, Resolution},
        versions::PartKind,
    },
    play::{Place, SheetChange},
    rules::id::CharacterId,
};
use std::sync::Arc;

/// How the two devices stood while they made the changes that are being merged.
#[derive(Clone, Copy, PartialEq)]
pub enum Contact {
    /// Each saw the other's wounds as they were entered, so two wounds are two.
    Connected,
    /// The player and the GM may both have entered the same wound.
    Apart,
}

/// Takes what needs no question from `copy`, and keeps it if more is left. Gives the changes in play.
pub fn take(
    library: &mut Library,
    id: &CharacterId,
    copy: &Arc<Character>,
    contact: Contact,
) -> Result<Vec<SheetChange>, LibraryError> {
    let before = library.character(id).ok_or(LibraryError::Gone)?;
    if copy.id != *id || copy.sheet.game() != before.sheet.game() {
        return Err(LibraryError::NoCharacter);
    }
    let merge =
        Merge::new(&Document::Character(before.clone()), &Document::Character(copy.clone()));
    let is_news = |it: &&Difference| !it.is_play() && it.kind != DifferenceKind::Older;
    let has_only_gift_marks = merge.differences().into_iter().filter(is_news).all(is_gift_mark);
    library.merge_character(id, copy, &|difference| match (difference.conflict(), contact) {
        (Some(Conflict::Amounts), Contact::Connected) => Resolution::Both,
        (Some(Conflict::Amounts | Conflict::UnrelatedPlay), _) => Resolution::AskThePlayer,
        // With the gift itself on both sheets, there would be nothing to show in an offer.
        _ if has_only_gift_marks && is_gift_mark(difference) => difference.default,
        _ => difference.only_play(),
    })?;
    keep_while_it_differs(library, id, Some(copy.clone()))?;
    let after = library.character(id).ok_or(LibraryError::Gone)?;
    Ok(SheetChange::between(&before.sheet, &after.sheet))
}

/// Settles the parts at `paths`, about which the player was asked.
pub fn answer(
    library: &mut Library,
    id: &CharacterId,
    paths: &[PartPath],
    resolution: Resolution,
) -> Result<(), LibraryError> {
    let merge = waiting(library, id);
    let Some(Document::Character(copy)) = merge.as_ref().map(Merge::theirs) else { return Ok(()) };
    library.merge_character(id, copy, &|it| it.answered(paths, resolution))?;
    keep_while_it_differs(library, id, Some(copy.clone()))
}

/// Keeps `copy` as the table's, unless it has nothing left that the player's sheet lacks.
pub fn keep_while_it_differs(
    library: &mut Library,
    id: &CharacterId,
    copy: Option<Arc<Character>>,
) -> Result<(), LibraryError> {
    let own = library.character(id).ok_or(LibraryError::Gone)?;
    library.edit_live(&Place::Sheet(id.clone()), |live| {
        if let Some(guest) = live.guest_mut() {
            guest.tables_copy = copy;
            if !guest.has_copy_to_review(&own) {
                guest.tables_copy = None;
            }
        }
    })
}

fn waiting(library: &Library, id: &CharacterId) -> Option<Merge> {
    library.live(&Place::Sheet(id.clone()))?.guest()?.waiting_merge(&library.character(id)?)
}

/// The note on a sheet that a gift was accepted.
fn is_gift_mark(difference: &Difference) -> bool {
    difference.path.id.kind == PartKind::Gift
}

/// The parts that an answer to `conflict` settles. A gift stays accepted only with the build that has it.
pub fn answered_with(merge: &Merge, conflict: &Difference) -> Vec<PartPath> {
    let is_build = conflict.path.id.kind == PartKind::Build;
    let goes_along = |it: &&Difference| *it == conflict || (is_build && is_gift_mark(it));
    merge.differences().into_iter().filter(goes_along).map(|it| it.path.clone()).collect()
}
