//! The Party grid: everyone's numbers side by side, the best at each, and what nobody covers.

use crate::{
    document::Table,
    play::{
        Actor,
        party::{self, Compared},
    },
    rules::{
        arcade::fluency,
        atomic::{self, Difficulty, Skill},
        game::Game,
    },
    ui::{atomic::sheet::explained, prelude::*},
};

pub fn view(table: &Table) -> View {
    let party = table.present();
    let gaps = party::uncovered(&party, &table.settings);
    let (head, rows) = match table.settings.game() {
        Game::Atomic => for_atomic(&party),
        Game::Arcade => for_arcade(&party),
    };
    let heading = |text: &String| tag("th", text).attr("scope", "col");
    let grid = el("table", "grid")
        .child(tag("caption", "Party"))
        .child(el("thead", "").child(el("tr", "").children(head.iter().map(heading))))
        .child(el("tbody", "").children(rows));
    let gaps = (!gaps.is_empty())
        .then(|| el("p", "hint").child(tag("strong", "Nobody covers: ")).text(&gaps.join(", ")));
    div("card")
        .child(
            div("scrolls")
                .attr("tabindex", "0")
                .attr("role", "group")
                .label("Scrolling grid")
                .child(grid),
        )
        .child(if party.is_empty() {
            super::nobody()
        } else {
            nothing().child(p("hint", "★ marks the best of those present.")).maybe(gaps)
        })
}

/// Column headings and rows.
type Grid = (Vec<String>, Vec<View>);

fn cell(best: bool, content: View) -> View {
    el("td", if best { "best" } else { "" })
        .child(content)
        .maybe(best.then(|| span("unseen", " best")))
}

fn row_head() -> View {
    el("th", "").attr("scope", "row")
}

fn for_atomic(party: &[Actor]) -> Grid {
    let sheets: Vec<_> = party
        .iter()
        .filter_map(|character| {
            Some((character.name.as_str(), Rc::new(character.sheet.atomic()?.clone())))
        })
        .collect();
    let best: Vec<_> = Skill::ALL.iter().map(|&skill| party::best_at(party, skill)).collect();
    let row = |(name, sheet): &(&str, Rc<atomic::Sheet>)| {
        let targets: Vec<_> =
            Difficulty::ALL.iter().map(|&step| plain(sheet.scaled(step).total())).collect();
        let about = titled(name, &format!("Targets {}", targets.join(" / ")))
            .text(" ")
            .child(span("detail", &sheet.tongues().join(", ")));
        let score = |&skill: &Skill| {
            let bonus = sheet.bonus(skill).total();
            let passive = el("span", "detail")
                .child(span("unseen", "passive "))
                .text(&plain(sheet.passive(skill).total()));
            nothing()
                .child(cell(
                    best[skill.index()] == Some(bonus),
                    explained(sheet, skill)
                        .child(tag("strong", &signed(bonus)))
                        .text(" ")
                        .child(passive),
                ))
                .text(" ")
        };
        el("tr", "").child(row_head().child(about).text(" ")).children(Skill::ALL.iter().map(score))
    };
    let head =
        std::iter::once(&"Bonus, passive below").chain(Skill::NAMES).map(|text| (*text).to_owned());
    (head.collect(), sheets.iter().map(row).collect())
}

/// The party's skills differ, so here they are the rows and the characters are the columns.
fn for_arcade(party: &[Actor]) -> Grid {
    let (all, mut rows) = (party::compare(party), Vec::new());
    let mut group = |title, compared: &[Compared], show: fn(i32) -> View| {
        let heading = tag("th", title).attr("colspan", &(party.len() + 1).to_string());
        rows.extend((!compared.is_empty()).then(|| el("tr", "group").child(heading)));
        for Compared { name, scores, best } in compared {
            let cells = scores.iter().map(|score| {
                cell(*score == Some(*best), score.map_or_else(|| span("detail", "–"), show))
            });
            rows.push(el("tr", "").child(row_head().text(name)).children(cells));
        }
    };
    group("Attributes", &all.attributes, |value| tag("strong", &signed(value)));
    group("Skills", &all.skills, |value| tag("strong", &signed(value)));
    group("Languages", &all.languages, |level| span("detail", fluency(level).0));
    (
        std::iter::once("Character".to_owned())
            .chain(party.iter().map(|actor| actor.name.clone()))
            .collect(),
        rows,
    )
}
