//! Links: a character, an invitation, a called check, a challenge, a gift, a handout or a pairing code, whole in a URL fragment.

mod packing;

use super::{
    Cause, ReadError,
    json::Json,
    migrate::{Shape, migrate},
    read::{Fields, Known, Read, character, object, pair, play, prep, table_play},
    short_versions,
};
use crate::{
    model::{
        Character, Document, Gift, Invite, Table, TableRef,
        digest::compact,
        pair::PairingCode,
        prep::Handout,
        versions::{HistoryKind, Section},
    },
    play::{Actor, CalledCheck, Challenge, Opposition, Step, Task},
    rules::game::{Game, Settings},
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
    Challenge(SharedChallenge),
    Gift(Gift),
    Handout(Handout),
    Pairing(PairingCode),
}

/// A challenge for another GM.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SharedChallenge {
    pub game: Game,
    #[serde(flatten)]
    pub challenge: Challenge,
}

impl SharedChallenge {
    /// The challenge without its results. A roll-off's opponent is replaced by their current bonus.
    pub fn new(table: &Table, challenge: &Challenge) -> Self {
        let mut challenge = challenge.afresh(&"step".into());
        for step in &mut challenge.steps {
            if let Task::Check { against: Some(against), .. } = &mut step.task {
                let named =
                    against.character.take().and_then(|id| table.actor(&id)).zip(against.skill);
                against.bonus = named
                    .map_or(against.bonus, |(actor, skill)| Opposition::of(&actor, skill).bonus);
            }
        }
        Self { game: table.settings.game(), challenge }
    }

    /// A table with only this challenge, which is how a file carries one.
    pub fn as_table(&self) -> Table {
        let (name, challenges) =
            (self.challenge.title().to_owned(), vec![Arc::new(self.challenge.clone())]);
        Table {
            id: self.challenge.id.to_string().as_str().into(),
            name,
            challenges,
            ..Table::new(Settings::new(self.game))
        }
    }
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
        Self { table: table.reference(), check: check.for_players(), rules }
    }

    /// `character` as the table would roll for them.
    pub fn actor(&self, character: &Character) -> Actor {
        let mut actor = character.actor();
        if let Some(rules) = &self.rules {
            Arc::make_mut(&mut actor.sheet).adopt(rules);
        }
        actor
    }
}

impl Link {
    /// The part of the address after [`MARK`].
    pub fn token(&self) -> String {
        let link = self.without_portraits().map_character(Document::with_checksum);
        let mut text = compact(&link);
        if let Self::Character(character) = &link
            && let HistoryKind::ByPart(versions) = &character.history.kind
            && let Ok(mut json) = Json::parse(&text)
            && let Some(parts) =
                json.field("character").and_then(|it| it.field("ancestry")?.field("parts"))
        {
            *parts = Json::Text(short_versions::write(&character.parts(), versions));
            text = compact(&json);
        }
        packing::pack(text.as_bytes())
    }

    /// Reads the token that `text` starts with. Whatever follows it is ignored.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let (version, bytes) = packing::unpack(text)?;
        let mut json = Json::parse(str::from_utf8(&bytes).map_err(|_| Cause::LinkAltered)?)?;
        migrate(Shape::Wrapper, &mut json, version);
        Ok(object(&json, link)?.map_character(Document::verified))
    }

    /// The same link with less text, each shorter than the last, and what each leaves out.
    pub fn shortenings(&self) -> Vec<(Self, &'static str)> {
        let character = match self {
            Self::Character(character) => character,
            Self::Invite(invite) => return shorter_invitations(invite),
            _ => return Vec::new(),
        };
        let shorter = [
            (character.without_notes(), "the notes"),
            (
                character.without_notes().without(Section::Details),
                "notes, descriptions and most gear",
            ),
        ];
        shorter
            .map(|(character, left_out)| (Self::Character(Arc::new(character)), left_out))
            .to_vec()
    }

    pub fn title(&self) -> String {
        match self {
            Self::Character(character) => character.title().to_owned(),
            Self::Invite(invite) => format!("Invitation to {}", invite.table.name),
            Self::Challenge(shared) => format!("Challenge: {}", shared.challenge.title()),
            Self::Gift(gift) => format!("Gift: {}", gift.content.title()),
            Self::Handout(handout) => handout.name.clone(),
            Self::Pairing(code) => format!("Sync with {}", code.name),
            Self::Check(shared) => format!("Check: {}", Step::from(&shared.check).title()),
        }
    }

    /// Even one would make a link too long for any chat or QR code.
    fn without_portraits(&self) -> Self {
        match self {
            Self::Character(character) => Self::Character(Arc::new(character.without_portrait())),
            Self::Invite(invite) => {
                let mut invite = invite.clone();
                for hero in &mut invite.heroes {
                    Arc::make_mut(hero).portrait = None;
                }
                Self::Invite(invite)
            }
            Self::Check(_)
            | Self::Challenge(_)
            | Self::Gift(_)
            | Self::Handout(_)
            | Self::Pairing(_) => self.clone(),
        }
    }

    fn map_character(self, change: fn(Document) -> Document) -> Self {
        let Self::Character(character) = &self else { return self };
        change(Document::Character(character.clone()))
            .character()
            .cloned()
            .map_or(self, Self::Character)
    }
}

fn shorter_invitations(invite: &Invite) -> Vec<(Link, &'static str)> {
    let without_heroes = Invite { heroes: Vec::new(), pack: None, ..invite.clone() };
    let barest = Invite { pitch: String::new(), seated: Vec::new(), ..without_heroes.clone() };
    vec![
        (
            Link::Invite(without_heroes),
            if invite.pack.is_some() {
                "the setting pack and any pre-made heroes"
            } else {
                "the pre-made heroes"
            },
        ),
        (Link::Invite(barest), "the pitch and the heroes"),
    ]
}

fn link(f: &mut Fields) -> Read<Link> {
    if let Some(invite) = f.object("invite", character::invite)? {
        return Ok(Link::Invite(invite));
    }
    if let Some(gift) = f.object("gift", table_play::gift)? {
        return Ok(Link::Gift(gift));
    }
    if let Some(handout) = f.object("handout", prep::handout)? {
        return Ok(Link::Handout(handout));
    }
    if let Some(code) = f.object("pairing", pair::pairing_code)? {
        return Ok(Link::Pairing(code));
    }
    let challenge = |f: &mut Fields| {
        let game = character::game(f)?;
        Ok(SharedChallenge { game, challenge: table_play::challenge(f, game)? })
    };
    if let Some(shared) = f.object("challenge", challenge)? {
        return Ok(Link::Challenge(shared));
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
