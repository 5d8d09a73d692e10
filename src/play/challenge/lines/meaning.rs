//! What the words of a line ask for, in each game.

use super::{StepLine, Vocabulary, vocabulary::LineWord};
use crate::{
    play::{LineError, Opposition, Rollers, Task, party::CallOptions},
    rules::{
        arcade, atomic,
        atomic::{LadderStep, TargetChoice},
        check::{GREATEST_MODIFIER, HIGHEST_TARGET},
        game::Call,
        names::{LONGEST_NAME, Named},
    },
};

/// The one target that a line gives. It may give it twice, as in "Hard 20".
fn only_target<T: PartialEq>(mut given: Vec<T>) -> Result<T, LineError> {
    given.dedup();
    match given.pop() {
        Some(only) if given.is_empty() => Ok(only),
        Some(_) => Err(LineError::TwoTargets),
        None => Err(LineError::NoTarget),
    }
}

fn checked_target(number: i32) -> Result<i32, LineError> {
    if number > HIGHEST_TARGET { Err(LineError::HighTarget) } else { Ok(number) }
}

/// Splits a roll-off at its "vs" into the roller's words and the opponent's. A line such as
/// "Stealth vs 15" names no opponent, and stays whole.
fn sides(words: &[LineWord]) -> (&[LineWord], Option<&[LineWord]>) {
    let opposes = |word: &LineWord| {
        matches!(
            word,
            LineWord::Bonus(_)
                | LineWord::Someone(_)
                | LineWord::Skill(_)
                | LineWord::ArcadeSkill(_)
        )
    };
    match words.iter().position(|word| matches!(word, LineWord::Versus)) {
        Some(at) if words[at..].iter().any(opposes) => (&words[..at], Some(&words[at + 1..])),
        _ => (words, None),
    }
}

impl Vocabulary {
    /// What the part of a line after its name asks for, and of whom.
    pub(super) fn task(&self, text: &str) -> Result<StepLine, LineError> {
        let words = self.words(text)?;
        let (own, other) = sides(&words);
        let call = match (&self.arcade, other) {
            (None, None) => Call::Atomic(atomic_call(own, None)?),
            // A roll-off has no target, so one that the line gives as well is refused.
            (None, Some(_)) => Call::Atomic(atomic_call(own, Some(TargetChoice::None))?),
            (Some(options), None) => Call::Arcade(arcade_call(own, options)?),
            (Some(options), Some(_)) => {
                return match arcade_call(own, options) {
                    Ok(_) | Err(LineError::NoTarget) => Err(LineError::NoRollOff),
                    Err(other_mistake) => Err(other_mistake),
                };
            }
        };
        let is_for_everyone = words.iter().any(|word| matches!(word, LineWord::Everyone));
        let rollers = if is_for_everyone { Rollers::Everyone } else { Rollers::One };
        let modifiers = words
            .iter()
            .filter_map(|word| if let LineWord::Modifier(it) = word { Some(*it) } else { None });
        let task = Task::Check { call, against: other.map(opposition).transpose()? };
        Ok(StepLine { rollers, modifiers: modifiers.collect(), ..StepLine::new(task) })
    }
}

/// `implied` is a target that counts as given, besides any in `words`.
fn atomic_call(
    words: &[LineWord],
    implied: Option<TargetChoice>,
) -> Result<atomic::Call, LineError> {
    let mut skills = Vec::new();
    let mut targets = Vec::new();
    let mut is_fixed = false;
    if words
        .windows(3)
        .any(|three| matches!(three, [LineWord::Skill(_), LineWord::And, LineWord::Skill(_)]))
    {
        return Err(LineError::BothSkills);
    }
    for word in words {
        match word {
            LineWord::Bonus(_) => return Err(LineError::SignedTarget),
            LineWord::Skill(skill) if !skills.contains(skill) => skills.push(*skill),
            LineWord::TargetChoice(choice) => targets.push(*choice),
            LineWord::Number(number) => {
                targets.push(TargetChoice::Number(checked_target(*number)?))
            }
            LineWord::NoTarget => targets.push(TargetChoice::None),
            LineWord::Fixed => is_fixed = true,
            LineWord::Someone(actor) => return Err(LineError::Unknown(actor.name.clone())),
            LineWord::Unknown(text) => return Err(LineError::Unknown(text.clone())),
            _ => {}
        }
    }
    // Easy and Hard are on both scales, and mean the ladder's only with its number or where it says so.
    let is_one_step = matches!(targets[..], [one, other] if one != other && on_the_ladder(one).is_ok() && on_the_ladder(one) == on_the_ladder(other));
    if is_fixed
        || is_one_step
        || targets.iter().any(|choice| matches!(choice, TargetChoice::Ladder(_)))
    {
        targets = targets.into_iter().map(on_the_ladder).collect::<Result<_, _>>()?;
    }
    targets.extend(implied);
    match skills[..] {
        [] => Err(LineError::NoSkill),
        [skill] | [skill, _] => {
            Ok(atomic::Call { skill, or: skills.get(1).copied(), target: only_target(targets)? })
        }
        _ => Err(LineError::OverTwo("skills")),
    }
}

/// The step of the fixed ladder that has the name or the number of `choice`.
fn on_the_ladder(choice: TargetChoice) -> Result<TargetChoice, LineError> {
    let step = match choice {
        TargetChoice::Scaled(difficulty) => {
            LadderStep::named(difficulty.name()).ok_or(LineError::TwoTargets)
        }
        TargetChoice::Number(number) => LadderStep::ALL
            .iter()
            .copied()
            .find(|step| step.number() == number)
            .ok_or(LineError::NoSuchStep(number)),
        other => return Ok(other),
    };
    step.map(TargetChoice::Ladder)
}

/// The opponent in a roll-off: someone at the table and their skill, or any name and a bonus.
fn opposition(words: &[LineWord]) -> Result<Opposition, LineError> {
    let mut someone = None;
    let mut skill = None;
    let mut bonus = None;
    let mut name = Vec::new();
    for word in words {
        match word {
            LineWord::Someone(actor) => {
                someone = Some(actor);
                name.push(actor.name.clone());
            }
            LineWord::Skill(named) => skill = Some(*named),
            LineWord::Bonus(amount) if amount.abs() > GREATEST_MODIFIER => {
                return Err(LineError::HighTarget);
            }
            LineWord::Bonus(amount) => bonus = Some(*amount),
            LineWord::Number(number) => name.push(number.to_string()),
            LineWord::Unknown(text) => name.push(text.clone()),
            LineWord::TargetChoice(_) => return Err(LineError::TwoTargets),
            _ => {}
        }
    }
    let name = name.join(" ");
    if name.chars().count() > LONGEST_NAME {
        return Err(LineError::LongName);
    }
    match (someone.zip(skill), bonus) {
        (_, Some(bonus)) => Ok(Opposition { character: None, name, skill, bonus }),
        (Some((actor, skill)), None) if actor.name == name => Ok(Opposition::of(actor, skill)),
        _ if skill.is_some() && !name.is_empty() => Err(LineError::NobodyCalled(name)),
        _ => Err(LineError::NoOpposition),
    }
}

fn arcade_call(words: &[LineWord], options: &CallOptions) -> Result<arcade::Call, LineError> {
    let mut attributes = Vec::new();
    let mut skills = Vec::new();
    let mut dcs = Vec::new();
    for pair in words.windows(2) {
        match pair {
            [LineWord::Or, LineWord::Attribute(_)] => return Err(LineError::EitherAttribute),
            [LineWord::ArcadeSkill(_), LineWord::And] => return Err(LineError::BothSkills),
            _ => {}
        }
    }
    for word in words {
        match word {
            LineWord::Bonus(_) => return Err(LineError::SignedTarget),
            LineWord::NeedsSubtype(name) => return Err(LineError::NoSubtype(name)),
            LineWord::Someone(actor) => return Err(LineError::Unknown(actor.name.clone())),
            LineWord::Attribute(attribute) if !attributes.contains(attribute) => {
                attributes.push(attribute.clone())
            }
            LineWord::ArcadeSkill(skill) if !skills.contains(skill) => skills.push(skill.clone()),
            LineWord::Dc(dc) | LineWord::Number(dc) => dcs.push(Some(checked_target(*dc)?)),
            LineWord::NoTarget => dcs.push(None),
            LineWord::Unknown(text) => return Err(LineError::Unknown(text.clone())),
            _ => {}
        }
    }
    match (attributes.len(), skills.first()) {
        (0, None) => return Err(LineError::NoSkill),
        (0, Some(skill)) => attributes = options.attributes_for(skill),
        (1 | 2, _) => {}
        _ => return Err(LineError::OverTwo("attributes")),
    }
    Ok(arcade::Call { attributes, skills, dc: only_target(dcs)? })
}
