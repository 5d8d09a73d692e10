//! Readers of Arcade's sheets, settings and calls.

use super::{Fault, Fields, Read, value, value::object};
use crate::{
    document::{json::Json, limits},
    rules::{
        arcade::{Attribute, Call, Language, Settings, Sheet, Skill, Weapon},
        dice::D20,
    },
};

pub fn sheet(f: &mut Fields) -> Read<Sheet> {
    let mut sheet = Sheet::new(settings(f)?);
    let mut attributes = Vec::new();
    if f.each("attributes", limits::ATTRIBUTES, &mut |json| {
        attribute(json).map(|read| attributes.push(read))
    })? {
        sheet.attributes = attributes;
    }
    Fields::distinct(
        "attributes",
        sheet.attributes.iter().map(|attribute| attribute.name.as_str()),
    )?;
    sheet.skills = f.list("skills", limits::LIST, &skill)?;
    sheet.languages = f.list("languages", limits::LIST, &language)?;
    sheet.native_language = f.name("nativeLanguage")?;
    sheet.weapons = f.list("weapons", limits::LIST, &weapon)?;
    sheet.critical_threshold = f.number("criticalThreshold", D20)?.unwrap_or(20);
    Ok(sheet)
}

fn attribute(json: &Json) -> Read<Attribute> {
    object(json, |f| {
        Ok(Attribute {
            name: f.need("name", &value::name)?,
            modifier: f.number("modifier", limits::MODIFIER)?.unwrap_or(0),
        })
    })
}

fn skill(json: &Json) -> Read<Skill> {
    object(json, |f| {
        let name = f.need("name", &value::name)?;
        let mut skill = Skill::titled(&name);
        match f.name("subtype")? {
            subtype if subtype.is_empty() => {}
            subtype if skill.subtype.is_empty() => skill.subtype = subtype,
            _ => {
                return Err(Fault::new(
                    "The subtype is given both in the name and in “subtype”.".into(),
                ));
            }
        }
        Ok(Skill {
            category: f.choice("category")?,
            general: f.flag("general", false)?,
            bonus: f.number("bonus", limits::SCORE)?.unwrap_or(0),
            weapons: f.names("weapons", limits::STYLE_WEAPONS)?,
            attributes: one_or_two_attributes(f)?,
            ..skill
        })
    })
}

fn one_or_two_attributes(f: &mut Fields) -> Read<Vec<String>> {
    f.names("attributes", 2)
}

fn language(json: &Json) -> Read<Language> {
    object(json, |f| {
        Ok(Language {
            name: f.name("name")?,
            bonus: f.number("bonus", limits::SCORE)?.unwrap_or(0),
        })
    })
}

fn weapon(json: &Json) -> Read<Weapon> {
    object(json, |f| {
        Ok(Weapon {
            name: f.name("name")?,
            kind: f.label("kind")?,
            damage: f.get("damage", &|json| value::text(json)?.parse().map_err(Fault::new))?,
            attributes: one_or_two_attributes(f)?,
            damage_attributes: f.names("damageAttributes", limits::ATTRIBUTES)?,
            thrown: f.flag("thrown", false)?,
            close: f.label("close")?,
        })
    })
}

/// The `settings` field of a character, a table or an invitation.
pub fn settings(f: &mut Fields) -> Read<Settings> {
    let read = |f: &mut Fields| {
        let mut attributes = Vec::new();
        let listed = f.each("attributes", limits::ATTRIBUTES, &mut |json| {
            value::name(json).map(|name| attributes.push(name))
        })?;
        Fields::distinct("attributes", attributes.iter().map(String::as_str))?;
        Ok(Settings {
            attributes: if listed { attributes } else { Settings::default().attributes },
            cap: f.number("cap", limits::SCORE)?,
            budget: f.number("budget", limits::BUDGET)?,
            criticals: f.flag("criticals", false)?,
            skills: f.list("skills", limits::LIST, &skill)?,
            languages: f.names("languages", limits::LIST)?,
        })
    };
    Ok(f.get("settings", &|json| object(json, read))?.unwrap_or_default())
}

pub fn call(f: &mut Fields) -> Read<Call> {
    Ok(Call {
        attributes: one_or_two_attributes(f)?,
        skills: f.list("skills", limits::LIST, &value::label)?,
        dc: f.number("dc", limits::TARGET)?,
    })
}
