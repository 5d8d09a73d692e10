//! Rolling from an Atomic sheet.

use super::{call, sheet};
use crate::{
    play::{Actor, Calling, Evening},
    rules::atomic::{Aim, Call, Sheet, Skill},
    ui::{
        character,
        controls::terms,
        prelude::*,
        roller::{self, Roller, attempts, extras},
    },
};

#[derive(Clone, Copy)]
pub struct Play {
    pub editor: Editor,
    roller: Roller,
}

impl Play {
    pub fn new(editor: Editor, roller: Roller) -> Self {
        Self { editor, roller }
    }

    fn call(self) -> Call {
        self.editor.setup().calling.check.call.atomic().copied().unwrap_or_default()
    }

    pub fn skill(self) -> Skill {
        self.call().skill
    }

    pub fn aim(self) -> Aim {
        self.call().target
    }

    pub fn set_aim(self, aim: Aim) {
        self.editor.call(&|calling| calling.ask_atomic(|call| call.target = aim));
    }

    pub fn select(self, skill: Skill) {
        self.editor.call(&|calling| calling.choose(skill));
    }

    fn now(self) -> (Evening, Calling) {
        (self.editor.evening(), self.editor.setup().calling)
    }

    fn roll(self, actor: &Actor, skill: Skill) {
        self.select(skill);
        let (evening, calling) = self.now();
        self.roller.roll(evening.ready_with(actor, &calling, skill));
    }

    pub fn roll_button(self, character: &Arc<Character>, skill: Skill, bonus: i32) -> View {
        let (actor, (evening, calling)) = (character.actor(), self.now());
        roller::roll_button(
            skill.name(),
            bonus,
            &evening.ready_with(&actor, &calling, skill),
            move || self.roll(&actor, skill),
        )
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

    pub fn view(self, character: &Arc<Character>, sheet: &Sheet) -> View {
        let (call, actor, (evening, calling)) = (self.call(), character.actor(), self.now());
        let (name, modifiers) = (&calling.check.name, &calling.check.modifiers);
        let crafting =
            "Making an item needs a matching Specialty, and does not use the fixed ladder.";
        let rename = move |name: &str| self.editor.call(&|calling| calling.rename(name));
        let options = nothing()
            .maybe((call.skill == Skill::Crafting).then(|| p("hint", crafting)))
            .child(extras::modifiers(modifiers, extras::in_hand(self.editor), &character.sheet))
            .child(extras::aid(modifiers, extras::in_hand(self.editor), sheet))
            .child(
                div("fields")
                    .child(field("Attempt").placeholder("climb the wall").text(name, rename))
                    .child(call::second_skill(call.or, move |or| {
                        self.editor.call(&|calling| calling.ask_atomic(|call| call.or = or))
                    })),
            )
            .child(p("hint", "Name the attempt, and a failure is remembered, for a second skill too if the GM offered one."));
        let roller = actor.clone();
        let tray = self.roller.view(
            &evening.ready_with(&actor, &calling, call.skill),
            options,
            move || self.roll(&roller, call.skill),
        );
        let failures = attempts::view(self.editor, &[actor]);
        character::in_play(
            character,
            sheet::view(sheet, Some((self, character))).maybe(failures),
            tray,
        )
    }
}
