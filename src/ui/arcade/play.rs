//! Rolling from an Arcade sheet.

use super::{
    call,
    setup::{Asked, Setup, Subject},
    sheet,
};
use crate::{
    browser::storage,
    document::NamedCall,
    rules::{
        arcade::{Call, Sheet},
        game,
    },
    ui::{
        character,
        controls::{buttons::pick, choices::name_chips},
        prelude::*,
        roller::{self, Ready, Roller, extras},
    },
};

#[derive(Clone, Copy)]
pub struct Play {
    editor: Editor,
    roller: Roller,
    setup: State<Setup>,
}

impl Play {
    pub fn new(editor: Editor, roller: Roller) -> Self {
        let dc = match storage::check_in_hand(&editor.id()).map(|check| check.call) {
            Some(game::Call::Arcade(call)) => call.dc,
            _ => Some(15),
        };
        Self { editor, roller, setup: State::new(Setup { dc, ..Setup::default() }) }
    }

    fn set_dc(self, dc: Option<i32>) {
        let call = game::Call::Arcade(Call { dc, ..Call::default() });
        storage::keep_in_hand(&self.editor.id(), &NamedCall { name: String::new(), call });
        self.setup.update(|setup| setup.dc = dc);
    }

    fn ready(self, character: &Rc<Character>, sheet: &Sheet, subject: &Subject) -> Ready {
        self.setup.get().ready(character, sheet, subject, &self.roller.extras.get())
    }

    fn select(self, subject: &Subject) {
        self.setup.update(|setup| {
            if setup.dice_rolled && setup.subject != *subject {
                (setup.dice, setup.damage_attributes, setup.dice_rolled) = Default::default();
            }
            setup.subject = subject.clone();
        });
    }

    fn roll(self, character: &Rc<Character>, subject: &Subject) {
        let Some(sheet) = character.sheet.arcade() else { return };
        self.select(subject);
        let (used, rolled) = (self.setup.get().attributes(sheet, subject), subject.clone());
        self.roller.roll(self.ready(character, sheet, subject), move |_| {
            self.setup.update(|setup| {
                (setup.asked, setup.dice_rolled) = (Asked::default(), setup.dice.is_some())
            });
            match &rolled {
                Subject::Skill(title) => {
                    _ = app::write(|library| {
                        library.remember_attributes(&self.editor.id(), title, &used)
                    })
                }
                Subject::NoSkill => self.setup.update(|setup| setup.unskilled.clone_from(&used)),
                Subject::Weapon(..) => {}
            }
        });
    }

    /// A row that selects `subject` by its name and rolls it by its button.
    pub fn row(
        self,
        character: &Rc<Character>,
        sheet: &Sheet,
        subject: Subject,
        title: &str,
        bonus: i32,
        details: View,
    ) -> View {
        let ready = self.ready(character, sheet, &subject);
        let sum = ready
            .check
            .as_ref()
            .map(|check| format!("d20{}", check.terms.arithmetic()))
            .unwrap_or_default();
        let (chosen, picked, character) =
            (self.setup.get().subject == subject, subject.clone(), character.clone());
        el("li", "row")
            .child(
                pick(chosen, move || self.select(&picked))
                    .child(titled(title, &sum).child(details)),
            )
            .child(roller::roll_button(title, bonus, &ready, move || {
                self.roll(&character, &subject)
            }))
    }

    /// What skills are rolled against.
    pub fn skill_target(self) -> View {
        let Setup { attacking, dc, .. } = self.setup.get();
        let kinds = [("A check".to_owned(), !attacking), ("An attack".to_owned(), attacking)];
        let target = if attacking {
            self.defence("Defence")
        } else {
            call::dc(dc, move |dc| self.set_dc(dc))
        };
        nothing()
            .child(chips("Roll as", kinds, move |index| {
                self.setup.update(|setup| setup.attacking = index == 1)
            }))
            .child(div("fields").child(target))
    }

    pub fn defence(self, label: &str) -> View {
        field(label).optional(self.setup.get().defence, limits::TARGET, move |defence| {
            self.setup.update(|setup| setup.defence = defence)
        })
    }

    pub fn view(self, character: &Rc<Character>, sheet: &Sheet) -> View {
        let subject = self.setup.get().subject;
        let (ready, roller) = (self.ready(character, sheet, &subject), character.clone());
        let tray = self
            .roller
            .view(&ready, self.options(character, sheet), move || self.roll(&roller, &subject));
        character::in_play(character, sheet::view(sheet, Some((self, character))), tray)
    }

    fn options(self, character: &Character, sheet: &Sheet) -> View {
        let setup = self.setup.get();
        let ask =
            move |change: &dyn Fn(&mut Asked)| self.setup.update(|setup| change(&mut setup.asked));
        let attributes = call::attributes(
            "",
            &sheet.attribute_names(),
            &setup.attributes(sheet, &setup.subject),
            move |names| {
                ask(&|asked| asked.attributes = Some(names.clone()));
            },
        );
        let weapon = if let Subject::Weapon(index, _) = setup.subject {
            setup.weapon(sheet, index)
        } else {
            None
        };
        let skills = match &weapon {
            Some(weapon) => field("Close skill").pick_name(
                "None",
                sheet.skill_titles(),
                &weapon.close,
                move |title| ask(&|asked| asked.close_skill = Some(title.into())),
            ),
            None => call::skills(
                "Also allowed",
                sheet.skill_titles(),
                &setup.asked.other_skills,
                Rc::new(move |titles| ask(&|asked| asked.other_skills.clone_from(&titles))),
            ),
        };
        let damage = || {
            let set_attributes =
                move |names| self.setup.update(|setup| setup.damage_attributes = names);
            nothing()
                .child(
                    field("Damage dice")
                        .dice(setup.dice, move |dice| self.setup.update(|setup| setup.dice = dice)),
                )
                .child(name_chips(
                    "Adds to damage",
                    sheet.attribute_names(),
                    &setup.damage_attributes,
                    set_attributes,
                ))
        };
        nothing()
            .child(
                div("fields")
                    .child(attributes)
                    .child(extras::modifiers(self.roller.extras, &character.sheet))
                    .child(skills),
            )
            .maybe((setup.attacking && weapon.is_none()).then(damage))
    }
}
