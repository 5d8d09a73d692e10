//! The fields that describe an Atomic check, for a player, a GM and the planner alike.

use crate::{
    rules::atomic::{Aim, Call, Difficulty, LadderStep, SITUATIONS, Situation, Skill},
    ui::prelude::*,
};

const TYPED_AT_FIRST: i32 = 20;

/// A menu of both scales, and a field for a typed number.
pub fn aim(label: &str, aim: Aim, optional: bool, set: impl Fn(Aim) + 'static) -> View {
    aim_fields(label, aim, optional, Rc::new(set))
}

fn aim_fields(label: &str, aim: Aim, optional: bool, set: Rc<dyn Fn(Aim)>) -> View {
    let typed = if let Aim::Number(number) = aim { Some(number) } else { None };
    let mut aims: Vec<_> =
        Difficulty::ALL.iter().map(|&difficulty| Aim::Scaled(difficulty)).collect();
    aims.push(Aim::Number(typed.unwrap_or(TYPED_AT_FIRST)));
    aims.extend(optional.then_some(Aim::None));
    aims.extend(LadderStep::ALL.iter().map(|&step| Aim::Ladder(step)));
    let text = |aim: &Aim| match aim {
        Aim::Number(_) => "A number…".to_owned(),
        Aim::None => "No target".to_owned(),
        Aim::Scaled(_) | Aim::Ladder(_) => aim.label(),
    };
    let (texts, chosen): (Vec<_>, _) =
        (aims.iter().map(text).collect(), aims.iter().position(|other| *other == aim));
    let choose = set.clone();
    nothing()
        .child(field(label).select("", &texts, chosen, move |index| {
            index.into_iter().for_each(|index| choose(aims[index]))
        }))
        .maybe(typed.map(|number| {
            field(&format!("{label} number")).caption("Number").stepper(
                number,
                limits::TARGET,
                move |number| set(Aim::Number(number)),
            )
        }))
}

pub type SetCall = Rc<dyn Fn(Call)>;

/// The GM's fields.
pub fn fields(call: Call, set: SetCall) -> View {
    let [preset, first, second, target] = [(); 4].map(|()| set.clone());
    let situations: Vec<_> = SITUATIONS.iter().map(|situation| situation.0).collect();
    let use_preset = move |index: Option<usize>| {
        if let Some(Situation(_, skill, or)) = index.map(|index| &SITUATIONS[index]) {
            preset(Call { skill: *skill, or: Some(*or), ..call });
        }
    };
    nothing()
        .child(field("Situation").select("Presets…", &situations, None, use_preset))
        .child(field("Skill").pick("", Some(call.skill), move |skill| {
            first(Call { skill: skill.unwrap_or(call.skill), ..call })
        }))
        .child(second_skill(call.or, move |or| second(Call { or, ..call })))
        .child(aim("Target", call.target, true, move |aim| target(Call { target: aim, ..call })))
}

pub fn second_skill(chosen: Option<Skill>, set: impl Fn(Option<Skill>) + 'static) -> View {
    field("Second skill").pick("None", chosen, set)
}
