//! The Party grid: everyone's numbers side by side, the best at each, and what nobody covers.

use crate::{
    document::Table,
    rules::{
        arcade::{self, catalogue::SAMPLES, fluency},
        atomic::{self, Difficulty, Skill},
        game::Settings,
        names::{add_new, listed},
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
        std::iter::once(&"Bonus over passive").chain(Skill::NAMES).map(|text| (*text).to_owned());
    (
        head.collect(),
        sheets.iter().map(row).collect(),
        untrained.map(|skill| skill.name().to_owned()).chain(unspoken.cloned()).collect(),
    )
}

/// The party's skills differ, so here they are the rows and the characters are the columns.
fn for_arcade(party: &[Rc<Character>], settings: &arcade::Settings) -> Grid {
    let sheets: Vec<_> = party.iter().filter_map(|character| character.sheet.arcade()).collect();
    let gather = |names: &dyn Fn(&arcade::Sheet) -> Vec<String>| {
        let mut all = Vec::new();
        sheets.iter().flat_map(|sheet| names(sheet)).for_each(|name| add_new(&mut all, &name));
        all
    };
    let skills = gather(&|sheet| {
        sheet.skills.iter().filter(|skill| skill.bonus > 0).map(arcade::Skill::title).collect()
    });
    let languages = gather(&|sheet| {
        sheet
            .languages
            .iter()
            .map(|language| language.name.clone())
            .chain([sheet.native_language.clone()])
            .collect()
    });
    let mut rows = Vec::new();
    let mut group = |title: &str,
                     names: &[String],
                     score: &dyn Fn(&arcade::Sheet, &str) -> Option<i32>,
                     show: &dyn Fn(i32) -> View| {
        let heading = tag("th", title).attr("colspan", &(sheets.len() + 1).to_string());
        rows.extend((!names.is_empty()).then(|| el("tr", "group").child(heading)));
        for name in names {
            let best = sheets.iter().filter_map(|sheet| score(sheet, name)).max();
            let cells = sheets.iter().map(|sheet| {
                score(sheet, name).map_or_else(
                    || cell(false, span("detail", "–")),
                    |value| cell(Some(value) == best, show(value)),
                )
            });
            rows.push(el("tr", "").child(row_head().text(name)).children(cells));
        }
    };
    let bonus = |value| tag("strong", &signed(value));
    group(
        "Attributes",
        &gather(&arcade::Sheet::attribute_names),
        &|sheet, name| sheet.attribute(name).map(|attribute| attribute.modifier),
        &bonus,
    );
    group("Skills", &skills, &|sheet, title| sheet.skill(title).map(|skill| skill.bonus), &bonus);
    group(
        "Languages",
        &languages,
        &|sheet, name| Some(sheet.fluency_in(name)).filter(|level| *level > 0),
        &|level| span("detail", fluency(level).0),
    );
    let held = gather(&|sheet| {
        sheet
            .skills
            .iter()
            .filter(|skill| skill.bonus > 0)
            .map(|skill| skill.name.clone())
            .collect()
    });
    let offered = settings
        .skills
        .iter()
        .map(|skill| skill.name.as_str())
        .chain(SAMPLES.iter().map(|sample| sample.name));
    let gaps = offered
        .filter(|name| !listed(&held, name))
        .map(str::to_owned)
        .chain(settings.languages.iter().filter(|name| !listed(&languages, name)).cloned());
    let head = std::iter::once("Character")
        .chain(party.iter().map(|character| character.title()))
        .map(str::to_owned);
    (head.collect(), rows, gaps.collect())
}
