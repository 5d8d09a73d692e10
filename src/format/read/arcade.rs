//! Readers of Arcade's sheets, settings and calls.

use super::{Fields, Read, reference, value};
use crate::{
    format::{Cause, ReadError, json::Json},
    model::limits,
    rules::{
        arcade::{
            Attribute, Call, Defence, Feat, Language, NoSkill, PlayState, Settings, Sheet, Skill,
            Weapon,
        },
        dice::D20,
        id::{AttributeId, Id, Listed, Ref, SkillId, WeaponId},
        names::or,
    },
};
use std::cmp::Reverse;

/// A sheet with no history was written by hand or by format 1, and there a weapon's `kind` may be
/// the title of a skill.
pub fn sheet(f: &mut Fields, has_history: bool) -> Read<Sheet> {
    let mut sheet = Sheet::new(settings(f)?);
    let has_attributes = f.has("attributes");
    let attributes = f.objects("attributes", limits::ATTRIBUTES, attribute)?;
    if has_attributes {
        sheet.attributes = attributes;
    }
    let attributes: Vec<_> = sheet.attributes.iter().map(Listed::reference).collect();
    check_distinct(&attributes)?;
    sheet.skills = f.listed("skills", limits::LIST, |f| skill(f, &attributes))?;
    sheet.no_skill = f.object("noSkill", |f| no_skill(f, &attributes))?.unwrap_or_default();
    sheet.languages = f.objects("languages", limits::LIST, language)?;
    sheet.native_language = f.name("nativeLanguage")?;
    // If a skill is listed twice, its name refers to the higher.
    let mut skills: Vec<_> = sheet.skills.iter().collect();
    skills.sort_by_key(|skill| Reverse(skill.bonus));
    let skills: Vec<_> = skills.into_iter().map(Listed::reference).collect();
    sheet.weapons = f.listed("weapons", limits::LIST, |f| {
        let names_skill = f.has("skill");
        let mut weapon = weapon(f, &attributes, &skills)?;
        if !has_history && !names_skill {
            weapon.skill = sheet.skill_named_by(&weapon);
        }
        Ok(weapon)
    })?;
    sheet.critical_threshold =
        f.number("criticalThreshold", D20)?.unwrap_or(sheet.critical_threshold);
    sheet.health = f.number("health", limits::POOL)?;
    sheet.mana = f.number("mana", limits::POOL)?;
    if f.has("defences") {
        sheet.defences.clear();
    }
    sheet.defences.extend(f.listed("defences", limits::LIST, defence)?);
    let weapons: Vec<_> = sheet.weapons.iter().map(Listed::reference).collect();
    sheet.feats = f.listed("feats", limits::LIST, |f| feat(f, &skills, &weapons))?;
    if let Some(play) = f.object("play", |f| play(f, &sheet))? {
        sheet.play = play;
    }
    Ok(sheet)
}

fn defence(f: &mut Fields) -> Read<Defence> {
    Ok(Defence { score: f.number("score", limits::TARGET)?, ..Defence::named(&f.name("name")?) })
}

pub fn feat(f: &mut Fields, skills: &[Ref<SkillId>], weapons: &[Ref<WeaponId>]) -> Read<Feat> {
    Ok(Feat {
        text: f.text()?,
        amount: f.number("amount", limits::MODIFIER)?.unwrap_or(0),
        checks: f.flag("checks")?,
        attacks: f.flag("attacks")?,
        skills: f.list("skills", limits::LIST, &|json| value::one_of(json, skills))?,
        skill_names: f.list("skillNames", limits::LIST, &value::label)?,
        weapons: f.list("weapons", limits::LIST, &|json| value::one_of(json, weapons))?,
        item: f.flag("item")?,
        kit_item: f.kit_item()?,

        ..Feat::new(&f.name("name")?)
    })
}

fn play(f: &mut Fields, sheet: &Sheet) -> Read<PlayState> {
    let feats: Vec<_> = sheet.feats.iter().map(Listed::reference).collect();
    let off = f.list("off", limits::LIST, &|json| value::one_of(json, &feats))?;
    let mut played = sheet.clone();
    played.set_health(f.number("health", limits::BUDGET)?);
    played.set_mana(f.number("mana", limits::BUDGET)?);
    Ok(PlayState {
        off: off.into_iter().collect(),
        tags: f.names("tags", limits::SHORT_LIST)?,
        ..played.play
    })
}

fn attribute(f: &mut Fields) -> Read<Attribute> {
    let name = f.need("name", &value::name)?;
    let id = f.id("id")?.unwrap_or_else(|| Id::of_name(&name));
    Ok(Attribute { id, name, modifier: f.number("modifier", limits::MODIFIER)?.unwrap_or(0) })
}

fn check_distinct(attributes: &[Ref<AttributeId>]) -> Read<()> {
    for (index, Ref { id, name }) in attributes.iter().enumerate() {
        if name.is_empty() || attributes[..index].iter().any(|other| other.id == *id) {
            let error = ReadError::from(Cause::NameTwice(value::quoted(name)));
            return Err(error.in_item("attributes", index, String::new()));
        }
    }
    Ok(())
}

fn skill(f: &mut Fields, attributes: &[Ref<AttributeId>]) -> Read<Skill> {
    let mut skill = Skill::titled(&f.need("name", &value::name)?);
    match f.name("subtype")? {
        subtype if subtype.is_empty() => {}
        subtype if skill.subtype.is_empty() => skill.subtype = subtype,
        _ => return Err(Cause::SubtypeTwice.into()),
    }
    Ok(Skill {
        category: f.choice("category")?,
        general: f.flag("general")?,
        bonus: f.number("bonus", limits::SCORE)?.unwrap_or(0),
        weapons: f.names("weapons", limits::STYLE_WEAPONS)?,
        attributes: roll_attributes(f, attributes)?,
        damage: f.get("damage", &value::dice)?,
        damage_attributes: damage_attributes(f, attributes)?,
        ..skill
    })
}

fn no_skill(f: &mut Fields, attributes: &[Ref<AttributeId>]) -> Read<NoSkill> {
    Ok(NoSkill {
        attributes: roll_attributes(f, attributes)?,
        damage: f.get("damage", &value::dice)?,
        damage_attributes: damage_attributes(f, attributes)?,
    })
}

fn roll_attributes(f: &mut Fields, known: &[Ref<AttributeId>]) -> Read<Vec<AttributeId>> {
    f.list("attributes", 2, &|json| value::one_of(json, known))
}

fn damage_attributes(f: &mut Fields, known: &[Ref<AttributeId>]) -> Read<Vec<AttributeId>> {
    f.list("damageAttributes", limits::ATTRIBUTES, &|json| value::one_of(json, known))
}

fn language(f: &mut Fields) -> Read<Language> {
    Ok(Language { name: f.name("name")?, bonus: f.number("bonus", limits::SCORE)?.unwrap_or(0) })
}

fn weapon(
    f: &mut Fields,
    attributes: &[Ref<AttributeId>],
    skills: &[Ref<SkillId>],
) -> Read<Weapon> {
    let skill = |json: &Json| match or(value::text(json)?, "") {
        "" => Ok(None),
        _ => value::one_of(json, skills).map(Some),
    };
    let named = Weapon::named(&f.name("name")?);
    Ok(Weapon {
        kind: f.get("kind", &value::label)?.unwrap_or(named.kind),
        skill: f.get("skill", &skill)?.flatten(),
        damage: f.get("damage", &value::dice)?,
        attributes: roll_attributes(f, attributes)?,
        damage_attributes: damage_attributes(f, attributes)?,
        thrown: f.flag("thrown")?,
        heals: f.flag("heals")?,
        against: f.get("against", &|json| Ok(Id::of_name(&value::name(json)?)))?,
        close: f.get("close", &skill)?.flatten(),
        mana: f.number("mana", limits::TARGET)?.unwrap_or(0),
        ..named
    })
}

fn attribute_refs(f: &mut Fields, most: usize) -> Read<Vec<Ref<AttributeId>>> {
    f.list("attributes", most, &|json| reference(json, value::name))
}

/// The `settings` field of a character, a table or an invitation.
pub fn settings(f: &mut Fields) -> Read<Settings> {
    let read = |f: &mut Fields| {
        let given = attribute_refs(f, limits::ATTRIBUTES)?;
        let attributes = if f.has("attributes") { given } else { Settings::default().attributes };
        check_distinct(&attributes)?;
        Ok(Settings {
            cap: f.number("cap", limits::SCORE)?,
            budget: f.number("budget", limits::BUDGET)?,
            criticals: f.flag("criticals")?,
            skills: f.listed("skills", limits::LIST, |f| skill(f, &attributes))?,
            languages: f.names("languages", limits::LIST)?,
            defences: f
                .list("defences", limits::SHORT_LIST, &|json| reference(json, value::name))?,
            attributes,
        })
    };
    Ok(f.object("settings", read)?.unwrap_or_default())
}

pub fn call(f: &mut Fields) -> Read<Call> {
    Ok(Call {
        attributes: attribute_refs(f, 2)?,
        skills: f.list("skills", limits::LIST, &|json| reference(json, value::label))?,
        dc: f.number("dc", limits::TARGET)?,
    })
}
