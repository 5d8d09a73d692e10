//! The step from format 1 to format 2.
//!
//! Ids and version vectors need nothing here, since the reader derives both where they are absent.

use super::Shape;
use crate::{
    format::json::Json,
    model::digest::compact,
    rules::{
        id::{Id, SkillId},
        names::or,
        problem::{Rule, Violation},
    },
};

pub fn migrate(shape: Shape, json: &mut Json) {
    match shape {
        Shape::Character => character(json),
        Shape::Member => member(json),
        Shape::Roll => roll(json),
        _ => {}
    }
}

fn character(json: &mut Json) {
    for weapon in json.items("weapons") {
        // A blank kind meant "its name", as an absent one still does.
        if matches!(weapon.field("kind"), Some(Json::Text(kind)) if kind.trim().is_empty()) {
            weapon.remove("kind");
        }
    }
    let ids = part_ids(json);
    if let Some(Json::List(exceptions)) = json.field("exceptions") {
        *exceptions =
            std::mem::take(exceptions).into_iter().flat_map(|old| exception(old, &ids)).collect();
    }
}

/// The ids that the titles of a sheet's skills and weapons imply.
fn part_ids(sheet: &mut Json) -> Vec<SkillId> {
    let mut ids = Vec::new();
    for list in ["skills", "weapons"] {
        for item in sheet.items(list) {
            let name = item.text("name").unwrap_or_default();
            ids.push(match item.text("subtype").unwrap_or_default() {
                "" => SkillId::of_name(or(name, "Unnamed weapon")),
                subtype => SkillId::of_name(&format!("{name} ({subtype})")),
            });
        }
    }
    ids
}

/// Format 1 named a skill or a weapon by its title, so one exception covered all with that title.
fn exception(old: Json, ids: &[SkillId]) -> Vec<Json> {
    let Json::Text(key) = &old else { return vec![old] };
    let Some(first) = violation(key) else { return Vec::new() };
    let mut all = vec![first.clone()];
    if let Some(id) = &first.of {
        let with_same_title = ids.iter().filter(|other| other.as_str() == id).count();
        for number in 2..=with_same_title {
            all.push(Violation { of: Some(format!("{id}-{number}")), ..first.clone() });
        }
    }
    all.iter().filter_map(|violation| Json::parse(&compact(violation)).ok()).collect()
}

/// What an exception's key allowed. `None` for one that never matched a problem.
fn violation(key: &str) -> Option<Violation> {
    let (rule, rest) = key.split_once(':').unwrap_or((key, ""));
    let named_with_amount = |rule: Rule| {
        let (name, by) = rest.rsplit_once(':')?;
        Some(rule.of_name(name).by(by.parse().ok()?))
    };
    // Format 1 gave the points left, and a violation gives the points over.
    let over_budget =
        |rule: Rule| Some(Violation::from(rule).by(rest.parse::<i32>().ok()?.checked_neg()?));
    Some(match rule {
        "level-high" => Rule::LevelHigh.into(),
        "level-low" => Rule::LevelLow.into(),
        "Primary" => Rule::Primary.into(),
        "Secondary" => Rule::Secondary.into(),
        "same-skill" => Rule::SameSkill.into(),
        "Trait point" => over_budget(Rule::TraitBudget)?,
        "Skill Point" | "budget" => over_budget(Rule::SkillBudget)?,
        "trait-high" => named_with_amount(Rule::TraitHigh)?,
        "skill-high" | "cap" => named_with_amount(Rule::SkillHigh)?,
        "fluency" => named_with_amount(Rule::Fluency)?,
        "language-unnamed" => Violation::from(Rule::LanguageUnnamed).by(rest.parse().ok()?),
        "trait-low" => Rule::TraitLow.of_name(rest),
        "language-free" => Rule::LanguageFree.of_name(rest),
        "language-twice" => Rule::LanguageTwice.of_name(rest),
        "language-unlisted" => Rule::LanguageUnlisted.of_name(rest),
        "subtype" => Rule::Subtype.of_name(rest),
        "twice" => Rule::SkillTwice.of_name(rest),
        "dice" => Rule::Dice.of_name(rest),
        "attack" => Rule::Attack.of_name(rest),
        "attribute" => Rule::Attribute.of_name(rest),
        "close" => Rule::Close.of_name(rest),
        _ => return None,
    })
}

fn member(json: &mut Json) {
    if let Some(sent_as) = json.remove("sentAs")
        && let Some(character) = json.field("character")
    {
        character.insert("copyOf", sent_as);
    }
}

fn roll(json: &mut Json) {
    // Aid now belongs to the id of a call. The roll's own words still say what it was for.
    if let Some(aids) = json.field("aids") {
        aids.remove("call");
    }
    if let Some(damage) = json.field("damage") {
        let mut group = Json::Object(Vec::new());
        for key in ["sides", "faces"] {
            if let Some(value) = damage.remove(key) {
                group.insert(key, value);
            }
        }
        damage.insert("dice", Json::List(vec![group]));
    }
}
