//! The emblems and colours that mark characters on every screen.

use super::names::named;

named! {
    Emblem {
        Key, Masks, Book, Leaf, Axe, Hammer, Feather, Eye, Flame, Sword, Shield, Bow, Crown, Moon,
        Skull, Anchor, Gem, Wand, Music, Paw, Compass, Heart, Flask, Bolt,
    }
}

named! {
    Colour { Violet, Blue, Teal, Green, Gold, Orange, Rose, Slate }
}

/// How a ready-made concept is shown to someone choosing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConceptCard {
    /// Saved with the characters that follow it, so it never changes.
    pub name: &'static str,
    pub emblem: Emblem,
    pub colour: Colour,
    pub flavour: &'static str,
}

impl ConceptCard {
    pub const fn new(
        name: &'static str,
        emblem: Emblem,
        colour: Colour,
        flavour: &'static str,
    ) -> Self {
        Self { name, emblem, colour, flavour }
    }
}
