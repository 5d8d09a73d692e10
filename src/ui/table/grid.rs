//! The Party grid: everyone's numbers side by side, the best at each, and what nobody covers.

use crate::{
    document::Table,
    rules::{
        arcade::{self, catalogue::SAMPLES, fluency},
        atomic::{self, Difficulty, Skill},
        game::Settings,
        names::{add_new, listed, same},
    },
    ui::{atomic::sheet::explained, prelude::*},
};

pub fn view(table: &Table) -> View {
    let party = table.present();
    let (head, rows, gaps) = match &table.settings {
        Settings::Atomic(settings) => for_atomic(&party, settings),
        Settings::Arcade(settings) => for_arcade(&party, settings),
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

/// Column headings, rows, and what nobody covers.
type Grid = (Vec<String>, Vec<View>, Vec<String>);

fn cell(best: bool, content: View) -> View {
    el("td", if best { "best" } else { "" })
        .child(content)
        .maybe(best.then(|| span("unseen", " best")))
}

fn row_head() -> View {
    el("th", "").attr("scope", "row")
}

fn for_atomic(party: &[Rc<Character>], settings: &atomic::Settings) -> Grid {
    let sheets: Vec<_> = party
        .iter()
        .filter_map(|character| {
            Some((character.title(), Rc::new(character.sheet.atomic()?.clone())))
        })
        .collect();
    let best: Vec<_> = Skill::ALL
        .iter()
        .map(|&skill| sheets.iter().map(|(_, sheet)| sheet.bonus(skill).total()).max())
        .collect();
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
    let untrained = Skill::ALL.iter().filter(|&&skill| {
        !sheets.iter().any(|(_, sheet)| sheet.points[skill] > 0 || sheet.rank(skill).is_some())
    });
    let unspoken = settings
        .languages
        .iter()
        .filter(|name| !sheets.iter().any(|(_, sheet)| listed(&sheet.tongues(), name)));
    let head =
        std::iter::once(&"Bonus, passive below").chain(Skill::NAMES).map(|text| (*text).to_owned());
    (
        head.collect(),
        sheets.iter().map(row).collect(),
        untrained.map(|skill| skill.name().to_owned()).chain(unspoken.cloned()).collect(),
    )
}

/// Named scores of one character's: their attributes, their skills or their languages.
type Scores = Vec<(String, i32)>;

/// The party's skills differ, so here they are the rows and the characters are the columns.
fn for_arcade(party: &[Rc<Character>], settings: &arcade::Settings) -> Grid {
    let sheets: Vec<_> = party.iter().filter_map(|character| character.sheet.arcade()).collect();
    let mut rows = Vec::new();
    let mut group = |title, scores: fn(&arcade::Sheet) -> Scores, show| {
        let columns: Vec<_> = sheets.iter().map(|sheet| scores(sheet)).collect();
        score_rows(title, &columns, show, &mut rows)
    };
    let bonus: fn(i32) -> View = |value| tag("strong", &signed(value));
    group(
        "Attributes",
        |sheet| sheet.attributes.iter().map(|each| (each.name.clone(), each.modifier)).collect(),
        bonus,
    );
    let mut covered = group(
        "Skills",
        |sheet| {
            sheet
                .skills
                .iter()
                .filter(|each| each.bonus > 0)
                .map(|each| (each.title(), each.bonus))
                .collect()
        },
        bonus,
    );
    covered.extend(group("Languages", arcade::Sheet::tongues, |level| {
        span("detail", fluency(level).0)
    }));
    covered.extend(
        sheets
            .iter()
            .flat_map(|sheet| &sheet.skills)
            .filter(|skill| skill.bonus > 0)
            .map(|skill| skill.name.clone()),
    );
    let mut gaps: Vec<_> = settings.skills.iter().map(arcade::Skill::title).collect();
    gaps.extend(settings.languages.iter().cloned());
    SAMPLES.iter().for_each(|sample| add_new(&mut gaps, sample.name));
    gaps.retain(|name| !listed(&covered, name));
    let head = std::iter::once("Character").chain(party.iter().map(|character| character.title()));
    (head.map(str::to_owned).collect(), rows, gaps)
}

/// Adds a heading and a row for each name in `columns`, and returns those names.
fn score_rows(
    title: &str,
    columns: &[Scores],
    show: fn(i32) -> View,
    rows: &mut Vec<View>,
) -> Vec<String> {
    let mut names = Vec::new();
    columns.iter().flatten().for_each(|(name, _)| add_new(&mut names, name));
    let heading = tag("th", title).attr("colspan", &(columns.len() + 1).to_string());
    rows.extend((!names.is_empty()).then(|| el("tr", "group").child(heading)));
    for name in &names {
        let score = |column: &Scores| {
            column.iter().filter(|(other, _)| same(other, name)).map(|(_, score)| *score).max()
        };
        let scores: Vec<_> = columns.iter().map(score).collect();
        let best = scores.iter().max();
        let cells = scores.iter().map(|score| {
            cell(Some(score) == best, score.map_or_else(|| span("detail", "–"), show))
        });
        rows.push(el("tr", "").child(row_head().text(name)).children(cells));
    }
    names
}
