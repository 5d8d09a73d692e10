//! The emblems and colours that mark characters on every screen.

use super::{
    genre::Genre,
    names::{Named, named},
};

named! {
    Emblem {
        Key, Masks, Book, Leaf, Axe, Hammer, Feather, Eye, Flame, Sword, Shield, Bow, Crown, Moon,
        Skull, Anchor, Gem, Wand, Music, Paw, Compass, Heart, Flask, Bolt,
        Rocket, Planet, Robot, Chip, Atom, Crosshair, Brain, Syringe,
        Fingerprint, Glasses, Camera, Car, Wrench, Stethoscope, Ghost, Dumbbell,
    }
}

impl Emblem {
    /// Those that a character gets without choosing. Adding to them would change who has which.
    pub fn defaults() -> &'static [Self] {
        &Self::ALL[..=Self::Bolt.index()]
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
    pub genre: Genre,
    pub emblem: Emblem,
    pub colour: Colour,
    pub flavour: &'static str,
}

impl ConceptCard {
    pub const fn new(
        name: &'static str,
        genre: Genre,
        emblem: Emblem,
        colour: Colour,
        flavour: &'static str,
    ) -> Self {
        Self { name, genre, emblem, colour, flavour }
    }
}
