//! Readers of what a GM runs: challenges, battles and gifts, and the chronicle of them.

use super::{
    Fields, Read, arcade, atomic,
    character::{self, call, game, table_ref},
    play::{opposition, someone},
    reference,
    value::{self, of_game},
};
use crate::{
    model::{EventKind, Gift, GiftContent, TableEvent, entry, limits},
    play::{Battle, Challenge, Fighter, Progress, Step, StepResult, Task},
    rules::{
        game::{Call, Game},
        id::{CallId, Id},
    },
};
use std::{collections::HashSet, sync::Arc};

pub fn challenge(f: &mut Fields, game: Game) -> Read<Challenge> {
    let mut challenge = Challenge::new(f.needed_id("id")?);
    challenge.name = f.name("name")?;
    let given = f.objects("checks", limits::LIST, |f| {
        Ok((f.id("id")?, f.name("name")?, task(f, game)?, f.lines("notes", limits::TEXT)?))
    })?;
    for (id, name, task, notes) in given {
        let is_taken = |id: &CallId| challenge.step(id).is_some();
        let id = id
            .filter(|id| !is_taken(id))
            .unwrap_or_else(|| Id::fresh(challenge.id.as_str(), is_taken));
        challenge.steps.push(Step { id, name, task, notes });
    }
    challenge.to_win = f.number("toWin", limits::SEVERAL)?;
    challenge.to_lose = f.number("toLose", limits::SEVERAL)?;
    challenge.round = f.number("round", limits::ROUND)?.unwrap_or(1);
    let titles: Vec<String> = challenge.steps.iter().map(title_in_results).collect();
    challenge.results = f.objects("results", limits::LONG_LIST, |f| {
        let given = f.name("check")?;
        let titled =
            titles.iter().position(|title| *title == given).map(|index| &challenge.steps[index]);
        let id = given.as_str().into();
        let step = challenge.step(&id).or(titled).map_or(id.clone(), |step| step.id.clone());
        Ok(StepResult {
            roll: someone(f, "roll")?,
            round: f.needed_number("round", limits::ROUND)?,
            character: someone(f, "character")?,
            step,
            mark: f.need("mark", &value::choice)?,
            struck: f.flag("struck")?,
            secret: f.flag("secret")?,
        })
    })?;
    Ok(challenge)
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

pub fn battle(f: &mut Fields) -> Read<Battle> {
    let fighter = |f: &mut Fields| {
        Ok(Fighter {
            character: f.needed_id("character")?,
            reaction: f.number("reaction", limits::TERM)?,
        })
    };
    let mut order = f.objects("order", limits::CAST, fighter)?;
    let mut seen = HashSet::new();
    order.retain(|fighter| seen.insert(fighter.character.clone()));
    Ok(Battle { order, round: f.number("round", limits::ROUND)?.unwrap_or(1), turn: f.id("turn")? })
}

pub fn gift(f: &mut Fields) -> Read<Gift> {
    let presents = [
        f.number("levels", limits::LEVEL)?.map(GiftContent::Levels),
        f.number("budget", limits::BUDGET)?.map(GiftContent::Budget),
        f.object("stock", character::stock)?.map(GiftContent::Item),
        f.object("bonus", atomic::bonus)?.map(GiftContent::Bonus),
        f.object("feat", |f| arcade::feat(f, &[], &[]))?.map(GiftContent::Feat),
    ];
    Ok(Gift {
        id: f.needed_id("id")?,
        table: f.needed_object("table", table_ref)?,
        game: game(f)?,
        to: f.get("to", &|json| reference(json, value::name))?,
        present: presents.into_iter().flatten().next().ok_or_else(|| f.missing("stock"))?,
    })
}

pub fn table_event(f: &mut Fields) -> Read<Arc<TableEvent>> {
    let challenge = |f: &mut Fields| {
        let progress = Progress {
            passed: f.needed_number("passed", limits::BUDGET)?,
            failed: f.needed_number("failed", limits::BUDGET)?,
            ending: f.choice("ending")?,
        };
        Ok(EventKind::Challenge { run: f.needed_id("run")?, name: f.name("name")?, progress })
    };
    let battle = |f: &mut Fields| {
        Ok(EventKind::Battle {
            rounds: f.needed_number("rounds", limits::ROUND)?,
            fallen: f.names("fallen", limits::SHORT_LIST)?,
        })
    };
    let events = [
        f.object("challenge", challenge)?,
        f.object("battle", battle)?,
        f.object("gift", gift)?.map(EventKind::Gift),
    ];
    let event = events.into_iter().flatten().next().ok_or_else(|| f.missing("challenge"))?;
    Ok(Arc::new(TableEvent { at: f.time("at")?, event }))
}
