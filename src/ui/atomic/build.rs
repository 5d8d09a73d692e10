//! Atomic's builder, in the order that a character is made.

use super::{bonuses, level_up::LevelUp, planner::Planner, settings, sheet};
use crate::{
    rules::{
        atomic::{CRAFTING_TYPES, LANGUAGES, Sheet, Skill, Style, Trait},
        problem::Part,
    },
    ui::{
        character::{builder, problems::Problems},
        prelude::*,
    },
};

#[derive(Clone, Copy)]
pub struct Build {
    editor: Editor,
    level_up: LevelUp,
    planner: Planner,
}

impl Build {
    pub fn new(editor: Editor) -> Self {
        Self { editor, level_up: LevelUp::new(editor), planner: Planner::new(editor) }
    }

    pub fn view(self, character: &Arc<Character>, sheet: &Sheet) -> View {
        let (editor, problems) = (self.editor, Problems::new(self.editor, character));
        let shared = Rc::new(sheet.clone());
        let first = nothing()
            .child(self.identity(character, &shared).maybe(problems.at(Part::Identity)))
            .maybe(self.level_up.view(character, sheet))
            .child(traits(editor, sheet).maybe(problems.at(Part::Traits)))
            .child(
                primary_and_secondary(editor, sheet).maybe(problems.at(Part::PrimaryAndSecondary)),
            )
            .child(skills(editor, &shared, &problems));
        let second = nothing()
            .child(languages(editor, sheet).maybe(problems.at(Part::Languages)))
            .child(crafting(editor, sheet))
            .child(bonuses::view(editor, sheet))
            .child(builder::notes(editor, character))
            .child(self.planner.view(sheet))
            .child(
                folded("House rules")
                    .maybe(builder::table(editor, character))
                    .child(settings::view(editor, &sheet.settings)),
            );
        let budgets = nothing()
            .child(builder::left("Trait points", sheet.trait_points_left()))
            .child(builder::left("Skill Points", sheet.skill_points_left()));
        builder::layout(editor, [first, second], budgets, &problems)
    }

    fn identity(self, character: &Arc<Character>, sheet: &Rc<Sheet>) -> View {
        let editor = self.editor;
        let styles =
            Style::ALL.iter().map(|style| (style.name().to_owned(), sheet.style == Some(*style)));
        card("Who are you?")
            .child(builder::name(editor, character))
            .child(
                div("row ends")
                    .child(field("Level").stepper(sheet.level, limits::LEVEL, move |level| {
                        editor.atomic("Level", &|sheet| sheet.level = level)
                    }))
                    .child(sheet::tier(sheet))
                    .child(self.level_up.button(character, sheet)),
            )
            .child(chips("Style", styles, move |index| {
                editor.atomic("Style", &|sheet| sheet.style = Some(Style::ALL[index]))
            }))
            .child(p(
                "hint",
                "Neutral adds your Tier to every skill. The other Styles leave skills as they are.",
            ))
    }
}

fn traits(editor: Editor, sheet: &Sheet) -> View {
    let row = |&source: &Trait| {
        let fed: Vec<_> = Skill::ALL
            .iter()
            .filter(|&&skill| sheet.traits.behind(skill) == source)
            .map(|skill| skill.name())
            .collect();
        let set = move |score| editor.atomic(source.name(), &|sheet| sheet.traits[source] = score);
        el("li", "row")
            .child(titled(
                source.name(),
                &format!("{} to {}", signed(sheet.traits.bonus(source)), fed.join(", ")),
            ))
            .child(field(source.name()).caption("").stepper(
                sheet.traits[source],
                limits::SCORE,
                set,
            ))
    };
    card("Traits")
        .child(p(
            "hint",
            &format!(
                "Share out {} points, from 1 to {} each. Every 3 give +1.",
                sheet.trait_budget(),
                sheet.trait_cap()
            ),
        ))
        .child(el("ul", "rows").children(Trait::ALL.iter().map(row)))
}

fn primary_and_secondary(editor: Editor, sheet: &Sheet) -> View {
    card("Best skills")
        .child(p("hint", "Primary adds 10 + Tier, and Secondary adds 5 + Tier."))
        .child(
            div("fields")
                .child(field("Primary skill").pick("Choose…", sheet.primary, move |skill| {
                    editor.atomic("Primary skill", &|sheet| sheet.primary = skill)
                }))
                .child(field("Secondary skill").pick("Choose…", sheet.secondary, move |skill| {
                    editor.atomic("Secondary skill", &|sheet| sheet.secondary = skill)
                })),
        )
}

fn skills(editor: Editor, sheet: &Rc<Sheet>, problems: &Problems) -> View {
    let row = |&skill: &Skill| {
        let (label, bonus) =
            (format!("{} points", skill.name()), signed(sheet.bonus(skill).total()));
        let what = label.clone();
        let set = move |points| editor.atomic(&what, &|sheet| sheet.points[skill] = points);
        el("li", "row")
            .child(sheet::name(sheet, skill, sheet.traits.behind(skill).name()))
            .child(field(&label).caption("").stepper(sheet.points[skill], limits::SCORE, set))
            .child(
                sheet::explained(sheet, skill)
                    .label(&format!("{} {bonus}, explain", skill.name()))
                    .child(span("total", &bonus)),
            )
            .maybe(problems.at(skill.into()))
    };
    card("Skill Points")
        .child(p(
            "hint",
            &format!(
                "Spend {} here or on languages, at most {} on each.",
                sheet.skill_budget(),
                sheet.level
            ),
        ))
        .child(el("ul", "rows").children(Skill::ALL.iter().map(row)))
        .maybe(problems.at(Part::Skills))
}

fn languages(editor: Editor, sheet: &Sheet) -> View {
    let offered: Vec<&str> = match sheet.settings.languages.as_slice() {
        [] => LANGUAGES.to_vec(),
        listed => listed.iter().map(String::as_str).collect(),
    };
    let label = |index: usize| format!("Language {}", index + 1);
    let row = |(index, name): (usize, &String)| {
        let set = move |name: &str| {
            editor.atomic(&label(index), &|sheet| {
                at(&mut sheet.languages, index, |old| *old = name.into())
            })
        };
        let drop = move || {
            editor.atomic("removing a language", &|sheet| remove(&mut sheet.languages, index))
        };
        div("row ends")
            .child(field(&label(index)).suggest(&offered).text(name, set))
            .child(icon_button(icon::BIN, &format!("Remove language {}", index + 1), drop))
    };
    let set_native = move |name: &str| {
        editor.atomic("Native language", &|sheet| sheet.native_language = name.into())
    };
    let add =
        move || editor.atomic("adding a language", &|sheet| sheet.languages.push(String::new()));
    card("Languages")
        .child(p(
            "hint",
            "The common tongue and your native one are free. Each other costs a Skill Point.",
        ))
        .child(field("Native language").suggest(&offered).text(&sheet.native_language, set_native))
        .children(sheet.languages.iter().enumerate().map(row))
        .child(builder::add("Add a language", label(sheet.languages.len()), add))
}

fn crafting(editor: Editor, sheet: &Sheet) -> View {
    let set = move |kind: &str| {
        editor.atomic("Crafting type", &|sheet| sheet.crafting_type = kind.into())
    };
    card("Crafting")
        .child(p("hint", "What you make. Making an item also needs a matching Specialty."))
        .child(field("Crafting type").suggest(CRAFTING_TYPES).text(&sheet.crafting_type, set))
}
