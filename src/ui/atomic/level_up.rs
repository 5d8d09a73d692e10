//! Levelling up: what there is to spend, and before and after, kept current while it is spent.

use crate::{
    rules::{
        atomic::{Difficulty, Sheet, Skill},
        fact::Change,
        names::count,
    },
    ui::{controls::changes, prelude::*},
};

#[derive(Clone, Copy)]
pub struct LevelUp {
    editor: Editor,
    before: State<Option<Arc<Character>>>,
}

impl LevelUp {
    pub fn new(editor: Editor) -> Self {
        Self { editor, before: State::new(None) }
    }

    pub fn button(self, character: &Arc<Character>, sheet: &Sheet) -> View {
        let character = character.clone();
        let rise = move || {
            self.before.set(Some(character.clone()));
            self.editor.atomic("Level up", &|sheet| sheet.level += 1);
        };
        tool("", icon::UP, "Level up", rise).idle_if(!limits::LEVEL.contains(&(sheet.level + 1)))
    }

    pub fn view(self, character: &Character, sheet: &Sheet) -> Option<View> {
        let before = self.before.get()?;
        let old = before.sheet.atomic().filter(|old| old.level < sheet.level)?;
        let row = |label: &str, number: &dyn Fn(&Sheet) -> String| Change {
            label: label.to_owned(),
            before: number(old),
            after: number(sheet),
        };
        let mut rows = vec![row("Tier", &|sheet| plain(sheet.tier()))];
        rows.extend(
            Difficulty::ALL
                .iter()
                .map(|&step| row(step.name(), &|sheet| plain(sheet.scaled(step).total()))),
        );
        rows.extend(
            Skill::ALL
                .iter()
                .map(|&skill| row(skill.name(), &|sheet| signed(sheet.bonus(skill).total()))),
        );
        let (traits, points) = (sheet.trait_points_left().max(0), sheet.skill_points_left().max(0));
        let reopened = self.editor.evening().reopened(&before.actor(), &character.actor());
        Some(
            card(&format!("Welcome to level {}", sheet.level))
                .child(
                    p(
                        "",
                        &format!(
                            "You have {} and {} to spend.",
                            count(traits, "Trait point"),
                            count(points, "Skill Point")
                        ),
                    )
                    .attr("role", "status"),
                )
                .maybe(crate::ui::roller::attempts::reopened(&reopened))
                .child(changes::table(&format!("Level {}", old.level), "Now", &rows))
                .child(button("", "Done", move || self.before.set(None))),
        )
    }
}
