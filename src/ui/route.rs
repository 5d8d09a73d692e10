//! Addresses within the app. They live in the fragment, so that any static host serves them.

use crate::{
    format::link::MARK,
    model::{Character, entry, limits},
    play::Place,
    rules::{
        atomic::BeforeLevelUp,
        game::Game,
        id::{CharacterId, PrepId, TableId},
        names::{Named, named},
    },
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

named! { Tab { Party, Prep, Run, Battle, Npcs = "NPCs", Story, Setup } }
named! { BuilderStep { Who, Traits, Attributes, Skills, Points, Powers, Combat, Extras, Finish } }

/// A page of a character's screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Skills,
    Battle,
    Gear,
    Story,
    Build(BuilderStep),
    /// With how the sheet stood before, where that is known. The address holds it, so that a reload
    /// still shows the gains.
    LevelUp(Option<BeforeLevelUp>),
}

#[derive(Clone, PartialEq)]
pub enum Route {
    Start,
    New(Game),
    /// Adds the first example to the library. It lets the static first screen link to an example.
    Example,
    Character(CharacterId, Page),
    Tables,
    Table(TableId, Tab),
    /// The Prep tab, with one item open.
    PrepItem(TableId, PrepId),
    Rules(Option<Game>, String),
    Backup,
    Link(String),
    Unknown,
}

fn decoded(part: &str) -> String {
    percent_decode_str(part).decode_utf8_lossy().into_owned()
}

fn slug(member: impl Named) -> String {
    member.name().to_lowercase()
}

/// The level and the three Traits, as in "2-7-3-3".
fn write_before_level_up(
    BeforeLevelUp { level, traits: [body, mind, spirit] }: BeforeLevelUp,
) -> String {
    format!("{level}-{body}-{mind}-{spirit}")
}

fn read_before_level_up(text: &str) -> Option<BeforeLevelUp> {
    let mut numbers = text.split('-');
    let mut next = |range| entry::number(numbers.next()?, &range).ok();
    let level = next(limits::LEVEL)?;
    Some(BeforeLevelUp {
        level,
        traits: [next(limits::SCORE)?, next(limits::SCORE)?, next(limits::SCORE)?],
    })
}

impl Page {
    pub fn is_play(self) -> bool {
        !matches!(self, Self::Build(_) | Self::LevelUp(_))
    }

    pub fn is_level_up(self) -> bool {
        matches!(self, Self::LevelUp(_))
    }
}

impl Route {
    /// Where a character who was as `before` spends the points of a gift.
    pub fn level_up(before: &Character) -> Self {
        let page = Page::LevelUp(before.sheet.atomic().map(|sheet| sheet.before_level_up()));
        Self::Character(before.id.clone(), page)
    }

    /// Where a character or a table opens.
    pub fn of(place: Place) -> Self {
        match place {
            Place::Sheet(id) => Self::Character(id, Page::Skills),
            Place::Table(id) => Self::Table(id, Tab::Party),
        }
    }

    pub fn editing(place: Place) -> Self {
        match place {
            Place::Sheet(id) => Self::Character(id, Page::Build(BuilderStep::Who)),
            Place::Table(id) => Self::Table(id, Tab::Setup),
        }
    }

    pub fn parse(fragment: &str) -> Self {
        if let Some(token) = fragment.strip_prefix(MARK) {
            return Self::Link(decoded(token));
        }
        let mut parts = fragment.trim_start_matches(['#', '/']).split('/').map(decoded);
        let [screen, id_or_game, page, detail] =
            std::array::from_fn(|_| parts.next().unwrap_or_default());
        match screen.as_str() {
            "" => Self::Start,
            "new" => Game::named(&id_or_game).map_or(Self::Example, Self::New),
            "character" => {
                let page = match page.as_str() {
                    "build" => Page::Build(BuilderStep::named(&detail).unwrap_or(BuilderStep::Who)),
                    "level-up" => Page::LevelUp(read_before_level_up(&detail)),
                    "battle" => Page::Battle,
                    "gear" => Page::Gear,
                    "story" => Page::Story,
                    _ => Page::Skills,
                };
                Self::Character(id_or_game.as_str().into(), page)
            }
            "tables" => Self::Tables,
            "table" => match Tab::named(&page).unwrap_or(Tab::Party) {
                Tab::Prep if !detail.is_empty() => {
                    Self::PrepItem(id_or_game.as_str().into(), detail.as_str().into())
                }
                tab => Self::Table(id_or_game.as_str().into(), tab),
            },
            "rules" => Self::Rules(Game::named(&id_or_game), page),
            "backup" => Self::Backup,
            _ => Self::Unknown,
        }
    }

    pub fn href(&self) -> String {
        let escaped =
            |text: &dyn ToString| utf8_percent_encode(&text.to_string(), ESCAPED).to_string();
        let path = match self {
            Self::Start | Self::Unknown => String::new(),
            Self::New(game) => format!("new/{}", slug(*game)),
            Self::Example => "new/example".to_owned(),
            Self::Character(id, Page::Skills) => format!("character/{}/play", escaped(id)),
            Self::Character(id, Page::Battle) => format!("character/{}/battle", escaped(id)),
            Self::Character(id, Page::Gear) => format!("character/{}/gear", escaped(id)),
            Self::Character(id, Page::Story) => format!("character/{}/story", escaped(id)),
            Self::Character(id, Page::Build(step)) => {
                format!("character/{}/build/{}", escaped(id), slug(*step))
            }
            Self::Character(id, Page::LevelUp(before)) => {
                format!(
                    "character/{}/level-up/{}",
                    escaped(id),
                    before.map(write_before_level_up).unwrap_or_default()
                )
            }
            Self::Tables => "tables".to_owned(),
            Self::Table(id, tab) => format!("table/{}/{}", escaped(id), slug(*tab)),
            Self::PrepItem(id, item) => format!("table/{}/prep/{}", escaped(id), escaped(item)),
            Self::Rules(game, query) => {
                format!("rules/{}/{}", game.map_or("both".into(), slug), escaped(query))
            }
            Self::Backup => "backup".to_owned(),
            Self::Link(token) => return [MARK, token].concat(),
        };
        format!("#/{}", path.trim_end_matches('/'))
    }

    /// The same for all the pages and tabs of one screen.
    pub fn screen(&self) -> String {
        match self {
            Self::Character(id, _) => Self::Character(id.clone(), Page::Skills).href(),
            Self::Table(id, _) | Self::PrepItem(id, _) => {
                Self::Table(id.clone(), Tab::Party).href()
            }
            Self::Rules(..) => Self::Rules(None, String::new()).href(),
            Self::Unknown => String::new(),
            other => other.href(),
        }
    }

    /// The same for a tab and for any item that is open in it.
    pub fn page(&self) -> Self {
        match self {
            Self::PrepItem(id, _) => Self::Table(id.clone(), Tab::Prep),
            other => other.clone(),
        }
    }

    /// The section of the site header that this address belongs to.
    pub fn section(&self) -> Option<Self> {
        match self {
            Self::Start | Self::New(_) | Self::Character(..) => Some(Self::Start),
            Self::Tables | Self::Table(..) | Self::PrepItem(..) => Some(Self::Tables),
            Self::Rules(..) => Some(Self::Rules(None, String::new())),
            Self::Backup => Some(Self::Backup),
            Self::Example | Self::Link(_) | Self::Unknown => None,
        }
    }

    /// Whether this screen is used during play, when the device should stay awake.
    pub fn is_in_play(&self) -> bool {
        match self {
            Self::Character(_, page) => page.is_play(),
            Self::Table(_, tab) => *tab != Tab::Setup,
            other => matches!(other, Self::PrepItem(..) | Self::Link(_)),
        }
    }
}
