//! Turn Time challenges: prepared ahead or grown roll by roll, with rounds and a tally.

use crate::{
    document::{Challenge, Mark, NamedCall, Table},
    ui::{controls::buttons::pick, prelude::*},
};

fn edit(editor: Editor, change: &dyn Fn(&mut Challenge)) {
    editor.table(&|table| table.challenge_mut().into_iter().for_each(change));
}

pub fn view(
    editor: Editor,
    table: &Table,
    called: &NamedCall,
    call: &Rc<dyn Fn(NamedCall)>,
) -> View {
    let titles: Vec<_> = table.challenges.iter().map(Challenge::title).collect();
    let running = table.challenges.iter().position(|challenge| challenge.id == table.running);
    let run = move |index: Option<usize>| {
        editor.table(&|table| {
            table.running = index
                .and_then(|index| table.challenges.get(index))
                .map(|challenge| challenge.id.clone())
                .unwrap_or_default()
        });
    };
    let start = move || {
        let id = app::quietly(|library| library.new_id());
        editor.table(&|table| {
            table.challenges.push(Challenge::new(id.clone()));
            table.running.clone_from(&id);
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
        Some(challenge) => under_way(editor, challenge, called, call),
        None => p("hint", "A series of checks with rounds and a tally. Prepare its checks ahead, or just start rolling."),
    })
}

fn under_way(
    editor: Editor,
    challenge: &Challenge,
    called: &NamedCall,
    call: &Rc<dyn Fn(NamedCall)>,
) -> View {
    let step = |(index, check): (usize, &NamedCall)| {
        let (title, call, chosen) = (check.title(), call.clone(), check.clone());
        let marks = [(Mark::Passed, "good", "passed"), (Mark::Failed, "bad", "failed")].map(
            |(mark, tone, word)| {
                let times = challenge.marked(mark).filter(|result| result.check == title).count();
                (times > 0).then(|| badge(tone, &format!("{times} {word}")))
            },
        );
        let detail = if check.name.is_empty() { String::new() } else { check.call.summary() };
        el("li", "row")
            .child(
                pick(check == called, move || call(chosen.clone())).child(titled(&title, &detail)),
            )
            .children(marks.into_iter().flatten())
            .child(icon_button(icon::BIN, &format!("Remove {title}"), move || {
                edit(editor, &|challenge| remove(&mut challenge.checks, index))
            }))
    };
    let (added, listed, name) =
        (called.clone(), challenge.checks.contains(called), challenge.title().to_owned());
    let discard = move || {
        dialog::confirm(
            &format!("Delete {name}?"),
            "Its checks and tally are lost. Its rolls stay in the log.".into(),
            "Delete challenge",
            move || {
                editor.table(&|table| {
                    let running = std::mem::take(&mut table.running);
                    table.challenges.retain(|challenge| challenge.id != running);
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
        .child(el("ol", "rows skills").children(challenge.checks.iter().enumerate().map(step)))
        .child(
            div("actions")
                .child(
                    tool("", icon::PLUS, "Add the called check", move || {
                        edit(editor, &|challenge| challenge.checks.push(added.clone()))
                    })
                    .idle_if(listed),
                )
                .child(button("", "End challenge", move || {
                    editor.table(&|table| table.running.clear())
                }))
                .child(icon_button(icon::BIN, "Delete this challenge", discard)),
        )
}
