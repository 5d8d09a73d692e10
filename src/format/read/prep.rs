//! Readers of what a GM prepares, and of what players are handed of it.

use super::{
    Fields, Read,
    character::{game, table_ref},
    reference,
    table_play::gift_content,
    value,
};
use crate::{
    format::{Cause, ReadError},
    model::{
        GiftContent,
        digest::compact,
        entry, limits,
        prep::{
            Claimable, Encounter, Foe, FoeSource, Handout, HandoutCursor, HandoutPage, KeptHandout,
            LootThing, Pack, Played, Position, PrepContent, PrepItem, PrepKind, Shown, ShownText,
        },
    },
    rules::names::named,
};
use std::sync::Arc;

named! { KindName { Session, Note, Challenge, Encounter, Loot, Pack } }

pub fn item(f: &mut Fields) -> Read<Arc<PrepItem>> {
    let content = PrepContent {
        id: f.needed_id("id")?,
        name: f.name("name")?,
        kind: kind(f)?,
        text: f.lines("text", limits::NOTES)?,
        shown: f.object("shown", shown)?,
    };
    Ok(Arc::new(PrepItem {
        content: Arc::new(content),
        position: Position {
            session: f.id("session")?,
            order: f.number("order", limits::ORDER)?.unwrap_or(0),
        },
        played: Played { started: f.time("started")?, ended: f.time("ended")? },
    }))
}

fn kind(f: &mut Fields) -> Read<PrepKind> {
    Ok(match f.need("kind", &value::choice)? {
        KindName::Session => PrepKind::Session,
        KindName::Note => PrepKind::Note,
        KindName::Challenge => PrepKind::Challenge { challenge: f.needed_id("challenge")? },
        KindName::Loot => PrepKind::Loot { loot: loot(f)? },
        KindName::Encounter => PrepKind::Encounter(Encounter {
            foes: f.objects("foes", limits::LIST, foe)?,
            unread: f.list("unread", limits::LIST, &|json| {
                Ok(entry::line(value::text(json)?, limits::TEXT)?)
            })?,
            ambush: f.choice("ambush")?,
            loot: loot(f)?,
        }),
        KindName::Pack => PrepKind::Pack(Pack {
            things: things(f)?,
            monsters: f.list("monsters", limits::LONG_LIST, &value::id)?,
        }),
    })
}

fn shown(f: &mut Fields) -> Read<Shown> {
    let earlier = |f: &mut Fields| {
        Ok(ShownText { name: f.name("name")?, text: f.lines("text", limits::NOTES)? })
    };
    Ok(Shown { at: f.time("at")?, earlier: f.object("earlier", earlier)? })
}

fn foe(f: &mut Fields) -> Read<Foe> {
    let source = match (f.id("npc")?, f.id("monster")?) {
        (Some(npc), _) => FoeSource::Npc { npc },
        (None, Some(monster)) => FoeSource::Monster { monster },
        (None, None) => FoeSource::New {},
    };
    Ok(Foe {
        name: f.name("name")?,
        source,
        count: f.number("count", limits::SEVERAL)?.unwrap_or(1),
        level: f.number("level", limits::LEVEL)?,
        rank: f.choice("rank")?,
        hidden: f.flag("hidden")?,
    })
}

fn loot(f: &mut Fields) -> Read<Vec<LootThing>> {
    f.objects("loot", limits::SHORT_LIST, |f| {
        Ok(LootThing {
            id: f.needed_id("id")?,
            content: gift_content(f)?,
            to: f.get("to", &|json| reference(json, value::name))?,
            handed_out: f.flag("handedOut")?,
        })
    })
}

fn things(f: &mut Fields) -> Read<Vec<GiftContent>> {
    let things = f.objects("things", limits::LIST, gift_content)?;
    if compact(&things).len() > limits::PACK_BYTES {
        return Err(ReadError::from(Cause::PackTooLarge).within("things"));
    }
    Ok(things)
}

pub fn handout(f: &mut Fields) -> Read<Handout> {
    Ok(Handout {
        id: f.needed_id("id")?,
        table: f.needed_object("table", table_ref)?,
        game: game(f)?,
        at: f.time("at")?,
        name: f.name("name")?,
        text: f.lines("text", limits::NOTES)?,
        things: things(f)?,
    })
}

pub fn kept_handout(f: &mut Fields) -> Read<KeptHandout> {
    Ok(KeptHandout { character: f.needed_id("character")?, handout: handout(f)? })
}

pub fn handout_cursor(f: &mut Fields) -> Read<HandoutCursor> {
    Ok(HandoutCursor { at: f.time("at")?, count: f.count("count")? })
}

pub fn handout_page(f: &mut Fields) -> Read<HandoutPage> {
    Ok(HandoutPage {
        items: f.objects("items", limits::LIST, handout)?,
        cursor: f.needed_object("cursor", handout_cursor)?,
    })
}

pub fn claimable(f: &mut Fields) -> Read<Claimable> {
    Ok(Claimable { id: f.needed_id("id")?, title: f.label("title")?, text: f.text()? })
}
