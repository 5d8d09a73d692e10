//! Merging the table's copy of a sheet into the player's own.
//!
//! Changes to the state of play are taken at once. A change to anything else waits for the player's
//! word, and so does a part that both have changed. Hit Points and mana never wait.

use crate::{
    library::{Library, LibraryError},
    model::{
        Character, Document,
        merge::{Conflict, Merge, PartPath, Resolution},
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
    library.merge_character(id, copy, &|difference| match (difference.conflict(), contact) {
        (Some(Conflict::Amounts), Contact::Connected) => Resolution::Both,
        (Some(Conflict::Amounts | Conflict::UnrelatedPlay), _) => Resolution::AskThePlayer,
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
