//! Turn Time challenges: prepared ahead or grown roll by roll, with rounds and a tally.

use crate::{
    document::Table,
    play::{CalledCheck, Challenge, Mark, Step},
    rules::id::ChallengeId,
    ui::{controls::buttons::pick, prelude::*},
};

fn edit(editor: Editor, change: &dyn Fn(&mut Challenge)) {
    editor.table(&|table| {
        table.running.clone().iter().for_each(|id| table.change_challenge(id, change))
    });
}

pub fn view(editor: Editor, table: &Table, called: &CalledCheck) -> View {
    let titles: Vec<_> = table.challenges.iter().map(|challenge| challenge.title()).collect();
    let running =
        table.challenges.iter().position(|challenge| Some(&challenge.id) == table.running.as_ref());
    let run = move |index: Option<usize>| {
        editor.table(&|table| {
            table.running = index
                .and_then(|index| table.challenges.get(index))
                .map(|challenge| challenge.id.clone())
        });
    };
    let start = move || {
        let id: ChallengeId = app::quietly(|library| library.new_id());
        editor.table(&|table| {
            table.challenges.push(Arc::new(Challenge::new(id.clone())));
            table.running = Some(id.clone());
        });
    };
    let choose = div("row ends")
        .maybe(
            (!titles.is_empty())
                .then(|| field("Running now").select("No challenge", &titles, running, run)),
        )
        .child(crate::ui::character::builder::add(
            "New challenge",
            "Challenge title".into(),
            start,
        ));
    card("Turn Time challenge").child(choose).child(match table.challenge() {
        Some(challenge) => under_way(editor, challenge, called),
        None => p("hint", "A series of checks with rounds and a tally. Prepare its checks ahead, or just start rolling."),
    })
}

fn under_way(editor: Editor, challenge: &Challenge, called: &CalledCheck) -> View {
    let step = |check: &Step| {
        let (title, id, chosen) = (check.title(), check.id.clone(), check.clone());
        let marks = [(Mark::Passed, "good", "passed"), (Mark::Failed, "bad", "failed")].map(
            |(mark, tone, word)| {
                let times = challenge.times(&check.id, mark);
                (times > 0).then(|| badge(tone, &format!("{times} {word}")))
            },
        );
        let detail = if check.name.is_empty() { String::new() } else { check.call.summary() };
        el("li", "row")
            .child(
                pick(check.id == called.id, move || {
                    editor.call(&|calling| calling.take_up(&chosen))
                })
                .child(titled(&title, &detail)),
            )
            .children(marks.into_iter().flatten())
            .child(icon_button(icon::BIN, &format!("Remove {title}"), move || {
                remove_step(editor, &id)
            }))
    };
    let (listed, name) = (challenge.step(&called.id).is_some(), challenge.title().to_owned());
    let discard = move || {
        dialog::confirm(
            &format!("Delete {name}?"),
            "Its checks and tally are lost. Its rolls stay in the log.".into(),
            "Delete challenge",
            move || {
                editor.table(&|table| {
                    let running = std::mem::take(&mut table.running);
                    table.challenges.retain(|challenge| Some(&challenge.id) != running.as_ref());
                });
            },
        );
    };
    nothing()
        .child(
            div("row ends")
                .child(
                    field("Challenge title")
                        .placeholder("Through the riot")
                        .text(&challenge.name, move |name| {
                            edit(editor, &|challenge| challenge.name = name.into())
                        }),
                )
                .child(field("Round").stepper(challenge.round, limits::ROUND, move |round| {
                    edit(editor, &|challenge| challenge.round = round)
                })),
        )
        .child(p("tally", &challenge.tally()).attr("role", "status"))
        .child(el("ol", "rows skills").children(challenge.steps.iter().map(step)))
        .child(
            div("actions")
                .child(tool("", icon::PLUS, "Add the called check", move || {
                    if let Some(step) = app::write(|library| {
                        library.set_up(&editor.place(), |setup| setup.calling.prepare(listed))
                    }) {
                        edit(editor, &|challenge| challenge.steps.push(step.clone()))
                    }
                }))
                .child(button("", "End challenge", move || {
                    editor.table(&|table| table.running = None)
                }))
                .child(icon_button(icon::BIN, "Delete this challenge", discard)),
        )
}

fn remove_step(editor: Editor, id: &crate::rules::id::CallId) {
    let (table, removed) = (editor.id(), std::cell::RefCell::new(None));
    edit(editor, &|challenge| {
        *removed.borrow_mut() = challenge.remove_step(id).map(|step| (challenge.id.clone(), step))
    });
    if let Some((challenge, step)) = removed.take() {
        message::say_with_undo("Removed the step and its results.", move || {
            app::write(|library| {
                library.edit_table(&table, |table| {
                    table.change_challenge(&challenge, |held| held.put_back(step.clone()))
                })
            });
        });
    }
}
