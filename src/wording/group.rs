//! The attacks that a group made in one go, in words.

use super::battle::row_name;
use crate::{
    play::Roll,
    rules::{
        breakdown::signed,
        check::Outcome,
        names::{count, joined},
    },
};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupResult {
    /// "2 of 3 hit".
    pub verdict: String,
    /// "27 damage".
    pub damage: String,
    /// "Drone ×3 · Claw".
    pub context: String,
    /// "Sable: 2 hits, −27".
    pub targets: String,
}

/// Rolls that were struck out are left out.
pub fn result(rolls: &[Arc<Roll>]) -> GroupResult {
    let standing: Vec<_> = rolls.iter().filter(|roll| roll.stands()).collect();
    let hits = standing.iter().filter(|roll| roll.outcome().passes()).count();
    let verdict = match standing.len() {
        0 => "Struck out".to_owned(),
        _ if standing.iter().any(|roll| roll.outcome() == Outcome::Total) => "Healing".to_owned(),
        _ if standing.iter().any(|roll| roll.outcome() == Outcome::Unjudged) => {
            "No defence entered".to_owned()
        }
        attacks => format!("{hits} of {attacks} hit"),
    };
    let dealt = standing.iter().filter(|roll| roll.outcome().passes()).filter_map(|it| it.amount());
    let damage = dealt.reduce(i32::saturating_add).map(|sum| format!("{sum} damage"));
    let first = rolls.first();
    let context = first.map(|it| format!("{} · {}", row_name(&it.who, rolls.len()), it.what));
    let targets = first.iter().flat_map(|roll| roll.targets()).map(|target| {
        let results = standing.iter().flat_map(|roll| roll.targets());
        let own: Vec<_> =
            results.filter(|it| it.defender.character == target.defender.character).collect();
        let hits = own.iter().filter(|it| it.outcome.passes()).count();
        let hits = if hits > 0 { count(hits, "hit") } else { String::new() };
        let applied = own.iter().filter_map(|it| it.applied).reduce(i32::saturating_add);
        let effect = joined(&[&hits, &applied.map(signed).unwrap_or_default()], ", ");
        joined(&[&target.defender.who, &effect], ": ")
    });
    GroupResult {
        verdict,
        damage: damage.unwrap_or_default(),
        context: context.unwrap_or_default(),
        targets: targets.collect::<Vec<_>>().join(" · "),
    }
}
