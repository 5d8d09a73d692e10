//! Names as people type them, and closed lists of named things.

/// Whether two names are the same to a reader: letter case and spacing aside.
///
/// ```
/// assert!(skillwright::rules::names::same(" blunt  WEAPONS", "Blunt Weapons"));
/// ```
pub fn same(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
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

/// `name`, or `stand_in` while it is blank.
pub fn or<'a>(name: &'a str, stand_in: &'a str) -> &'a str {
    if name.trim().is_empty() { stand_in } else { name.trim() }
}

/// "1 point", "2 points".
pub fn count(number: i32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A closed list whose members have the names that the rulebooks give them.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];

    /// The member's position in [`Named::ALL`].
    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}

/// Declares a [`Named`] enum, which is saved as its name in lower case.
macro_rules! named {
    ($(#[$doc:meta])* $list:ident { $($member:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $list { $($member),+ }

        impl $crate::rules::names::Named for $list {
            const ALL: &[Self] = &[$(Self::$member),+];
            const NAMES: &[&str] = &[$($name),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl serde::Serialize for $list {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&$crate::rules::names::Named::name(*self).to_ascii_lowercase())
            }
        }
    };
}
pub(crate) use named;

/// Keeps fields that say nothing out of files and links.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Those of `parts` that say something, with `separator` between them.
pub fn joined(parts: &[&str], separator: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}
