//! Links: a character, an invitation to a table or a called check, whole in a URL fragment.

mod packing;

use super::{
    Character, Invite, NamedCall, TableRef,
    json::{Json, compact},
    read::{Fields, Read, records, value::object},
};
use crate::rules::names::is_default;
use serde::Serialize;
use std::rc::Rc;

/// What comes before a link's token.
pub const MARK: &str = "#/link/";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Character(Rc<Character>),
    Invite(Invite),
    Check(SharedCheck),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SharedCheck {
    pub table: TableRef,
    #[serde(flatten)]
    pub check: NamedCall,
    /// The GM keeps the target, and so the verdict, secret.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
}

impl SharedCheck {
    pub fn new(table: TableRef, mut check: NamedCall, hidden: bool) -> Self {
        if hidden {
            check.call.remove_target();
        }
        Self { table, check, hidden }
    }
}

impl Link {
    /// The part of the address after [`MARK`].
    pub fn token(&self) -> String {
        packing::pack(compact(self).as_bytes())
    }

    /// Reads the token that `text` starts with. Whatever follows it is ignored.
    pub fn read(text: &str) -> Result<Self, String> {
        let bytes = packing::unpack(text)?;
        let json = Json::parse(str::from_utf8(&bytes).map_err(|_| packing::ALTERED)?)?;
        Ok(object(&json, link)?)
    }

    pub fn title(&self) -> String {
        match self {
            Self::Character(character) => character.title().to_owned(),
            Self::Invite(invite) => format!("Invitation to {}", invite.table.name),
            Self::Check(shared) => format!("Check: {}", shared.check.title()),
        }
    }
}

fn link(f: &mut Fields) -> Read<Link> {
    if let Some(invite) = f.get("invite", &|json| object(json, records::invite))? {
        return Ok(Link::Invite(invite));
    }
    let check = |f: &mut Fields| {
        let table = f.need("table", &|json| object(json, records::table_ref))?;
        Ok(SharedCheck::new(table, records::named_call(f)?, f.flag("hidden", false)?))
    };
    match f.get("check", &|json| object(json, check))? {
        Some(check) => Ok(Link::Check(check)),
        None => f.need("character", &records::character).map(Link::Character),
    }
}
