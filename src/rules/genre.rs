//! The kinds of story that a concept can belong to, and names that suit each.

use super::{
    dice::{self, Source},
    names::named,
};

named! {
    Genre { Fantasy, ScienceFiction = "Science fiction", PresentDay = "Present day" }
}

impl Genre {
    /// A given name and a family name.
    pub fn random_name(self, source: &mut dyn Source) -> String {
        let (given, family) = match self {
            Self::Fantasy => (FANTASY_GIVEN, FANTASY_FAMILY),
            Self::ScienceFiction => (FUTURE_GIVEN, FUTURE_FAMILY),
            Self::PresentDay => (PRESENT_GIVEN, PRESENT_FAMILY),
        };
        format!("{} {}", dice::pick(source, &given), dice::pick(source, &family))
    }
}

#[rustfmt::skip]
const FANTASY_GIVEN: [&str; 16] = [
    "Ansa", "Bramwell", "Corvin", "Dessa", "Edrik", "Fenna", "Garrow", "Hesper",
    "Ilo", "Juniper", "Kestrel", "Lio", "Maren", "Nyx", "Orla", "Pell",
];

#[rustfmt::skip]
const FANTASY_FAMILY: [&str; 12] = [
    "Aldan", "Ash", "Brackwater", "Finch", "Holloway", "Lark",
    "Marsh", "Quill", "Stonebrook", "Tamber", "Thorne", "Vale",
];

#[rustfmt::skip]
const FUTURE_GIVEN: [&str; 16] = [
    "Arc", "Bex", "Cass", "Dax", "Echo", "Halley", "Io", "Jax",
    "Kiro", "Lyra", "Mako", "Nova", "Oren", "Rook", "Tycho", "Vesna",
];

#[rustfmt::skip]
const FUTURE_FAMILY: [&str; 12] = [
    "Adeyo", "Brandt", "Calder", "Drake", "Ishida", "Kovac",
    "Meridian", "Okoro", "Reyes", "Sato", "Vance", "Zhou",
];

#[rustfmt::skip]
const PRESENT_GIVEN: [&str; 16] = [
    "Alex", "Bianca", "Carlos", "Dana", "Elias", "Farah", "Grace", "Hugo",
    "Imani", "Jonah", "Kenji", "Lucia", "Marcus", "Nadia", "Priya", "Theo",
];

#[rustfmt::skip]
const PRESENT_FAMILY: [&str; 12] = [
    "Abara", "Castillo", "Doyle", "Haddad", "Kowalski", "Lindqvist",
    "Moreau", "Nakamura", "Okafor", "Rahman", "Sorrell", "Whitlock",
];
