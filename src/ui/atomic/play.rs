//! Rolling from an Atomic sheet.

use super::{call, sheet};
use crate::{
    browser::storage,
    document::NamedCall,
    library::Place,
    rules::{
        atomic::{Aim, Call, Sheet, Skill},
        game,
    },
    ui::{
        character,
        controls::terms,
        prelude::*,
        roller::{self, Ready, Roller, attempts, extras},
    },
};

#[derive(Clone, Default)]
struct Setup {
    call: Call,
    name: String,
    /// The name and the second skill have had their roll, and do not follow to another skill.
    rolled: bool,
}

impl Setup {
    fn named(self) -> NamedCall {
        NamedCall { name: self.name, call: game::Call::Atomic(self.call) }
    }

    fn for_skill(self, skill: Skill) -> Self {
        match self.call {
            call if call.skill == skill => self,
            call if call.or == Some(skill) => {
                Self { call: Call { skill, or: Some(call.skill), ..call }, ..self }
            }
            call if self.rolled => {
                Self { call: Call { skill, or: None, ..call }, ..Self::default() }
            }
            call => Self { call: Call { skill, ..call }, ..self },
        }
    }
}

#[derive(Clone, Copy)]
pub struct Play {
    pub editor: Editor,
    roller: Roller,
    setup: State<Setup>,
}

impl Play {
    pub fn new(editor: Editor, roller: Roller) -> Self {
        let setup = match storage::check_in_hand(&editor.id()) {
            Some(NamedCall { name, call: game::Call::Atomic(call) }) => {
                Setup { call, name, rolled: true }
            }
            _ => Setup::default(),
        };
        Self { editor, roller, setup: State::new(setup) }
    }

    fn change(self, change: &dyn Fn(&mut Setup)) {
        self.setup.update(change);
        storage::keep_in_hand(&self.editor.id(), &self.setup.get().named());
    }

    pub fn skill(self) -> Skill {
        self.setup.get().call.skill
    }

    pub fn aim(self) -> Aim {
        self.setup.get().call.target
    }

    pub fn set_aim(self, aim: Aim) {
        self.change(&|setup| setup.call.target = aim);
    }

    pub fn select(self, skill: Skill) {
        self.change(&|setup| *setup = setup.clone().for_skill(skill));
    }

    fn ready(self, character: &Rc<Character>, skill: Skill) -> Ready {
        let offered = self.setup.get().for_skill(skill);
        // The player has picked the skill, and a failure still closes both that were offered.
        let picked = Setup { call: Call { or: None, ..offered.call }, ..offered.clone() };
        Ready {
            call: offered.named(),
            ..Ready::new(character, "", picked.named(), &self.roller.extras.get())
        }
    }

    fn roll(self, character: &Rc<Character>, skill: Skill) {
        self.select(skill);
        self.roller.roll(self.ready(character, skill), move |roll| {
            self.change(&|setup| {
                setup.rolled = true;
                // What is done is done, and the next roll is for something else.
                if roll.outcome.passes() {
                    (setup.name, setup.call.or) = (String::new(), None);
                }
            });
        });
    }

    pub fn roll_button(self, character: &Rc<Character>, skill: Skill, bonus: i32) -> View {
        let roller = character.clone();
        roller::roll_button(skill.name(), bonus, &self.ready(character, skill), move || {
            self.roll(&roller, skill)
        })
    }

    pub fn other_targets(self, sheet: &Rc<Sheet>) -> View {
        let sheet = sheet.clone();
        div("fields target-fields")
            .child(call::aim("Roll against", self.aim(), true, move |aim| self.set_aim(aim)))
            .child(
                terms::explained("worded", move || sheet::explain_targets(&sheet))
                    .text("Why these numbers?"),
            )
    }

    pub fn view(self, character: &Rc<Character>, sheet: &Sheet) -> View {
        let Setup { call, name, .. } = self.setup.get();
        let crafting =
            "Making an item needs a matching Specialty, and does not use the fixed ladder.";
        let rename = move |name: &str| {
            self.change(&|setup| (setup.name, setup.rolled) = (name.into(), false))
        };
        let options = nothing()
            .maybe((call.skill == Skill::Crafting).then(|| p("hint", crafting)))
            .child(extras::modifiers(self.roller.extras, &character.sheet))
            .child(extras::aid(self.roller.extras, sheet))
            .child(
                div("fields")
                    .child(field("Attempt").placeholder("climb the wall").text(&name, rename))
                    .child(call::second_skill(call.or, move |or| {
                        self.change(&|setup| (setup.call.or, setup.rolled) = (or, false))
                    })),
            )
            .child(p("hint", "Name the attempt, and a failure is remembered, for a second skill too if the GM offered one."));
        let roller = character.clone();
        let tray = self.roller.view(&self.ready(character, call.skill), options, move || {
            self.roll(&roller, call.skill)
        });
        let failures = attempts::view(Place::Sheet(&character.id), std::slice::from_ref(character));
        character::in_play(
            character,
            sheet::view(sheet, Some((self, character))).maybe(failures),
            tray,
        )
    }
}
