//! Links: a character, an invitation to a table or a called check, whole in a URL fragment.

mod packing;

use super::{
    Authored, Cause, Character, Fault, Invite, Table, TableRef,
    json::{Json, compact},
    migrate,
    read::{Fields, Known, Read, character, play, value::object},
};
use crate::{
    play::{Actor, CalledCheck, Step},
    rules::game::Settings,
};
use serde::Serialize;
use std::sync::Arc;

/// What comes before a link's token.
pub const MARK: &str = "#/link/";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Character(Arc<Character>),
    Invite(Invite),
    Check(SharedCheck),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SharedCheck {
    pub table: TableRef,
    #[serde(flatten)]
    pub check: CalledCheck,
    /// The table's rules for checks. A link of format 1 has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Settings>,
}

impl SharedCheck {
    pub fn new(table: &Table, check: CalledCheck) -> Self {
        let rules = Some(table.settings.for_checks());
        Self { table: table.invite().table, check: check.for_players(), rules }
    }

    /// `character` as the table would roll for them.
    pub fn actor(&self, character: &Character) -> Actor {
        let mut actor = character.actor();
        if let Some(rules) = &self.rules {
            Arc::make_mut(&mut actor.sheet).adopt(rules);
        }
        actor
    }

    /// The only one of `characters` who plays at this table, or else the only one there is.
    pub fn obvious_roller<'a>(
        &self,
        characters: &'a [Arc<Character>],
    ) -> Option<&'a Arc<Character>> {
        let plays_here =
            |each: &&Arc<Character>| each.table.as_ref().is_some_and(|at| at.id == self.table.id);
        match (&characters.iter().filter(plays_here).collect::<Vec<_>>()[..], characters) {
            (&[only], _) | (_, [only]) => Some(only),
            _ => None,
        }
    }
}

impl Link {
    /// The part of the address after [`MARK`].
    pub fn token(&self) -> String {
        packing::pack(compact(&self.clone().map_character(Authored::sealed)).as_bytes())
    }

    /// Reads the token that `text` starts with. Whatever follows it is ignored.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let (version, bytes) = packing::unpack(text)?;
        let mut json = Json::parse(str::from_utf8(&bytes).map_err(|_| Cause::LinkAltered)?)?;
        if version == 1 {
            migrate::holder(&mut json);
        }
        Ok(object(&json, link)?.map_character(Authored::unsealed))
    }

    /// The same link with less text, each shorter than the last, and what each leaves out.
    pub fn shortenings(&self) -> Vec<(Self, &'static str)> {
        let Self::Character(character) = self else { return Vec::new() };
        let shorter = [
            (character.without_notes(), "the notes"),
            (character.abridged(), "notes, descriptions and the inventory"),
        ];
        shorter
            .map(|(character, left_out)| (Self::Character(Arc::new(character)), left_out))
            .to_vec()
    }

    pub fn title(&self) -> String {
        match self {
            Self::Character(character) => character.title().to_owned(),
            Self::Invite(invite) => format!("Invitation to {}", invite.table.name),
            Self::Check(shared) => format!("Check: {}", Step::from(&shared.check).title()),
        }
    }

    fn map_character(self, change: fn(Authored) -> Authored) -> Self {
        let Self::Character(character) = &self else { return self };
        change(Authored::Character(character.clone()))
            .character()
            .cloned()
            .map_or(self, Self::Character)
    }
}

fn link(f: &mut Fields) -> Read<Link> {
    if let Some(invite) = f.object("invite", character::invite)? {
        return Ok(Link::Invite(invite));
    }
    let check = |f: &mut Fields| {
        Ok(SharedCheck {
            table: f.needed_object("table", character::table_ref)?,
            check: play::called(f)?.for_players(),
            rules: f.object("rules", character::settings)?,
        })
    };
    match f.object("check", check)? {
        Some(check) => Ok(Link::Check(check)),
        None => f
            .needed_object("character", |f| character::character(f, &Known::default()))
            .map(Link::Character),
    }
}
