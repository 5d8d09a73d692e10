//! Getting a d20: from the browser's randomness, or from the die on the table.

use crate::{
    rules::dice::{self, D20},
    ui::prelude::*,
};

/// Calls back with the face, and whether it was entered by hand.
pub fn d20(whose: &str, then: impl Fn(i32, bool) + 'static) {
    get(whose, Rc::new(then));
}

fn get(whose: &str, then: Rc<dyn Fn(i32, bool)>) {
    let random = || app::quietly(|library| dice::roll(library.dice(), 20));
    if !app().own_dice.get() {
        return then(random(), false);
    }
    dialog::open(whose, move || {
        let choice = |text: &str, face: Option<i32>| {
            let then = then.clone();
            button("", text, move || {
                dialog::close();
                then(face.unwrap_or_else(random), face.is_some());
            })
        };
        nothing()
            .child(p("", "What did the d20 show?"))
            .child(div("faces").children(D20.map(|face| choice(&face.to_string(), Some(face)))))
            .child(choice("Roll it for me", None))
    });
}

/// The switch between the two.
pub fn own_dice() -> View {
    checkbox("Enter a real die", "Rolling asks what it showed.", app().own_dice.get(), |on| {
        app().own_dice.set(on)
    })
}
