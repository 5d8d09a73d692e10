//! The book's sample skills, with their subtypes and weapons, described in our own words.

use crate::rules::names::{add_new, named, same};
use Category::{Academic, Combat, Physical, Practical, Supernatural};

named! {
    Category { Academic, Combat, Physical, Practical, Supernatural }
}

/// ```
/// # use skillwright::rules::arcade::catalogue::Sample;
/// let bows = Sample::named("bows").unwrap();
/// assert_eq!(bows.weapons(), ["longbow", "shortbow"]);
/// assert!(bows.subtypes().is_empty());
/// ```
pub struct Sample {
    pub name: &'static str,
    pub category: Category,
    /// Our suggestion for a first roll. The book leaves attributes to the Narrator.
    pub attribute: &'static str,
    pub uses: &'static str,
    /// Weapons for a combat skill, and otherwise subtypes, with commas between them.
    list: &'static str,
}

impl Sample {
    pub fn named(name: &str) -> Option<&'static Self> {
        SAMPLES.iter().find(|sample| same(sample.name, name))
    }

    pub fn weapons(&self) -> Vec<&'static str> {
        if self.category == Combat { self.items() } else { Vec::new() }
    }

    /// The subtypes that we suggest. A skill that has any must be given a subtype.
    pub fn subtypes(&self) -> Vec<&'static str> {
        if self.category == Combat { Vec::new() } else { self.items() }
    }

    fn items(&self) -> Vec<&'static str> {
        self.list.split(',').filter(|item| !item.is_empty()).collect()
    }
}

/// Every weapon that the book names, once.
pub fn weapons() -> Vec<String> {
    let mut all = Vec::new();
    for name in SAMPLES.iter().flat_map(Sample::weapons).chain(GLADIATOR.iter().copied()) {
        add_new(&mut all, name);
    }
    all
}

pub const THROWN_WEAPONS: &str = "Thrown Weapons";

/// The weapons of the book's example of a combat style.
pub const GLADIATOR: &[&str] = &["shortsword", "sling", "hand crossbow", "javelin", "spear", "net"];

/// Our suggestion: the chapter that names the attributes could not be found.
pub const ATTRIBUTES: [&str; 6] = [STR, DEX, CON, INT, WIS, CHA];
pub(super) const STR: &str = "Strength";
pub(super) const DEX: &str = "Dexterity";
pub(super) const CON: &str = "Constitution";
pub(super) const INT: &str = "Intelligence";
pub(super) const WIS: &str = "Wisdom";
pub(super) const CHA: &str = "Charisma";

const PROFESSIONS: &str = "alchemist,architect,baker,barrister,bookbinder,brewer,butcher,\
    calligrapher,carpenter,cartographer,clerk,cobbler,cook,driver,farmer,fisher,fletcher,gardener,\
    glassworker,herbalist,jeweler,leatherworker,locksmith,mason,merchant,miner,painter,potter,\
    sailor,scribe,sculptor,shepherd,smith,tailor,tinkerer,trapper,weaver,woodcarver";

const fn sample(
    name: &'static str,
    category: Category,
    attribute: &'static str,
    uses: &'static str,
    list: &'static str,
) -> Sample {
    Sample { name, category, attribute, uses, list }
}

#[rustfmt::skip]
pub const SAMPLES: &[Sample] = &[
    sample("Arcana", Academic, INT, "Know spells, enchanted relics and schools of magic", ""),
    sample("Cosmology", Academic, INT, "Know the heavens and the planes beyond this one", ""),
    sample("Culture", Academic, INT, "Know how one people lives and what it expects", "noble,rural,tribal,urban"),
    sample("Engineering", Academic, INT, "Work out how buildings and machines hold together", ""),
    sample("History", Academic, INT, "Recall past ages and vanished peoples", ""),
    sample("Linguistics", Academic, INT, "See how a language is put together", ""),
    sample("Nature", Academic, INT, "Know wild places, their life and their cycles", ""),
    sample("Religion", Academic, INT, "Know the gods and those who follow them", ""),
    sample("Axes", Combat, STR, "Chop with a heavy edge on a shaft", "battleaxe,handaxe,greataxe"),
    sample("Blades", Combat, STR, "Cut and thrust with swords and knives", "dagger,greatsword,longsword,rapier,scimitar,shortsword,sickle"),
    sample("Blunt Weapons", Combat, STR, "Batter and crush", "club,greatclub,light hammer,mace,maul,quarterstaff,warhammer"),
    sample("Bows", Combat, DEX, "Draw and loose arrows", "longbow,shortbow"),
    sample("Crossbows", Combat, DEX, "Load, aim and shoot bolts", "hand crossbow,heavy crossbow,light crossbow"),
    sample("Flexible Weapons", Combat, DEX, "Lash out with chain, cord or hide", "flail,whip"),
    sample("Polearms", Combat, STR, "Fight at the end of a long pole", "glaive,halberd,javelin,lance,pike,quarterstaff,spear,trident"),
    sample("Spiked Weapons", Combat, STR, "Punch through with points", "morningstar,war pick"),
    sample(THROWN_WEAPONS, Combat, DEX, "Hurl a weapon at a foe", "dart,dagger,handaxe,javelin,light hammer,net,spear,trident"),
    sample("Unarmed", Combat, STR, "Punch, kick and brawl", "bare hands,spiked gauntlet"),
    sample("Acrobatics", Physical, DEX, "Keep your footing, leap and tumble", ""),
    sample("Athletics", Physical, STR, "Run, swim, jump and climb", ""),
    sample("Brawn", Physical, STR, "Lift, shove and break by sheer strength", ""),
    sample("Sleight of Hand", Physical, DEX, "Palm or steal small things, and pick pockets", ""),
    sample("Stealth", Physical, DEX, "Sneak, hide and go unnoticed", ""),
    sample("Animal Handling", Practical, WIS, "Calm, read and command beasts", ""),
    sample("Appraisal", Practical, INT, "Put a price on a thing", ""),
    sample("Gaming", Practical, INT, "Win at one kind of game", "dice,playing cards,chess"),
    sample("Infiltration", Practical, DEX, "Pick locks, and get past bars and traps", ""),
    sample("Instrument", Practical, CHA, "Make music in one way", "bowed strings,percussion,plucked strings,strummed strings,vocal,wind"),
    sample("Investigation", Practical, INT, "Search clues and records for an answer", ""),
    sample("Medicine", Practical, WIS, "Patch wounds and name an illness", ""),
    sample("Navigation", Practical, WIS, "Find the way on a long journey", ""),
    sample("Professional", Practical, INT, "Do the work of one trade", PROFESSIONS),
    sample("Survival", Practical, WIS, "Make camp and fire, and get by in the wild", ""),
    sample("Abjuration", Supernatural, INT, "Ward, dispel and banish", ""),
    sample("Conjuration", Supernatural, INT, "Summon things or send them elsewhere", ""),
    sample("Divination", Supernatural, WIS, "Scry far places and foresee", ""),
    sample("Enchantment", Supernatural, CHA, "Sway or seize a mind", ""),
    sample("Evocation", Supernatural, INT, "Shape raw energy to burn or to heal", ""),
    sample("Illusion", Supernatural, INT, "Make eyes and ears believe a lie", ""),
    sample("Invocation", Supernatural, CHA, "Ask a god or a demon to act", ""),
    sample("Necromancy", Supernatural, INT, "Drain, lend and twist life itself", ""),
    sample("Primal", Supernatural, WIS, "Draw on the wild and the old ways", ""),
    sample("Psionics", Supernatural, INT, "Work your will by thought alone", ""),
    sample("Transmutation", Supernatural, INT, "Give a thing a new form or nature", ""),
];
