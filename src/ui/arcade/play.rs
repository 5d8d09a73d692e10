//! Rolling from an Arcade sheet.

use super::{call, sheet};
use crate::{
    play::{ArcadeSetup, Ready, Row, Subject},
    rules::arcade::Sheet,
    ui::{
        character,
        controls::{buttons::pick, choices::attribute_chips},
        prelude::*,
        roller::{self, Roller, extras},
    },
};

#[derive(Clone, Copy)]
pub struct Play {
    editor: Editor,
    roller: Roller,
}

impl Play {
    pub fn new(editor: Editor, roller: Roller) -> Self {
        Self { editor, roller }
    }

    fn change(self, change: &dyn Fn(&mut ArcadeSetup)) {
        self.editor.set_up(&|setup| change(&mut setup.arcade));
    }

    fn ready(self, character: &Character, subject: &Subject) -> Ready {
        let setup = self.editor.setup();
        setup.arcade.ready(&character.actor(), &setup.calling.check, subject)
    }

    fn select(self, subject: &Subject) {
        self.change(&|setup| setup.subject = subject.clone());
    }

    fn roll(self, character: &Character, subject: &Subject) {
        self.select(subject);
        self.roller.roll(self.ready(character, subject));
    }

    /// A row that selects `subject` by its name and rolls it by its button.
    pub fn row(
        self,
        character: &Arc<Character>,
        subject: Subject,
        title: &str,
        details: View,
    ) -> View {
        let ready = self.ready(character, &subject);
        let sum = ready
            .check
            .as_ref()
            .map(|check| format!("d20{}", check.terms.arithmetic()))
            .unwrap_or_default();
        let (chosen, picked, character) =
            (self.editor.setup().arcade.subject == subject, subject.clone(), character.clone());
        el("li", "row")
            .child(
                pick(chosen, move || self.select(&picked))
                    .child(titled(title, &sum).child(details)),
            )
            .child(roller::roll_button(title, 0, &ready, move || self.roll(&character, &subject)))
    }

    /// What skills are rolled against.
    pub fn skill_target(self) -> View {
        let ArcadeSetup { attacking, dc, .. } = self.editor.setup().arcade;
        let kinds = [("A check".to_owned(), !attacking), ("An attack".to_owned(), attacking)];
        let target = if attacking {
            self.defence("Defence")
        } else {
            call::dc(dc, move |dc| self.change(&|setup| setup.dc = dc))
        };
        nothing()
            .child(chips("Roll as", kinds, move |index| {
                self.change(&|setup| setup.attacking = index == 1)
            }))
            .child(div("fields").child(target))
    }

    pub fn defence(self, label: &str) -> View {
        field(label).optional(self.editor.setup().arcade.defence, limits::TARGET, move |defence| {
            self.change(&|setup| setup.defence = defence)
        })
    }

    pub fn view(self, character: &Arc<Character>, sheet: &Sheet) -> View {
        let subject = self.editor.setup().arcade.subject;
        let (ready, roller) = (self.ready(character, &subject), character.clone());
        let tray = self
            .roller
            .view(&ready, self.options(character, sheet), move || self.roll(&roller, &subject));
        character::in_play(character, sheet::view(sheet, Some((self, character))), tray)
    }

    fn options(self, character: &Character, sheet: &Sheet) -> View {
        let (setup, modifiers) =
            (self.editor.setup().arcade, self.editor.setup().calling.check.modifiers);
        let row = setup.row(&setup.subject);
        let ask = move |change: &dyn Fn(&mut Row)| {
            self.change(&|setup| setup.change_row(&setup.subject.clone(), change))
        };
        let chosen = sheet.attribute_refs(&setup.attributes(sheet, &setup.subject));
        let attributes =
            call::attributes("", &call::refs(&sheet.attributes), &chosen, move |refs| {
                ask(&|row| row.attributes = call::ids(refs.clone()))
            });
        let all = call::refs(&sheet.skills);
        let skills = if setup.subject.is_weapon() {
            field("Close skill").pick_ref("As usual", all, row.close.as_ref(), move |skill| {
                ask(&|row| row.close = skill.clone().map(|skill| skill.id))
            })
        } else {
            let also: Vec<_> =
                all.iter().filter(|skill| row.also.contains(&skill.id)).cloned().collect();
            call::skills(
                "Also allowed",
                all,
                &also,
                Rc::new(move |refs| ask(&|row| row.also = call::ids(refs.clone()))),
            )
        };
        let damage = || {
            nothing()
                .child(
                    field("Damage dice")
                        .dice(row.dice.clone(), move |dice| ask(&|row| row.dice = dice.clone())),
                )
                .child(attribute_chips(
                    "Adds to damage",
                    &sheet.attributes,
                    &row.damage_attributes,
                    move |ids| ask(&|row| row.damage_attributes = ids.clone()),
                ))
        };
        nothing()
            .child(
                div("fields")
                    .child(attributes)
                    .child(extras::modifiers(
                        &modifiers,
                        extras::in_hand(self.editor),
                        &character.sheet,
                    ))
                    .child(skills),
            )
            .maybe((setup.attacking && !setup.subject.is_weapon()).then(damage))
    }
}
