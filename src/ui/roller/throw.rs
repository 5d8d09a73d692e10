//! Getting a d20: from the browser's randomness, or from the die on the table.

use crate::{play::Die, rules::dice::D20, ui::prelude::*};

pub fn d20(editor: Editor, whose: &str, then: impl Fn(Die) + 'static) {
    let then = Rc::new(then);
    let random = || app::quietly(|library| Die::thrown(library.dice()));
    if !editor.setup().real_die {
        return then(random());
    }
    dialog::open(whose, move || {
        let choice = |text: &str, face: Option<i32>| {
            let then = then.clone();
            button("", text, move || {
                dialog::close();
                then(face.map_or_else(random, Die::entered));
            })
        };
        nothing()
            .child(p("", "What did the d20 show?"))
            .child(div("faces").children(D20.map(|face| choice(&face.to_string(), Some(face)))))
            .child(choice("Roll it for me", None))
    });
}

/// The switch between the two.
pub fn own_dice(editor: Editor) -> View {
    checkbox(
        "Enter a real die",
        "Rolling asks what it showed.",
        editor.setup().real_die,
        move |on| editor.set_up(&|setup| setup.real_die = on),
    )
}
