//! Readers of Atomic's sheets, settings and calls.

use super::{Fields, Read, object, value};
use crate::{
    format::{Cause, json::Json},
    model::limits,
    rules::{
        atomic::{
            Archetype, BasicAttacks, Bonus, Call, Condition, Effect, HouseRule, MOST_DISCIPLINES,
            PlayState, Power, Settings, Sheet, Skill, SkillName, TargetChoice, Trait,
        },
        id::Listed,
        names::{Named, same},
    },
};
use std::cell::RefCell;

pub fn sheet(f: &mut Fields) -> Read<Sheet> {
    let mut sheet = Sheet::new(settings(f)?);
    sheet.level = f.number("level", limits::LEVEL)?.unwrap_or(sheet.level);
    sheet.style = f.choice("style")?;
    sheet.archetype = f.choice("archetype")?;
    sheet.focus = f.choice("focus")?;
    sheet.disciplines = f.list("disciplines", MOST_DISCIPLINES, &value::choice)?;
    sheet.rank = f.choice("rank")?;
    if let Some(traits) = f.get("traits", &|json| scores(json, Trait::NAMES, None))? {
        sheet.traits.0.copy_from_slice(&traits);
    }
    sheet.primary = f.choice("primary")?;
    sheet.secondary = f.choice("secondary")?;
    sheet.languages = f.names("languages", limits::LIST)?;
    if let Some(points) = f.get("points", &|json| scores(json, Skill::NAMES, Some("Language")))? {
        let (rolled, language) = points.split_at(Skill::ALL.len());
        sheet.points.0.copy_from_slice(rolled);
        // Points in Language that have no name yet become languages to name.
        sheet.languages.resize(sheet.languages.len().max(language[0] as usize), String::new());
    }
    sheet.native_language = f.name("nativeLanguage")?;
    sheet.crafting_type = f.name("craftingType")?;
    sheet.basic_attacks = f.object("basicAttacks", basic_attacks)?.unwrap_or_default();
    // A bonus may carry its own switch, as `on`, which belongs to the state of play.
    let switches = RefCell::new(Vec::new());
    sheet.bonuses = f.listed("bonuses", limits::LIST, |f| {
        switches.borrow_mut().push(f.get("on", &value::flag)?.unwrap_or(true));
        bonus(f)
    })?;
    sheet.powers = f.listed("powers", limits::LIST, power)?;
    let (play, hit_points) = f.object("play", |f| play(f, &sheet))?.unwrap_or_default();
    sheet.play = play;
    for (bonus, is_on) in sheet.bonuses.iter().zip(switches.take()) {
        if !is_on {
            sheet.play.off.insert(bonus.id.clone());
        }
    }
    // This comes last, since conditions and switches move the maximum.
    sheet.set_hit_points(hit_points);
    Ok(sheet)
}

/// The state of play without its damage, and the Hit Points left.
fn play(f: &mut Fields, sheet: &Sheet) -> Read<(PlayState, Option<i32>)> {
    let bonuses: Vec<_> = sheet.bonuses.iter().map(Listed::reference).collect();
    let powers: Vec<_> = sheet.powers.iter().map(Listed::reference).collect();
    let off = f.list("off", limits::LIST, &|json| value::one_of(json, &bonuses))?;
    let spent = f.list("spent", limits::LIST, &|json| value::one_of(json, &powers))?;
    let conditions = f.list("conditions", Condition::ALL.len(), &value::choice)?;
    let play = PlayState {
        off: off.into_iter().collect(),
        damage_taken: 0,
        spent: spent.into_iter().collect(),
        conditions: conditions.into_iter().collect(),
        tags: f.names("tags", limits::SHORT_LIST)?,
    };
    Ok((play, f.number("hitPoints", limits::HIT_POINTS)?))
}

fn basic_attacks(f: &mut Fields) -> Read<BasicAttacks> {
    Ok(BasicAttacks { combatant: f.name("combatant")?, mystic: f.name("mystic")? })
}

pub fn power(f: &mut Fields) -> Read<Power> {
    let named = Power::new(&f.name("name")?, f.choice("kind")?.unwrap_or(Archetype::Combatant));
    Ok(Power {
        text: f.text()?,
        does: f.choice("does")?.unwrap_or(named.does),
        dice: f.get("dice", &value::dice)?,
        grows: f.choice("grows")?,
        range: f.number("range", limits::RANGE)?,
        targets: f.number("targets", limits::SEVERAL)?,
        on_hit: f.object("onHit", super::battle::on_hit)?,
        recharge: f.choice("recharge")?.unwrap_or(named.recharge),
        ..named
    })
}

/// The score of each of `names`, and then of `language` if it is given.
fn scores(json: &Json, names: &[&'static str], language: Option<&'static str>) -> Read<Vec<i32>> {
    object(json, |f| {
        let mut scores = Vec::new();
        for name in names {
            scores.push(f.number(name, limits::SCORE)?.unwrap_or(0));
        }
        if let Some(name) = language {
            scores.push(f.number(name, 0..=limits::LIST as i32)?.unwrap_or(0));
        }
        Ok(scores)
    })
}

pub fn bonus(f: &mut Fields) -> Read<Bonus> {
    let named = Bonus::new(&f.name("name")?);
    let bonus = Bonus {
        kind: f.need("kind", &value::choice)?,
        text: f.text()?,
        kit_item: f.kit_item()?,
        ..named
    };
    let effects = [vec![effect(f)?], f.objects("more", limits::EFFECTS - 1, effect)?].concat();
    Ok(bonus.with_effects(&effects))
}

fn effect(f: &mut Fields) -> Read<Effect> {
    let skill = |json: &Json| {
        if same(value::text(json)?, "all") { Ok(None) } else { value::choice(json).map(Some) }
    };
    let amount = f.needed_number("amount", limits::MODIFIER)?;
    match (f.get("skill", &skill)?.flatten(), f.choice("stat")?) {
        (Some(_), Some(_)) => Err(Cause::SkillAndStat.into()),
        (skill, stat) => Ok(Effect { amount, skill, stat }),
    }
}

/// The `settings` field of a character, a table or an invitation.
pub fn settings(f: &mut Fields) -> Read<Settings> {
    let read = |f: &mut Fields| {
        let mut settings = Settings {
            starting_level: f.number("startingLevel", limits::LEVEL)?.unwrap_or(1),
            languages: f.names("languages", limits::LIST)?,
            house_rules: Vec::new(),
            skill_names: f.objects("skillNames", limits::LIST, |f| {
                Ok(SkillName { name: f.name("name")?, skill: f.need("skill", &value::choice)? })
            })?,
        };
        f.each("houseRules", HouseRule::ALL.len(), &mut |json| {
            value::choice(json).map(|rule| settings.switch(rule, true))
        })?;
        Ok(settings)
    };
    Ok(f.object("settings", read)?.unwrap_or_default())
}

pub fn call(f: &mut Fields) -> Read<Call> {
    Ok(Call {
        skill: f.need("skill", &value::choice)?,
        or: f.choice("or")?,
        target: f.get("target", &target_choice)?.unwrap_or_default(),
    })
}

pub fn target_choice(json: &Json) -> Read<TargetChoice> {
    let given = object(json, |f| {
        Ok((f.choice("scaled")?, f.choice("ladder")?, f.number("number", limits::TARGET)?))
    })?;
    match given {
        (Some(difficulty), None, None) => Ok(TargetChoice::Scaled(difficulty)),
        (None, Some(step), None) => Ok(TargetChoice::Ladder(step)),
        (None, None, Some(number)) => Ok(TargetChoice::Number(number)),
        _ => Err(Cause::OneTarget.into()),
    }
}
