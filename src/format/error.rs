//! Why a file, a link or a stored record was refused.

use crate::{
    model::{entry::EntryError, limits, live::AddressError, portrait::PortraitError},
    rules::{dice::DiceError, game::Game},
};
use std::fmt;

pub type Read<T> = Result<T, ReadError>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(
        "A setting pack holds at most 60 kB of things. Shorten their descriptions, or remove some."
    )]
    PackTooLarge,
    #[error("It is too large: the limit is {} MB.", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("It is not UTF-8 text. Choose a Skillwright .json file, saved as UTF-8.")]
    NotUtf8,
    #[error("The browser could not read it.")]
    NotRead,
    #[error("Give “skill” or “stat”, not both. Further effects go in “more”.")]
    SkillAndStat,
    #[error("It is empty.")]
    Empty,
    #[error("It is cut short: the JSON stops before it is complete.")]
    CutShort,
    #[error("It is not valid JSON: {0}.")]
    NotJson(String),
    #[error("It is not valid JSON: there is more text after the end, at line {line}.")]
    TextAfterEnd { line: usize },
    #[error(r#"It is not a Skillwright file, which starts with "format": "skillwright"."#)]
    Foreign,
    #[error("There is no version {0}. The first is 1.")]
    NoSuchVersion(i32),
    #[error(
        "It comes from a newer version of Skillwright (format {0}, and this one reads up to {most}). Update the app, then try again.",
        most = limits::VERSION
    )]
    NewerVersion(i32),
    #[error("Expected {wanted}, but found {found}.")]
    Expected { wanted: String, found: String },
    #[error("The field “{0}” is missing.")]
    Missing(String),
    #[error("There is no field {field}. {}", spelling_advice(.meant.as_deref()))]
    UnknownField { field: String, meant: Option<String> },
    #[error("This field is given twice.")]
    FieldTwice,
    #[error("This lists {found}, and the limit is {most}.")]
    TooMany { found: usize, most: usize },
    #[error("The limit is {} party members in all.", limits::MEMBERS)]
    TooManyMembers,
    #[error("The id {0} is used twice. Change one, or leave it out.")]
    IdTwice(String),
    #[error("Each needs a name of its own, and {0} is not one.")]
    NameTwice(String),
    #[error("The subtype is given both in the name and in “subtype”.")]
    SubtypeTwice,
    #[error("Give just one of “scaled”, “ladder” and “number”.")]
    OneTarget,
    #[error("This is for {}, but the table plays {}.", .found.title(), .tables.title())]
    OtherGame { found: Game, tables: Game },
    #[error("{0} is not the id of one character in this file.")]
    NoSuchCharacter(String),
    #[error("{0} is in the party twice.")]
    SeatedTwice(String),
    #[error("It is stored under another record's key.")]
    WrongKey,
    #[error("A part of it is missing from storage.")]
    PartMissing,
    #[error("This link is cut short. Ask for it again, and copy all of it.")]
    LinkCut,
    #[error("This link was altered or cut on its way, so its checksum fails. Ask for it again.")]
    LinkAltered,
    #[error("This link is too large: the limit is {} MB once unpacked.", limits::INFLATED_LINK_BYTES >> 20)]
    LinkTooLarge,
    #[error("Paste at most {} links and files at a time.", limits::LIST)]
    TooMuchPasted,
    #[error("There is no Skillwright link or JSON in this text. A link has “#/link/” in it.")]
    NothingPasted,
    #[error("This is not the key of a live table.")]
    NoKey,
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Entry(#[from] EntryError),
    #[error(transparent)]
    Portrait(#[from] PortraitError),
    #[error(transparent)]
    Dice(#[from] DiceError),
}

fn spelling_advice(meant: Option<&str>) -> String {
    meant.map_or("Check its spelling.".to_owned(), |meant| format!("Did you mean “{meant}”?"))
}

/// A [`Cause`] with its place, which each enclosing reader adds to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Cause,
    path: String,
    /// The name of the outermost named thing on the path.
    owner: String,
}

impl<C: Into<Cause>> From<C> for ReadError {
    fn from(cause: C) -> Self {
        Self(Box::new(Details { cause: cause.into(), path: String::new(), owner: String::new() }))
    }
}

impl ReadError {
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub(super) fn within(mut self, field: &str) -> Self {
        let dot = if self.0.path.is_empty() { "" } else { "." };
        self.0.path = format!("{field}{dot}{}", self.0.path);
        self
    }

    pub(super) fn in_item(mut self, list: &str, index: usize, name: String) -> Self {
        if !name.is_empty() {
            self.0.owner = name;
        }
        self.within(&format!("{list}[{index}]"))
    }

    /// Why an edit was refused, for someone who has no file to look at.
    pub fn for_players(&self) -> String {
        let Cause::TooMany { most, .. } = self.cause() else { return self.cause().to_string() };
        match self.0.path.rsplit('.').next().unwrap_or_default() {
            "party" => format!("A table seats at most {most}."),
            "npcs" => format!("A table keeps at most {most} NPCs."),
            "checks" => format!("A challenge has at most {most} steps."),
            things => format!("There is room for at most {most} {things}. Remove one first."),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Details { cause, path, owner } = &*self.0;
        match (path.is_empty(), owner.is_empty()) {
            (true, _) => write!(f, "{cause}"),
            (false, true) => write!(f, "At {path}: {cause}"),
            (false, false) => write!(f, "At {path}, in “{owner}”: {cause}"),
        }
    }
}
