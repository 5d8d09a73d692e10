//! The skill picker: the table's skills and the book's, or a custom one by any other name.

use crate::{
    rules::{
        arcade::{Category, Sheet, Skill, catalogue::SAMPLES},
        names::same,
        reference::matches,
    },
    ui::prelude::*,
};

pub fn open(editor: Editor) {
    dialog::open("Add skills", move || {
        let (query, category) = (State::new(String::new()), State::new(None));
        live(move || {
            let character = app::read(|library| library.character(&editor.id()));
            character
                .as_ref()
                .and_then(|character| character.sheet.arcade())
                .map_or_else(nothing, |sheet| view(editor, sheet, query, category))
        })
    });
}

fn view(
    editor: Editor,
    sheet: &Sheet,
    query: State<String>,
    only: State<Option<Category>>,
) -> View {
    let (typed, category) = (query.get(), only.get());
    let mut offered = sheet.settings.skills.clone();
    offered.extend(
        SAMPLES
            .iter()
            .map(|sample| Skill::titled(sample.name))
            .filter(|skill| sheet.tables_version(skill).is_none()),
    );
    let mut wanted = Skill::titled(&typed);
    let is_new =
        !typed.is_empty() && !offered.iter().any(|skill| same(&skill.title(), &wanted.title()));
    let custom = is_new.then(|| {
        let text = if wanted.sample().is_some() {
            format!("Add {}", wanted.title())
        } else {
            format!("Add “{typed}” as a custom skill")
        };
        wanted.category =
            wanted.sample().is_none().then_some(category.unwrap_or(Category::Practical));
        tool("primary", icon::PLUS, &text, move || {
            add(editor, &wanted);
            dialog::close();
        })
    });
    offered.retain(|skill| {
        let words = [
            skill.covered(),
            skill.subtypes(),
            vec![&skill.name, skill.sample().map_or("", |sample| sample.uses)],
        ]
        .concat();
        category.is_none_or(|only| only == skill.category()) && matches(&typed, &words)
    });
    let categories =
        Category::ALL.iter().map(|&each| (each.name().to_owned(), category == Some(each)));
    let choose = move |index: usize| {
        only.set(Some(Category::ALL[index]).filter(|chosen| Some(*chosen) != category))
    };
    nothing()
        .child(
            field("Search skills")
                .placeholder("Or type a skill of your own")
                .search(&typed, move |text| query.set(text.into())),
        )
        .child(chips("Category", categories, choose))
        .child(
            el("ul", "rows")
                .children(offered.into_iter().map(|skill| row(editor, sheet, skill, &typed))),
        )
        .maybe(custom)
        .child(div("actions pinned").child(button("", "Done", dialog::close)))
}

fn row(editor: Editor, sheet: &Sheet, mut skill: Skill, query: &str) -> View {
    let subtypes = skill.subtypes();
    // Someone who searches for "smith" means Professional (smith).
    if let Some(subtype) = subtypes.iter().find(|subtype| {
        !query.is_empty() && matches(query, &[subtype]) && !matches(query, &[&skill.name])
    }) {
        skill.subtype = (*subtype).to_owned();
    }
    let title = skill.title();
    let about = skill.sample().map_or_else(
        || format!("Your table's: {}", skill.nature()),
        |sample| format!("{} · {}", sample.category.name(), sample.uses),
    );
    let held = sheet.skill(&title).is_some() && (subtypes.is_empty() || !skill.subtype.is_empty());
    let (path, verb) = if held { (icon::CHECK, "Added") } else { (icon::PLUS, "Add") };
    el("li", "row").key(&title).child(titled(&title, &about)).child(
        tool("", path, verb, move || add(editor, &skill))
            .label(&format!("{verb} {title}"))
            .idle_if(held),
    )
}

fn add(editor: Editor, skill: &Skill) {
    editor.arcade(&format!("adding {}", skill.title()), &|sheet| {
        sheet.skills.push(Skill { bonus: 1, ..skill.clone() })
    });
}
