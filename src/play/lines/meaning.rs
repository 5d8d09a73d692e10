//! What the words of a line ask for, in each game.

use super::{Vocabulary, vocabulary::Word};
use crate::{
    play::{LineError, Opposition, Task, party::CallOptions},
    rules::{
        arcade, atomic,
        atomic::{LadderStep, TargetChoice},
        check::{GREATEST_MODIFIER, HIGHEST_TARGET},
        game::Call,
        names::{LONGEST_NAME, Named},
    },
};

/// The one thing that all of `given` say.
fn agreed<T: PartialEq>(mut given: Vec<T>) -> Result<T, LineError> {
    given.dedup();
    match given.pop() {
        Some(only) if given.is_empty() => Ok(only),
        Some(_) => Err(LineError::TwoTargets),
        None => Err(LineError::NoTarget),
    }
}

fn target(number: i32) -> Result<i32, LineError> {
    Some(number).filter(|number| *number <= HIGHEST_TARGET).ok_or(LineError::HighTarget)
}

/// `words` up to the other side of a roll-off, and that side. "vs 15" is only a target.
fn sides(words: &[Word]) -> (&[Word], Option<&[Word]>) {
    let opposes = |word: &Word| {
        matches!(word, Word::Bonus(_) | Word::Someone(_) | Word::Skill(_) | Word::ArcadeSkill(_))
    };
    match words.iter().position(|word| matches!(word, Word::Versus)) {
        Some(at) if words[at..].iter().any(opposes) => (&words[..at], Some(&words[at + 1..])),
        _ => (words, None),
    }
}

impl Vocabulary {
    pub(super) fn task(&self, text: &str) -> Result<Task, LineError> {
        let words = self.words(text)?;
        let (own, other) = sides(&words);
        let call = match &self.arcade {
            None => Call::Atomic(atomic_call(own, other.is_some())?),
            Some(offer) if other.is_some() => {
                return Err(arcade_call(own, offer)
                    .err()
                    .filter(|error| *error != LineError::NoTarget)
                    .unwrap_or(LineError::NoRollOff));
            }
            Some(offer) => Call::Arcade(arcade_call(own, offer)?),
        };
        Ok(Task::Check { call, against: other.map(opposition).transpose()? })
    }
}

fn atomic_call(words: &[Word], is_opposed: bool) -> Result<atomic::Call, LineError> {
    let (mut skills, mut aims, mut is_fixed) = (Vec::new(), Vec::new(), false);
    if words.windows(3).any(|three| matches!(three, [Word::Skill(_), Word::And, Word::Skill(_)])) {
        return Err(LineError::BothSkills);
    }
    for word in words {
        match word {
            Word::Bonus(_) => return Err(LineError::SignedTarget),
            Word::Skill(skill) if !skills.contains(skill) => skills.push(*skill),
            Word::TargetChoice(aim) => aims.push(*aim),
            Word::Number(number) => aims.push(TargetChoice::Number(target(*number)?)),
            Word::NoTarget => aims.push(TargetChoice::None),
            Word::Fixed => is_fixed = true,
            Word::Someone(actor) => return Err(LineError::Unknown(actor.name.clone())),
            Word::Unknown(text) => return Err(LineError::Unknown(text.clone())),
            _ => {}
        }
    }
    // "Hard 30" might be either scale, so Easy and Hard are on the ladder only when it says so.
    if is_fixed || aims.iter().any(|aim| matches!(aim, TargetChoice::Ladder(_))) {
        aims = aims.into_iter().map(on_the_ladder).collect::<Result<_, _>>()?;
    }
    aims.extend(is_opposed.then_some(TargetChoice::None));
    match skills[..] {
        [] => Err(LineError::NoSkill),
        [skill] | [skill, _] => {
            Ok(atomic::Call { skill, or: skills.get(1).copied(), target: agreed(aims)? })
        }
        _ => Err(LineError::OverTwo("skills")),
    }
}

fn on_the_ladder(aim: TargetChoice) -> Result<TargetChoice, LineError> {
    let step = match aim {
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

/// Someone at the table with a skill, or anyone at all with a bonus.
fn opposition(words: &[Word]) -> Result<Opposition, LineError> {
    let (mut someone, mut skill, mut bonus, mut name) = (None, None, None, Vec::new());
    for word in words {
        match word {
            Word::Someone(actor) => {
                someone = Some(actor);
                name.push(actor.name.clone());
            }
            Word::Skill(own) => skill = Some(*own),
            Word::Bonus(own) if own.abs() > GREATEST_MODIFIER => return Err(LineError::HighTarget),
            Word::Bonus(own) => bonus = Some(*own),
            Word::Number(number) => name.push(number.to_string()),
            Word::Unknown(text) => name.push(text.clone()),
            Word::TargetChoice(_) => return Err(LineError::TwoTargets),
            _ => {}
        }
    }
    let name = name.join(" ");
    match (someone.zip(skill), bonus) {
        _ if name.chars().count() > LONGEST_NAME => Err(LineError::LongName),
        (_, Some(bonus)) => Ok(Opposition { character: None, name, skill, bonus }),
        (Some((actor, skill)), None) if actor.name == name => Ok(Opposition::of(actor, skill)),
        _ if skill.is_some() && !name.is_empty() => Err(LineError::NobodyCalled(name)),
        _ => Err(LineError::NoOpposition),
    }
}

fn arcade_call(words: &[Word], offer: &CallOptions) -> Result<arcade::Call, LineError> {
    let (mut attributes, mut skills, mut dcs) = (Vec::new(), Vec::new(), Vec::new());
    for pair in words.windows(2) {
        match pair {
            [Word::Or, Word::Attribute(_)] => return Err(LineError::EitherAttribute),
            [Word::ArcadeSkill(_), Word::And] => return Err(LineError::BothSkills),
            _ => {}
        }
    }
    for word in words {
        match word {
            Word::Bonus(_) => return Err(LineError::SignedTarget),
            Word::Kind(name) => return Err(LineError::NoSubtype(name)),
            Word::Someone(actor) => return Err(LineError::Unknown(actor.name.clone())),
            Word::Attribute(own) if !attributes.contains(own) => attributes.push(own.clone()),
            Word::ArcadeSkill(own) if !skills.contains(own) => skills.push(own.clone()),
            Word::Dc(dc) | Word::Number(dc) => dcs.push(Some(target(*dc)?)),
            Word::NoTarget => dcs.push(None),
            Word::Unknown(text) => return Err(LineError::Unknown(text.clone())),
            _ => {}
        }
    }
    match (attributes.len(), skills.first()) {
        (0, None) => return Err(LineError::NoSkill),
        (0, Some(skill)) => attributes = offer.attributes_for(skill),
        (1 | 2, _) => {}
        _ => return Err(LineError::OverTwo("attributes")),
    }
    Ok(arcade::Call { attributes, skills, dc: agreed(dcs)? })
}
