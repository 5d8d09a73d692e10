//! The skill picker: the table's skills and the book's, or a custom one by any other name.

use crate::{
    rules::{
        arcade::{Category, Sheet, Skill},
        reference::{SkillOffers, skill_offers},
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
    let SkillOffers { listed: offered, custom } = skill_offers(&sheet.settings, &typed, category);
    let custom = custom.map(|wanted| {
        tool("primary", icon::PLUS, &format!("Add “{typed}” as a custom skill"), move || {
            add(editor, &wanted);
            dialog::close();
        })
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
            el("ul", "rows").children(offered.into_iter().map(|skill| row(editor, sheet, skill))),
        )
        .maybe(custom)
        .child(div("actions pinned").child(button("", "Done", dialog::close)))
}

fn row(editor: Editor, sheet: &Sheet, skill: Skill) -> View {
    let subtypes = skill.subtypes();
    let title = skill.title();
    let about = skill.sample().map_or_else(
        || format!("Your table's: {}", skill.nature()),
        |sample| format!("{} · {}", sample.category.name(), sample.uses),
    );
    let held = sheet.skill(&skill.reference()).is_some()
        && (subtypes.is_empty() || !skill.subtype.is_empty());
    let (path, verb) = if held { (icon::CHECK, "Added") } else { (icon::PLUS, "Add") };
    el("li", "row").key(&title).child(titled(&title, &about)).child(
        tool("", path, verb, move || add(editor, &skill))
            .label(&format!("{verb} {title}"))
            .idle_if(held),
    )
}

fn add(editor: Editor, skill: &Skill) {
    editor.arcade(&format!("adding {}", skill.title()), &|sheet| {
        _ = sheet.skills.add(Skill { bonus: 1, ..skill.clone() })
    });
}
