//! A roll of format 2, whose kind followed from which fields it had. Its labels keep their words.

use crate::{
    format::json::Json,
    model::limits,
    rules::names::{joined, same},
};

/// The id of the call that format 2 gave every roll of a battle.
const BATTLE_CALL: &str = "battle";
const ATTACK_OUTCOMES: [&str; 4] = ["criticalHit", "hit", "miss", "criticalMiss"];

/// Format 2 allowed any of these fields in any roll. Each now belongs to the kinds beside it.
const FIELDS_BY_KIND: [(&str, &[&str]); 6] = [
    ("marked", &["check"]),
    ("aidedBy", &["check"]),
    ("target", &["check", "aid", "attack"]),
    ("against", &["rollOff"]),
    ("damage", &["attack"]),
    ("targets", &["attack", "healing"]),
];

pub fn migrate(roll: &mut Json) {
    // This was the Archetype of an attack that was on its way to a live table.
    roll.remove("kind");
    roll.rename("blows", "targets");
    let kind = kind(roll);
    roll.insert("kind", text(kind));
    for (field, kinds) in FIELDS_BY_KIND {
        if !kinds.contains(&kind) {
            roll.remove(field);
        }
    }
    flags(roll);
}

/// Names the kind, and rewrites the fields that differ for it.
fn kind(roll: &mut Json) -> &'static str {
    let has_outcome = |wanted: &str| roll.text("outcome").is_some_and(|it| same(it, wanted));
    if roll.has("aids") {
        aid(roll);
        "aid"
    } else if roll.has("against") {
        "rollOff"
    } else if roll.has("damage") && !roll.has("die") {
        dice_alone(roll)
    } else if has_outcome("total") {
        leave_call(roll);
        roll.remove("outcome");
        "reaction"
    } else if roll.text("call") == Some(BATTLE_CALL)
        || roll.has("damage")
        || roll.has("targets")
        || ATTACK_OUTCOMES.into_iter().any(has_outcome)
    {
        leave_call(roll);
        "attack"
    } else {
        "check"
    }
}

/// Its label was "Athletics to aid Björn", and its effect a list of terms.
fn aid(roll: &mut Json) {
    let label = roll.text("what").unwrap_or_default().to_owned();
    let (skill, roller) = label.split_once(" to aid").unwrap_or((&label, ""));
    if skill != label {
        roll.set("what", text(skill));
    }
    let Some(aids) = roll.field("aids") else { return };
    aids.insert("who", text(roller.trim()));
    if let Some(Json::List(terms)) = aids.remove("terms")
        && let Some(Json::Whole(value)) = terms.first().and_then(|term| term.get("value"))
    {
        aids.insert("tier", Json::Whole(value.saturating_abs()));
    }
}

fn dice_alone(roll: &mut Json) -> &'static str {
    leave_call(roll);
    for key in ["outcome", "terms", "entered"] {
        roll.remove(key);
    }
    roll.rename("damage", "dice");
    match roll.text("what").and_then(|label| label.strip_prefix("Healing: ")).map(text) {
        Some(power) => {
            roll.set("what", power);
            "healing"
        }
        None if roll.has("targets") => "healing",
        None => "dice",
    }
}

/// Only a check answers a call now. Any name that another roll had joins its label.
fn leave_call(roll: &mut Json) {
    roll.remove("call");
    if let Some(Json::Text(name)) = roll.remove("name") {
        let label = joined(&[&name, roll.text("what").unwrap_or_default()], " · ");
        roll.set("what", Json::Text(label.chars().take(limits::LABEL).collect()));
    }
}

/// Six flags become the visibility, the origin and the status.
fn flags(roll: &mut Json) {
    let [hidden, secret, live, late, struck] =
        ["hidden", "secret", "live", "late", "struck"].map(|key| roll.take_flag(key));
    if secret || hidden {
        roll.insert("visibility", text(if secret { "secret" } else { "hiddenTarget" }));
    }
    if let Some(id) = roll.remove("origin") {
        roll.insert("origin", Json::Object(vec![("player".to_owned(), id)]));
    } else if live {
        roll.insert("origin", text(if hidden { "answerToTable" } else { "sentToTable" }));
    }
    if struck {
        roll.insert("status", text(if late { "late" } else { "struck" }));
    }
}

fn text(text: &str) -> Json {
    Json::Text(text.to_owned())
}
