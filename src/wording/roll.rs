//! A roll in words, for the device whose log holds it. Other players get [`super::public`].

use super::phrase;
use crate::{
    play::{Roll, RollKind, TargetResult, Throw},
    rules::{
        breakdown::{plain, signed},
        check::Outcome,
        condition::OnHit,
        damage::RolledDamage,
        names::{Named, joined},
    },
};

pub fn total_text(roll: &Roll) -> String {
    phrase::total_text(roll.total())
}

/// What was rolled: "Athletics to aid Björn".
pub fn what(roll: &Roll) -> String {
    match &roll.kind {
        RollKind::Aid { aids, .. } => phrase::aid(&roll.what, &aids.who),
        RollKind::Healing { .. } => phrase::healing(&roll.what),
        _ => roll.what.to_string(),
    }
}

/// "Subterfuge vs Hard 34".
pub fn matchup(roll: &Roll) -> String {
    match (&roll.kind, roll.target(), roll.targets().len()) {
        (.., targets @ 2..) => format!("{} on {targets} targets", what(roll)),
        (_, Some(target), _) => format!("{} vs {target}", what(roll)),
        (RollKind::RollOff { against, .. }, ..) => {
            format!("{} vs {}", what(roll), phrase::opponent(against))
        }
        _ => what(roll),
    }
}

/// Who rolled what, as far as the place does not make it plain.
pub fn context(roll: &Roll) -> String {
    let who = if roll.table.is_some() { roll.who.as_str() } else { "" };
    joined(&[who, roll.name(), &matchup(roll)], " · ")
}

pub fn verdict(roll: &Roll) -> String {
    let targets = roll.targets();
    match (&roll.kind, roll.outcome()) {
        (_, Outcome::Unjudged | Outcome::Total) => format!("Total {}", total_text(roll)),
        (_, Outcome::Hit) if targets.len() > 1 => {
            phrase::hits(targets.iter().filter(|it| it.outcome.passes()).count(), targets.len())
        }
        (RollKind::RollOff { throw, against, .. }, Outcome::Win) => {
            winner((&roll.who, throw), (phrase::opponent(against), &against.throw))
        }
        (RollKind::RollOff { throw, against, .. }, Outcome::Loss) => {
            winner((phrase::opponent(against), &against.throw), (&roll.who, throw))
        }
        (RollKind::Check { marked: true, .. }, outcome) => outcome.name().to_owned(),
        (_, outcome) => {
            let margin =
                roll.total().zip(roll.target()).map(|(total, target)| total - target.number);
            phrase::with_margin(outcome, margin)
        }
    }
}

fn winner((winner, winning): (&str, &Throw), (loser, losing): (&str, &Throw)) -> String {
    match winning.total().zip(losing.total()) {
        Some((winning, losing)) if winning <= losing => {
            format!("{winner} wins, on {loser}'s fumble")
        }
        _ => format!("{winner} wins"),
    }
}

/// What it does to someone else, in a few words: its damage, or its aid.
pub fn effect(roll: &Roll) -> Option<String> {
    match &roll.kind {
        RollKind::Aid { aids, outcome, .. } => Some(match aids.gives(*outcome) {
            Some(amount) => phrase::gives(amount),
            None if aids.character.is_some() => "As aid".to_owned(),
            None if outcome.passes() => "Adds the roller's Tier".to_owned(),
            None => "Takes off the roller's Tier".to_owned(),
        }),
        RollKind::Attack { outcome, .. } => {
            let damage = roll.dice()?;
            let condition = if outcome.passes() { "" } else { "if it hits" };
            let half = if roll.is_halved() { "(half)" } else { "" };
            Some(joined(&[&plain(roll.amount()?), &damage.label, "damage", half, condition], " "))
        }
        RollKind::RollOff { against, .. } => {
            Some(format!("Against {}", plain(against.throw.total()?)))
        }
        RollKind::Check { .. }
        | RollKind::Healing { .. }
        | RollKind::Reaction { .. }
        | RollKind::Dice { .. } => None,
    }
}

/// The roll's sums, a line each.
pub fn arithmetic(roll: &Roll) -> Vec<String> {
    let mut lines: Vec<_> = roll.throw().map(throw_arithmetic).into_iter().collect();
    match (&roll.kind, roll.dice(), effect(roll)) {
        (RollKind::RollOff { against, .. }, _, Some(_)) => {
            lines.push(format!(
                "{}: {}",
                phrase::opponent(against),
                throw_arithmetic(&against.throw)
            ));
        }
        (_, Some(damage), Some(effect)) => lines.push(format!("{effect}: {}", damage.arithmetic())),
        (_, Some(dice), None) => {
            lines.push(format!("{} = {}", dice.arithmetic(), plain(dice.sum())))
        }
        _ => {}
    }
    lines.extend(roll.targets().iter().map(target_result));
    lines.extend(condition(roll).map(|text| format!("A hit gives {text}")));
    lines
}

/// "13 + 3 Spirit + 7 points = 23".
fn throw_arithmetic(throw: &Throw) -> String {
    let Some(die) = throw.die else { return "Rolled elsewhere".to_owned() };
    let real = if die.entered { " (real die)" } else { "" };
    format!(
        "{}{} = {}{real}",
        die.face,
        throw.terms.arithmetic(),
        phrase::total_text(throw.total())
    )
}

/// "Goblin 2: Hit, −7".
pub fn target_result(target: &TargetResult) -> String {
    let outcome = match target.outcome {
        Outcome::Total => "",
        Outcome::Unjudged => "the GM says if it hits",
        outcome => outcome.name(),
    };
    let applied = target.applied.map(signed).unwrap_or_default();
    joined(&[&target.defender.who, &joined(&[outcome, &applied], ", ")], ": ")
}

/// The text of the button that applies its damage or healing, while some is waiting.
pub fn apply_button(roll: &Roll) -> Option<String> {
    if !roll.is_pending() {
        return None;
    }
    let Some(amount) = roll.amount() else {
        return Some(format!("Apply {}", roll.on_hit()?.condition.name()));
    };
    let noun = if matches!(roll.kind, RollKind::Healing { .. }) { "healing" } else { "damage" };
    Some(format!("Apply {amount} {noun}"))
}

/// The condition that it leaves, if it has hit or may have: "Prone for 1 round".
pub fn condition(roll: &Roll) -> Option<String> {
    roll.on_hit().filter(|_| !roll.outcome().fails()).map(OnHit::text)
}

/// A line of Markdown, as Discord shows it. The names in it stay text, and mention nobody.
pub fn chat_line(roll: &Roll) -> String {
    let what = escaped(&joined(&[roll.name(), &matchup(roll)], " · "));
    let verdict = match roll.outcome() {
        Outcome::Unjudged | Outcome::Total => String::new(),
        _ => verdict(roll),
    };
    let effects = [verdict, effect(roll).unwrap_or_default(), condition(roll).unwrap_or_default()];
    let effects = escaped(&joined(&effects.each_ref().map(String::as_str), ", "));
    let sums = roll
        .throw()
        .map(throw_arithmetic)
        .into_iter()
        .chain(roll.dice().map(RolledDamage::arithmetic));
    let sums = escaped(&sums.collect::<Vec<_>>().join("; "));
    let result = format!("**{}** {what}: **{}**", escaped(&roll.who), total_text(roll));
    joined(&[&result, &effects, &format!("({sums})")], " ")
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' => {
                escaped.extend(['\\', character])
            }
            // A backslash would not stop a mention, but a space of no width does.
            '@' => escaped += "@\u{200b}",
            _ => escaped.push(character),
        }
    }
    escaped
}

/// The whole roll in a line, for screen readers.
pub fn line(roll: &Roll) -> String {
    let aid = match roll.kind {
        RollKind::Aid { .. } => effect(roll).unwrap_or_default(),
        _ => String::new(),
    };
    let what = joined(&[roll.name(), &matchup(roll)], " · ");
    let sentences = joined(&[&what, &verdict(roll), &aid, &arithmetic(roll).join("; ")], ". ");
    format!("{}: {sentences}", roll.who)
}
