//! What a concept starts with besides its scores.

/// Each list holds the names of suggestions on a shelf.
pub struct Outfit {
    pub powers: &'static [&'static str],
    /// The most important first, since an Atomic level allows only one Specialty.
    pub feats: &'static [&'static str],
    pub gear: &'static [&'static str],
    /// The first line of the character's notes.
    pub goal: &'static str,
}
