//! Readers of what a GM runs: challenges and gifts, and the chronicle of them.

use super::{
    Fields, Read, arcade, atomic, character,
    character::{call, game, table_ref},
    object,
    play::{opposition, optional_id},
    reference, value,
    value::of_game,
};
use crate::{
    format::json::Json,
    model::{EventKind, Gift, GiftContent, Playthrough, TableEvent, entry, limits},
    play::{Challenge, Decision, Progress, Rollers, Step, StepResult, StruckDecision, Task},
    rules::{
        atomic::modifier::Modifier,
        game::{Call, Game},
        id::{CallId, Id},
        names::Named,
    },
};
use std::sync::Arc;

fn struck_decision(f: &mut Fields) -> Read<StruckDecision> {
    let results = f.count("results")?.unsigned_abs() as usize;
    Ok(StruckDecision { step: f.needed_id("check")?, results })
}

pub fn challenge(f: &mut Fields, game: Game) -> Read<Challenge> {
    let mut challenge = Challenge::new(f.needed_id("id")?);
    challenge.name = f.name("name")?;
    f.each("checks", limits::LIST, &mut |json| {
        let step = object(json, |f| step(f, game, &challenge))?;
        challenge.steps.push(step);
        Ok(())
    })?;
    challenge.to_win = f.number("toWin", limits::SEVERAL)?;
    challenge.to_lose = f.number("toLose", limits::SEVERAL)?;
    challenge.round = f.number("round", limits::ROUND)?.unwrap_or(1);
    challenge.replays = f.number("replays", limits::COUNTER)?.unwrap_or(0);
    let titles: Vec<String> = challenge.steps.iter().map(title_in_results).collect();
    challenge.results =
        f.objects("results", limits::LONG_LIST, |f| step_result(f, &challenge, &titles))?;
    challenge.earlier = f.object("earlier", progress)?.unwrap_or_default();
    challenge.decisions = f.objects("decisions", limits::LIST, decision)?;
    challenge.struck_decisions = f.objects("struckDecisions", limits::LIST, struck_decision)?;
    challenge.is_announced = f.flag("announced")?;
    if !f.has("decisions") {
        challenge.close_rolled_steps();
        challenge.is_announced = !challenge.public_progress().is_empty();
    }
    Ok(challenge)
}

/// One that gives no id, or one that `challenge` already has, gets a new one.
fn step(f: &mut Fields, game: Game, challenge: &Challenge) -> Read<Step> {
    let is_taken = |id: &CallId| challenge.step(id).is_some();
    let given = f.id("id")?.filter(|id| !is_taken(id));
    Ok(Step {
        id: given.unwrap_or_else(|| Id::fresh(challenge.id.as_str(), is_taken)),
        name: f.name("name")?,
        task: task(f, game)?,
        modifiers: f.list("modifiers", Modifier::ALL.len(), &value::choice)?.into_iter().collect(),
        rollers: f.choice("rollers")?.unwrap_or(Rollers::One),
        notes: f.lines("notes", limits::TEXT)?,
    })
}

/// Format 1 named a result's step by its title, which is among `titles`.
fn step_result(f: &mut Fields, challenge: &Challenge, titles: &[String]) -> Read<StepResult> {
    let given = f.name("check")?;
    let id = given.as_str().into();
    let titled =
        titles.iter().position(|title| *title == given).map(|index| &challenge.steps[index]);
    Ok(StepResult {
        roll: optional_id(f, "roll")?,
        round: f.needed_number("round", limits::ROUND)?,
        character: optional_id(f, "character")?,
        step: challenge.step(&id).or(titled).map_or(id.clone(), |step| step.id.clone()),
        mark: f.need("mark", &value::choice)?,
        struck: f.flag("struck")?,

        secret: f.flag("secret")?,
    })
}

fn decision(f: &mut Fields) -> Read<Decision> {
    Ok(Decision {
        step: f.needed_id("check")?,
        passed: f.flag("passed")?,
        secret: f.flag("secret")?,
    })
}

fn progress(f: &mut Fields) -> Read<Progress> {
    Ok(Progress {
        passed: f.count("passed")?,
        failed: f.count("failed")?,
        ending: f.choice("ending")?,
    })
}

fn playthrough(json: &Json) -> Read<Playthrough> {
    match json {
        Json::Object(_) => object(json, |f| {
            Ok(Playthrough::Of {
                challenge: f.needed_id("challenge")?,
                replays: f.count("replays")?,
            })
        }),
        _ => value::id(json).map(Playthrough::FirstRoll),
    }
}

fn task(f: &mut Fields, game: Game) -> Read<Task> {
    if f.has("line") {
        return Ok(Task::Unread {
            line: f.need("line", &|json| Ok(entry::line(value::text(json)?, limits::TEXT)?))?,
        });
    }
    let call = f.needed_object("call", call)?;
    of_game(game, call.game())?;
    Ok(Task::Check { call, against: f.object("against", opposition)? })
}

/// How a result names a step when it does not give the id.
fn title_in_results(step: &Step) -> String {
    let is_atomic = matches!(step.task, Task::Check { call: Call::Atomic(_), .. });
    let title = if step.name.is_empty() && is_atomic { step.line() } else { step.title() };
    title.chars().take(limits::NAME).collect::<String>().trim_end().to_owned()
}

pub fn gift_content(f: &mut Fields) -> Read<GiftContent> {
    let presents = [
        f.number("levels", limits::LEVEL)?.map(GiftContent::Levels),
        f.number("budget", limits::BUDGET)?.map(GiftContent::Budget),
        f.object("stock", character::kit_item)?.map(GiftContent::Item),
        f.object("bonus", atomic::bonus)?.map(GiftContent::Bonus),
        f.object("feat", |f| arcade::feat(f, &[], &[]))?.map(GiftContent::Feat),
        f.object("power", atomic::power)?.map(GiftContent::Power),
    ];
    presents.into_iter().flatten().next().ok_or_else(|| f.missing("stock"))
}

pub fn gift(f: &mut Fields) -> Read<Gift> {
    Ok(Gift {
        id: f.needed_id("id")?,
        table: f.needed_object("table", table_ref)?,
        game: game(f)?,
        to: f.get("to", &|json| reference(json, value::name))?,
        content: gift_content(f)?,
    })
}

pub fn table_event(f: &mut Fields) -> Read<Arc<TableEvent>> {
    let challenge = |f: &mut Fields| {
        Ok(EventKind::Challenge {
            playthrough: f.need("run", &playthrough)?,
            name: f.name("name")?,
            progress: progress(f)?,
        })
    };
    let battle = |f: &mut Fields| {
        Ok(EventKind::Battle {
            rounds: f.needed_number("rounds", limits::ROUND)?,
            fallen: f.names("fallen", limits::SHORT_LIST)?,
        })
    };
    let given = |f: &mut Fields| {
        Ok(EventKind::Gift {
            gift: Box::new(gift(f)?),
            recipients: f.list("for", limits::LIST, &value::id)?,
        })
    };
    let events =
        [f.object("challenge", challenge)?, f.object("battle", battle)?, f.object("gift", given)?];
    let event = events.into_iter().flatten().next().ok_or_else(|| f.missing("challenge"))?;
    Ok(Arc::new(TableEvent { at: f.time("at")?, event }))
}
