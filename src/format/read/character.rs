//! Readers of characters, and of what they share with tables: the game and its settings.

use super::{
    Fields, Known, Read,
    access::access,
    arcade, atomic, object, value,
    versions::{dot, history},
};
use crate::{
    format::{Kind, json::Json},
    model::{
        AcceptedGift, Character, Invite, Kit, KitItem, Look, Monster, TableRef, entry, limits,
        portrait::Portrait,
        versions::{History, PartId},
    },
    rules::{
        game::{Call, Game, Settings, Sheet},
        id::Id,
        names::{Named, same},
        problem::Violation,
    },
};
use std::sync::Arc;

pub fn game(f: &mut Fields) -> Read<Game> {
    f.need("game", &|json| {
        let text = value::text(json)?;
        match Game::ALL.iter().find(|game| same(game.title(), text)) {
            Some(game) => Ok(*game),
            None => value::choice(json),
        }
    })
}

pub fn character(f: &mut Fields, known: &Known) -> Read<Arc<Character>> {
    let (id, has_history) = (f.id("id")?, f.has("ancestry"));
    let mut character = Character {
        id: Id::of_name(""),
        copy_of: f.id("copyOf")?,
        edited: f.time("edited")?,
        name: f.name("name")?,
        look: Look {
            emblem: f.choice("emblem")?,
            colour: f.choice("colour")?,
            concept: f.name("concept")?,
            follows: f.name("follows")?,
            player: f.name("player")?,
        },
        sheet: match game(f)? {
            Game::Atomic => Sheet::Atomic(atomic::sheet(f)?),
            Game::Arcade => Sheet::Arcade(arcade::sheet(f, has_history)?),
        },
        history: History::default(),
        kit: Kit {
            counters: f.listed("counters", limits::LIST, kit_item)?,
            inventory: f.listed("inventory", limits::LIST, kit_item)?,
        },

        table: f.object("table", table_ref)?,
        exceptions: f.objects("exceptions", limits::LONG_LIST, violation)?,
        gifts: f.list("gifts", limits::SHORT_LIST, &accepted_gift)?,
        notes: f.notes()?,
        portrait: f.get("portrait", &|json| Ok(Portrait::from_data_url(value::text(json)?)?))?,
        monster: f
            .object("monster", |f| Ok(Monster { tags: f.names("tags", limits::SHORT_LIST)? }))?,
    };
    if !has_history {
        // Such a record is known by its content, which an editor may save in another spelling.
        character.name = entry::standard_spelling(&character.name);
    }
    character.history = history(f, &|| character.parts())?;
    character.id = id.unwrap_or_else(|| known.id_for(Kind::Character, &character).as_str().into());
    Ok(Arc::new(character))
}

pub fn kit_item(f: &mut Fields) -> Read<KitItem> {
    let item = KitItem::new(&f.name("name")?, f.quantity()?);
    Ok(KitItem { text: f.text()?, equipped: f.flag("equipped")?, ..item })
}

fn accepted_gift(json: &Json) -> Read<AcceptedGift> {
    let part = |json: &Json| {
        PartId::parse(value::text(json)?)
            .ok_or_else(|| value::expected("a part, like “item:rope”", json))
    };
    match json {
        Json::Object(_) => object(json, |f| {
            Ok(AcceptedGift {
                id: f.need("id", &value::id)?,
                added_to: f.get("part", &part)?,
                after: f.list("after", limits::WRITERS, &dot)?,
                quantity: f.number("quantity", limits::QUANTITY)?.unwrap_or(0),
            })
        }),
        _ => Ok(AcceptedGift {
            id: value::id(json)?,
            added_to: None,
            after: Vec::new(),
            quantity: 0,
        }),
    }
}

fn violation(f: &mut Fields) -> Read<Violation> {
    Ok(Violation {
        rule: f.need("rule", &value::choice)?,
        of: f.get("of", &value::name)?,
        by: f.number("by", limits::VIOLATION)?.unwrap_or(0),
    })
}

pub fn table_ref(f: &mut Fields) -> Read<TableRef> {
    let name = f.name("name")?;
    Ok(TableRef { id: f.id("id")?.unwrap_or_else(|| Id::of_name(&name)), name })
}

/// The fields `game` and `settings`.
pub fn settings(f: &mut Fields) -> Read<Settings> {
    match game(f)? {
        Game::Atomic => atomic::settings(f).map(Settings::Atomic),
        Game::Arcade => arcade::settings(f).map(Settings::Arcade),
    }
}

pub fn invite(f: &mut Fields) -> Read<Invite> {
    let (table, settings) = (table_ref(f)?, settings(f)?);
    let hero = |f: &mut Fields| {
        let hero = character(f, &Known::default())?;
        value::of_game(settings.game(), hero.sheet.game())?;
        Ok(hero)
    };
    Ok(Invite {
        pitch: f.lines("pitch", limits::PITCH)?,
        level: f.number("level", limits::LEVEL)?,
        seated: f.names("seated", limits::LIST)?,
        heroes: f.objects("heroes", limits::LIST, hero)?,
        pack: f.object("pack", super::prep::handout)?,
        live: f.object("live", access)?,
        table,
        settings,
    })
}

pub fn call(f: &mut Fields) -> Read<Call> {
    match game(f)? {
        Game::Atomic => atomic::call(f).map(Call::Atomic),
        Game::Arcade => arcade::call(f).map(Call::Arcade),
    }
}
