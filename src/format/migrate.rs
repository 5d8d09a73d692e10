//! Format 1's JSON, rewritten as format 2's. Whatever is malformed is left for the reader to name.
//!
//! Ids and ancestry need no step here: format 2 derives both where they are absent.

use super::{Kind, json::Json};
use crate::{
    model::digest::compact,
    rules::{
        id::{Id, SkillId},
        names::{Named, or},
        problem::{Rule, Violation},
    },
};

pub fn file(json: &mut Json) {
    json.items("characters").iter_mut().for_each(character);
    json.items("tables").iter_mut().for_each(table);
    json.items("rolls").iter_mut().for_each(roll);
    json.items("bin").iter_mut().for_each(holder);
}

/// What holds a record in a field named after its kind: a link, a stored record or a binned one.
pub fn holder(json: &mut Json) {
    type Migration = fn(&mut Json);
    let steps: [(Kind, Migration); 4] = [
        (Kind::Character, character),
        (Kind::Table, table),
        (Kind::Roll, roll),
        (Kind::Binned, holder),
    ];
    for (kind, step) in steps {
        json.field(kind.name()).into_iter().for_each(step);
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
fn part_ids(json: &mut Json) -> Vec<SkillId> {
    let mut id = |list| {
        let title = |item: &mut Json| {
            let mut text = |key| {
                if let Some(Json::Text(text)) = item.field(key) {
                    text.clone()
                } else {
                    String::new()
                }
            };
            match (text("name"), text("subtype")) {
                (name, subtype) if subtype.is_empty() => {
                    SkillId::of_name(or(&name, "Unnamed weapon"))
                }
                (name, subtype) => SkillId::of_name(&format!("{name} ({subtype})")),
            }
        };
        json.items(list).iter_mut().map(title).collect::<Vec<_>>()
    };
    [id("skills"), id("weapons")].concat()
}

/// A key named a skill or a weapon by its title, so it stood for all that have that title.
fn exception(old: Json, ids: &[SkillId]) -> Vec<Json> {
    let Json::Text(key) = &old else { return vec![old] };
    let Some(first) = violation(key) else { return Vec::new() };
    let twins = ids.iter().filter(|id| Some(id.as_str()) == first.of.as_deref()).count();
    let twin = |number| Violation {
        of: first.of.as_ref().map(|id| format!("{id}-{number}")),
        ..first.clone()
    };
    let all = std::iter::once(first.clone()).chain((2..=twins).map(twin));
    all.filter_map(|violation| Json::parse(&compact(&violation)).ok()).collect()
}

/// What an exception's key allowed. `None` for one that never matched a problem.
fn violation(key: &str) -> Option<Violation> {
    let (rule, rest) = key.split_once(':').unwrap_or((key, ""));
    let sized = |rule: Rule| {
        let (name, by) = rest.rsplit_once(':')?;
        Some(rule.of_name(name).by(by.parse().ok()?))
    };
    let left =
        |rule: Rule| Some(Violation::from(rule).by(rest.parse::<i32>().ok()?.checked_neg()?));
    Some(match rule {
        "level-high" => Rule::LevelHigh.into(),
        "level-low" => Rule::LevelLow.into(),
        "Primary" => Rule::Primary.into(),
        "Secondary" => Rule::Secondary.into(),
        "same-skill" => Rule::SameSkill.into(),
        "Trait point" => left(Rule::TraitBudget)?,
        "Skill Point" | "budget" => left(Rule::SkillBudget)?,
        "trait-high" => sized(Rule::TraitHigh)?,
        "skill-high" | "cap" => sized(Rule::SkillHigh)?,
        "fluency" => sized(Rule::Fluency)?,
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

fn table(json: &mut Json) {
    for member in json.items("party") {
        let sent_as = member.remove("sentAs");
        if let Some(sheet) = member.field("character") {
            character(sheet);
            sent_as.into_iter().for_each(|id| sheet.insert("copyOf", id));
        }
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
            damage.remove(key).into_iter().for_each(|value| group.insert(key, value));
        }
        damage.insert("dice", Json::List(vec![group]));
    }
}
