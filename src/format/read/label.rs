//! The reader of a label: text, or an object whose one field is a key.

use super::{Fields, Read, object, value};
use crate::{format::json::Json, model::limits, rules::label::Label};

pub fn label(json: &Json) -> Read<Label> {
    match json {
        Json::Object(_) => object(json, key),
        _ => value::label(json).map(Label::Text),
    }
}

fn key(f: &mut Fields) -> Read<Label> {
    let bonus = |f: &mut Fields| {
        Ok(Label::Bonus { name: f.name("name")?, kind: f.need("kind", &value::choice)? })
    };
    let stronger = |f: &mut Fields| {
        Ok(Label::DoesNotStack { name: f.name("name")?, kind: f.need("kind", &value::choice)? })
    };
    let doubled = |f: &mut Fields| {
        Ok(Label::Doubled {
            name: f.name("name")?,
            modifier: f.needed_number("modifier", limits::MODIFIER)?,
        })
    };
    let found = [
        f.choice("word")?.map(Label::Word),
        f.choice("trait")?.map(Label::Trait),
        f.choice("skill")?.map(Label::Skill),
        f.choice("style")?.map(Label::Style),
        f.choice("archetype")?.map(Label::Archetype),
        f.choice("rank")?.map(Label::Rank),
        f.choice("stat")?.map(Label::Stat),
        f.choice("condition")?.map(Label::Condition),
        f.choice("modifier")?.map(Label::Modifier),
        f.choice("difficulty")?.map(Label::Difficulty),
        f.choice("ladder")?.map(Label::Ladder),
        f.choice("basicAttack")?.map(Label::BasicAttack),
        f.object("bonus", bonus)?,
        f.object("doesNotStack", stronger)?,
        f.object("doubled", doubled)?,
        f.has("attributes").then_some(Label::Attributes(f.names("attributes", 2)?)),
        f.get("halfOf", &value::label)?.map(Label::HalfOf),
        f.get("thrown", &value::name)?.map(Label::Thrown),
        f.get("defence", &value::name)?.map(Label::Defence),
    ];
    found.into_iter().flatten().next().ok_or_else(|| f.missing("word"))
}
