//! Names as people type them, and closed lists of named things.

use icu_normalizer::ComposingNormalizerBorrowed;
use std::{borrow::Cow, fmt::Display};

/// The longest that a name may be, in characters.
pub const LONGEST_NAME: usize = 80;

/// A name's characters in lower case and without spaces, which is how names are compared.
pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase)
}

/// `text` with each accent joined to its letter. Keyboards and file systems differ in that.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        ComposingNormalizerBorrowed::new_nfc().normalize(text)
    }
}

/// Whether two names are the same to a reader: case, spacing and the encoding of accents aside.
///
/// ```
/// assert!(skillwright::rules::names::same(" blunt  WEAPONS", "Blunt Weapons"));
/// ```
pub fn same(a: &str, b: &str) -> bool {
    letters(&composed(a)).eq(letters(&composed(b)))
}

/// Whether each word that was `typed` is somewhere in `texts`, whatever its case.
pub fn has_words(texts: &[&str], typed: &str) -> bool {
    let plain = |text: &str| composed(text).to_lowercase();
    let typed = plain(typed);
    let texts: Vec<_> =
        texts.iter().filter(|_| !typed.trim().is_empty()).map(|text| plain(text)).collect();
    typed.split_whitespace().all(|word| texts.iter().any(|text| text.contains(word)))
}

/// Whether `name` is among `names`, by [`same`].
pub fn listed(names: &[impl AsRef<str>], name: &str) -> bool {
    names.iter().any(|other| same(other.as_ref(), name))
}

/// Appends `name` unless it is blank or already [`listed`].
pub fn add_new(names: &mut Vec<String>, name: &str) {
    if !name.trim().is_empty() && !listed(names, name) {
        names.push(name.trim().to_owned());
    }
}

/// `name`, or `fallback` while it is blank.
pub fn or<'a>(name: &'a str, fallback: &'a str) -> &'a str {
    if name.trim().is_empty() { fallback } else { name.trim() }
}

/// "1 point", "2 points".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// "× 3", and nothing for one.
pub fn times(quantity: i32) -> String {
    if quantity == 1 { String::new() } else { format!("× {quantity}") }
}

/// Those of `parts` that are not empty, with `separator` between them.
pub fn joined(parts: &[&str], separator: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// `typed` with the digits, signs and letters of other keyboards replaced by those of ASCII.
///
/// ```
/// assert_eq!(skillwright::rules::names::narrowed("２ｄ６ – ٣"), "2d6 - 3");
/// ```
pub fn narrowed(typed: &str) -> String {
    let shifted = |c: char, from: char, to: char| {
        char::from_u32(c as u32 - from as u32 + to as u32).unwrap_or(c)
    };
    let to_ascii = |c| match c {
        '！'..='～' => shifted(c, '！', '!'),
        '٠'..='٩' => shifted(c, '٠', '0'),
        '۰'..='۹' => shifted(c, '۰', '0'),
        '‐'..='―' | '−' => '-',
        _ => c,
    };
    typed.chars().map(to_ascii).collect()
}

/// Why something can't take a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("This needs a name.")]
    Blank,
    #[error("The name {0} is taken.")]
    Taken(String),
    #[error("This name comes from the book or the table.")]
    Fixed,
}

/// Accepts a name that is not blank, and that none of `others` has.
pub fn check_distinct(name: &str, others: &[impl AsRef<str>]) -> Result<(), NameError> {
    match name.trim() {
        "" => Err(NameError::Blank),
        name if listed(others, name) => Err(NameError::Taken(name.to_owned())),
        _ => Ok(()),
    }
}

/// A closed list whose members have the names that the rulebooks give them.
pub trait Named: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];
    /// What the members are saved as, letter case aside. Unlike a name, a key never changes.
    const KEYS: &[&str];

    /// The member's position in [`Named::ALL`].
    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn key(self) -> &'static str {
        Self::KEYS[self.index()]
    }

    /// The member with this name or key, by [`same`].
    fn named(text: &str) -> Option<Self> {
        let matches = |member: &Self| same(member.name(), text) || same(member.key(), text);
        Self::ALL.iter().copied().find(matches)
    }
}

/// Declares a [`Named`] enum. A member with no name of its own goes by its key.
macro_rules! named {
    ($(#[$doc:meta])* $list:ident { $($member:ident $(= $name:literal)?),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[serde(rename_all = "camelCase")]
        pub enum $list { $($member),+ }

        impl $crate::rules::names::Named for $list {
            const ALL: &[Self] = &[$(Self::$member),+];
            const NAMES: &[&str] = &[$([$($name,)? stringify!($member)][0]),+];
            const KEYS: &[&str] = &[$(stringify!($member)),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use named;

/// For serde's `skip_serializing_if`, to keep fields at their default out of files and links.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// "Goblin" and 3, for "Goblin 3".
pub fn split_number(name: &str) -> (&str, Option<i32>) {
    let numbered = name.trim().rsplit_once(' ').filter(|(_, last)| last.len() <= 3);
    match numbered.and_then(|(stem, last)| Some((stem.trim_end(), last.parse::<u16>().ok()?))) {
        Some((stem, number)) => (stem, Some(number.into())),
        None => (name, None),
    }
}
